"""A player's drafts, plans and promises as they stand in his game's file."""

from depesche.base.files import Json
from depesche.board.board import Board
from depesche.draft.game import Draft
from depesche.draft.promises import Dealings
from depesche.draft.what_if import Guess, Plan
from depesche.rules.codes import order_code, parse_order, parse_power
from depesche.rules.phase import Step


def draft_to_json(draft: Draft) -> Json:
    return {
        "text": draft.text,
        "press": draft.press,
        "draw_vote": draft.draw_vote,
        "grey_press": draft.grey_press,
        "exported": list(draft.exported),
        "exported_press": list(draft.exported_press),
        "exported_vote": draft.exported_vote,
        "set_aside": list(draft.set_aside),
        "plans": [
            {
                "name": plan.name,
                "turns": [list(map(_guess_code, turn)) for turn in plan.turns],
                "with_draft": plan.with_draft,
                "with_promises": plan.with_promises,
            }
            for plan in draft.plans
        ],
    }


def draft_from_json(board: Board, data: Json) -> Draft:
    plans = (
        Plan(
            checked_text(plan["name"]),
            tuple(tuple(_guess(board, one) for one in turn) for turn in plan["turns"]),
            bool(plan["with_draft"]),
            bool(plan["with_promises"]),
        )
        for plan in data["plans"]
    )
    return Draft(
        checked_text(data["text"]),
        checked_text(data["press"]),
        _vote(data["draw_vote"]),
        checked_text(data["grey_press"]),
        tuple(plans),
        tuple(map(checked_text, data["exported"])),
        tuple(map(checked_text, data["exported_press"])),
        _vote(data["exported_vote"]),
        tuple(map(checked_text, data["set_aside"])),
    )


def draft_of_version_2(old: Json) -> Json:
    """Version 1 did not keep what press and vote went out, so they are taken to be the present ones."""
    return {
        **old,
        "exported_press": [old["press"] for _text in old["exported"]],
        "exported_vote": old["draw_vote"] if old["exported"] else None,
        "set_aside": [],
        "plans": [{**plan, "with_draft": True, "with_promises": False} for plan in old["plans"]],
    }


def dealings_to_json(dealings: Dealings) -> Json:
    return {"promises": list(map(_guess_code, dealings.promises)), "notes": dealings.notes}


def dealings_from_json(board: Board, data: Json) -> Dealings:
    return Dealings(tuple(_guess(board, one) for one in data["promises"]), checked_text(data["notes"]))


def checked_text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _guess_code(guess: Guess) -> str:
    return f"{guess.power.code} {guess.step.name} {order_code(guess.order)}"


def _guess(board: Board, text: str) -> Guess:
    power, step, order = text.split(" ", 2)
    return Guess(parse_power(board, power), Step[step], parse_order(board, order))


def _vote(value: object) -> bool | None:
    return None if value is None else bool(value)

"""Brings together what two windows have made of one game, so that neither's work is lost."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from depesche.base.errors import DepescheError
from depesche.draft.game import Draft, PlayerGame
from depesche.draft.promises import Dealings

Value = TypeVar("Value")


def snapshot(game: PlayerGame) -> PlayerGame:
    return replace(
        game, reports=[*game.reports], seals=[*game.seals], drafts={**game.drafts}, dealings={**game.dealings}
    )


def merge_into(game: PlayerGame, base: PlayerGame, other: PlayerGame) -> None:
    """`game` and `other` have both grown out of `base`."""
    if game.reports == base.reports:
        game.reports = [*other.reports]
    for received in other.reports:
        if received not in base.reports and received not in game.reports:
            with suppress(DepescheError):  # a report here has overtaken it
                game.take_report(received)
    game.seals += [kept for kept in other.seals if all(kept.seal != own.seal for own in game.seals)]
    for name in ("id", "gm_address", "language", "password"):
        setattr(game, name, _newer(*(getattr(one, name) for one in (base, game, other))))
    for key, draft in other.drafts.items():
        game.drafts[key] = _draft(base.drafts.get(key, Draft()), game.drafts.get(key, Draft()), draft)
    for turn, theirs in other.dealings.items():
        old, own = base.dealings.get(turn, Dealings()), game.dealings.get(turn, Dealings())
        promises = _items(old.promises, own.promises, theirs.promises)
        game.dealings[turn] = Dealings(notes=_prose(old.notes, own.notes, theirs.notes)).with_promises(promises)


def _draft(old: Draft, own: Draft, other: Draft) -> Draft:
    """Two sets of orders cannot be mixed, so the other one is set aside for the player to choose."""
    clashes = other.text not in ("", old.text, own.text) and own.text != old.text
    return Draft(
        _newer(old.text, own.text, other.text),
        _prose(old.press, own.press, other.press),
        _newer(old.draw_vote, own.draw_vote, other.draw_vote),
        _prose(old.grey_press, own.grey_press, other.grey_press),
        _items(old.plans, own.plans, other.plans),
        (*other.exported, *own.exported[len(old.exported) :]),
        (*other.exported_press, *own.exported_press[len(old.exported_press) :]),
        _newer(old.exported_vote, own.exported_vote, other.exported_vote),
        (*_items(old.set_aside, own.set_aside, other.set_aside), *([other.text] if clashes else ())),
    )


def _newer(old: Value, own: Value, other: Value) -> Value:
    return other if own == old else own


def _prose(old: str, own: str, other: str) -> str:
    if own == old or other in (old, own):
        return _newer(old, own, other)
    return "\n\n".join(filter(None, (other, own)))


def _items(old: Sequence[Value], own: Sequence[Value], other: Sequence[Value]) -> tuple[Value, ...]:
    kept = [one for one in other if one in own or one not in old]
    return (*kept, *(one for one in own if one not in old and one not in kept))

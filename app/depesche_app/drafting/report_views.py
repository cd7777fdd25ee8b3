"""The ways to look at a report, and what only this player is told about it."""

from dataclasses import replace
from enum import Enum

from depesche.base.i18n import _, pgettext
from depesche.board.places import Power
from depesche.draft.game import PlayerGame, Received
from depesche.draft.hindsight import hindsight
from depesche.draft.promises import PromiseCheck, check_promises
from depesche.report.press import newspapers
from depesche.report.rows import PowerRows
from depesche.rules.phase import Step
from depesche_app.drafting.result_list import paragraph, title
from depesche_app.kit.theme import colours

_INDENT = "margin-left:15px"


class ReportView(Enum):
    TURN = "whole-turn", None
    MOVES = "step-moves", Step.MOVES
    RETREATS = "step-retreats", Step.RETREATS
    ADJUSTMENTS = "step-adjustments", Step.ADJUSTMENTS
    AFTER = "position-after", None
    PRESS = "newspapers", None

    def __init__(self, object_name: str, step: Step | None) -> None:
        self.object_name, self.step = object_name, step

    @property
    def title(self) -> str:
        return {
            ReportView.TURN: _("Whole turn"),
            ReportView.MOVES: pgettext("heading", "Orders"),
            ReportView.RETREATS: pgettext("heading", "Retreats"),
            ReportView.ADJUSTMENTS: pgettext("tab", "Builds"),
            ReportView.AFTER: _("Afterwards"),
            ReportView.PRESS: pgettext("part of a report", "Press"),
        }[self]


def views_of(received: Received) -> list[ReportView]:
    """A turn of one phase has no steps."""
    steps = [phase.before.phase.step for phase in received.phases if phase.outcomes]
    views = [ReportView.TURN, *(view for view in ReportView if view.step in steps and len(steps) > 1)]
    views += [ReportView.AFTER] if received.phases else []
    return views + ([ReportView.PRESS] if newspapers(received.report) else [])


def only_step(rows: PowerRows, step: Step) -> PowerRows:
    rows = rows if step is Step.ADJUSTMENTS else replace(rows, adjustments=(), gained=(), lost=())
    return replace(
        rows, moves=rows.moves if step is Step.MOVES else (), retreats=rows.retreats if step is Step.RETREATS else ()
    )


def has_orders(rows: PowerRows) -> bool:
    return bool(rows.moves or rows.retreats or rows.adjustments or rows.gains_and_losses)


def private_remarks(game: PlayerGame, received: Received, step: Step | None) -> dict[Power, str]:
    """What became of the player's branches and builds, for the place below his orders."""
    remarks = {}
    for power in game.latest.game.seating.side_of(game.power):
        if texts := [one.text for one in hindsight(game, received, power) if step in (None, one.step)]:
            remarks[power] = "".join(paragraph(text, colours().info, _INDENT) for text in texts)
    return remarks


def own_dealings(game: PlayerGame, received: Received, step: Step | None) -> str:
    result = received.report.result
    if not result or result.turn not in game.dealings or step not in (None, Step.MOVES):
        return ""
    dealings = game.dealings[result.turn]
    checks = sorted(check_promises(dealings, result), key=lambda check: (check.is_kept, check.promise.power.code))
    parts = [title(_("Promised to you")), *map(_promise, checks)] if checks else []
    if dealings.notes.strip():
        parts += [title(_("Your notes")), paragraph(dealings.notes.strip(), style=_INDENT)]
    return "".join(parts)


def _promise(check: PromiseCheck) -> str:
    names = {"power": check.promise.power, "order": check.promise.order, "given": check.given}
    if check.is_kept:
        return paragraph("✓ " + _("{power} kept {order}.", **names), colours().good, _INDENT)
    if check.given:
        text = _("{power} promised {order}, but ordered {given}.", **names)
    else:
        text = _("{power} promised {order}, but gave no order.", **names)
    return paragraph(f"✗ {text}", colours().bad, _INDENT)

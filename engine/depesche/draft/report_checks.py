"""A player's own check of a report: the adjudication, his own orders in it, and the GM's seal."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from depesche.base.files import decode_text
from depesche.base.i18n import Text, _, listed
from depesche.board.places import Power
from depesche.draft.game import PlayerGame, Received, Source
from depesche.draft.worksheet import Worksheet
from depesche.foreign.reports.listings import differences
from depesche.house.seating import Seating
from depesche.report.report import NoteKind
from depesche.report.seal import moves_match
from depesche.rules.adjudication import adjudicate
from depesche.rules.phase import Step, Turn
from depesche.rules.results import PhaseResult, TurnResult

_MOST_DETAILS = 6


class CheckResult(Enum):
    CONFIRMED = auto()
    UNCHECKED = auto()
    DOUBTFUL = auto()
    CONTRADICTED = auto()


_NOT_COMPARED = {
    Source.BARE_ORDERS: (CheckResult.UNCHECKED, Text("The text gave only orders, so this result is Depesche's own.")),
    Source.UNCONFIRMED: (
        CheckResult.UNCHECKED,
        Text("The text was not enough to check everything. Compare the position with the GM's map."),
    ),
    Source.PARTLY_READ: (
        CheckResult.DOUBTFUL,
        Text("Parts of the text were not understood. Compare the position with the GM's map."),
    ),
    Source.MENDED: (CheckResult.UNCHECKED, Text("You mended this position by hand, so it is not checked.")),
}


@dataclass(frozen=True)
class Check:
    result: CheckResult
    text: str


def checks_of(game: PlayerGame, received: Received) -> list[Check]:
    result = received.report.result
    if result is None:
        return []
    return [
        _adjudication(received, result),
        *_continuity(game, received, result),
        *(
            check
            for power in game.latest.game.seating.side_of(game.power)
            for check in _own_orders(game, power, result)
        ),
        *_seal(game, received, result.turn),
    ]


def seal_news(game: PlayerGame, turn: Turn) -> list[Check]:
    """About a turn that has no report yet."""
    seals = game.seals_of(turn)
    if len(seals) == 1:
        return [Check(CheckResult.CONFIRMED, _("The GM's seal for {turn} is kept for the report.", turn=turn))]
    return [_second_seal(turn)] if seals else []


def check_revealed(game: PlayerGame, data: bytes) -> Check:
    digest = hashlib.sha256(data).hexdigest()
    for kept in game.seals:
        if kept.seal.instructions == digest:
            if len(game.seals_of(kept.seal.turn)) > 1:
                return _second_seal(kept.seal.turn)
            text = _("These are the instructions that the GM sealed for {turn}:", turn=kept.seal.turn)
            return Check(CheckResult.CONFIRMED, f"{text}\n\n{decode_text(data).partition(chr(10))[2]}")
    return Check(CheckResult.CONTRADICTED, _("These instructions match none of the GM's seals that you have opened."))


def _second_seal(turn: Turn) -> Check:
    text = _(
        "There is a second, different seal for {turn}. A GM with two could choose his orders afterwards.", turn=turn
    )
    return Check(CheckResult.CONTRADICTED, text)


def _detailed(headline: str, details: list[str]) -> str:
    more = ["…"] if len(details) > _MOST_DETAILS else []
    return "\n".join([headline, *(f"• {line}" for line in details[:_MOST_DETAILS]), *more])


def _adjudication(received: Received, result: TurnResult) -> Check:
    if received.source in _NOT_COMPARED:
        outcome, text = _NOT_COMPARED[received.source]
        return Check(outcome, str(text))
    details = [line for phase in result.phases for line in _deviations(phase, received.report.game.seating)]
    for earlier, later in zip(result.phases, result.phases[1:], strict=False):
        details += differences(earlier.after, later.before)
    for one in (one for phase in result.phases for one in phase.outcomes if one.order in received.disputed):
        details.append(_("{order}: by the rules, {reason}", order=one.order, reason=one.reason))
    if not _was_edited(received):
        details += differences(result.after, received.report.position.before_ending)
    if not details and received.source is Source.DISPUTED:
        details = [_("The position here is that of the rules, not the report's.")]
    if details:
        return Check(CheckResult.CONTRADICTED, _detailed(_("Depesche does not agree with the GM's result:"), details))
    if received.source is Source.TEXT:
        return Check(CheckResult.UNCHECKED, str(_NOT_COMPARED[Source.UNCONFIRMED][1]))
    return Check(CheckResult.CONFIRMED, _("Depesche has adjudicated the orders again and agrees with the GM."))


def _was_edited(received: Received) -> bool:
    return any(note.kind is NoteKind.POSITION_EDITED for note in received.report.bulletin.notes)


def _deviations(published: PhaseResult, seating: Seating) -> Iterator[str]:
    again = adjudicate(published.before, published.orders)
    claimed = {(outcome.power, outcome.order): outcome.succeeded for outcome in published.outcomes}
    for outcome in again.outcomes:
        if claimed.get((outcome.power, outcome.order), outcome.succeeded) != outcome.succeeded:
            yield _("{order}: by the rules, {reason}", order=outcome.order, reason=outcome.reason)
    if published.after.joint_winners:  # the setting may have changed since an earlier turn
        again = seating.with_victory(again)
    yield from differences(again.after, published.after)


def _continuity(game: PlayerGame, received: Received, result: TurnResult) -> Iterator[Check]:
    earlier = [one.report.position for one in game.reports if one.report.position.phase == result.before.phase]
    if earlier and (details := differences(earlier[-1], result.before)):
        headline = _("This turn did not start from the position that you had:")
        yield Check(
            CheckResult.DOUBTFUL if _was_edited(received) else CheckResult.CONTRADICTED, _detailed(headline, details)
        )
    if _was_edited(received) and (details := differences(result.after, received.report.position)):
        yield Check(CheckResult.DOUBTFUL, _detailed(_("The GM edited the position."), details))


def _own_orders(game: PlayerGame, power: Power, result: TurnResult) -> Iterator[Check]:
    draft = game.drafts.get((power, result.before.phase))
    if draft and draft.exported and result.before.phase.step is Step.MOVES:
        sent = Worksheet.typed(result.before, power, draft.exported[-1]).legal_orders
        published = result.phases[0].orders.get(power, ())
        if lost := [order for order in sent.values() if order not in published]:
            text = _("Your last mail from Depesche said {orders}; the report does not.", orders=listed(lost))
            yield Check(CheckResult.DOUBTFUL, text)


def _seal(game: PlayerGame, received: Received, turn: Turn) -> Iterator[Check]:
    report, seals = received.report, game.seals_of(turn)
    if len(seals) > 1:
        yield _second_seal(turn)
    elif not seals:
        if report.bulletin.seal_salt:
            yield Check(CheckResult.UNCHECKED, _("The GM plays too. Open his seal mail to check his moves against it."))
    elif received.is_pasted and not report.bulletin.seal_salt:
        yield Check(CheckResult.UNCHECKED, _("The text lacks the salt to check the GM's seal. Open his report mail."))
    elif report.game.gm_power not in (None, *report.game.seating.side_of(seals[0].seal.power)) or not moves_match(
        replace(seals[0].seal, game_id=report.game.id), report
    ):
        yield Check(CheckResult.CONTRADICTED, _("The GM's moves are not the ones that he sealed."))
    elif seals[0].came_late:
        text = _("The GM's moves match his seal. You opened it after the report: check that it reached you in time.")
        yield Check(CheckResult.DOUBTFUL, text)
    else:
        yield Check(CheckResult.CONFIRMED, _("The GM's moves are the ones that he sealed beforehand."))

"""The diplomacy phase: six rounds of pulling issues, then the count."""

from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.congress.events import LogEvent
from depesche.congress.pieces import MARKERS, Nation
from depesche.congress.state import CHAIR, ROUNDS, TURNS, Diplomacy, GameEnding, IssueMove, Place, Table


def phase_vp(power: Nation) -> int:
    return 4 if power is Nation.FRANCE else 2


def issues_of(phase: Diplomacy, power: Nation) -> list[str]:
    return [marker for marker in MARKERS if marker in phase.places and phase.places[marker].power is power]


def leaders(phase: Diplomacy) -> tuple[Nation, ...]:
    counts = {power: len(issues_of(phase, power)) for power in Nation}
    return tuple(power for power in Nation if counts[power] == max(counts.values()))


def require_round(table: Table) -> Diplomacy:
    table.require_play()
    table.require_no_trade()
    if table.diplomacy.counted:
        raise DepescheError(_("The six rounds are over and the issues are counted."))
    return table.diplomacy


def move_issue(table: Table, marker: str, place: Place | None) -> Table:
    """The active power negotiates. `None` is the table. How far an issue moves is on the cards, which players read."""
    phase = require_round(table)
    if place and not 1 <= place.step <= CHAIR:
        raise DepescheError(_("A track has the spaces 1 to 6 and then the chair."))
    if phase.places.get(marker) == place:
        return table
    if not phase.active:
        raise DepescheError(_("Every power has had its turn in this round."))
    places = {other: where for other, where in phase.places.items() if other != marker}
    moves = phase.moves | {phase.active: IssueMove.NEGOTIATED}
    table = replace(table, diplomacy=replace(phase, places=places | {marker: place} if place else places, moves=moves))
    issue = MARKERS[marker].title
    if not place:
        return table.noting(LogEvent.ISSUE_RETURNED, power=phase.active, issue=issue)
    if place.step == CHAIR:
        return table.noting(LogEvent.ISSUE_SEATED, power=phase.active, issue=issue, track=place.power)
    return table.noting(LogEvent.ISSUE_PULLED, power=phase.active, issue=issue, track=place.power, step=place.step)


def give_turn(table: Table, power: Nation) -> Table:
    """The rules at hand name no order of play, so the players may pick who is next."""
    phase = require_round(table)
    if phase.moves.get(power) is IssueMove.TRADED:
        raise DepescheError(
            _("A trade takes the place of negotiating, and {power} has offered one in this round.", power=power)
        )
    if power is phase.active:
        return table
    return replace(table, diplomacy=replace(phase, active=power)).noting(LogEvent.TAKES_TURN, power=power)


def spend_turn(table: Table, power: Nation, move: IssueMove) -> Table:
    moves = table.diplomacy.moves | {power: move}
    seats = list(Nation)
    following = seats[seats.index(power) :] + seats
    active = next((other for other in following if other not in moves), None)
    return replace(table, diplomacy=replace(table.diplomacy, moves=moves, active=active))


def end_turn(table: Table) -> Table:
    phase = require_round(table)
    if not phase.active:
        raise DepescheError(_("Every power has had its turn in this round."))
    move = phase.moves.get(phase.active, IssueMove.PASSED)
    return spend_turn(table, phase.active, move).noting(LogEvent.ENDS_TURN, power=phase.active)


def end_round(table: Table) -> Table:
    phase = require_round(table)
    if phase.round == ROUNDS:
        return _count(table)
    following = Diplomacy(phase.round + 1, phase.places)
    return replace(table, diplomacy=following).noting(LogEvent.ROUND_BEGINS, round=following.round)


def _count(table: Table) -> Table:
    table = replace(table, diplomacy=replace(table.diplomacy, counted=True, active=None))
    for power in Nation:
        if won := tuple(MARKERS[marker].title for marker in issues_of(table.diplomacy, power)):
            table = table.noting(LogEvent.ISSUES_WON, power=power, count=len(won), issues=won)
        else:
            table = table.noting(LogEvent.NO_ISSUES_WON, power=power)
    best = leaders(table.diplomacy)
    return _award(table, best[0]) if len(best) == 1 else table.noting(LogEvent.TIE, powers=best)


def decide_tie(table: Table, power: Nation) -> Table:
    table.require_play()
    if not table.diplomacy.counted or table.diplomacy.winner:
        raise DepescheError(_("There is no tie to decide."))
    tied = leaders(table.diplomacy)
    if power not in tied:
        raise DepescheError(_("Britain chooses among the tied powers: {powers}.", powers=listed(tied)))
    return _award(table.noting(LogEvent.TIE_DECIDED, power=power), power)


def _award(table: Table, power: Nation) -> Table:
    vp = table.vp | {power: table.vp[power] + phase_vp(power)}
    table = replace(table, vp=vp, diplomacy=replace(table.diplomacy, winner=power))
    return table.noting(LogEvent.PHASE_WON, power=power, vp=phase_vp(power))


def next_game_turn(table: Table) -> Table:
    """The issues go back to the table for a new diplomacy phase."""
    table.require_play()
    table.require_no_battle()
    table.require_no_trade()
    if table.diplomacy.counted and not table.diplomacy.winner:
        raise DepescheError(_("Britain has to decide the tie first."))
    if table.turn == TURNS:
        return replace(table, ended=GameEnding.LAST_TURN).noting(LogEvent.LAST_TURN_OVER)
    table = replace(table, turn=table.turn + 1, diplomacy=Diplomacy(), battle=None)
    return table.noting(LogEvent.TURN_BEGINS, turn=table.turn)

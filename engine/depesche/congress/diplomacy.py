"""The diplomacy phase: six rounds of pulling issues, then the count."""

from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.congress.events import LogEvent
from depesche.congress.pieces import MARKERS, Nation, Part
from depesche.congress.state import CHAIR, ROUNDS, TURNS, Diplomacy, IssueMove, Place, Table, TableEnding


def phase_vp(power: Nation) -> int:
    return 4 if power is Nation.FRANCE else 2


def issues_of(phase: Diplomacy, power: Nation) -> list[str]:
    return [marker for marker in MARKERS if marker in phase.places and phase.places[marker].power is power]


def counts(phase: Diplomacy) -> dict[Nation, int]:
    return phase.typed_counts or {power: len(issues_of(phase, power)) for power in Nation}


def leaders(issues: dict[Nation, int]) -> tuple[Nation, ...]:
    return tuple(power for power in Nation if issues[power] == max(issues.values()))


def check_counts(issues: dict[Nation, int]) -> None:
    if min(issues.values()) < 0 or sum(issues.values()) > len(MARKERS):
        raise DepescheError(_("The powers can win 0 to {most} issues between them.", most=len(MARKERS)))


def ranking(table: Table) -> list[tuple[int, Nation]]:
    """Ranks by VP. The rules at hand break no tie, so equal VP share a rank."""
    ordered = sorted(Nation, key=table.vp.__getitem__, reverse=True)
    return [(1 + sum(vp > table.vp[power] for vp in table.vp.values()), power) for power in ordered]


def require_round(table: Table) -> Diplomacy:
    table.require_play()
    table.require_no_trade()
    if table.diplomacy.counted:
        raise DepescheError(_("The six rounds are over and the issues are counted."))
    return table.diplomacy


def set_placing(table: Table, placing: bool) -> Table:
    """Ends the placing of issues, or takes it up again for one that was forgotten."""
    phase = require_round(table)
    table = replace(table, diplomacy=replace(phase, placing=placing))
    return table if placing or phase.moves else table.noting(LogEvent.ROUND_BEGINS, round=phase.round)


def remove_issue(table: Table, marker: str) -> Table:
    phase = require_round(table)
    if marker not in phase.placed:
        return table
    placed = tuple(other for other in phase.placed if other != marker)
    table = replace(table, diplomacy=replace(phase, placed=placed, places=_moved(phase, marker, None)))
    return table.noting(LogEvent.ISSUE_REMOVED, issue=MARKERS[marker].title)


def _moved(phase: Diplomacy, marker: str, place: Place | None) -> dict[str, Place]:
    places = {other: where for other, where in phase.places.items() if other != marker}
    return places | {marker: place} if place else places


def _place_issue(table: Table, marker: str, place: Place | None) -> Table:
    phase, issue = table.diplomacy, MARKERS[marker].title
    placed = phase.placed if marker in phase.placed else (*phase.placed, marker)
    table = replace(table, diplomacy=replace(phase, placed=placed, places=_moved(phase, marker, place)))
    if not place:
        return table.noting(LogEvent.ISSUE_PLACED, issue=issue)
    if place.step == CHAIR:
        return table.noting(LogEvent.ISSUE_PLACED_ON_CHAIR, issue=issue, track=place.power)
    return table.noting(LogEvent.ISSUE_PLACED_ON_TRACK, issue=issue, track=place.power, step=place.step)


def move_issue(table: Table, marker: str, place: Place | None) -> Table:
    """Places it, or else the active power negotiates. `None` is the table. How far it moves is on the cards."""
    phase = require_round(table)
    if place and not 1 <= place.step <= CHAIR:
        raise DepescheError(_("A track has the spaces 1 to 6 and then the chair."))
    if marker in phase.placed and phase.places.get(marker) == place:
        return table
    if phase.placing:
        return _place_issue(table, marker, place)
    if marker not in phase.placed:
        raise DepescheError(_("{issue} was not placed in this turn.", issue=MARKERS[marker].title))
    if not phase.active:
        raise DepescheError(_("Every power has had its turn in this round."))
    moves = phase.moves | {phase.active: IssueMove.NEGOTIATED}
    table = replace(table, diplomacy=replace(phase, places=_moved(phase, marker, place), moves=moves))
    issue = MARKERS[marker].title
    if not place:
        return table.noting(LogEvent.ISSUE_RETURNED, power=phase.active, issue=issue)
    if place.step == CHAIR:
        return table.noting(LogEvent.ISSUE_SEATED, power=phase.active, issue=issue, track=place.power)
    return table.noting(LogEvent.ISSUE_PULLED, power=phase.active, issue=issue, track=place.power, step=place.step)


def give_turn(table: Table, power: Nation) -> Table:
    """Play follows the seats, but the rules at hand do not say who begins, so the players may pick."""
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
    return replace(table, diplomacy=replace(table.diplomacy, moves=moves, active=active, placing=False))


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
    following = Diplomacy(phase.round + 1, phase.places, phase.placed, placing=False)
    return replace(table, diplomacy=following).noting(LogEvent.ROUND_BEGINS, round=following.round)


def _count(table: Table) -> Table:
    table = replace(table, diplomacy=replace(table.diplomacy, counted=True, active=None, placing=False))
    for power in Nation:
        if won := tuple(MARKERS[marker].title for marker in issues_of(table.diplomacy, power)):
            table = table.noting(LogEvent.ISSUES_WON, power=power, count=len(won), issues=won)
        else:
            table = table.noting(LogEvent.NO_ISSUES_WON, power=power)
    return _find_winner(table)


def enter_count(table: Table, issues: dict[Nation, int]) -> Table:
    """For players who negotiate on their own board."""
    phase = require_round(table)
    check_counts(issues)
    table = replace(
        table, diplomacy=replace(phase, typed_counts=dict(issues), counted=True, active=None, placing=False)
    )
    told = tuple(Part.VALUED.say(thing=power, value=issues[power]) for power in Nation)
    return _find_winner(table.noting(LogEvent.ISSUES_COUNTED, counts=told))


def _find_winner(table: Table) -> Table:
    best = leaders(counts(table.diplomacy))
    return _award(table, best[0]) if len(best) == 1 else table.noting(LogEvent.TIE, powers=best)


def decide_tie(table: Table, power: Nation) -> Table:
    table.require_play()
    if not table.diplomacy.counted or table.diplomacy.winner:
        raise DepescheError(_("There is no tie to decide."))
    tied = leaders(counts(table.diplomacy))
    if power not in tied:
        raise DepescheError(_("Britain chooses among the tied powers: {powers}.", powers=listed(tied)))
    return _award(table.noting(LogEvent.TIE_DECIDED, power=power), power)


def _award(table: Table, power: Nation) -> Table:
    vp = table.vp | {power: table.vp[power] + phase_vp(power)}
    table = replace(table, vp=vp, diplomacy=replace(table.diplomacy, winner=power))
    return table.noting(LogEvent.PHASE_WON, power=power, vp=phase_vp(power))


def next_game_turn(table: Table) -> Table:
    """Issues are placed anew, and hands are dealt anew."""
    table.require_play()
    table.require_no_battle()
    table.require_no_trade()
    if table.diplomacy.counted and not table.diplomacy.winner:
        raise DepescheError(_("Britain has to decide the tie first."))
    if table.turn == TURNS:
        return replace(table, ended=TableEnding.LAST_TURN).noting(LogEvent.LAST_TURN_OVER)
    hands = {power: dict.fromkeys(hand, 0) for power, hand in table.hands.items()}
    table = replace(table, turn=table.turn + 1, diplomacy=Diplomacy(), battle=None, hands=hands)
    return table.noting(LogEvent.TURN_BEGINS, turn=table.turn)


def end_game(table: Table) -> Table:
    """For a scenario that is over before the tenth turn."""
    table.require_play()
    table.require_no_battle()
    table.require_no_trade()
    return replace(table, ended=TableEnding.BY_PLAYERS).noting(LogEvent.ENDED_BY_PLAYERS)

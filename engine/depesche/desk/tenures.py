"""Who has played which power, and when."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from depesche.base.dates import now
from depesche.board.places import Power
from depesche.game.game_file import Event, EventKind, GameFile
from depesche.game.history import turn_key
from depesche.game.settings import Player, Settings
from depesche.report.record import bulletin_from_json
from depesche.report.report import Note, NoteKind
from depesche.rules.codes import parse_phase, parse_power
from depesche.rules.phase import Phase, Turn


@dataclass(frozen=True)
class Tenure:
    """One player's time with one power."""

    power: Power
    name: str
    address: str
    turns: tuple[Turn, ...]  # those that were played while he had it
    missed: tuple[Turn, ...]  # those of them for which he sent no orders


@dataclass(frozen=True)
class _Handover:
    power: Power
    first: Turn  # the newcomer's
    leaver: Player


def note_handover(game: GameFile, power: Power, leaver: Player) -> None:
    """Once the newcomer is in the settings. Moves that have been played remain the leaver's."""
    turn, latest = game.history.position().phase.turn, game.history.latest_turn()
    newcomer = game.settings().player(power)
    if latest and (leaver.name, leaver.address) == (newcomer.name, newcomer.address):  # the settings were changed first
        leaver = game.settings(Phase(latest)).player(power)
    first = turn.following if latest == turn else turn
    details = {"power": power.code, "first": turn_key(first), "name": leaver.name, "address": leaver.address}
    game.add_event(turn, Event(EventKind.PLAYER_CHANGED, now(), details))


def announcements(game: GameFile, turn: Turn) -> Iterator[Note]:
    """One for each power, however often it changed hands in the turn."""
    settings, left = game.settings(), dict[Power, str]()
    for event in game.events(turn, EventKind.PLAYER_CHANGED):
        left.setdefault(parse_power(settings.board, event.details["power"]), event.details.get("name", ""))
    for power, old in left.items():
        new = settings.player(power).name
        is_unnamed = settings.openness.hides_names or old == new
        yield Note(NoteKind.PLAYER_CHANGED, power, *(() if is_unnamed else (old, new)))


def leavers(game: GameFile) -> list[tuple[Power, Player]]:
    return [(handover.power, handover.leaver) for handover in _handovers(game)]


def settings_of_turn(game: GameFile, turn: Turn) -> Settings:
    """Today's, but with those who played that turn. A name that was merely mended is mended in all turns."""
    settings = game.settings()
    players = dict(settings.players)
    for handover in reversed(_handovers(game)):
        if turn < handover.first:
            name, address = handover.leaver.name, handover.leaver.address
            players[handover.power] = replace(settings.player(handover.power), name=name, address=address)
    return replace(settings, players=players)


def tenures(game: GameFile) -> list[Tenure]:
    """By power, and for each the earliest first. Its last is that of today's player, who may have no turn yet."""
    settings, history, handovers = game.settings(), game.history, _handovers(game)
    playing, missing = {}, {}
    for turn in history.turns():
        start = history.phases(turn)[0].before
        seating = game.settings(start.phase).seating
        people = (power for power in start.survivors if power not in seating.stand_ins)
        playing[turn] = [power for power in people if seating.is_played(power, turn.year)]
        notes = bulletin_from_json(settings.board, history.bulletin(turn)).notes
        missing[turn] = [note.power for note in notes if note.kind is NoteKind.MISSED]
    found = []
    for power in settings.board.powers.values():
        rest = [turn for turn in playing if power in playing[turn]]
        spells = [(one.leaver, one.first) for one in handovers if one.power is power]
        for player, end in (*spells, (settings.player(power), None)):
            own = tuple(turn for turn in rest if end is None or turn < end)
            rest = rest[len(own) :]
            if own or end is None:
                missed = tuple(turn for turn in own if power in missing[turn])
                found.append(Tenure(power, player.name, player.address, own, missed))
    return found


def _handovers(game: GameFile) -> list[_Handover]:
    found, seating = [], game.settings().seating
    for turn, event in game.events_with_turns(EventKind.PLAYER_CHANGED):
        details = event.details
        power = parse_power(game.history.board, details["power"])
        if "first" in details:
            first, leaver = parse_phase(details["first"]).turn, Player(details["name"], details["address"])
        else:  # the first release noted only the power, but the turn before has its settings
            before = max((one for one in game.history.turns() if one < turn), default=turn)
            first, leaver = turn, game.settings(Phase(before)).player(power)
        found += [_Handover(one, first, leaver) for one in seating.side_of(power)]
    return found

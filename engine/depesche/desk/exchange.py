"""Games to and from the saved-game JSON of the Python package `diplomacy`, which research data and bots use."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.files import Json, parse_json, read_text, refusing_damage
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.board.variants import find_board
from depesche.desk.desk import Desk
from depesche.desk.publication import note_published
from depesche.foreign.saved_game import (
    COMPLETED,
    RULES,
    order_of,
    phase_to_json,
    position_of,
    winners_of,
    with_land_fallback,
)
from depesche.game.game_file import created
from depesche.game.settings import Settings
from depesche.report.record import bulletin_to_json
from depesche.report.report import Bulletin, Note, NoteKind
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import parse_phase
from depesche.rules.orders import Order
from depesche.rules.phase import Phase, Turn
from depesche.rules.plausibility import require_playable
from depesche.rules.position import Position
from depesche.rules.position_json import lists_by_power
from depesche.rules.results import PhaseResult


def export_game(desk: Desk) -> str:
    """Positions and the orders that were carried out: nothing that a report does not show."""
    note_published(desk.path)
    game_id = desk.settings().id
    played = [phase for turn in desk.turn_results() for phase in turn.phases]
    phases = [
        *(phase_to_json(phase.before, phase, game_id) for phase in played),
        phase_to_json(desk.position(), None, game_id),
    ]
    return json.dumps({"id": game_id, "map": desk.position().board.variant, "rules": RULES, "phases": phases}) + "\n"


def import_game(source: Path, game_path: Path, game_id: str, notify: Callable[[str], object] | None = None) -> Desk:
    """Play the file's orders again, into a new game. `notify` is told each thing that did not go as the file says."""
    settings, remarks = Settings(find_board(None), game_id).with_pairs({"id": game_id}), list[str]()
    saved = _saved_game(source, remarks)
    with refusing_damage(source):
        replay = _replayed(saved["phases"], remarks)
    with created(game_path) as game:
        game.save_settings(settings)
        reached, edited = None, set[Turn]()
        for stretch in replay.stretches():
            start, turn = stretch[0].before, stretch[0].before.phase.turn
            if start is not reached:
                game.history.set_position(start)
                edited |= {turn} if reached else set()
            notes = (Note(NoteKind.POSITION_EDITED),) if turn in edited else ()
            game.history.add(stretch, bulletin_to_json(Bulletin(notes=notes)), now())
            reached = stretch[-1].after
        if replay.position is not reached:
            game.history.set_position(replay.position)
    if notify:
        for remark in remarks:
            notify(remark)
    return Desk(game_path)


def _saved_game(source: Path, remarks: list[str]) -> Json:
    text = read_text(source).strip()
    first, _newline, rest = text.partition("\n")
    if first.rstrip().endswith("}") and rest.lstrip().startswith("{"):  # JSON Lines, a game a line
        remarks.append(_("{path} holds several games; the first was taken.", path=source))
        text = first
    saved = parse_json(text, str(source))
    if not isinstance(saved, dict) or not isinstance(saved.get("phases"), list) or not saved["phases"]:
        raise DepescheError(
            _("{path} is no saved game: it needs “phases”, each with name, state and orders.", path=source)
        )
    if not str(saved.get("map") or "standard").startswith("standard"):
        raise DepescheError(
            _(
                "{path} is a game on the map “{name}”; Depesche has only the standard map.",
                path=source,
                name=saved["map"],
            )
        )
    return saved


@dataclass
class _Replay:
    position: Position
    remarks: list[str]
    results: list[PhaseResult] = field(default_factory=list)

    def play(self, orders: dict[Power, list[Order]]) -> None:
        self.results.append(adjudicate(self.position, orders))
        self.position = self.results[-1].after

    def reach(self, stated: Position) -> bool:
        """Whether there is anything to play in that phase: Depesche skips those in which nobody can act."""
        while (
            self.position.phase < stated.phase
            and self.position.phase.turn == self._last_turn
            and not self.position.is_over
        ):
            self.play({})
        if self.position.phase > stated.phase and not stated.dislodged:
            return False
        if _pieces(self.position) != _pieces(stated):
            require_playable(stated)
            self.remarks.append(
                _(
                    "{phase}: the file's position is not what its orders lead to. The file's was taken.",
                    phase=stated.phase,
                )
            )
            self.position = stated
        return not self.position.is_over

    @property
    def _last_turn(self) -> Turn | None:
        return self.results[-1].before.phase.turn if self.results else None

    def end(self, state: Json) -> None:
        """With a draw or a concession, unless the centres have decided it."""
        if self.position.is_over:
            return
        winners = winners_of(self.position, state)
        ended = (
            replace(self.position, draw=tuple(winners)) if winners[1:] else replace(self.position, winner=winners[0])
        )
        if self.results and self.results[-1].after is self.position:
            self.results[-1] = replace(self.results[-1], after=ended)
        self.position = ended

    def stretches(self) -> Iterator[list[PhaseResult]]:
        """The phases of each turn, parted where the file's position was taken."""
        for _turn, results in groupby(self.results, key=lambda result: result.before.phase.turn):
            stretch: list[PhaseResult] = []
            for result in results:
                if stretch and result.before is not stretch[-1].after:
                    yield stretch
                    stretch = []
                stretch.append(result)
            yield stretch


def _pieces(position: Position) -> tuple[object, ...]:
    return position.phase, position.units, position.dislodged, position.owners


def _replayed(phases: Sequence[Json], remarks: list[str]) -> _Replay:
    ending = phases[-1] if phases[-1]["name"] == COMPLETED and phases[1:] else None
    entries = phases[:-1] if ending else phases
    replay, previous = None, None
    for entry in entries:
        phase = parse_phase(entry["name"])
        try:
            if previous and phase <= previous:
                raise DepescheError(_("The phases are out of order."))
            stated, previous = position_of(entry["name"], entry["state"]), phase
            if replay is None:
                require_playable(stated)
                replay = _Replay(stated, remarks)
            if replay.reach(stated):
                _take_orders(replay, entry, phase, is_last=entry is entries[-1], is_completed=bool(ending))
        except DepescheError as error:
            raise DepescheError(f"{phase.code}: {error}") from error
    assert replay
    if ending:
        replay.end(ending["state"])
    return replay


def _take_orders(replay: _Replay, entry: Json, phase: Phase, is_last: bool, is_completed: bool) -> None:
    given = {"orders": {power: codes or [] for power, codes in (entry.get("orders") or {}).items()}}
    orders: dict[Power, list[Order]] = {}
    for power, codes in lists_by_power(replay.position.board, given, "orders"):
        for code in (code for code in codes if code.strip().upper() != "WAIVE"):
            try:
                orders.setdefault(power, []).append(order_of(replay.position, code))
            except DepescheError:
                replay.remarks.append(
                    _(
                        "{phase}: “{text}” from {power} is no order, and was left out.",
                        phase=phase,
                        text=code,
                        power=power,
                    )
                )
    was_played = bool(entry.get("results", orders))
    if not is_last or (is_completed and was_played):
        replay.play(with_land_fallback(replay.position, orders, entry.get("results") or {}))
    elif orders and not is_completed:
        replay.remarks.append(_("{phase} is the file's last phase, so its orders were not played.", phase=phase))

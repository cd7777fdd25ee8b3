"""The GM's own part in a report, and in the end of the game. Each call is one transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.desk.actions import ActionKind, undoable
from depesche.desk.ending import ended, reopen
from depesche.desk.own_words import OwnWords, statements_in, words_in, write_statement, write_words
from depesche.game.backups import make_backup
from depesche.game.game_file import opened
from depesche.rules.phase import Turn
from depesche.rules.position import GameEnding


@dataclass(frozen=True)
class Editorial:
    path: Path

    def next_report(self) -> Turn:
        """The turn whose report is the next to go out."""
        with opened(self.path) as game:
            position, latest = game.history.position(), game.history.latest_turn()
            is_pending = position.is_over or not game.history.latest_is_published()
            return latest if latest and is_pending else position.phase.turn

    def words(self, turn: Turn) -> dict[OwnWords, str]:
        with opened(self.path) as game:
            return {part: words_in(game, turn, part) for part in OwnWords}

    def statements(self) -> dict[Power | None, str]:
        with opened(self.path) as game:
            return statements_in(game)

    def write(
        self, turn: Turn, words: Mapping[OwnWords, str], statements: Mapping[Power | None, str] | None = None
    ) -> None:
        """Before or after the turn is played. What is not named stays as it is."""
        with opened(self.path, write=True) as game, undoable(game, ActionKind.WORDS):
            if turn != game.history.position().phase.turn and turn not in game.history.turns():
                raise DepescheError(_("{turn} has not been played in this game.", turn=turn))
            for part, text in words.items():
                write_words(game, turn, part, text)
            for power, text in (statements or {}).items():
                write_statement(game, power, text)

    def end_game(self, ending: GameEnding, powers: Sequence[Power] = ()) -> None:
        with opened(self.path, write=True) as game:
            position = game.history.position()
            if position.is_over:
                raise DepescheError(_("The game is over."))
            final = ended(position, game.settings().seating, ending, powers)
            make_backup(self.path)
            game.history.set_position(final)
            game.actions.clear()

    def reopen_game(self) -> None:
        with opened(self.path, write=True) as game:
            reopen(game)

"""The GM's actions that can be taken back one by one."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from depesche.base.i18n import Text, _
from depesche.game.game_file import GameFile

NOTHING_TO_UNDO = Text("There is no action to take back. An import, a seal and an adjudication stay.")


class ActionKind(Enum):
    """Game files store these names."""

    ANSWER = Text("your answer to a question")
    ANSWER_WITHDRAWN = Text("the withdrawal of an answer")
    RULING = Text("your ruling on a mail")
    ORDERS = Text("the orders that you entered")
    PRESS = Text("your change to the press")
    WORDS = Text("your change to the report's text")
    DEADLINE = Text("the change of the deadline")
    SETTINGS = Text("the change of the settings")
    PLAYER = Text("the change of player")
    POSITION = Text("your edit of the position")

    @property
    def taken_back(self) -> str:
        return _("Taken back: {action}.", action=self.value)


@contextmanager
def undoable(game: GameFile, kind: ActionKind) -> Iterator[None]:
    before = _lasting_facts(game)
    with game.actions.recording(kind.name):
        yield
    if _lasting_facts(game) != before:
        game.actions.clear()


def _lasting_facts(game: GameFile) -> tuple[object, ...]:
    """Later mails are filed under the phase. And what may show a playing GM his rivals' mails must leave its trace."""
    position, settings = game.history.position(), game.settings()
    own = settings.gm_power and (position, settings.gm_powers, settings.seating.in_play(settings.gm_power, position))
    return position.phase, own

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from depesche.base.i18n import _
from depesche.draft.game import PlayerGame
from depesche.draft.promises import Dealings
from depesche.draft.what_if import Guess
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.move_ticks import MoveTicks
from depesche_app.kit.widgets import button, column, label, row


class PromisesDialog(QDialog):
    def __init__(
        self, parent: QWidget, game: PlayerGame, moves: Sequence[Guess], changed: Callable[[], object]
    ) -> None:
        """`moves` are the other powers' in the plan."""
        super().__init__(parent)
        self._game, self._changed = game, changed
        dealings = game.current_dealings
        self.setWindowTitle(_("Promises and notes"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._ticks = MoveTicks(
            [(move, move in dealings.promises, "") for move in dict.fromkeys((*dealings.promises, *moves))],
            _("First give the other power's units their orders in the plan, or paste its text there."),
        )
        self._notes = named(QPlainTextEdit(dealings.notes, tabChangesFocus=True), "notes", _("Your notes"))
        self._notes.setFixedHeight(130)
        self._ticks.changed.connect(self._keep)
        self._notes.textChanged.connect(self._keep)
        layout = column(
            label(_("Promised for {turn}", turn=game.position.phase.turn), "heading"),
            label(_("Tick what was promised to you. The next report shows who kept his word."), "muted", wrap=True),
            self._ticks,
            label(_("Your notes"), "heading"),
            self._notes,
            row(
                label(_("None of this gets into a mail."), "muted"),
                None,
                button(_("Close"), self.accept, "primary", name="accept"),
            ),
            margin=16,
        )
        self.setLayout(layout)
        self.resize(520, 540)

    def _keep(self) -> None:
        self._game.current_dealings = Dealings(notes=self._notes.toPlainText()).with_promises(self._ticks.ticked)
        self._changed()

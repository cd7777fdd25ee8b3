"""Pasted text beside what Depesche makes of it, so that nothing is misread unseen."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QPlainTextEdit, QSpinBox, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, ngettext, pgettext
from depesche.draft.game import PlayerGame, Received, board_for
from depesche.draft.incoming import LooseText
from depesche.draft.pasted import guessed_turn, reconstruct
from depesche.draft.transcript import transcribe
from depesche.rules.phase import Season, Turn
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.banners import note
from depesche_app.kit.widgets import button, clear, column, fill, holder, label, row, scrolled
from depesche_app.map.scene import Scene
from depesche_app.map.view import MapView

_MOST_REMARKS = 12
_READ_AFTER_MS = 250


class PasteDialog(QDialog):
    def __init__(self, parent: QWidget, pasted: LooseText, game: PlayerGame | None) -> None:
        super().__init__(parent)
        self._game, self._board = game, board_for(game)
        self.received: Received | None = None
        self._turn_is_chosen = False
        self.setWindowTitle(_("Position or report as text"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._text = QPlainTextEdit(transcribe(self._board, pasted.text, pasted.html).text, tabChangesFocus=True)
        self._text.setObjectName("pasted")
        self._text.setAccessibleName(_("Position or report as text"))
        self._text.setPlaceholderText(
            _("Paste the GM's report here, or list the units:\n\nFrance: A PAR, A SPA, F BRE\nCentres: BRE, MAR, PAR")
        )
        self._question = label("")
        self._season, self._year = (
            named(QComboBox(), "season", _("Season")),
            named(QSpinBox(minimum=self._board.first_year, maximum=self._board.years[-1]), "year", _("Year")),
        )
        self._season.addItems([pgettext("season", "Spring"), pgettext("season", "Autumn")])
        self._view, self._notes = MapView(Scene.blank(self._board)), column(spacing=4)
        self._accept = button(_("Use this position"), self.accept, "primary", name="accept")
        remarks = scrolled(column(self._notes, None))
        remarks.setFixedHeight(150)
        buttons = row(None, button(_("Cancel"), self.reject), self._accept)
        side = holder(column(self._text, row(self._question, self._season, self._year, None), remarks, buttons))
        side.setFixedWidth(450)
        self.setLayout(row(self._view, side, spacing=10, margin=12))
        self.resize(1190, 640)
        self._reading = QTimer(self, singleShot=True, interval=_READ_AFTER_MS)
        self._reading.timeout.connect(self._read)
        self._text.textChanged.connect(self._reading.start)
        self._season.currentIndexChanged.connect(self._choose_turn)
        self._year.valueChanged.connect(self._choose_turn)
        self._text.setFocus()
        self._read()

    def accept(self) -> None:
        self._read()
        if self.received:
            super().accept()

    def _choose_turn(self) -> None:
        self._turn_is_chosen = True
        self._read()

    def _read(self) -> None:
        self._reading.stop()
        transcript = transcribe(self._board, self._text.toPlainText())
        game = self._game if self._game and self._game.may_be(transcript.game_id) else None
        if not self._turn_is_chosen:
            self._show_turn(guessed_turn(self._board, transcript, game))
        self._question.setText(_("The orders are those of") if transcript.orders else _("Next to be played:"))
        clear(self._notes)
        try:
            found = reconstruct(
                self._board, transcript, Turn(self._year.value(), Season(self._season.currentIndex())), game
            )
        except DepescheError as error:
            self.received = None
            self._view.set_scene(Scene.blank(self._board))
            if self._text.toPlainText().strip():
                self._notes.addWidget(note(str(error), "bad"))
        else:
            self.received, position = found.received, found.received.report.position
            self._view.set_scene(Scene(position))
            units = ngettext("{n} unit", "{n} units", len(position.units) + len(position.dislodged))
            summary = note(
                _("The map shows the position for {phase}, with {units}.", phase=position.phase, units=units), "info"
            )
            fill(self._notes, summary, *(note(remark, "warn") for remark in found.remarks[:_MOST_REMARKS]))
        self._accept.setEnabled(self.received is not None)

    def _show_turn(self, turn: Turn) -> None:
        for field in (self._season, self._year):
            field.blockSignals(True)
        self._season.setCurrentIndex(turn.season)
        self._year.setValue(turn.year)
        for field in (self._season, self._year):
            field.blockSignals(False)

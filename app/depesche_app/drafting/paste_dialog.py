"""Pasted text beside what Depesche makes of it, so that nothing is misread unseen."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QDialog, QPlainTextEdit, QRadioButton, QSizePolicy, QSpinBox, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, ngettext, pgettext
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.draft.game import PlayerGame, Received, board_for
from depesche.draft.incoming import LooseText
from depesche.draft.pasted_reports import as_received, known_positions
from depesche.foreign.reports.listings import differing_places
from depesche.foreign.reports.plain_lines import text_of
from depesche.foreign.reports.reconstruction import Reconstruction, reconstruct
from depesche.foreign.reports.transcribing import transcribe
from depesche.foreign.reports.transcript import Transcript
from depesche.rules.phase import Season, Turn
from depesche.rules.plausibility import require_playable
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.banners import note
from depesche_app.drafting.deadline_field import DeadlineField
from depesche_app.drafting.position_editor import PositionEditor
from depesche_app.kit.widgets import button, clear, column, fill, holder, label, row, scrolled
from depesche_app.map.scene import Scene
from depesche_app.map.view import MapView

_MOST_REMARKS = 12
_LONGEST_QUOTE = 80
_READ_AFTER_MS = 250


def on_the_clipboard() -> LooseText:
    data = QGuiApplication.clipboard().mimeData()
    return LooseText(data.text(), data.html()) if data else LooseText("")


class ReportDialog(QDialog):
    """Once it is accepted, `position` is the one that was chosen."""

    def __init__(self, parent: QWidget, board: Board, pasted: LooseText, known: Sequence[Position] = ()) -> None:
        super().__init__(parent)
        self._board, self._known = board, known
        self.position: Position | None = None
        self._reading: tuple[Transcript, Reconstruction] | None = None
        self._turn_is_chosen = False
        self.setWindowTitle(_("Position or report as text"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._text = QPlainTextEdit(text_of(pasted.text, pasted.html), tabChangesFocus=True)
        named(self._text, "pasted", _("Position or report as text"))
        self._text.setPlaceholderText(
            _("Paste the GM's report here, or list the units:\n\nFrance: A PAR, A SPA, F BRE\nCentres: BRE, MAR, PAR")
        )
        self._question = label(_("Next to be played:"))
        self._season = named(QComboBox(), "season", _("Season"))
        self._season.addItems([pgettext("season", "Spring"), pgettext("season", "Autumn")])
        self._year = named(QSpinBox(minimum=board.first_year, maximum=board.years[-1]), "year", _("Year"))
        self._show_turn((known[-1] if known else opening_position(board)).phase.turn)
        self._as_reported = QRadioButton(_("As the GM reports it"))
        self._as_reported.setObjectName("as-reported")
        self._by_the_rules = QRadioButton(_("As the rules have it"))
        self._by_the_rules.setObjectName("by-the-rules")
        self._choice = holder(row(self._as_reported, self._by_the_rules, None))
        self._view, self._notes = MapView(Scene.blank(board)), column(spacing=4)
        self._accept = button(_("Use this position"), self.accept, "primary", name="accept")
        self._buttons = row(None, button(_("Cancel"), self.reject), self._accept)
        date = row(self._question, self._season, self._year, None)
        self._side = column(self._text, date, self._choice, scrolled(column(self._notes, None)), self._buttons)
        self._side.setStretch(0, 1)
        self._side.setStretch(3, 1)
        side = holder(self._side)
        side.setFixedWidth(480)
        self.setLayout(row(self._view, side, spacing=10, margin=12))
        self.resize(QSize(1240, 680).boundedTo(parent.window().size()))
        self._pause = QTimer(self, singleShot=True, interval=_READ_AFTER_MS)
        self._pause.timeout.connect(self._read)
        self._text.textChanged.connect(self._pause.start)
        self._season.currentIndexChanged.connect(self._choose_turn)
        self._year.valueChanged.connect(self._choose_turn)
        self._as_reported.clicked.connect(self._choose_position)
        self._by_the_rules.clicked.connect(self._choose_position)
        self._text.setFocus()
        self._read()

    def accept(self) -> None:
        if self._pause.isActive():  # what was just typed has not been shown yet
            self._read()
        elif self.position:
            super().accept()

    def _known_for(self, text: Transcript) -> Sequence[Position]:
        return self._known

    @property
    def _player(self) -> Power | None:
        return None

    def _choose_turn(self) -> None:
        self._turn_is_chosen = True
        self._read()

    def _read(self) -> None:
        self._pause.stop()
        turn = Turn(self._year.value(), Season(self._season.currentIndex())) if self._turn_is_chosen else None
        try:
            text = transcribe(self._board, self._text.toPlainText())
            found = reconstruct(self._board, text, self._known_for(text), turn, self._player)
        except DepescheError as error:
            self._reading = None
            self._show(None)
            fill(self._notes, *([note(str(error), "bad")] if self._text.toPlainText().strip() else []))
            return
        self._reading = text, found
        self._show_turn(found.turn)
        self._question.setText(_("The orders are those of") if found.phases else _("Next to be played:"))
        self._as_reported.setChecked(True)
        self._show(found.position)

    def _choose_position(self) -> None:
        if self._reading:
            found = self._reading[1]
            self._show(found.position if self._as_reported.isChecked() else found.by_the_rules)

    def _show(self, position: Position | None) -> None:
        self.position, found = position, self._reading[1] if self._reading else None
        places = differing_places(found.position, found.by_the_rules) if found else set()
        self._view.set_scene(Scene(position) if position else Scene.blank(self._board))
        self._view.set_highlighted(places)
        self._choice.setVisible(bool(places))
        self._accept.setEnabled(position is not None)
        clear(self._notes)
        for verdict in self._verdicts(*self._reading, position) if self._reading and position else ():
            verdict.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)  # or long ones are cut off
            self._notes.addWidget(verdict)

    def _verdicts(self, text: Transcript, found: Reconstruction, shown: Position) -> Iterator[QWidget]:
        findings = found.findings
        if shown not in (found.position, found.by_the_rules):
            yield note(_("You mended this position by hand, so it is not checked."), "info")
        elif found.is_confirmed:
            yield note("✓ " + _("All was read, and the report's results are those of the rules."), "good")
        if findings.differences:
            yield note(_bulleted(_("The report's results are not those of the rules:"), findings.differences), "bad")
        for line in findings.unread[:_MOST_REMARKS]:
            show = button(_("Show"), partial(self._select, line), "quiet", name="show-unread")
            yield note(_("Not understood: “{line}”", line=line[:_LONGEST_QUOTE]), "warn", show)
        if more := len(findings.unread[_MOST_REMARKS:]):
            yield note(ngettext("… and {n} more line.", "… and {n} more lines.", more), "warn")
        yield from (note(remark, "warn") for remark in (*found.doubts, *found.assumptions[:_MOST_REMARKS]))
        units = ngettext("{n} unit", "{n} units", len(shown.units) + len(shown.dislodged))
        yield note(_("The map shows the position for {phase}, with {units}.", phase=shown.phase, units=units), "info")
        if findings.gaps:
            yield note(_bulleted(_("Not everything could be checked:"), findings.gaps), "muted")
        if text.small_talk:
            yield note(
                _bulleted(_("Passed over as small talk:"), [one[:_LONGEST_QUOTE] for one in text.small_talk]), "muted"
            )

    def _select(self, line: str) -> None:
        """A layout may have rewritten the line's end, so its beginning has to do."""
        cursor = self._text.textCursor()
        cursor.setPosition(0)
        self._text.setTextCursor(cursor)
        words = line.split(" ")
        any(self._text.find(" ".join(words[:count])) for count in range(len(words), 0, -1))
        self._text.setFocus()

    def _show_turn(self, turn: Turn) -> None:
        for field in (self._season, self._year):
            field.blockSignals(True)
        self._season.setCurrentIndex(turn.season)
        self._year.setValue(turn.year)
        for field in (self._season, self._year):
            field.blockSignals(False)


def _bulleted(headline: str, lines: Sequence[str]) -> str:
    more = ["…"] if len(lines) > _MOST_REMARKS else []
    return "\n".join([headline, *(f"• {line}" for line in lines[:_MOST_REMARKS]), *more])


class PasteDialog(ReportDialog):
    """For a player, who can also mend the position and enter the deadline."""

    def __init__(self, parent: QWidget, pasted: LooseText, game: PlayerGame | None) -> None:
        self._game = game
        super().__init__(parent, board_for(game), pasted, known_positions(game))
        self._deadline = DeadlineField(game.latest.deadline if game else None)
        self._side.insertWidget(self._side.count() - 1, self._deadline)
        self._buttons.insertWidget(0, button(_("Mend on the map…"), self._mend, name="mend"))

    @property
    def received(self) -> Received | None:
        if not (self._reading and self.position):
            return None
        text, found = self._reading
        return as_received(text, found, self.position, self._game_of(text), self._deadline.deadline)

    def _game_of(self, text: Transcript) -> PlayerGame | None:
        return self._game if self._game and self._game.may_be(text.game_id) else None

    def _known_for(self, text: Transcript) -> Sequence[Position]:
        return known_positions(self._game_of(text))

    @property
    def _player(self) -> Power | None:
        return self._game.power if self._game and len(self._game.powers) == 1 else None

    def _mend(self) -> None:
        def use(position: Position) -> None:
            require_playable(position)
            self._show(position)

        if self.position is None:
            raise DepescheError(_("Paste a report first, or type at least one unit."))
        PositionEditor(self, self.position, use).open()

"""The draft as text: in step with the map, with completion, and with each remark at its line."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QStringListModel, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QFont,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QCompleter, QPlainTextEdit, QToolTip

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.draft.completion import completions, section_at
from depesche.notation.remarks import Level, Remark
from depesche.notation.sheet import Entry
from depesche.reading.result import Role
from depesche.rules.phase import Step
from depesche_app.drafting.drafter import Drafter
from depesche_app.kit.actions import Action, fill_menu
from depesche_app.kit.dialogs import complain
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import tooltip

_Key = Qt.Key
_REMARK_GAP = 18


def _ink_of(remark: Remark) -> QColor:
    return QColor(colours().bad if remark.level is Level.QUESTION else colours().warn)


class _Highlighter(QSyntaxHighlighter):
    def __init__(self, editor: "OrderTextEdit") -> None:
        super().__init__(editor.document())
        self._editor = editor

    def highlightBlock(self, text: str) -> None:
        number, lines = self.currentBlock().blockNumber(), self._editor.drafter.work.reading.lines
        role = lines[number].role if number < len(lines) else Role.BLANK
        look = QTextCharFormat()
        if role is Role.HEADING:
            look.setFontWeight(QFont.Weight.DemiBold)
        elif role in (Role.SMALL_TALK, Role.COMMENT):
            look.setForeground(QColor(colours().muted))
        self.setFormat(0, len(text), look)
        for remark in self._editor.remarks_at(number):
            if span := remark.span:
                look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
                look.setUnderlineColor(_ink_of(remark))
                self.setFormat(span.start, span.end - span.start, look)


class OrderTextEdit(QPlainTextEdit):
    pointed = Signal(object)  # the Order at the cursor, or None

    def __init__(self, drafter: Drafter) -> None:
        super().__init__()
        self.drafter = drafter
        self._busy = False
        self.setObjectName("order-text")
        self.setAccessibleName(_("Your orders as text"))
        board = drafter.work.position.board
        example = next(iter(board.example_moves[board.example_power.code]), "…")
        self.setPlaceholderText(
            _("What you click appears here as text.\nYou can also type, such as: {order}", order=example)
        )
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)  # clicks and keys share the draft's own undo
        self.setMinimumHeight(70)
        self.setAcceptDrops(False)  # a dropped mail is for the window
        self._highlighter = _Highlighter(self)
        self._offers = QStringListModel(self)
        self.completer = QCompleter(self._offers, self)
        self.completer.setWidget(self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated.connect(self._complete)
        self.textChanged.connect(self._typed)
        self.cursorPositionChanged.connect(self._point)
        drafter.changed.connect(self._follow)
        self._follow()

    def remarks_at(self, line: int) -> list[Remark]:
        return [remark for remark in self.drafter.work.remarks if remark.span and remark.span.line == line]

    def scroll_to(self, section: Step | None) -> None:
        headings = (line.number for line in self.drafter.work.reading.lines if line.role is Role.HEADING)
        number = next((one for one in headings if section_at(self.drafter.work, one + 1) is section), None)
        if number is not None:
            self.verticalScrollBar().setValue(self.document().findBlockByNumber(number).firstLineNumber())

    def _typed(self) -> None:
        if self._busy or self.toPlainText() == self.drafter.work.text:
            return
        try:
            work = self.drafter.work.with_text(self.toPlainText())
        except DepescheError as error:
            self._follow()
            complain(self, str(error))
        else:
            self.drafter.change(work, run=("line", self.textCursor().blockNumber()))

    def _follow(self) -> None:
        old, new = self.toPlainText(), self.drafter.work.text
        self._busy = True
        if old != new:
            self.setPlainText(new)
            pairs = enumerate(zip(old.split("\n"), new.split("\n"), strict=False))
            changed = next((number for number, (was, now) in pairs if was != now), self.blockCount() - 1)
            cursor = QTextCursor(self.document().findBlockByNumber(changed))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            self.setTextCursor(cursor)
            self.centerCursor()
        else:
            self._highlighter.rehighlight()
        self._busy = False
        self.viewport().update()

    def _point(self) -> None:
        if self.hasFocus() and not self._busy:
            line = self.textCursor().blockNumber()
            entries = (one for one in self.drafter.work.sheet.moves if isinstance(one, Entry))
            self.pointed.emit(next((entry.order for entry in entries if entry.span.line == line), None))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(None)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self._hand_over_strays()

    def _hand_over_strays(self) -> None:
        if self.drafter.work.strays:
            self.drafter.change(self.drafter.work.parted())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and _is_undo_or_redo(event):
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.completer.popup()
        assert popup
        if popup.isVisible() and event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Tab, _Key.Key_Escape):
            # Enter takes only what was chosen with the arrows, so that nothing typed on purpose is corrected.
            chosen = popup.currentIndex().isValid()
            popup.hide()
            if event.key() == _Key.Key_Tab or (chosen and event.key() != _Key.Key_Escape):
                self._complete(self._offers.stringList()[max(popup.currentIndex().row(), 0)])
                return
            if event.key() == _Key.Key_Escape:
                return
        if _is_undo_or_redo(event):
            event.ignore()
            return
        super().keyPressEvent(event)
        if event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self._hand_over_strays()
        if event.text() and (event.text().isprintable() or event.key() == _Key.Key_Backspace):
            self._offer()
        elif event.key() != _Key.Key_Shift:
            popup.hide()

    def focusNextPrevChild(self, forward: bool) -> bool:
        popup = self.completer.popup()
        return False if popup and popup.isVisible() else super().focusNextPrevChild(forward)

    def _offer(self) -> None:
        cursor, popup = self.textCursor(), self.completer.popup()
        assert popup
        typed = cursor.block().text()
        offers = completions(self.drafter.work, cursor.blockNumber(), typed) if cursor.atBlockEnd() else []
        if not offers or offers == [typed]:
            popup.hide()
            return
        self._offers.setStringList(offers)
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        place = self.cursorRect(cursor)
        place.setWidth(popup.sizeHintForColumn(0) + 40)
        self.completer.complete(place)
        popup.setCurrentIndex(self._offers.index(-1))

    def _complete(self, line: str) -> None:
        self._rewrite(self.textCursor().blockNumber(), line)

    def _rewrite(self, number: int, line: str) -> None:
        cursor = QTextCursor(self.document().findBlockByNumber(number))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(line)
        self.setTextCursor(cursor)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        number = self.cursorForPosition(event.pos()).blockNumber()
        proposals = [line for remark in self.remarks_at(number) for line in remark.proposals]
        menu = self.createStandardContextMenu()
        fill_menu(menu, [None, *(Action(line, partial(self._rewrite, number, line)) for line in proposals)], self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            remarks = self.remarks_at(self.cursorForPosition(event.pos()).blockNumber())
            QToolTip.showText(event.globalPos(), tooltip("\n".join(map(str, remarks))), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        first = {remark.span.line: remark for remark in reversed(self.drafter.work.reading.remarks) if remark.span}
        if (popup := self.completer.popup()) and popup.isVisible():
            first.pop(self.textCursor().blockNumber(), None)  # a line that is being completed is no mistake yet
        with QPainter(self.viewport()) as painter:
            font = self.font()
            font.setItalic(True)
            painter.setFont(font)
            for number, remark in first.items():
                cursor = QTextCursor(self.document().findBlockByNumber(number))
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
                end = self.cursorRect(cursor)
                room = QRect(end.topRight() + QPoint(_REMARK_GAP, 0), QPoint(self.viewport().width() - 6, end.bottom()))
                words = painter.fontMetrics().elidedText(str(remark), Qt.TextElideMode.ElideRight, room.width())
                painter.setPen(_ink_of(remark))
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, words)


def _is_undo_or_redo(event: QKeyEvent) -> bool:
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)

"""A list in order of preference, as numbered chips that can be dragged."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from depesche.base.i18n import _
from depesche.draft.outline import moved
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import tooltip

_HEIGHT, _GAP, _NUMBER, _CROSS = 24, 4, 21, 19
_MIDDLE = Qt.AlignmentFlag.AlignCenter


class ChipStrip(QWidget):
    reordered = Signal(int, int)  # from where, to where
    removed = Signal(int)
    pressed = Signal()

    def __init__(self, texts: Sequence[str], name: str) -> None:
        super().__init__()
        self.texts = list(texts)
        self.current = 0
        self._grabbed: QPointF | None = None
        self._target: int | None = None
        self.setObjectName(name)
        self.setAccessibleName(", ".join(texts))
        hint = _("Drag to reorder; × removes. Keys: arrows, Shift+arrows, Del.")
        self.setAccessibleDescription(hint)
        self.setToolTip(tooltip(hint))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def boxes(self, texts: Sequence[str] | None = None, width: int | None = None) -> list[QRectF]:
        width = width or self.width()
        boxes, x, y = [], 0, 2
        for text in texts or self.texts:
            wide = min(_NUMBER + self.fontMetrics().horizontalAdvance(text) + 4 + _CROSS, width - 1)
            if x and x + wide >= width:
                x, y = 0, y + _HEIGHT + _GAP
            boxes.append(QRectF(x + 0.5, y + 0.5, wide, _HEIGHT))
            x += wide + _GAP
        return boxes

    def heightForWidth(self, width: int) -> int:
        return round(self.boxes(width=width)[-1].bottom()) + 3

    def sizeHint(self) -> QSize:
        return QSize(120, _HEIGHT + 5)

    def paintEvent(self, event: QPaintEvent) -> None:
        dragging = self._target is not None
        current = self.current if self._target is None else self._target
        texts, inks = moved(self.texts, self.current, current), colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (text, box) in enumerate(zip(texts, self.boxes(texts), strict=True)):
                lifted = number == current and (dragging or self.hasFocus())
                painter.setPen(QColor(inks.accent if lifted else inks.line))
                painter.setBrush(QColor(inks.selection if lifted else inks.field))
                painter.drawRoundedRect(box, _HEIGHT / 2, _HEIGHT / 2)
                room = box.adjusted(_NUMBER, 0, -_CROSS, 0)
                words = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(room.width()))
                for place, shown, ink in (
                    (QRectF(box.left() + 3, box.top(), _NUMBER - 3, _HEIGHT), f"{number + 1}.", inks.accent),
                    (room, words, inks.ink),
                    (QRectF(room.right(), box.top(), _CROSS - 4, _HEIGHT), "×", inks.muted),
                ):
                    painter.setPen(QColor(ink))
                    painter.drawText(place, _MIDDLE, shown)

    def _nearest(self, point: QPointF) -> int:
        def distance(box: QRectF) -> tuple[float, float]:
            return abs(box.center().y() - point.y()), max(box.left() - point.x(), point.x() - box.right(), 0)

        distances = list(map(distance, self.boxes()))
        return distances.index(min(distances))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.current, self._grabbed = self._nearest(event.position()), event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None and self.boxes()[self.current].contains(self._grabbed):
            far = (event.position() - self._grabbed).manhattanLength() >= QApplication.startDragDistance()
            if far or self._target is not None:
                self._target = self._nearest(event.position())
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grabbed, target, box = self._grabbed, self._target, self.boxes()[self.current]
        self._grabbed = self._target = None
        self.update()
        if target is not None:
            self._move_to(target)
        elif grabbed is not None and box.contains(grabbed) and grabbed.x() > box.right() - _CROSS:
            self.removed.emit(self.current)
        elif grabbed is not None:
            self.pressed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            beside = min(max(self.current + (1 if event.key() == Qt.Key.Key_Right else -1), 0), len(self.texts) - 1)
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._move_to(beside)
            self.current = beside
            self.update()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removed.emit(self.current)
        else:
            event.ignore()

    def _move_to(self, target: int) -> None:
        origin, self.current = self.current, target
        if origin != target:
            self.reordered.emit(origin, target)

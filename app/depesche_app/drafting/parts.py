"""Small widgets that several pages use."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QIcon, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy, QWidget

from depesche.board.places import Power
from depesche.draft.order_warnings import Caution
from depesche.rules.units import UnitKind
from depesche_app.kit.widgets import Item, Tone, button, column, label, literal, row
from depesche_app.map.panel import preferred_style
from depesche_app.map.style import Style
from depesche_app.map.unit_shapes import paint_unit

ICON = QSize(30, 22)
_OVERSAMPLING = 3
Widget = TypeVar("Widget", bound=QWidget)


def unit_icon(kind: UnitKind, power: Power) -> QIcon:
    return QIcon(QPixmap.fromImage(_token(kind, power, preferred_style())))


@cache
def _token(kind: UnitKind, power: Power, style: Style) -> QImage:
    image = QImage(ICON * _OVERSAMPLING, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(image.width() / 2, image.height() / 2)
        painter.scale(0.78 * _OVERSAMPLING, 0.78 * _OVERSAMPLING)
        paint_unit(painter, kind, power, style.inks)
    return image


class LineButton(QPushButton):
    """A row of a list: flat until it is pointed at or chosen."""

    hovered = Signal(bool)

    def __init__(self, text: str, run: Callable[[], object], name: str = "") -> None:
        super().__init__(literal(text))
        self.setProperty("role", "line")
        self.setObjectName(name)
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: run())

    def show_icon(self, icon: QIcon) -> None:
        self.setIcon(icon)
        self.setIconSize(ICON)

    def nextCheckState(self) -> None:
        """The page decides which row is chosen."""

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)


class Prompt(QFrame):
    """Says what to do next. It keeps its height, so that nothing below it jumps."""

    def __init__(self, *below: Item) -> None:
        super().__init__()
        self.setProperty("banner", "muted")
        self.words = label("", wrap=True)
        self.words.setObjectName("prompt")
        self.words.setMinimumHeight(2 * self.words.fontMetrics().lineSpacing() + 2)
        self.setLayout(column(self.words, *below, spacing=5, margin=8))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)


def note(text: str, tone: Tone, *beside: QWidget) -> QFrame:
    """A slim banner, with what answers it on the same line."""
    frame = QFrame()
    frame.setProperty("banner", tone)
    line = row(label(text, wrap=True), *beside, spacing=4)
    line.setStretch(0, 1)
    line.setContentsMargins(9, 4 if beside else 6, 5, 4 if beside else 6)
    frame.setLayout(line)
    frame.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return frame


def caution_note(caution: Caution, *beside: QWidget) -> QFrame:
    return note(caution.text, "info" if caution.is_hint else "warn", *beside)


def small_button(sign: str, meaning: str, run: Callable[[], object], name: str = "") -> QPushButton:
    widget = button(sign, run, "quiet", meaning, name)
    widget.setAccessibleName(meaning)
    return widget


def named(widget: Widget, name: str, meaning: str) -> Widget:
    """`name` is for tests and `meaning` for screen readers."""
    widget.setObjectName(name)
    widget.setAccessibleName(meaning)
    return widget


class Elided(QLabel):
    """One line of plain text that ends in … rather than widen the panel."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        words = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, words)


def warning_count(cautions: Iterable[Caution]) -> int:
    return sum(not caution.is_hint for caution in cautions)

"""Small things that several of the GM's panels show."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QLabel, QPushButton, QWidget

from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.places import Power
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import button, label, row
from depesche_app.map.panel import preferred_style
from depesche_app.map.style import Palette, Style

NEXT_STEP = "next_step"
_DOT = 13


def power_colour(power: Power | None) -> QColor:
    style = preferred_style()
    style = Style() if style.palette is Palette.BLACK_AND_WHITE else style
    return QColor(style.inks.of(power).piece if power else colours().line)


def dot_picture(power: Power | None) -> QPixmap:
    picture = QPixmap(_DOT * 3, _DOT * 3)
    picture.fill(Qt.GlobalColor.transparent)
    picture.setDevicePixelRatio(3)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours().muted))
        painter.setBrush(power_colour(power))
        painter.drawEllipse(1, 1, _DOT - 2, _DOT - 2)
    return picture


def dot(power: Power | None) -> QLabel:
    widget = QLabel()
    widget.setPixmap(dot_picture(power))
    widget.setFixedSize(_DOT, _DOT)
    return widget


def quotation(text: str, role: str = "", struck: bool = False) -> QLabel:
    """A player's words: selectable, wrapped, and never wider than their column."""
    widget = label(text, wrap=True)
    widget.setProperty("role", role)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    widget.setMinimumWidth(60)
    if struck:
        font = QFont(widget.font())
        font.setStrikeOut(True)
        widget.setFont(font)
    return widget


def bulleted(points: Iterable[object]) -> str:
    return "\n".join(f"• {point}" for point in points)


class PowerBox(QComboBox):
    def __init__(self, board: Board, name: str, nobody: str = "", chosen: Power | None = None) -> None:
        """`nobody` is the text of a first entry that stands for no power."""
        super().__init__()
        self._powers: list[Power | None] = [*([None] if nobody else []), *board.powers.values()]
        for power in self._powers:
            self.addItem(QIcon(dot_picture(power)) if power else QIcon(), power.name if power else nobody)
        self.setCurrentIndex(self._powers.index(chosen) if chosen else 0)
        self.setAccessibleName(name)

    @property
    def power(self) -> Power | None:
        return self._powers[self.currentIndex()]


def dialog_buttons(dialog: QDialog, text: str, confirm: Callable[[], object], *extra: QWidget) -> QHBoxLayout:
    """The dialog closes only if `confirm` is not refused and does not return False."""

    def finish() -> None:
        if confirm() is not False:
            dialog.accept()

    done = button(text, finish, "primary", name="confirm")
    done.setDefault(True)
    return row(*extra, None, button(_("Cancel"), dialog.reject, name="cancel"), done)


def run_dialog(dialog: QDialog) -> None:
    """Without a loop of its own, so that nothing waits on the stack while the screen is built anew."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


class _OneClickAtATime(QObject):
    """The step after the next appears in the same place, so a double click would commit a result unseen."""

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


def main_button(text: str, run: Callable[[], object], name: str, is_advised: bool = True) -> QPushButton:
    """The next step, at the foot of a panel."""
    widget = button(text, run, "primary" if is_advised else "", name=name)
    widget.setMinimumHeight(38)
    widget.setProperty(NEXT_STEP, True)
    widget.installEventFilter(_OneClickAtATime(widget))
    return widget

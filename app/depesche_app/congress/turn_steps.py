from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from depesche_app.congress.paint import LEFT, Brush, sans, wash
from depesche_app.kit.theme import colours


class Progress(QWidget):
    """A bar in sections, with a caption under each that has one."""

    def __init__(self, captions: Sequence[str], current: int) -> None:
        super().__init__()
        self._captions, self._current = captions, current
        self.setAccessibleName("".join(captions[current : current + 1]))
        self.setFixedHeight(28 if any(captions) else 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = colours(), (self.width() + 5) / len(self._captions)
        with Brush(self) as brush:
            for index, caption in enumerate(self._captions):
                now = index == self._current
                fill = theme.accent if now else wash(theme.accent, 0.45) if index < self._current else theme.line
                brush.box(QRectF(index * width, 0, width - 5, 6), fill, radius=2.5)
                if caption:
                    rect = QRectF(index * width, 8, width - 5, 20)
                    brush.words(rect, f"{index + 1} {caption}", sans(12, now), theme.ink if now else theme.muted, LEFT)

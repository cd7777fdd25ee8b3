"""What the side panel tells the player: the next step, notes and warnings."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from depesche.draft.order_warnings import OrderWarning
from depesche_app.kit.widgets import Item, Tone, column, label, row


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


def warning_note(warning: OrderWarning, *beside: QWidget) -> QFrame:
    return note(warning.text, "info" if warning.is_hint else "warn", *beside)

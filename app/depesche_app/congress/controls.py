"""Controls that show the table and ask the referee for changes. They never clamp: a refusal names its reason."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Literal, TypeVar

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QRegularExpressionValidator, QWheelEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QLabel, QLineEdit, QWidget

from depesche.base.i18n import _
from depesche.congress.words import Named, plain
from depesche_app.congress.paint import CENTRE, dye
from depesche_app.kit.widgets import Item, button, clear, column, fill, label, literal, row

Choice = TypeVar("Choice")


class _NumberField(QLineEdit):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.selectAll()  # or a 12 typed into a 0 would read 120

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A trembling click must not undo the selection."""


def number_field(name: str, title: str) -> QLineEdit:
    field = _NumberField()
    field.setObjectName(name)
    field.setAccessibleName(title)
    field.setAlignment(CENTRE)
    field.setValidator(QRegularExpressionValidator(QRegularExpression(r"[-+−]?[0-9]{0,4}"), field))
    field.setFixedWidth(field.fontMetrics().horizontalAdvance("000") + 18)
    return field


def typed_number(text: str) -> int | None:
    return int(text.replace("−", "-")) if text.strip("-+−") else None


class Stepper(QWidget):
    """A number with − and +. With `live`, every keystroke is written, for figures that are only jotted down."""

    def __init__(
        self, name: str, title: object, read: Callable[[], int], write: Callable[[int], object], live: bool = False
    ) -> None:
        super().__init__()
        self._read, self._write = read, write
        self._field = number_field(name, str(title))
        self._field.editingFinished.connect(self._commit)
        if live:
            self._field.textEdited.connect(lambda text: write(typed_number(text) or 0))
        less, more = self._button("−", -1, f"{name}-less"), self._button("+", 1, f"{name}-more")
        less.setAccessibleName(_("{what}: one less", what=title))
        more.setAccessibleName(_("{what}: one more", what=title))
        self.setLayout(row(less, self._field, more, spacing=2))
        self.setFixedSize(self.sizeHint())
        self.show_value()

    def _button(self, text: str, change: int, name: str) -> QWidget:
        widget = button(text, partial(self._step, change), name=name)
        widget.setStyleSheet("padding: 0")
        widget.setFixedSize(24, 26)
        widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # the arrow keys do the same
        return widget

    def show_value(self) -> None:
        self._field.setText(plain(self._read()))

    def _commit(self) -> None:
        value = typed_number(self._field.text())
        if self._field.isModified() and value is not None and value != self._read():
            self._write(value)
        self.show_value()

    def _step(self, change: int) -> None:
        self._commit()
        self._write(self._read() + change)
        self.show_value()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class Switch(QCheckBox):
    def __init__(self, name: str, title: object, read: Callable[[], bool], write: Callable[[bool], object]) -> None:
        super().__init__(literal(str(title)))
        self.setObjectName(name)
        self._read = read
        self.clicked.connect(lambda: write(self.isChecked()))
        self.clicked.connect(self.show_value)
        self.show_value()

    def show_value(self) -> None:
        self.setChecked(self._read())


class ChoiceBox(QComboBox):
    def __init__(
        self,
        name: str,
        title: object,
        choices: Mapping[Choice, object],
        read: Callable[[], Choice],
        write: Callable[[Choice], object],
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(str(title))
        self.addItems([str(text) for text in choices.values()])
        values = list(choices)
        self._index: Callable[[], int] = lambda: values.index(read())
        self.activated.connect(lambda index: write(values[index]))
        self.activated.connect(self.show_value)
        self.show_value()

    def show_value(self) -> None:
        self.setCurrentIndex(self._index())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a table rule


def show_values(parent: QWidget) -> None:
    for child in parent.findChildren(QWidget):
        if isinstance(child, Stepper | Switch | ChoiceBox) and child.isVisibleTo(parent):
            child.show_value()


def segments(
    name: str, title: object, choices: Iterable[Choice], chosen: Choice, choose: Callable[[Choice], object]
) -> QHBoxLayout:
    """Buttons of which one is down. The caller builds them anew after a choice."""
    box = row(spacing=4)
    for choice in choices:
        key = choice.name if isinstance(choice, Named) else choice
        widget = button(str(choice), partial(choose, choice), name=f"{name}-{key}")
        widget.setAccessibleName(f"{title}: {choice}")
        widget.setCheckable(True)
        widget.setChecked(choice == chosen)
        widget.clicked.connect(lambda _down, own=widget, down=choice == chosen: own.setChecked(down))
        if choice == chosen:
            widget.setStyleSheet(f"border-color: {dye(choice if isinstance(choice, Named) else None).name()}")
        box.addWidget(widget)
    return box


def dyed(text: object, owner: Named | None, role: Literal["", "heading", "strong", "title"] = "strong") -> QLabel:
    widget = label(str(text), role)
    widget.setStyleSheet(f"color: {dye(owner).name()}")
    return widget


def grid(rows: Iterable[Iterable[Item]], stretching: int = 0, spacing: int = 4) -> QGridLayout:
    layout = QGridLayout()
    layout.setHorizontalSpacing(12)
    layout.setVerticalSpacing(spacing)
    layout.setColumnStretch(stretching, 1)
    for y, cells in enumerate(rows):
        for x, cell in enumerate(cells):
            if isinstance(cell, QWidget):
                layout.addWidget(cell, y, x)
            elif cell is not None:
                layout.addLayout(cell, y, x)
    return layout


class Holder(QWidget):
    """A place whose content is built anew. The keyboard focus stays on the control of the same name."""

    def __init__(self, spacing: int = 8) -> None:
        super().__init__()
        self._box = column(spacing=spacing)
        self._key: object = None
        self.setLayout(self._box)

    def put(self, *items: Item) -> None:
        focused = QApplication.focusWidget()
        name = focused.objectName() if focused and self.isAncestorOf(focused) else None
        if name is not None:
            self.setFocus()
        for old in self.findChildren(QWidget):
            old.setObjectName("")
        clear(self._box)
        fill(self._box, *items)
        self.setVisible(bool(items))
        children = self.findChildren(QWidget)
        primary = [child for child in children if child.objectName() and child.property("role") == "primary"]
        if name and (heirs := [child for child in children if child.objectName() == name] or primary):
            heirs[0].setFocus()

    def put_for(self, key: object, build: Callable[[], Iterable[Item]]) -> None:
        """Builds only when `key` changes, so that a field being typed in stays."""
        if key != self._key:
            self._key = key
            self.put(*build())
        else:
            show_values(self)

"""A player at the real window."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMenu, QWidget

from depesche_app.drafting.workspace import Workspace
from tests.helpers import BOARD

LEFT = Qt.MouseButton.LeftButton


class Player:
    def __init__(self, window):
        self.window = window

    def find(self, name, kind=QWidget):
        QApplication.processEvents()
        shown = [widget for widget in self.window.findChildren(kind, name) if widget.isVisible()]
        assert shown, f"nothing called {name} is on the screen"
        return shown[-1]

    @property
    def workspace(self):
        QApplication.processEvents()
        return next(workspace for workspace in self.window.findChildren(Workspace) if workspace.isVisible())

    @property
    def dialog(self):
        return next(dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible())

    @property
    def text(self):
        return self.workspace.text.toPlainText()

    @property
    def lines(self):
        return [line for line in self.text.split("\n") if line]

    @property
    def lit(self):
        return {location.code for location in self.workspace.view.targets}

    @property
    def words(self):
        QApplication.processEvents()
        return "\n".join(label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

    @property
    def offers(self):
        return [action.text() for action in self.find("choice", QMenu).actions() if action.isEnabled()]

    def point(self, code):
        return self.workspace.view.point_of(BOARD.locations[code])

    def click(self, codes):
        for code in codes.split():
            QTest.mouseClick(self.workspace.view, LEFT, pos=self.point(code))

    def drag(self, origin, target, widget=None):
        start, end = (origin, target) if widget else (self.point(origin), self.point(target))
        widget = widget or self.workspace.view
        QTest.mousePress(widget, LEFT, pos=start)
        QTest.mouseMove(widget, (start + end) / 2)
        QTest.mouseMove(widget, end)
        QTest.mouseRelease(widget, LEFT, pos=end)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.workspace.view, key, modifier)

    def press(self, name):
        widget = self.find(name)
        assert widget.isEnabled(), f"{name} is disabled"
        QTest.mouseClick(widget, LEFT, pos=QPoint(10, widget.height() // 2))

    def pick(self, text):
        menu = self.find("choice", QMenu)
        action = next(action for action in menu.actions() if action.text() == text)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())

    def select(self, name, beginning):
        """In a list, with the arrow keys."""
        box = self.find(name)
        for _step in range(box.currentIndex()):
            QTest.keyClick(box, Qt.Key.Key_Up)
        for _step in range(box.count()):
            if box.currentText().startswith(beginning):
                return
            QTest.keyClick(box, Qt.Key.Key_Down)
        raise AssertionError(f"{name} does not offer {beginning}")

    def type(self, name, text):
        field = self.find(name)
        field.setFocus()
        for character in text:
            target = QApplication.activePopupWidget() or field
            if character in "\n\t":
                QTest.keyClick(target, Qt.Key.Key_Return if character == "\n" else Qt.Key.Key_Tab)
            elif character.isascii():
                QTest.keyClick(target, character)
            else:
                key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, character)
                QApplication.sendEvent(target, key)  # PySide6 6.8's QTest passes on only a character's first byte

    def tab(self, name):
        workspace = self.workspace
        number = [page.objectName() for page in workspace.pages].index(name)
        QTest.mouseClick(workspace.tabs, LEFT, pos=workspace.tabs.tabRect(number).center())

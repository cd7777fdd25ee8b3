"""Four players at the real window, with mouse and keyboard."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QLabel, QTabBar, QWidget

from depesche_app.congress.page_state import Tab
from depesche_app.congress.screen import CongressScreen

LEFT = Qt.MouseButton.LeftButton


class Players:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.sit_down()

    def sit_down(self):
        self.window.show_screen(CongressScreen())

    @property
    def screen(self):
        self.qtbot.wait(1)
        return self.window.current

    @property
    def table(self):
        return self.screen.sitting.table

    def visible(self, kind, name=None):
        found = self.screen.findChildren(kind, name) if name else self.screen.findChildren(kind)
        return [widget for widget in found if widget.isVisible()]

    def find(self, name):
        (widget,) = self.visible(QWidget, name)
        return widget

    def click(self, *names):
        for name in names:
            widget = self.find(name)
            spot = QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox) else widget.rect().center()
            self.qtbot.mouseClick(widget, LEFT, pos=spot)

    def type(self, name, text):
        field = self.find(name)
        self.qtbot.mouseClick(field, LEFT)
        self.qtbot.keyClicks(field, str(text))
        self.qtbot.keyClick(field, Qt.Key.Key_Return)

    def choose(self, name, text):
        box = self.find(name)
        box.setCurrentIndex(box.findText(text))
        box.activated.emit(box.currentIndex())

    def pick_front(self, front):
        fronts = self.screen.pages[Tab.BATTLE].fronts
        self.qtbot.mouseClick(fronts, LEFT, pos=fronts.lane(front).center().toPoint())

    def main_buttons(self):
        return [one.objectName() for one in self.visible(QAbstractButton) if one.property("role") == "primary"]

    def menu(self, name):
        self.window.findChildren(QAction, name)[-1].trigger()

    def turn_to(self, tab):
        bar = self.screen.findChild(QTabBar)
        self.qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(list(Tab).index(tab)).center())
        return self.screen.pages[tab]

    def drag(self, widget, start, end):
        """`end` is in the window, because the widget may move with the mouse."""
        self.qtbot.mousePress(widget, LEFT, pos=start)
        self.qtbot.mouseMove(widget, widget.mapFrom(self.window, end))
        self.qtbot.mouseRelease(widget, LEFT, pos=widget.mapFrom(self.window, end))

    def pull(self, marker, place):
        board, chip = self.screen.pages[Tab.DIPLOMACY].board, self.find(f"issue-{marker}")
        self.drag(chip, chip.rect().center(), board.mapTo(self.window, board.area(place).center().toPoint()))

    def march(self, front, side, space):
        fronts = self.screen.pages[Tab.SETUP].fronts
        target = fronts.mapTo(self.window, fronts.cell(front, space).center().toPoint())
        self.drag(fronts, fronts.token(front, side).center().toPoint(), target)

    def read(self):
        return "\n".join(label.text() for label in self.visible(QLabel))

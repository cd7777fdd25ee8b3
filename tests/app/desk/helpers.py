"""Driving the GM's screen as a person does."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QPushButton

from depesche.desk.demo import DEMO_TURNS, demo_mails
from depesche_app.desk.screen import DeskScreen

SPRING, AUTUMN = DEMO_TURNS


def show(window, desk):
    screen = DeskScreen(desk.path)
    window.show_screen(screen)
    QApplication.processEvents()
    return screen


def visible(parent, kind, name=None):
    QApplication.processEvents()
    return [one for one in parent.findChildren(kind) if one.isVisible() and name in (None, one.objectName())]


def click(parent, name, index=0):
    QTest.mouseClick(visible(parent, QPushButton, name)[index], Qt.MouseButton.LeftButton)
    QApplication.processEvents()


def choose(window, name):
    window.findChildren(QAction, name)[-1].trigger()
    QApplication.processEvents()


def open_dialog(window):
    return visible(window, QDialog)[-1]


def text_of(parent):
    return "\n".join(one.text() for one in (*visible(parent, QLabel), *visible(parent, QPushButton)))


def drop(window, paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    mouse, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(300, 300), Qt.DropAction.CopyAction, data, mouse, keys))
    QApplication.processEvents()


def mails(turn, without=()):
    return [path for path in sorted(demo_mails(turn).iterdir()) if path.stem not in without]


def go_on_then(window, fill_in):
    """From the choice of a variant to the settings, whose dialog waits until `fill_in` has closed it."""
    (go_on,) = visible(open_dialog(window), QPushButton, "confirm")
    go_on.click()
    QTimer.singleShot(0, fill_in)

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLabel, QPushButton


def actions(menu):
    for action in menu.actions():
        yield from actions(action.menu()) if action.menu() else [action]


def choose(window, name):
    (action,) = [one for one in actions(window.menuBar()) if one.objectName() == name]
    action.trigger()


def press(window, name):
    window.current.findChild(QPushButton, name).click()


def drop(window, *paths, text=""):
    data = QMimeData()
    if paths:
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    else:
        data.setText(text)
    return drop_data(window, data)


def drop_data(window, data):
    either = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    event = QDropEvent(QPointF(9, 9), either, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    window.dropEvent(event)
    return event


def shown(window):
    return type(window.current).__name__


def words_on(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.text()]

from PySide6.QtCore import qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLabel, QTabWidget, QWidget

from depesche.base.i18n import _
from depesche.base.resources import resource, shipped, user_folder
from depesche_app.kit.widgets import button, column, label, row
from depesche_app.shell.manual import ManualPage
from depesche_app.shell.page_view import PageView


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version

    dialog, icon, tabs = QDialog(parent), QLabel(), QTabWidget()
    dialog.setObjectName("about-dialog")
    dialog.setWindowTitle(_("About Depesche"))
    icon.setPixmap(QIcon(str(resource("icons", "depesche.svg"))).pixmap(84))
    for title, name in ((_("Notices"), "NOTICES.md"), (_("Licence"), "LICENSE")):
        view = PageView()
        view.show_page(ManualPage(shipped(name)))
        tabs.addTab(view, title)
    words = column(
        label(f"Depesche {version('depesche')}", "title"),
        label(_("Diplomacy by email. Free software under the MIT licence, made with Qt {qt}.", qt=qVersion())),
        label(_("Unexpected errors are logged in {folder}.", folder=user_folder("log")), "muted", wrap=True),
        spacing=3,
    )
    head = row(icon, words, spacing=16)
    head.setStretch(1, 1)
    dialog.setLayout(column(head, tabs, row(None, button(_("Close"), dialog.accept)), spacing=12, margin=16))
    dialog.resize(760, 600)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()

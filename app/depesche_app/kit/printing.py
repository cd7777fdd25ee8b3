"""Qt's print preview, with a button that says what its small icon does."""

from collections.abc import Callable

from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QToolBar, QWidget

from depesche.base.i18n import _
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.widgets import button, holder, row


def show_print_preview(parent: QWidget, title: str, printer: QPrinter, paint: Callable[[QPrinter], object]) -> None:
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.setWindowTitle(title)
    dialog.paintRequested.connect(lambda device: guarded(dialog, lambda: paint(device)))
    toolbar, layout = dialog.findChild(QToolBar), dialog.layout()
    if toolbar and layout:
        printing = button(_("Print…"), toolbar.actions()[-1].trigger, "primary", name="print-now")
        layout.addWidget(holder(row(None, button(_("Close"), dialog.reject), printing, margin=10)))
    dialog.resize(parent.window().size() * 0.9)
    dialog.exec()
    dialog.deleteLater()

from collections.abc import Sequence

from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _
from depesche_app.kit.dialogs import guarded
from depesche_app.map.export import Paper, page_layout, print_pages
from depesche_app.map.scene import Scene
from depesche_app.map.style import Style


def preview_print(
    parent: QWidget, scenes: Sequence[Scene], style: Style, paper: Paper | None = None, *, sheet: bool = False
) -> None:
    """Without a paper it takes the printer's own."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    layout = page_layout(paper or Paper.A4, sheet=sheet)
    if paper:
        printer.setPageSize(layout.pageSize())
    printer.setPageOrientation(layout.orientation())
    printer.setPageMargins(layout.margins(), layout.units())
    printer.setDocName(scenes[0].game or "Depesche")
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.setWindowTitle(_("Print map"))
    dialog.paintRequested.connect(
        lambda device: guarded(dialog, lambda: print_pages(device, scenes, style, sheet=sheet))
    )
    dialog.resize(parent.window().size() * 0.9)
    dialog.exec()
    dialog.deleteLater()

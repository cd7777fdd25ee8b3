from collections.abc import Sequence

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _
from depesche_app.kit.printing import show_print_preview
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
    show_print_preview(parent, _("Print map"), printer, lambda device: print_pages(device, scenes, style, sheet=sheet))

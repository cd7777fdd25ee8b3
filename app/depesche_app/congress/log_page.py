from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QFont, QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter, QTextCursor, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QTextBrowser

from depesche.base.files import replacing
from depesche.base.i18n import _
from depesche.congress.logbook import log_html, printed_html
from depesche_app.congress.page_state import CongressPage, PageState
from depesche_app.kit.dialogs import ask_save_path
from depesche_app.kit.fonts import serif, serif_family
from depesche_app.kit.widgets import button, card, label, row


class LogPage(CongressPage):
    def __init__(self, sitting: PageState) -> None:
        super().__init__(sitting)
        self.text = QTextBrowser()
        self.text.setAccessibleName(_("Referee's log"))
        self.text.setFont(serif(17))
        self.text.document().setDocumentMargin(18)
        side = card(
            label(_("Referee's log"), "heading"),
            label(
                _("Every step and every ruling, but nobody's hand. Your rulings are in italics."), "muted", wrap=True
            ),
            button(_("Print the log…"), self.print_log, "primary", name="print-log"),
            button(_("Save the log as PDF…"), self.save_pdf, name="log-pdf"),
            None,
            margin=14,
        )
        side.setFixedWidth(310)
        self.setLayout(row(self.text, side, spacing=12))

    def refresh(self) -> None:
        self.text.setHtml(log_html(self.sitting.table))
        self.text.moveCursor(QTextCursor.MoveOperation.End)

    def print_log(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if QPrintDialog(printer, self).exec():
            self._print_on(printer)

    def save_pdf(self) -> None:
        if path := ask_save_path(self, _("Save the log as PDF…"), _("congress-log.pdf"), "PDF (*.pdf)"):
            with replacing(path) as scratch:
                writer = QPdfWriter(str(scratch))
                writer.setPageLayout(
                    QPageLayout(QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait, QMarginsF())
                )
                self._print_on(writer)
                del writer  # closes the file, which Windows needs before it is renamed

    def _print_on(self, device: QPagedPaintDevice) -> None:
        document = QTextDocument()
        document.setDefaultFont(QFont(serif_family(), 11))
        document.setHtml(f'<body style="color: black">{printed_html(self.sitting.table)}</body>')
        document.print_(device)

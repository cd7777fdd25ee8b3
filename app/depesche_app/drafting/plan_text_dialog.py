from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QTextBrowser, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.draft.plan_text import PlanText, read_plan
from depesche.draft.sharing import by_power
from depesche.rules.position import Position
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.result_list import paragraph, title
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import button, column, label, row

_READ_AFTER_MS = 200


class PlanTextDialog(QDialog):
    """An ally's text beside what was read of it."""

    def __init__(self, parent: QWidget, position: Position, reader: Power, text: str, may_promise: bool) -> None:
        super().__init__(parent)
        self._position, self._reader = position, reader
        self.read = PlanText((), ())
        self.setWindowTitle(_("Text into the plan"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._text = named(QPlainTextEdit(text, tabChangesFocus=True), "plan-text", _("Orders for any units"))
        self._text.setPlaceholderText(_("Orders for any units"))
        self._found = named(QTextBrowser(), "plan-read", _("What was read"))
        self.promised = QCheckBox(_("Note the other powers' orders as promised"))
        self.promised.setObjectName("as-promised")
        accept = button(_("Put into the plan"), self._take, "primary", name="accept")
        how = label(_("Type or paste what an ally proposes. Your real orders stay as they are."), "muted", wrap=True)
        buttons = row(self.promised, None, button(_("Cancel"), self.reject), accept)
        self.setLayout(column(how, row(self._text, self._found), buttons, margin=16))
        self.promised.setVisible(may_promise)
        self.resize(780, 440)
        pause = QTimer(self, singleShot=True, interval=_READ_AFTER_MS)
        pause.timeout.connect(self._show)
        self._text.textChanged.connect(pause.start)
        self._show()

    def _show(self) -> None:
        try:
            self.read = read_plan(self._text.toPlainText(), self._position, self._reader)
        except DepescheError as error:
            self.read = PlanText((), (str(error),))
        parts = []
        for power, orders in by_power(self.read.moves).items():
            parts += [title(power.name), *(paragraph(str(order)) for order in orders)]
        if self.read.passed_over:
            parts += [
                title(_("Not taken into the plan")),
                *(paragraph(one, colours().warn) for one in self.read.passed_over),
            ]
        self._found.setHtml("".join(parts))

    def _take(self) -> None:
        self._show()
        if not self.read.moves:
            raise DepescheError(_("This text has no move for a unit on the board."))
        self.accept()

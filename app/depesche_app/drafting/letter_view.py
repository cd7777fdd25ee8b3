from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPlainTextEdit, QWidget

from depesche.base.i18n import _, pgettext
from depesche.mail.composing import Outgoing
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.buttons import small_button
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.kit.fonts import serif
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import card, label, row


class LetterView(QWidget):
    """The mail as the GM will get it."""

    def __init__(self) -> None:
        super().__init__()
        head = QGridLayout()
        head.setHorizontalSpacing(12)
        head.setVerticalSpacing(0)
        head.setColumnStretch(1, 1)
        self._to = self._header(head, pgettext("mail header", "To"), "mail-to")
        self._subject = self._header(head, pgettext("mail header", "Subject"), "mail-subject")
        rule = QFrame()
        rule.setFixedHeight(1)
        rule.setStyleSheet(f"background: {colours().line};")
        self._body = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        named(self._body, "mail-text", _("The mail's text")).setStyleSheet("border: none; background: transparent;")
        self._body.setPlaceholderText(_("There is nothing to send yet."))
        self._body.setAcceptDrops(False)
        font = serif(18)
        font.setWordSpacing(3)  # or B F STP would read as BF STP
        self._body.setFont(font)
        sheet = card(head, rule, self._body, spacing=10, margin=22)
        sheet.setMaximumWidth(760)
        layout = row(None, sheet, None, margin=12)
        layout.setStretch(1, 100)
        self.setLayout(layout)

    def _header(self, head: QGridLayout, title: str, name: str) -> QLabel:
        line, value = head.rowCount(), ElidedLabel("", "heading")
        value.setObjectName(name)
        copy = small_button(
            _("Copy"), f"{_('Copy')}: {title}", lambda: QGuiApplication.clipboard().setText(value.text())
        )
        for number, widget in enumerate((label(title, "muted"), value, copy)):
            head.addWidget(widget, line, number)
        return value

    def show_mail(self, mail: Outgoing) -> None:
        self._to.setText(", ".join(mail.to))
        self._subject.setText(mail.subject)
        scrolled = self._body.verticalScrollBar().value()
        self._body.setPlainText(mail.text)
        self._body.verticalScrollBar().setValue(scrolled)

"""A mail that is ready for the GM to send by hand."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QComboBox, QDialog, QPlainTextEdit, QWidget

from depesche.base.errors import DepescheError
from depesche.base.files import make_folder, suggested_name, write_file
from depesche.base.i18n import _, listed
from depesche.base.resources import user_folder
from depesche.mail.composing import Outgoing, as_eml, as_text, mailto_url
from depesche_app.desk.player_text import quotation
from depesche_app.kit.dialogs import ask_folder, ask_save_path
from depesche_app.kit.widgets import button, column, label, row


def open_outside(target: Path | str) -> None:
    url = QUrl.fromLocalFile(target) if isinstance(target, Path) else QUrl.fromEncoded(target.encode())
    if not QDesktopServices.openUrl(url):
        raise DepescheError(_("No program on this computer opens that. Copy or save it instead."))


class LetterDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, letters: Sequence[Outgoing], advice: str = "") -> None:
        super().__init__(parent)
        self._letters = letters
        self.setWindowTitle(title)
        self.resize(760, 620)
        self._choice = QComboBox()
        self._choice.addItems([letter.subject for letter in letters])
        self._choice.setAccessibleName(_("Subject"))
        self._envelope = quotation("", "muted")
        self._text = QPlainTextEdit(readOnly=True)
        self._text.setAccessibleName(title)
        self._done = label("", "good")
        self._attachments = button(_("Save attachments…"), self._save_attachments, name="save-attachments")
        ways = row(
            button(_("Copy text"), self._copy, name="copy"),
            button(_("Save as .eml…"), self._save, name="save"),
            self._attachments,
            None,
            button(_("Close"), self.accept, name="close"),
            button(_("Open in mail program"), self._open, "primary", name="send"),
        )
        hint = label(advice, wrap=True)
        self.setLayout(
            column(label(title, "heading"), hint, self._choice, self._envelope, self._text, self._done, ways, margin=16)
        )
        hint.setVisible(bool(advice))
        self._choice.setVisible(len(letters) > 1)
        self._choice.currentIndexChanged.connect(self._show)
        self._show()

    @property
    def letter(self) -> Outgoing:
        return self._letters[self._choice.currentIndex()]

    def _show(self) -> None:
        letter = self.letter
        parts = (
            (_("To"), ", ".join(letter.to) or ("" if letter.bcc else _("no address is listed"))),
            ("Bcc", ", ".join(letter.bcc)),
            (_("Subject"), letter.subject),
            (_("Attached"), listed(enclosure.name for enclosure in letter.attachments)),
        )
        self._envelope.setText("\n".join(f"{name}: {value}" for name, value in parts if value))
        self._text.setPlainText(letter.text)
        self._attachments.setVisible(bool(letter.attachments))
        self._done.clear()

    @property
    def _file_name(self) -> str:
        return suggested_name(self.letter.subject, ".eml")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(as_text(self.letter))
        self._done.setText(_("Copied."))

    def _save(self) -> None:
        if path := ask_save_path(self, _("Save as .eml…"), self._file_name, f"{_('Mails')} (*.eml)"):
            write_file(path, as_eml(self.letter))
            self._done.setText(_("Saved as {name}.", name=path.name))

    def _save_attachments(self) -> None:
        if folder := ask_folder(self, _("Save attachments…")):
            for enclosure in self.letter.attachments:
                write_file(folder / Path(enclosure.name).name, enclosure.data)
            self._done.setText(_("Saved as {name}.", name=listed(one.name for one in self.letter.attachments)))

    def _open(self) -> None:
        if link := mailto_url(self.letter):
            open_outside(link)
        else:
            draft = make_folder(user_folder("outbox")) / self._file_name
            write_file(draft, as_eml(self.letter))
            open_outside(draft)
        self._choice.setCurrentIndex(min(self._choice.currentIndex() + 1, len(self._letters) - 1))
        # The system reports success even where no mail program is set up.
        self._done.setText(_("Handed to your mail program. If nothing opens, copy or save the mail."))

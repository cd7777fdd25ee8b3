"""Publishing in one step, and then where each form of the report is to go."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QFrame, QLineEdit, QWidget

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.game.settings import USUAL_PICTURES_PATH
from depesche.rules.phase import Turn
from depesche_app.desk.dialog_frame import dialog_buttons, run_dialog
from depesche_app.desk.letter_dialog import open_outside
from depesche_app.desk.player_text import quotation
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.progress import progress_dialog
from depesche_app.kit.widgets import button, card, column, label, row
from depesche_app.publishing.bundle import Published, publish


def publish_turn(parent: QWidget, desk: Desk, language: str, turn: Turn | None) -> None:
    """Into a folder beside the game file. Maps are painted on this thread, which shares the painter's caches."""
    folder, published = desk.path.absolute().parent / f"{desk.path.stem}-public", None
    with progress_dialog(parent, _("Writing the report…"), at_once=True) as progress:
        published = publish(desk, folder, language, turn, progress)
    if published:
        run_dialog(PublishedDialog(parent, published, partial(_edit_pictures_path, parent, desk, language, turn)))


def _edit_pictures_path(parent: QWidget, desk: Desk, language: str, turn: Turn | None) -> None:
    """And then publish again, so that the post has the new path."""
    dialog, field = QDialog(parent), QLineEdit(desk.settings().pictures_path or USUAL_PICTURES_PATH)
    dialog.setWindowTitle(_("The pictures' path"))
    dialog.setMinimumWidth(560)
    field.setObjectName("pictures-path")
    field.setAccessibleName(dialog.windowTitle())
    advice = _("Where your blog keeps its uploads. {year} and {month} stand for the time of publishing.")
    save = dialog_buttons(dialog, _("Save"), lambda: desk.configure({"pictures_path": field.text()}))
    dialog.setLayout(column(label(advice, wrap=True), field, save, margin=16))
    dialog.accepted.connect(lambda: guarded(parent, partial(publish_turn, parent, desk, language, turn)))
    run_dialog(dialog)


class PublishedDialog(QDialog):
    def __init__(self, parent: QWidget, published: Published, edit_path: Callable[[], object]) -> None:
        super().__init__(parent)
        self.published = published
        self.setWindowTitle(_("Publish"))
        self.setMinimumWidth(800)
        self._done = label("", "good")
        mail = published.mail
        to_all = _("To all players in Bcc, with maps and the record for their Depesche.")
        ways = (
            _way(
                _("Mail"),
                to_all if mail.bcc else _("No player's address is listed, so add the recipients yourself."),
                button(_("Open in mail program"), self._send, "primary", name="send"),
            ),
            _way(
                _("Webmail"),
                _("Copy these into a new mail, one by one."),
                self._copier("Bcc", ", ".join(mail.bcc), "copy-bcc"),
                self._copier(_("Subject"), mail.subject, "copy-subject"),
                self._copier(_("Text"), mail.text, "copy-text"),
                _opener(_("Attachments"), published.attachments),
            ),
            _way(
                _("Blog"),
                _("Upload the pictures to WordPress, then paste the HTML into a post."),
                button(_("Path…"), lambda: self._leave_for(edit_path), "quiet", _("The pictures' path"), "path"),
                _opener(_("Pictures"), published.blog),
                self._copier(_("Copy HTML"), published.fragment, "copy-html", is_html=True),
            ),
            _way(
                _("Print and web"),
                _("The website holds the whole game; copy its folder to any web space."),
                _opener("PDF", published.pdf),
                _opener(_("Page"), published.html),
                _opener(_("Website"), published.site),
            ),
        )
        where = quotation(_("Everything is in {path}.", path=published.folder.parent), "muted")
        foot = row(
            self._done,
            None,
            _opener(_("Open the folder"), published.folder.parent),
            button(_("Close"), self.accept, name="close"),
        )
        self.setLayout(column(quotation(mail.subject, "heading"), where, *ways, foot, margin=16))

    def _leave_for(self, other: Callable[[], object]) -> None:
        self.accept()
        other()

    def _send(self) -> None:
        open_outside(self.published.eml)
        self._done.setText(_("Handed to your mail program. If nothing opens, use “Webmail”."))

    def _copier(self, text: str, content: str, name: str, is_html: bool = False) -> QWidget:
        def copy() -> None:
            data = QMimeData()
            data.setText(content)
            if is_html:
                data.setHtml(content)
            QGuiApplication.clipboard().setMimeData(data)
            self._done.setText(_("Copied."))

        return button(text, copy, tip=_("Copy to the clipboard"), name=name)


def _opener(text: str, path: Path) -> QWidget:
    return button(text, partial(open_outside, path), tip=str(path))


def _way(title: str, advice: str, *buttons: QWidget) -> QFrame:
    content = row(column(label(title, "heading"), label(advice, "muted", wrap=True), spacing=0), *buttons, spacing=6)
    content.setStretch(0, 1)
    return card(content, margin=10)

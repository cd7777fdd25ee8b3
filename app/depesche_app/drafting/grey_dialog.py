from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from depesche.base.i18n import _
from depesche.draft.game import PlayerGame
from depesche.draft.outgoing import grey_mail
from depesche_app.kit.widgets import banner, button, column, label, row


class GreyDialog(QDialog):
    """Grey press can only be copied: a draft or a link would open the player's own account."""

    def __init__(self, parent: QWidget, game: PlayerGame, changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self._game, self._changed = game, changed
        self.setWindowTitle(_("Grey press"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._text = QPlainTextEdit(game.draft.grey_press, tabChangesFocus=True)
        self._text.setObjectName("grey-press")
        self._text.setAccessibleName(_("Grey press"))
        self._text.textChanged.connect(self._keep)
        self._copy = button(_("Copy"), self._to_clipboard, "primary", name="copy-grey")
        self._copy.setEnabled(bool(game.draft.grey_press.strip()))
        self._done = label("", "good")
        how = _(
            "Copy this, sign in to the mail account that all players share, and send it to the GM from there."
            " Your own mail program would give you away by its address and signature."
        )
        intro = label(_("It appears without a name, and is no part of your order mail."), "muted", wrap=True)
        buttons = row(self._done, None, button(_("Close"), self.accept), self._copy)
        masthead = label(game.position.board.grey_newspaper, "title")
        self.setLayout(column(masthead, intro, self._text, banner(how, "warn"), buttons, margin=16))
        self.resize(580, 440)

    def _keep(self) -> None:
        self._game.draft = replace(self._game.draft, grey_press=self._text.toPlainText())
        self._copy.setEnabled(bool(self._game.draft.grey_press.strip()))
        self._done.clear()
        self._changed()

    def _to_clipboard(self) -> None:
        QGuiApplication.clipboard().setText(grey_mail(self._game))
        self._done.setText(_("Copied."))

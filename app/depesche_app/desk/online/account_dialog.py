"""The GM's mailbox and blog. For a usual provider, an address and a password are all."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QFrame, QLineEdit, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.online.account import Account, try_server
from depesche.game.settings import Settings
from depesche.mail.composing import is_address
from depesche.post.passwords import keep_password
from depesche.post.providers import provider_of
from depesche.post.servers import Server, Service
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.desk.online.errand import Errand
from depesche_app.desk.online.server_fields import ServerFields, server_table, text_field
from depesche_app.kit.dialogs import confirm, tell
from depesche_app.kit.widgets import banner, button, card, clear, column, holder, label, row, scrolled


class AccountDialog(QDialog):
    def __init__(
        self, parent: QWidget, account: Account, settings: Settings, save: Callable[[Account, str], object]
    ) -> None:
        """`save` also gets the GM's address."""
        super().__init__(parent)
        self._old, self._keep, self._errand = account, save, Errand(self)
        self.setWindowTitle(_("Mailbox and blog"))
        self.resize(1080, 560)
        self._verdicts = column(spacing=4)
        self._test = button(_("Test the connection"), self._try, name="test")
        extra = [button(_("Work with files again"), self._remove, "quiet", name="remove")] if account.servers else []
        cards = row(self._mail_card(account, settings), self._blog_card(account, settings))
        cards.setStretch(0, 3)
        cards.setStretch(1, 2)
        lead = _(
            "Depesche can fetch the orders, send its mails and post the report. Fill in what you want of that."
            " Passwords go into the system's keyring, never into the game."
        )
        page = scrolled(column(cards))
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        foot = dialog_buttons(self, _("Save"), self._save, self._test, *extra)
        self.setLayout(column(label(lead, wrap=True), page, self._verdicts, foot, margin=14))
        (self._password if self._address.text() else self._address).setFocus()

    def _mail_card(self, account: Account, settings: Settings) -> QFrame:
        has_mail = bool(account.imap or account.smtp)
        self._address = text_field("address", _("My address"), account.sender(settings), "name@example.org")
        self._password = _password_field("mail-password", _("Mail password"), has_mail)
        self._imap, self._smtp = ServerFields(Service.IMAP, "IMAP"), ServerFields(Service.SMTP, "SMTP")
        self._folder = text_field("folder", _("Folder"), account.imap.path if account.imap else "", _("the inbox"))
        self._watches = _switch("watches", _("Fetch by itself while orders are due"), account.watches)
        self._answers = _switch(
            "answers", _("Answer each order mail at once with its receipt"), account.answers_at_once
        )
        self._hint, self._has_preset = column(), False
        self._servers = holder(server_table(self._imap, self._smtp, self._folder))
        self._more = button(_("Show the servers"), lambda: self._show_servers(True), "link", name="servers")
        private = _("Depesche only reads your mailbox, marks nothing as read, and keeps nothing but this game's mails.")
        frame = card(
            label(_("Mailbox"), "heading"),
            _form((_("My address"), self._address), (self._password.accessibleName(), self._password)),
            self._hint,
            row(self._more, None),
            self._servers,
            self._watches,
            self._answers,
            None,
            label(private, "muted", wrap=True),
        )
        self._imap.show(account.imap)
        self._smtp.show(account.smtp)
        self._named = self._address.text().strip() if has_mail else ""
        self._show_servers(has_mail)
        if not has_mail:
            self._follow_address()
        self._address.textChanged.connect(self._follow_address)
        return frame

    def _blog_card(self, account: Account, settings: Settings) -> QFrame:
        blog = account.blog
        self._site = text_field("blog-address", _("Address"), blog.site if blog else "", "https://blog.example.org")
        self._blog_user = text_field("blog-user", _("User name"), blog.user if blog else "")
        self._blog_password = _password_field("blog-password", _("Application password"), bool(blog))
        self._category = text_field("category", _("Category"), account.category, settings.id)
        self._drafts = _switch("drafts", _("Post as a draft"), account.posts_drafts)
        fields = (self._site, self._blog_user, self._blog_password, self._category)
        how = _("WordPress makes an application password for you under Users → Profile.")
        form = _form(*((field.accessibleName(), field) for field in fields))
        return card(label(_("Blog (WordPress)"), "heading"), form, self._drafts, None, label(how, "muted", wrap=True))

    def _show_servers(self, shown: bool) -> None:
        self._servers.setVisible(shown)
        self._more.setVisible(not shown)

    def _follow_address(self) -> None:
        """Servers that were typed by hand stay."""
        address = self._address.text().strip()
        provider = provider_of(address)
        clear(self._hint)
        presets = (provider.imap, provider.smtp) if provider else (None, None)
        for fields, preset in zip((self._imap, self._smtp), presets, strict=True):
            if provider or self._has_preset:
                fields.show(preset)
                fields.user.setText(address)
            elif fields.user.text() == self._named:
                fields.user.setText(address)
        self._has_preset, self._named = provider is not None, address
        if provider:
            known = [_("Depesche knows the servers of {provider}.", provider=provider.name)] if provider.imap else []
            self._hint.addWidget(banner(" ".join([*known, *map(str, provider.hints)]), "info" if known else "warn"))
        elif is_address(address) and not self._imap.host.text():
            self._hint.addWidget(banner(_("Your provider's help pages name its IMAP and SMTP servers."), "muted"))
        if provider or is_address(address):
            self._show_servers(provider is None)

    def _account(self) -> Account:
        imap, smtp = self._imap.server(self._folder.text()), self._smtp.server()
        if not (self._password.text() or self._old.imap or self._old.smtp) and self._has_preset:
            imap = smtp = None  # the servers were only proposed, and he wants just the blog
        elif self._password.text() and not (imap or smtp):
            raise DepescheError(_("The mailbox has a password, but no server."))
        blog, site = None, self._site.text().strip()
        if site:
            if not self._blog_user.text().strip():
                raise DepescheError(_("The blog needs your user name."))
            named = Server.parse(Service.BLOG, site if "://" in site else f"https://{site}")
            blog = Server.parse(Service.BLOG, replace(named, user=self._blog_user.text().strip()).url)
        watches, answers, drafts = (box.isChecked() for box in (self._watches, self._answers, self._drafts))
        return Account(imap, smtp, blog, watches, answers, drafts, self._category.text())

    def _logins(self, account: Account) -> list[tuple[Server, str]]:
        """With the passwords that were typed; an empty one stands for the one that is kept."""
        if not account.servers:
            raise DepescheError(_("Enter an address and its password, or the blog."))
        return [
            (one, (self._blog_password if one is account.blog else self._password).text()) for one in account.servers
        ]

    def _try(self) -> None:
        logins = self._logins(self._account())
        self._test.setEnabled(False)
        clear(self._verdicts)
        self._try_next(logins)

    def _try_next(self, logins: list[tuple[Server, str]]) -> None:
        if not logins:
            self._test.setEnabled(True)
            return
        (server, password), *rest = logins
        what = {Service.IMAP: _("Fetching"), Service.SMTP: _("Sending"), Service.BLOG: _("Blog")}[server.service]
        line = label(f"{what}: …", "muted", wrap=True)
        self._verdicts.addWidget(line)

        def conclude(error: DepescheError | None) -> None:
            line.deleteLater()
            text = f"{what}: {error or _('{host} works.', host=server.place)}"
            self._verdicts.addWidget(label(text, "bad" if error else "good", wrap=True))
            self._try_next(rest)

        self._errand.start(lambda: try_server(server, password), conclude, conclude)

    def _save(self) -> None:
        account, address = self._account(), self._address.text().strip()
        logins = self._logins(account)
        if (address or account.smtp) and not is_address(address):
            raise DepescheError(_("“{text}” is no mail address.", text=address))
        kept = [keep_password(server, password) for server, password in logins if password]
        self._keep(account, address.lower())
        if not all(kept):
            tell(self, _("This computer has no keyring that takes the password, so Depesche forgets it when it ends."))

    def _remove(self) -> None:
        if confirm(self, _("Remove the mailbox and the blog from this game? Its mails stay."), _("Remove them")):
            self._keep(Account(), "")
            self.accept()


def _password_field(name: str, title: str, may_be_kept: bool) -> QLineEdit:
    field = text_field(name, title, hint=_("as before") if may_be_kept else "")
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


def _switch(name: str, text: str, is_on: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(name)
    box.setChecked(is_on)
    return box


def _form(*rows: tuple[str, QWidget]) -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    for title, field in rows:
        form.addRow(label(title), field)
    return form

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.files import suggested_name, write_file
from depesche.base.i18n import LANGUAGE_NAMES, LANGUAGES, _
from depesche.draft.game import PlayerGame
from depesche.draft.order_warnings import OrderWarning
from depesche.draft.outgoing import mail_warnings, note_export, order_mail
from depesche.game.table_settings import PressRule
from depesche.mail.composing import Outgoing, as_eml, as_text, mailto_url
from depesche.rules.phase import Step
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.banners import note, warning_note
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.grey_dialog import GreyDialog
from depesche_app.drafting.letter_view import LetterView
from depesche_app.drafting.moves_page import remedied
from depesche_app.drafting.page import DraftingPage
from depesche_app.kit.dialogs import ask_save_path
from depesche_app.kit.widgets import Tone, button, clear, column, fill, label, row, scrolled

_VOTES = (None, True, False)
_PAGES = {Step.MOVES: "moves", Step.RETREATS: "retreats", Step.ADJUSTMENTS: "adjustments"}


class MailPage(DraftingPage):
    page_wanted = Signal(str)
    power_wanted = Signal(object, str)

    def __init__(self, drafter: Drafter, game: PlayerGame) -> None:
        super().__init__(drafter, _("Mail"), "mail")
        self._game = game
        self.stage = self._letter = LetterView()
        self._sent: tuple[Outgoing, str, Tone] | None = None
        self._notes, self._outcome = column(spacing=4), column()
        self._press = QPlainTextEdit(game.draft.press, tabChangesFocus=True)
        named(self._press, "press", _("Your press")).setFixedHeight(120)
        self._press.setPlaceholderText(_("If you like: a few lines that all will read with the next report."))
        self._press.setAcceptDrops(False)  # a dropped mail is for the window
        self._press.textChanged.connect(self._keep)
        paper = label(
            _("Your press, in “{newspaper}”", newspaper=game.latest.game.newspaper(drafter.work.powers[0])),
            "strong",
            True,
        )
        heading = row(paper, button(_("Grey press…"), self._write_grey, "quiet", name="grey"))
        heading.setStretch(0, 1)
        ways_out = row(
            button(_("Copy"), self.copy, tip=_("Subject and text, to paste into webmail."), name="copy-mail"),
            button(_("Save…"), self.save, tip=_("As an .eml draft that your mail program opens."), name="save-mail"),
            None,
            button(_("Open in mail program"), self.send, "primary", name="send-mail"),
            spacing=5,
        )
        layout = column(
            scrolled(column(self._notes, None)),
            heading,
            self._press,
            self._fields(),
            self._outcome,
            ways_out,
            spacing=6,
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        if game.latest.game.openness.press is PressRule.NONE:
            clear(heading)
            self._press.hide()

    def _fields(self) -> QGridLayout:
        game = self._game
        self._address = QLineEdit(game.gm_address)
        self._password = QLineEdit(game.password, placeholderText=_("if you have one"), maxLength=200)
        self._vote, self._language = QComboBox(), QComboBox()
        self._vote.addItems([_("no vote"), _("yes"), _("no")])
        self._vote.setCurrentIndex(_VOTES.index(game.draft.draw_vote))
        self._language.addItems(list(LANGUAGE_NAMES.values()))
        self._language.setCurrentIndex(LANGUAGES.index(game.language))
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.setColumnStretch(1, 1)
        fields: Sequence[tuple[str, str, QWidget]] = (
            ("gm-address", _("GM"), self._address),
            ("mail-language", _("Language"), self._language),
            ("password", _("Password"), self._password),
            ("draw-vote", _("Draw"), self._vote),
        )
        for number, (name, text, field) in enumerate(fields):
            named(field, name, text)
            grid.addWidget(label(text, "muted"), number // 2, number % 2 * 2)
            grid.addWidget(field, number // 2, number % 2 * 2 + 1)
        for line in (self._address, self._password):
            line.textEdited.connect(self._keep)
        for choice in (self._vote, self._language):
            choice.currentIndexChanged.connect(self._keep)
        return grid

    @property
    def mail(self) -> Outgoing:
        return order_mail(self._game, self.drafter.work)

    @property
    def prompt(self) -> str:
        return _("This is how the GM will get your mail. Depesche sends nothing itself.")

    def refresh(self) -> None:
        game, mail = self._game, self.mail
        self._letter.show_mail(mail)
        drafted = self.drafter.review.warnings if game.is_awaited else ()
        notes = [
            *map(warning_note, mail_warnings(game, self.drafter.work, mail, now())),
            *map(self._with_way_out, drafted),
        ]
        if mail.text and game.is_awaited and not drafted:
            notes.insert(0, note("✓ " + _("Your orders fit together, and nothing is left open."), "good"))
        clear(self._notes)
        fill(self._notes, *notes)
        clear(self._outcome)
        if self._sent and self._sent[0] == mail:
            self._outcome.addWidget(note(*self._sent[1:]))

    def _with_way_out(self, warning: OrderWarning) -> QWidget:
        if warning.remedy or warning.respelling:
            return remedied(warning, self.drafter)
        page = _PAGES[warning.step]
        go = (
            partial(self.power_wanted.emit, warning.power, page)
            if warning.power
            else partial(self.page_wanted.emit, page)
        )
        return warning_note(warning, button(_("Show"), go, "quiet"))

    def _keep(self) -> None:
        game = self._game
        game.gm_address, game.password = self._address.text().strip(), self._password.text()
        game.language = LANGUAGES[self._language.currentIndex()]
        game.draft = replace(game.draft, press=self._press.toPlainText(), draw_vote=_VOTES[self._vote.currentIndex()])
        self.drafter.changed.emit()

    def _write_grey(self) -> None:
        GreyDialog(self, self._game, self.drafter.changed.emit).open()

    def _finished(self) -> Outgoing:
        if not (mail := self.mail).text:
            raise DepescheError(_("There is nothing to send yet."))
        return mail

    def _report(self, mail: Outgoing, text: str, tone: Tone = "good") -> None:
        note_export(self._game, self.drafter.work)
        self._sent = mail, text, tone
        self.drafter.changed.emit()

    def copy(self) -> None:
        mail = self._finished()
        QGuiApplication.clipboard().setText(as_text(mail))
        self._report(mail, _("Copied. Paste it into a new mail to the GM, and send that."))

    def save(self) -> None:
        mail = self._finished()
        if path := ask_save_path(
            self, _("Save the mail"), suggested_name(mail.subject, ".eml"), _("Mail drafts (*.eml)")
        ):
            write_file(path, as_eml(mail))
            self._report(mail, _("Saved as {name}. Open it with your mail program, and send it.", name=path.name))

    def send(self) -> None:
        mail = self._finished()
        whole = mailto_url(mail)
        link = whole or mailto_url(replace(mail, text="")) or ""
        opened = QDesktopServices.openUrl(QUrl.fromEncoded(link.encode()))
        if not opened:
            QGuiApplication.clipboard().setText(as_text(mail))
            self._report(mail, _("No mail program answered. The mail is copied: paste it into a new one."), "warn")
        elif whole:
            self._report(mail, _("The mail is open in your mail program. Send it from there."))
        else:
            QGuiApplication.clipboard().setText(mail.text)
            text = _(
                "The text is too long to hand over whole, so it is copied: paste it into the mail that has opened."
            )
            self._report(mail, text, "warn")

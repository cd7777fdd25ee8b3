"""A turn's result: as a preview to commit, or as a report to publish."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from textwrap import shorten

from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from depesche.base.i18n import LANGUAGE_NAMES, _, listed, ngettext
from depesche.board.declension import as_subject, in_nominative
from depesche.desk.reports import Preview, describe_trace
from depesche.notation.remarks import Level
from depesche.report.note_lines import all_lines
from depesche.report.report import Report
from depesche.report.verdict import verdict
from depesche.rules.phase import Turn
from depesche_app.desk.commands import Commands
from depesche_app.desk.model import DeskModel, Focus
from depesche_app.desk.next_step import main_button
from depesche_app.desk.order_list import ResultLines
from depesche_app.desk.player_text import bulleted, quotation
from depesche_app.desk.power_marks import dot
from depesche_app.desk.press_page import press_page
from depesche_app.desk.standings import standings
from depesche_app.kit.widgets import Item, banner, button, card, column, holder, label, row, scrolled

_FEW_NOTES = 3


def _folded(notes: Sequence[str]) -> QWidget:
    """A long list would push the orders out of sight."""
    if len(notes) <= _FEW_NOTES + 1:
        return banner(bulleted(notes), "muted")
    rest = label(bulleted(notes[_FEW_NOTES:]), wrap=True)
    rest.hide()
    more = button(ngettext("{n} more note", "{n} more notes", len(notes) - _FEW_NOTES), rest.show, "quiet", name="more")
    more.clicked.connect(more.hide)
    return banner(bulleted(notes[:_FEW_NOTES]), "muted", rest, row(more, None))


class ResultPanel(QWidget):
    def __init__(self, model: DeskModel, commands: Commands, report: Report, turn: Turn, at_start: bool) -> None:
        super().__init__()
        self._model, self._commands, self._report, self._turn = model, commands, report, turn
        self.orders = ResultLines(report, *self._verdict(), *self._notes(), at_start=at_start)
        pages: list[tuple[str, Callable[[], QWidget]]] = [
            (_("Orders"), lambda: self.orders),
            (f"{_('Press')} ({len(report.bulletin.press)})", partial(press_page, model, report.game, turn)),
            (_("Conditions"), self._branches) if model.preview else (_("Whole game"), partial(standings, model)),
        ]
        pages += [(_("Small talk"), self._small_talk)] if model.preview else []
        self._builders = dict(enumerate(build for _title, build in pages))
        self._tabs = QTabWidget()
        for title, _build in pages:
            self._tabs.addTab(holder(column()), title)
        self._fill_tab(0)
        self._tabs.currentChanged.connect(self._fill_tab)
        self._tabs.currentChanged.connect(model.remember_tab)
        self._tabs.setCurrentIndex(model.focus.tab)
        self.setLayout(column(self._tabs, *(self._commit(model.preview) if model.preview else self._publish())))

    def _fill_tab(self, index: int) -> None:
        """Only when it is looked at: the chart reads the whole game."""
        page = self._tabs.widget(index)
        if page and (layout := page.layout()) and (build := self._builders.pop(index, None)):
            layout.setContentsMargins(0, 6, 0, 0)
            layout.addWidget(build())

    def _verdict(self) -> Iterator[QWidget]:
        position = self._report.position
        if position.ending:
            yield banner(verdict(position), "good" if position.winner or position.draw else "muted")
        elif position.winner:
            yield banner(_("The game is over: {power} has won.", power=as_subject(*position.winners)), "good")
        elif position.draw:
            yield banner(
                _("The game is over: {powers} have agreed on a draw.", powers=in_nominative(position.draw)), "good"
            )
        elif waiting := self._report.bulletin.waiting_for:
            yield banner(_("The turn is not finished: it waits for {powers}.", powers=listed(waiting)), "warn")

    def _notes(self) -> Iterator[QWidget]:
        bulletin, commands = self._report.bulletin, self._commands
        if notes := all_lines(bulletin):
            yield _folded(notes)
        links = [
            button(
                _("Edit the foreword…") if bulletin.foreword else _("Foreword…"),
                commands.write_foreword,
                "quiet",
                name="foreword",
            )
        ]
        if self._report.position.is_over and not self._model.preview:
            count = f" ({len(bulletin.statements)})" if bulletin.statements else ""
            links.append(
                button(_("Closing statements…") + count, commands.write_statements, "quiet", name="statements")
            )
        if bulletin.foreword:
            yield card(
                quotation(shorten(bulletin.foreword, 240, placeholder=" …")), row(*links, None), spacing=2, margin=8
            )
        else:
            yield holder(row(*links, None))

    def _branches(self) -> QWidget:
        preview = self._model.preview
        assert preview
        cards: list[Item] = [label(_("Only you see this. No report shows a condition."), "muted", wrap=True)]
        for power in self._report.position.board.powers.values():
            lines = [
                label(describe_trace(trace), "good" if trace.applied else "muted", wrap=True)
                for trace in preview.traces
                if trace.power is power
            ]
            lines += [label(str(one.remark), "info", wrap=True) for one in preview.notices if one.power is power]
            if lines:
                cards.append(card(row(dot(power), label(power.name, "heading"), None), *lines, spacing=4))
        if len(cards) == 1:
            cards.append(label(_("No condition came into play."), wrap=True))
        return scrolled(column(*cards, None, spacing=6))

    def _small_talk(self) -> QWidget:
        cards = [
            card(
                row(dot(one.power), label(one.power.name, "heading"), None),
                quotation(bulleted(one.small_talk)),
                spacing=4,
            )
            for one in self._model.inbox.rows
            if one.small_talk
        ]
        lead = _("This was passed over, and has no effect.") if cards else _("Nothing was passed over.")
        return scrolled(column(label(lead, "muted", wrap=True), *cards, None, spacing=6))

    def _commit(self, preview: Preview) -> Iterator[Item]:
        model = self._model
        if passed_over := "\n".join(self._passed_over()):
            yield banner(passed_over, "bad")
        if count := model.question_count:
            show = button(_("Show the questions"), model.show_questions, name="questions")
            text = ngettext("{n} question is open.", "{n} questions are open.", count)
            yield banner(text, "warn", *([] if model.shows_questions else [row(show, None)]))
        if preview.obstacles:
            undecided = [str(one) for one in preview.obstacles if one.remark.level is Level.OPEN_DECISION]
            advice = (
                _("Commit, then settle it by mail or on the map.")
                if undecided
                else _("Answer first, or the turn will stop halfway.")
            )
            defaults = button(_("Take the defaults instead"), partial(self._commands.preview, True), name="defaults")
            yield banner("\n".join([*undecided[:4], advice]), "warn", row(defaults, None))
        elif model.focus.forced:
            yield banner(_("Whatever was missing or unanswered has taken its default."), "warn")
        back = button(_("Back"), partial(model.go, Focus()), name="back")
        back.setMinimumHeight(38)
        steps = row(back, main_button(_("Commit this result"), self._commands.commit, "commit"))
        steps.setStretch(1, 1)
        yield steps

    def _passed_over(self) -> Iterator[str]:
        """What has come and is left out, although a click in the inbox would let it count."""
        inbox = self._model.inbox
        if senders := dict.fromkeys(mail.power or _("Other mails") for mail in inbox.held):
            yield _("Held mails do not count: {powers}.", powers=listed(senders))
        if askers := dict.fromkeys(one.power for one in inbox.obstacles if one.power and one.remark.span):
            yield _("Unanswered lines are void: {powers}.", powers=listed(askers))

    def _publish(self) -> Iterator[Item]:
        model, commands = self._model, self._commands
        links: list[Item] = [button(_("This turn's mails"), self._show_mails, "quiet", name="past-mails"), None]
        if model.shows_latest_report and model.position.is_ended_by_hand:
            links.insert(0, button(_("Play on…"), commands.reopen_game, "quiet", name="reopen"))
        elif model.shows_latest_report and model.turns:
            links.insert(
                0,
                button(
                    _("Take back"), commands.undo, "quiet", _("Undo this adjudication; the mails are kept."), "undo"
                ),
            )
            if not model.position.is_over:
                links.append(
                    button(
                        _("To the inbox →"), partial(model.go, Focus()), "quiet", str(model.position.phase), "onward"
                    )
                )
        yield row(*links, spacing=2)
        language = QComboBox()
        language.setObjectName("publish-language")
        language.setAccessibleName(_("Language of the reports"))
        language.setMinimumHeight(38)
        for code, name in LANGUAGE_NAMES.items():
            language.addItem(name, code)
        language.setCurrentIndex(language.findData(model.settings.language))
        steps = row(language, main_button(_("Publish"), lambda: commands.publish(language.currentData()), "publish"))
        steps.setStretch(1, 1)
        yield steps

    def _show_mails(self) -> None:
        focus = self._model.focus
        self._model.go(replace(focus, reading=not focus.reading, power=self._report.position.survivors[0]))

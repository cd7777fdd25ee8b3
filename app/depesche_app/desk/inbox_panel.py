"""A row for each player, what needs the GM, and the one next step."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from depesche.base.i18n import _, listed, ngettext
from depesche.board.declension import in_nominative
from depesche.desk.inbox import Status
from depesche.house.seating import Side, side_name
from depesche.notation.remarks import Level
from depesche.rules.phase import Step
from depesche_app.desk.commands import Commands
from depesche_app.desk.model import DeskModel, Focus
from depesche_app.desk.next_step import main_button
from depesche_app.desk.online.mailbox_bar import MailboxBar
from depesche_app.desk.power_marks import dot
from depesche_app.kit.widgets import (
    Item,
    Tone,
    banner,
    button,
    card,
    column,
    holder,
    label,
    pill,
    row,
    scrolled,
    tooltip,
)

_MOST_PROBLEMS = 12
_LONGEST_TITLE = 25
_TONES: dict[Status, Tone] = {Status.IN: "good", Status.QUESTIONS: "warn", Status.LATE: "bad"}


def inbox_panel(model: DeskModel, commands: Commands) -> QWidget:
    if model.inbox.unread:
        return holder(column(scrolled(column(_roster(model), None)), _intake(model, commands)))
    tasks = (*_news(model), *_first_step(model, commands), *_questions(model), *_open_decisions(model, commands))
    body = column(_roster(model), *tasks, None)
    return holder(column(scrolled(body), _intake(model, commands), *_next_step(model, commands)))


def _news(model: DeskModel) -> Iterator[QWidget]:
    def dismiss() -> None:
        model.problems = []
        model.changed.emit()

    if model.problems:
        shown = [*model.problems[:_MOST_PROBLEMS], *(["…"] if model.problems[_MOST_PROBLEMS:] else [])]
        yield banner("\n".join(shown), "bad", row(None, button(_("OK"), dismiss, name="dismiss")))


def _first_step(model: DeskModel, commands: Commands) -> Iterator[QWidget]:
    inbox, own = model.inbox, model.settings.gm_power
    if not model.turns and not inbox.mails:
        offers = row(
            button(_("Opening mail…"), commands.opening_letter, name="opening"),
            button(_("Edit the position…"), commands.edit_position, "quiet"),
            None,
        )
        yield banner(_("The game is set up. The opening mail tells the players all they need."), "info", offers)
    if inbox.awaits_seal and own:
        text = _(
            "You play {power}. Until you seal your own orders you see who has written, but not what.",
            power=in_nominative(inbox.row(own).powers),
        )
        change = button(_("Change my orders…"), partial(commands.enter_orders, own), name="change-own")
        yield banner(text, "info", *([] if inbox.row(own).status is Status.NOTHING_YET else [row(change, None)]))


def _roster(model: DeskModel) -> QWidget:
    lines = []
    for entry in model.inbox.rows:
        count = ngettext("{n} mail", "{n} mails", len(entry.mails)) if len(entry.mails) > 1 else ""
        name = _("you") if entry.power in model.settings.gm_powers else model.settings.player(entry.power).name
        status = pill(str(entry.status), _TONES.get(entry.status, "muted"))
        lines.append(_roster_line(model, entry.powers, entry.title, " · ".join(filter(None, (name, count))), status))
    if others := model.inbox.others:
        status = pill(str(model.inbox.others_status), _TONES.get(model.inbox.others_status, "muted"))
        title = _("Grey press") if all(mail.is_grey for mail in others) else _("Other mails")
        lines.append(_roster_line(model, (), title, ngettext("{n} mail", "{n} mails", len(others)), status))
    return card(*lines, spacing=0, margin=4)


def _roster_line(model: DeskModel, powers: Side, title: str, detail: str, status: QLabel) -> QPushButton:
    power = next(iter(powers), None)
    chosen = model.focus.reading and model.focus.power in (powers or [None])
    line = button(
        "", partial(model.go, Focus(reading=not chosen, power=power)), name=f"row-{power.code if power else 'other'}"
    )
    line.setProperty("role", "row")
    line.setCheckable(True)
    line.setChecked(chosen)
    line.setFixedHeight(35)
    line.setAccessibleName(f"{title}: {status.text()}")
    more = label(detail, "muted")
    more.setMinimumWidth(1)
    name = label(side_name(powers, _LONGEST_TITLE) or title, "strong")
    content = row(row(*map(dot, powers or [None]), spacing=2), name, more, status)
    content.setStretch(2, 1)
    content.setContentsMargins(8, 0, 8, 0)
    line.setLayout(content)
    for child in line.findChildren(QWidget):
        child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return line


def _questions(model: DeskModel) -> Iterator[QWidget]:
    if count := model.question_count:
        text = ngettext("{n} question is open.", "{n} questions are open.", count)
        show = button(_("Show the questions"), model.show_questions, name="questions")
        yield banner(text, "warn", *([] if model.shows_questions else [row(show, None)]))


def _open_decisions(model: DeskModel, commands: Commands) -> Iterator[QWidget]:
    if model.position.phase.step is Step.MOVES:
        return
    undecided = [one for one in model.inbox.obstacles if one.remark.level is Level.OPEN_DECISION]
    for power in dict.fromkeys(one.power for one in undecided if one.power):
        text = "\n".join([f"{power}:", *(str(one.remark) for one in undecided if one.power is power)])
        ways = row(
            button(_("Settle on the map…"), partial(commands.enter_orders, power), name="settle"),
            button(_("Reminder…"), partial(commands.reminders, power), "quiet"),
            None,
        )
        yield banner(text, "warn", ways)


def _intake(model: DeskModel, commands: Commands) -> QWidget:
    intake, folder = commands.intake, model.settings.watched_folder
    ways = row(
        button(_("Files…"), intake.choose_files, name="import-files"),
        button(_("Folder…"), intake.choose_folder, name="import-folder"),
        button(_("Paste"), intake.paste, name="import-paste"),
        None,
        button(
            _("Stop watching") if folder else _("Watch…"),
            intake.toggle_watching,
            "quiet",
            folder or _("Import whatever is saved into a folder"),
            "watch",
        ),
        spacing=6,
    )
    hint = model.news or (
        _("Watching “{name}”.", name=Path(folder).name)
        if folder
        else _("Drop mails on this window, or take them from:")
    )
    skipped = ngettext("{n} skipped mail…", "{n} skipped mails…", model.inbox.skipped)
    listing = [row(button(skipped, commands.list_skipped, "link", name="skipped"), None)] if model.inbox.skipped else []
    bar = [MailboxBar(model, commands.post)] if model.account.imap or model.account.smtp else []
    frame = card(*bar, label(hint, "" if model.news else "muted", wrap=True), *listing, ways, spacing=6, margin=9)
    frame.setProperty("role", "drop")
    return frame


def _next_step(model: DeskModel, commands: Commands) -> Iterator[Item]:
    inbox, own = model.inbox, model.settings.gm_power
    if inbox.awaits_seal and own:
        if inbox.row(own).status is Status.NOTHING_YET:
            yield main_button(_("Enter my orders…"), partial(commands.enter_orders, own), "enter-own")
        else:
            yield main_button(_("Seal my orders"), commands.seal, "seal", inbox.row(own).status is Status.IN)
        return
    missing = [entry.title for entry in inbox.rows if entry.status is Status.NOTHING_YET]
    letters = [
        *([button(_("Reminders…"), commands.reminders, "quiet", listed(missing), "reminders")] if missing else []),
        *([button(_("Receipts…"), commands.receipts, "quiet", name="receipts")] if inbox.mails else []),
        *([button(_("Seal mail…"), commands.seal_letter, "quiet", name="seal-mail")] if inbox.is_sealed else []),
    ]
    if letters:
        yield row(None, *letters, None, spacing=4)
    if inbox.obstacles:
        force = partial(commands.preview, forced=True, then_wait=True)
        anyway = main_button(_("Preview with the defaults"), force, "preview-forced", is_advised=False)
        anyway.setToolTip(
            tooltip(_("Units without orders hold, unanswered lines are void, and held mails do not count."))
        )
        yield anyway
    else:
        yield main_button(_("Preview the result"), commands.preview, "preview")

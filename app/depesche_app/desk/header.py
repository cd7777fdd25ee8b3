"""The game's name, the timeline and the deadline."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from depesche.base.dates import long_moment, now, short_moment
from depesche.base.i18n import _
from depesche_app.desk.commands import Commands
from depesche_app.desk.model import DeskModel, DeskPage, Focus
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.widgets import Item, button, holder, label, pill, row


def stops(model: DeskModel) -> list[Focus]:
    """Every played turn, and then the phase that waits."""
    return [*(Focus(DeskPage.REPORT, turn) for turn in model.turns), *([] if model.position.is_over else [Focus()])]


def current_stop(model: DeskModel) -> int:
    focus = model.focus
    if focus.page is not DeskPage.REPORT:
        return len(model.turns)
    return model.turns.index(focus.turn) if focus.turn else len(model.turns) - 1


def go_to_stop(model: DeskModel, index: int) -> None:
    if 0 <= index < len(found := stops(model)):
        model.go(replace(found[index], tab=model.focus.tab if found[index].turn else 0))


def timeline(model: DeskModel) -> QWidget:
    """Above the map."""
    here, count = current_stop(model), len(stops(model))
    turns = QComboBox()
    turns.setObjectName("timeline")
    turns.setAccessibleName(_("Turn"))
    turns.setMaxVisibleItems(20)
    turns.addItems([*map(str, model.turns), _("{phase} (now)", phase=model.position.phase)][: count or 1])
    turns.setCurrentIndex(max(here, 0))
    turns.activated.connect(lambda index: guarded(turns.window(), partial(go_to_stop, model, index)))
    arrows = []
    for text, tip, name, index in (
        ("‹", _("Previous turn"), "previous", here - 1),
        ("›", _("Next turn"), "next", here + 1),
    ):
        arrows.append(button(text, partial(go_to_stop, model, index), tip=tip, name=name))
        arrows[-1].setAccessibleName(tip)
        arrows[-1].setEnabled(0 <= index < count)
    items: list[Item] = [label(model.settings.id, "title"), None, arrows[0], turns, arrows[1], None]
    if model.shows_questions:
        items.append(button(_("Show the map"), partial(model.show_questions, False), name="to-map"))
    elif model.report and not model.focus.reading:
        for text, outcome in ((_("Orders"), False), (_("New position"), True)):
            switch = button(text, partial(model.show_outcome, outcome), name="outcome" if outcome else "orders")
            switch.setCheckable(True)
            switch.setAutoExclusive(True)
            switch.setChecked(outcome == model.focus.shows_outcome)
            items.append(switch)
    return holder(row(*items, spacing=4))


def panel_heading(model: DeskModel, commands: Commands) -> QWidget:
    """Above the side panel."""
    page = model.focus.page
    if page is DeskPage.PREVIEW:
        return holder(row(label(_("Preview"), "title"), None, pill(_("not committed yet"), "warn")))
    if page is DeskPage.REPORT:
        return holder(row(label(_("Report"), "title"), None))
    deadline, zone = model.inbox.deadline, model.settings.zone
    text = _("Deadline: {when}", when=short_moment(deadline, zone)) if deadline else _("Set a deadline…")
    change = button(text, commands.edit_deadline, "quiet", long_moment(deadline, zone) if deadline else "", "deadline")
    over = [pill(_("over"), "muted")] if deadline and deadline < now() else []
    return holder(row(label(_("Inbox"), "title"), None, change, *over, spacing=2))

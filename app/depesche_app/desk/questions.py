"""A question or a held mail, with the buttons that settle it."""

from functools import partial

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from depesche.base.i18n import _
from depesche.desk.inbox import ShownLine, ShownMail, Sight
from depesche.desk.triage import HoldReason, MailStanding
from depesche.notation.remarks import Remark
from depesche_app.desk.model import DeskModel
from depesche_app.desk.parts import PowerBox
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.widgets import button, column, label, row

_LONGEST_BUTTON = 44


def answer(model: DeskModel, mail: ShownMail, line: ShownLine, text: str | None) -> None:
    model.act(lambda: model.desk.answer(mail.id, line.number, text))


def retyping_row(model: DeskModel, mail: ShownMail, line: ShownLine, *further: QWidget) -> QLayout:
    field = QLineEdit((line.retyped or line.original).strip())
    field.setObjectName("retyped")
    field.setAccessibleName(_("The line as it should be read"))
    field.setCursorPosition(0)

    def submit() -> None:
        answer(model, mail, line, field.text())

    field.returnPressed.connect(lambda: guarded(field.window(), submit))
    return row(field, button(_("Read as typed"), submit, name="retype"), *further, spacing=6)


def answer_controls(model: DeskModel, mail: ShownMail, line: ShownLine, question: Remark) -> QLayout:
    void = button(_("Void"), partial(answer, model, mail, line, None), tip=_("The line has no effect."), name="void")
    if question.proposals == (line.original,):  # nothing to mend: the question is whether it may stand
        yes = button(_("Yes"), partial(answer, model, mail, line, line.original), name="proposal")
        return row(yes, void, None)
    offers = [
        button(
            _shortened(text),
            partial(answer, model, mail, line, text),
            tip=_("Read it as: {text}", text=text),
            name="proposal",
        )
        for text in question.proposals
    ]
    side_by_side = sum(len(offer.text()) + 5 for offer in offers) < _LONGEST_BUTTON - 6
    lines = [row(offer, None) for offer in offers]
    if offers:
        lead = label(_("Is this meant?"))
        lines = [row(lead, *offers, None, spacing=6)] if side_by_side else [row(lead), *lines]
    return column(*lines, retyping_row(model, mail, line, void), spacing=6)


def _shortened(text: str) -> str:
    text = text.strip()
    return text if len(text) <= _LONGEST_BUTTON else text[: _LONGEST_BUTTON - 1] + "…"


def why_held(model: DeskModel, mail: ShownMail) -> str:
    reasons = [str(hold) for hold in mail.holds]
    if HoldReason.OTHER_ADDRESS in mail.holds and mail.power:
        listed_address = _("Listed: {address}.", address=model.settings.player(mail.power).address)
        reasons.insert(mail.holds.index(HoldReason.OTHER_ADDRESS) + 1, listed_address)
    return " ".join(reasons)


def ruling_controls(model: DeskModel, mail: ShownMail) -> QLayout:
    desk, number = model.desk, mail.id
    first: list[QWidget] = []
    second: list[QWidget] = []
    if HoldReason.NO_POWER in mail.holds and mail.sight is not Sight.NOTHING:
        whose = PowerBox(model.desk.settings().board, _("File it for"), _("Grey press"), mail.power)
        first.append(whose)

        def file() -> None:
            desk.file_mail(number, whose.power, as_grey=whose.power is None)
    else:

        def file() -> None:
            desk.file_mail(number)

    if mail.standing is not MailStanding.COUNTS and HoldReason.AFTER_RESULT not in mail.holds:
        first.append(button(_("Let it count"), partial(model.act, file), name="file"))
    if mail.standing is not MailStanding.DISCARDED:
        first.append(button(_("Discard"), partial(model.act, partial(desk.discard_mail, number)), name="discard"))
    if mail.later_turn:
        keep = partial(model.act, partial(desk.keep_for_its_turn, number))
        second.append(button(_("Keep for {turn}", turn=mail.later_turn), keep, name="keep"))
    return column(*(row(*widgets, None, spacing=6) for widgets in (first, second) if widgets), spacing=6)

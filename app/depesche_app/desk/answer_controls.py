"""The buttons that settle a question or a held mail."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QPushButton, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.shown_mail import ShownLine, ShownMail
from depesche.desk.sight import Sight
from depesche.desk.triage import HoldReason, MailStanding
from depesche.notation.answers import Answer, AnswerKind
from depesche_app.desk.model import DeskModel
from depesche_app.desk.next_step import without_double_click
from depesche_app.desk.power_marks import PowerBox
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.widgets import button, column, holder, literal, row

_GAP = 6
_MOST_REASONS = 3
_MOST_ANSWERS = 12
_BUTTON_PADDING = 32


def answer(model: DeskModel, mail: ShownMail, line: ShownLine, given: Answer | str) -> None:
    model.act(lambda: model.desk.answer(mail.id, line.number, given))


def retyping_row(model: DeskModel, mail: ShownMail, line: ShownLine, wording: str) -> QWidget:
    field = QLineEdit(wording.strip())
    field.setObjectName("retyped")
    field.setAccessibleName(_("The line as it should be read"))
    field.setCursorPosition(0)

    def submit() -> None:
        answer(model, mail, line, field.text())

    field.returnPressed.connect(lambda: guarded(field.window(), submit))
    both = holder(row(field, button(_("Read as typed"), submit, name="retype"), spacing=_GAP))
    both.setFocusProxy(field)
    return both


def what_is_asked(line: ShownLine) -> str:
    return " ".join(list(dict.fromkeys(map(str, line.questions)))[:_MOST_REASONS])


def answer_controls(model: DeskModel, mail: ShownMail, line: ShownLine, width: int) -> QLayout:
    """One button for each answer to the line's questions, in rows of at most `width` pixels."""
    answers = list(dict.fromkeys(one for question in line.questions for one in question.answers))
    offers = [_offer(model, mail, line, one, width) for one in answers[:_MOST_ANSWERS] or [Answer(AnswerKind.VOID)]]
    wording = next((question.wording for question in line.questions if question.wording), None)
    if wording is None:
        return _flowing(offers, width)

    def type_it() -> None:
        field = retyping_row(model, mail, line, wording.text or line.text)
        controls.addWidget(field)
        field.show()
        field.setFocus()
        opener.setEnabled(False)

    opener = button(_("Type it…"), type_it, name="type-it")
    controls = _flowing([*offers, opener], width)
    return controls


def _offer(model: DeskModel, mail: ShownMail, line: ShownLine, offer: Answer, width: int) -> QPushButton:
    is_proposal, words = offer.kind is AnswerKind.TYPED, str(offer).strip()
    tip = _("Read it as: {text}", text=offer.text.strip()) if offer.text else ""
    name = "proposal" if is_proposal else offer.kind.value.replace(" ", "-")
    widget = button("", partial(answer, model, mail, line, offer), tip=tip, name=name)
    widget.setText(
        literal(widget.fontMetrics().elidedText(words, Qt.TextElideMode.ElideMiddle, width - _BUTTON_PADDING))
    )
    widget.setAccessibleName(words)
    return without_double_click(widget)


def _flowing(buttons: Sequence[QPushButton], width: int) -> QLayout:
    rows: list[list[QPushButton]] = []
    room = 0
    for widget in buttons:
        needed = widget.fontMetrics().horizontalAdvance(widget.text()) + _BUTTON_PADDING
        if needed > room:
            rows.append([])
            room = width
        rows[-1].append(widget)
        room -= needed + _GAP
    return column(*(row(*widgets, None, spacing=_GAP) for widgets in rows), spacing=4)


def why_held(model: DeskModel, mail: ShownMail) -> str:
    reasons = [str(hold) for hold in mail.holds]
    if HoldReason.OTHER_ADDRESS in mail.holds and mail.power:
        listed_address = _("Listed: {address}.", address=model.settings.player(mail.power).address)
        reasons.insert(mail.holds.index(HoldReason.OTHER_ADDRESS) + 1, listed_address)
    return " ".join(reasons)


def ruling_controls(model: DeskModel, mail: ShownMail) -> QLayout:
    """Grey press is never what "Let it count" falls back to: that would publish somebody's orders."""
    desk, number = model.desk, mail.id
    lacks_power = HoldReason.NO_POWER in mail.holds and mail.sight is not Sight.NOTHING
    whose = PowerBox(model.position.board, _("File it for"), _("Which power?"), mail.power) if lacks_power else None

    def file() -> None:
        if whose and whose.power is None:
            raise DepescheError(_("Say which power mail {number} belongs to.", number=number))
        model.act(partial(desk.file_mail, number, whose.power if whose else None))

    first: list[QPushButton] = []
    second: list[QPushButton] = []
    if mail.standing is not MailStanding.COUNTS and HoldReason.AFTER_RESULT not in mail.holds:
        first.append(button(_("Let it count"), file, name="file"))
    if mail.standing is not MailStanding.DISCARDED:
        first.append(button(_("Discard"), partial(model.act, partial(desk.discard_mail, number)), name="discard"))
    if lacks_power and mail.may_be_grey:
        as_grey = partial(model.act, partial(desk.file_mail, number, as_grey=True))
        second.append(button(_("Publish as grey press"), as_grey, name="grey"))
    if mail.later_turn:
        keep = partial(model.act, partial(desk.keep_for_its_turn, number))
        second.append(button(_("Keep for {turn}", turn=mail.later_turn), keep, name="keep"))
    rows = ([*([whose] if whose else []), *map(without_double_click, first)], [*map(without_double_click, second)])
    return column(*(row(*widgets, None, spacing=_GAP) for widgets in rows if widgets), spacing=4)

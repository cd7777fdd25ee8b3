"""A few lines of a mail, so that a question can be judged without opening it."""

import html
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from depesche.base.dates import short_moment
from depesche.base.i18n import _
from depesche.desk.questions import OpenQuestion
from depesche.desk.shown_mail import ShownLine, ShownMail
from depesche.game.mailbox import Ruling
from depesche.reading.result import Role
from depesche_app.desk.model import DeskModel
from depesche_app.desk.player_text import quotation
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import button, column, label, row

_MOST_LINES = 8
_OPENING_LINES = 3
_AROUND = 110  # characters
_LONGEST_DOUBT = 400


def envelope(model: DeskModel, mail: ShownMail) -> str:
    when = short_moment(mail.received or mail.imported, model.settings.zone)
    origin = _("entered by hand") if mail.ruling is Ruling.ENTERED else mail.sender or mail.source
    return " · ".join(filter(None, (_("Mail {number}", number=mail.id), origin, when)))


def opening_lines(mail: ShownMail) -> Iterator[QLabel]:
    written = [line.text.strip() for line in mail.lines if line.text.strip() and line.role is not Role.PASSWORD]
    if written:
        more = " …" if written[_OPENING_LINES:] else ""
        yield quotation("\n".join(map(_shortened, written[:_OPENING_LINES])) + more)


def excerpt(model: DeskModel, mail: ShownMail, questions: Sequence[OpenQuestion]) -> QLayout:
    """The line in doubt, those that it governs, and a neighbour on either side."""
    first, wording = questions[0].span.line, questions[0].remark.wording
    governed = {number for one in questions for number in one.governed}
    in_doubt = range(first, first + (wording.lines if wording else 1))
    written = [line for line in mail.lines if line.role not in (Role.BLANK, Role.PASSWORD) or line.number == first]
    above = [line.number for line in written if line.number < first][-1:]
    below = [line.number for line in written if line.number >= in_doubt.stop][:1]
    wanted = {*sorted({*in_doubt, *governed}, key=lambda one: abs(one - first))[:_MOST_LINES], *above, *below}
    lines, last = column(spacing=1), None
    for place, line in enumerate(written):
        fills_a_gap = last == place - 1 and any(one.number in wanted for one in written[place + 1 : place + 2])
        if line.number not in wanted and not fills_a_gap:
            continue
        if last is not None and place > last + 1:
            lines.addLayout(_numbered("", label("⋮", "muted")))
        last = place
        if line.covered:
            parts = [quotation(f"• • •  {line.summary}", "muted"), uncover_button(model, mail, line)]
        elif line.number == first:
            parts = [_marked(line.text, questions[0].span.start, max(one.span.end for one in questions))]
        elif line.number in in_doubt:
            parts = [_marked(line.text, 0, len(line.text))]
        else:
            parts = [quotation(_shortened(line.text.strip()), "" if line.number in governed else "muted")]
        lines.addLayout(_numbered(str(line.number + 1), *parts))
    return lines


def uncover_button(model: DeskModel, mail: ShownMail, line: ShownLine) -> QWidget:
    uncover = partial(model.act, partial(model.desk.uncover, mail.id, line.number))
    return button(_("Uncover"), uncover, "link", _("The report will say that you did."), "uncover")


def _numbered(number: str, *parts: QWidget) -> QLayout:
    margin = label(number, "muted")
    margin.setMinimumWidth(20)
    margin.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
    line = row(margin, *parts)
    line.setStretch(1, 1)
    return line


def _marked(text: str, start: int, end: int) -> QLabel:
    start, end = (start, end) if text[start:end].strip() else (0, len(text))
    before, doubt, after = text[:start].lstrip(), _shortened(text[start:end], _LONGEST_DOUBT), _shortened(text[end:])
    before = before if len(before) <= _AROUND else f"… {before[-_AROUND:]}"
    widget = quotation("")
    widget.setTextFormat(Qt.TextFormat.RichText)
    style = f"background: {colours().warn_wash}; font-weight: 600"
    widget.setText(f'{html.escape(before)}<span style="{style}">{html.escape(doubt)}</span>{html.escape(after)}')
    widget.setAccessibleName(before + doubt + after)
    return widget


def _shortened(text: str, longest: int = _AROUND) -> str:
    return text if len(text) <= longest else f"{text[:longest]} …"

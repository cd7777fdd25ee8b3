"""The desk's values as lines for a terminal."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import tzinfo

from depesche.base.dates import short_moment
from depesche.base.i18n import Text, _, ngettext
from depesche.board.places import Power
from depesche.desk.inbox import Inbox
from depesche.desk.questions import OpenQuestion, Urgency
from depesche.desk.shown_mail import ShownLine, ShownMail
from depesche.desk.sight import Sight
from depesche.desk.skipping import ShownSkip
from depesche.desk.triage import HoldReason, MailStanding
from depesche.desk.turn_state import Obstacle
from depesche.notation.answers import AnswerKind
from depesche.notation.remarks import Level, Remark
from depesche.reading.result import Role

HIDDEN_PASSWORD = "•••"
_WIDTH = 46
_TITLES = {
    Urgency.NOW: None,
    Urgency.LATER: Text("Later in this turn:"),
    Urgency.LET_OFF: Text("Unread, but without effect as things stand:"),
}
_LEVELS = {Level.NOTICE: Text("Notice"), Level.QUESTION: Text("Question"), Level.OPEN_DECISION: Text("Open decision")}


def mail_lines(mail: ShownMail) -> Iterator[str]:
    whose = _("grey press") if mail.is_grey else str(mail.power or _("unknown power"))
    source = f" ({mail.source})" if mail.source else ""
    yield _("Mail {number}", number=mail.id) + f"{source}: {whose} – {mail.standing}"
    if mail.standing is MailStanding.HELD:
        yield from (f"  {_LEVELS[Level.QUESTION]}: {hold}" for hold in mail.holds)
    if mail.sight is Sight.NOTHING:
        yield "  " + _("Its content stays hidden until you have sealed your own orders for its turn.")
        return
    yield from (f"  {_LEVELS[Level.NOTICE]}: {notice}" for notice in mail.notices)
    for line in mail.lines:
        if line.role is Role.PASSWORD and HoldReason.PASSWORD not in mail.holds:
            yield from _line(replace(line, original=HIDDEN_PASSWORD))
        elif line.role is not Role.BLANK:
            yield from _line(line)
    if mail.omitted.strip():
        yield "  " + _("Not read, as a quote or a signature:")
        yield from (f"     | {line}" for line in mail.omitted.strip().splitlines())


def skipped_hint(count: int) -> str:
    return ngettext(
        "{n} mail was skipped; `depesche skipped` lists it.",
        "{n} mails were skipped; `depesche skipped` lists them.",
        count,
    )


def option_for(kind: AnswerKind) -> str:
    """The word behind `answer --as`."""
    return kind.value.replace(" ", "-")


def _line(line: ShownLine) -> Iterator[str]:
    yield f"  {line.number + 1:>3}  {line.text.strip() or '…':<{_WIDTH}}  → {line.summary}"
    proposed = 0
    for remark in line.remarks:
        yield from (f"       {part}" for part in _remark_lines(remark, proposed=proposed))
        proposed += len(remark.proposals) if remark.level is Level.QUESTION else 0


def _remark_lines(remark: Remark, where: str = "", quoted: str = "", proposed: int = 0) -> Iterator[str]:
    """Proposals are numbered through their line, of which `proposed` have been."""
    yield f"{_LEVELS[remark.level]}{where}: {remark}"
    if quoted:
        yield f"  » {quoted} «"
    for answer in remark.answers if remark.level is Level.QUESTION else ():
        if answer.kind is AnswerKind.TYPED:
            proposed += 1
            yield "  " + _("Proposal {number}: {text}", number=proposed, text=answer.text)
        else:
            yield f"  --as {option_for(answer.kind)}: {answer}"


def open_lines(
    obstacles: Sequence[Obstacle], questions: Sequence[OpenQuestion], mails: Sequence[ShownMail]
) -> Iterator[str]:
    """What stops the turn, and then its other questions."""
    by_id = {mail.id: mail for mail in mails}
    for obstacle in obstacles:
        yield from _placed(obstacle.remark, obstacle.power, by_id)
    told = {obstacle.remark for obstacle in obstacles}
    for urgency, title in _TITLES.items():
        others = [one for one in questions if one.urgency is urgency and one.remark not in told]
        yield from [str(title)] if others and title else ()
        for question in others:
            yield from _placed(question.remark, question.power, by_id)


def _placed(remark: Remark, power: Power | None, mails: dict[int, ShownMail]) -> Iterator[str]:
    span = remark.span
    place = [_("mail {number}, line {line}", number=span.mail, line=span.line + 1)] if span else []
    where = ", ".join([str(power)] * bool(power) + place)
    lines = mails[span.mail].lines[span.line : span.line + 1] if span and span.mail in mails else ()
    asked = [question for line in lines for question in line.questions]
    proposed = sum(len(one.proposals) for one in asked[: asked.index(remark)]) if remark in asked else 0
    quoted = "".join(line.text.strip() for line in lines)
    return _remark_lines(remark, f" ({where})" if where else "", quoted, proposed)


def filed_lines(inbox: Inbox, filed: Collection[int]) -> Iterator[str]:
    """How the mails with these ids were read."""
    wanted = set(filed)
    for mail in inbox.mails:
        if mail.id in wanted:
            yield from (*mail_lines(mail), "")
    for row in inbox.rows:
        if any(mail.id in wanted for mail in row.mails):
            yield from (f"{_('Notice')} ({row.title}): {notice}" for notice in row.notices)


def skipped_lines(mail: ShownSkip, zone: tzinfo) -> Iterator[str]:
    when = short_moment(mail.received, zone) if mail.received else ""
    yield f"{mail.id or '':>4}  " + " · ".join(filter(None, (mail.sender, when, mail.subject, mail.source)))
    yield f"      {mail.reason}"

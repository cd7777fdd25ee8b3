"""The desk's values as lines for a terminal."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from depesche.base.i18n import Text, _
from depesche.desk.inbox import ShownLine, ShownMail, Sight
from depesche.desk.triage import HoldReason, MailStanding
from depesche.desk.turn_state import Obstacle
from depesche.notation.remarks import Level, Remark
from depesche.reading.result import Role

HIDDEN_PASSWORD = "•••"
_WIDTH = 46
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


def _line(line: ShownLine) -> Iterator[str]:
    text = line.retyped or line.original.strip() or "…"
    yield f"  {line.number + 1:>3}  {text:<{_WIDTH}}  → {line.summary}"
    for remark in line.remarks:
        yield from (f"       {part}" for part in remark_lines(remark))


def remark_lines(remark: Remark, where: str = "") -> Iterator[str]:
    yield f"{_LEVELS[remark.level]}{where}: {remark}"
    if remark.level is Level.QUESTION:
        for number, proposal in enumerate(remark.proposals, 1):
            yield "  " + _("Proposal {number}: {text}", number=number, text=proposal)


def obstacle_lines(obstacles: Iterable[Obstacle]) -> Iterator[str]:
    for obstacle in obstacles:
        span = obstacle.remark.span
        place = [_("mail {number}, line {line}", number=span.mail, line=span.line + 1)] if span else []
        where = ", ".join([str(obstacle.power)] * bool(obstacle.power) + place)
        yield from remark_lines(obstacle.remark, f" ({where})" if where else "")

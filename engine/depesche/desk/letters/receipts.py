"""The text of a receipt, in the current language. Nothing in it depends on what other powers have ordered."""

import re
from collections.abc import Iterator

from depesche.base.dates import short_moment
from depesche.base.i18n import _, ngettext, pgettext
from depesche.board.places import Power
from depesche.desk.inbox import show_inbox
from depesche.desk.redaction import password_pattern
from depesche.desk.shown_mail import ShownLine, ShownMail
from depesche.desk.sight import Sight
from depesche.desk.triage import MailStanding, Triaged
from depesche.desk.turn_state import TurnState
from depesche.game.mailbox import Ruling
from depesche.game.table_settings import PressRule
from depesche.house.revisions import last_orders
from depesche.mail.replying import answerable
from depesche.notation.remarks import Level
from depesche.reading.result import Role
from depesche.report.press import printable
from depesche.report.text import heading
from depesche.rules.adjudication import adjudicate
from depesche.rules.phase import Step

_SHOWN_ROLES = (Role.HEADING, Role.ORDERS, Role.CONTINUED, Role.SMALL_TALK, Role.UNREAD, Role.VOTE, Role.HELD_PRESS)


def receipt_blocks(state: TurnState, power: Power) -> Iterator[str]:
    robots = {mail.mail.id for mail in state.mails if _is_a_robots_note(state, mail)}
    mails = [mail for mail in show_inbox(state).row(power).mails if mail.id not in robots]
    counting = [mail for mail in mails if mail.standing is MailStanding.COUNTS]
    if not counting:
        yield _("So far no mail of yours counts for {turn}.", turn=state.turn)
    elif any(mail.sight is Sight.NOTHING for mail in counting):
        yield _("I have your mail for {turn}. I cannot read it before I have sealed my own orders.", turn=state.turn)
        yield "\n".join(_title(state, mail) for mail in counting)
    else:
        yield _("This is how I read your mail for {turn}. If anything is wrong, write again.", turn=state.turn)
        if any(line.questions for mail in counting for line in mail.lines):
            yield _("Some of it I could not read. It is marked below, and does not count until it is settled.")
        side = state.side_of(power)
        for own in filter(state.position.units_of, side if state.position.phase.step is Step.MOVES else ()):
            whose = f"{own}: " if side[1:] else ""
            if last_orders(state.sheet(own)):
                yield "\n".join([heading(whose + _("Your moves as they stand")), *_moves(state, own)])
            else:
                yield whose + _("I have no moves from you so far.")
        for mail in counting:
            yield "\n".join([heading(_title(state, mail)), *_reading(state, power, mail)])
    for mail in mails:
        # Such a mail may be somebody else's, so none of its words are passed on.
        if mail.standing is MailStanding.HELD:
            yield " ".join(
                [_("{mail} is held, and does not count so far.", mail=_title(state, mail)), *map(str, mail.holds)]
            )
        elif mail.standing is MailStanding.DISCARDED:
            yield _("{mail} was discarded.", mail=_title(state, mail))


def _is_a_robots_note(state: TurnState, mail: Triaged) -> bool:
    """An absence note must not change the receipt, or the two would answer each other."""
    is_empty = state.hides(mail) or not (mail.holds_orders or mail.is_only_press)
    return is_empty and answerable(state.game.mailbox.original(mail.mail.id)).is_automatic


def _title(state: TurnState, mail: ShownMail) -> str:
    when = short_moment(mail.received or mail.imported, state.settings.zone)
    if mail.ruling is Ruling.ENTERED:
        return _("Entered by the GM on {moment}", moment=when)
    return _("The mail of {moment}", moment=when)


def _moves(state: TurnState, power: Power) -> Iterator[str]:
    alone = adjudicate(state.position, {power: [entry.order for entry in last_orders(state.sheet(power))]})
    for outcome in alone.outcomes:
        if outcome.power is power:
            impossible = _("impossible: {reason}", reason=outcome.reason) if outcome.reason.illegal else ""
            aside = impossible if outcome.ordered else _("no order")
            yield f"  {outcome.order}  [{aside}]" if aside else f"  {outcome.order}"


def _reading(state: TurnState, power: Power, mail: ShownMail) -> Iterator[str]:
    password = state.settings.player(power).password
    yield from (f"  {_('Notice')}: {notice}" for notice in mail.notices)
    for line in mail.lines:
        if not line.covered or line.read_as:
            yield from (without_password(text, password) for text in _line(line))
    if any(line.role is Role.PRESS for line in mail.lines) and state.settings.openness.press is not PressRule.NONE:
        yield "  " + _("Your press will appear with the report.")
    if covered := sum(line.covered and line.role not in (Role.PASSWORD, Role.BLANK) for line in mail.lines):
        yield "  " + ngettext(
            "{n} line was read but is not shown here, since I play myself.",
            "{n} lines were read but are not shown here, since I play myself.",
            covered,
        )
    if mail.omitted.strip():
        yield "  " + _("Quoted text and signatures were not read.")


def without_password(text: str, password: str) -> str:
    return re.sub(password_pattern(password), "…", text, flags=re.IGNORECASE) if password.strip() else text


def _line(line: ShownLine) -> Iterator[str]:
    written = " ".join(printable(line.original).split())
    if line.covered:
        yield f"  {' · '.join(map(str, line.read_as))}"
    elif line.role in _SHOWN_ROLES or line.questions:
        is_plain = line.role in (Role.HEADING, Role.CONTINUED) or written.replace("-", "–") == line.summary
        by_hand = " " + (_("(retyped by the GM)") if line.retyped else _("(decided by the GM)")) if line.answer else ""
        yield f"  {written}" if is_plain and not by_hand else f"  {written}  →  {printable(line.summary)}{by_hand}"
    for remark in line.remarks:
        level = pgettext("in a receipt", "Open question") if remark.level is Level.QUESTION else _("Notice")
        yield f"      {level}: {printable(str(remark))}"

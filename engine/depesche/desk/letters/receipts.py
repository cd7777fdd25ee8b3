"""The text of a receipt, in the current language. Nothing in it depends on what other powers have ordered."""

import re
from collections.abc import Iterator

from depesche.base.dates import short_moment
from depesche.base.i18n import _, pgettext
from depesche.board.places import Power
from depesche.desk.inbox import ShownLine, ShownMail, Sight, show_inbox
from depesche.desk.triage import MailStanding
from depesche.desk.turn_state import TurnState
from depesche.game.mailbox import Ruling
from depesche.house.revisions import last_orders
from depesche.notation.remarks import Level
from depesche.reading.result import Role
from depesche.report.press import printable
from depesche.report.text import heading
from depesche.rules.adjudication import adjudicate
from depesche.rules.phase import Step

_SHOWN_ROLES = (Role.HEADING, Role.ORDERS, Role.CONTINUED, Role.SMALL_TALK, Role.VOTE)


def receipt_blocks(state: TurnState, power: Power) -> Iterator[str]:
    mails = show_inbox(state).row(power).mails
    counting = [mail for mail in mails if mail.standing is MailStanding.COUNTS]
    if not counting:
        yield _("So far no mail of yours counts for {turn}.", turn=state.turn)
    elif any(mail.sight is Sight.NOTHING for mail in counting):
        yield _("I have your mail for {turn}. I cannot read it before I have sealed my own orders.", turn=state.turn)
        yield "\n".join(_title(state, mail) for mail in counting)
    else:
        yield _("This is how I read your orders for {turn}. If anything is wrong, write again.", turn=state.turn)
        if state.position.phase.step is Step.MOVES and state.position.units_of(power):
            yield "\n".join([heading(_("Your moves as they stand")), *_moves(state, power)])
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
    # The inbox uncovers a line once the turn gets to its question. Here that would give the result away.
    reading = next(one.reading for one in state.mails if one.mail.id == mail.id)
    guarded = reading.lines if reading and mail.sight is not Sight.ALL else ()
    hidden = {line.number for line in guarded if line.is_secret}
    yield from (f"  {_('Notice')}: {notice}" for notice in mail.notices)
    for line in mail.lines:
        if line.number not in hidden:
            yield from _line(line, state.settings.player(power).password)
    if any(line.role is Role.PRESS for line in mail.lines):
        yield "  " + _("Your press will appear with the report.")
    if any(line.role not in (Role.PASSWORD, Role.COMMENT) for line in guarded if line.is_secret):
        yield "  " + _("Retreats, builds, removals and votes are filed, but not shown here, since I play myself.")


def _line(line: ShownLine, password: str) -> Iterator[str]:
    written = " ".join(printable(line.original).split())
    if password:
        written = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "…", written)
    if line.role in _SHOWN_ROLES:
        is_plain = line.role in (Role.HEADING, Role.CONTINUED) or written.replace("-", "–") == line.summary
        retyped = " " + _("(retyped by the GM)") if line.retyped else ""
        yield f"  {written}" if is_plain and not retyped else f"  {written}  →  {line.summary}{retyped}"
    for remark in line.remarks:
        level = pgettext("in a receipt", "Open question") if remark.level is Level.QUESTION else _("Notice")
        yield f"      {level}: {printable(str(remark))}"

"""The mail to the GM, and what to know before sending it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from depesche.base.dates import short_moment
from depesche.base.i18n import _, listed, speaking
from depesche.draft.exports import exported_sheets, has_same_fields, revises_press
from depesche.draft.game import PlayerGame
from depesche.draft.order_warnings import OrderWarning
from depesche.draft.rewriting import mail_text
from depesche.draft.worksheet import Worksheet
from depesche.house.house_rules import Revisions
from depesche.house.revisions import combine
from depesche.mail.composing import Outgoing, as_eml, as_text, is_address
from depesche.mail.message import Message
from depesche.notation.sheet import OrderSheet, all_lines, unit_of
from depesche.notation.subject import write_subject
from depesche.notation.writer import write_sheet
from depesche.reading.own_text.messages import read_bytes
from depesche.reading.reader import read_orders
from depesche.reading.result import Role
from depesche.rules.phase import Step


def mailed_sheet(game: PlayerGame, work: Worksheet) -> OrderSheet:
    """The draft with the mail's own fields. What was typed into the text counts where those are empty."""
    sheet, draft = work.sheet, game.draft
    press = "\n\n".join(filter(None, (*(one.sheet.press for one in work.side), _tidy(draft.press))))
    vote = sheet.draw_vote if draft.draw_vote is None else draft.draw_vote
    sheet = replace(sheet, replaces_press=sheet.replaces_press or revises_press(game, work))
    return replace(sheet, press=press, draw_vote=vote, password=game.password.strip() or sheet.password)


def _tidy(press: str) -> str:
    return "\n".join(line.rstrip() for line in press.splitlines()).strip("\n")


def order_mail(game: PlayerGame, work: Worksheet) -> Outgoing:
    address = game.gm_address.strip()
    with speaking(game.language):
        return Outgoing(
            to=(address,) if is_address(address) else (),
            subject=write_subject(game.id, work.position.phase.turn, *work.powers),
            text=_text_of(mailed_sheet(game, work), work),
            kind="orders",
        )


def _text_of(mailed: OrderSheet, work: Worksheet) -> str:
    """Each of several powers has its orders below its name, between what is the player's."""
    if not work.partners:
        return mail_text(mailed, work.position, work.power, work.reading.lines)
    parts = [write_sheet(OrderSheet(password=mailed.password, draw_vote=mailed.draw_vote))]
    for one in work.side:
        bare = replace(one.sheet, press="", replaces_press=False, draw_vote=None, password=None)
        parts += [f"{one.power}:\n", mail_text(bare, one.position, one.power, one.reading.lines)] * bare.has_orders
    parts.append(write_sheet(OrderSheet(press=mailed.press, replaces_press=mailed.replaces_press)))
    return "\n".join(filter(None, parts))


def grey_mail(game: PlayerGame) -> str:
    """Nothing in it tells who wrote it."""
    with speaking(game.language):
        return as_text(
            Outgoing(
                subject=f"{game.id} – {game.position.board.grey_newspaper}", text=_tidy(game.draft.grey_press) + "\n"
            )
        )


def note_export(game: PlayerGame, work: Worksheet) -> None:
    draft = game.draft
    if any(game.draft_of(one.power).exported[-1:] != (one.text,) for one in work.side) or not has_same_fields(draft):
        presses = (*draft.exported_press, draft.press)
        for one in work.side:
            texts = (*game.draft_of(one.power).exported, one.text)
            game.change_draft(one.power, exported=texts, exported_press=presses, exported_vote=draft.draw_vote)


def reopen(game: PlayerGame, work: Worksheet, body: str, was_sent: bool = True) -> Worksheet:
    """An own mail as the draft: press, vote and password go to their fields."""
    if work.partners:
        reading = read_orders(body, work.position, work.power, side=work.powers)
        bare = {power: replace(share, draw_vote=None) for power, share in reading.shares.items()}
        sheet, reopened = reading.sheet, Worksheet.of_side(work.position, work.power, bare)
    else:
        whole = work.with_text(body)
        sheet = whole.sheet
        reopened = whole.rewritten(replace(sheet, press="", replaces_press=False, draw_vote=None, password=None))
    earlier = game.draft.press if _tidy(game.draft.press) not in sheet.press else ""
    press = "\n\n".join(filter(None, (sheet.press, earlier)))  # undo would not bring the field's text back
    game.draft = replace(game.draft, press=press, draw_vote=sheet.draw_vote)
    game.password = sheet.password or game.password
    if was_sent:
        note_export(game, reopened)
    return reopened


def mail_warnings(game: PlayerGame, work: Worksheet, mail: Outgoing, now: datetime) -> Iterator[OrderWarning]:
    if game.gm_address.strip() and not mail.to:
        yield OrderWarning(_("“{address}” is not a mail address.", address=game.gm_address))
    elif not mail.to:
        yield OrderWarning(_("The GM's address is missing; enter it here or in your mail program."), is_hint=True)
    if (deadline := game.latest.deadline) and deadline < now:
        yield OrderWarning(_("The deadline was {moment}. Is there a newer report?", moment=short_moment(deadline)))
    if work.reading.has_moves_heading and work.position.phase.step is not Step.MOVES:
        yield OrderWarning(_("The moves of this turn are over. The GM would hold a mail that has moves."))
    if revises_press(game, work):
        yield OrderWarning(_("This mail takes back the press that you sent before."), is_hint=True)
    sent = (phase for (_power, phase), draft in game.drafts.items() if draft.exported)
    if game.is_awaited and any(
        phase.turn == work.position.phase.turn and phase < work.position.phase for phase in sent
    ):
        yield OrderWarning(
            _("What your earlier mails settle stays in force; this one only fills the gaps."), is_hint=True
        )
    if mail.text:
        yield from _misreadings(mailed_sheet(game, work), work, mail)
    for one in work.side:
        if game.latest.game.house.revisions is Revisions.AMEND or not one.sheet.has_orders:
            yield from _leftovers(game, one)


def _misreadings(meant: OrderSheet, work: Worksheet, mail: Outgoing) -> Iterator[OrderWarning]:
    """Reads the mail as the GM's Depesche will. Press is the one free text that could be taken for something else."""
    first = read_bytes(work.position.board, as_eml(mail), "mail.eml")[0]
    reading = read_orders(first.body if isinstance(first, Message) else "", work.position, work.power, side=work.powers)
    arrived = {line.text.strip() for line in reading.lines if line.role is Role.PRESS}
    lost = next((line for line in meant.press.split("\n") if line.strip() and line.strip() not in arrived), None)
    if lost is not None:
        yield OrderWarning(_("The GM's program would not take “{line}” for press. Please reword it.", line=lost[:60]))
    elif reading.sheet.password != meant.password:
        yield OrderWarning(_("The GM's program would not read the password as you wrote it."))


def _leftovers(game: PlayerGame, work: Worksheet) -> Iterator[OrderWarning]:
    """A later mail changes only what it names, so what was deleted since an earlier one stays in force.

    Moves are told of with their units, by `Review`.
    """
    if not game.draft.exported or work.position.phase.step is not Step.MOVES:
        return
    counting, new = combine([*exported_sheets(game, work.power), work.sheet], Revisions.AMEND), work.sheet
    named = {unit_of(line) for line in all_lines(new.retreats)}
    left: list[object] = [line for line in all_lines(counting.retreats) if unit_of(line) not in named]
    left += [] if new.adjustments else all_lines(counting.adjustments)
    left += [_("the standard sentence")] if counting.standard_retreat and not new.standard_retreat else []
    if left:
        yield OrderWarning(
            _("If you sent the earlier version, this stays in force from it: {lines}.", lines=listed(left))
        )

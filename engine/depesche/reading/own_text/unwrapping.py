"""A letter to the messages that count: itself without quotes and signature, or the mails that it forwards."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from textwrap import dedent

from depesche.base.i18n import Text
from depesche.board.board import Board
from depesche.mail import limits
from depesche.mail.fields import is_reply, without_prefixes
from depesche.mail.letter import Letter
from depesche.mail.message import Message
from depesche.reading.own_text.boundaries import HeaderBlock, attribution, header_block, names_a_game, next_written
from depesche.reading.own_text.quotes import Division, divide
from depesche.reading.own_text.shown_dates import moment_in
from depesche.reading.recognising import holds_orders, may_change_a_mail

_ESCAPED_FROM = re.compile(r"^>++From ", re.M)


def messages_in(board: Board, letter: Letter, source: str, raw: bytes) -> list[Message]:
    messages = list(_unwrap(board, letter, Message(source, raw, "", ""), depth=0))
    return [replace(message, arrival=letter.arrival) for message in messages]


def _unwrap(board: Board, letter: Letter, wrapper: Message, depth: int) -> Iterator[Message]:
    """`wrapper` carries what the forwards around this letter have to add."""
    limits.check_nesting(depth)
    limits.check_lines(letter.text.count("\n"), limits.TEXT_LINES)
    fingerprint = _fingerprint(letter, wrapper.fingerprint)
    letter = _with_subject_from_text(board, letter)
    division = divide(board, letter)
    inner = list(letter.enclosed)
    if division.forwarded is not None:
        inner = [_inline_forward(board, letter, division.forwarded)]
        letter = replace(letter, attachments=(), enclosed=())
    message = replace(
        wrapper,
        subject=letter.subject,
        body=division.own,
        attachments=letter.attachments,
        omitted="\n".join(filter(None, (wrapper.omitted, division.omitted))),
        sender=letter.sender,
        date=letter.date,
        first_arrival=letter.arrival if depth else None,
        kind=letter.kind,
        fingerprint=fingerprint,
        remarks=tuple(dict.fromkeys((*wrapper.remarks, *letter.remarks, *division.remarks))),
    )
    has_orders = _has_orders(board, message)
    if not inner:
        yield message if has_orders else _noting_lost_orders(board, message, division)
    elif has_orders and is_reply(letter.subject):
        notes = (Text("The attached mail “{subject}” was taken for a quote.", subject=each.subject) for each in inner)
        yield replace(message, remarks=(*message.remarks, *notes))
    else:
        around = replace(message, forwarded_by=wrapper.forwarded_by if depth else letter.sender)
        is_own = bool(letter.sender) and all(each.sender == letter.sender for each in inner)
        amends = is_own and may_change_a_mail(board, message.body)
        if not (has_orders or amends):
            around = replace(around, omitted="\n".join(filter(None, (message.body, message.omitted))))
        lender = replace(letter, subject="") if has_orders else letter
        for each in inner:
            yield from _unwrap(board, _as_forwarded(each, lender), around, depth + 1)
        if has_orders:
            note = Text("These orders stand above a forwarded mail, and are read as a mail of their own.")
            yield replace(message, remarks=(*message.remarks, note))
        elif amends:
            yield message


def _has_orders(board: Board, message: Message) -> bool:
    texts = [message.body, *(each.text or "" for each in message.attachments if each.may_hold_orders)]
    return any(holds_orders(board, text.split("\n")) for text in texts)


def _noting_lost_orders(board: Board, message: Message, division: Division) -> Message:
    if not holds_orders(board, division.omitted.split("\n")):
        return message
    note = Text("Only the quoted part of this mail holds orders. They do not count.")
    return replace(message, remarks=(*message.remarks, note))


def _with_subject_from_text(board: Board, letter: Letter) -> Letter:
    """A player who copies a prepared mail may paste its subject line into the text."""
    lines = letter.text.split("\n")
    block = header_block(board, lines, next_written(lines, 0))
    if not block or list(block.values) != ["subject"] or not names_a_game(block.subject):
        return letter
    if names_a_game(letter.subject) and block.subject not in letter.subject:
        return letter
    return replace(letter, subject=block.subject, text="\n".join(lines[block.end :]))


def _inline_forward(board: Board, outer: Letter, lines: list[str]) -> Letter:
    top = next_written(lines, 0)
    block = header_block(board, lines, top) or attribution(board, lines, top) or HeaderBlock({}, 0)
    return Letter(
        subject=block.subject,
        text=dedent("\n".join(lines[block.end :])),
        sender=block.sender,
        date=moment_in(block.values.get("date", ""), outer.date.tzinfo if outer.date else None),
        attachments=outer.attachments,
        enclosed=outer.enclosed,
    )


def _as_forwarded(inner: Letter, outer: Letter) -> Letter:
    """A forward cannot be older than the mail in it; and a forwarder may supply the subject that the mail lacks."""
    keeps_subject = names_a_game(inner.subject) or (bool(inner.subject) and not names_a_game(outer.subject))
    subject = inner.subject if keeps_subject else without_prefixes(outer.subject)
    dates = [date for date in (inner.date, outer.date) if date]
    sender = None if outer.sender is None else inner.sender
    return replace(inner, subject=subject, date=min(dates, default=None), sender=sender)


def _fingerprint(letter: Letter, around: str) -> str:
    text = _ESCAPED_FROM.sub("From ", letter.text)
    if letter.sender is not None and letter.identity.strip():
        text = " ".join(text.split())  # Outlook stores a mail with its own spacing
    else:
        text = "\n".join(line.rstrip() for line in text.strip().split("\n"))
    files = [each.text.strip() if each.text is not None else each.name for each in letter.attachments]
    pieces = [around, letter.identity, letter.sender or "", letter.subject, text, *files]
    pieces += [_fingerprint(each, "") for each in letter.enclosed]
    return hashlib.sha256("\0".join(pieces).encode()).hexdigest()

"""Text files and pasted text: finding the subject lines, and so the mails."""

import re

from depesche.base.i18n import Text
from depesche.board.board import Board
from depesche.mail import limits
from depesche.mail.fields import is_forward, is_reply
from depesche.mail.letter import Letter
from depesche.reading.own_text.boundaries import HeaderBlock, attribution, header_block, is_marker, names_a_game
from depesche.reading.recognising import holds_orders, in_press, powers_in

_RULE = re.compile(r"[-_=*#~–— \t]*")


def letters_in(board: Board, text: str, remarks: tuple[Text, ...] = ()) -> list[Letter]:
    limits.check_lines(text.count("\n"), limits.TEXT_LINES)
    lines = text.split("\n")
    letters: list[Letter] = []
    header: HeaderBlock | None = None
    body: list[str] = []
    notes = remarks
    has_orders = press = announced = False
    number = 0
    while number < len(lines):
        block = header_block(board, lines, number)
        if block and "subject" in block.values:
            if announced or _is_quote(board, block, header, has_orders):
                if not announced and header and not is_forward(header.subject):
                    notes += (Text("The mail “{subject}” further down was taken for a quote.", subject=block.subject),)
            elif not press or block.is_from_a_program or names_a_game(block.subject):
                body = _without_closing_rule(body)
                if header:
                    letters.append(_letter(header, body, notes))
                    limits.check_parts(len(letters))
                    body, notes, has_orders = [], remarks, False
                header, number, press = block, block.end, False
                continue
        taken = lines[number : block.end if block else number + 1]
        if not _RULE.fullmatch(taken[0]):
            introduction = attribution(board, lines, number)
            announced = is_marker(taken[0]) or bool(introduction and introduction.is_from_a_program)
            has_orders, press = has_orders or holds_orders(board, taken), in_press(board, taken, press)
        body += taken
        number += len(taken)
    return [*letters, _letter(header, body, notes)]


def _is_quote(board: Board, block: HeaderBlock, above: HeaderBlock | None, has_orders: bool) -> bool:
    """Outlook puts nothing but a header block above a quoted or forwarded mail, just like the next mail's."""
    if not block.is_from_a_program:
        return False
    if above is None:
        return has_orders
    if is_forward(above.subject):
        return not has_orders
    powers, powers_above = powers_in(board, block.subject), powers_in(board, above.subject)
    if powers and powers_above and powers != powers_above:
        return False
    if block.date and above.date and block.date > above.date:
        return False
    return is_reply(above.subject) or not above.is_from_a_program


def _without_closing_rule(lines: list[str]) -> list[str]:
    end = len(lines)
    while end and _RULE.fullmatch(lines[end - 1]):
        end -= 1
    return lines[:end]


def _letter(header: HeaderBlock | None, body: list[str], remarks: tuple[Text, ...]) -> Letter:
    header = header or HeaderBlock({}, 0)
    sent = " ".join(header.values.get("date", "").split())
    return Letter(header.subject, "\n".join(body), date=header.date, identity=sent, remarks=remarks)

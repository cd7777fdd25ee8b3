"""Telling a signature or a mail program's footer from what the sender wrote."""

import re
from dataclasses import dataclass

from depesche.base.i18n import Text
from depesche.board.board import Board
from depesche.mail.fields import has_address
from depesche.reading.recognising import holds_orders, holds_password, in_press, section_of

LONGEST_SIGNATURE = 12  # written lines

_SEPARATORS = ("-- ", "--\xa0", "-----BEGIN PGP SIGNATURE-----")
_RULE = re.compile(r"[-_=–—*~]{3,}|[–—]|__")
_CONTACT = re.compile(r"https?://|www\.|\b(?:tel|telefon|phone|mobil|mobile|handy|fax)\b[.: ]*[+(\d]", re.I)
_PRODUCT = (
    r"(?:i(?:phone|pad|pod|os)|android|samsung|galaxy|huawei|xperia|pixel|blackberry|smartphone|mobiltelefon|handy"
    r"|tablet|phone|mobile|outlook|windows|gmx|web\.de|mail\.com|gmail|yahoo|aol|proton ?mail|k-9|thunderbird|telekom"
    r"|freenet|tuta(?:nota)?)\b"
)
_FOOTER = re.compile(
    rf"(?:von meine[mr]\S*|(?:diese (?:nachricht|e-mail) wurde) (?:von|mit)|mit|von) .{{0,30}}\b{_PRODUCT}.{{0,50}}"
    r"\b(?:gesendet|versendet|verschickt)\.?"
    rf"|(?:gesendet|versendet|sent) (?:von|vom|mit|aus|über|from|with|via|using) .{{0,25}}\b{_PRODUCT}.{{0,60}}"
    r"|(?:get |holen sie sich )?outlook (?:für|for) (?:ios|android|mac)(?: beziehen| herunterladen)?"
    r"|diese e-mail wurde von (?:avast|avg).{0,60}|this email has been checked for viruses.{0,60}"
    r"|(?:virenfrei|virus-free)\. ?www\.(?:avast|avg)\.com|(?:https?://)?www\.(?:avast|avg)\.\S+",
    re.I,
)
_LINK = re.compile(r" ?<https?://[^<>]*>")


@dataclass(frozen=True)
class Signature:
    lines: frozenset[int]
    remarks: tuple[Text, ...]


def find_signature(board: Board, lines: list[str], press_above: bool, orders_above: bool) -> Signature:
    """The signature in one stretch of the sender's own lines, given what he wrote in earlier stretches."""
    footer = _footer_lines(board, lines)
    rest = ["" if number in footer else line for number, line in enumerate(lines)]
    start = _after_separator(board, rest, press_above, orders_above)
    remarks: list[Text] = []
    if holds_orders(board, rest[start:]) or holds_password(board, rest[start:]):
        remarks.append(Text("The signature below “-- ” holds what looks like orders. They do not count."))
    elif _is_too_much(rest[start + 1 :]) and in_press(board, rest[:start], press_above):
        remarks.append(Text("What follows “{rule}” was taken for a signature, not for press.", rule=rest[start][:10]))
    guess = _guessed_start(board, rest[:start])
    if (
        guess < start
        and any(line.strip() for line in rest[guess + 1 : start])
        and in_press(board, rest[:guess], press_above)
    ):
        remarks.append(Text("What follows “{rule}” was taken for a signature, not for press.", rule=rest[guess][:10]))
    return Signature(frozenset(footer | set(range(guess, len(lines)))), tuple(remarks))


def _is_too_much(lines: list[str]) -> bool:
    """For one signature."""
    return any(line in _SEPARATORS for line in lines) or sum(bool(line.strip()) for line in lines) > LONGEST_SIGNATURE


def _after_separator(board: Board, lines: list[str], press_above: bool, orders_above: bool) -> int:
    """The standard separator is believed, unless sections or the mail's only orders stand below it."""
    last_heading = max((number for number, line in enumerate(lines) if section_of(board, line)), default=-1)
    start = next((number for number in range(last_heading + 1, len(lines)) if lines[number] in _SEPARATORS), None)
    if start is None:
        return len(lines)
    written = [line for line in lines[:start] if not section_of(board, line)]
    if orders_above or holds_orders(board, written) or in_press(board, lines[:start], press_above):
        return start
    last_order = max(
        (number for number in range(start, len(lines)) if holds_orders(board, [lines[number]])), default=start
    )
    return next((number for number in range(last_order, len(lines)) if lines[number] in _SEPARATORS), len(lines))


def _guessed_start(board: Board, lines: list[str]) -> int:
    """A short tail without orders is a signature below "--", and below another rule if it has contact details."""
    start = len(lines)
    written = 0
    has_contact = False
    for number in reversed(range(len(lines))):
        line = lines[number].strip()[:200]
        if lines[number].rstrip() == "--" or (has_contact and _RULE.fullmatch(line)):
            start, has_contact = number, False
            if written:
                break
        elif line:
            written += 1
            if written > LONGEST_SIGNATURE or holds_orders(board, [line]) or holds_password(board, [line]):
                break
            has_contact = has_contact or has_address(line) or bool(_CONTACT.search(line))
    return start


def _footer_lines(board: Board, lines: list[str]) -> set[int]:
    """ "Sent from my iPhone" and its kin, wherever they stand, with the rule above them."""
    found: set[int] = set()
    for number, line in enumerate(lines):
        length = next((size for size in (1, 2) if line and _is_footer(board, lines[number : number + size])), 0)
        if length:
            found.update(range(number, number + length))
            if number and (lines[number - 1].strip() == "--" or _RULE.fullmatch(lines[number - 1].strip())):
                found.update([] if lines[number - 1] in _SEPARATORS else [number - 1])
    return found


def _is_footer(board: Board, lines: list[str]) -> bool:
    if any(len(line) > 300 for line in lines) or (len(lines) > 1 and len(lines[0]) < 55):
        return False
    return _FOOTER.fullmatch(" ".join(_LINK.sub("", " ".join(lines)).split())) is not None and not holds_orders(
        board, lines
    )

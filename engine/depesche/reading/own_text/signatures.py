"""Telling a signature or a mail program's footer from what the sender wrote."""

import re
from typing import NamedTuple

from depesche.base.i18n import Text
from depesche.board.board import Board
from depesche.reading.own_text.boundaries import ADDRESS
from depesche.reading.recognising import holds_orders, holds_password, in_press, section_of

_LONGEST = 12  # written lines
_RULE = re.compile(r"[-_=–—*~]{3,}|[–—]|__")
_CONTACT = re.compile(
    rf"https?://|www\.|\b(?:tel|telefon|phone|mobil|mobile|handy|fax)\b[.: ]*[+(\d]|{ADDRESS.pattern}", re.I
)
_SENTENCE = re.compile(r"\w{4}[.!?…]+[\"“”«»)]?$|^P\.? ?S\b")
_SMALL_WORD = re.compile(r"(?<!\S)(?!(?:von|vom|van|der|de|zu|of|the|für|und|and|am|an|im)\b)[a-zäöüß]+(?![^\s,])")
_PRODUCT = (
    r"(?:i(?:phone|pad|pod|os)|android|samsung|galaxy|huawei|xperia|pixel|blackberry|smartphone|mobiltelefon|handy"
    r"|tablet|phone|mobile|outlook|windows|gmx|web\.de|mail\.com|gmail|yahoo|aol|proton ?mail|k-9|thunderbird|telekom"
    r"|freenet|tuta(?:nota)?)"
)
_FOOTER = re.compile(
    rf"(?:von meine[mr]\S*|(?:diese (?:nachricht|e-mail) wurde) (?:von|mit)|mit|von) "
    rf"[^,]{{0,30}}\b{_PRODUCT}\b[^,]{{0,50}}"
    r"\b(?:gesendet|versendet|verschickt)\.?"
    r"|(?:(?:gesendet|versendet|sent) (?:von|vom|mit|aus|über|from|with|via|using)|envoyé|enviad[oa]|inviato|verzonden"
    rf"|verstuurd|skickat|sendt|lähetetty|wysłane|odesláno|trimis|отправлено|надіслано|στάλθηκε) "
    rf"[^,]{{0,25}}\b{_PRODUCT}[^,]{{0,45}}"
    rf"|\S{{0,5}} ?{_PRODUCT}\S{{0,6}} ?(?:küldve|gönderildi|から送信|보냄)|[发從][自我]我?的 ?{_PRODUCT}.{{0,3}}"
    r"|(?:\S+ ){0,3}outlook (?:für|for|pour|para|per|voor|för|dla) (?:ios|android|mac)(?: \w+)?"
    r"|von unterwegs (?:gesendet|versendet)\.?"
    r"|diese e-mail wurde von (?:avast|avg).{0,60}|this email has been checked for viruses.{0,60}"
    r"|(?:virenfrei|virus-free)\. ?www\.(?:avast|avg)\.com|(?:https?://)?www\.(?:avast|avg)\.\S+",
    re.I,
)
_LINK = re.compile(r" ?<https?://[^<>]*>")


class Signature(NamedTuple):
    lines: set[int]
    doubt: int | None  # a separator with more than a signature below it, which is not to count or be printed unasked
    remarks: list[Text]


def find_signature(board: Board, lines: list[str], press_above: bool, orders_above: bool) -> Signature:
    """In one stretch of the sender's own lines, given what he wrote in earlier stretches."""
    footer = _footer_lines(board, lines)
    rest = ["" if number in footer else line for number, line in enumerate(lines)]
    start, remarks = _signature_start(board, rest), []
    if "".join(rest[start + 1 :]).strip() and in_press(board, rest[:start], press_above):
        remarks.append(Text("What follows “{rule}” was taken for a signature, not for press.", rule=rest[start][:10]))
    last_heading = max((at for at in range(start) if section_of(board, rest[at])), default=-1)
    rule = next((at for at in range(last_heading + 1, start) if rest[at].rstrip() == "--"), start)
    orders_above = orders_above or holds_orders(board, rest[:rule])
    if holds_orders(board, rest[rule:start]):
        is_doubtful = orders_above and rest[rule] in ("-- ", "--\xa0")
    else:
        is_doubtful = rule < start and (in_press(board, rest[:rule], press_above) or not orders_above)
    return Signature(footer | set(range(start, len(lines))), rule if is_doubtful else None, remarks)


def _signature_start(board: Board, lines: list[str]) -> int:
    """A short tail of names and addresses below "--"; below another rule it needs contact details."""
    start, tail = len(lines), list[str]()
    for number in reversed(range(len(lines))):
        line = lines[number].strip()[:200]
        has_contact = any(map(_CONTACT.search, tail))
        if lines[number].rstrip() == "--" or (has_contact and _RULE.fullmatch(line)):
            start, tail = number, []
        elif line:
            tail.append(line)
            if len(tail) > _LONGEST or _is_prose(line) or holds_orders(board, [line]) or holds_password(board, [line]):
                break
    return start


def _footer_lines(board: Board, lines: list[str]) -> set[int]:
    """ "Sent from my iPhone" and its kin, wherever they stand, with the rule above them."""
    found: set[int] = set()
    for number, line in enumerate(lines):
        length = next((size for size in (1, 2) if line and _is_footer(board, lines[number : number + size])), 0)
        if length:
            found.update(range(number, number + length))
            if number and (lines[number - 1] == "--" or _RULE.fullmatch(lines[number - 1].strip())):
                found.add(number - 1)
    return found


def _is_prose(line: str) -> bool:
    is_advert = re.match(rf"{_PRODUCT} ?\w*mail\b", line, re.I)
    return not is_advert and (bool(_SENTENCE.search(line)) or (" " in line and bool(_SMALL_WORD.search(line))))


def _is_footer(board: Board, lines: list[str]) -> bool:
    if any(len(line) > 300 for line in lines) or (len(lines) > 1 and len(lines[0]) < 55):
        return False
    text = " ".join(_LINK.sub("", " ".join(lines)).split())
    return _FOOTER.fullmatch(text) is not None and not holds_orders(board, lines)

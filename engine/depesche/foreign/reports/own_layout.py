"""Depesche's own reports and opening mails, as text or copied from a page."""

import re
from collections.abc import Iterator
from functools import cache

from depesche.base.i18n import LANGUAGES, _, pgettext, speaking
from depesche.board.board import Board
from depesche.foreign.reports.dates import read_date
from depesche.notation.board_names import power_names
from depesche.notation.tokens import tokenize
from depesche.notation.vocabulary import vocabulary
from depesche.report.text import FAILED_MARK, OWN_WORDS_MARK
from depesche.rules.reasons import Verdict, Why

_POSITION = r"^\s*(?:Position for .*|Stellung für .*|Final position|Schlussstellung)$"
SIGN = rf"{_POSITION}[-\s●]*.*\(\d+ (?:VZ|centres?)\)\s*(?:Units|Einheiten|VZ|Centres):"
_EXPLAINED = re.compile(r"(\s*\S.*?)(?: {2}|\t)\[?(.+?)\]?")
_CENTRE_COUNT = re.compile(r"(\d+ (?:VZ|centres?))\)?$")
_CLAIMS = {
    **dict.fromkeys((Why.NO_UNIT, Why.FOREIGN_UNIT), "no such unit"),
    **{Why.DISLODGED: "dislodged", Why.SUPPORT_CUT: "cut"},
}


def rewritten(board: Board, lines: list[str]) -> Iterator[str]:
    """The title, the orders and the position. Foreword, press and notices can say anything, and are left out."""
    lines = [line for line in lines if not line.lstrip().startswith(OWN_WORDS_MARK)]
    position = next((at for at, line in enumerate(lines) if re.match(_POSITION, line)), 0)
    orders = next((at for at, line in enumerate(lines[:position]) if line.strip() in _phrases()[0]), None)
    if orders is None and any(FAILED_MARK in line or " – " in line for line in lines[5:position] if line[:3] == "   "):
        orders = 0
    yield from [line for line in lines[: orders or 0] if read_date(board, line)][:1]
    for at in range(position if orders is None else orders, len(lines)):
        line, tokens = lines[at], tokenize(lines[at])
        if at > position and "after_the_position" in vocabulary("report_asides").longest(tokens, 0)[0]:
            return
        powers, end = power_names(board).longest(tokens, 0)
        if powers and (count := _CENTRE_COUNT.search(line)):
            yield f"{line[: tokens[end - 1].end]}: {count[1]}"
        elif at < position and (explained := _EXPLAINED.fullmatch(line)):
            yield _with_claims(explained[1], explained[2]) or line
        elif line.strip() not in _phrases()[1]:
            yield line


def _with_claims(order: str, explanation: str) -> str:
    claims = [claim for pattern, claim in _explanations() if pattern.search(explanation)]
    return f"{order} ({', '.join(dict.fromkeys(claims))})" if claims else ""


@cache
def _phrases() -> tuple[set[str], set[str]]:
    """The heading of the orders, and the sentences that explain the marks."""
    headings, keys = set(), set()
    for code in LANGUAGES:
        with speaking(code):
            headings.add(pgettext("heading", "Orders"))
            keys |= {
                _("{mark} marks an order that failed.", mark=FAILED_MARK),
                _("An order that failed is underlined."),
            }
    return headings, keys


@cache
def _explanations() -> list[tuple[re.Pattern[str], str]]:
    by_verdict = {Verdict.SUCCEEDED: "succeeds", Verdict.FAILED: "fails", Verdict.ILLEGAL: "invalid"}
    found = []
    for code in LANGUAGES:
        with speaking(code):
            for why in Why:
                wording = why.wording.filled(by="\0", place="\0", own="\0", other="\0")
                found.append((wording, _CLAIMS.get(why, by_verdict[why.verdict])))
            found += [(_("no order"), "no order"), (_("disbanded, with nowhere to retreat"), "destroyed")]
            found += [(_("unreadable"), "invalid"), (_("unreadable, so the unit holds"), "invalid")]
    return [
        (re.compile(rf"(?:^|[;:] ){re.escape(wording).replace(chr(0), '[^;]+')}(?:;|$)"), claim)
        for wording, claim in found
    ]

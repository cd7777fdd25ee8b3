"""How each program lays a report out. A layout only rewrites that program's oddities as plain lines."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from depesche.board.board import Board
from depesche.foreign.reports import own_layout
from depesche.notation.board_names import power_names
from depesche.notation.symbols import read_symbols
from depesche.notation.tokens import DASHES, tokenize
from depesche.rules.phase import Step

Rewriting = Callable[[Board, list[str]], Iterator[str]]
PENDING_ORDERS = re.compile(r"Movement orders for \w+ of \d+\.")  # the judge's receipt for a player's own orders
_RUN_ON = re.compile(
    r"(disband\.|Destroy the unit at .{1,40}?(?<!\bSt)\.)"
    r"(?:\s*(?:The|Build|Destroy|Do not)\b|(?=\w))(?:St\.|\([^)]*Coast\)|[^.(])*\.?"
)


@dataclass(frozen=True)
class ReportLayout:
    name: str  # empty for text that somebody typed
    sign: str  # a pattern that only this layout has
    rewritten: Rewriting
    marks_failures: bool = True  # so a move without a mark has succeeded
    reaches: Step | None = None  # the last phase that a turn's text tells of; None if each phase has its own
    centres_may_be_old: bool = False


def layout_of(text: str) -> ReportLayout:
    return next(layout for layout in _LAYOUTS if re.search(layout.sign, text, re.M))


def _plain(board: Board, lines: list[str]) -> Iterator[str]:
    """A table with a column for each power becomes a line for each cell."""
    columns: list[str] = []
    for line in lines:
        cells = [cell.strip() for cell in line.split("\t")]
        if len(cells) > 1 and all(_is_power(board, cell) for cell in cells):
            columns = cells
        elif columns and line.strip() and len(cells) <= len(columns) and ":" not in line:
            yield from (f"{power}: {cell}" for power, cell in zip(columns, cells, strict=False) if cell)
        else:
            columns = []
            yield line


def _is_power(board: Board, text: str) -> bool:
    tokens = tokenize(text)
    return bool(tokens) and power_names(board).longest(tokens, 0)[1] == len(tokens)


def _judge(board: Board, lines: list[str]) -> Iterator[str]:
    """Also Realpolitik's saved report, which copies it. The header and the table of players hold no result."""
    for line in lines:
        player = re.fullmatch(r"([^:]*)\s\S+@\S+", line)
        is_player = player and not any(one.places for one in read_symbols(board, tokenize(player[1])))
        if not (re.match(r"::\s*(?:[\w ]{1,16}:|$)", line) or is_player):
            yield re.sub(r"Defaults, removing", "Removes", line)


def _jdip_status(board: Board, lines: list[str]) -> Iterator[str]:
    """Its orders are still to be adjudicated."""
    pending = False
    for line in _plain(board, lines):
        if line.strip().endswith(":") and not _is_power(board, line.strip(" :")):
            pending = line.strip() in ("Orders:", "Befehle:")
        if not pending:
            yield line


def _ludomaniac(board: Board, lines: list[str]) -> Iterator[str]:
    for line in lines:
        line = re.sub(r"^\s*Züge \(Rückzüge\):?", "Züge:", line)
        yield re.sub(r"^\s*Auf- ?/ ?Abbauten:?", "Anpassungen:", line).replace("Stand:", "Auswertung")


def _backstabbr(board: Board, lines: list[str]) -> Iterator[str]:
    """What became of a dislodged unit stands below its order, without the unit."""
    unit = ""
    for line in lines:
        fate = re.match(rf"\s*(?:(Disband)|(?:(?:Retreats?|Moves?)\b|[{DASHES}→>]+ (?![AF] )|to\b|\s)+(?=\w))", line)
        if unit and fate and fate[0].strip():
            yield f"{unit} {'disbands' if fate[1] else 'retreats to'} {line[fate.end() :]}"
            continue
        named = re.match(r"\s*([AF] [\w/]+)", line)
        unit = named[1] if named else "" if _is_power(board, line) else unit
        yield line


def _webdiplomacy(board: Board, lines: list[str]) -> Iterator[str]:
    """Its sentences for disbanding and destroying run on into a meaningless second one."""
    for line in lines:
        if line.strip() == "Diplomacy":
            yield "Moves:"
        else:
            yield _RUN_ON.sub(r"\1 ", line)


def _zine(board: Board, lines: list[str]) -> Iterator[str]:
    """A failed order stands in brackets, and a support to hold doubles the province. Archives lose the line breaks."""
    powers = "|".join(re.escape(code) for code in board.powers)
    for line in (part for whole in lines for part in re.split(rf"(?<=[\w)>]) +(?=(?:{powers}):)", whole)):
        line = re.sub(r"<([AF] )<([^<>]+)>([^<>]*)>", r"\1\2\3 (fails, dislodged)", line)
        line = re.sub(r"([AF] )<([^<>]+)>([^<>,]*)", r"\1\2\3 (dislodged)", line)
        line = re.sub(r"<([AF][ (][^<>]*)>", r"\1 (fails)", line)
        line = re.sub(r"\(([AF](?=[ (])(?:[^()]|\([^()]*\))*)\)", r"\1 (fails)", line)
        line = re.sub(r"(\bS ?[AF] (\w+)(?:\(\w+\))?)-\2\b(?:\(\w+\))?", r"\1", line, flags=re.I)
        line = re.sub(r"\(retreats?:", "(may retreat to", line)
        yield re.sub(r"^(\s*\w+:)(.*)=\s*(\d+) ?\(\s*(\d+)\)[-+\s\d]*", r"\1 Centres: \2 (\3 centres, \4 units) ", line)


_JUDGES_TITLE = r"(?:Movement results|(?:Retreat|Adjustment) (?:orders|results)) for \w+ of \d+\."
_JDIPS_DATE = r"\w+, \d+ \(\w+\)"
_ZINES_SIGN = r"(?:^|[:,])\s*[(<][AF][ (]<?\w|\b[AF] \w+ [SC][AF] \w|\b[AF]\(\w{3}\)|= *\d+ ?\( *\d+\)"
_LAYOUTS = (
    ReportLayout("Depesche", own_layout.SIGN, own_layout.rewritten, reaches=Step.ADJUSTMENTS),
    ReportLayout("Judge", _JUDGES_TITLE, _judge),
    ReportLayout("Judge", r"^:: |Status of the \w+ phase|Starting position for", _judge, marks_failures=False),
    ReportLayout("jDip", rf"Status (?:for|für) {_JDIPS_DATE}", _jdip_status),
    ReportLayout("jDip", rf"(?:Results for|Ergebnisse für) {_JDIPS_DATE}", _plain),
    ReportLayout("Ludomaniac", r"Züge \(Rückzüge\)", _ludomaniac, False, Step.ADJUSTMENTS, centres_may_be_old=True),
    ReportLayout("Backstabbr", r"\s(?:SUCCEEDS|FAILS)\b", _backstabbr, False, Step.RETREATS),
    ReportLayout("webDiplomacy", r"^\W*The (?:army|fleet) at ", _webdiplomacy, reaches=Step.ADJUSTMENTS),
    ReportLayout("Realpolitik", r"\(\*[A-Z]", _plain),
    ReportLayout("Zine", _ZINES_SIGN, _zine, False, Step.RETREATS, centres_may_be_old=True),
    ReportLayout("", "", _plain, False, Step.ADJUSTMENTS),
)

"""The lines of a pasted position or report, sorted by power and kind. Nothing is adjudicated here."""

import re
from dataclasses import dataclass, field

from depesche.board.board import Board
from depesche.board.places import Power, Province
from depesche.mail.markup import render
from depesche.notation.headings import Section
from depesche.notation.subject import read_subject
from depesche.notation.symbols import Symbol, read_symbols, shape
from depesche.notation.tokens import clean, fold, tokenize
from depesche.reading.announcements import heading_of_line
from depesche.reading.word_kinds import Occasion
from depesche.report.text import FAILED_MARK, OWN_WORDS_MARK
from depesche.rules.codes import parse_phase
from depesche.rules.phase import Phase, Step, Turn
from depesche.rules.units import Unit, UnitKind, standing_places

MOST_LINES = 3000
_LONGEST_LINE = 600
_LABEL = re.compile(
    r"\b(?:(?P<units>einheiten|units)|(?P<dislodged>vertrieben|dislodged)"
    r"|(?P<centres>vzs?|scs?|(?:versorgungs)?zentren|(?:supply )?cent(?:re|er)s))\s*(?:\(\d+\)\s*)?:"
    r"|\b(?:(?P<gained>gewinnt|gains)|(?P<lost>verliert|loses))\b",
    re.I,
)
_POSITION_HEADING = re.compile(r"\W*(?:\w+ )?(?:\w*stellung|positions?|einheiten|units|spielstand)\b[^:]*:?\s*$", re.I)
_CENTRES_HEADING = re.compile(r"\W*(?:vzs?|scs?|(?:versorgungs)?zentren|(?:supply )?cent(?:re|er)s)\W*$", re.I)
_UNDERLINED = re.compile(r"<(?:u|ins)\b[^>]*>|<(?!a\b)\w+\b[^>]{0,2000}text-decoration[^;>]{0,40}underline[^>]*>", re.I)
_GAME_ID = re.compile(
    r"Diplomacy · (.{1,40})$|^(.{1,40}?) – \S.* – .*\d{4}$|\b(?![FHSW]-?\d{4}\b)([A-Z]{1,3}-?\d{3,6})\b"
)
_PHASE_CODE = re.compile(r"\b(?:[SF]\d{4}[MR]|W\d{4}A)\b", re.ASCII)
_FOREWORD = ("vorwort des spielleiters", "the gm's foreword")
_SALT = re.compile(r"^\W*([0-9a-f]{32})\s*$", re.M)
_UNIT_LIST = re.compile(r"[NKP,?]*(?:KP|PK)[NKP,?]*")


@dataclass(frozen=True)
class OrderLine:
    power: Power
    section: Section
    text: str


@dataclass
class Transcript:
    text: str = ""  # what was read
    game_id: str = ""
    turn: Turn | None = None  # the first that is named
    phase: Phase | None = None  # that of the listed position
    orders: list[OrderLine] = field(default_factory=list)
    units: dict[Province, Unit] = field(default_factory=dict)
    dislodged: dict[Province, Unit] = field(default_factory=dict)
    owners: dict[str, dict[Province, Power]] = field(default_factory=dict)  # "centres", "gained" and "lost"
    position_came_first: bool = False
    seal_salt: str = ""
    unread: list[str] = field(default_factory=list)  # lines that name a unit and could not be used


def transcribe(board: Board, text: str, html: str = "") -> Transcript:
    """Only the HTML shows what is underlined, so it is preferred where anything is."""
    if html and (not text.strip() or _UNDERLINED.search(html)):
        text = render(_UNDERLINED.sub(lambda tag: f"{tag[0]}{FAILED_MARK} ", html)).text
    lines = [re.sub(r"^[>\s]+", "", line)[:_LONGEST_LINE].rstrip() for line in clean(text).splitlines()[:MOST_LINES]]
    lines = _without_foreword(lines)
    reader = _Transcriber(board)
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        if line and not reader.read(line, is_heading=bool(re.fullmatch(r"[-=]{4,}", below))):
            break
    if 2 * len(reader.found.units) < sum(line.section is Section.MOVES for line in reader.found.orders):
        # Too few for a position: these are orders that lack their second half.
        reader.found.unread += map(str, reader.found.units.values())
        reader.found.units = {}
    reader.found.text = text
    reader.found.seal_salt = next(reversed(_SALT.findall(text)), "")
    return reader.found


def _without_foreword(lines: list[str]) -> list[str]:
    """The GM's own words may quote any order. In a page they have no mark, and reach to the heading of the orders."""
    titles = [line.casefold() for line in lines]
    start = next((number for number, title in enumerate(titles) if title in _FOREWORD), len(lines))
    end = next((number for number in range(start, len(lines)) if titles[number] in ("befehle", "orders")), start)
    return [line for line in (*lines[:start], *lines[end:]) if not line.startswith(OWN_WORDS_MARK)]


class _Transcriber:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.found = Transcript()
        self._power: Power | None = None
        self._section = self._outer_section = Section.MOVES
        self._listing = ""  # the label that a wrapped list goes on under
        self._only_centres = self._in_position = self._in_press = False
        self._unclaimed = False  # no order has followed the latest heading yet

    def read(self, line: str, is_heading: bool) -> bool:
        """False where the part that matters is over."""
        found, symbols = self.found, self._symbols(line)
        heading, column = heading_of_line(Occasion(self._board), line) or (None, 0)
        has_content = bool(found.orders or found.units)
        if heading and heading.section.is_press:
            self._in_press = True
            return not has_content
        if is_heading and self._in_position and found.units and not heading:
            return False
        self._power = None if is_heading and not heading else self._power
        is_position = "KP" not in shape(symbols) and _POSITION_HEADING.match(line) is not None
        self._in_press &= not (heading or is_position)
        if self._in_press:
            return True
        if "KP" not in shape(symbols) and not (self._power and has_content and not is_position):
            self._note_dates(line, is_position)
        if heading:
            self._open(heading.section, line[column:])
        elif _CENTRES_HEADING.match(line) or is_position:
            self._only_centres, self._in_position, self._listing = not is_position, True, ""
        elif (lead := next((one for one in symbols if one.letter not in "T,+"), None)) and lead.power:
            self._begin_power(lead.power, line[lead.end :])
        else:
            self._content(line)
        return True

    def _symbols(self, text: str) -> list[Symbol]:
        return read_symbols(self._board, tokenize(text))

    def _note_dates(self, line: str, is_position: bool) -> None:
        found, code = self.found, _PHASE_CODE.search(line)
        turns = read_subject(self._board, line, "", self._board.first_year).turns
        phase = parse_phase(code[0]) if code else Phase(turns[0], _step_named(line)) if turns else None
        if phase and (is_position or not found.turn):
            found.turn = found.turn or phase.turn
            found.phase = phase if is_position or code else found.phase
        if not found.game_id and (named := _GAME_ID.search(line)):
            found.game_id = next(filter(None, named.groups())).removeprefix("Betreff: ").removeprefix("Subject: ")

    def _open(self, section: Section, rest: str) -> None:
        self._section, self._listing, self._in_position, self._only_centres = section, "", False, False
        self._unclaimed = not rest.strip()
        if rest.strip():
            symbols = self._symbols(rest)
            if symbols and symbols[0].power:
                self._outer_section = section
                self._begin_power(symbols[0].power, rest[symbols[0].end :])
            else:
                self._content(rest)

    def _begin_power(self, power: Power, rest: str) -> None:
        # A heading directly above a power is for all that follow; one with orders below it was that power's own.
        self._outer_section = self._section if self._unclaimed else self._outer_section
        self._power, self._section, self._listing, self._unclaimed = power, self._outer_section, "", False
        rest = re.sub(r"^\s*\([^)]*\)", "", rest)
        labelled = (label := _LABEL.search(rest)) and ":" not in rest[: label.start()]
        before, colon, after = rest.partition(":")
        if colon and not labelled and "KP" not in shape(self._symbols(before)):
            self._content(after)
        elif labelled or re.search("KP|PK|P[THSC]", shape(self._symbols(rest))) or self._only_centres:
            self._content(rest.lstrip(" \t-–"))

    def _content(self, text: str) -> None:
        labels = [] if self._is_order(text) else list(_LABEL.finditer(text))
        ends = [*(label.start() for label in labels), len(text)]
        self._plain(text[: ends[0]])
        for label, end in zip(labels, ends[1:], strict=True):
            self._listing = label.lastgroup or ""
            self._list(self._listing, text[label.end() : end])

    def _is_order(self, text: str) -> bool:
        return re.match(r"[BRDM+T]:?K?P|K?P[THSCBDRE]|KP\?", shape(self._symbols(text))) is not None

    def _plain(self, text: str) -> None:
        letters = shape(self._symbols(text)).strip(",T")
        if self._power is None:
            if re.match("KP", letters) and self._is_order(text):
                self.found.unread.append(text)
        elif re.fullmatch("[P,]+", letters):
            if self._only_centres or self._listing == "centres":
                self._list("centres", text)
        elif (
            _UNIT_LIST.fullmatch(letters)
            and not _looks_like_an_order(letters)
            and (self._in_position or not self._section.is_winter)
        ):
            self._list("dislodged" if self._listing == "dislodged" else "units", text)
        elif self._is_order(text) or "KP" in letters[:4]:
            if self._in_position and not re.search("P[THSC]", letters):
                self._list("units", text)
                return
            self.found.position_came_first |= bool(self.found.units) and not self.found.orders
            self.found.orders.append(OrderLine(self._power, self._section, text.strip()))
            self._unclaimed = False
        elif re.match(r"K\?[THSC]", letters) and not self._in_position:
            self.found.orders.append(OrderLine(self._power, self._section, text.strip()))
        elif self._in_position and "K" in letters:
            self.found.unread.append(text)

    def _list(self, label: str, text: str) -> None:
        power, symbols = self._power, self._symbols(text)
        if power is None:
            return
        if label in ("units", "dislodged"):
            self._units(power, text, symbols, self.found.units if label == "units" else self.found.dislodged)
            return
        for symbol in symbols:
            if centres := [place for place in symbol.places if place.is_centre]:
                self.found.owners.setdefault(label, {})[centres[0]] = power
            elif label == "centres" and symbol.letter in "P?":
                self.found.unread.append(text[symbol.start : symbol.end])

    def _units(self, power: Power, text: str, symbols: list[Symbol], units: dict[Province, Unit]) -> None:
        symbols = [symbol for symbol in symbols if symbol.letter not in "TN"]
        for item in re.finditer("KP|PK|[^,]+?(?=,|KP|$)", shape(symbols)):
            parts = symbols[item.start() : item.end()]
            unit = _unit(power, parts) if item[0] in ("KP", "PK") else None
            if unit and units.setdefault(unit.province, unit) == unit:
                continue
            self.found.unread.append(text[parts[0].start : parts[-1].end])


def _looks_like_an_order(letters: str) -> bool:
    """One with a misspelt verb, or a sentence about a unit, as against a list with a misspelt name."""
    return "?" in letters and "," not in letters


def _unit(power: Power, parts: list[Symbol]) -> Unit | None:
    kind = next(part.kind for part in parts if part.kind)
    name = next(part for part in parts if part.places)
    spots = [
        spot
        for place in name.places
        for spot in standing_places(kind, place)
        if kind is UnitKind.ARMY or spot.coast in ("", name.coast)
    ]
    exact = [spot for spot in spots if spot.province.code == name.word.upper()]
    return Unit(power, kind, (exact or spots)[0]) if len(exact or spots) == 1 else None


def _step_named(line: str) -> Step:
    words = fold(line)
    if re.search("rueckzu|retreat", words):
        return Step.RETREATS
    return Step.ADJUSTMENTS if re.search("abbau|aufbau|build|adjust", words) else Step.MOVES

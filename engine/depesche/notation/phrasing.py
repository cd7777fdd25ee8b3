"""A line's tokens, without its numbering and with the roundabout ways of saying "if" and "else" made plain."""

import re

from depesche.notation.grammar import Section
from depesche.notation.tokens import Token, tokenize


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_BULLET = r"[\s*_•·#]{0,9}"
NUMBERING = _pattern(rf"{_BULLET}(?:\(?\d{{1,2}}(?!\d)[.):]{{0,2}}|\(?[a-e]\)|[ivx]{{1,4}}[.)]|o(?=\s\s))\s*")
_AFTERTHOUGHT = _pattern(
    rf"{_BULLET}(?:(?:p\.? ?s|korrektur|(?:ä|ae)nderung|nachtrag|neu|au(?:ß|ss)erdem|also|sorry|befehl|order|update"
    r"|correction|change)\b[\s*_:,.!]{0,5}){1,3}"
)
_BARE_COUNT = _pattern(rf"{_BULLET}(?=\d (?:aufbau|abbau|build|removal)\w*\s*:)")
# Each with the words that it stands for.
_OPENERS = {
    _pattern(rf"{_BULLET}(?:{phrases})\b"): words
    for phrases, words in {
        r"(?:falls|wenn|if) (?:nicht|not)(?=\s*(?:[:,]|$))|in allen anderen fällen|in all other cases"
        r"|(?:und|oder) sonst|or else": ("else",),
        r"elif|elsif|elseif|(?:oder|or) (?:falls|wenn|if)": ("else", "if"),
        r"(?:nur|only|und|and),? (?:falls|wenn|if)|(?:für den|im) falle?,? dass|in case|when|should": ("if",),
    }.items()
}
# Every retreat is for that case, so this only says that retreats follow.
_IF_DISLODGED = _pattern(
    r"\b(?:(?:falls|wenn) (?:vertrieben|verdrängt)|bei vertreibung|if dislodged)(?= ?(?:[:,.)]|nach|to|$))"
)
# An impossible retreat or build is passed over anyway.
_IF_POSSIBLE = _pattern(
    r"(?<=[\s(])(?:falls|wenn|if) (?:frei|möglich|nötig|free|possible|needed|necessary)(?= ?(?:[,.)]|$))"
)


def line_tokens(line: str, section: Section = Section.MOVES) -> list[Token]:
    tokens = tokenize(line)
    if count := _BARE_COUNT.match(line):
        return _replaced(tokens, count, "with")
    start = 0
    for lead_in in (NUMBERING, _AFTERTHOUGHT):
        if found := lead_in.match(line, start):
            tokens, start = _replaced(tokens, found), found.end()
    for opener, words in _OPENERS.items():
        if found := opener.match(line, start):
            tokens = _replaced(tokens, found, *words)
            break
    for found in _IF_DISLODGED.finditer(line):
        tokens = _replaced(tokens, found, "retreat")
    for found in _IF_POSSIBLE.finditer(line) if section is not Section.MOVES else ():
        if tokens and tokens[0].end < found.start() - 1:
            tokens = _replaced(tokens, found)
    return tokens


def _replaced(tokens: list[Token], found: re.Match[str], *words: str) -> list[Token]:
    start, end = found.end() - len(found[0].lstrip()), found.end()
    before = [token for token in tokens if token.end <= start]
    return [*before, *(Token(word, start, end) for word in words), *(token for token in tokens if token.start >= end)]

"""Headings in other words than the house rules': "Hier noch meine Rückzüge, falls nötig:"."""

import re

from depesche.board.board import Board
from depesche.notation import vocabulary
from depesche.notation.grammar import MENTION, Section
from depesche.notation.markers import HEADINGS, TURN_WORDS, Heading, grey_if_said, has_heading_word, past_colon
from depesche.notation.names import is_slip_of, nationalities
from depesche.notation.symbols import prose_shape, read_symbols
from depesche.notation.tokens import Token, fold, texts, tokenize, word_set

# Any other word could turn it into chat: "Rückzüge brauche ich keine".
_HARMLESS = TURN_WORDS | word_set(
    "hier anbei nun jetzt noch und dazu dann sind ist kommen kommt folgen die das der meine mein unsere von zum zur"
    " eventuelle evtl etwaige mögliche vorläufige vorläufigen endgültige endgültigen neuen"
    " bedingte bedingten auflösungen falls wenn nötig erforderlich vertrieben in dieser reihenfolge"
    " here are is come and now the my our of possible preliminary final new conditional"
    " if any needed necessary dislodged this order ( ) , . / &"
)
_NEWSPAPER_FOLLOWS = word_set("des der aus von from of")
_BY_ITSELF = {
    re.compile(r"\W*(?:(?:falls|wenn) vertrieben|bei vertreibung|if dislodged|aufloesungen)\W*"): Section.RETREATS,
    re.compile(r"\W*winter(?: \d{4})?\W*:\W*"): Section.ADJUSTMENTS,
}
_ONE_WORD = re.compile(r"\W*(?!preise|builder|guilds|borders)([a-z]{5,20})\s?(?:\([^()]*\))?:\W*")
_LONGEST = 300


def read_announcement(board: Board, line: str) -> Heading | None:
    if section := _section_by_itself(fold(line) if len(line) <= _LONGEST else ""):
        return Heading(section, "", len(line), ":" in line, False)
    if not has_heading_word(line):
        return None
    tokens = tokenize(line[:_LONGEST])
    colon = next((token for token in tokens if token.text == ":"), None)
    if colon is None:
        section = None if line.rstrip()[-1] in ".," else _section_named(board, tokens)
        return section and Heading(section, "", len(line), False, False)
    head = tokens[: tokens.index(colon)]
    for start in (0, *(index + 1 for index, token in enumerate(head) if token.text in (",", ".", "-", ";"))):
        if section := _section_named(board, head[start:]):
            is_chat = _is_chat(board, line, head[:start], section)
            return Heading(section, "", past_colon(line, colon), True, False) if is_chat else None
    return None


def _section_by_itself(line: str) -> Section | None:
    if word := _ONE_WORD.fullmatch(line):
        typed = word[1].replace("ue", "u")
        for (name, *more), meanings in HEADINGS.meanings.items():
            if not more and len(name) >= 6 and is_slip_of(typed, name.replace("ue", "u")):
                return meanings[0][0]
    return next((section for pattern, section in _BY_ITSELF.items() if pattern.fullmatch(line)), None)


def _section_named(board: Board, tokens: list[Token]) -> Section | None:
    """Of "Presse und Züge", the moves come first."""
    tokens = [token for token in tokens if token.text not in ("/", "&")]
    words, index = texts(tokens), 0
    section: Section | None = None
    while index < len(tokens):
        meanings, end = HEADINGS.longest(tokens, index)
        if meanings:
            section = meanings[0][0] if section is None or meanings[0][0] is Section.MOVES else section
            if section is Section.PRESS and _NEWSPAPER_FOLLOWS.intersection(words[end : end + 1]):
                return grey_if_said(section, words) if len(words) - end <= 5 else None
        else:
            end = nationalities(board).longest(tokens, index)[1]
            is_year = words[index].isdigit() and len(words[index]) > 1
            if end == index and words[index] not in _HARMLESS and not is_year:
                return None
        index = max(end, index + 1)
    return section


def _is_chat(board: Board, line: str, before: list[Token], section: Section) -> bool:
    """ "Falls es nicht zu spät ist, hier meine Züge:" is a courtesy; with a power or a place it is a condition."""
    letters = prose_shape(read_symbols(board, before), line)
    if vocabulary.IF.isdisjoint(texts(before)):
        return not MENTION.search(letters)
    return section is Section.MOVES and not re.search("[PN]", letters)

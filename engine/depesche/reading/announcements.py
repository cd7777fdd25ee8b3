"""Headings, in the house rules' words or in others: "Und hier noch meine Rückzüge, falls nötig:"."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from depesche.board.places import Power
from depesche.notation.headings import Section, misspelt_section, section_at
from depesche.notation.tokens import Token, texts, tokenize
from depesche.notation.vocabulary import meanings_in, vocabulary
from depesche.reading.word_kinds import CONTENT, NUMBER, OWN, PLACE, Occasion, Word, all_kinds, kinds_of_words

NUMBERING = re.compile(
    r"[\s*_•·#]{0,9}(?:\d\.\d\d?\.?(?=\s+[AFBRD]\s)|\(?(?P<number>\d{1,2})(?!\d)(?:[.):]{1,2}(?!\d)|(?=\s+[AFBRD]\s))|\(?[a-e]\)|(?-i:[f-z])\)|[ivx]{1,4}[.)]|o(?=\s\s))",
    re.I,
)
_AROUND = frozenset({"small", "announces", "polite", "precaution", "example", "correction", "title", OWN})
_OF_THE_HOUSE_RULES = ("meine", "my", "fuer", "for", "den", "im", "bedingte", "conditional")
_NEVER_IN_A_REMARK = frozenset(
    {"alters", "points", "ahead", "hedge", "game", "orders", "draw", "password", "secrecy", "power", "season"}
) | {PLACE, NUMBER}
_NEWSPAPER_FOLLOWS = ("des", "der", "aus", "von", "from", "of")
_WITHIN_NAMES = ("und", "oder", "and", "wenn", "falls", "ich", "sollte", "wird", "eine", "mich", "muss", "have")
_LONGEST = 60  # tokens


@dataclass(frozen=True)
class Heading:
    section: Section
    language: str = ""  # none where it is put in other words
    has_colon: bool = False
    is_singular: bool = False  # "Aufbau:" also opens a list within a line
    is_inline: bool = False  # it does, so the section ends with the sentence
    replaces_press: bool = False
    is_doubtful: bool = False  # its remark might change what stands below
    is_mixed: bool = False  # of moves and retreats together
    power: Power | None = None  # it is no more than the name of one of the writer's several powers


def read_heading(occasion: Occasion, text: str, tokens: Sequence[Token], start: int = 0) -> tuple[Heading, int] | None:
    """The one that starts at this token, and the index behind it. Without a colon it must reach to the end."""
    words = texts(tokens[start : start + _LONGEST])
    if not _may_hold_one(words):
        return None
    colon = next(
        (at for at, word in enumerate(words) if word == ":" and words[:at].count("(") <= words[:at].count(")")), None
    )
    end = start + (len(words) if colon is None else colon)
    is_aside = text.startswith("(", tokens[start].start)
    if (colon is None and (end < len(tokens) or is_aside)) or "?" in words[: end - start]:
        return None
    title = tokens[start:end]
    bracket = next((at for at, token in enumerate(title) if token.text == "(" and at), len(title))
    heading = _titled(occasion, text, title[:bracket], colon is not None)
    if heading is None:
        return None
    heading = replace(heading, replaces_press=heading.section.is_press and "replaces" in meanings_in(title, "press"))
    remark, behind = title[bracket:], tokens[end + 1 :]
    if (
        behind
        and (behind[0].text, behind[-1].text) == ("(", ")")
        and not heading.section.is_press
        and not heading.is_singular
    ):
        remark, end = [*remark, *behind], len(tokens) - 1
    return _with_remark(heading, kinds_of_words(occasion, text, remark)), end + (colon is not None)


def heading_of_line(occasion: Occasion, line: str) -> tuple[Heading, int] | None:
    """Also behind a few words and a comma; with the column where the rest of the line starts."""
    line = line[:600]
    numbering = NUMBERING.match(line)
    tokens = tokenize(line + ")" * (line.count("(") > line.count(")")), numbering.end() if numbering else 0)
    words = texts(tokens)
    before_colon = words[: words.index(":")] if ":" in words else []
    for start in (0, *(at + 1 for at, word in enumerate(before_colon) if word in (",", ".", "-", ";"))):
        if found := read_heading(occasion, line, tokens, start):
            behind = line[tokens[found[1] - 1].end :]
            return found[0], len(line) - len(behind.lstrip("*_")) if found[0].has_colon else len(line)
    return None


def _may_hold_one(words: Sequence[str]) -> bool:
    """Most lines do not, and this is quick."""
    names = (vocabulary("headings"), vocabulary("loose_headings"))
    is_label = ":" in words[:4] or words[1:2] == ["("]
    return is_label or any(
        len(word) > 2 and word not in _WITHIN_NAMES and (names[0].knows(word) or names[1].knows(word)) for word in words
    )


def _titled(occasion: Occasion, text: str, title: Sequence[Token], has_colon: bool) -> Heading | None:
    sections: list[tuple[Section, str, int]] = []
    others: list[Token] = []
    index = 0
    while index < len(title):
        named = section_at(title, index)
        after_phrase = vocabulary("chat").longest(title, index, commas=True)[1]
        if named and named[2] >= after_phrase:
            sections.append((named[0], named[1], named[2] - index))
            index = named[2]
            if named[0].is_press and texts(title[index : index + 1]) and title[index].text in _NEWSPAPER_FOLLOWS:
                paper = kinds_of_words(occasion, text, title[index:])
                if len(paper) <= 6 and not any(token.text in (",", ".") for token in title[index:]):
                    return (
                        _with_remark(Heading(named[0], "", has_colon), paper)
                        if _is_empty(occasion, text, others)
                        else None
                    )
        else:
            end = after_phrase if sections and after_phrase > index else index + 1  # "in order of preference"
            others += title[index:end]
            index = end
    words = [token.text for token in title if token.is_word]
    if not sections:
        slip = misspelt_section(words[0]) if has_colon and len(words) == 1 else None
        return Heading(slip, "", True) if slip else None
    named_sections = {one[0] for one in sections}
    known = set(_AROUND)
    known |= (
        {"need"} if has_colon and all(one is Section.RETREATS or one.is_winter for one in named_sections) else set()
    )
    known |= {"mishap"} if has_colon and named_sections <= {Section.RETREATS, Section.REMOVALS} else set()
    if not _is_empty(occasion, text, others, known):
        return None
    section, language, length = next((one for one in sections if one[0] is Section.MOVES), sections[0])
    section = Section.ADJUSTMENTS if section.is_winter and len(sections) > 1 else section
    around = kinds_of_words(occasion, text, others)
    is_plain = len(sections) == 1 and all(OWN in one.kinds or one.token.text in _OF_THE_HOUSE_RULES for one in around)
    if section is Section.MOVES and "precaution" in all_kinds(around) and len(sections) == 1:
        return None  # "die Befehle für den Notfall" are no moves
    if not (has_colon or language) and section is Section.MOVES:
        return None  # "der Zug", "that order"
    is_sentence = title[-1].text == "." or {"folgen", "folgt", "follow", "kommen", "kommt"} & {*words[-2:]}
    if is_sentence and not (has_colon or section is Section.MOVES or (is_plain and language)):
        return None
    singular = len(words) == length == 1 and words[0] in ("rueckzug", "retreat", "aufbau", "build", "abbau", "removal")
    is_mixed = {Section.MOVES, Section.RETREATS} <= named_sections
    return Heading(section, language if is_plain else "", has_colon, singular, is_mixed=is_mixed)


def _is_empty(occasion: Occasion, text: str, tokens: Sequence[Token], known: Set[str] = _AROUND) -> bool:
    return all(word.kinds & known for word in kinds_of_words(occasion, text, tokens))


def _with_remark(heading: Heading, remark: Sequence[Word]) -> Heading:
    kinds = all_kinds(remark)
    if not heading.section.is_press:
        known = _AROUND - {"precaution"} if heading.section is Section.MOVES else _AROUND | {"need"}
        unknown = all_kinds([word for word in remark if not word.kinds & known])
        return replace(
            heading,
            is_doubtful=bool(unknown & _NEVER_IN_A_REMARK or (CONTENT in unknown and "precaution" in kinds)),
        )
    if "grey" in kinds:
        return replace(heading, section=Section.GREY_PRESS)
    unknown = all_kinds([word for word in remark if not word.kinds & _AROUND])
    warnings = {"secrecy", "doubt", "veiled", "power", "season", "game"} | (
        set() if heading.replaces_press else {"alters", "points", "hedge"}
    )
    return replace(heading, is_doubtful=bool(unknown & warnings))

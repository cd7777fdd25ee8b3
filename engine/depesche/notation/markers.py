"""Lines that are no orders but mean something: headings, the standard sentence, passwords and votes."""

import re
from dataclasses import dataclass

from depesche.notation.grammar import Section
from depesche.notation.names import Phrasebook
from depesche.notation.tokens import Token, fold, texts, tokenize, word_set, words_of

_HEADINGS = {
    (Section.MOVES, "de"): "Befehle, Züge, Zugbefehle, Bewegungen, Zugabgabe",
    (Section.MOVES, "en"): "Orders, Moves, Movement",
    (Section.RETREATS, "de"): "Rückzüge, Rückzug, Rückzugsbefehle, Rückzugsanweisungen",
    (Section.RETREATS, "en"): "Retreats, Retreat, Retreat orders",
    (
        Section.ADJUSTMENTS,
        "de",
    ): "Auf und Abbauten, Auf Abbauten, Auf u Abbauten, Auf und Abbau, Auf Abbau, Anpassungen,"
    " Aufbauten und Abbauten, Aufbauten Abbauten, Aufbau und Abbau, Aufbau Abbau, Ab und Aufbauten, Auf oder Abbauten",
    (
        Section.ADJUSTMENTS,
        "en",
    ): "Adjustments, Builds and removals, Builds removals, Builds and disbands, Builds disbands",
    (Section.BUILDS, "de"): "Aufbauten, Aufbau",
    (Section.BUILDS, "en"): "Builds, Build",
    (Section.REMOVALS, "de"): "Abbauten, Abbau",
    (Section.REMOVALS, "en"): "Removals, Removal, Disbands",
    (Section.PRESS, "de"): "Pressemitteilung, Pressemitteilungen, Pressemittelung, Presse, Weiße Presse, Pressemeldung",
    (Section.PRESS, "en"): "Press, Press release, White press",
    (Section.GREY_PRESS, "de"): "Berner Tagesblatt, Berner Tageblatt, Berner Tagblatt, Graue Presse",
    (Section.GREY_PRESS, "en"): "Grey press, Gray press",
}
_SINGULAR = word_set("Rückzug Retreat Aufbau Build Abbau Removal Movement")
_LEAD_IN = word_set("meine unsere my our - . ) bedingte conditional")
_BOOK: Phrasebook[tuple[Section, str]] = Phrasebook()
for _meaning, _phrases in _HEADINGS.items():
    for _phrase in _phrases.split(","):
        _BOOK.add(words_of(_phrase), _meaning)

_PASSWORD = re.compile(r"(?:kennwort|passwort|password)[\s*_]{0,9}[:=](?:[*_]{1,3}(?=\s))?", re.IGNORECASE)
_VOTES = {"ja": True, "yes": True, "nein": False, "no": False}
_FOREIGN = re.compile(r"\b(?:fremd|feindlich|gegnerisch|foreign|enemy)")
_OWN = re.compile(r"\b(?:eigen|own\b|meine\w? (?:vz|zentren))")
_CENTRES = re.compile(r"\bvzs?\b|zentr|\bcent(?:re|er)|\bscs?\b")
_TURNED_ROUND = re.compile(
    r"\b(?:nicht|nie|niemals|keine\w?|not|never|no|zuletzt|before|vor)(?: (?:in|to|into|den))? (?:fremd|foreign)"
    r"|\b(?:erst nach|after)(?: (?:den|my|the))? (?:eigen|own)"
)


@dataclass(frozen=True)
class Heading:
    section: Section
    language: str
    rest: int  # the column where whatever follows the colon begins
    has_colon: bool
    is_singular: bool  # "Aufbau:" also opens a list within a line


def read_heading(line: str) -> Heading | None:
    tokens = tokenize(line[:600])
    start = 0
    while start < len(tokens) and (tokens[start].text in _LEAD_IN or tokens[start].text.isdigit()):
        start += 1
    # "Auf-/Abbauten", "Builds & removals"
    words = [token for token in tokens[start:] if token.text not in ("/", "&")]
    meanings, end = _BOOK.longest(words, 0)
    if not meanings:
        return None
    section, language = meanings[0]
    singular = end == 1 and words[0].text in _SINGULAR
    after = _after_remark(words[end:])
    if after and after[0].text == ":":
        rest = after[0].end + len(re.findall(r"^[*_]*", line[after[0].end :])[0])
        remark_only = len(after) > 1 and after[1].text == "(" and not _after_remark(after[1:])
        return Heading(
            section, language, len(line) if remark_only and section is not Section.PRESS else rest, True, singular
        )
    if all(token.text in ("-", ".") for token in after):
        return Heading(section, language, len(line), False, singular)
    if after[-1].text == ":" and _names_a_turn(texts(after[:-1])):
        return Heading(section, language, len(line), True, singular)
    return None


def _names_a_turn(words: list[str]) -> bool:
    """ "Befehle für Herbst 1901:"."""
    allowed = word_set("für for den im f h s w frühling frühjahr herbst winter spring fall autumn -")
    return all(word in allowed or word.isdigit() for word in words)


def _after_remark(tokens: list[Token]) -> list[Token]:
    if tokens and tokens[0].text == "(" and ")" in (signs := texts(tokens)):
        depth = 0
        for index, sign in enumerate(signs):
            depth += (sign == "(") - (sign == ")")
            if depth == 0:
                return tokens[index + 1 :]
    return tokens


def may_be_wrapped_heading(line: str) -> bool:
    return line.count("(") > line.count(")") and read_heading(line + ")") is not None


def split_password(line: str) -> tuple[str, str] | None:
    """What stands before "Kennwort:", and the password."""
    found = _PASSWORD.search(line)
    return (line[: found.start()], line[found.end() :].strip()) if found else None


def is_vote_line(line: str) -> bool:
    return re.match(r"[\W_]{0,9}(?:remis|draw|unentschieden)[\s*_]{0,9}:", line, re.IGNORECASE) is not None


def read_vote(line: str) -> bool | None:
    words = words_of(line[:100])
    return _VOTES.get(words[1]) if len(words) == 2 and "?" not in line else None


def standard_sentence(text: str) -> bool | None:
    """True if it puts foreign before own centres, False if it ranks them otherwise, None if it is about neither."""
    text = " ".join(fold(text).split())
    foreign, own = _FOREIGN.search(text), _OWN.search(text)
    if not (foreign and own and _CENTRES.search(text)):
        return None
    return foreign.start() < own.start() and not _TURNED_ROUND.search(text)

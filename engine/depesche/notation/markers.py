"""Lines that are no orders but mean something: headings, the standard sentence, passwords and votes."""

import re
from dataclasses import dataclass

from depesche.notation.grammar import Section
from depesche.notation.names import Phrasebook, is_slip_of
from depesche.notation.phrasing import NUMBERING
from depesche.notation.tokens import DASHES, Token, clean, fold, texts, tokenize, word_set, words_of

_GERMAN_HEADINGS = {
    Section.MOVES: "Befehle, Züge, Zugbefehle, Bewegungen, Bewegungsbefehle, Zugabgabe",
    Section.RETREATS: "Rückzüge, Rückzug, Rückzugsbefehle, Rückzugsanweisungen, Rückzugsangaben",
    Section.ADJUSTMENTS: "Auf und Abbauten, Auf Abbauten, Auf u Abbauten, Auf und Abbau, Auf Abbau, Anpassungen,"
    " Aufbauten und Abbauten, Aufbauten Abbauten, Aufbau und Abbau, Aufbau Abbau, Ab und Aufbauten, Auf oder Abbauten,"
    " Auf bzw Abbauten, Winterbefehle, Winterzüge",
    Section.BUILDS: "Aufbauten, Aufbau",
    Section.REMOVALS: "Abbauten, Abbau",
    Section.PRESS: "Pressemitteilung, Pressemitteilungen, Pressemittelung, Presse, Weiße Presse, Pressemeldung,"
    " Presseerklärung",
    Section.GREY_PRESS: "Berner Tagesblatt, Berner Tageblatt, Berner Tagblatt, Graue Presse, Anonyme Presse,"
    " Graue Pressemitteilung, Anonyme Pressemitteilung",
}
_ENGLISH_HEADINGS = {
    Section.MOVES: "Orders, Moves, Movement, Movement orders",
    Section.RETREATS: "Retreats, Retreat, Retreat orders",
    Section.ADJUSTMENTS: "Adjustments, Builds and removals, Builds removals, Builds and disbands, Builds disbands,"
    " Adjustment orders, Winter orders",
    Section.BUILDS: "Builds, Build, Build orders",
    Section.REMOVALS: "Removals, Removal, Disbands",
    Section.PRESS: "Press, Press release, White press",
    Section.GREY_PRESS: "Grey press, Gray press, Anonymous press",
}
_SINGULAR = word_set("Rückzug Retreat Aufbau Build Abbau Removal Movement")
_LEAD_IN = word_set("meine my - . ( ) bedingte conditional")
_GREY = word_set("grau graue grey gray anonym anonymous berner")
TURN_WORDS = word_set("für for den im f h s w frühling frühjahr herbst winter spring fall autumn -")
_LONGEST_HEADING = 600

HEADINGS: Phrasebook[tuple[Section, str]] = Phrasebook()
for _language, _table in (("de", _GERMAN_HEADINGS), ("en", _ENGLISH_HEADINGS)):
    for _section, _phrases in _table.items():
        for _phrase in _phrases.split(","):
            HEADINGS.add(words_of(_phrase), (_section, _language))
# Far quicker than taking a line apart, which counts in a long press.
_HEADING_WORD = re.compile("|".join(sorted({max(words, key=len) for words in HEADINGS.meanings})))

PASSWORD_WORD = r"(?:kennwort|passwort|password)"
_PASSWORD = re.compile(rf"{PASSWORD_WORD}[\s*_]{{0,9}}[:=](?:[*_]{{1,3}}(?=\s))?", re.IGNORECASE)
_PASSWORD_IN_WORDS = re.compile(
    rf"[\W_]{{0,9}}(?:(?:mein|my) )?{PASSWORD_WORD} (?:(?:ist|lautet|is|[{DASHES}]):? )?(?=\S{{1,99}}(?<![.!?])\s*$)",
    re.IGNORECASE,
)
_LABEL = re.compile(r"\W{0,9}(\w{3,9}):")
_PASSWORD_LEAD_IN = word_set("mein unser das my our the ps p s")
_VOTE_WORD = r"[\W_]{0,9}(?:remis|draw|unentschieden)(?: vote)?"
_VOTE = re.compile(rf"{_VOTE_WORD}(?:[\s*_]{{0,9}}:|[\W_]{{1,9}}(?=(?:ja|nein|yes|no)\W{{0,9}}$))", re.IGNORECASE)
_DRAW_TALK = re.compile(r"\b(?:remis|unentschieden|(?:a|the) draw)\b", re.IGNORECASE)
_VOTES = {"ja": True, "yes": True, "nein": False, "no": False}
_POLITE = word_set("bitte danke gerne gern please thanks")

_FOREIGN_WORD, _OWN_WORD = r"(?:fremd|feindlich|gegnerisch|foreign|enemy)", r"(?:eigen|own\b|home\b|heimat)"
_FOREIGN = re.compile(rf"\b{_FOREIGN_WORD}")
_OWN = re.compile(rf"\b(?:{_OWN_WORD}|(?:meine\w?|mine)(?= vz| zentren|[,.;]|$)|my (?:cent|sc|supply))")
_CENTRES = re.compile(
    r"\bvzs?\b|zentr|\bcent(?:re|er)|\bscs?\b|\b(?:zuerst|erst|first)\b.{0,60}\b(?:dann|danach|then)\b"
)
_LINKS = r"(?: (?:in|to|into|den|die|the|my|meinen?))*"
_SET_BACK = r"\b(?:nicht|nie|niemals|keine\w?|not|never|no|zuletzt|before|vor|bevor|ehe|statt)"
_DEFERRED = r"\w*(?: (?:vzs?|\w*zentren|supply|centres|centers|scs?))* (?:zuletzt|last\b|nur\b|only\b|erst nach|after)"


@dataclass(frozen=True)
class Heading:
    section: Section
    language: str  # none where it is put in other words, like "Hier noch meine Rückzüge:"
    rest: int  # the column where whatever follows the colon begins
    has_colon: bool
    is_singular: bool  # "Aufbau:" also opens a list within a line


def has_heading_word(line: str) -> bool:
    return _HEADING_WORD.search(fold(line[:_LONGEST_HEADING])) is not None


def read_heading(line: str) -> Heading | None:
    if not has_heading_word(line):
        return None
    tokens = tokenize(line[:_LONGEST_HEADING])
    numbering = NUMBERING.match(line)
    if numbering and not numbering[0].rstrip()[-1].isdigit():  # "2 Aufbauten:" is a condition
        tokens = [token for token in tokens if token.start >= numbering.end()]
    start = next((index for index, token in enumerate(tokens) if token.text not in _LEAD_IN), 0)
    words = [token for token in tokens[start:] if token.text not in ("/", "&")]  # "Auf-/Abbauten"
    meanings, end = HEADINGS.longest(words, 0)
    if not meanings:
        return None
    section, language = meanings[0]
    singular = end == 1 and words[0].text in _SINGULAR
    after = _after_remark(words[end:])
    section = grey_if_said(section, texts(words[: len(words) - len(after)]))
    if after and after[0].text == ":":
        remark_only = len(after) > 1 and not _after_remark(after[1:]) and not section.is_press
        return Heading(section, language, len(line) if remark_only else past_colon(line, after[0]), True, singular)
    if all(token.text in ("-", ".", ")") for token in after):
        return Heading(section, language, len(line), False, singular)
    if after[-1].text == ":" and all(word in TURN_WORDS or word.isdigit() for word in texts(after[:-1])):
        return Heading(section, language, len(line), True, singular)  # "Befehle für Herbst 1901:"
    return None


def grey_if_said(section: Section, words: list[str]) -> Section:
    """What stands under "Presse (anonym):" must not appear under its writer's name."""
    return Section.GREY_PRESS if section is Section.PRESS and _GREY.intersection(words) else section


def past_colon(line: str, colon: Token) -> int:
    return len(line) - len(line[colon.end :].lstrip("*_"))


def _after_remark(tokens: list[Token]) -> list[Token]:
    if tokens and tokens[0].text == "(":
        depth = 0
        for index, sign in enumerate(texts(tokens)):
            depth += (sign == "(") - (sign == ")")
            if depth == 0:
                return tokens[index + 1 :]
    return tokens


def may_be_wrapped_heading(line: str) -> bool:
    return line.count("(") > line.count(")") and read_heading(line + ")") is not None


def split_password(line: str) -> tuple[str, str] | None:
    """What stands before "Kennwort:", and the password."""
    line = clean(line)
    found = _PASSWORD.search(line) or _PASSWORD_IN_WORDS.match(line) or _misspelt_label(line, "kennwort", "password")
    if not found:
        return None
    before, password = line[: found.start()], line[found.end() :].split(" //")[0].strip()
    # The brackets or stars around the whole are no part of it.
    opening = before[len(before.rstrip("(*_")) :]
    if opening and found[0].strip(": =")[-1] not in "*_" and found[0][-1] in ":=":
        password = password.removesuffix(opening[::-1].replace("(", ")"))
    return "" if _PASSWORD_LEAD_IN.issuperset(words_of(before[:100])) else before.removesuffix(opening), password


def _misspelt_label(line: str, *labels: str) -> re.Match[str] | None:
    found = _LABEL.match(line)
    return found if found and any(is_slip_of(found[1].lower(), label) for label in labels) else None


def speaks_of_password(line: str) -> bool:
    return re.search(PASSWORD_WORD, line, re.IGNORECASE) is not None


def is_vote_line(line: str) -> bool:
    is_slip = _misspelt_label(line, "remis", "draw") and not _VOTES.keys().isdisjoint(words_of(line[:40])[1:2])
    return bool(_VOTE.match(line) or is_slip)


def read_vote(line: str) -> bool | None:
    answer = line[found.end() :] if (found := _VOTE.match(line)) else ""
    words = [word for word in words_of(answer) if word not in _POLITE]
    return _VOTES.get(words[0]) if len(words) == 1 and "?" not in answer else None


def speaks_of_draw(line: str) -> bool:
    return _DRAW_TALK.search(line) is not None


def speaks_of_foreign(line: str) -> bool:
    return _FOREIGN.search(line[:_LONGEST_HEADING].lower()) is not None


def standard_sentence(text: str) -> bool | None:
    """True if it puts foreign before own centres, False if it ranks them otherwise, None if it is about neither."""
    text = " ".join(fold(text).split())
    foreign, own = _FOREIGN.search(text), _OWN.search(text)
    if not (foreign and own and _CENTRES.search(text)):
        return None
    if re.search(rf"\b(?:nicht|nie|niemals|not|never){_LINKS} (?:{_FOREIGN_WORD}|{_OWN_WORD})", text):
        return False  # a ban is no ranking
    first, word, other = (
        (foreign, _FOREIGN_WORD, _OWN_WORD) if foreign.start() < own.start() else (own, _OWN_WORD, _FOREIGN_WORD)
    )
    # "Eigene VZ erst nach den fremden": what is named first need not come first.
    turned = re.search(rf"{_SET_BACK}{_LINKS} {word}", text[: first.end() + 1]) or re.search(
        rf"{word}{_DEFERRED}|\b(?:erst nach|after){_LINKS} {other}", text
    )
    return (first is foreign) != bool(turned)

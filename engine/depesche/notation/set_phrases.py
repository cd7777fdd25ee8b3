"""Sentences with a fixed meaning: the password, a vote, the standard sentence, and what a revision leaves standing."""

import re
from collections.abc import Sequence

from depesche.notation.board_names import is_slip_of
from depesche.notation.tokens import DASHES, Token, clean, word_set, words_of
from depesche.notation.vocabulary import vocabulary

PASSWORD_WORD = r"(?:kennwort|passwort|password)"
_PASSWORD = re.compile(rf"{PASSWORD_WORD}[\s*_]{{0,9}}[:=](?:[*_]{{1,3}}(?=\s))?", re.IGNORECASE)
_PASSWORD_IN_WORDS = re.compile(
    rf"[\W_]{{0,9}}(?:(?:mein|my) )?{PASSWORD_WORD} (?:(?:ist|lautet|is|[{DASHES}]):? )?(?=\S{{1,99}}(?<![.!?])\s*$)",
    re.IGNORECASE,
)
_LABEL = re.compile(r"\W{0,9}(\w{3,9}):")
_PASSWORD_LEAD_IN = word_set("mein unser das my our the ps p s")
_RANKS = {
    "whole": "W",
    "foreign": "F",
    "own": "O",
    "other": "X",
    "first": "1",
    "then": "T",
    "before": "<",
    "after": ">",
    "last": "L",
    "link": "~",
}
_STANDARD = re.compile(r"T*(?:W|W?1?(?:F(?:1?[TL<]+)?O|O>F|<O1?F)(?:[TL]+X*)*X*W?)")
_STANDARD_TAIL = re.compile(r"[TL]+X+")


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


def read_vote(tokens: Sequence[Token]) -> bool | None:
    said = [meaning for meaning in _meanings(tokens, "votes") if meaning != "polite"]
    return said[1] == "yes" if said in (["draw", "yes"], ["draw", "no"], ["no", "draw"]) else None


def read_revision(tokens: Sequence[Token]) -> str:
    """ "amend" if it says that the rest is unchanged, "replace" if that it is void."""
    said = {*_meanings(tokens, "revisions")} - {"empty"}
    return said.pop() if len(said) == 1 else ""


def is_standard_sentence(tokens: Sequence[Token]) -> bool:
    """Foreign centres before own ones, and not one word more."""
    return _STANDARD.fullmatch(_ranking(tokens)) is not None


def ends_standard_sentence(tokens: Sequence[Token]) -> bool:
    """Its last part as a sentence of its own: "Ansonsten in andere freie Felder."."""
    return _STANDARD_TAIL.fullmatch(_ranking(tokens)) is not None


def _ranking(tokens: Sequence[Token]) -> str:
    ranks = "".join(_RANKS.get(one, "?") for one in _meanings(tokens, "standard_sentence") if one != "empty")
    return "?" if re.search("F~+O", ranks) else ranks.replace("~", "")  # "fremde oder eigene" ranks nothing


def _meanings(tokens: Sequence[Token], table: str) -> list[str]:
    """Nothing if one word is not in the table."""
    found, index = [], 0
    while index < len(tokens):
        meanings, end = vocabulary(table).longest(tokens, index, commas=True)
        if not meanings and (tokens[index].is_word or tokens[index].text == "?"):
            return []
        found += meanings[:1]
        index = max(end, index + 1)
    return found

"""Whether a line looks like part of the game. This only decides what may be cut; `notation` reads it."""

import re
from collections.abc import Iterable
from functools import cache

from depesche.board.board import standard_board

_ENOUGH = 400  # characters of a line
_FOLDED = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "→": "-", **dict.fromkeys("‐‑‒–—―−➔➜➝⇒⟶>=", "-")})
_WORD_OR_DASH = re.compile(r"[a-z]+|-+")
_PRESS = r"presse ?mitt\w+|presseerklaerung|presse|press(?: release)?|berner tage\w+"
_SECTIONS = (
    r"befehle?|zuege|orders?|moves?|rueckzuege?|rueckzug|retreats?|auf ?-? ?(?:und|/) ?abbau(?:ten)?"
    r"|a(?:uf|b)bau(?:ten)?|builds?|removals?|adjustments?"
)
_HEADING = re.compile(rf"[\W\d_]*(?:meine |my )?(?:({_PRESS})|{_SECTIONS})[\s*_]*(?:[:(\[]|[-#]*$)")
_STATEMENT = re.compile(r"[\W_]*(?:(?:remis|draw)[\s*_]*:|(?:keine(?: aufbauten)?|waive|no builds)\W*$)")
_PASSWORD = re.compile(r"[\W_]*(?:kennwort|passwort|password)[\s*_]*:")
_RETREAT_RULE = re.compile(r"\b(?:fremde|foreign)\w*\b.*\b(?:eigene|own)")
_UNITS = frozenset({"a", "f", "armee", "flotte", "army", "fleet"})
_LEADS = frozenset({"b", "r", "d", "die", "the", "meine", "my", "baue", "build", "remove", "disband", "sonst", "else"})
_CONDITIONS = frozenset({"falls", "wenn", "if"})
_VERBS = frozenset(
    """- nach geht zieht bewegt to moves h xxx haelt halten steht bleibt hold holds s u unterstuetzt supports
    c k g geleitet convoys r b d nc sc nk sk aufloesen""".split()  # noqa: SIM905
)


def is_heading(line: str) -> bool:
    return _HEADING.match(_folded(line)) is not None


def in_press(lines: Iterable[str], already: bool = False) -> bool:
    """Whether the last heading among these lines opens the press."""
    for line in lines:
        if heading := _HEADING.match(_folded(line)):
            already = bool(heading[1])
    return already


def holds_orders(lines: Iterable[str]) -> bool:
    """Whether there is an order, a heading or a draw vote."""
    return any(_is_instruction(_folded(line)) for line in lines)


def holds_password(lines: Iterable[str]) -> bool:
    return any(_PASSWORD.match(_folded(line)) for line in lines)


def power_names(text: str) -> frozenset[str]:
    """The words in it that name a power."""
    return _powers().intersection(_WORD_OR_DASH.findall(_folded(text))) - {"-"}


def _is_instruction(line: str) -> bool:
    if _HEADING.match(line) or _STATEMENT.match(line) or _RETREAT_RULE.search(line):
        return True
    # An order may follow a power's name or a few words and a colon.
    return _starts_order(line) or _starts_order(line.partition(":")[2])


def _starts_order(text: str) -> bool:
    words = [word[0] if word[0] == "-" else word for word in _WORD_OR_DASH.findall(text)]
    while words and (words[0] == "-" or words[0] in _LEADS or words[0] in _powers()):
        del words[0]
    if len(words) < 2:
        return False
    if words[0] in _CONDITIONS:
        return any(_place_length(words[start:], ordinary_words=False) for start in range(1, min(len(words), 8)))
    if words[0] in _UNITS:
        rest = words[2:] if words[1] in ("in", "-") else words[1:]
        return bool(_place_length(rest)) or (len(rest) > 1 and rest[1] in _VERBS and rest[1] != "to")
    if words[1] == "-" and 0 < _place_length(words[2:]) == len(words) - 2:  # the first name may be misspelt
        return True
    length = _place_length(words)
    return 0 < length < len(words) and words[length] in _VERBS


def _place_length(words: list[str], ordinary_words: bool = True) -> int:
    if not ordinary_words and words[0] in ("den", "war"):
        return int(words[0] == "war" and words[1:2] in (["faellt"], ["falls"], ["frei"], ["besetzt"]))
    return next((length for length in (4, 3, 2, 1) if len(words) >= length and tuple(words[:length]) in _places()), 0)


@cache
def _places() -> frozenset[tuple[str, ...]]:
    provinces = standard_board().provinces.values()
    names = (name for each in provinces for name in (each.code, *each.names.values(), *each.other_names))
    return frozenset(tuple(_WORD_OR_DASH.findall(_folded(name))) for name in names)


@cache
def _powers() -> frozenset[str]:
    names = (name for power in standard_board().powers.values() for names in power.names.values() for name in names)
    return frozenset(word for name in names for word in _WORD_OR_DASH.findall(_folded(name)))


def _folded(line: str) -> str:
    return " ".join(line.strip()[:_ENOUGH].casefold().translate(_FOLDED).split())

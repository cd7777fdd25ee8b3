"""The subject line: game, turn and power in any order."""

import re
from dataclasses import dataclass
from functools import cache

from depesche.base.i18n import language
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.notation.board_names import power_names
from depesche.notation.tokens import DASHES, Token, clean, fold, tokenize, words_of
from depesche.rules.phase import Season, Turn

SEASONS = {
    **dict.fromkeys(("f", "s", "fruehling", "fruehjahr", "spring"), Season.SPRING),
    **dict.fromkeys(("h", "w", "herbst", "fall", "autumn", "winter"), Season.AUTUMN),
}
_SEASON = "|".join(sorted(SEASONS, key=len, reverse=True))
_SEASON_WORD = "|".join(word for word in SEASONS if len(word) > 1)
_SUFFIX = "(?:s?(?:zug|zuege|befehle)| of)?"  # "Herbstzug 1901"
_ANY_ID = re.compile(rf"(?<![^\W_])([a-z]{{1,3}})[{DASHES}]?[0-9]{{3,6}}(?![^\W_])")
_LONGEST = 1000


@dataclass(frozen=True)
class Subject:
    names_this_game: bool
    other_game: str  # an id that is not this game's
    turns: tuple[Turn, ...]
    says_f: bool  # the letter that is spring in German and fall in English
    powers: tuple[Power, ...]
    english_power: bool  # a power goes by a name that is not also German

    def may_mean_fall(self, current: Turn) -> bool:
        """Whether an English reader would take its F for this autumn."""
        return self.says_f and current.season is Season.AUTUMN and self.turns == (Turn(current.year, Season.SPRING),)


def read_subject(board: Board, text: str, game_id: str, year: int) -> Subject:
    """`year` tells the century of a turn with two digits. `game_id` is empty where no game is known."""
    rest, ours = fold(clean(text[:_LONGEST])), 0
    if pieces := re.findall(r"[^\W\d_]+|\d+", fold(game_id)):
        rest, ours = re.subn(r"(?<![^\W_])" + r"[\W_]{0,3}".join(map(re.escape, pieces)) + r"(?![^\W_])", " / ", rest)
    is_early = board.first_year < 1000  # then a year of any length is meant as it stands
    season_first, year_first = _turn_patterns(is_early)
    named = season_first.findall(rest) or [(season, digits) for digits, season in year_first.findall(rest)]
    turns = [Turn(int(digits) if is_early else _full_year(digits, year), SEASONS[season]) for season, digits in named]
    rest = year_first.sub(" / ", season_first.sub(" / ", rest))
    other = None if ours else _ANY_ID.search(rest)
    powers = _powers(board, tokenize(rest))
    return Subject(
        bool(ours),
        other[0].upper() if other else "",
        tuple(dict.fromkeys(turns)),
        any(season == "f" for season, _digits in named),
        tuple(powers),
        any(_is_english(power, words) for power, words in powers.items()),
    )


@cache
def _turn_patterns(is_early: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    year = "[0-9]{1,4}" if is_early else "[0-9]{4}"
    return (
        re.compile(rf"(?<![^\W_])({_SEASON}){_SUFFIX}[\s.'/_{DASHES}]{{0,3}}({year}|[0-9]{{2}})[mra]?(?![^\W_])"),
        re.compile(rf"(?<![^\W_])({year})[\s.,/_{DASHES}]{{0,3}}({_SEASON_WORD}|(?<=[0-9])[fhsw])(?![^\W_])"),
    )


def _full_year(digits: str, near: int) -> int:
    if len(digits) == 4:
        return int(digits)
    century = near - near % 100
    return min((century + shift + int(digits) for shift in (0, -100, 100)), key=lambda year: abs(year - near))


def _powers(board: Board, tokens: list[Token]) -> dict[Power, tuple[str, ...]]:
    """Of several, those that stand alone between separators: "Frankreich (gegen England)" is France."""
    found: dict[Power, tuple[str, ...]] = {}
    alone: dict[Power, tuple[str, ...]] = {}
    index = 0
    while index < len(tokens):
        powers, end = power_names(board).longest(tokens, index)
        if powers:
            found[powers[0]] = tuple(token.text for token in tokens[index:end] if token.text[0].isalpha())
            if not any(token.text.isalpha() for token in (*tokens[max(index - 1, 0) : index], *tokens[end : end + 1])):
                alone[powers[0]] = found[powers[0]]
        index = max(end, index + 1)
    return alone or found


def _is_english(power: Power, words: tuple[str, ...]) -> bool:
    def goes_by(names: tuple[str, ...]) -> bool:
        return "".join(words).removesuffix("s").removesuffix("'") in ("".join(words_of(name)) for name in names)

    return goes_by(power.names["en"]) and not goes_by(power.names["de"])


def turn_in_subject(turn: Turn) -> str:
    """English mails spell the season out, since English readers take F for fall."""
    return turn.code if language() == "de" else str(turn)


def write_subject(game_id: str, turn: Turn, *powers: Power) -> str:
    return f"{game_id} – {turn_in_subject(turn)} – {' + '.join(map(str, powers))}"

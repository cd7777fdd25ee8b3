"""The scoring systems. docs/league.md gives their formulas."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _, language
from depesche.board.board import Board
from depesche.league.game_result import GameResult, is_classic

Points = dict[str, float]  # by the power's code


def _nothing(result: GameResult, power: str) -> float:
    return 0


@dataclass(frozen=True)
class ScoringSystem:
    code: str  # files store it
    title: Text | str
    solo: float
    of_draw: Callable[[GameResult], Points]
    of_loser: Callable[[GameResult, str], float] = _nothing  # to a solo
    fits_any_board: bool = False

    def points(self, result: GameResult) -> Points:
        self.require_fit(result.is_classic)
        if not result.winners:
            return {power: float(points) for power, points in self.of_draw(result).items()}
        share = self.solo / len(result.winners)
        return {one: share if one in result.winners else float(self.of_loser(result, one)) for one in result.centres}

    def require_fit(self, is_classic_board: bool) -> None:
        if not (is_classic_board or self.fits_any_board):
            raise DepescheError(
                _(
                    "{system} needs seven powers and 34 centres. Draw size and sum of squares fit any board.",
                    system=self.title,
                )
            )


def _draw_size(result: GameResult) -> Points:
    return {power: 100 / len(result.draw) if power in result.draw else 0 for power in result.centres}


def _sum_of_squares(result: GameResult) -> Points:
    total = sum(count**2 for count in result.centres.values()) or 1
    return {power: 100 * count**2 / total for power, count in result.centres.items()}


def _c_diplo(result: GameResult) -> Points:
    bonus = _by_place({power: (count,) for power, count in result.centres.items()}, (38, 14, 7))
    return {power: 1 + count + bonus[power] for power, count in result.centres.items()}


def _carnage(result: GameResult) -> Points:
    ranks = {power: (count, 0 if count else _years(result, power)) for power, count in result.centres.items()}
    bonus = _by_place(ranks, range(7000, 0, -1000))
    return {power: count + bonus[power] for power, count in result.centres.items()}


def _open_tribute(result: GameResult) -> Points:
    counts = [*result.centres.values()]
    top = max(counts)
    tribute = sum(top - count for count in counts) // counts.count(top) ** 2
    return {
        power: 34 + 3 * count + (tribute if count == top else count - top) if count else 0
        for power, count in result.centres.items()
    }


def _manorcon(result: GameResult) -> Points:
    weights = {power: count**2 + 4 * count + 16 for power, count in result.centres.items()}
    return {
        power: 100 * weight / sum(weights.values()) if result.centres[power] else _tenth_a_year(result, power)
        for power, weight in weights.items()
    }


def _tenth_a_year(result: GameResult, power: str) -> float:
    return _years(result, power) / 10


def _years(result: GameResult, power: str) -> int:
    last = result.year if result.centres[power] else result.eliminated.get(power)
    if last is None:
        raise DepescheError(_("This system needs the last year in which {power} played.", power=power))
    return max(0, last - result.first_year)


def _by_place(ranks: Mapping[str, tuple[int, ...]], prizes: Sequence[int]) -> Points:
    """Powers that tie share the prizes of the places that they cover."""
    order = sorted(ranks.values(), reverse=True)
    return {
        power: sum(prizes[order.index(rank) :][: order.count(rank)]) / order.count(rank)
        for power, rank in ranks.items()
    }


DRAW_SIZE = ScoringSystem("draw-size", Text("Draw size"), 100, _draw_size, fits_any_board=True)
SUM_OF_SQUARES = ScoringSystem("sum-of-squares", Text("Sum of squares"), 100, _sum_of_squares, fits_any_board=True)
SYSTEMS = (
    DRAW_SIZE,
    SUM_OF_SQUARES,
    ScoringSystem("c-diplo-100", "C-Diplo 100", 100, _c_diplo),
    ScoringSystem("carnage", "Carnage", 28_034, _carnage),
    ScoringSystem("open-tribute", "OpenTribute", 340, _open_tribute),
    ScoringSystem("manorcon", "ManorCon", 75, _manorcon, _tenth_a_year),
)


def systems_for(board: Board) -> list[ScoringSystem]:
    return [system for system in SYSTEMS if system.fits_any_board or is_classic(board)]


def system_named(name: str) -> ScoringSystem:
    """By its code or its title, however that is spaced; C-Diplo also without its 100."""
    for system in SYSTEMS:
        if _letters(name) in (_letters(system.code), _letters(str(system.title))):
            return system
    codes = ", ".join(system.code for system in SYSTEMS)
    raise DepescheError(_("“{name}” is no scoring system. There are: {known}.", name=name, known=codes))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower())).removesuffix("100")


def figure(number: float, places: int | None = None) -> str:
    """With the language's decimal sign. Without `places` it has up to two."""
    text = f"{number:.2f}".rstrip("0").rstrip(".") if places is None else f"{number:.{places}f}"
    return text.replace(".", ",") if language() == "de" else text

"""TheGhostmaker's rating over many games."""

from collections.abc import Mapping

FIRST_RATING = 100.0
FEWEST_TURNS = 4
PRESS_WEIGHTS = {"all": 1, "public": 2, "none": 4}
_VARIANT_WEIGHTS = {"standard": 1, "ancient-mediterranean": 2, "modern": 4, "chaos": 8}
_OTHER_VARIANTS = 2
_DAMPING = 17.5


def game_weight(variant: str, press: str) -> int:
    """The heavier a game, the less it moves the ratings."""
    return _VARIANT_WEIGHTS.get(variant, _OTHER_VARIANTS) * PRESS_WEIGHTS[press]


def rating_changes(
    ratings: Mapping[str, float], shares: Mapping[str, float], points: Mapping[str, float], weight: int, squared: bool
) -> dict[str, float]:
    """By player; they add up to 0. One who played a share of the game is expected to win that share of his due."""
    won = sum(points.values())
    if not won:
        return dict.fromkeys(shares, 0.0)
    stake = sum(share * ratings[player] for player, share in shares.items()) / (_DAMPING * weight)
    strengths = {player: share * ratings[player] ** (2 if squared else 1) for player, share in shares.items()}
    return {player: stake * (points[player] / won - strengths[player] / sum(strengths.values())) for player in shares}

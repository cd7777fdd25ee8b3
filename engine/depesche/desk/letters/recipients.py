from depesche.board.places import Power
from depesche.game.settings import Settings


def recipients(settings: Settings, power: Power | None = None) -> tuple[str, ...]:
    """Where a letter to that power goes, or one to all players. No other code decides that."""
    players = [settings.player(power)] if power else settings.players.values()
    return tuple(dict.fromkeys(player.address for player in players if player.address))

from depesche.board.places import Power
from depesche.game.settings import Settings


def recipients(settings: Settings, power: Power | None = None) -> tuple[str, ...]:
    """Where a letter to that power goes, or one to all players. No other code decides that."""
    played = (one for one in settings.players if one not in settings.seating.disorder)
    players = map(settings.player, [power] if power else played)
    addresses = dict.fromkeys(player.address for player in players if player.address)
    # In the powers' order, a list that slipped out of Bcc would tell who plays what.
    return tuple(sorted(addresses) if settings.openness.hides_names else addresses)

"""How a game has ended, in a sentence."""

from depesche.base.i18n import _, ngettext
from depesche.board.declension import as_subject, in_dative, in_nominative
from depesche.rules.position import GameEnding, Position


def verdict(position: Position) -> str:
    """Empty while it goes on."""
    if position.winner:
        count = sum(len(position.centres_of(power)) for power in position.winners)
        power = as_subject(*position.winners)
        if position.ending is GameEnding.CONCESSION:
            return _("{power} has won the game: the others have conceded.", power=power)
        return _("{power} has won the game with {count} centres.", power=power, count=count)
    if position.ending is GameEnding.LAST_YEAR:
        return _at_the_last_year(position)
    if position.draw:
        return _("The game ends in a draw between {powers}.", powers=in_dative(position.draw))
    return _("The game has been abandoned, without a result.") if position.is_over else ""


def _at_the_last_year(position: Position) -> str:
    counts = {power: len(position.centres_of(power)) for power in position.survivors}
    most = max(counts.values(), default=0)
    leaders = [power for power, count in counts.items() if count == most]
    lead = ngettext(
        "With {most} centres, {powers} is in the lead.",
        "With {most} centres each, {powers} share the lead.",
        len(leaders),
        powers=in_nominative(leaders),
        most=most,
    )
    return (
        _("The last year is played, and the game ends in a draw between {powers}.", powers=in_dative(position.draw))
        + f" {lead}"
    )

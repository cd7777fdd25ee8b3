"""The text of the opening mail, in the current language."""

from collections.abc import Iterator

from depesche.base.dates import long_moment
from depesche.base.i18n import _, language, listed
from depesche.board.declension import in_nominative
from depesche.board.places import Power
from depesche.desk.letters.example_mail import example_orders
from depesche.desk.letters.table import roster, several_powers, table_rules, variant_blocks
from depesche.game.settings import Settings
from depesche.game.table_settings import PressRule
from depesche.notation.subject import write_subject
from depesche.report.report import NO_ADVICE, Report
from depesche.report.text import heading, position_text
from depesche.report.wording import awaited, edition_of, last_year_rule


def opening_blocks(settings: Settings, report: Report, power: Power | None = None) -> Iterator[str]:
    """`power` is the reader's, in a letter to him alone."""
    yield _("Welcome to the Diplomacy game {game}!", game=settings.id)
    if power:
        yield _("You play {power}.", power=in_nominative(settings.seating.side_of(power)))
    yield from variant_blocks(settings)
    yield heading(_("Who plays"))
    yield "\n".join(roster(settings, report))
    if settings.gm_power:
        yield _(
            "I play {power} myself. Each turn I fix my orders before I read yours, and send you a seal mail with"
            " their fingerprints, which you can check against the report.",
            power=listed(settings.gm_powers),
        )
    yield heading(_("Where and when"))
    yield "\n".join(_dates_and_addresses(settings, report))
    yield heading(_("House settings"))
    yield "\n".join(f"- {sentence}" for sentence in (*settings.house.in_words(), *table_rules(settings)))
    if not settings.allows_advice:
        yield str(NO_ADVICE)
    yield position_text(edition_of(report))
    yield heading(_("How to write orders"))
    yield from _instructions(settings, report)


def _dates_and_addresses(settings: Settings, report: Report) -> Iterator[str]:
    from babel.dates import get_day_names

    if settings.gm_address:
        yield _("Send your orders to {address}.", address=settings.gm_address)
    if settings.openness.hides_names:
        yield _("Write from the address at which you got this mail; other mail is held.")
    elif any(player.address for player in settings.players.values()):
        yield _("Write from the address that is listed for your power; other mail is held.")
    if window := settings.window:
        yield _(
            "Orders are due every {day} from {opens} to {closes} ({zone}).",
            day=get_day_names(locale=language())[window.weekday],
            opens=f"{window.opens:%H:%M}",
            closes=f"{window.closes:%H:%M}",
            zone=settings.timezone,
        )
    if report.deadline:
        yield f"{awaited(report.position)}: " + _("by {moment}.", moment=long_moment(report.deadline, settings.zone))
    else:
        yield _("I will name the deadline in good time.")
    if settings.last_year:
        yield last_year_rule(settings.last_year)
    if settings.grey_address and settings.openness.press is not PressRule.NONE:
        yield _(
            "For grey press, write from our shared address {address}. It appears in the {paper}, without a name.",
            address=settings.grey_address,
            paper=report.game.newspaper(None),
        )


def _instructions(settings: Settings, report: Report) -> Iterator[str]:
    position = report.position
    subject = write_subject(settings.id, position.phase.turn, position.board.example_power)
    yield _("The subject names the game, the turn and your power, such as: {subject}", subject=subject)
    yield _(
        "One mail carries your moves, the retreats in case a unit is dislodged and, in autumn, your builds and"
        " removals. Retreats and removals name a unit by where it stood before the moves. An example:"
    )
    yield example_orders(position.board)
    yield _(
        "A is an army and F a fleet; H holds, S supports, C convoys; B builds, R removes and D disbands. A unit"
        " without an order holds. The line “Draw: yes” is a secret vote for a draw."
    )
    yield from several_powers(settings, report)
    if any(player.password for player in settings.players.values()):
        yield _("If we have agreed on a password, put it into each mail, in a line that starts with “Password:”.")
    yield _(
        "Any mail program will do. If you like, open the attached JSON file in Depesche, and click your orders"
        " together on the map."
    )

"""What the opening mail says of the variant and of who plays, in the current language."""

from collections.abc import Iterator

from depesche.base.i18n import _, listed
from depesche.board.board import BuildRule
from depesche.board.variants import is_standard
from depesche.game.settings import Settings
from depesche.game.table_settings import TABLE_CHOICES, Openness, PressRule, table_pairs
from depesche.house.seating import Seating, side_name
from depesche.notation.subject import write_subject
from depesche.report.report import Report
from depesche.report.text import heading


def variant_blocks(settings: Settings) -> Iterator[str]:
    board = settings.board
    if is_standard(board):
        return
    yield heading(_("The variant: {name}", name=board.title))
    yield board.description
    yield "\n".join(
        filter(
            None,
            (
                board.designer and _("Designed by {name}.", name=board.designer),
                _("{goal} of the {all} centres win.", goal=board.centres_to_win, all=len(board.centres)),
                {
                    BuildRule.HOME: "",
                    BuildRule.ANYWHERE: _("You may build in every vacant centre that you own."),
                    BuildRule.ANYWHERE_WITH_A_HOME: _(
                        "You may build in every vacant centre that you own, as long as you own one of your homes."
                    ),
                }[board.build_rule],
                _("The attached JSON file brings the board to Depesche, so you need to install no variant."),
            ),
        )
    )


def roster(settings: Settings, report: Report) -> Iterator[str]:
    seating, position = settings.seating, report.position
    for side in seating.all_sides(settings.board):
        if playing := seating.in_play(side[0], position):
            player = settings.player(side[0])
            who = (
                _("anonymous")
                if settings.openness.hides_names
                else ", ".join(filter(None, (player.name, player.address)))
            )
            yield f"{side_name(playing)}: {who or '–'}"
            if settings.openness.press is not PressRule.NONE:
                yield "  " + _("Newspaper: {name}", name=listed(map(report.game.newspaper, playing)))
    for power in position.survivors:
        if power in seating.stand_ins:
            yield f"{power}: " + _("played by the computer")
        elif power in seating.disorder:
            yield f"{power}: " + _("civil disorder; its units only hold")
        elif not seating.is_played(power, position.phase.turn.year):
            yield f"{power}: " + _("neutral")


def table_rules(settings: Settings) -> Iterator[str]:
    """Those that differ from the usual game."""
    usual, values = table_pairs(Seating(), Openness()), table_pairs(settings.seating, settings.openness)
    for key, (topic, choices) in TABLE_CHOICES.items():
        if values[key] != usual[key] or (key == "victory" and settings.seating.sides):
            yield f"{topic}: {choices[values[key]]}."
    if settings.openness == Openness(hides_names=True):
        yield _("Messages to another power go through me, and I pass them on without a name.")


def several_powers(settings: Settings, report: Report) -> Iterator[str]:
    for side in settings.seating.sides[:1]:
        yield _(
            "If you play several powers, write one mail for all, such as: {subject}. Put each power's name on a line"
            " above its orders, like “{power}:”. Below it, “I” in a condition and “no builds” mean that power.",
            subject=write_subject(settings.id, report.position.phase.turn, *side),
            power=side[0],
        )

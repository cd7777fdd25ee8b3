from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.press_cuts import EditedArticle
from depesche.report.record import public_game
from depesche.rules.phase import Turn
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.output import chosen_turn, turn_option
from depesche_app.cli.terminal import say


@click.command(help=_("List the press of this turn, or of a played one; leave an article or a paragraph out."))
@game_argument
@turn_option
@click.option("--cut", metavar="N[.P]", multiple=True, help=_("Leave out this article, or this paragraph of it."))
@click.option("--restore", metavar="N[.P]", multiple=True, help=_("Put it back."))
def press(game: Path, turn: str | None, cut: tuple[str, ...], restore: tuple[str, ...]) -> None:
    desk = Desk(game)
    position, played = desk.position(), desk.turns()
    which = chosen_turn(desk, turn) or (played[-1] if position.is_over and played else position.phase.turn)
    known = _numbered(_press(desk, which))
    if unknown := [number for number in (*cut, *restore) if number not in known]:
        raise DepescheError(_("The press of {turn} has no number {number}.", turn=which, number=unknown[0]))
    for number in (*cut, *restore):
        edited, paragraph = known[number]
        if paragraph is None:
            desk.strike_press(which, edited.article, number in cut)
        else:
            desk.cut_paragraph(which, edited.article, paragraph, number in cut)
    say([str(which), *_listing(desk, which)])


def _press(desk: Desk, turn: Turn) -> list[EditedArticle]:
    position = desk.position()
    waits = turn == position.phase.turn and not position.is_over
    return desk.edited_press(turn, desk.press_so_far() if waits else None)


def _numbered(articles: Sequence[EditedArticle]) -> dict[str, tuple[EditedArticle, str | None]]:
    """Each article, and each of its paragraphs."""
    found: dict[str, tuple[EditedArticle, str | None]] = {}
    for number, edited in enumerate(articles, 1):
        found[str(number)] = edited, None
        found |= {f"{number}.{place}": (edited, one.text) for place, one in enumerate(edited.paragraphs, 1)}
    return found


def _listing(desk: Desk, turn: Turn) -> Iterator[str]:
    game, articles, mark = public_game(desk.settings()), _press(desk, turn), f" [{_('is not published')}]"
    if not articles:
        yield _("There is no press this turn.")
    for number, edited in enumerate(articles, 1):
        yield f"{number}  {game.newspaper(edited.article.power)}{mark * edited.is_struck}"
        for place, paragraph in enumerate(edited.paragraphs, 1):
            yield f"  {number}.{place}{mark * paragraph.is_cut}  {' '.join(paragraph.text.split())}"

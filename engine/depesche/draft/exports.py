"""What has left the program as a mail, and how the present draft stands to it."""

from enum import Enum
from functools import lru_cache

from depesche.base.dates import short_moment
from depesche.base.i18n import Text, _
from depesche.board.places import Power
from depesche.draft.game import Draft, PlayerGame
from depesche.draft.worksheet import Worksheet
from depesche.house.revisions import combine, last_orders
from depesche.notation.sheet import OrderSheet
from depesche.reading.reader import read_orders
from depesche.rules.orders import Order
from depesche.rules.phase import Step
from depesche.rules.position import Position


class DraftDispatch(Enum):
    NOT_BEGUN = Text("no draft yet")
    UNSENT = Text("not sent yet")
    CHANGED = Text("changed since sending")
    SENT = Text("sent off")


def dispatch_of(game: PlayerGame) -> DraftDispatch:
    """Depesche cannot see a mail leave: to have copied, saved or opened it counts as sending."""
    drafts = [*map(game.draft_of, game.powers)]
    if not any(draft.exported for draft in drafts):
        is_begun = any(draft.text.strip() or draft.press.strip() for draft in drafts)
        return DraftDispatch.UNSENT if is_begun else DraftDispatch.NOT_BEGUN
    is_same = all(draft.exported[-1:] == (draft.text,) for draft in drafts) and has_same_fields(game.draft)
    return DraftDispatch.SENT if is_same else DraftDispatch.CHANGED


def has_same_fields(draft: Draft) -> bool:
    return (draft.exported_press[-1:], draft.exported_vote) == ((draft.press,), draft.draw_vote)


def exported_sheets(game: PlayerGame, power: Power) -> list[OrderSheet]:
    return [_sheet(text, game.position, power) for text in game.draft_of(power).exported]


@lru_cache(maxsize=32)  # they are asked for after every click
def _sheet(text: str, position: Position, power: Power) -> OrderSheet:
    return read_orders(text, position, power).sheet


def moves_in_force(game: PlayerGame, work: Worksheet) -> list[Order]:
    """Those of earlier mails that this one would not replace."""
    return [order for one in work.side for order in _own_moves_in_force(game, one)]


def _own_moves_in_force(game: PlayerGame, work: Worksheet) -> list[Order]:
    earlier = exported_sheets(game, work.power)
    if not earlier or work.position.phase.step is not Step.MOVES:
        return []
    counting = combine([*earlier, work.sheet], game.latest.game.house.revisions)
    return [entry.order for entry in last_orders(counting) if entry.order.unit.province not in work.orders]


def revises_press(game: PlayerGame, work: Worksheet) -> bool:
    """Whether other press went out before, which the GM would print as well."""
    typed = (sheet.press for sheet in exported_sheets(game, work.power))
    earlier = zip(typed, map(str.strip, game.draft.exported_press), strict=False)
    return any(any(press) and press != (work.sheet.press, game.draft.press.strip()) for press in earlier)


def progress_in_words(game: PlayerGame) -> str:
    if game.position.is_over:
        return _("finished")
    if not game.is_awaited:
        return _("nothing is due from you")
    deadline = game.latest.deadline
    return " · ".join(
        [*([_("due {moment}", moment=short_moment(deadline))] if deadline else ()), str(dispatch_of(game).value)]
    )

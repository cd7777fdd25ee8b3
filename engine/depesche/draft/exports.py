"""What has left the program as a mail, and how the present draft stands to it."""

from enum import Enum

from depesche.base.dates import short_moment
from depesche.base.i18n import Text, _
from depesche.draft.game import Draft, PlayerGame


class Dispatch(Enum):
    NOT_BEGUN = Text("no draft yet")
    UNSENT = Text("not sent yet")
    CHANGED = Text("changed since sending")
    SENT = Text("sent")


def dispatch_of(game: PlayerGame) -> Dispatch:
    """Depesche cannot see a mail leave: to have copied, saved or opened it counts as sending."""
    drafts = [game.draft]
    if not any(draft.exported for draft in drafts):
        is_begun = any(draft.text.strip() or draft.press.strip() for draft in drafts)
        return Dispatch.UNSENT if is_begun else Dispatch.NOT_BEGUN
    is_same = all(draft.exported[-1:] == (draft.text,) for draft in drafts) and has_same_fields(game.draft)
    return Dispatch.SENT if is_same else Dispatch.CHANGED


def has_same_fields(draft: Draft) -> bool:
    return (draft.exported_press[-1:], draft.exported_vote) == ((draft.press,), draft.draw_vote)


def progress_in_words(game: PlayerGame) -> str:
    if game.position.is_over:
        return _("finished")
    if not game.is_awaited:
        return _("nothing is due from you")
    deadline = game.latest.deadline
    return " · ".join([*([_("due {moment}", moment=short_moment(deadline))] if deadline else ()), str(dispatch_of(game).value)])

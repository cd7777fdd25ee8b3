"""When a window that watches the mailbox looks into it."""

from datetime import datetime, timedelta

from depesche.game.schedule import Window

WHILE_OPEN = timedelta(minutes=1)
WITHOUT_A_WINDOW = timedelta(minutes=5)


def is_time_to_fetch(at: datetime, latest: datetime | None, deadline: datetime | None, window: Window | None) -> bool:
    """Once at the start, again and again while orders are due, and once more when the deadline has passed."""
    if latest is None:
        return True
    if deadline and at > deadline:
        return latest <= deadline
    if deadline and window:
        return at >= deadline - window.length and at - latest >= WHILE_OPEN
    return at - latest >= WITHOUT_A_WINDOW

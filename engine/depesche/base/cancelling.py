"""Lets a caller stay in touch while a long mail is read or a search runs, and cancel it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count

_STEPS_BETWEEN_CALLS = 500
_steps = count(1)
_go_on: ContextVar[Callable[[], bool] | None] = ContextVar("go_on", default=None)


class ImportCancelledError(Exception):
    """The user has cancelled. Nothing is filed."""


@contextmanager
def asking(go_on: Callable[[], bool]) -> Iterator[None]:
    token = _go_on.set(go_on)
    try:
        yield
    finally:
        _go_on.reset(token)


def beat() -> None:
    """Call it for each line or tag of a loop that may be long."""
    if next(_steps) % _STEPS_BETWEEN_CALLS == 0:
        ask_now()


def ask_now() -> None:
    """Call it for each step of a loop whose steps take milliseconds."""
    if (go_on := _go_on.get()) and not go_on():
        raise ImportCancelledError

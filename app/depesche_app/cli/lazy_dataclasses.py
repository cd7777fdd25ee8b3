"""Before Python 3.13, defining a dataclass compiles each method apart, which is a fifth of the window's start."""

import dataclasses
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any

Method = Callable[..., Any]


def compile_methods_when_called() -> None:
    """For Depesche's own dataclasses that are defined from now on. Few of their methods are ever called."""
    compile_now = getattr(dataclasses, "_create_fn", None)
    if compile_now is None or sys.version_info >= (3, 13):
        return

    def create(name: str, *source: Any, **context: Any) -> Method:
        compiled = partial(compile_now, name, *source, **context)
        is_own = (context.get("globals") or {}).get("__name__", "").startswith("depesche")
        return _stand_in(name, cache(compiled)) if is_own else compiled()

    vars(dataclasses)["_create_fn"] = create


def _stand_in(name: str, compiled: Callable[[], Method]) -> Method:
    def method(self: object, /, *values: Any, **named: Any) -> Any:
        real = compiled()
        for owner in type(self).__mro__:
            if vars(owner).get(name) is method:  # from now on the class is like any other
                real.__qualname__ = method.__qualname__
                setattr(owner, name, real)
        return real(self, *values, **named)

    method.__name__ = name
    return method

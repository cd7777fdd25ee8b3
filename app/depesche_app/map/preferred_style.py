from enum import Enum
from typing import TypeVar

from depesche_app.kit.preferences import preference
from depesche_app.map.style import Labels, Palette, Style

Choice = TypeVar("Choice", bound=Enum)


def _preferred(key: str, default: Choice) -> Choice:
    stored = preference(key, "")
    return next((choice for choice in type(default) if choice.value == stored), default)


def preferred_style() -> Style:
    """The palette and labels that the user chose last."""
    return Style(_preferred("map.palette", Palette.ATLAS), _preferred("map.labels", Labels.CODES))


def legend_is_folded() -> bool:
    return preference("map.legend-folded", False)

"""Names and sentences that are stored without a language and translated when they are shown."""

from dataclasses import dataclass, field
from enum import Enum
from typing import TypeAlias

from depesche.base.i18n import Text, listed


class Named(Enum):
    """Its members' values are `Text`s. Saved tables hold the names of class and member, so these must stay."""

    def __str__(self) -> str:
        return str(self.value)

    def say(self, **values: "Value") -> "TablePhrase":
        return TablePhrase(self, values)


@dataclass(frozen=True)
class TablePhrase:
    word: Named
    values: dict[str, "Value"] = field(default_factory=dict)

    def __str__(self) -> str:
        shown = {name: listed(value) if isinstance(value, tuple) else str(value) for name, value in self.values.items()}
        wording: Text = self.word.value
        return wording.filled(**shown)


Value: TypeAlias = int | str | Named | TablePhrase | tuple["Value", ...]


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def plain(number: int) -> str:
    return str(number).replace("-", "−")

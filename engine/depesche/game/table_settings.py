"""The settings that say who sits at the table, and what they may know of each other."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.board.places import Power
from depesche.house.seating import Seating


class PressRule(StrEnum):
    ALL = "all"
    PUBLIC = "public"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Openness:
    hides_names: bool = False
    press: PressRule = PressRule.ALL


# For each setting with choices: what it is about, and what each value means.
TABLE_CHOICES = {
    "victory": (
        Text("The centres to win"),
        {"power": Text("must belong to one power"), "player": Text("are added up over a player's powers")},
    ),
    "names": (Text("Who plays what"), {"shown": Text("is known to all"), "hidden": Text("is known only to the GM")}),
    "press": (
        Text("Press and negotiations"),
        {
            "all": Text("are free"),
            "public": Text("only in the report's press; no private messages"),
            "none": Text("none at all; only the orders speak"),
        },
    ),
}
TABLE_KEYS = ("sides", "civil_disorder", "computer", *TABLE_CHOICES)


def table_pairs(seating: Seating, openness: Openness) -> dict[str, str]:
    return {
        "sides": ", ".join("+".join(power.code for power in side) for side in seating.sides),
        "civil_disorder": ", ".join(sorted(power.code for power in seating.disorder - seating.stand_ins)),
        "computer": ", ".join(sorted(power.code for power in seating.stand_ins)),
        "victory": "player" if seating.counts_by_side else "power",
        "names": "hidden" if openness.hides_names else "shown",
        "press": openness.press.value,
    }


def with_table_pair(
    seating: Seating, openness: Openness, key: str, value: str, power_named: Callable[[str], Power]
) -> tuple[Seating, Openness]:
    items = [item for item in re.split("[,;]", value) if item.strip()]
    if key == "civil_disorder":
        named = frozenset(map(power_named, items))
        return replace(seating, disorder=named | seating.stand_ins, stand_ins=seating.stand_ins - named), openness
    if key == "computer":
        named = frozenset(map(power_named, items))
        return replace(seating, disorder=seating.disorder - seating.stand_ins | named, stand_ins=named), openness
    if key == "sides":
        sides = [tuple(power_named(name) for name in item.split("+")) for item in items]
        for power, count in Counter(power for side in sides for power in side).items():
            if count > 1:
                raise DepescheError(_("{power} can be on only one side.", power=power))
        return replace(seating, sides=tuple(side for side in sides if side[1:])), openness
    choices, value = TABLE_CHOICES[key][1], value.lower()
    if value not in choices:
        raise DepescheError(_("{key} is one of: {choices}.", key=key, choices=", ".join(choices)))
    if key == "victory":
        return replace(seating, counts_by_side=value == "player"), openness
    if key == "names":
        return seating, replace(openness, hides_names=value == "hidden")
    return seating, replace(openness, press=PressRule(value))

from dataclasses import dataclass, fields, replace
from enum import StrEnum

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _


class Revisions(StrEnum):
    AMEND = "amend"
    REPLACE = "replace"


class DefaultRetreat(StrEnum):
    DISBAND = "disband"
    CENTRES = "centres"


class OwnRetreatClash(StrEnum):
    PRIORITY = "priority"
    DISBAND = "disband"


class MissingInstructions(StrEnum):
    WAIT = "wait"
    DEFAULT = "default"


@dataclass(frozen=True, slots=True)
class HouseRules:
    revisions: Revisions = Revisions.AMEND
    default_retreat: DefaultRetreat = DefaultRetreat.DISBAND
    own_retreat_clash: OwnRetreatClash = OwnRetreatClash.PRIORITY
    missing_instructions: MissingInstructions = MissingInstructions.WAIT

    def as_settings(self) -> dict[str, str]:
        return {field.name: getattr(self, field.name).value for field in fields(self)}

    def in_words(self) -> list[str]:
        """A sentence for each setting."""
        values = self.as_settings()
        return [f"{topic}: {choices[values[key]]}." for key, (topic, choices) in IN_PLAIN_WORDS.items()]

    def with_setting(self, key: str, value: str) -> "HouseRules":
        if key not in IN_PLAIN_WORDS:
            raise DepescheError(_("“{key}” is no house rule; those are {all}.", key=key, all=", ".join(IN_PLAIN_WORDS)))
        choices = IN_PLAIN_WORDS[key][1]
        if value not in choices:
            raise DepescheError(_("{key} is one of: {choices}.", key=key, choices=", ".join(choices)))
        return replace(self, **{key: type(getattr(self, key))(value)})


# For each setting: what it is about, and what each value means.
IN_PLAIN_WORDS = {
    "revisions": (
        Text("A later mail"),
        {"amend": Text("changes only what it names"), "replace": Text("replaces all earlier orders")},
    ),
    "default_retreat": (
        Text("A unit that gets no retreat"),
        {"disband": Text("is disbanded"), "centres": Text("retreats to a foreign centre, an own one, or elsewhere")},
    ),
    "own_retreat_clash": (
        Text("Two own units retreat to one province"),
        {"priority": Text("the one named first gets it"), "disband": Text("both are disbanded")},
    ),
    "missing_instructions": (
        Text("A retreat, build or removal is missing"),
        {"wait": Text("the turn waits for it"), "default": Text("the default applies at once")},
    ),
}

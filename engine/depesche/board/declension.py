"""Powers' names inside a sentence. German puts an article before some of them; English leaves all as they are."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from depesche.base.i18n import language, listed

if TYPE_CHECKING:
    from depesche.board.places import Power

# A name's form, and what it becomes in the nominative and the dative.
_GERMAN = (
    (r"(\w+)es (\w*[Rr]eich)", r"das \1e \2", r"dem \1en \2"),
    (r"(\w+)e (\w*(?:[Rr]epublik|[Uu]nion|[Ff]öderation|[Ll]iga))", r"die \1e \2", r"der \1en \2"),
    (r"(\w+)e (Staaten|Niederlande)", r"die \1en \2", r"den \1en \2"),
    (r"Türkei|Schweiz|Ukraine|Mongolei|Slowakei|Sowjetunion", r"die \g<0>", r"der \g<0>"),
    (r"USA", r"die \g<0>", r"den \g<0>"),
    (r"Niederlande", r"die \g<0>", r"den \g<0>n"),
)


def as_subject(*powers: "Power") -> str:
    """At the start of a sentence: Das Deutsche Reich. Several are one player's."""
    if powers[1:] and language() == "de":
        return f"Der Spieler von {in_dative(powers)}"
    text = " + ".join(_declined(power.name, is_dative=False) for power in powers)
    return text[:1].upper() + text[1:]


def in_nominative(powers: Iterable["Power"]) -> str:
    return listed(_declined(power.name, is_dative=False) for power in powers)


def in_dative(powers: Iterable["Power"]) -> str:
    """dem Deutschen Reich und Italien."""
    return listed(_declined(power.name, is_dative=True) for power in powers)


def in_case(power: "Power", case: str) -> str:
    """A translation asks for it as {power:subject}, {power:nominative} or {power:dative}."""
    if case == "subject":
        return as_subject(power)
    return _declined(power.name, case == "dative") if case in ("nominative", "dative") else format(power.name, case)


def _declined(name: str, is_dative: bool) -> str:
    for form, nominative, dative in _GERMAN if language() == "de" else ():
        if found := re.fullmatch(form, name):
            return found.expand(dative if is_dative else nominative)
    return name

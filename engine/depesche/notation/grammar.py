"""Every shape of an order, as a pattern over the letters of `symbols`. No other file matches those letters.

K unit letter, P place, N nationality, T to, H hold, S support, C convoy, V via, B build, R the letter R, E retreat,
M remove, D disband, W waive, 0 none, X all hold, Y "the rest stands", O or else, I "if possible", ! rather, ? unknown.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from depesche.notation.symbols import Symbol, shape

_NAME = "(?:N?(?:K:?)?N?PN?|PK)"
_UNIT = rf"(?P<unit>{_NAME})"
_MOVER = rf"(?P<unit>{_NAME}|KTP(?=TP))"  # the second form is "die Armee zieht von Wien nach …"
_OTHER = rf"(?P<other>{_NAME})"
_PATH = "(?P<path>(?:TP)+)"
_VIA = "(?P<via>C|V(?:P(?:[,T]?P)*)?)?T?"  # a verb may close the sentence: "… soll nach Burgund ziehen"
_CHOICES = "[PD?](?:[,OTE]{0,4}[PD?])*[ET]?"
_PARTED_CHOICES = "[PD?]E?(?:[,O]+[TE]*[PD?])*[ET]?"

_KINDS = {"place": "P", "disband": "D", "unknown": "?", "rather": "!", "if_possible": "I", "hold": "H", "comma": ","}
_KINDS |= {"support": "S", "convoy": "C", "build": "B", "plus": "+", "remove": "M", "retreat": "E", "to": "T"}

Shape = tuple[re.Pattern[str], ...]


def _shape(*patterns: str) -> Shape:
    return tuple(map(re.compile, patterns))


HOLD = _shape(rf"{_UNIT}[T:]?H", rf"H:?{_UNIT}", r"(?P<unit>KHP)H?")
HOLD_THERE = _shape(rf"{_UNIT}H(?P<there>P)H?")  # "die Armee in Paris bleibt in Paris"
MOVE = _shape(rf"{_MOVER}:?{_PATH}{_VIA}", rf"{_MOVER}T?(?P<via>VP*){_PATH}")
SUPPORT_HOLD = _shape(rf"{_UNIT}[T:]?S(?:HT?)?(?::|T(?=K))?{_OTHER}(?:T?H)?")
SUPPORT_MOVE = _shape(rf"{_UNIT}[T:]?S[T:]?{_OTHER}{_PATH}{_VIA}")
CONVOY = _shape(rf"{_UNIT}[T:]?C(?::|T(?=K))?{_OTHER}{_PATH}T?")

RETREAT = _shape(
    rf"[RE]:?{_UNIT}[T:](?P<list>{_CHOICES})",
    rf"(?P<unit>{_NAME}|KTP)T(?:OT?)?(?P<list>P,?E(?:[,O]+T?[PD?])*)",
    rf"{_UNIT}EOT?(?P<list>{_CHOICES})",  # "Burgund weicht notfalls nach Paris aus"
)
RETREAT_AMONG_RETREATS = _shape(rf"{_UNIT}(?::T?|T),?(?P<list>{_PARTED_CHOICES})", rf"{_UNIT}:(?P<list>)")
WITH_CHOICES = _shape(rf"(?P<head>.*?(?:[PHKVC]|T\?(?=,R:))),?T?[RE][:,]?[TE]*,?(?P<list>{_CHOICES})")
MARKED_CHOICES = _shape(rf"(?:T?E[:,]?T?|R:),?(?P<list>{_CHOICES})", r"T(?P<list>PE(?:[,O]+T?[PD?])*)")
BARE_CHOICES = _shape(r"O?T?(?P<list>[PD]E?(?:[,O]+T?[PD?])*[ET]?)")

BUILD = _shape(rf"[B+]:?{_UNIT}B?", rf"{_UNIT}T?B", r"(?P<unit>PBK|KBP)")
REMOVE = _shape(rf"[RM]:?{_UNIT}", rf"B?{_UNIT}T?[RM]")
DISBAND = _shape(rf"D:?{_UNIT}", rf"{_UNIT}[T:]?O?D")
BARE_UNIT = _shape(rf"{_UNIT}:?", "(?P<unit>P:K)")
WAIVE = _shape("(?:B:?)?W", "B:?0")
NOTHING = _shape("0")
ALL_HOLD = _shape("X")
REST_STANDS = _shape("Y")
TWO_PLACES = _shape(f"{_NAME}P")
UNIT_IN_A_CONDITION = _shape("K?P")

# The shapes below are matched from the start only.
# Bullets, and the power's name in front.
LEAD_IN = _shape(r"[T,!:]*(?:N[:T,]+|N(?=[BRDME+WX]))?(?:\+(?=[BRD]|K?P[THSC]K?P|K?PH))?")
# What shows that an order was meant, even if it cannot be read.
ATTEMPT = _shape(
    r"N?K[N:]?T?P|PK",  # a unit
    r"P:?!?[THSCRED]|P[BM]$|P:P[^?]*$|NP[THSC]K?[P?]|NPH$",  # a province and an order word
    r"K\?(?:[HSCRE](?!\?.)|T\?$|[^,]*[THSC]K?P)",  # a unit in a misspelt province
    r"[BRDME+]:?!?(?:[BRDM+]|T(?=KP))?(?:N?K[P?]|P[^?]*$)",  # a build, removal, disband or retreat
    r"H:?(?:KP|P$)|[WXY]$|B:?[W0]|W,|KBP",
)
MISSPELT_UNIT = _shape(r"K?(?P<word>\?)(?:[TSC]K?P|H$|T\?$)", r"K(?P<word>\?)$")  # "Prais - Bur", "Flotte Bresst"
NAMED_UNIT = _shape(rf"[BRDME+]?:?{_UNIT}")
STARTS_ADJUSTMENT = _shape(r"[B+M]|RKP,KP(?:,|$)")
STARTS_BUILD = _shape(r"[B+](?!.*M)")
STARTS_REMOVAL = _shape(r"[RMBD]")
STARTS_MOVEMENT = _shape(r"K?P!?[THSC]")
STARTS_RETREAT = _shape(r"[DE]|[NK]*[P?]T?[RED]")
HAS_CHOICES = _shape(rf"{_UNIT}.*?[RE]:?T?(?P<list>[PD?].*)")
ORDER_BEFORE_CHOICES = _shape(r"(?P<head>.*?)(?:,?T?[RE]|,?O|$)")
# Up to the end of a hold, a path, a support to hold, or two places; at most up to anything that could be a secret.
_OPEN = r"(?:[^,REODBMW0I+:]|(?<=[SCK]):)"
PRINTABLE = _shape(
    rf"{_OPEN}*?(?:[P?]T?H|(?<!^K)(?:T[P?])+(?!T)(?:C|V(?:T?P)*)?|[SC]N?K?[P?]H?(?![TK])|PP(?![TSC]))", rf".{_OPEN}*"
)
# What follows a comma and is an order of its own.
NEXT_ORDER = _shape(r"T?N?:?!?(?:K[P?N]|P!?[THSC:]|PK|[B+M]:?[KP]|[RDE]:?K|[RDE]P[THSC]|DP|[WXY])")
NEXT_ADJUSTMENT = _shape(r"T?!?(?:[KPW0B+MD]|R(?!:P))")
FALLBACK = _shape(r",?O:?(?=[KPBMD+W0]|R(?!:P))")  # "F SMY, ersatzweise F CON"
NEXT_MISSPELT_ORDER = _shape(r"\?(?:[TSC]K?P(?:TP)?|H)(?:,|$)")  # "Bur - Mun, Mra - Spa"
_RUN_ON = re.compile(r"(?:TP|PH|[SC]KP)(?=KP[THSC])")  # "A PAR – BUR  A MAR H"
REMOVALS_IN_A_SENTENCE = _shape(r"B(?P<list>K?P(?:,K?P)+)M")  # "Ich baue A PIC und F ENG ab"
BUILDS_IN_A_SENTENCE = _shape(r"K?P(?:,K?P)+B")  # "F BRE und A PAR bauen"
IF_DISLODGED = _shape(r"E,(?=K?P[ET:])")  # "If dislodged, A BUR retreats to PAR"
THAT_UNIT = _shape(r"T?(?P<kind>K)(?=[TED])(?!TPTP)")  # "… zieht sich die Armee nach Paris zurück"
SEVERAL_UNITS = _shape(r"(?P<units>(?:K?P,)+)K?P(?P<order>H|[SC]N?K?P(?:TP|H)?)(?=,|$)")
DOUBLED_VERB = _shape(r"B:(?=[B+])|M:(?=[RDM]|T[KP])")  # "Aufbau: B A PAR"
NO_CHOICES = _shape(r"(?P<head>.*[PH]),?[RE]:(?:0|T)?")

# In pasted reports. These are matched as a whole,
UNIT_LIST = _shape(r"(?:K:?P(?:,?P)*,?)+", r"(?:PK,?)+")  # "Armeen in Wien, Budapest"; "PAR (A), BRE (F)"
PLACE_LIST = _shape(r",?P(?:,?P)*")
RETREAT_OPTIONS = _shape(r"(?:[T:]*[PD](?:[,OT]*[PD])*)?")
MISSPELT_THROUGHOUT = _shape(r"K\?(?:[TSC]K?\?)*H?")
RETREAT_MADE = _shape(r"T?(?:ET?|T)(?P<place>P)E?", r"T?(?:ET?)?(?P<place>D)")
# and these from the start.
SPACED_BULLET = _shape(r"T[NKP]")
NATION_FIRST = _shape("N")
NEXT_ITEM = _shape(r"N?K[P?]|P[THSC]|PK(?:,|$)|[B+MRD]:?KP")
UNIT_ANYWHERE = _shape(r".*KP", r".*P(?:[SC]|[E?]?T)P")
FATE_ANYWHERE = _shape(r".*[ED]", r"(?:.*[^P])?TP")
DEED_ANYWHERE = _shape(r".*N.*[BDMEW]")
ORDER_ANYWHERE = _shape(r".*KP(?:TP|[SC]N?K?P|H(?:,|$))")


@dataclass(frozen=True)
class Match:
    symbols: Sequence[Symbol]
    found: re.Match[str]

    def __getitem__(self, group: str) -> Sequence[Symbol]:
        return self.symbols[slice(*self.found.span(group))] if self.found.groupdict().get(group) else ()

    @property
    def matched(self) -> Sequence[Symbol]:
        return self.symbols[: self.found.end()]

    @property
    def rest(self) -> Sequence[Symbol]:
        return self.symbols[self.found.end() :]


def match(symbols: Sequence[Symbol], patterns: Shape) -> Match | None:
    letters = shape(symbols)
    return next((Match(symbols, found) for pattern in patterns if (found := pattern.fullmatch(letters))), None)


def match_start(symbols: Sequence[Symbol], patterns: Shape) -> Match | None:
    letters = shape(symbols)
    return next((Match(symbols, found) for pattern in patterns if (found := pattern.match(letters))), None)


def without_lead_in(symbols: Sequence[Symbol]) -> Sequence[Symbol]:
    lead = match_start(symbols, LEAD_IN)
    return lead.rest if lead else symbols


def run_on_orders(symbols: Sequence[Symbol]) -> set[int]:
    """Where an order starts with nothing to part it from the one before."""
    return {found.end() for found in _RUN_ON.finditer(shape(symbols))}


def part(symbols: Sequence[Symbol], kinds: str) -> tuple[list[Symbol], list[Symbol]]:
    """Those that are of one of these kinds, and the others."""
    letters = {_KINDS[kind] for kind in kinds.split()}
    return [one for one in symbols if one.letter in letters], [one for one in symbols if one.letter not in letters]

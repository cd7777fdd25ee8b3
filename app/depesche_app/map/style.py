"""How a scene is shown: palette, labels and whose orders."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from depesche.base.i18n import _, pgettext
from depesche.board.places import Power
from depesche.report.colours import POWER_COLOURS

USUAL_WIDTH, SMALLEST_WIDTH, LARGEST_WIDTH = 2000, 200, 10000
"""Of an exported picture, in pixels."""


class Palette(Enum):
    ATLAS = "atlas"
    COLOUR_BLIND = "colour-blind"
    BLACK_AND_WHITE = "black-and-white"

    @property
    def title(self) -> str:
        return {
            Palette.ATLAS: _("Atlas"),
            Palette.COLOUR_BLIND: _("Colour-blind safe"),
            Palette.BLACK_AND_WHITE: _("Black and white"),
        }[self]


class Labels(Enum):
    CODES = "codes"
    GERMAN = "de"
    ENGLISH = "en"

    @property
    def title(self) -> str:
        return {
            Labels.CODES: pgettext("labels", "Codes"),
            Labels.GERMAN: _("German names"),
            Labels.ENGLISH: _("English names"),
        }[self]


@dataclass(frozen=True, slots=True)
class Style:
    palette: Palette = Palette.ATLAS
    labels: Labels = Labels.CODES
    orders_of: frozenset[Power] | None = None
    """Whose orders are drawn. None stands for everybody."""

    @property
    def inks(self) -> "Inks":
        return _INKS[self.palette]

    def shows(self, power: Power) -> bool:
        return self.orders_of is None or power in self.orders_of


@dataclass(frozen=True, slots=True)
class Livery:
    """A power's colours."""

    piece: str
    wash: str
    band: str
    on_piece: str = "#ffffff"
    hatches: tuple[tuple[float, float], ...] = ()
    """Angle and spacing of each set of lines over its land."""


@dataclass(frozen=True, eq=False, slots=True)
class Inks:
    liveries: Mapping[str, Livery]
    lettered: bool = False
    hatch_depth: float = 0
    """How much ink darkens a power's colour in its hatching."""
    paper: str = "#f7f0dc"
    halo: str = "#fffcf2"
    ink: str = "#2b2118"
    border: str = "#5d4a36"
    land: str = "#f4ead0"
    impassable: str = "#ddd5c0"
    sea: str = "#c6dbd8"
    shallows: str = "#e1ede3"
    water_ink: str = "#33626f"
    alarm: str = "#d0140f"
    blaze: str = "#fff0b8"
    growth: str = "#15702e"

    def of(self, power: Power) -> Livery:
        return self.liveries[power.code]


def initial(power: Power) -> str:
    """The letter on a power's units."""
    letters = pgettext("initials of Austria, England, France, Germany, Italy, Russia and Turkey", "AEFGIRT")
    return letters[list(_INKS[Palette.ATLAS].liveries).index(power.code)]


def _in_black(*hatches: tuple[float, float], wash: str = "#ffffff") -> Livery:
    return Livery("#000000", wash, "#d0d0d0", hatches=hatches)


_INKS = {
    Palette.ATLAS: Inks(
        {
            "AUSTRIA": Livery(POWER_COLOURS["AUSTRIA"], "#f2c0a2", "#dd7f5c"),
            "ENGLAND": Livery(POWER_COLOURS["ENGLAND"], "#f0c0cb", "#d87c9d"),
            "FRANCE": Livery(POWER_COLOURS["FRANCE"], "#bccde8", "#7699d0"),
            "GERMANY": Livery(POWER_COLOURS["GERMANY"], "#cec5b4", "#938672"),
            "ITALY": Livery(POWER_COLOURS["ITALY"], "#c6dba6", "#82b062"),
            "RUSSIA": Livery(POWER_COLOURS["RUSSIA"], "#dbcfe2", "#a78fc6"),
            "TURKEY": Livery(POWER_COLOURS["TURKEY"], "#f4df98", "#ddb23f", "#2b2118"),
        }
    ),
    # After Okabe and Ito. No seven colours suit every eye, so the units carry letters as well.
    Palette.COLOUR_BLIND: Inks(
        {
            "AUSTRIA": Livery("#c84f00", "#f0b588", "#d55e00"),
            "ENGLAND": Livery("#e08fbd", "#eecfe0", "#cc79a7", "#000000", ((0, 4),)),
            "FRANCE": Livery("#6cc4f5", "#aedaf5", "#3d9fd8", "#000000"),
            "GERMANY": Livery("#1a1a1a", "#b5b2ad", "#66635f"),
            "ITALY": Livery("#008562", "#b2dfcc", "#009e73", hatches=((90, 4),)),
            "RUSSIA": Livery("#0a4fa8", "#aebde6", "#3d6fc0"),
            "TURKEY": Livery("#f0e442", "#f6ee9a", "#cdbd12", "#000000"),
        },
        lettered=True,
        land="#faf5e8",
        sea="#dde7ea",
        shallows="#eff4f4",
        alarm="#a80000",
    ),
    Palette.BLACK_AND_WHITE: Inks(
        {
            "AUSTRIA": _in_black((0, 3.6)),
            "ENGLAND": _in_black((45, 5), (135, 5)),
            "FRANCE": _in_black((90, 3.6)),
            "GERMANY": _in_black(wash="#c8c8c8"),
            "ITALY": _in_black((135, 3.6)),
            "RUSSIA": _in_black((45, 6)),
            "TURKEY": _in_black((0, 6), (90, 6)),
        },
        lettered=True,
        hatch_depth=0.55,
        paper="#ffffff",
        halo="#ffffff",
        ink="#000000",
        border="#000000",
        land="#ffffff",
        impassable="#b4b4b4",
        sea="#eeeeee",
        shallows="#e2e2e2",
        water_ink="#303030",
        alarm="#000000",
        blaze="#ffffff",
        growth="#000000",
    ),
}

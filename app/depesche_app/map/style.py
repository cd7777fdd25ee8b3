"""How a scene is shown: palette, labels and whose orders."""

from dataclasses import dataclass
from enum import Enum

from depesche.base.i18n import _, language, pgettext
from depesche.board.places import Livery, Power
from depesche_app.map.liveries import atlas_livery, black_and_white_livery, colour_blind_livery

USUAL_WIDTH, SMALLEST_WIDTH, LARGEST_WIDTH = 2000, 200, 10000
"""Of an exported picture, in pixels."""
MOST_TOLD_BY_COLOUR = 10
LAMPLIGHT = "#331f1608"  # translucent, over the paper in a dark window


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
    GERMAN_WITH_CODES = "de+codes"
    ENGLISH_WITH_CODES = "en+codes"

    @property
    def language(self) -> str:
        return language() if self is Labels.CODES else self.value.partition("+")[0]

    @property
    def with_codes(self) -> bool:
        """Above the names."""
        return "+" in self.value

    @property
    def title(self) -> str:
        return {
            Labels.CODES: pgettext("labels", "Codes"),
            Labels.GERMAN: _("German names"),
            Labels.ENGLISH: _("English names"),
            Labels.GERMAN_WITH_CODES: _("German names and codes"),
            Labels.ENGLISH_WITH_CODES: _("English names and codes"),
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


@dataclass(frozen=True, eq=False, slots=True)
class Inks:
    palette: Palette
    lettered: bool = False
    hatch_depth: float = 0
    """How much ink darkens a power's colour in its hatching."""
    paper: str = "#f7f0dc"
    halo: str = "#fffcf2"
    ink: str = "#2b2118"
    border: str = "#5d4a36"
    land: str = "#f4ead0"
    impassable: str = "#e4d7b8"
    sea: str = "#c6dbd8"
    shallows: str = "#e1ede3"
    water_ink: str = "#33626f"
    alarm: str = "#d0140f"
    blaze: str = "#fff0b8"
    growth: str = "#15702e"

    def of(self, power: Power) -> Livery:
        return power.liveries.get(self.palette.value) or _DERIVED[self.palette](power)

    def letters(self, power: Power) -> bool:
        """Whether its units and centres carry its letter, as they must where colours alone do not tell."""
        return self.lettered or len(power.board.powers) > MOST_TOLD_BY_COLOUR


_DERIVED = {
    Palette.ATLAS: atlas_livery,
    Palette.COLOUR_BLIND: colour_blind_livery,
    Palette.BLACK_AND_WHITE: black_and_white_livery,
}
_INKS = {
    Palette.ATLAS: Inks(Palette.ATLAS),
    # After Okabe and Ito. No seven colours suit every eye, so the units carry letters as well.
    Palette.COLOUR_BLIND: Inks(
        Palette.COLOUR_BLIND,
        lettered=True,
        land="#faf5e8",
        sea="#dde7ea",
        shallows="#eff4f4",
        alarm="#a80000",
    ),
    Palette.BLACK_AND_WHITE: Inks(
        Palette.BLACK_AND_WHITE,
        lettered=True,
        hatch_depth=0.36,
        paper="#ffffff",
        halo="#ffffff",
        ink="#000000",
        border="#000000",
        land="#ffffff",
        impassable="#858585",
        sea="#eeeeee",
        shallows="#e2e2e2",
        water_ink="#303030",
        alarm="#000000",
        blaze="#ffffff",
        growth="#000000",
    ),
}

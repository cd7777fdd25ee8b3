"""Depesche's own colours for a pack's powers: dark enough for text, apart from each other, and near the pack's."""

from collections.abc import Mapping, Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from xml.etree.ElementTree import Element

from depesche.foreign.pack_files import attribute

_Rgb = tuple[float, ...]
_FIRST = (
    *("#d9381a", "#1d63cf", "#45403c", "#1f8f3c", "#a67c00", "#c81e78"),
    *("#6b3fb5", "#00858c", "#7d4a24", "#66790f", "#1c2f7a", "#8c1730"),
)
_HUES = 11
_GREY = 0.12  # the spread of red, green and blue below which a colour has no hue to speak of


def pack_colours(svg: Element) -> dict[str, _Rgb]:
    """By the power's name in lower case."""
    from tinycss2.color3 import RGBA, parse_color  # type: ignore[import-untyped]

    given = {attribute(one, "power"): parse_color(attribute(one, "color")) for one in svg.iter("POWERCOLOR")}
    return {name.lower(): tuple(colour[:3]) for name, colour in given.items() if isinstance(colour, RGBA)}


def assign_colours(powers: Sequence[str], wishes: Mapping[str, _Rgb]) -> dict[str, str]:
    """The best matches are served first, and the plainer colours are preferred."""
    further = (
        hls_to_rgb((number + shift) / _HUES, lightness, saturation)
        for shift, lightness, saturation in ((0.6, 0.42, 0.38), (0.1, 0.22, 0.7))
        for number in range(_HUES)
    )
    stock = [*_FIRST, *("#" + bytes(round(255 * part) for part in colour).hex() for colour in further)]
    free = stock[: max(len(powers), 8) + 2]
    pairs = sorted(
        (_distance(wishes[power], colour) + rank / 200, power, colour)
        for power in wishes
        for rank, colour in enumerate(free)
    )
    chosen: dict[str, str] = {}
    for _apart, power, colour in pairs:
        if power not in chosen and colour in free:
            chosen[power] = colour
            free.remove(colour)
    return {power: chosen.get(power) or free.pop(0) for power in powers}


def _distance(wish: _Rgb, colour: str) -> float:
    offer = tuple(part / 255 for part in bytes.fromhex(colour[1:]))
    greys = [max(one) - min(one) < _GREY for one in (wish, offer)]
    if any(greys):
        return 0 if all(greys) else 1
    (hue, lightness, _saturation), (other, other_lightness, _other) = rgb_to_hls(*wish), rgb_to_hls(*offer)
    return min((hue - other) % 1, (other - hue) % 1) + abs(lightness - other_lightness) / 4

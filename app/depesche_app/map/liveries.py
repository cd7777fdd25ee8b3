"""Colours and hatchings for the powers of a board that gives each no more than one colour."""

import colorsys
from bisect import bisect
from functools import cache

from depesche.board.places import Livery, Power

Hatches = tuple[tuple[float, float], ...]

_PAPER = (244, 234, 208)
# After Okabe and Ito.
_SAFE_COLOURS = ("#c84f00", "#0a4fa8", "#f0e442", "#008562", "#e08fbd", "#1a1a1a", "#6cc4f5")
_SAFE_HATCHES: tuple[Hatches, ...] = ((), ((0, 4.5),), ((90, 4.5),), ((135, 4.5),), ((0, 6), (90, 6)))
_HATCHES: tuple[Hatches, ...] = (
    *(((angle, 4),) for angle in (0, 90, 135)),
    ((45, 6.5),),
    ((0, 6.5), (90, 6.5)),
    ((45, 5.5), (135, 5.5)),
    (),
    *(((angle, 9),) for angle in (0, 90, 135)),
    ((0, 11), (90, 11)),
    ((45, 10), (135, 10)),
    *(((angle, 5),) for angle in (22, 68, 112, 158)),
    ((0, 9), (60, 9), (120, 9)),
)


def _number(power: Power) -> int:
    return list(power.board.powers).index(power.code)


def _most_saturation(degrees: float) -> float:
    hues, limits = (0, 25, 48, 75, 130, 185, 220, 290, 360), (0.7, 0.8, 0.92, 0.45, 0.3, 0.68, 0.58, 0.42, 0.7)
    below = bisect(hues[:-1], degrees) - 1
    share = (degrees - hues[below]) / (hues[below + 1] - hues[below])
    return limits[below] + share * (limits[below + 1] - limits[below])


def _shade(colour: str, lightness: float) -> str:
    """The same hue, a little warmed as by the paper. Yellow needs strength to part from the land, and green glares."""
    hue, _lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    shade = colorsys.hls_to_rgb(hue, lightness, min(saturation, _most_saturation(360 * hue)))
    return "#" + bytes(round(214 * own + 0.16 * paper) for own, paper in zip(shade, _PAPER, strict=True)).hex()


def _coloured(piece: str, hatches: Hatches = ()) -> Livery:
    red, green, blue = bytes.fromhex(piece[1:])
    brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    wash = _shade(piece, 0.68 + 0.1 * min(1, brightness / 0.4))
    return Livery(piece, wash, _shade(piece, 0.52), "#000000" if brightness > 0.6 else "#ffffff", hatches)


@cache
def atlas_livery(power: Power) -> Livery:
    return _coloured(power.colour)


@cache
def colour_blind_livery(power: Power) -> Livery:
    """Past the seventh power the colours come again, under another hatching."""
    round_, place = divmod(_number(power), len(_SAFE_COLOURS))
    return _coloured(_SAFE_COLOURS[place], _SAFE_HATCHES[round_ % len(_SAFE_HATCHES)])


@cache
def black_and_white_livery(power: Power) -> Livery:
    grey, place = divmod(_number(power), len(_HATCHES))
    hatches = _HATCHES[place]
    wash = ("#ffffff", "#dcdcdc")[grey % 2] if hatches else ("#d6d6d6", "#b8b8b8")[grey % 2]
    return Livery("#000000", wash, "#d0d0d0" if wash == "#ffffff" else "#a8a8a8", hatches=hatches)

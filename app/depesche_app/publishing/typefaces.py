"""The type of the printed report. Sizes are tenths of a point."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from depesche.base.resources import resource
from depesche.report.html import BLACKLETTER_FILE
from depesche.report.press import Lettering
from depesche_app.kit.fonts import serif


def regular(size: int) -> QFont:
    return _unhinted(serif(size))


def italic(size: int) -> QFont:
    return _unhinted(serif(size, italic=True))


def strong(size: int) -> QFont:
    return _unhinted(serif(size, QFont.Weight.DemiBold))


def spaced(font: QFont) -> QFont:
    """Garamond's narrow space lets the letters of an order run together."""
    font.setWordSpacing(font.pixelSize() / 8)
    return font


def underlined(font: QFont) -> QFont:
    font.setUnderline(True)
    return font


def capitals(font: QFont) -> QFont:
    font.setCapitalization(QFont.Capitalization.AllUppercase)
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 113)
    return font


def masthead(lettering: Lettering, size: int) -> QFont:
    if lettering is Lettering.ITALIC:
        return _unhinted(serif(size, QFont.Weight.DemiBold, italic=True))
    font = _unhinted(serif(size, QFont.Weight.Bold))
    if lettering is Lettering.CAPITALS:
        font.setPixelSize(size * 3 // 4)
        return capitals(font)
    font.setFamilies([*_blackletter_families(), font.family()])
    return font


@cache
def _blackletter_families() -> list[str]:
    """Empty on a system that cannot load the file."""
    handle = QFontDatabase.addApplicationFont(str(resource("fonts", BLACKLETTER_FILE)))
    return QFontDatabase.applicationFontFamilies(handle)


def _unhinted(font: QFont) -> QFont:
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font

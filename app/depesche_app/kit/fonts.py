from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from depesche.base.resources import resource


@cache
def serif_family() -> str:
    """The bundled face, loaded on first use."""
    handles = [QFontDatabase.addApplicationFont(str(path)) for path in sorted(resource("fonts").glob("*.ttf"))]
    families = [family for handle in handles for family in QFontDatabase.applicationFontFamilies(handle)]
    return min(families, key=len, default="serif")


def serif(pixels: int, weight: QFont.Weight = QFont.Weight.Normal, italic: bool = False) -> QFont:
    font = QFont(serif_family())
    font.setPixelSize(pixels)
    font.setWeight(weight)
    font.setItalic(italic)
    return font

"""The powers' colours and the strokes that the drawings share."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QApplication, QWidget

from depesche.congress.words import Named
from depesche_app.kit.theme import DARK, colours

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

# For the light and the dark theme, by the member names of powers, sides, cards and troops.
_DYES = {
    name: pair
    for names, pair in {
        "FRANCE FRENCH": ("#2f5597", "#86aaea"),
        "BRITAIN BRITISH": ("#a8352e", "#ec8c82"),
        "AUSTRIA AUSTRIAN": ("#8c6a12", "#e2c469"),
        "RUSSIA RUSSIAN": ("#2e6e46", "#7fc497"),
        "ALLIES": ("#9c4a1c", "#eba06a"),
        "PRUSSIAN": ("#3d3f47", "#b9bcc8"),
        "SPANISH": ("#b5651d", "#e8a765"),
        "PORTUGUESE": ("#6b4690", "#bd9fe0"),
    }.items()
    for name in names.split()
}


def dye(owner: Named | None) -> QColor:
    pair = _DYES.get(owner.name) if owner else None
    return QColor(pair[colours() is DARK] if pair else colours().muted)


def wash(colour: QColor | str, strength: float = 0.12) -> QColor:
    """That colour thinned out on a card."""
    ink, paper = QColor(colour), QColor(colours().card)
    return QColor.fromRgbF(
        paper.redF() + (ink.redF() - paper.redF()) * strength,
        paper.greenF() + (ink.greenF() - paper.greenF()) * strength,
        paper.blueF() + (ink.blueF() - paper.blueF()) * strength,
    )


def sans(pixels: int, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


class Brush(QPainter):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)

    def __enter__(self) -> Self:
        return self

    def _ready(self, fill: QColor | str | None, edge: QColor | str | None, width: float) -> None:
        self.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self.setPen(QPen(QColor(edge), width) if edge else QPen(Qt.PenStyle.NoPen))

    def box(
        self,
        rect: QRectF,
        fill: QColor | str | None,
        edge: QColor | str | None = None,
        radius: float = 6,
        width: float = 1,
    ) -> None:
        self._ready(fill, edge, width)
        self.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius)

    def disc(self, centre: QPointF, radius: float, fill: QColor | str | None, edge: QColor | str | None = None) -> None:
        self._ready(fill, edge, 1.5)
        self.drawEllipse(centre, radius, radius)

    def shape(self, origin: QPointF, points: list[tuple[float, float]], fill: QColor | str, scale: float = 1) -> None:
        self._ready(fill, None, 0)
        self.drawPolygon(QPolygonF([origin + QPointF(x, y) * scale for x, y in points]))

    def words(
        self, rect: QRectF, text: object, font: QFont, colour: QColor | str, align: Qt.AlignmentFlag = CENTRE
    ) -> None:
        """Lines that are too wide are set smaller first, and cut only as a last resort."""
        lines, font = str(text).split("\n"), QFont(font)
        smallest = max(9, font.pixelSize() * 2 // 3)
        while font.pixelSize() > smallest and max(map(QFontMetricsF(font).horizontalAdvance, lines)) > rect.width():
            font.setPixelSize(font.pixelSize() - 1)
        metrics = QFontMetricsF(font)
        shown = "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideRight, rect.width() + 1) for line in lines)
        self.setFont(font)
        self.setPen(QColor(colour))
        self.drawText(rect, align | Qt.TextFlag.TextDontClip, shown)


def in_two_lines(text: str, font: QFont, width: float) -> str:
    """Broken at the space that leaves the narrowest block, if one line is too wide."""
    advance = QFontMetricsF(font).horizontalAdvance
    breaks = [(text[:index], text[index + 1 :]) for index, letter in enumerate(text) if letter == " "]
    if advance(text) <= width or not breaks:
        return text
    return "\n".join(min(breaks, key=lambda lines: max(map(advance, lines))))

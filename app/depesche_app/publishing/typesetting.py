"""Lines of type, stacked into columns and pages. Lengths are tenths of a point."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from depesche_app.map.drawing import placed

DOTS_PER_INCH = 720
INK = "#2b2118"
GUTTER = 180
LEFT, CENTRE, RIGHT, JUSTIFY = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
    Qt.AlignmentFlag.AlignJustify,
)


@dataclass(frozen=True)
class TextRun:
    text: str
    font: QFont
    ink: str = INK


@dataclass(frozen=True)
class Slug:
    """A strip that is never split. It paints itself below and to the right of the origin."""

    height: float
    paint: Callable[[QPainter], object] | None = None
    keeps_next: bool = False


def gap(height: float) -> Slug:
    return Slug(height)


def rule(width: float, thickness: float = 5, ink: str = INK) -> Slug:
    return Slug(thickness, lambda painter: painter.fillRect(QRectF(0, 0, width, thickness), QColor(ink)))


def kept(slugs: Sequence[Slug]) -> list[Slug]:
    """In one column with each other and with what follows."""
    return [replace(slug, keeps_next=True) for slug in slugs]


def height_of(slugs: Sequence[Slug]) -> float:
    return sum(slug.height for slug in slugs)


def side_by_side(*columns: tuple[float, Sequence[Slug]]) -> Slug:
    """Each column with its distance from the left."""

    def paint(painter: QPainter) -> None:
        for x, slugs in columns:
            paint_column(painter, x, slugs)

    return Slug(max(height_of(slugs) for _x, slugs in columns), paint)


def paint_column(painter: QPainter, x: float, slugs: Sequence[Slug]) -> None:
    y = 0.0
    for slug in slugs:
        if slug.paint:
            with placed(painter, (x, y)):
                slug.paint(painter)
        y += slug.height


def paragraph(
    spans: Sequence[TextRun], width: float, align: Qt.AlignmentFlag = LEFT, *, hang: float = 0, leading: float = 1.24
) -> list[Slug]:
    """A slug for each line; `hang` indents all but the first. No line is left alone at either end."""
    layout, size = _layout(spans, align), spans[0].font.pixelSize()
    slugs: list[Slug] = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        indent = hang if slugs else 0
        line.setLineWidth(width - indent)
        line.setPosition(QPointF(indent, size * (leading / 2 + 0.28) - line.ascent()))
        slugs.append(Slug(size * leading, _line_painter(layout, len(slugs))))
    layout.endLayout()
    tied = {0, len(slugs) - 2} - {len(slugs) - 1}
    return [replace(slug, keeps_next=number in tied) for number, slug in enumerate(slugs)]


def _line_painter(layout: QTextLayout, number: int) -> Callable[[QPainter], object]:
    return lambda painter: layout.lineAt(number).draw(painter, QPointF())


def _layout(spans: Sequence[TextRun], align: Qt.AlignmentFlag) -> QTextLayout:
    layout = QTextLayout("".join(span.text for span in spans), spans[0].font)
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    ranges, start = [], 0
    for span in spans:
        look = QTextCharFormat()
        look.setFont(span.font)
        look.setForeground(QColor(span.ink))
        stretch = QTextLayout.FormatRange()
        stretch.start, stretch.length, stretch.format = start, len(span.text.encode("utf-16-le")) // 2, look
        ranges.append(stretch)
        start += stretch.length
    layout.setFormats(ranges)
    return layout


class Pages:
    """Takes slugs from top to bottom, and begins a new page where they no longer fit."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.pages: list[list[Slug]] = [[]]

    @property
    def room(self) -> float:
        return self.height - height_of(self.pages[-1])

    def column_width(self, count: int) -> float:
        return (self.width - GUTTER * (count - 1)) / count

    def add(self, slugs: Sequence[Slug]) -> None:
        for lump in _lumps(slugs, self.height):
            if self.pages[-1] and _trimmed(lump) and height_of(lump) > self.room + _trailing_gap(lump):
                self.pages.append([])
            self.pages[-1] += lump if self.pages[-1] else _trimmed(lump)

    def height_in_columns(self, slugs: Sequence[Slug], count: int) -> float:
        return max(map(height_of, _balanced(list(_lumps(slugs, self.height / 2)), count)))

    def add_columns(self, head: Sequence[Slug], slugs: Sequence[Slug], count: int, ruled: bool = False) -> None:
        """Columns of even length below `head`, which is never left without them."""
        lumps = list(_lumps(slugs, self.height / 2))
        while lumps:
            room = self.room - height_of(head)
            columns, rest = _filled(lumps, count, room)
            if self.pages[-1] and (not columns[0] or (rest and room < self.height / 6)):
                self.pages.append([])
                continue
            if not columns[0]:  # the head alone fills a page
                self.add(head)
                head = []
                continue
            self.add([*kept(head), self._row(columns if rest else _balanced(lumps, count), ruled)])
            head, lumps = [], rest

    def _row(self, columns: Sequence[Sequence[Slug]], ruled: bool) -> Slug:
        step, tallest = self.column_width(len(columns)) + GUTTER, max(map(height_of, columns))
        placed_columns = [(number * step, column) for number, column in enumerate(columns)]
        lines = [(x - GUTTER / 2, [rule(3, tallest)]) for x, column in placed_columns[1:] if ruled and column]
        return side_by_side(*placed_columns, *lines)


def _trimmed(slugs: Sequence[Slug]) -> list[Slug]:
    """Without the gaps at either end."""
    inked = [number for number, slug in enumerate(slugs) if slug.paint]
    return list(slugs[inked[0] : inked[-1] + 1]) if inked else []


def _trailing_gap(slugs: Sequence[Slug]) -> float:
    return height_of(list(takewhile(lambda slug: not slug.paint, reversed(slugs))))


def _lumps(slugs: Sequence[Slug], tallest: float) -> Iterator[list[Slug]]:
    lump: list[Slug] = []
    for slug in slugs:
        if lump and (not lump[-1].keeps_next or height_of(lump) + slug.height > tallest):
            yield lump
            lump = []
        lump.append(slug)
    if lump:
        yield lump


def _filled(lumps: list[list[Slug]], count: int, limit: float) -> tuple[list[list[Slug]], list[list[Slug]]]:
    """The columns, and the lumps for which they had no room."""
    columns: list[list[Slug]] = []
    taken = 0
    for _column in range(count):
        column: list[Slug] = []
        while taken < len(lumps) and height_of(_trimmed(column + lumps[taken])) <= limit:
            column += lumps[taken]
            taken += 1
        columns.append(_trimmed(column))
    return columns, lumps[taken:]


def _balanced(lumps: list[list[Slug]], count: int) -> list[list[Slug]]:
    too_short, enough = 0.0, sum(map(height_of, lumps)) + 1
    while enough - too_short > 0.01:
        middle = (too_short + enough) / 2
        too_short, enough = (middle, enough) if _filled(lumps, count, middle)[1] else (too_short, middle)
    return _filled(lumps, count, enough)[0]

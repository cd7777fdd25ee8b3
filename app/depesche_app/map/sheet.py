"""One page with the map above and the orders below."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFontMetricsF, QPaintEngine, QPainter, QPainterPath

from depesche.base.i18n import _, ngettext
from depesche.board.places import Power
from depesche.rules.phase import Step
from depesche_app.map.drawing import EM, Face, font, pen, placed, polyline
from depesche_app.map.frame import page
from depesche_app.map.painter import paint_scene
from depesche_app.map.scene import Mark, Scene
from depesche_app.map.style import Style
from depesche_app.map.tokens import paint_centre
from depesche_app.map.wording import order_text, remarks_on

HEIGHT = 1460
COLUMNS, GUTTER = 3, 26
LARGEST_TYPE, LEADING = 19.0, 1.2


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    face: Face = Face.STRONG
    underlined: bool = False
    heads: Power | None = None
    aside: str = ""

    @property
    def height(self) -> float:
        """In lines."""
        return 1.75 if self.heads else 0.9 if self.face is Face.ITALIC else 1


def sheet_size() -> QSizeF:
    return QSizeF(page().width(), HEIGHT)


def _order_rows(mark: Mark) -> list[Row]:
    return [Row(order_text(mark), underlined=mark.failed), *(Row(remark, Face.ITALIC) for remark in remarks_on(mark))]


def rows_of(scene: Scene, power: Power, style: Style) -> list[Row]:
    rows: list[Row] = []
    marks = [mark for mark in scene.marks if mark.unit.power is power and style.shows(power)]
    ordered = {mark.unit for mark in marks}
    if not scene.result or not style.shows(power):
        idle = [*scene.position.units_of(power), *scene.position.dislodged_of(power)]
        rows += [Row(str(unit), Face.REGULAR) for unit in idle if unit not in ordered]
    rows[:0] = [row for mark in marks for row in _order_rows(mark)]
    for stray in scene.strays:
        if stray.power is power and style.shows(power):
            rows += [Row(str(stray.order), underlined=True), Row(str(stray.reason), Face.ITALIC)]
    centres = len((scene.result or scene.position).centres_of(power))
    heading = Row(power.name, Face.BOLD, heads=power, aside=ngettext("{n} centre", "{n} centres", centres))
    return [heading, *rows] if rows or centres else []


def _columns(blocks: list[list[Row]]) -> list[list[Row]]:
    """The powers in their order, none split, over columns that are as short as can be."""
    limit = 1.0
    while True:
        columns: list[list[Row]] = [[]]
        for block in blocks:
            if columns[-1] and sum(row.height for row in columns[-1] + block) > limit:
                columns.append([])
            columns[-1] += block
        if len(columns) <= COLUMNS:
            return columns
        limit += 1


def paint_sheet(painter: QPainter, room: QRectF, scene: Scene, style: Style) -> None:
    scale = min(room.width() / page().width(), room.height() / HEIGHT)
    with placed(painter, (room.center().x() - page().width() * scale / 2, room.top()), scale):
        paint_scene(painter, QRectF(QPointF(), page().size()), scene, style)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        columns = _columns([rows_of(scene, power, style) for power in scene.position.board.powers.values()])
        lines = max(sum(row.height for row in column) for column in columns)
        size = min(LARGEST_TYPE, (HEIGHT - page().height() - 16) / (lines or 1) / LEADING)
        width = (page().width() - 8 - GUTTER * (COLUMNS - 1)) / COLUMNS
        for number, column in enumerate(columns):
            y = page().height() + 4
            for row in column:
                y += row.height * size * LEADING
                with placed(painter, (4 + number * (width + GUTTER), y)):
                    _paint_row(painter, row, size, width, style)


def _paint_row(painter: QPainter, row: Row, size: float, width: float, style: Style) -> None:
    inks = style.inks
    if row.heads:
        with placed(painter, (size * 0.45, -size * 0.52), size / 11):
            paint_centre(painter, row.heads, inks)
        with placed(painter, (size * 1.25, -size * 0.2)):
            _print(painter, row.text, row.face, size, width - 6 * size, inks.ink)
        with placed(painter, (width - _width(row.aside, Face.REGULAR, size * 0.9), -size * 0.2)):
            _print(painter, row.aside, Face.REGULAR, size * 0.9, width, inks.ink)
        painter.strokePath(polyline([(0, size * 0.16), (width, size * 0.16)]), pen(inks.ink, 0.7))
    elif row.face is Face.ITALIC:
        with placed(painter, (size * 1.25, 0)):
            _print(painter, row.text, row.face, size * 0.92, width - size * 1.25, inks.border)
    else:
        _print(painter, row.text, row.face, size * 0.94, width, inks.ink)
        if row.underlined:
            end = min(width, _width(row.text, row.face, size * 0.94))
            painter.strokePath(polyline([(0, size * 0.15), (end, size * 0.15)]), pen(inks.alarm, 0.9))


def _width(text: str, face: Face, size: float) -> float:
    return QFontMetricsF(font(face)).horizontalAdvance(text) * size / EM


def _print(painter: QPainter, text: str, face: Face, size: float, room: float, ink: str) -> None:
    """Real text in a PDF, where it can be searched and copied; outlines elsewhere."""
    with placed(painter, scale=size / EM * min(1, room / (_width(text, face, size) or 1))):
        if painter.paintEngine().type() == QPaintEngine.Type.Pdf:
            painter.setFont(font(face))
            painter.setPen(QColor(ink))
            painter.drawText(QPointF(), text)
        else:
            path = QPainterPath()
            path.addText(QPointF(), font(face), text)
            painter.fillPath(path, QColor(ink))

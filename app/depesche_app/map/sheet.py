"""One page with the map above and the orders below."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from depesche.base.i18n import ngettext
from depesche.board.board import Board
from depesche.board.places import Power
from depesche_app.map.drawing import Face, Words, pen, placed, polyline, write
from depesche_app.map.painter import height_for, paint_scene
from depesche_app.map.scene import Mark, Scene
from depesche_app.map.style import Style
from depesche_app.map.unit_shapes import paint_centre
from depesche_app.map.wording import order_text, remarks_on

WIDTH, HEIGHT = 1034, 1460  # as an A4 page
SHEET_SIZE = QSizeF(WIDTH, HEIGHT)
TALLEST_MAP = 900
COLUMNS, GUTTER, INSET = 3, 26, 16
LARGEST_TYPE, LEADING = 19.0, 1.2


@dataclass(frozen=True, slots=True)
class SheetRow:
    text: str
    face: Face = Face.STRONG
    underlined: bool = False
    heads: Power | None = None
    aside: str = ""

    @property
    def height(self) -> float:
        """In lines."""
        return 1.75 if self.heads else 0.9 if self.face is Face.ITALIC else 1


def _map_height(board: Board) -> float:
    return min(TALLEST_MAP, height_for(board, WIDTH))


def _order_rows(mark: Mark) -> list[SheetRow]:
    return [
        SheetRow(order_text(mark), underlined=mark.failed),
        *(SheetRow(remark, Face.ITALIC) for remark in remarks_on(mark)),
    ]


def rows_of(scene: Scene, power: Power, style: Style) -> list[SheetRow]:
    rows: list[SheetRow] = []
    marks = [mark for mark in scene.marks if mark.unit.power is power and style.shows(power)]
    ordered = {mark.unit for mark in marks}
    if not scene.result or not style.shows(power):
        idle = [*scene.position.units_of(power), *scene.position.dislodged_of(power)]
        rows += [SheetRow(str(unit), Face.REGULAR) for unit in idle if unit not in ordered]
    rows[:0] = [row for mark in marks for row in _order_rows(mark)]
    for stray in scene.strays:
        if stray.power is power and style.shows(power):
            rows += [SheetRow(str(stray.order), underlined=True), SheetRow(str(stray.reason), Face.ITALIC)]
    centres = len((scene.result or scene.position).centres_of(power))
    heading = SheetRow(power.name, Face.BOLD, heads=power, aside=ngettext("{n} centre", "{n} centres", centres))
    return [heading, *rows] if rows or centres else []


def _columns(blocks: list[list[SheetRow]]) -> list[list[SheetRow]]:
    """The powers in their order, none split, over columns that are as short as can be."""
    limit = 1.0
    while True:
        columns: list[list[SheetRow]] = [[]]
        for block in blocks:
            if columns[-1] and sum(row.height for row in columns[-1] + block) > limit:
                columns.append([])
            columns[-1] += block
        if len(columns) <= COLUMNS:
            return columns
        limit += 1


def paint_sheet(painter: QPainter, room: QRectF, scene: Scene, style: Style) -> None:
    top, scale = _map_height(scene.position.board), min(room.width() / WIDTH, room.height() / HEIGHT)
    with placed(painter, (room.center().x() - WIDTH * scale / 2, room.top()), scale):
        paint_scene(painter, QRectF(0, 0, WIDTH, top), scene, style)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        columns = _columns([rows_of(scene, power, style) for power in scene.position.board.powers.values()])
        lines = max(sum(row.height for row in column) for column in columns)
        size = min(LARGEST_TYPE, (HEIGHT - top - 4 - INSET) / (lines or 1) / LEADING)
        width = (WIDTH - 2 * INSET - GUTTER * (COLUMNS - 1)) / COLUMNS
        for number, column in enumerate(columns):
            y = top + 4
            for row in column:
                y += row.height * size * LEADING
                with placed(painter, (INSET + number * (width + GUTTER), y)):
                    _paint_row(painter, row, size, width, style)


def _paint_row(painter: QPainter, row: SheetRow, size: float, width: float, style: Style) -> None:
    """The origin is on the row's baseline."""
    inks, words, middle = style.inks, Words(row.text, size * 0.94, row.face), -size * 0.3
    if row.heads:
        with placed(painter, (size * 0.45, -size * 0.52), size / 11):
            paint_centre(painter, row.heads, inks)
        name = Words(row.text, size * 1.05, row.face)
        write(painter, name, (size * 1.25, -size * 0.52), inks.ink, align=-1, room=width - 6 * size)
        write(painter, Words(row.aside, size * 0.9), (width, -size * 0.5), inks.ink, align=1)
        painter.strokePath(polyline([(0, size * 0.16), (width, size * 0.16)]), pen(inks.ink, 0.7))
    elif row.face is Face.ITALIC:
        write(painter, words, (size * 1.25, middle), inks.border, align=-1, room=width - size * 1.25)
    else:
        write(painter, words, (0, middle), inks.ink, align=-1, room=width)
        if row.underlined:
            end = min(width, words.bounds.width())
            painter.strokePath(polyline([(0, size * 0.15), (end, size * 0.15)]), pen(inks.alarm, 0.9))

"""The map toolbar's icons, drawn in the window's ink so that they suit a dark desktop too."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from depesche_app.kit.theme import colours
from depesche_app.map.drawing import Face, Words, circle, pen, polyline, write

SIZE, OVERSAMPLING = 18, 4
_STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "zoom-in": [[(-5, 0), (5, 0)], [(0, -5), (0, 5)]],
    "zoom-out": [[(-5, 0), (5, 0)]],
    "fit": [[(2.5 * x, 6 * y), (6 * x, 6 * y), (6 * x, 2.5 * y)] for x in (-1, 1) for y in (-1, 1)],
    "front": [[(2.2 * x, 2.2 * y), (7 * x, 7 * y)] for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))],
    "orders": [[(-6, 6), (5.5, -5.5)], [(-1, -5.5), (5.5, -5.5), (5.5, 1)]],
}


def icon(name: str) -> QIcon:
    pixmap = QPixmap(SIZE * OVERSAMPLING, SIZE * OVERSAMPLING)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(OVERSAMPLING, OVERSAMPLING)
        painter.translate(SIZE / 2, SIZE / 2)
        for stroke in _STROKES.get(name, ()):
            painter.strokePath(polyline(stroke), pen(colours().ink, 1.6))
        if name == "front":
            painter.strokePath(circle((0, 0), 4.8), pen(colours().ink, 1.3))
        if name == "labels":
            write(painter, Words("Aa", 15.5, Face.BOLD), (0, 0), colours().ink)
        if name == "palette":
            for at, tint in (((0, -3.8), "#d9381a"), ((-4.2, 3.4), "#3b7be0"), ((4.2, 3.4), "#e5a400")):
                painter.fillPath(circle(at, 3.7), QColor(tint))
    return QIcon(pixmap)

"""The one painter behind screen, print, PNG, SVG and PDF."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from depesche.board.board import Board
from depesche.board.places import Location
from depesche_app.map.arrangement import arrange
from depesche_app.map.drawing import placed
from depesche_app.map.frame import page_of, paint_cartouche, paint_frame
from depesche_app.map.ground import paint_ground
from depesche_app.map.label_room import moved_labels
from depesche_app.map.labels import Placement, paint_label
from depesche_app.map.legend import paint_folded_legend, paint_legend
from depesche_app.map.scene import Scene
from depesche_app.map.style import Style
from depesche_app.map.symbols import paint_beneath_pieces, paint_pieces


def paint_backdrop(painter: QPainter, scene: Scene, style: Style) -> None:
    """What stays the same as long as no centre changes hands. In board units, as are the next ones."""
    paint_ground(painter, scene.position, style)
    paint_frame(painter, scene.position.board, style.inks)


def paint_plates(painter: QPainter, scene: Scene, style: Style, *, folded: bool = False) -> None:
    paint_cartouche(painter, scene, style.inks)
    (paint_folded_legend if folded else paint_legend)(painter, scene, style)


def labels_aside(scene: Scene, style: Style) -> Mapping[Location, Placement]:
    return moved_labels(scene.position.board, arrange(scene, style.orders_of), style.labels)


def paint_names(painter: QPainter, board: Board, style: Style, moved: Mapping[Location, Placement]) -> None:
    for location in board.locations.values():
        paint_label(painter, location, style, moved.get(location))


def paint_forces(painter: QPainter, scene: Scene, style: Style) -> None:
    """With the labels, whose places depend on them."""
    figures = arrange(scene, style.orders_of)
    paint_beneath_pieces(painter, figures, style.inks)
    paint_names(painter, scene.position.board, style, labels_aside(scene, style))
    paint_pieces(painter, figures, style.inks)


def height_for(board: Board, width: float) -> float:
    page = page_of(board)
    return width * page.height() / page.width()


def paint_scene(painter: QPainter, room: QRectF, scene: Scene, style: Style | None = None) -> QRectF:
    """Paint the whole map as large as fits in the middle of `room`, and return what it covers."""
    page = page_of(scene.position.board)
    covered = QRectF(room.topLeft(), QSizeF(page.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    covered.moveCenter(room.center())
    with placed(painter, (covered.left(), covered.top()), covered.width() / page.width()):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-page.topLeft())
        for layer in (paint_backdrop, paint_plates, paint_forces):
            layer(painter, scene, style or Style())
    return covered

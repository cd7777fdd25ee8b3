"""The map that answers to mouse, touchpad and keyboard."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QGestureEvent, QPinchGesture, QToolTip, QWidget

from depesche.base.i18n import _
from depesche.board.places import Location, Province
from depesche_app.kit.widgets import tooltip
from depesche_app.map.anchors import anchors_of
from depesche_app.map.canvas import MapCanvas
from depesche_app.map.figures import PlacedUnit
from depesche_app.map.frame import cartouche_of
from depesche_app.map.legend import legend_rect
from depesche_app.map.pointing import Hit, hit_at, next_towards
from depesche_app.map.scene import Scene
from depesche_app.map.wording import describe_order, describe_place

Key = Qt.Key
DIRECTIONS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
KEY_PAN = 80


class MapView(MapCanvas):
    clicked = Signal(object)  # a Location, with its coast where one was hit; also by Enter
    missed = Signal()  # a click on no province
    drag_started = Signal(object)  # the unit's Location
    dragged = Signal(object, object)  # the unit's Location, and where it was dropped
    context_requested = Signal(object, QPoint)  # a Location or None, and the point on the screen
    legend_toggled = Signal()  # by the user
    hovered = Signal(object)  # a Location or None; also the keyboard's cursor
    order_pointed = Signal(object)  # the Mark whose unit or line is pointed at, or None

    def __init__(self, scene: Scene, parent: QWidget | None = None) -> None:
        super().__init__(scene, parent)
        self._draggable: frozenset[Province] = frozenset()
        self._pressed: QPointF | None = None
        self._held: PlacedUnit | None = None
        self._panning = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.grabGesture(Qt.GestureType.PinchGesture)
        self.setObjectName("map")
        self.setAccessibleName(_("Map"))
        self.setAccessibleDescription(_("The arrow keys go from province to province, and Enter chooses one."))

    def set_scene(self, scene: Scene) -> None:
        pointed = self._hit.mark
        super().set_scene(scene)
        if pointed:
            self.order_pointed.emit(None)

    def toggle_legend(self) -> None:
        self.fold_legend(not self.legend_folded)
        self.legend_toggled.emit()

    def set_draggable(self, provinces: Iterable[Province]) -> None:
        """The units that can be dragged. Dragging anything else pans."""
        self._draggable = frozenset(provinces)

    @property
    def pointed_location(self) -> Location | None:
        """Under the mouse or the keyboard's cursor."""
        return self._hit.location

    def hit_at(self, point: QPointF) -> Hit:
        spot = self.camera.to_board(point)
        if cartouche_of(self.scene.position.board).contains(spot) or self._on_legend(point):
            return Hit()
        return hit_at(self.scene.position.board, self.figures, self.marks, (spot.x(), spot.y()))

    def _on_legend(self, point: QPointF) -> bool:
        return legend_rect(self.scene, self.map_style, folded=self.legend_folded).contains(self.camera.to_board(point))

    def tooltip_at(self, point: QPointF) -> str:
        if self._on_legend(point):
            return _("Click to unfold the legend") if self.legend_folded else _("Click to fold the legend away")
        hit = self.hit_at(point)
        if hit.mark and not hit.piece:
            return f"{hit.mark.unit.power}\n{describe_order(hit.mark)}"
        return self._describe(hit.location) if hit.location else ""

    def _describe(self, location: Location) -> str:
        place = describe_place(self.scene, self.map_style, location)
        return f"{place}\n{self.warnings.get(location.province, '')}".strip()

    def _point_at(self, hit: Hit, *, keyboard: bool = False) -> None:
        before, self._hit = self._hit, hit
        if (hit, keyboard) != (before, self._by_keyboard):
            self._by_keyboard = keyboard
            self.update()
        if hit.location is not before.location:
            self.hovered.emit(hit.location)
        if hit.mark is not before.mark:
            self.order_pointed.emit(hit.mark)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            piece = self.hit_at(event.position()).piece if event.button() == Qt.MouseButton.LeftButton else None
            self._pressed = event.position()
            self._held = piece if piece and piece.unit.province in self._draggable else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pressed is not None:
            shift = point - self._pressed
            if self._drag or self._panning or shift.manhattanLength() >= QApplication.startDragDistance():
                if not self._held:
                    self._pressed, self._panning = point, True
                    self.setCursor(Qt.CursorShape.ClosedHandCursor)
                    self.pan_by(shift)
                    return
                self._carry(self._held, point)
        hit = self.hit_at(point)
        self._point_at(hit)
        self._show_cursor(hit)

    def _carry(self, piece: PlacedUnit, point: QPointF) -> None:
        begun, spot = self._drag is not None, self.camera.to_board(point)
        self._drag = piece, (spot.x(), spot.y())
        self.update()
        if not begun:
            self.drag_started.emit(piece.unit.location)

    def _show_cursor(self, hit: Hit) -> None:
        place = hit.location
        aimed = place and (place in self.targets or place.province.whole in self.targets)
        if aimed or (hit.piece and hit.piece.unit.province in self._draggable):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, carried, panned = self._pressed, self._drag, self._panning
        self._let_go()
        if pressed is None or panned or event.button() != Qt.MouseButton.LeftButton:
            return
        location = self.hit_at(event.position() if carried else pressed).location
        if not carried and self._on_legend(pressed):
            self.toggle_legend()
        elif location is None:
            self.missed.emit()
        elif not carried:
            self.clicked.emit(location)
        elif location.province is not carried[0].unit.province:
            self.dragged.emit(carried[0].unit.location, location)

    def _let_go(self) -> None:
        self._pressed, self._held, self._drag, self._panning = None, None, None, False
        self.unsetCursor()
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._by_keyboard:
            self._point_at(Hit())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        location = self._hit.location
        if event.reason() == QContextMenuEvent.Reason.Keyboard and location:
            self.context_requested.emit(location, self.mapToGlobal(self.point_of(location)))
        else:
            self.context_requested.emit(self.hit_at(QPointF(event.pos())).location, event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad's two fingers scroll, as everywhere else; it zooms by pinching.
        if event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.modifiers():
            self.pan_by(QPointF(event.pixelDelta()))
        else:
            self.zoom_by(1.2 ** (event.angleDelta().y() / 120), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in DIRECTIONS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.pan_by(QPointF(*DIRECTIONS[key]) * -KEY_PAN)
        elif key in DIRECTIONS:
            self._step(DIRECTIONS[key])
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) and self._hit.location:
            self.clicked.emit(self._hit.location)
        elif key in (Key.Key_Plus, Key.Key_Equal):
            self.zoom_in()
        elif key == Key.Key_Minus:
            self.zoom_out()
        elif key == Key.Key_0:
            self.fit()
        else:
            if key == Key.Key_Escape:
                self._let_go()
            event.ignore()

    def _step(self, direction: tuple[int, int]) -> None:
        board = self.scene.position.board
        start = self._hit.location or (self.selected.whole if self.selected else None)
        location = next_towards(board, start, direction) if start else board.locations[anchors_of(board).first_stop]
        mark = next((mark for mark in self.marks if mark.unit.province is location.province), None)
        self.reveal(location)
        self._point_at(Hit(location, None, mark), keyboard=True)
        self.setAccessibleDescription(self._describe(location))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tooltip(self.tooltip_at(QPointF(event.pos()))), self)
        elif isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
        elif isinstance(event, QGestureEvent) and isinstance(
            pinch := event.gesture(Qt.GestureType.PinchGesture), QPinchGesture
        ):
            self._let_go()
            self.zoom_by(pinch.scaleFactor(), self.mapFromGlobal(pinch.centerPoint()))
        else:
            return super().event(event)
        return True

"""The widget that shows a scene. `MapView` adds mouse and keyboard."""

from collections.abc import Hashable, Iterable, Mapping

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, QSize, QSizeF, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from depesche.base.i18n import language
from depesche.board.places import Location, Power, Province
from depesche.rules.orders import Order
from depesche_app.kit.theme import DARK, colours
from depesche_app.map import overlay
from depesche_app.map.anchors import Point
from depesche_app.map.arrangement import arrange
from depesche_app.map.camera import CachedPicture, Camera
from depesche_app.map.drawing import placed
from depesche_app.map.figures import Figures, PlacedUnit
from depesche_app.map.frame import cartouche_of, page_of, title_of
from depesche_app.map.front import front_of
from depesche_app.map.legend import legend_content, legend_rect
from depesche_app.map.painter import paint_backdrop, paint_forces, paint_names, paint_plates
from depesche_app.map.pointing import Hit, spot_of
from depesche_app.map.scene import Mark, Scene, involved
from depesche_app.map.style import LAMPLIGHT, Style
from depesche_app.map.symbols import paint_piece

ZOOM_STEP = 1.4
SETTLE_MS, SLIDE_MS = 130, 750


class MapCanvas(QWidget):
    def __init__(self, scene: Scene, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.scene = scene
        self.map_style = Style()
        self.legend_folded = False
        self.own_powers: frozenset[Power] = frozenset()
        """Those that the user plays."""
        self.selected: Province | None = None
        self.targets: frozenset[Location] = frozenset()
        self.highlighted: frozenset[Province] = frozenset()
        self.warnings: Mapping[Province, str] = {}
        self._highlighted_order: Order | None = None
        self._hit = Hit()
        self._by_keyboard = False
        self._drag: tuple[PlacedUnit, Point] | None = None
        self._slide: overlay.Slide | None = None
        self._camera = Camera(page_of(scene.position.board))
        self._backdrop = CachedPicture(self._paint_backdrop)
        self._names = CachedPicture(self._paint_names)
        self._selection = CachedPicture(self._paint_selection)
        self._plates = CachedPicture(self._paint_plates)
        self._forces = CachedPicture(lambda painter: paint_forces(painter, self.scene, self.map_style))
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self.sharpen)
        self._sliding = QVariantAnimation(self)
        self._sliding.setStartValue(0.0)
        self._sliding.setEndValue(1.0)
        self._sliding.setDuration(SLIDE_MS)
        self._sliding.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._sliding.valueChanged.connect(self._advance)
        self._sliding.finished.connect(self._arrive)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(300, 250)

    def sizeHint(self) -> QSize:
        return QSize(850, 700)

    def set_scene(self, scene: Scene) -> None:
        """The units slide if the scene is the result of the one shown so far."""
        self._sliding.stop()
        self._slide = None
        if scene.came_from and scene.came_from.before == self.scene.position and self.isVisible():
            self._slide = overlay.Slide(scene.came_from)
            self._sliding.start()
        if scene.position.board is not self.scene.position.board:
            self._camera, self._hit = Camera(page_of(scene.position.board)), Hit()
        self.scene, self._hit = scene, Hit(self._hit.location)
        self.update()

    def set_map_style(self, style: Style) -> None:
        self.map_style = style
        self.update()

    def fold_legend(self, folded: bool) -> None:
        self.legend_folded = folded
        self.update()

    def set_selected(self, province: Province | None) -> None:
        self.selected = province
        self.update()

    def set_targets(self, targets: Iterable[Location]) -> None:
        self.targets = frozenset(targets)
        self.update()

    def set_highlighted(self, provinces: Iterable[Province]) -> None:
        self.highlighted, self._highlighted_order = frozenset(provinces), None
        self.update()

    def highlight_order(self, order: Order | None) -> None:
        """Light up the order's line and the units involved, as when a list points at it."""
        self.set_highlighted(involved(order) if order else ())
        self._highlighted_order = order

    def set_warnings(self, warnings: Mapping[Province, str]) -> None:
        """A badge on each province; the text goes into its tooltip."""
        self.warnings = dict(warnings)
        self.update()

    @property
    def is_sliding(self) -> bool:
        return self._slide is not None

    @property
    def figures(self) -> Figures:
        return arrange(self.scene, self.map_style.orders_of)

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark in self.scene.marks if self.map_style.shows(mark.unit.power)]

    @property
    def camera(self) -> Camera:
        self._camera.frame(QSizeF(self.size()), self.devicePixelRatioF())
        return self._camera

    def point_of(self, location: Location) -> QPoint:
        """Where in the widget a click means this location: on its unit, if it has one."""
        units = [piece.at for piece in self.figures.pieces if piece.unit.location is location]
        return self.camera.transform.map(QPointF(*(units[0] if units else spot_of(location)))).toPoint()

    def reveal(self, location: Location) -> None:
        """Scroll to it, unless it is in plain view."""
        if not self.rect().adjusted(30, 30, -30, -30).contains(self.point_of(location)):
            self.camera.look_at(QPointF(*spot_of(location)))
            self.update()

    def zoom_by(self, factor: float, fixed: QPointF | None = None) -> None:
        self.camera.magnify(factor, QRectF(self.rect()).center() if fixed is None else fixed)
        self._settling.start()
        self.update()

    def zoom_in(self) -> None:
        self.zoom_by(ZOOM_STEP)

    def zoom_out(self) -> None:
        self.zoom_by(1 / ZOOM_STEP)

    def fit(self) -> None:
        self.zoom_by(0)

    def zoom_to_front(self) -> None:
        """To where the user's powers meet others, and back to the whole map if that is shown already."""
        camera = self.camera
        before = camera.zoom, camera.origin
        camera.show(front_of(self.scene, self.own_powers or self.map_style.orders_of or frozenset()))
        if (camera.zoom, camera.origin) == before:
            self.fit()
        self.sharpen()

    def pan_by(self, shift: QPointF) -> None:
        self.camera.pan(shift)
        self._settling.start()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settling.start()

    def sharpen(self) -> None:
        """Repaint what zooming and panning have only stretched. It happens by itself once they pause."""
        for layer in (self._backdrop, self._names, self._selection, self._plates, self._forces):
            layer.forget_if_blurred(self.camera)
        self.update()

    def _advance(self) -> None:
        self.update()

    def _arrive(self) -> None:
        self._slide = None
        self.update()

    def _paint_backdrop(self, painter: QPainter) -> None:
        paint_backdrop(painter, self.scene, self.map_style)
        self._dim(painter)

    def _paint_names(self, painter: QPainter) -> None:
        paint_names(painter, self.scene.position.board, self.map_style, {})

    def _paint_plates(self, painter: QPainter) -> None:
        paint_plates(painter, self.scene, self.map_style, folded=self.legend_folded)
        self._dim(painter)

    def _dim(self, painter: QPainter) -> None:
        """In a dark window the paper lies in lamplight, while units and orders stay as bright as ever."""
        if colours() is DARK:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(self._camera.page, QColor(LAMPLIGHT))

    def _paint_selection(self, painter: QPainter) -> None:
        overlay.paint_selection(painter, self.selected, self.targets, self.map_style.inks)

    def paintEvent(self, event: QPaintEvent) -> None:
        camera, style, position = self.camera, self.map_style, self.scene.position
        look = position.board, style.palette, style.labels, language(), colours()
        with QPainter(self) as painter:
            ground = look, frozenset(position.owners.items()), position.board.closed_in(position.phase.turn.year)
            sharp = self._backdrop.draw(painter, camera, ground)
            if self.selected or self.targets:
                sharp &= self._selection.draw(painter, camera, (look, self.selected, self.targets))
            painter.save()
            self._paint_beneath(self._on_board(painter))
            painter.restore()
            sharp &= self._draw_plates(painter, look)
            if self._slide:
                sharp &= self._names.draw(painter, camera, look)
            else:
                sharp &= self._forces.draw(painter, camera, (look, style, self.scene))
            self._paint_above(self._on_board(painter))
        if not sharp and not self._settling.isActive():
            self._settling.start()

    def _draw_plates(self, painter: QPainter, look: Hashable) -> bool:
        """Most of that picture is empty, and need not be copied."""
        scene, style, folded = self.scene, self.map_style, self.legend_folded
        plates = cartouche_of(scene.position.board), legend_rect(scene, style, folded=folded)
        one, other = (self._camera.transform.mapRect(plate.adjusted(-4, -4, 4, 4)).toRect() for plate in plates)
        with placed(painter):
            painter.setClipRegion(QRegion(one).united(other))
            content = look, title_of(scene), folded or legend_content(scene, style)
            return self._plates.draw(painter, self._camera, content)

    def _on_board(self, painter: QPainter) -> QPainter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self._camera.transform)
        return painter

    def _paint_beneath(self, painter: QPainter) -> None:
        if self._hit.location:
            overlay.paint_pointer(painter, self._hit.location, self.map_style.inks, keyboard=self._by_keyboard)
        if self._slide:
            return
        if self.highlighted:
            named = next((mark for mark in self.marks if mark.order == self._highlighted_order), None)
            overlay.paint_glow(painter, self.figures, self.highlighted, named)
        elif (mark := self._hit.mark) and not self.targets:
            overlay.paint_glow(painter, self.figures, involved(mark.order), mark)

    def _paint_above(self, painter: QPainter) -> None:
        inks = self.map_style.inks
        if self._slide:
            for piece, opacity in self._slide.pieces(self._sliding.currentValue()):
                paint_piece(painter, piece, inks, opacity)
        for province in self.warnings:
            overlay.paint_warning(painter, self.figures, province, inks)
        if self._drag:
            overlay.paint_drag(painter, *self._drag, inks)

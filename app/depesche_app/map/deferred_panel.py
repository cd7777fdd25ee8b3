"""A MapPanel that lets the window appear first.

Loading the geometry and painting the map takes as long as all the rest of the start. Meanwhile this shows the picture
that was kept of the very same map, or else the position on the plain map.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from depesche.base.i18n import _
from depesche.rules.orders import Order
from depesche.rules.position_json import position_to_json
from depesche.rules.results import TurnResult
from depesche_app.kit.actions import Entry
from depesche_app.kit.kept_pictures import keep_picture, kept_picture
from depesche_app.kit.later import SHOWING_MS
from depesche_app.kit.theme import DARK, colours
from depesche_app.kit.widgets import column
from depesche_app.map.plain_map import paint_plain_map, plain_map_of
from depesche_app.map.preferred_style import legend_is_folded, preferred_style
from depesche_app.map.scene import Scene
from depesche_app.map.style import LAMPLIGHT, Style

if TYPE_CHECKING:
    from depesche_app.map.panel import MapPanel
    from depesche_app.map.view import MapView


class DeferredMapPanel(QWidget):
    loaded = Signal()  # it has its menu entries now
    recoloured = Signal()
    order_pointed = Signal(object)

    def __init__(self, scene: Scene, history: Callable[[], Sequence[TurnResult]], deferred: bool) -> None:
        super().__init__()
        self._scene, self._history = scene, history
        self._panel: MapPanel | None = None
        self._room = column()
        self.setLayout(self._room)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._loading = QTimer(self, singleShot=True, interval=SHOWING_MS)
        self._loading.timeout.connect(self._load_and_keep)
        self.shows_kept_picture = self.shows_plain_map = False
        if not deferred:
            self.load()

    def load(self) -> "MapPanel":
        if self._panel is None:
            from depesche_app.map.panel import MapPanel

            self._panel = MapPanel(self._scene, self._history)
            self._panel.recoloured.connect(self.recoloured)
            self._panel.view.order_pointed.connect(self.order_pointed)
            self._room.addWidget(self._panel)
            self._panel.show()
            self.setFocusProxy(self._panel.view)
            self.loaded.emit()
        return self._panel

    @property
    def view(self) -> "MapView":
        return self.load().view

    def set_scene(self, scene: Scene) -> None:
        self._scene = scene
        if self._panel:
            self.view.set_scene(scene)
        else:
            self._loading.stop()  # until the window has shown what else is new
            self.update()

    def highlight_order(self, order: Order | None) -> None:
        if self._panel:  # the window may open under the mouse
            self.view.highlight_order(order)

    def file_entries(self) -> list[Entry]:
        return self._panel.file_entries() if self._panel else []

    def view_entries(self) -> list[Entry]:
        return self._panel.view_entries() if self._panel else []

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._panel is None:
            picture = kept_picture(self._content(preferred_style()))
            self.shows_kept_picture = not picture.isNull()
            plain = None if self.shows_kept_picture else plain_map_of(self._scene.position.board)
            self.shows_plain_map = plain is not None
            with QPainter(self) as painter:
                if self.shows_kept_picture:
                    painter.drawPixmap(self.rect(), picture)
                elif plain:
                    self._paint_plain(painter, plain.page)
                else:
                    painter.setPen(self.palette().placeholderText().color())
                    painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, _("Drawing the map…"))
            self._loading.start()

    def _paint_plain(self, painter: QPainter, page: QRectF) -> None:
        """Just where the full map will be."""
        scale = min(self.width() / page.width(), self.height() / page.height())
        painter.translate(QRectF(self.rect()).center() - page.center() * scale)
        painter.scale(scale, scale)
        paint_plain_map(painter, self._scene.position, preferred_style().inks)
        if colours() is DARK:
            painter.fillRect(page, QColor(LAMPLIGHT))

    def keep_for_next_start(self) -> None:
        """It undoes zoom and highlight, so it is for when the map is about to go."""
        if self._panel and self.isVisible() and not self.view.is_sliding:
            self.view.highlight_order(None)
            self.view.fit()
            self.view.sharpen()
            keep_picture(self._content(self.view.map_style), self.grab())

    def _load_and_keep(self) -> None:
        if self._panel is None:
            self.load()
            if not self.shows_kept_picture:
                self.keep_for_next_start()

    def _content(self, style: Style) -> object:
        scene = self._scene
        positions = [position_to_json(position) for position in (scene.position, scene.result) if position]
        size = self.size().toTuple(), self.devicePixelRatioF()
        return positions, scene.game, scene.marks, str(scene.note), scene.dated, style, size, legend_is_folded()

"""Which part of the map a widget shows, and pictures kept of it so that moving about stays quick."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

LARGEST_ZOOM = 8.0
CLOSEST_VIEW = 2.6
OVERVIEW_SCALE = 0.8


class Camera:
    def __init__(self, page: QRectF) -> None:
        self.page = page
        self.zoom = 1.0
        self._middle = self.page.center()
        self._size = QSizeF(1, 1)
        self.pixel_ratio = 1.0

    def frame(self, size: QSizeF, pixel_ratio: float) -> None:
        self._size, self.pixel_ratio = size.expandedTo(QSizeF(1, 1)), pixel_ratio
        self.look_at(self._middle)

    @property
    def scale(self) -> float:
        """Widget points to a board unit."""
        return self.zoom * min(self._size.width() / self.page.width(), self._size.height() / self.page.height())

    @property
    def origin(self) -> QPointF:
        """Where the board's corner is in the widget: on a whole pixel, so that a kept picture stays sharp."""
        exact = QRectF(QPointF(), self._size).center() - self._middle * self.scale
        return QPointF((exact * self.pixel_ratio).toPoint()) / self.pixel_ratio

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self.origin.x(), self.origin.y())

    @property
    def visible(self) -> QRectF:
        return QRectF(self.to_board(QPointF()), self._size / self.scale).intersected(self.page)

    def to_board(self, point: QPointF) -> QPointF:
        return (point - self.origin) / self.scale

    def look_at(self, middle: QPointF) -> None:
        spare = (self.page.size() - self._size / self.scale).expandedTo(QSizeF(0, 0)) / 2
        away = middle - self.page.center()
        x, y = (max(-most, min(most, by)) for by, most in ((away.x(), spare.width()), (away.y(), spare.height())))
        self._middle = self.page.center() + QPointF(x, y)

    def pan(self, by: QPointF) -> None:
        self.look_at(self._middle - by / self.scale)

    def show(self, region: QRectF) -> None:
        """As large as it fits, but no larger than leaves some surroundings."""
        wanted = min(self._size.width() / region.width(), self._size.height() / region.height())
        self.zoom = max(1.0, min(CLOSEST_VIEW, wanted / (self.scale / self.zoom)))
        self.look_at(region.center())

    def magnify(self, factor: float, fixed: QPointF) -> None:
        under = self.to_board(fixed)
        self.zoom = max(1.0, min(LARGEST_ZOOM, self.zoom * factor))
        self.look_at(under + (QRectF(QPointF(), self._size).center() - fixed) / self.scale)


@dataclass(frozen=True, slots=True)
class _Picture:
    pixmap: QPixmap
    corner: QPoint
    """In its own pixels, counted from the board's corner."""
    scale: float

    @property
    def covers(self) -> QRectF:
        return QRectF(QPointF(self.corner) / self.scale, QSizeF(self.pixmap.size()) / self.scale)


class CachedPicture:
    """Painted once for what is visible and its surroundings. While the camera moves, that picture is stretched."""

    def __init__(self, paint: Callable[[QPainter], None]) -> None:
        self._paint = paint
        self._key: Hashable = None
        self._detail: _Picture | None = None
        self._overview: _Picture | None = None

    def draw(self, painter: QPainter, camera: Camera, key: Hashable) -> bool:
        """`key` stands for all that the painting depends on. False if the picture is only a makeshift."""
        if key != self._key:
            self._key, self._detail, self._overview = key, None, None
        if self._detail is None:
            self._detail = self._render_for(camera)
        picture = self._detail
        if not picture.covers.contains(camera.visible):
            self._overview = picture = self._overview or self._render(camera.page, OVERVIEW_SCALE)
        sharp = self._is_sharp(camera)
        if sharp:
            painter.drawPixmap(camera.origin + QPointF(picture.corner) / camera.pixel_ratio, picture.pixmap)
        else:
            painter.drawPixmap(camera.transform.mapRect(picture.covers), picture.pixmap, QRectF(picture.pixmap.rect()))
        return sharp

    def forget_if_blurred(self, camera: Camera) -> None:
        if not self._is_sharp(camera):
            self._detail = None

    def _is_sharp(self, camera: Camera) -> bool:
        picture = self._detail
        return bool(
            picture and picture.scale == camera.scale * camera.pixel_ratio and picture.covers.contains(camera.visible)
        )

    def _render_for(self, camera: Camera) -> _Picture:
        seen = camera.visible
        across, down = seen.width() / 4, seen.height() / 4
        region = seen.adjusted(-across, -down, across, down).intersected(camera.page)
        picture = self._render(region, camera.scale * camera.pixel_ratio)
        picture.pixmap.setDevicePixelRatio(camera.pixel_ratio)
        if picture.covers.contains(camera.page):
            self._overview = picture
        return picture

    def _render(self, region: QRectF, scale: float) -> _Picture:
        pixels: QRect = QTransform.fromScale(scale, scale).mapRect(region).toAlignedRect().adjusted(-1, -1, 1, 1)
        pixmap = QPixmap(pixels.size())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-pixels.topLeft())
            painter.scale(scale, scale)
            self._paint(painter)
        return _Picture(pixmap, pixels.topLeft(), scale)

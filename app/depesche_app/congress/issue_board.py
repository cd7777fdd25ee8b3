"""The negotiating table and the four national tracks, with markers to drag."""

import math
from collections import defaultdict
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from depesche.base.i18n import _, ngettext
from depesche.congress.diplomacy import counts
from depesche.congress.pieces import MARKERS, Nation
from depesche.congress.state import CHAIR, Diplomacy, Place
from depesche_app.congress.paint import LEFT, RIGHT, Brush, dye, in_two_lines, sans, wash
from depesche_app.kit.actions import Action, Entry, Submenu, fill_menu
from depesche_app.kit.fonts import serif
from depesche_app.kit.theme import DARK, colours
from depesche_app.kit.widgets import tooltip

_STEPS = range(1, CHAIR + 1)
_COLUMNS, _TABLE_HEAD, _NAMES, _GAP = 8, 34, 128, 6
_CHIP, _THIN_CHIP = 35, 19
_HALF_CHAIR = [(6.0, -17.0), (9.0, -13.0), (9.0, 0.0), (13.0, 0.0), (12.0, 16.0), (9.0, 16.0), (9.0, 8.0)]
_CHAIR = _HALF_CHAIR + [(-x, y) for x, y in reversed(_HALF_CHAIR)]


def _step_name(step: int) -> str:
    return _("Chair") if step == CHAIR else _("Space {step}", step=step)


class IssueBoard(QWidget):
    moved = Signal(str, object)  # the marker, and its Place or None for the table
    removed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("The table and the national tracks"))
        self.phase = Diplomacy()
        self._aim: QRectF | None = None
        self._chips = {marker: _Chip(marker, self) for marker in MARKERS}

    def show_phase(self, phase: Diplomacy) -> None:
        self.phase = phase
        self.updateGeometry()
        self.arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(760, self._table_height() + sum(self._needs().values()) + 4 * _GAP)

    def _stacks(self) -> dict[Place, list[str]]:
        stacks = defaultdict(list)
        for marker, place in self.phase.places.items():
            stacks[place].append(marker)
        return stacks

    def _needs(self) -> dict[Nation, int]:
        stacks = self._stacks()
        return {
            power: 8 + _THIN_CHIP * max(3, *(len(stacks[Place(power, step)]) for step in _STEPS)) for power in Nation
        }

    def _track(self, power: Nation) -> QRectF:
        """A track with a tall stack gets more of the height."""
        needs = self._needs()
        scale = (self.height() - self._table_height() - 4 * _GAP) / sum(needs.values())
        above = list(Nation)[: list(Nation).index(power)]
        top = self._table_height() + _GAP + sum(needs[other] * scale + _GAP for other in above)
        return QRectF(0, top, self.width(), needs[power] * scale)

    def area(self, place: Place | None) -> QRectF:
        if not place:
            return QRectF(0, 0, self.width(), self._table_height())
        track, width = self._track(place.power), (self.width() - _NAMES) / CHAIR
        return QRectF(_NAMES + (place.step - 1) * width, track.top(), width, track.height())

    def _shown(self) -> list[str]:
        """While issues are being placed, the others lie beside them, faded."""
        return [marker for marker in MARKERS if self.phase.placing or marker in self.phase.placed]

    def _table_height(self) -> int:
        return _TABLE_HEAD + 10 + _CHIP * max(2, math.ceil(len(self._shown()) / _COLUMNS))

    def _home(self, marker: str) -> QRectF:
        line, position = divmod(self._shown().index(marker), _COLUMNS)
        width = (self.width() - 28) / _COLUMNS
        return QRectF(14 + position * width, _TABLE_HEAD + line * _CHIP, width - 4, _CHIP - 3)

    def arrange(self) -> None:
        rects = {marker: self._home(marker) for marker in self._shown()}
        for place, markers in self._stacks().items():
            cell = self.area(place).adjusted(4, 4, -4, -2)
            height = min(_CHIP, cell.height() / len(markers))
            top = cell.center().y() - height * len(markers) / 2
            rects |= {
                marker: QRectF(cell.left(), top + n * height, cell.width(), height - 2)
                for n, marker in enumerate(markers)
            }
        for marker, chip in self._chips.items():
            chip.setVisible(marker in rects)
            if marker in rects:
                chip.setGeometry(rects[marker].toRect())
            where = self.phase.places.get(marker)
            lying = _("On the table") if marker in self.phase.placed else _("Not placed")
            chip.setAccessibleDescription(f"{where.power}: {_step_name(where.step)}" if where else lying)
        self._aim = None
        self.update()

    def _under(self, point: QPoint) -> list[Place | None]:
        places = [None, *(Place(power, step) for power in Nation for step in _STEPS)]
        return [place for place in places if self.area(place).adjusted(0, 0, 0, _GAP).contains(QPointF(point))][:1]

    def aim_at(self, point: QPoint) -> None:
        self._aim = next(map(self.area, self._under(point)), None)
        self.update()

    def drop(self, marker: str, point: QPoint) -> None:
        for place in self._under(point):
            self.moved.emit(marker, place)
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with Brush(self) as brush:
            table = self.area(None)
            brush.box(table, wash(theme.good, 0.17), wash(theme.good, 0.45), 14, 1.5)
            head = QRectF(16, 4, self.width() - 34, 28)
            brush.words(head, _("The negotiating table"), serif(18, QFont.Weight.DemiBold), theme.ink, LEFT)
            placing = _("Click the issues that are placed, or drag them onto a track.")
            hint = placing if self.phase.placing else _("Drag an issue onto a track, or click it.")
            brush.words(head, hint, sans(12), theme.muted, RIGHT)
            for marker in self.phase.places:
                brush.box(self._home(marker), None, wash(theme.good, 0.3), 5)
            for power in Nation:
                self._paint_track(brush, power)
            if self._aim:
                brush.box(self._aim, None, theme.accent, 8, 2.5)

    def _paint_track(self, brush: Brush, power: Nation) -> None:
        theme, track, colour, stacks = colours(), self._track(power), dye(power), self._stacks()
        brush.box(track, theme.card, None, 8)
        for step in _STEPS:
            cell = self.area(Place(power, step))
            brush.box(cell.adjusted(1.5, 3, -3 if step == CHAIR else -1.5, -3), wash(colour, 0.03 + 0.022 * step))
            if stacks[Place(power, step)]:
                corner = QRectF(cell.left() + 8, cell.top() + 4, cell.width(), 14)
                if len(stacks[Place(power, step)]) * _CHIP + 36 < cell.height():
                    brush.words(corner, _step_name(step), sans(10), colour, LEFT)
            elif step == CHAIR:
                brush.shape(cell.center() - QPointF(0, 8), _CHAIR, wash(colour, 0.5), 0.85)
                caption = QRectF(cell.left(), cell.center().y() + 8, cell.width(), 16)
                brush.words(caption, _("Chair"), sans(11), colour)
            else:
                brush.words(cell, step, serif(30, QFont.Weight.DemiBold), wash(colour, 0.5))
        marked = power in (self.phase.active, self.phase.winner) and not self.phase.placing
        brush.box(track, None, colour if marked else theme.line, 8, 2 if marked else 1)
        name = QRectF(12, track.center().y() - 22, _NAMES - 16, 24)
        brush.words(name, power, serif(19, QFont.Weight.DemiBold), colour, LEFT)
        count = ngettext("{n} issue", "{n} issues", counts(self.phase)[power])
        brush.words(name.translated(0, 21), count, sans(12), theme.muted, LEFT)


class _Chip(QWidget):
    def __init__(self, marker: str, board: IssueBoard) -> None:
        super().__init__(board)
        self._marker, self._board = marker, board
        self._grip: QPoint | None = None
        self._dragging = False
        self.setObjectName(f"issue-{marker}")
        self.setAccessibleName(str(MARKERS[marker].title))
        self.setToolTip(tooltip(self.accessibleName()))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()
        self.raise_()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            return
        shift = event.position().toPoint() - self._grip
        self._dragging |= shift.manhattanLength() >= QApplication.startDragDistance()
        if self._dragging:
            self._board.aim_at(self.mapToParent(event.position().toPoint()))
            self.move(self.pos() + shift)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._dragging, self._grip = self._dragging, False, None
        if dragged:
            self._board.drop(self._marker, self.mapToParent(event.position().toPoint()))
        else:
            self._press()

    def _press(self) -> None:
        phase = self._board.phase
        if not phase.placing or self._marker in phase.places:
            self._offer_places()
        elif self._marker in phase.placed:
            self._board.removed.emit(self._marker)
        else:
            self._board.moved.emit(self._marker, None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place = self._board.phase.places.get(self._marker)
        if event.key() == Qt.Key.Key_Space:
            self._press()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Menu):
            self._offer_places()
        elif place and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = place.step + (1 if event.key() == Qt.Key.Key_Right else -1)
            self._board.moved.emit(self._marker, Place(place.power, step) if step else None)
        else:
            super().keyPressEvent(event)

    def _offer_places(self) -> None:
        send = partial(self._board.moved.emit, self._marker)
        entries: list[Entry] = [
            Submenu(str(power), [Action(_step_name(step), partial(send, Place(power, step))) for step in _STEPS])
            for power in Nation
        ]
        if self._marker in self._board.phase.places:
            entries += [None, Action(_("Back to the table"), partial(send, None))]
        menu = fill_menu(QMenu(self), entries, self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, marker, rect = colours(), MARKERS[self._marker], QRectF(self.rect())
        edge = dye(marker.owner) if marker.owner else wash(theme.muted, 0.6)
        with Brush(self) as brush:
            if self._marker not in self._board.phase.placed:
                brush.setOpacity(0.65)
            fill = wash(edge, 0.13) if marker.owner else wash(theme.ink, 0.1) if theme is DARK else theme.field
            phase = self._board.phase
            placed = self._marker in phase.placed
            if phase.placing and placed:
                edge = edge if marker.owner else wash(theme.ink, 0.8)
            width = 2 if self.hasFocus() or (phase.placing and placed) else 1
            brush.box(rect, fill if placed else None, theme.accent if self.hasFocus() else edge, 5, width)
            inner = rect.adjusted(4, 0, -4, 0)
            if rect.height() < 27:
                brush.words(inner, marker.issue, sans(11, bool(marker.owner)), edge if marker.owner else theme.ink)
            elif marker.owner:
                brush.words(inner.translated(0, -6), marker.issue, sans(12), theme.ink)
                brush.words(inner.translated(0, 7), marker.owner, sans(10, bold=True), edge)
            else:
                text = in_two_lines(str(marker.issue), sans(12), inner.width())
                brush.words(inner, text, sans(11 if "\n" in text else 12), theme.ink)

"""The fronts, drawn with their spaces and armies."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QHelpEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from depesche.base.i18n import _
from depesche.congress.board import HOMELANDS, MOUNTAINS, Front, Space
from depesche.congress.modifiers import Modifier, armies_at_war
from depesche.congress.pieces import Side, Troop
from depesche.congress.state import Battle, Table
from depesche_app.congress.paint import LEFT, Brush, dye, sans, wash
from depesche_app.kit.fonts import serif
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import tooltip

_ROWS = {Front.A: 0, Front.B: 1, Front.C: 2, Front.D: 3, Front.E: 4, Front.F: 5, Front.WAR_OF_1812: 4}
_LETTER, _LEGEND = 32, 22
_PEAKS = [(-8.0, 5.0), (-3.0, -5.0), (0.5, 1.0), (3.0, -2.5), (8.0, 5.0)]
_ARROW = [(-7.0, -3.0), (0.0, -3.0), (0.0, -8.0), (9.0, 0.0), (0.0, 8.0), (0.0, 3.0), (-7.0, 3.0)]


class FrontsView(QWidget):
    chosen = Signal(object)
    army_dropped = Signal(object, object, object)  # front, side, space

    def __init__(self, table: Table, movable: bool = False) -> None:
        super().__init__()
        self._table, self._front, self._movable = table, Front.A, movable
        self._battle: Battle | None = None
        self._held: tuple[Side, QPointF] | None = None
        self.setAccessibleName(_("The fronts"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(560, 6 * 50 + _LEGEND)

    def show_table(self, table: Table, front: Front, battle: Battle | None = None) -> None:
        self._table, self._front, self._battle = table, front, battle
        self.setAccessibleDescription(str(front))
        self.update()

    def lane(self, front: Front) -> QRectF:
        """Front E shares its row with the box of 1812."""
        height = (self.height() - _LEGEND) / 6
        lane = QRectF(0, _ROWS[front] * height, self.width(), height)
        if front is Front.E:
            lane.setWidth((self.width() + _LETTER + 4) / 2)
        elif front is Front.WAR_OF_1812:
            lane.setLeft(self.cell(Front.D, Front.D.spaces[-1]).left() - 2 * _LETTER)
        return lane

    def cell(self, front: Front, space: Space) -> QRectF:
        spaces = self.lane(front).adjusted(2 * _LETTER - 2 if front is Front.WAR_OF_1812 else _LETTER, 4, -4, -4)
        width = spaces.width() / len(front.spaces)
        return QRectF(spaces.left() + front.spaces.index(space) * width + 2, spaces.top(), width - 4, spaces.height())

    def token(self, front: Front, side: Side) -> QRectF:
        spaces = self._table.positions[front]
        cell = self.cell(front, spaces[side])
        width, shift = 44.0, 0.0
        if spaces[side] is spaces[side.other]:
            width = min(width, cell.width() / 2 - 3)
            shift = (width / 2 + 1) * (-1 if side is Side.FRANCE else 1)
        return QRectF(cell.center().x() - width / 2 + shift, cell.center().y() - 3, width, min(24, cell.height() / 2))

    def _front_at(self, point: QPointF) -> Front | None:
        return next((front for front in Front if self.lane(front).contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if front := self._front_at(event.position()):
            self.chosen.emit(front)
            for side in Side:
                if self._movable and self.token(front, side).adjusted(-2, -8, 2, 4).contains(event.position()):
                    self._held = side, event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            self._held = self._held[0], event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held = self._held, None
        for space in self._front.spaces:
            if held and self.cell(self._front, space).adjusted(-2, -14, 2, 14).contains(event.position()):
                if space is not self._table.positions[self._front][held[0]]:
                    self.army_dropped.emit(self._front, held[0], space)
                break
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            fronts, step = list(Front), 1 if event.key() == Qt.Key.Key_Down else -1
            self.chosen.emit(fronts[(fronts.index(self._front) + step) % len(fronts)])
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip(self._describe(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def _describe(self, point: QPointF) -> str:
        front = self._front_at(point)
        space = next((each for each in front.spaces if self.cell(front, each).contains(point)), None) if front else None
        if not front or not space:
            return ""
        lines = [str(space), _("Mountains")] if space in MOUNTAINS else [str(space)]
        if space in HOMELANDS:
            lines.append(f"{Modifier.HOMELAND}: {HOMELANDS[space]}")
        for army in (
            army
            for side in Side
            for army in armies_at_war(self._table, front, side)
            if self._table.space_of(army) is space
        ):
            units = ", ".join(f"{count} × {troop}" for troop, count in self._table.units[army].items() if count)
            lines.append(f"{army}: {units or 0}")
        return "\n".join(lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Brush(self) as brush:
            for front in Front:
                self._paint_front(brush, front)
            self._paint_legend(brush)
            for front in Front:
                for side in Side:
                    self._paint_army(brush, front, side)
            self._paint_attack(brush)

    def _paint_front(self, brush: Brush, front: Front) -> None:
        theme, lane = colours(), self.lane(front)
        if front is self._front:
            brush.box(lane, wash(theme.accent, 0.1), theme.accent, 8, 2 if self.hasFocus() else 1.2)
        boxed = front is Front.WAR_OF_1812
        letter = QRectF(lane.left() + 2, lane.top(), (2 if boxed else 1) * _LETTER - 2, lane.height())
        ink = theme.accent if front is self._front else theme.muted
        brush.words(letter, "1812" if boxed else front.name, serif(21, QFont.Weight.Bold), ink)
        for space in front.spaces:
            cell = self.cell(front, space)
            fought = self._battle is not None and front is self._front and space in self._battle.spaces
            brush.box(cell, theme.field, theme.accent if fought else theme.line, 5, 2 if fought else 1)
            if people := HOMELANDS.get(space):
                brush.box(
                    QRectF(cell.left() + 2, cell.top() + 2, cell.width() - 4, 17), wash(dye(people), 0.24), radius=3
                )
            brush.words(QRectF(cell.left() + 3, cell.top() + 2, cell.width() - 6, 17), space, sans(11), theme.ink)
            if space in MOUNTAINS:
                brush.shape(QPointF(cell.left() + 10, cell.bottom() - 9), _PEAKS, theme.muted, 0.85)

    def _paint_army(self, brush: Brush, front: Front, side: Side) -> None:
        token, colour = self.token(front, side), dye(side)
        if self._held and (front, side) == (self._front, self._held[0]):
            token.moveCenter(self._held[1])
        strengths = [
            strength for army in armies_at_war(self._table, front, side) if (strength := self._table.strength(army))
        ]
        brush.box(token, colour if strengths else colours().field, colour, 5)
        text = "+".join(map(str, strengths)) or "0"
        brush.words(token.adjusted(2, 0, -2, 0), text, sans(13, bold=True), colours().card if strengths else colour)

    def _paint_attack(self, brush: Brush) -> None:
        battle = self._battle
        if not battle or battle.outcome or len(set(self._table.positions[self._front].values())) == 1:
            return
        attackers = battle.plan.attackers
        for attacker in attackers:
            forward = 1 if attacker is Side.FRANCE else -1
            cell = self.cell(self._front, self._table.positions[self._front][attacker.other])
            height = self.token(self._front, attacker).center().y() - 7 * forward * (len(attackers) - 1)
            tip = QPointF(cell.left() - 4 if attacker is Side.FRANCE else cell.right() + 4, height)
            brush.shape(tip, _ARROW, dye(attacker), forward * (1.1 if len(attackers) == 1 else 0.85))

    def _paint_legend(self, brush: Brush) -> None:
        theme, x, y = colours(), float(_LETTER + 2), self.height() - _LEGEND / 2 + 2
        captions = {
            Side.FRANCE: _("French side"),
            Side.ALLIES: str(Side.ALLIES),
            None: _("Mountains"),
            Troop.FRENCH: _("Homeland, in the nation's colour"),
        }
        for key, caption in captions.items():
            swatch = QRectF(x, y - 6, 18, 12)
            if key is None:
                brush.shape(swatch.center(), _PEAKS, theme.muted)
            else:
                brush.box(swatch, dye(key) if isinstance(key, Side) else wash(dye(key), 0.24), radius=3)
            brush.words(QRectF(x + 23, y - 9, 260, 18), caption, sans(11), theme.muted, LEFT)
            x += 42 + brush.fontMetrics().horizontalAdvance(caption)

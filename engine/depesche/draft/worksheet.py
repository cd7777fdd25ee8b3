"""A power's orders while they are being drafted. The text is what counts; clicks rewrite it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from depesche.base.i18n import Text
from depesche.board.places import Power, Province
from depesche.draft.outline import Outline
from depesche.draft.rewriting import editor_text, with_unread
from depesche.house.revisions import last_orders
from depesche.notation.remarks import Level, Remark
from depesche.notation.sheet import Entry, OrderSheet, Unreadable, unit_of
from depesche.reading.reader import read_orders
from depesche.reading.result import Reading, Role
from depesche.rules.legality import check_movement
from depesche.rules.orders import Order
from depesche.rules.position import Position
from depesche.rules.reasons import Reason
from depesche.rules.units import Unit


@dataclass(frozen=True)
class Worksheet:
    position: Position
    power: Power
    text: str
    reading: Reading
    retreats: Outline
    adjustments: Outline
    partners: tuple["Worksheet", ...] = ()  # of the player's other powers

    @classmethod
    def typed(cls, position: Position, power: Power, text: str = "") -> "Worksheet":
        reading = read_orders(text, position, power)
        sheet = reading.sheet
        return cls(position, power, text, reading, Outline.of(sheet.retreats), Outline.of(sheet.adjustments))

    @classmethod
    def of(cls, position: Position, power: Power, sheet: OrderSheet) -> "Worksheet":
        return cls.typed(position, power, editor_text(sheet, position, power))

    @classmethod
    def of_side(cls, position: Position, power: Power, sheets: Mapping[Power, OrderSheet]) -> "Worksheet":
        partners = tuple(cls.of(position, other, sheet) for other, sheet in sheets.items() if other is not power)
        return replace(cls.of(position, power, sheets[power]), partners=partners)

    @property
    def side(self) -> list["Worksheet"]:
        """Those of all the player's powers, in the board's order."""
        return sorted((self, *self.partners), key=lambda work: work.power.code)

    @property
    def powers(self) -> tuple[Power, ...]:
        return tuple(work.power for work in self.side)

    @property
    def units(self) -> list[Unit]:
        return [unit for power in self.powers for unit in self.position.units_of(power)]

    @cached_property
    def side_orders(self) -> dict[Province, Order]:
        return {at: order for work in self.side for at, order in work.orders.items() if self._for(at) is work}

    @cached_property
    def legal_side_orders(self) -> dict[Province, Order]:
        return {at: order for work in self.side for at, order in work.legal_orders.items()}

    def _for(self, place: Province) -> "Worksheet":
        """The one in which the order for that unit belongs."""
        unit = self.position.units.get(place)
        return next((work for work in self.partners if unit and unit.power is work.power), self)

    def turned_to(self, power: Power) -> "Worksheet":
        others = tuple(replace(work, partners=()) for work in self.side if work.power is not power)
        return replace(next(work for work in self.side if work.power is power), partners=others)

    @property
    def sheet(self) -> OrderSheet:
        return self.reading.sheet

    @cached_property
    def orders(self) -> dict[Province, Order]:
        """The moves that count, legal or not."""
        return {entry.order.unit.province: entry.order for entry in last_orders(self.sheet)}

    @cached_property
    def legal_orders(self) -> dict[Province, Order]:
        checked = {at: check_movement(self.position, self.power, order) for at, order in self.orders.items()}
        return {at: order for at, order in checked.items() if not isinstance(order, Reason)}

    def with_text(self, text: str) -> "Worksheet":
        return replace(Worksheet.typed(self.position, self.power, text), partners=self.partners)

    def with_line(self, number: int, line: str) -> "Worksheet":
        lines = self.text.split("\n")
        return self.with_text("\n".join([*lines[:number], line, *lines[number + 1 :]]))

    def with_orders(self, orders: Iterable[Order]) -> "Worksheet":
        """Each takes the place of whatever its unit was told before."""
        moves: list[Entry | Unreadable] = list(self.sheet.moves)
        given = [(self._for(order.unit.province), order) for order in orders]
        partners = tuple(work.with_orders(order for its, order in given if its is work) for work in self.partners)
        for order in (order for its, order in given if its is self):
            own = [number for number, entry in enumerate(moves) if unit_of(entry) is order.unit.province]
            moves = [entry for number, entry in enumerate(moves) if number not in own]
            moves.insert(own[0] if own else len(moves), Entry(order))
        return self._beside(partners).with_sheet(replace(self.sheet, moves=tuple(moves)))

    @cached_property
    def strays(self) -> list[Entry]:
        """Moves that were typed here for a unit of the player's other powers. The GM would carry them out."""
        moves = (one for one in self.sheet.moves if isinstance(one, Entry))
        return [one for one in moves if self._for(one.order.unit.province) is not self]

    @cached_property
    def remarks(self) -> list[Remark]:
        notes = {
            one.span: Text("This counts for {power}.", power=self._for(one.order.unit.province).power)
            for one in self.strays
        }
        kept = (one for one in self.reading.remarks if one.level is Level.QUESTION or one.span not in notes)
        return [*kept, *(Remark(Level.NOTICE, text, span) for span, text in notes.items())]

    def parted(self) -> "Worksheet":
        """With the `strays` among the orders of their own power, and the rest of the text as it was typed."""
        if not self.strays:
            return self
        alone = {one.span.line for one in self.strays if len(self.reading.lines[one.span.line].read_as) == 1}
        rest = self.with_text("\n".join(line for at, line in enumerate(self.text.split("\n")) if at not in alone))
        meant = replace(self.sheet, moves=tuple(one for one in self.sheet.moves if one not in self.strays))
        return (rest if rest.sheet == meant else self.with_sheet(meant)).with_orders(one.order for one in self.strays)

    def without_order(self, place: Province) -> "Worksheet":
        moves = tuple(entry for entry in self.sheet.moves if unit_of(entry) is not place)
        partners = tuple(work.without_order(place) for work in self.partners)
        return self._beside(partners).with_sheet(replace(self.sheet, moves=moves))

    def _beside(self, partners: tuple["Worksheet", ...]) -> "Worksheet":
        return self if partners == self.partners else replace(self, partners=partners)

    def with_standard_retreat(self, wanted: bool) -> "Worksheet":
        return self.with_sheet(replace(self.sheet, standard_retreat=wanted))

    def with_retreats(self, outline: Outline) -> "Worksheet":
        return replace(self.with_sheet(replace(self.sheet, retreats=outline.instructions)), retreats=outline)

    def with_adjustments(self, outline: Outline) -> "Worksheet":
        return replace(self.with_sheet(replace(self.sheet, adjustments=outline.instructions)), adjustments=outline)

    def with_sheet(self, sheet: OrderSheet) -> "Worksheet":
        return self if sheet == self.sheet else self.rewritten(sheet)

    def rewritten(self, sheet: OrderSheet) -> "Worksheet":
        new = self.with_text(editor_text(sheet, self.position, self.power, self.reading.lines))
        if new.sheet != sheet:  # a line can mean something else in its new place, and meaning goes before spelling
            press = [line for line in self.reading.lines if line.role in (Role.HELD_PRESS, Role.GREY_PRESS)]
            plain = self.with_text(editor_text(sheet, self.position, self.power, press))
            new = new if new.sheet == plain.sheet else plain
        if (whole := with_unread(new.text, self.reading)) != new.text:
            new = self.with_text(whole)
        # Branches that are still empty stand in no text, and have to outlive other changes.
        return replace(
            new,
            partners=self.partners,
            retreats=self.retreats if sheet.retreats == self.sheet.retreats else new.retreats,
            adjustments=self.adjustments if sheet.adjustments == self.sheet.adjustments else new.adjustments,
        )

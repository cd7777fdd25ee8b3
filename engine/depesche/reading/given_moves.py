"""The moves that a mail has given so far, and whether a further one for the same unit is in doubt."""

from unicodedata import category

from depesche.board.places import Province
from depesche.notation.ambiguous_names import Namer
from depesche.notation.answers import AnswerKind
from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.reading.announcements import Heading
from depesche.reading.clauses import Clause
from depesche.reading.doubts import Trouble
from depesche.reading.mail_text import MailText
from depesche.rules.legality import check_movement
from depesche.rules.orders import Move, Order
from depesche.rules.reasons import Reason


class GivenMoves:
    def __init__(self, mail: MailText, namer: Namer) -> None:
        self._mail, self._namer = mail, namer
        self._orders: dict[Province, tuple[Order, int]] = {}  # with how much other text stood above it
        self._other_text = 0
        self._reordered: set[Province] = set()  # one is a change of mind, more are a second plan
        self._may_hold_retreats = False  # as their heading says
        self.has_heading = False

    def add(self, order: Order) -> None:
        self._orders[order.unit.province] = order, self._other_text

    def has(self, place: Province | None) -> bool:
        return place in self._orders

    def note_other_text(self, meaning: object = None) -> None:
        self._other_text += 1
        if isinstance(meaning, Heading):
            self._may_hold_retreats |= meaning.is_mixed
            self.has_heading |= meaning.section is Section.MOVES and bool(meaning.language)

    def is_its_list(self, order: Order) -> bool:
        """Of a line with "; R:", which by the house rules is no new order where there are no headings."""
        return self.has(order.unit.province) and not self.has_heading

    def trouble_with(self, clause: Clause, statement: Statement, order: Order) -> Trouble | None:
        self._other_text += any(category(sign) == "So" for sign in self._mail.line_at(clause.start).text)  # 👍
        place = order.unit.province
        earlier, text_above = self._orders.get(place, (None, 0))
        is_another = earlier is not None and self._completed(earlier) != self._completed(order)
        self._reordered |= {place} if is_another else set()
        if clause.section is not Section.MOVES or (clause.is_after_the_end and isinstance(order, Move) and not earlier):
            return Trouble.MISPLACED_MOVE
        if is_another and statement.choices:
            return Trouble.LIST_OR_ORDER
        is_apart = text_above != self._other_text or self._may_hold_retreats or len(self._reordered) > 1
        is_open = self._mail.answer_at(clause.start) in (None, AnswerKind.VOID)
        return Trouble.SECOND_ORDER if is_another and is_apart and is_open else None

    def _completed(self, order: Order) -> object:
        power = self._namer.owner_at(order.unit.province) or self._namer.power
        checked = check_movement(self._namer.position, power, order)
        return order if isinstance(checked, Reason) else checked

"""The Auswertung's orders, failed ones underlined. Pointing at one lights it up on the map, and the reverse."""

from collections import deque
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFont, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from depesche.base.i18n import _, ngettext
from depesche.report.report import Report
from depesche.report.rows import OrderRow, PowerRows, power_rows
from depesche.rules.orders import Order
from depesche_app.desk.power_marks import dot
from depesche_app.kit.later import after_first_picture
from depesche_app.kit.widgets import Item, Tone, card, column, label, pill, row, scrolled
from depesche_app.map.scene import Mark

_ORDER_WIDTH = 178


class ResultLine(QFrame):
    pointed = Signal(object)  # the order, or None

    def __init__(self, entry: OrderRow) -> None:
        super().__init__()
        self.entry = entry
        self.text = label(entry.text, "bad" if entry.failed else "", wrap=True)
        font = QFont(self.text.font())
        font.setUnderline(entry.failed)
        self.text.setFont(font)
        self.text.setFixedWidth(_ORDER_WIDTH)
        why = label(entry.explanation, "muted", wrap=True)
        for part in (self.text, why):
            part.setAlignment(Qt.AlignmentFlag.AlignTop)
        layout = row(self.text, why, margin=2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAccessibleName(f"{entry.text} {entry.explanation}")

    def light(self, lit: bool) -> None:
        if bool(self.property("lit")) != lit:
            self.setProperty("lit", lit)
            self.style().polish(self)
            self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.light(True)
        self.pointed.emit(self.entry.order)

    def leaveEvent(self, event: QEvent) -> None:
        self.light(False)
        self.pointed.emit(None)


class ResultLines(QWidget):
    pointed = Signal(object)

    def __init__(self, report: Report, *above: QWidget, at_start: bool = False) -> None:
        """At the program's start, the powers that are scrolled out of sight follow the first picture."""
        super().__init__()
        self.lines: list[ResultLine] = []
        self._waiting = deque(power_rows(report))
        self._cards = column(*above, None, spacing=6)
        if at_start:
            after_first_picture(self, self._add_cards)
        else:
            self._add_cards()
        self._area: QScrollArea = scrolled(self._cards)
        self.setLayout(column(self._area))

    def resizeEvent(self, event: QResizeEvent) -> None:
        while self._waiting and self._cards.minimumSize().height() < self.height():
            self._add_card().show()  # or the layout would not count it yet

    def _add_cards(self) -> None:
        while self._waiting:
            self._add_card()

    def _add_card(self) -> QFrame:
        added = self._power_card(self._waiting.popleft())
        self._cards.insertWidget(self._cards.count() - 1, added)
        return added

    def _power_card(self, rows: PowerRows) -> QFrame:
        tallies: tuple[tuple[str, Sequence[object], Tone], ...] = (("+", rows.gained, "good"), ("−", rows.lost, "bad"))
        few = len(rows.gained) + len(rows.lost) <= 3
        changes = [
            pill(sign + (" ".join(map(str, centres)) if few else str(len(centres))), tone)
            for sign, centres, tone in tallies
            if centres
        ]
        count = label(
            _("eliminated") if rows.eliminated else ngettext("{n} centre", "{n} centres", len(rows.centres)), "muted"
        )
        count.setToolTip(", ".join(map(str, rows.centres)))
        return card(
            row(dot(rows.power), label(rows.power.name, "heading"), None, *changes, count, spacing=6),
            *self._section("", rows.moves),
            *self._section(_("Retreats"), rows.retreats),
            *self._section(_("Builds and removals"), rows.adjustments),
            *([label(f" {rows.lapsed}.", "muted")] if rows.lapsed else []),
            spacing=0,
            margin=8,
        )

    def _section(self, title: str, entries: Sequence[OrderRow]) -> Iterator[Item]:
        if title and entries:
            heading = label(title, "muted")
            heading.setContentsMargins(2, 5, 0, 0)
            yield heading
        for entry in entries:
            self.lines.append(ResultLine(entry))
            self.lines[-1].pointed.connect(self.pointed)
            yield self.lines[-1]

    def light_up(self, mark: Mark | None) -> None:
        order: Order | None = mark.order if mark else None
        for line in self.lines:
            line.light(order is not None and line.entry.order == order)
            if line.property("lit"):
                self._area.ensureWidgetVisible(line, 0, 40)

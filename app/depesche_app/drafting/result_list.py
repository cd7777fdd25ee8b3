"""A turn's orders with their outcomes, as one light document: it is laid out anew after every click."""

from collections.abc import Iterable, Mapping
from html import escape

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from depesche.base.i18n import _, ngettext, pgettext
from depesche.board.places import Power
from depesche.report.rows import OrderRow, PowerRows
from depesche.rules.orders import Order
from depesche.rules.phase import Step
from depesche_app.kit.theme import colours
from depesche_app.map.preferred_style import preferred_style


def paragraph(text: str, ink: str = "", style: str = "") -> str:
    words = escape(text).replace("\n", "<br>")
    return f'<p style="margin:2px 0;color:{ink or colours().ink};{style}">{words}</p>'


def title(text: str, dot: str = "", aside: str = "") -> str:
    mark = f'<span style="color:{dot}">●</span> ' if dot else ""
    side = f'<span style="color:{colours().muted}">&nbsp; {escape(aside)}</span>'
    return f'<p style="margin:9px 0 2px">{mark}<b>{escape(text)}</b>{side}</p>'


class ResultList(QTextBrowser):
    pointed = Signal(object)  # an Order, or None
    chosen = Signal(object, object)  # a Step and an Order

    def __init__(self, name: str) -> None:
        super().__init__()
        self._links: list[tuple[Step, Order]] = []
        self.setObjectName(name)
        self.setAccessibleName(_("Orders and their outcome"))
        self.setOpenLinks(False)
        self.document().setDocumentMargin(9)
        self.highlighted.connect(self._point)
        self.anchorClicked.connect(lambda url: self.chosen.emit(*self._links[int(url.path())]))

    def show_rows(
        self,
        powers: Iterable[PowerRows],
        below: Mapping[Power, str] | None = None,
        changeable: Iterable[tuple[Step, Order]] = (),
        closing: str = "",
        opening: str = "",
    ) -> None:
        """`below`, `opening` and `closing` are made with `paragraph` and `title`."""
        self._links, inks, open_to_change = [], preferred_style().inks, set(changeable)
        parts = []
        for rows in powers:
            count = ngettext("{n} centre", "{n} centres", len(rows.centres))
            parts.append(title(rows.power.name, inks.of(rows.power).piece, count))
            for step, listing in zip(Step, (rows.moves, rows.retreats, rows.adjustments), strict=True):
                parts += [self._line(step, one, (step, one.order) in open_to_change) for one in listing]
            parts.append((below or {}).get(rows.power, ""))
            parts += [paragraph(change, colours().muted, "margin-left:15px") for change in rows.gains_and_losses]
        scrolled = self.verticalScrollBar().value()
        self.setHtml(opening + "".join(parts) + closing)
        self.verticalScrollBar().setValue(scrolled)

    def _line(self, step: Step, row: OrderRow, changeable: bool) -> str:
        inks = colours()
        look = f"color:{inks.bad};text-decoration:underline" if row.failed else f"color:{inks.ink};text-decoration:none"
        lead = f"{pgettext('one order', 'Retreat')}: " if step is Step.RETREATS else ""
        link = ""
        if row.order:
            link = f'href="order:{len(self._links)}"'
            self._links.append((step, row.order))
        why = f'&nbsp; <span style="color:{inks.muted}">{escape(row.explanation)}</span>' if row.explanation else ""
        change = (
            f'&nbsp; <a {link} style="text-decoration:none">{escape(_("assumed – change"))}</a>' if changeable else ""
        )
        return (
            f'<p style="margin:1px 0 1px 15px">{lead}<a {link} style="{look}">{escape(row.text)}</a>{why}{change}</p>'
        )

    def _point(self, url: QUrl) -> None:
        number = int(url.path() or -1)
        self.pointed.emit(self._links[number][1] if 0 <= number < len(self._links) else None)

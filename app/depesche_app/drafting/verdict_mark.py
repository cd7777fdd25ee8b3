"""The small sign at the end of a unit's row, and the details that a click on it unfolds."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from depesche.base.i18n import _, listed
from depesche.board.declension import in_dative
from depesche.board.places import Power
from depesche.draft.advice import Assessment, Certainty, assessments
from depesche.draft.worksheet import Worksheet
from depesche.rules.orders import Hold
from depesche.rules.units import Unit
from depesche.tactics.verdicts import Verdicts
from depesche_app.drafting.banners import note
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import Tone, button, clear, fill, tooltip

_WIDTH = 30
_TONES: dict[Certainty, Tone] = {
    Certainty.SURE: "good",
    Certainty.CAN_FAIL: "muted",
    Certainty.HOPELESS: "warn",
    Certainty.ENDANGERED: "bad",
    Certainty.UNKNOWN: "muted",
}


class VerdictMark:
    def __init__(self, unit: Unit, line: QBoxLayout, details: QBoxLayout, show: Callable[[Assessment], object]) -> None:
        self._unit, self._details, self._show_example = unit, details, show
        self._found: list[Assessment] = []
        self._work: Worksheet | None = None
        self._proviso, self._is_open = "", False
        self._sign = button("", self._toggle, "quiet", name=f"verdict-{unit.province.code}")
        self._sign.setFixedWidth(_WIDTH)
        self._sign.setEnabled(False)
        line.addWidget(self._sign)

    def show_verdicts(self, work: Worksheet, verdicts: Verdicts | None, trusted: Sequence[Power]) -> None:
        """None while they are being worked out."""
        found = [*assessments(work, verdicts, self._unit)] if verdicts else []
        proviso = _("Assuming the promises of {powers}.", powers=in_dative(trusted)) if trusted else ""
        if (found, proviso) == (self._found, self._proviso):
            return
        self._found, self._proviso, self._work = found, proviso, work
        words = "\n".join(filter(None, [*(one.text for one in found), proviso])) if found else ""
        if found or not self._sign.styleSheet():
            ink = getattr(colours(), _TONES[found[-1].certainty] if found else "muted")
            if (
                style := f"QPushButton {{ color: {ink}; font-weight: bold; padding: 1px 0; }}"
            ) != self._sign.styleSheet():
                self._sign.setStyleSheet(style)  # which is slow
        self._sign.setText("".join(dict.fromkeys(one.certainty.value for one in found)))
        self._sign.setToolTip(tooltip(words))
        self._sign.setAccessibleName(words)
        self._sign.setEnabled(bool(found))
        self._unfold()

    def _toggle(self) -> None:
        self._is_open = not self._is_open
        self._unfold()

    def _unfold(self) -> None:
        clear(self._details)
        if self._is_open and self._work:
            fill(self._details, *(self._note(self._work, one) for one in self._found))

    def _note(self, work: Worksheet, found: Assessment) -> QWidget:
        tone, words = _TONES[found.certainty], [found.text]
        if found.example is None:
            return note(" ".join([*words, self._proviso]).strip(), tone)
        orders = [order for order in found.foreign_orders(work) if not isinstance(order, Hold)]
        words.append(_("For example: {orders}.", orders=listed(orders)) if orders else _("The others need only hold."))
        show = button(_("Show as a plan"), partial(self._show_example, found), "quiet", name="show-example")
        return note(" ".join([*words, self._proviso]).strip(), tone, show)

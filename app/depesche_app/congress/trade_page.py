"""Card trades. Counting hands is optional, and a hand is built only after its owner has confirmed the hand-over."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from depesche.base.i18n import _
from depesche.congress import setup, trades
from depesche.congress.events import LogEvent
from depesche.congress.pieces import Card, Nation
from depesche.congress.state import Trade
from depesche_app.congress.cards import FaceDown, Pile
from depesche_app.congress.controls import Holder, Stepper, dyed, grid, segments
from depesche_app.congress.page_state import CongressPage, PageState, Tab
from depesche_app.congress.paint import CENTRE
from depesche_app.congress.trade_terms import trade_terms
from depesche_app.kit.widgets import Item, banner, button, card, column, label, row, scrolled


def _centred(text: QLabel) -> QLabel:
    text.setAlignment(CENTRE)
    return text


def _laid(giver: Nation, kind: Card) -> Item:
    pile = Pile(kind)
    pile.show_count(1)
    pile.setEnabled(False)
    return column(_centred(dyed(giver, giver, "heading")), pile, spacing=0)


class TradePage(CongressPage):
    def __init__(self, sitting: PageState) -> None:
        super().__init__(sitting)
        self._asking: Nation | None = None
        self._open: Nation | None = None
        self._offerer: Nation | None = None
        self._partner = Nation.FRANCE
        self._counting = False
        self._chosen = Card.NEUTRAL
        self._piles: dict[Card, Pile] = {}
        self._content = Holder(spacing=12)
        self.setLayout(column(scrolled(column(self._content))))
        sitting.rewound.connect(self._cover)

    def hideEvent(self, event: QHideEvent) -> None:
        self._cover()
        self._offerer = None
        self.refresh()

    def _cover(self) -> None:
        self._asking = self._open = None

    def refresh(self) -> None:
        table = self.sitting.table
        if table.trade and (table.questions or not trades.on_screen(table, table.trade)):
            self._cover()
            self._content.put_for(object(), partial(self._at_the_table, table.trade))
            return
        due = table.trade.waiting_for if table.trade else self._asking
        if self._open is not due:
            self._open = None
        if self._open:
            self._content.put_for((self._open, table.trade), partial(self._hand, self._open, table.trade))
            for kind, pile in self._piles.items():
                pile.show_count(table.hands[self._open][kind])
                pile.setChecked(kind is self._chosen)
        elif due:
            self._content.put_for(("hand-over", due, table.trade), partial(self._hand_over, due, table.trade))
        else:
            self._content.put_for(object(), self._overview)

    def _show(self, asking: Nation | None, opened: Nation | None = None) -> None:
        self._asking, self._open = asking, opened
        self.sitting.changed.emit()

    def _at_the_table(self, trade: Trade) -> Iterator[Item]:
        def settle(traded: bool) -> None:
            if self.sitting.act(trades.settle, traded):
                self.sitting.turn_to(Tab.DIPLOMACY)

        items: list[Item] = [_centred(label(_situation(trade), "heading", wrap=True))]
        if not self.sitting.table.questions:
            refusal = _("{power} holds no French character", power=trade.partner) if trade.forced else _("Declined")
            traded = button(_("The cards are traded"), partial(settle, True), "primary", name="traded")
            given = {trade.offerer: trades.gift(trade.gift, trade.partner), trade.partner: Card.of(trade.offerer)}
            cards = (_laid(power, kind) for power, kind in given.items() if isinstance(kind, Card))
            items.append(row(None, *cards, None, spacing=40))
            items += map(_centred, trade_terms(trade.offerer, trade.partner, trade.gift, trade.forced))
            not_traded = button(refusal, partial(settle, False), name="not-traded")
            items.append(row(None, traded, not_traded, self._take_back(), None))
        yield card(None, *items, None, spacing=12, margin=16)

    def _count_hands(self) -> None:
        self._counting = True
        self.sitting.changed.emit()

    def _overview(self) -> Iterator[Item]:
        log = self.sitting.table.log
        if log and log[-1].phrase.word is LogEvent.TRADED:
            yield banner(str(log[-1].phrase), "good")
        offerer = self._offerer or self.sitting.table.diplomacy.active or Nation.BRITAIN
        others = [power for power in Nation if power is not offerer]
        partner = self._partner if self._partner in others else others[0]
        offer = self.sitting.later(trades.offer, offerer, partner)
        text = _("Force the trade") if offerer is Nation.FRANCE else _("Offer the trade")
        offering, receiving = _("Who offers?"), _("To whom?")
        form = grid(
            [
                [
                    label(offering),
                    segments("offerer", offering, Nation, offerer, lambda power: self._pair(power, partner)),
                ],
                [label(receiving), segments("partner", receiving, others, partner, partial(self._pair, offerer))],
            ],
            stretching=1,
            spacing=8,
        )
        back = button(_("Back to the tracks"), partial(self.sitting.turn_to, Tab.DIPLOMACY), "quiet")
        buttons = row(button(text, offer, "primary", name="offer"), None, back)
        rules = (
            _("A trade takes the place of negotiating in your diplomacy turn."),
            _("Both lay a character card face down, each of the other's nationality."),
            _("Neutral cards are never traded."),
            _("France's national advantage forces an opponent to trade it a French character, if he holds one."),
        )
        both = row(
            card(label(_("Offer a trade"), "heading"), form, None, buttons, spacing=12, margin=16),
            card(label(_("The rules"), "heading"), *(label(rule, wrap=True) for rule in rules), None, margin=16),
            spacing=12,
        )
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        yield both
        if self._counting or any(trades.counted(self.sitting.table, power) for power in Nation):
            yield label(_("Between two counted hands the referee checks the cards. Counts last for one turn."), "muted")
            yield row(*map(self._closed_hand, Nation), spacing=12)
        else:
            yield row(
                button(_("Count hands in secret (optional)…"), self._count_hands, "quiet", name="count-hands"), None
            )
            yield None

    def _pair(self, offerer: Nation, partner: Nation) -> None:
        self._offerer, self._partner = offerer, partner
        self.sitting.changed.emit()

    def _closed_hand(self, power: Nation) -> QWidget:
        count = sum(self.sitting.table.hands[power].values())
        fan = FaceDown(power, count)
        text = _("See or change the hand…") if count else _("Enter the hand…")
        return card(
            _centred(dyed(power, power, "heading")),
            fan,
            _centred(label(fan.accessibleName(), "muted")),
            button(text, partial(self._show, power), name=f"hand-{power.name}"),
            margin=16,
        )

    def _hand_over(self, power: Nation, trade: Trade | None) -> Iterator[Item]:
        show = button(
            _("I play {power}: show my hand", power=power), partial(self._reveal, power), "primary", name="reveal"
        )
        if trade and trade.laid:  # the second half of a double click must not open the partner's hand
            show.setEnabled(False)
            QTimer.singleShot(QApplication.doubleClickInterval(), show, lambda: show.setEnabled(True))
        buttons = row(None, show)
        if not trade:
            buttons.addWidget(button(_("Cancel"), partial(self._show, None), name="cover"))
        elif not trade.laid:
            buttons.addWidget(self._take_back())
        buttons.addStretch(1)
        fan = FaceDown(power, sum(self.sitting.table.hands[power].values()))
        fan.setFixedHeight(170)
        yield card(
            None,
            _centred(label(_("Pass the screen to"), "heading")),
            _centred(dyed(power, power, "title")),
            fan,
            _centred(label(_situation(trade) + " " + _("Everybody else looks away."), "muted", wrap=True)),
            buttons,
            None,
            spacing=12,
        )

    def _reveal(self, power: Nation) -> None:
        if trade := self.sitting.table.trade:
            self._chosen = Card.of(trade.offerer if trade.laid else trade.partner)
        self._show(None if trade else power, power)

    def _take_back(self) -> QPushButton:
        return button(_("Take the offer back"), self.sitting.later(trades.take_back), name="take-back")

    def _hand(self, power: Nation, trade: Trade | None) -> Iterator[Item]:
        act = self.sitting.act
        self._piles = {kind: Pile(kind) for kind in Card}
        piles = (self._pile(power, kind, choosing=trade is not None) for kind in Card)
        hint = _situation(trade) + " " + _("Choose the card that you give.")
        if not trade:
            hint = _("Count your character cards by nationality. The log records only that the hand was changed.")
            buttons = [button(_("Hide my hand"), partial(self._show, None), "primary", name="cover")]
        elif not trade.laid:
            lay = button(_("Lay it face down"), lambda: act(trades.lay_card, self._chosen), "primary", name="lay")
            buttons = [lay, self._take_back()]
        else:
            accept = button(_("Accept and trade"), lambda: act(trades.accept, self._chosen), "primary", name="accept")
            refusal = _("I hold no French character") if trade.forced else _("Decline")
            buttons = [accept, button(refusal, self.sitting.later(trades.decline), name="decline")]
        yield card(
            None,
            _centred(dyed(_("The hand of {power}", power=power), power, "title")),
            _centred(label(hint, wrap=True)),
            row(None, *piles, None, spacing=14),
            row(None, *buttons, None),
            None,
            spacing=16,
        )

    def _pile(self, power: Nation, kind: Card, choosing: bool) -> Item:
        pile = self._piles[kind]
        pile.setEnabled(choosing)
        pile.setCheckable(choosing)
        pile.setCursor(Qt.CursorShape.PointingHandCursor)
        pile.clicked.connect(lambda: self._choose(kind))
        write = self.sitting.later(setup.set_hand, power, kind)
        count = Stepper(f"cards-{kind.name}", kind, lambda: self.sitting.table.hands[power][kind], write)
        return column(pile, row(None, count, None), spacing=4)

    def _choose(self, kind: Card) -> None:
        self._chosen = kind
        self.sitting.changed.emit()


def _situation(trade: Trade | None) -> str:
    if not trade:
        return _("Hands are secret.")
    if trade.forced:
        return _("France uses its national advantage to force a trade with {partner}.", partner=trade.partner)
    return _("{power} offers {partner} a trade.", power=trade.offerer, partner=trade.partner)

"""Trading character cards. The referee needs no hand; it checks those that their owners chose to count.

No refusal and no log entry tells one player what another holds.
"""

from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.congress.diplomacy import require_round, spend_turn
from depesche.congress.events import LogEvent, TableAnswer, TableTopic
from depesche.congress.pieces import Card, Nation
from depesche.congress.state import IssueMove, Table, Trade
from depesche.congress.table_rules import Rule


def offer(table: Table, offerer: Nation, partner: Nation) -> Table:
    """Every French offer is a demand."""
    phase = require_round(table)
    if offerer is partner:
        raise DepescheError(_("A trade needs two different powers."))
    forced = offerer is Nation.FRANCE
    if offerer in phase.moves:
        raise DepescheError(
            _("A trade takes the place of negotiating, and {power} has used its turn in this round.", power=offerer)
        )
    table = replace(table, trade=Trade(offerer, partner, forced))
    if forced:
        return table.noting(LogEvent.FORCED_OFFER, partner=partner).asking(Rule.FORCED_TRADE)
    return table.noting(LogEvent.OFFER, power=offerer, partner=partner)


def rule_on_gift(table: Table, answer: TableAnswer) -> Table:
    return replace(table, trade=table.trade and replace(table.trade, gift=answer))


def counted(table: Table, power: Nation) -> bool:
    return any(table.hands[power].values())


def on_screen(table: Table, trade: Trade) -> bool:
    """Whether the cards are picked from counted hands, rather than laid on the real table."""
    both = counted(table, trade.offerer) and counted(table, trade.partner)
    return trade.laid is not None or (both and trade.gift is not TableAnswer.NOTHING)


def gift(answer: TableAnswer, partner: Nation) -> Card | TableAnswer:
    """What the offerer gives."""
    return Card.of(partner) if answer is TableAnswer.OTHERS_NATIONALITY else answer


def settle(table: Table, traded: bool) -> Table:
    """The cards were laid on the real table, so all the referee needs is whether they were swapped."""
    trade = _waiting(table, laid=False)
    if not traded:
        return _lapse(table, trade)
    # A count that missed this trade would refuse the next one wrongly.
    stale = {power: dict.fromkeys(Card, 0) for power in (trade.offerer, trade.partner)}
    return _traded(replace(table, hands=table.hands | stale), trade)


def lay_card(table: Table, card: Card) -> Table:
    trade = _waiting(table, laid=False)
    _require_legal(table, trade.offerer, trade.partner, card, any_nation=trade.gift is TableAnswer.ANY_CHARACTER)
    return replace(table, trade=replace(trade, laid=card)).noting(LogEvent.CARD_LAID, power=trade.offerer)


def take_back(table: Table) -> Table:
    trade = _waiting(table, laid=False)
    return replace(table, trade=None).noting(LogEvent.OFFER_TAKEN_BACK, power=trade.offerer)


def accept(table: Table, card: Card) -> Table:
    trade = _waiting(table, laid=True)
    _require_legal(table, trade.partner, trade.offerer, card)
    hands = {power: dict(hand) for power, hand in table.hands.items()}
    for giver, taker, given in ((trade.offerer, trade.partner, trade.laid), (trade.partner, trade.offerer, card)):
        if given:
            hands[giver][given] -= 1
            hands[taker][given] += 1
    return _traded(replace(table, hands=hands), trade)


def _traded(table: Table, trade: Trade) -> Table:
    table = replace(table, trade=None).noting(LogEvent.TRADED, power=trade.offerer, partner=trade.partner)
    return spend_turn(table, trade.offerer, IssueMove.TRADED)


def decline(table: Table) -> Table:
    return _lapse(table, _waiting(table, laid=True))


def _lapse(table: Table, trade: Trade) -> Table:
    if trade.forced and table.hands[trade.partner][Card.FRANCE]:
        raise DepescheError(_("France's national advantage forces the trade, because you hold a French character."))
    table = replace(table, trade=None)
    table = table.noting(LogEvent.NOTHING_TO_FORCE if trade.forced else LogEvent.DECLINED, partner=trade.partner)
    return table.asking(TableTopic.DECLINED_OFFER, power=trade.offerer)


def rule_on_declined(table: Table, offerer: Nation, answer: TableAnswer) -> Table:
    if answer is TableAnswer.YES:
        return spend_turn(table, offerer, IssueMove.TRADED)
    return replace(table, diplomacy=replace(table.diplomacy, active=offerer))


def _waiting(table: Table, laid: bool) -> Trade:
    table.require_play()
    if not table.trade:
        raise DepescheError(_("No trade has been offered."))
    if (table.trade.laid is not None) != laid:
        raise DepescheError(_("The trade is waiting for {power}.", power=table.trade.waiting_for))
    return table.trade


def _require_legal(table: Table, giver: Nation, taker: Nation, card: Card, any_nation: bool = False) -> None:
    if card is Card.NEUTRAL:
        raise DepescheError(_("Neutral cards are never traded."))
    if card is not Card.of(taker) and not any_nation:
        raise DepescheError(
            _("Each gives a card of the other's nationality. For {power}: {card}.", power=taker, card=Card.of(taker))
        )
    if not table.hands[giver][card]:
        raise DepescheError(_("You can only trade a card that you hold."))

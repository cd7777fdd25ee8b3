import pytest

from depesche.base.errors import DepescheError
from depesche.congress import diplomacy, setup, trades
from depesche.congress.logbook import printed_html
from depesche.congress.pieces import Card, Nation
from depesche.congress.state import Place

BRITAIN, AUSTRIA, FRANCE, RUSSIA = Nation


def offer(game, offerer, partner):
    game.rule(forced_trade="OTHERS_NATIONALITY").do(trades.offer, offerer, partner)
    game.do(trades.lay_card, Card.of(partner))


def test_a_trade_is_offered_instead_of_negotiating(game):
    offer(game, BRITAIN, RUSSIA)
    game.do(trades.accept, Card.BRITAIN)
    assert game.table.diplomacy.active is AUSTRIA
    with pytest.raises(DepescheError, match="takes the place of negotiating"):
        game.do(diplomacy.give_turn, BRITAIN)


def test_a_power_that_has_negotiated_cannot_offer_a_trade_until_the_next_round(game):
    game.do(diplomacy.move_issue, "ITALY", None)
    game.do(diplomacy.set_placing, False)
    game.do(diplomacy.move_issue, "ITALY", Place(BRITAIN, 2))
    with pytest.raises(DepescheError, match="takes the place of negotiating"):
        game.do(trades.offer, BRITAIN, RUSSIA)
    game.do(diplomacy.end_round)
    game.do(trades.offer, BRITAIN, RUSSIA)
    assert game.table.trade.offerer is BRITAIN


def test_cards_lie_face_down_and_are_swapped_if_the_trade_is_accepted(game):
    before = game.table.hands
    offer(game, BRITAIN, RUSSIA)
    assert game.table.hands == before
    game.do(trades.accept, Card.BRITAIN)
    assert game.table.hands == before | {
        BRITAIN: before[BRITAIN] | {Card.RUSSIA: 0, Card.BRITAIN: 3},
        RUSSIA: before[RUSSIA] | {Card.RUSSIA: 3, Card.BRITAIN: 0},
    }


@pytest.mark.parametrize(("answer", "active"), [("YES", AUSTRIA), ("NO", BRITAIN)])
def test_a_declined_offer_swaps_nothing_and_the_players_say_whether_it_uses_the_turn(game, answer, active):
    before = game.table.hands
    offer(game, BRITAIN, RUSSIA)
    game.do(trades.decline)
    with pytest.raises(DepescheError, match="open question"):
        game.do(diplomacy.end_round)
    game.answer("DECLINED_OFFER", answer)
    assert (game.table.hands, game.table.diplomacy.active) == (before, active)
    assert game.log[-1].endswith(f"Your table rule: {answer.title()}.")


@pytest.mark.parametrize("step", [trades.lay_card, trades.accept])
class TestLegalCards:
    @pytest.fixture(autouse=True)
    def waiting(self, game, step):
        game.do(trades.offer, BRITAIN, AUSTRIA)
        if step is trades.accept:
            game.do(trades.lay_card, Card.AUSTRIA)

    def test_neutral_cards_are_never_traded(self, game, step):
        with pytest.raises(DepescheError, match="Neutral cards are never traded"):
            game.do(step, Card.NEUTRAL)

    def test_each_gives_a_card_of_the_others_nationality(self, game, step):
        with pytest.raises(DepescheError, match="other's nationality"):
            game.do(step, Card.RUSSIA)

    def test_only_a_card_in_hand_can_be_given(self, game, step):
        giver, card = (AUSTRIA, Card.BRITAIN) if step is trades.accept else (BRITAIN, Card.AUSTRIA)
        game.do(setup.set_hand, giver, card, 0)
        with pytest.raises(DepescheError, match="card that you hold"):
            game.do(step, card)


def test_france_forces_an_opponent_to_trade_it_a_french_character(game):
    offer(game, FRANCE, RUSSIA)
    with pytest.raises(DepescheError, match="national advantage forces"):
        game.do(trades.decline)
    game.do(trades.accept, Card.FRANCE)
    assert (game.table.hands[FRANCE][Card.FRANCE], game.table.hands[RUSSIA][Card.FRANCE]) == (3, 1)


def test_the_forced_trade_lapses_if_the_opponent_holds_no_french_character(game):
    before = game.table.hands
    offer(game, FRANCE, AUSTRIA)
    game.do(trades.decline)
    assert (game.table.hands, game.log[-1]) == (before, "Austria holds no French character, so there is no trade.")


def test_every_french_offer_is_a_demand_and_no_other(game):
    assert [trades.offer(game.table, power, RUSSIA).trade.forced for power in (BRITAIN, FRANCE)] == [False, True]


def test_hands_do_not_last_into_the_next_turn(game):
    game.do(diplomacy.next_game_turn)
    assert not any(trades.counted(game.table, power) for power in Nation)


@pytest.mark.parametrize(("traded", "told"), [(True, "trade a character card"), (False, "holds no French character")])
def test_a_trade_needs_no_counted_hand(game, traded, told):
    game.do(diplomacy.next_game_turn)
    game.do(trades.offer, FRANCE, AUSTRIA)
    game.answer("FORCED_TRADE", "NOTHING").do(trades.settle, traded)
    assert (told in game.log[-1], game.table.trade, FRANCE in game.table.diplomacy.moves) == (True, None, traded)


def test_france_gives_what_the_table_rule_says(game):
    game.rule(forced_trade="ANY_CHARACTER").do(trades.offer, FRANCE, RUSSIA)
    game.do(trades.lay_card, Card.BRITAIN)
    game.do(trades.accept, Card.FRANCE)
    assert (game.table.hands[FRANCE][Card.BRITAIN], game.table.hands[RUSSIA][Card.BRITAIN]) == (0, 2)


def test_the_card_face_down_cannot_be_set_up_out_of_the_hand(game):
    offer(game, BRITAIN, RUSSIA)
    with pytest.raises(DepescheError, match="face down"):
        game.do(setup.set_hand, BRITAIN, Card.RUSSIA, 0)


def test_the_log_is_the_same_whatever_a_hand_holds(game):
    game.do(setup.set_hand, RUSSIA, Card.NEUTRAL, 4)
    one = printed_html(game.table)
    game.undo()
    game.do(setup.set_hand, RUSSIA, Card.FRANCE, 0)
    game.do(setup.set_hand, RUSSIA, Card.BRITAIN, 3)
    assert printed_html(game.table) == one

from collections import Counter

import pytest

from depesche.base.errors import DepescheError
from depesche.congress import diplomacy, setup
from depesche.congress.pieces import MARKERS, Issue, Nation
from depesche.congress.state import CHAIR, Place, TableEnding

BRITAIN, AUSTRIA, FRANCE, RUSSIA = Nation


def play_phase(game, **issues):
    markers = iter(MARKERS)
    for power, count in issues.items():
        for _unused in range(count):
            game.do(diplomacy.move_issue, next(markers), Place(Nation[power.upper()], 2))
    for _unused in range(6):
        game.do(diplomacy.end_round)


def test_there_are_thirty_issues_and_none_is_placed_at_first(game):
    kinds = Counter(marker.issue for marker in MARKERS.values())
    assert (kinds[Issue.FINANCIAL_AID], kinds[Issue.MILITARY_OPERATION], kinds[Issue.RECRUITMENT]) == (2, 8, 4)
    assert (kinds.total(), game.table.diplomacy.placed) == (30, ())


def test_issues_are_counted_after_six_rounds(game):
    game.do(diplomacy.move_issue, "ITALY", Place(AUSTRIA, 1))
    for _unused in range(5):
        game.do(diplomacy.end_round)
    assert (game.table.diplomacy.round, game.table.diplomacy.winner) == (6, None)
    game.do(diplomacy.end_round)
    assert game.table.diplomacy.winner is AUSTRIA
    with pytest.raises(DepescheError, match="six rounds are over"):
        game.do(diplomacy.move_issue, "ITALY", None)


def test_issues_remaining_on_a_national_track_are_won(game):
    for marker, place in [
        ("ITALY", Place(RUSSIA, 1)),
        ("POLAND", Place(RUSSIA, CHAIR)),
        ("SAXONY", Place(RUSSIA, 6)),
        ("SAXONY", Place(FRANCE, 2)),
        ("NORWAY", Place(RUSSIA, 3)),
        ("NORWAY", None),
    ]:
        game.do(diplomacy.move_issue, marker, place)
    play_phase(game)
    assert "Issues won by Russia (2): Italy and Poland." in game.log
    assert "Issues won by France (1): Saxony." in game.log


def test_most_issues_win_the_phase(game):
    play_phase(game, britain=2, russia=3, france=2)
    assert game.table.diplomacy.winner is RUSSIA


def test_britain_decides_a_tie(game):
    play_phase(game, britain=1, austria=2, france=2)
    assert game.table.diplomacy.winner is None
    with pytest.raises(DepescheError, match="among the tied powers: Austria and France"):
        game.do(diplomacy.decide_tie, BRITAIN)
    with pytest.raises(DepescheError, match="decide the tie first"):
        game.do(diplomacy.next_game_turn)
    game.do(diplomacy.decide_tie, FRANCE)
    assert (game.table.diplomacy.winner, game.table.vp[FRANCE]) == (FRANCE, 64)
    with pytest.raises(DepescheError, match="no tie"):
        game.do(diplomacy.decide_tie, AUSTRIA)


@pytest.mark.parametrize(("power", "gain"), [(BRITAIN, 2), (AUSTRIA, 2), (RUSSIA, 2), (FRANCE, 4)])
def test_the_winner_gains_two_vp_and_france_four(game, power, gain):
    before = game.table.vp
    play_phase(game, **{power.name: 1})
    assert game.table.vp == before | {power: before[power] + gain}


def test_the_winner_may_play_last_in_the_later_phases_of_that_turn(game):
    play_phase(game, austria=1)
    assert game.log[-1] == "Austria wins the diplomacy phase, gains 2 VP and may play last in the later phases."
    game.do(diplomacy.next_game_turn)
    assert (game.table.turn, game.table.diplomacy.winner, game.table.diplomacy.places) == (2, None, {})


def test_a_track_has_six_spaces_and_the_chair(game):
    with pytest.raises(DepescheError, match="1 to 6 and then the chair"):
        game.do(diplomacy.move_issue, "ITALY", Place(AUSTRIA, 8))


def test_each_power_has_a_turn_in_the_order_of_the_seats_whoever_begins(game):
    game.do(diplomacy.move_issue, "ITALY", None)
    game.do(diplomacy.give_turn, FRANCE)
    order = []
    while game.table.diplomacy.active:
        order.append(game.table.diplomacy.active)
        game.do(diplomacy.end_turn)
    assert order == [FRANCE, RUSSIA, BRITAIN, AUSTRIA]
    with pytest.raises(DepescheError, match="has had its turn"):
        game.do(diplomacy.move_issue, "ITALY", Place(AUSTRIA, 1))


def test_eighty_vp_end_the_game_and_the_final_scoring_is_asked(game):
    play_phase(game.vp(france=76), france=1)
    assert game.table.ending is TableEnding.VICTORY_POINTS
    game.answer("FINAL_SCORING", "YES", russia=7)
    assert game.table.vp[RUSSIA] == 17
    with pytest.raises(DepescheError, match="game is over"):
        game.do(diplomacy.next_game_turn)


def test_correcting_mistyped_vp_lets_the_game_go_on(game):
    game.vp(france=610).vp(france=61)
    assert (game.table.ending, game.asked) == (None, None)


def test_the_game_has_ten_turns(game):
    game.do(setup.set_turn, 10)
    game.do(diplomacy.next_game_turn)
    assert (game.table.ending, game.table.turn) == (TableEnding.LAST_TURN, 10)


def test_placing_issues_before_round_one_spends_nobodys_turn(game):
    game.do(diplomacy.move_issue, "ITALY", Place(AUSTRIA, 2))
    game.do(diplomacy.move_issue, "POLAND", None)
    game.do(diplomacy.set_placing, False)
    assert (game.table.diplomacy.active, game.table.diplomacy.moves) == (BRITAIN, {})
    game.do(diplomacy.move_issue, "POLAND", Place(BRITAIN, 1))
    assert list(game.table.diplomacy.moves) == [BRITAIN]


def test_only_placed_issues_are_negotiated_in_every_round(game):
    for marker in ("ITALY", "POLAND"):
        game.do(diplomacy.move_issue, marker, Place(AUSTRIA, 2))
    game.do(diplomacy.remove_issue, "ITALY")
    game.do(diplomacy.end_round)
    assert (game.table.diplomacy.placed, list(game.table.diplomacy.places)) == (("POLAND",), ["POLAND"])
    with pytest.raises(DepescheError, match="Italy was not placed"):
        game.do(diplomacy.move_issue, "ITALY", Place(BRITAIN, 1))


def test_four_numbers_take_the_place_of_the_six_rounds(game):
    with pytest.raises(DepescheError, match="0 to 30 issues"):
        game.do(diplomacy.enter_count, {BRITAIN: -1, AUSTRIA: 3, FRANCE: 3, RUSSIA: 2})
    game.do(diplomacy.enter_count, {BRITAIN: 1, AUSTRIA: 3, FRANCE: 3, RUSSIA: 2})
    game.do(diplomacy.decide_tie, FRANCE)
    assert game.table.vp[FRANCE] == 64


def test_equal_vp_share_a_rank(game):
    game.vp(france=20, russia=31, britain=20).do(diplomacy.end_game)
    assert diplomacy.ranking(game.table) == [(1, RUSSIA), (2, BRITAIN), (2, FRANCE), (4, AUSTRIA)]
    assert (game.table.ending, game.asked) == (TableEnding.BY_PLAYERS, "FINAL_SCORING")

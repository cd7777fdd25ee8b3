import pytest

from depesche.base.errors import DepescheError
from depesche.congress import battle, diplomacy, paris, setup
from depesche.congress.board import Army, Front, Space
from depesche.congress.pieces import Troop
from depesche.congress.state import TableEnding
from tests.congress.helpers import ALLIES, FRANCE

GRANDE_ARMEE = Army.GRANDE_ARMEE


def besiege(game, units):
    game.do(setup.set_garrison, 0)
    game.do(setup.set_pool, Troop.FRENCH, 0)
    return game.army("GRANDE_ARMEE", french=units).at("A", "PARIS", "ALSACE")


def test_once_in_paris_the_grande_armee_never_leaves(game):
    besiege(game, 9).do(setup.place_army, Front.A, ALLIES, Space.SAXONY)
    with pytest.raises(DepescheError, match="never leaves"):
        game.do(setup.place_army, Front.A, FRANCE, Space.ALSACE)
    assert game.spaces("A") == ("PARIS", "SAXONY")


def test_the_grande_armee_does_not_advance_out_of_paris(game):
    besiege(game, 9).fight("A", 2, 1, attacker=FRANCE).answer("MOUNTAIN_RETREAT", "NO")
    assert game.spaces("A") == ("PARIS", "BAVARIA")


def test_on_entering_it_takes_in_the_french_units_in_paris_at_once(game):
    game.army("GRANDE_ARMEE", french=5).at("B", "PARIS", "BELGIUM").at("A", "ALSACE", "BAVARIA")
    game.fight("A", 0, 1, FRANCE)
    assert (game.grande_armee, game.table.garrison, game.table.strength(Army.ELBE)) == (4 + 2 + 6, 0, 0)


def test_it_takes_in_units_up_to_sixteen_and_the_rest_go_to_the_force_pool(game):
    game.do(setup.set_garrison, 7)
    game.at("A", "PARIS", "ALSACE")
    assert (game.grande_armee, game.french_pool, game.table.garrison) == (16, 3, 0)


def test_units_that_reach_paris_after_the_grande_armee_are_taken_in(game):
    assert besiege(game, 5).at("B", "PARIS", "BELGIUM").grande_armee == 11
    game.do(setup.set_units, Army.ELBE, Troop.FRENCH, 1)
    assert (game.grande_armee, game.table.strength(Army.ELBE)) == (12, 0)
    game.do(setup.set_pool, Troop.FRENCH, 6)
    game.do(setup.set_garrison, 6)
    assert (game.grande_armee, game.table.garrison, game.french_pool) == (16, 0, 2)


@pytest.mark.parametrize("allied", ["POMERANIA", "BELGIUM"])
def test_calling_off_a_battle_on_front_b_leaves_the_elbe_army_where_it_was(game, allied):
    besiege(game, 9).army("ELBE").at("B", "HANOVER" if allied == "POMERANIA" else "PARIS", allied)
    before = game.table.positions
    game.begin("B").do(battle.call_off)
    assert game.table.positions == before


def test_france_may_not_redeploy_it_below_four_units(game):
    besiege(game, 6).do(paris.redeploy, GRANDE_ARMEE, Army.ELBE, 2)
    assert (game.grande_armee, game.table.strength(Army.ELBE)) == (4, 8)
    with pytest.raises(DepescheError, match="below four"):
        game.do(paris.redeploy, GRANDE_ARMEE, None, 1)
    with pytest.raises(DepescheError, match="below four"):
        game.army("GRANDE_ARMEE", french=3)


def test_the_floor_of_four_holds_only_in_paris(game):
    game.do(paris.redeploy, GRANDE_ARMEE, None, 11)
    assert (game.grande_armee, game.french_pool) == (1, 11)


@pytest.mark.parametrize("french_vp", [9, 10])
def test_napoleon_surrenders_below_four_units_in_paris_without_the_vp_lead(game, french_vp):
    besiege(game, 5).vp(france=french_vp).fight("A", 3, 2)
    assert game.table.ending is TableEnding.SURRENDER


def test_the_surrender_sets_off_the_end_of_the_game(game):
    besiege(game, 4).vp(france=3).do(paris.lose_unit)
    game.answer("FINAL_SCORING", "NO")
    with pytest.raises(DepescheError, match="Napoleon has surrendered"):
        game.do(diplomacy.end_round)


def test_napoleon_fights_on_while_france_leads_in_vp(game):
    besiege(game, 5).vp(france=11).fight("A", 1, 2)
    assert (game.grande_armee, game.table.ending) == (3, None)


def test_napoleon_fights_on_with_four_units(game):
    assert besiege(game, 6).vp(france=3).fight("A", 1, 2).table.ending is None


def test_napoleon_fights_on_outside_paris(game):
    assert game.army("GRANDE_ARMEE", french=4).vp(france=3).fight("A", 1, 2).table.ending is None


@pytest.mark.parametrize(("answer", "ending"), [("YES", TableEnding.SURRENDER), ("NO", None)])
def test_losing_the_lead_only_later_is_put_to_the_players(game, answer, ending):
    besiege(game, 4).do(paris.lose_unit)
    assert game.vp(russia=60).answer("WEAK_IN_PARIS", answer).table.ending is ending


def test_entering_paris_below_four_units_is_put_to_the_players(game):
    assert besiege(game.vp(france=3), 3).asked == "WEAK_IN_PARIS"


def test_paris_stays_french_while_the_grande_armee_is_there(game):
    besiege(game, 9).fight("A", 1, 2).answer("ENTER_PARIS", "YES").answer("MAJOR_BATTLE", "NO")
    assert (game.spaces("A"), paris.controller(game.table)) == (("PARIS", "PARIS"), FRANCE)
    with pytest.raises(DepescheError, match="stays French"):
        game.do(setup.set_paris_control, ALLIES)


def test_control_of_paris_without_the_grande_armee_is_put_to_the_players(game):
    game.army("ELBE").at("B", "PARIS", "PARIS").do(setup.set_paris_control, ALLIES)
    assert paris.controller(game.table) is ALLIES
    assert paris.controller(besiege(game, 9).table) is FRANCE


@pytest.mark.parametrize(("answer", "allied"), [("YES", "ALSACE"), ("NO", "PARIS")])
def test_how_allied_armies_leave_paris_is_put_to_the_players(game, answer, allied):
    game.at("A", "PARIS", "PARIS").fight("A", 2, 1).answer("LEAVE_PARIS", answer)
    assert game.spaces("A") == ("PARIS", allied)


@pytest.mark.parametrize(
    ("front", "army", "space"), [("B", "ELBE", "BELGIUM"), ("C", "SPAIN", "TOULOUSE"), ("F", "ITALY", "LYON")]
)
def test_the_grande_armee_fights_for_fronts_b_c_and_f_once_their_army_is_gone(game, front, army, space):
    besiege(game, 5).vp(france=3).army(army).at(front, "PARIS", space)
    assert game.lines(front, ALLIES, FRANCE) == {"UNITS": 5, "HOMELAND": 3}
    assert game.fight(front, 0, 2).table.ending is TableEnding.SURRENDER


def test_the_grande_armee_does_not_fight_for_front_d(game):
    assert besiege(game, 9).army("MEDITERRANEAN").lines("D", ALLIES, FRANCE) == {"UNITS": 0}

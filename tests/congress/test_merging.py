import pytest

from depesche.base.errors import DepescheError
from depesche.congress import setup
from depesche.congress.board import Army
from tests.congress.helpers import FRANCE


@pytest.mark.parametrize(
    ("front", "army", "space"), [("B", "ELBE", "BELGIUM"), ("C", "SPAIN", "TOULOUSE"), ("F", "ITALY", "LYON")]
)
def test_an_army_beaten_in_paris_merges_into_the_grande_armee_and_calls_it_there(game, front, army, space):
    game.army(army, french=6).at(front, "PARIS", space).fight(front, 0, 1)
    assert (game.grande_armee, game.table.strength(Army[army]), game.spaces("A")[0]) == (16, 0, "PARIS")
    assert game.french_pool == 1 + (12 + 5 + 2 - 16)


@pytest.mark.parametrize(("answer", "elbe", "grande_armee"), [("YES", 0, "PARIS"), ("NO", 5, "SAXONY")])
def test_whether_falling_back_to_paris_is_enough_is_a_table_rule(game, answer, elbe, grande_armee):
    game.at("B", "BELGIUM", "HOLLAND").fight("B", 0, 1).answer("REACHES_PARIS", answer)
    assert (game.table.strength(Army.ELBE), game.spaces("A")[0]) == (elbe, grande_armee)
    assert game.spaces("B") == ("PARIS", "BELGIUM")


def test_the_mediterranean_army_merges_into_that_of_spain_up_to_ten(game):
    game.army("MEDITERRANEAN", french=6).at("D", "PYRENEES", "CATALONIA").rule(mountain_retreat="NO").fight("D", 0, 1)
    assert (game.table.strength(Army.SPAIN), game.french_pool, game.spaces("D")[1]) == (10, 1 + 2, "PYRENEES")
    with pytest.raises(DepescheError, match="neither units nor a space"):
        game.answer("MAJOR_BATTLE", "NO").begin("D")


def test_without_the_army_of_spain_it_merges_into_the_grande_armee(game):
    game.army("SPAIN").at("C", "PARIS", "TOULOUSE").at("D", "PYRENEES", "CATALONIA")
    assert game.rule(mountain_retreat="NO").fight("D", 0, 1).grande_armee == 12 + 3


@pytest.mark.parametrize("withdrawing", [None, FRANCE])
def test_the_army_of_naples_merges_into_that_of_italy_up_to_six(game, withdrawing):
    game.army("NAPLES", french=4).army("ITALY", french=4).rule(last_space_withdrawal="YES").fight(
        "E", 0, 1, withdrawing
    )
    assert (game.table.strength(Army.ITALY), game.table.strength(Army.NAPLES), game.french_pool) == (6, 0, 2)


def test_units_sent_to_an_army_that_is_gone_end_in_the_grande_armee(game):
    game.do(setup.set_garrison, 0)
    game.army("ITALY").at("F", "PARIS", "LYON").at("A", "PARIS", "ALSACE").fight("E", 0, 1)
    assert (game.grande_armee, game.table.strength(Army.ITALY)) == (13, 0)

import json
from collections import Counter
from itertools import product

import pytest
from click.testing import CliRunner

from depesche.congress import battle, setup
from depesche.congress.loss_table import shipped_loss_table
from depesche.congress.odds import odds
from depesche.congress.storage import saved_table_path
from depesche_app.cli.congress import congress
from tests.congress.helpers import ALLIES, FRANCE, Game

DRMS = [-9, -1, 0, 4, 9, 13, 20, 26, 33, 40]


def plain_count(france, allies, columns=(7, 14, 22, 31, 41)):
    """What France and the allies inflict, for each roll of four dice."""

    def inflicted(total):
        return sum(total > top for top in columns)

    return [(inflicted(france + a + b), inflicted(allies + c + d)) for a, b, c, d in product(range(1, 7), repeat=4)]


def tally(rolls):
    return {
        "france": sum(french > allied for french, allied in rolls),
        "allies": sum(french < allied for french, allied in rolls),
        "equal": sum(french == allied for french, allied in rolls),
    }


def run(*words):
    return CliRunner().invoke(congress, ["odds", *map(str, words)])


@pytest.mark.parametrize("withdrawing", [None, FRANCE, ALLIES])
def test_the_odds_agree_with_a_plain_count_over_all_1296_rolls(withdrawing):
    shift = -6 if withdrawing else 0
    for france, allies in product(DRMS, repeat=2):
        rolls = plain_count(france + shift, allies + shift)
        counts = tally(rolls)
        found = odds({FRANCE: france, ALLIES: allies}, shipped_loss_table(), withdrawing)
        assert found.victories(FRANCE) == (0 if withdrawing is FRANCE else counts["france"])
        assert found.victories(ALLIES) == (0 if withdrawing is ALLIES else counts["allies"])
        assert found.equal == counts["equal"]
        assert found.victories(FRANCE) + found.victories(ALLIES) + found.equal + found.without_victor == 1296
        assert found.suffered[ALLIES] == Counter(french for french, _allied in rolls)
        assert found.suffered[FRANCE] == Counter(allied for _french, allied in rolls)


def test_the_odds_shown_before_withdrawing_are_those_after_it(game):
    before = battle.chances(game.begin("A").table, game.table.battle, FRANCE)
    assert battle.chances(game.decide(FRANCE).table, game.table.battle) == before


def test_the_odds_of_a_battle_take_no_more_than_an_army_has(game):
    game.army("GRANDE_ARMEE", french=1).begin("A")
    assert battle.chances(game.table, game.table.battle).suffered[FRANCE] == {1: 1296}


@pytest.mark.parametrize(("france", "allies"), [(12, 14), (-3, 2), (0, 0), (500, -500)])
def test_the_command_counts_the_rolls_as_json(france, allies):
    assert json.loads(run("--france", france, "--allies", allies, "--json").stdout) == tally(
        plain_count(france, allies)
    )


def test_the_command_shows_standing_and_withdrawing_and_calls_the_table_unconfirmed():
    text = run("--france", 12, "--allies", 14).stdout
    line = next(line for line in text.splitlines() if line.startswith("French victory"))
    stand, withdraw = (str(tally(plain_count(12 + shift, 14 + shift))["france"]) for shift in (0, -6))
    assert line.split()[2::2] == [stand, "0", withdraw]
    assert "unconfirmed" in text


def test_the_command_uses_the_table_that_the_players_edited_and_says_so():
    Game(saved_table_path()).do(setup.set_loss_table, (8, 12, 23, 32, 42))
    result = run("--france", 3, "--allies", 5, "--json")
    assert json.loads(result.stdout) == tally(plain_count(3, 5, (7, 11, 22, 31, 41)))
    assert "as you edited it" in result.stderr
    assert json.loads(run("--france", 3, "--allies", 5, "--json", "--shipped-table").stdout) == tally(plain_count(3, 5))


def test_the_command_works_beside_a_damaged_saved_table_and_says_so():
    saved_table_path().parent.mkdir(parents=True)
    saved_table_path().write_text("{")
    result = run("--france", 3, "--allies", 5, "--json")
    assert (json.loads(result.stdout), "not valid JSON" in result.stderr) == (tally(plain_count(3, 5)), True)


@pytest.mark.parametrize("words", [("--france", 3), ("--france", "many", "--allies", 2)])
def test_wrong_usage_has_exit_status_two(words):
    assert run(*words).exit_code == 2

import json
import random
from pathlib import Path

import pytest

from depesche.base.errors import DepescheError
from depesche.base.i18n import speaking
from depesche.congress import battle, diplomacy, losses, paris, rulings, setup, storage, trades
from depesche.congress.board import Army, Front
from depesche.congress.events import TableAnswer
from depesche.congress.pieces import Card, Nation, Side, Troop
from depesche.congress.referee import UNDO_STEPS, Referee
from depesche.congress.state import BattleStep, Place
from tests.congress.helpers import ALLIES, BOTH, FRANCE, NOTHING, Game

SAMPLE = Path(__file__).parent.parent / "formats/samples/congress-1.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saved" / "table.json"


def test_a_table_of_format_1_opens_and_plays_on():
    referee = Referee(storage.load(SAMPLE))
    table = referee.table
    assert (table.vp[Nation.RUSSIA], table.diplomacy.places["POLAND"]) == (12, Place(Nation.RUSSIA, 7))
    assert (table.hands[Nation.BRITAIN][Card.BRITAIN], table.loss_table.thresholds[0]) == (3, 9)
    assert str(table.questions[0].phrase).startswith("The loser (France) stands in mountains (Catalonia).")
    referee.do(rulings.answer, table.questions[0].answers[1])
    assert str(referee.table.space_of(Army.EASTERN)) == "Catalonia"
    while referee.can_undo:
        referee.undo()
    assert referee.table.vp[Nation.RUSSIA] == 10


def test_a_table_of_format_1_keeps_its_issues_its_battle_and_an_unusual_contingent(tmp_path):
    saved = json.loads(SAMPLE.read_bytes())
    saved["table"]["units"]["SICILY"]["RUSSIAN"] = 1
    path = tmp_path / "table.json"
    path.write_text(json.dumps(saved))
    history = storage.load(path)
    table = history[-1]
    assert (len(history), len(table.log)) == (len(saved["undo"]) + 1, len(saved["table"]["log"]))
    assert (len(table.diplomacy.placed), table.diplomacy.placing, history[0].diplomacy.placing) == (30, False, True)
    assert (table.battle.plan.operations, table.battle.drm(ALLIES)) == ((Army.EASTERN,), 15)
    assert (table.units[Army.SICILY][Troop.RUSSIAN], list(table.units[Army.TYROL])) == (1, [Troop.AUSTRIAN])
    Referee.resume(path).do(rulings.answer, TableAnswer.YES)
    assert json.loads(path.read_bytes())["version"] == 2
    assert json.loads(path.with_name("table.json.v1.bak").read_bytes()) == saved
    assert storage.load(path)[:-1] == history


def test_a_table_of_format_2_opens_and_plays_on():
    referee = Referee(storage.load(SAMPLE.with_name("congress-2.json")))
    table = referee.table
    assert (table.scenario.name, table.diplomacy.placed) == ("CLASH_OF_ARMIES", ("POLAND", "SAXONY"))
    assert (table.major_battle.threshold, table.battle.sharing, len(table.battle.spaces)) == (
        20,
        TableAnswer.IN_TURN,
        2,
    )
    referee.do(
        losses.take_losses, {k: n for side in Side for k, n in losses.proposed_picks(table, table.battle, side).items()}
    )
    assert (referee.table.battle.step, referee.table.vp[Nation.FRANCE]) == (BattleStep.OVER, 58)


def test_every_action_saves_itself_and_can_be_undone_after_a_restart(path):
    game = Game(path)
    before = game.begin("B").table
    game.decide(FRANCE)
    resumed = Referee.resume(path)
    assert resumed.table == game.table
    resumed.undo()
    assert Referee.resume(path).table == before
    resumed.redo()
    assert Referee.resume(path).table == game.table


def test_clearing_the_table_can_be_undone_after_a_restart(path):
    game = Game(path).vp(russia=20)
    before = game.table
    game.do(setup.new_game)
    assert storage.load(path)[-2] == before


def test_undo_is_limited_but_the_log_is_not(game):
    for step in range(UNDO_STEPS + 20):
        game.vp(russia=11 + step % 2)
    while game.can_undo:
        game.undo()
    assert len(game.log) == 2 + 20


def test_a_saved_log_is_read_in_either_language(path):
    Game(path).begin("D")
    entry = storage.load(path)[-1].log[-3].phrase
    assert str(entry) == "Front D: battle for Catalonia. Attacker: Allies."
    with speaking("de"):
        assert str(entry) == "Front D: Gefecht im Feld Katalonien. Angreifer: Alliierte."


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda saved: saved.update(version=3), "newer Depesche"),
        (lambda saved: saved.update(format="other"), "another kind of file"),
        (lambda saved: saved["table"].pop("vp"), "damaged"),
        (lambda saved: saved["table"]["vp"].pop("RUSSIA"), "damaged"),
        (lambda saved: saved["table"].update(turn="3"), "damaged"),
        (lambda saved: saved["table"]["units"]["ELBE"].update(FRENCH=99), "at most 10 units"),
        (lambda saved: saved["table"]["log"][0].update(phrase={"say": "Event.RULING", "x": 1}), "damaged"),
        (lambda saved: saved["table"]["battle"].update(lines={}), "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_kept_and_play_goes_on(tmp_path, damage, reason):
    saved = json.loads(SAMPLE.read_bytes())
    damage(saved)
    path = tmp_path / "table.json"
    path.write_text(json.dumps(saved))
    referee = Referee.resume(path)
    assert reason in referee.trouble
    referee.do(setup.set_turn, 2)
    (kept,) = set(tmp_path.iterdir()) - {path}
    assert (json.loads(kept.read_bytes()), storage.load(path)[-1].turn) == (saved, 2)


def test_a_table_that_cannot_be_saved_says_so_and_play_goes_on(path):
    path.parent.write_text("in the way")
    game = Game(path).vp(russia=20)
    assert ("not saved" in game.trouble, game.table.vp[Nation.RUSSIA]) == (True, 20)


def any_step(game, dice):
    table = game.table
    if table.questions:
        return rulings.answer, dice.choice(table.questions[0].answers), None, dice.random() < 0.3
    if not table.fighting:
        front, power = dice.choice(list(Front)), dice.choice(list(Nation))
        plan = game.plan(front.name, dice.choice([ALLIES, FRANCE, BOTH]))
        others = [
            (setup.place_army, front, dice.choice(list(Side)), dice.choice(front.spaces)),
            (paris.redeploy, None, dice.choice(paris.FRENCH_ARMIES), 1),
            (setup.set_vp, Nation.FRANCE, dice.choice([5, 60])),
            (trades.offer, power, Nation.FRANCE),
            (trades.lay_card, Card.FRANCE),
            (trades.decline,),
            (trades.settle, True),
            (diplomacy.end_round,),
        ]
        return (battle.begin, plan) if dice.random() < 0.6 else dice.choice(others)
    return {
        BattleStep.WITHDRAWAL: (battle.decide_withdrawal, table.battle.deciding, dice.random() < 0.2),
        BattleStep.CARDS: (battle.reveal_cards, NOTHING, {side: dice.randint(-8, 4) for side in Side}),
        BattleStep.DICE: (battle.roll_dice, dice.choice(list(Side)), dice),
        BattleStep.LOSSES: (losses.take_losses, game.first_picks()),
    }[table.battle.step]


def in_the_box(table):
    counts = {troop: table.pools[troop] + sum(units.get(troop, 0) for units in table.units.values()) for troop in Troop}
    return counts | {Troop.FRENCH: counts[Troop.FRENCH] + table.garrison}


@pytest.mark.parametrize("seed", range(8))
def test_random_play_loses_no_unit_never_sticks_and_saves_exactly(game, path, seed):
    dice, start, history = random.Random(seed), in_the_box(game.table), []
    for _unused in range(250):
        try:
            game.do(*any_step(game, dice))
        except DepescheError:
            continue
        assert in_the_box(game.table) == start
        assert paris.entrenched(game.table) or not (history and paris.entrenched(history[-1]))
        history.append(game.table)
    assert len(history) > 30
    storage.save(path, history)
    assert storage.load(path) == history

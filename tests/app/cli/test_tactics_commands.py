import json

from depesche.board.variants import find_board
from depesche.rules.adjudication import adjudicate
from depesche.rules.position_json import opening_position, position_to_json
from depesche.tactics.player import Skill, choose_orders
from tests.app.cli.helpers import run
from tests.board import islet

CASE = {"id": "x", "phase": "S1902M", "units": {"FRANCE": ["A PAR", "A MAR"], "GERMANY": ["A MUN"]}, "power": "FRANCE"}


def ask(tmp_path, command, cases, *options):
    (tmp_path / "cases").write_text("".join(json.dumps(case) + "\n" for case in cases))
    done = run(command, tmp_path / "cases", *options)
    return done, [json.loads(line) for line in done.out.splitlines()]


def test_advise_names_each_risk_with_its_orders(tmp_path):
    done, answers = ask(tmp_path, "advise", [{**CASE, "orders": ["A PAR - BUR", "A MAR - SPA"]}])
    expected = {"id": "x", "can_fail": {"PAR": {"GERMANY": ["A MUN - BUR"]}}, "can_be_dislodged": {}, "unknown": []}
    assert (done.status, answers) == (0, [expected])


def test_a_bad_line_gets_an_error_and_no_verdict(tmp_path):
    bad = [CASE, {**CASE, "orders": ["A PAR -"]}, {**CASE, "orders": [], "power": "SPAIN"}, []]
    done, answers = ask(tmp_path, "advise", [*bad, {**CASE, "orders": []}])
    assert done.status == 1 and "line 3" in done.err
    assert [sorted(answer) for answer in answers[:4]] == [["error", "id"]] * 4 and answers[4]["can_fail"] == {}


def test_suggest_answers_for_the_phase_and_repeats_itself_with_a_seed(tmp_path):
    case = {**CASE, "centers": {"FRANCE": ["BRE", "MAR", "PAR"]}}
    cases = [case, case, {**case, "phase": "W1902A"}, {**case, "power": "ITALY"}, CASE]
    done, (first, again, winter, idle, bad) = ask(tmp_path, "suggest", cases, "--seed", 5, "--seconds", 600)
    assert first == again and [order[:5] for order in first["orders"]] == ["A MAR", "A PAR"]
    assert winter["orders"] in (["B A BRE"], ["B F BRE"]) and idle == {"id": "x", "orders": []}
    assert done.status == 1 and "centers" in bad["error"]


def test_another_board_is_advised_and_played(tmp_path, monkeypatch):
    islet.ship(tmp_path / "resources", monkeypatch)
    where = start = opening_position(find_board("islet"))
    case = {**position_to_json(where), "power": "OWLS"}
    _done, (suggested,) = ask(tmp_path, "suggest", [case], "--seed", 1)
    assert suggested["orders"] and ask(tmp_path, "advise", [{**case, **suggested}])[1][0]["unknown"] == []
    for seed in range(8):
        if not where.is_over:
            result = adjudicate(
                where, {power: choose_orders(where, power, Skill.EASY, seed) for power in where.survivors}
            )
            assert not any(outcome.reason.illegal for outcome in result.outcomes)
            where = result.after
    assert len(where.owners) > len(start.owners)

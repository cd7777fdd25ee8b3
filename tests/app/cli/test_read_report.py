import json

from tests.app.cli.helpers import run

REPORT = "Spring 1901\nFrance: A Par - Bur SUCCEEDS\nGermany: A Mun - Bur FAILS\n"


def test_a_listing_becomes_a_new_game(tmp_path):
    (listing := tmp_path / "list.txt").write_text("Herbst 1904\nTürkei: Armee in Wien", "cp1252")
    done = run("read-report", listing, "--json")
    assert done.status == 0 and "VIE" in json.loads(done.out)["guessed_centers"]
    (start := tmp_path / "start.json").write_text(done.out, "utf-8")
    assert "Autumn 1904" in run("new", tmp_path / "game.depesche", "--id", "D-0001", "--position", start)


def test_results_that_differ_give_both_positions_and_status_3(tmp_path):
    (report := tmp_path / "report.eml").write_text(f"From: gm@example.org\nSubject: Results\n\n{REPORT}", "utf-8")
    done = run("read-report", report, "--json")
    found = json.loads(done.out)
    assert (done.status, found["confirmed"]) == (3, False)
    assert "A BUR" in found["units"]["FRANCE"] and "A PAR" in found["by_the_rules"]["units"]["FRANCE"]
    assert "succeeds in the report; by the rules, stand-off" in run("read-report", report)

"""Exit statuses, output and input of the commands."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.app.cli.helpers import run
from tests.desk.helpers import CENTRES, ID, UNITS, Game, eml, text
from tests.game.helpers import child, finished

PDF = b"%PDF-1.4\n\x00\x01"


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path)


def test_a_new_game_stands_at_the_opening(tmp_path):
    path = tmp_path / "game"
    options = [
        "--player",
        "Frankreich=a@example.org",
        "--grey-address",
        "b@example.org",
        "--set",
        "password.ITALY=psst",
    ]
    assert run("new", path, "--id", ID, *options).status == 0
    shown = json.loads(run("show", path, "--json").out)
    assert (shown["phase"], shown["dislodged"], shown["winner"]) == ("S1901M", {}, None)
    assert shown["units"]["RUSSIA"] == ["A MOS", "A WAR", "F SEV", "F STP/SC"]
    assert "4 centres: MOS, SEV, STP, WAR" in run("show", path)
    listed = run("set", path).out.splitlines()
    assert {"address.FRANCE=a@example.org", "grey_address=b@example.org", "password.ITALY=•••"} <= set(listed)


def test_what_show_prints_starts_another_game_even_among_retreats(game):
    game.germany("A MUN - BUR\nA RUH S A MUN - BUR")
    game.send(text("A BUR H"))
    game.play(status=3)
    position = game.folder / "position.json"
    position.write_text(game.do("show", "--json").out, "utf-16")
    assert run("new", game.folder / "copy", "--id", ID, "--position", position).status == 0
    assert json.loads(run("show", game.folder / "copy", "--json").out) == game.shown


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "not valid JSON (line 1"),
        ("[]", "A position is a JSON object"),
        (json.dumps({"phase": "X1901M", "units": UNITS, "centers": CENTRES}), "X1901M"),
        (json.dumps({"phase": "S1901M", "units": {"FRANCE": ["F PAR"]}}), "PAR"),
    ],
)
def test_a_bad_position_starts_no_game(game, content, message):
    done = run("new", game.folder / "other", "--id", ID, "--position", game.save(content))
    assert (done.status, message in done.err, (game.folder / "other").exists()) == (1, True, False)


@pytest.mark.parametrize(
    "words",
    [
        ["new"],
        ["new", "--id", ID, "--set", "revisions"],
        ["import"],
        ["answer", 1, 1],
        ["held", 1, "eat"],
        ["show", "-x"],
    ],
)
def test_wrong_usage_is_status_2(game, words):
    game.do(*words, status=2)


def test_import_is_status_0_whatever_the_mails_raise_and_shows_each_line(game):
    printed = game.send(
        text("Hallo!\nArmee Burgund nach Belgien\nA GAS - Spanin\nF MAO - MUN"), text("A BUR H", turn="F1950")
    )
    for said in ("passed over", "→ A BUR – BEL", "Proposal 1: A GAS - SPA", "Notice: Impossible", "another turn"):
        assert said in printed
    assert "questions" in game.do("inbox")
    game.do("inbox", 9, status=1)


def test_a_named_file_that_cannot_be_read_is_status_1_and_stops_no_other(game):
    done = game.do("import", game.folder / "missing.eml", game.save(PDF), game.save(text("A BUR H")), status=1)
    assert "missing.eml: It cannot be read: there is no such file" in done.err
    assert "1 mail filed; not readable: 2." in done.out


def test_a_stray_file_in_a_folder_is_only_named(game):
    assert "documents are not read" in game.do("import", game.save(PDF, game.folder / "inbox").parent, status=1).err
    assert "documents are not read" in game.send_folder(text("A BUR H")).err


def test_too_many_orders_are_refused(game):
    assert "more than 5000 lines" in game.do("import", game.save(text("Hallo\n" * 5001)), status=1)
    assert game.desk.inbox().mails == []


def test_depesches_own_letters_are_not_orders(game):
    assert "0 mails filed" in game.send(b"X-Depesche: receipt\n" + eml("A BUR - BEL"))


def test_a_mail_cannot_steer_the_terminal(game):
    printed = game.send(eml("Hallo \x1b[2J\x9b1m\u202e du\nA BUR H")).out
    assert "Hallo" in printed
    assert not {"\x1b", "\x9b", "\u202e"} & set(printed)


def test_arguments_that_are_no_valid_text_are_stored_as_far_as_they_are(game):
    game.send(eml("A BUR - PCI"))
    assert "name.FRANCE=Ren?" in game.do("set", "name.FRANCE=Ren\udce9")
    game.do("answer", 1, 1, "A BUR - PIC // \udce9")


def test_commands_speak_german(game, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert "Frankreich" in game.send(text("A BUR - PCI"))
    assert "Frage (Frankreich" in game.play(status=3)


def test_resolve_answers_each_line_in_its_place(tmp_path):
    case = {
        "id": "x",
        "phase": "S1901M",
        "units": {"ITALY": ["A VEN"]},
        "steps": [{"orders": {"ITALY": ["A VEN - TYR"]}}],
    }
    (tmp_path / "cases").write_text(f"{json.dumps(case)}\r\nnonsense\r\n\r\n{json.dumps(case)}", "utf-8-sig")
    done = run("resolve", tmp_path / "cases")
    answers = [json.loads(line) for line in done.out.splitlines()]
    assert (done.status, "line 2" in done.err, [answer["id"] for answer in answers]) == (1, True, ["x", None, "x"])
    assert answers[2]["steps"][0]["units"] == {"ITALY": ["A TYR"]}


@pytest.mark.parametrize(("command", "status"), [("import", 0), ("adjudicate", 3), ("show", 0)])
def test_a_closed_pipe_changes_neither_the_work_nor_the_status(game, command, status):
    reading, writing = os.pipe()
    os.close(reading)
    process = child(command, game.path, *[game.save(text("A BUR H"))] * (command == "import"), stdout=writing)
    os.close(writing)
    assert finished(process) == (status, "")
    assert len(game.desk.inbox().mails) == (command == "import")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_a_failure(game):
    with Path("/dev/full").open("w") as full:
        status, said = finished(child("show", game.path, "--json", stdout=full))
    assert (status, said) == (1, "The output cannot be written: the disk is full.\n")


@pytest.mark.parametrize(
    ("command", "unwanted"), [("show", {"depesche.desk", "depesche.notation", "depesche.mail"}), ("adjudicate", set())]
)
def test_commands_load_nothing_heavy(game, command, unwanted):
    telling = "import atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    process = child(command, game.path, before=telling, stdout=subprocess.DEVNULL)
    loaded = set(finished(process)[1].split())
    assert "sqlite3" in loaded
    assert not loaded & {"PySide6", "shapely", "numpy", "jinja2", "babel", *unwanted}

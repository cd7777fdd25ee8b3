"""Whatever is wrong with the file or the disk: a clear message or the right result, and nothing is lost."""

import os
import random
import shutil
import sqlite3
import sys
import tempfile
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from depesche.base.errors import DepescheError
from depesche.desk.desk import Desk
from depesche.game import database
from depesche.game.game_file import opened
from tests.app.cli.helpers import run
from tests.desk.helpers import ID, Game, eml, subject, text
from tests.game.helpers import child, execute, finished, in_autumn, state_of, verify

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")
COMMANDS = (["show"], ["inbox"], ["report"], ["set"], ["undo"], ["seal"], ["adjudicate", "--force"], ["import", "x"])
LONG_MAIL = eml("A PAR H\n-- \n" + f"{'x' * 900}\n" * 200, about=subject(turn="H1902"))
DAMAGE_ROUNDS = int(os.environ.get("DEPESCHE_DAMAGES", "60"))


@pytest.fixture
def game(tmp_path):
    return in_autumn(tmp_path)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_text("Befehle:\nA PAR H\n" * 50), "is no Depesche game file"),
        (lambda path: execute(path, "PRAGMA application_id = 7"), "is no Depesche game file"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer Depesche"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: execute(path, "UPDATE snapshots SET position = replace(position, 'GAS', 'BRE')"), "is damaged"),
    ],
    ids=["empty", "text", "another program's", "newer", "cut short", "one word changed"],
)
def test_every_command_names_the_fault_and_leaves_the_file_alone(game, spoil, message):
    spoil(game.path)
    content = game.path.read_bytes()
    for command, *words in COMMANDS:
        assert message in game.do(command, *words, status=1).err
    assert game.path.read_bytes() == content


def test_what_is_no_file_is_not_created(tmp_path):
    for command, *words in COMMANDS:
        assert "There is no game file" in run(command, tmp_path / "none", *words).err
    assert "is a folder" in run("show", tmp_path).err
    assert run("show", tmp_path / ("x" * 300)).status == 1
    assert "no such file or folder" in run("new", tmp_path / "none" / "game", "--id", ID).err
    assert not any(tmp_path.iterdir())


def test_damage_anywhere_is_refused_or_harmless(game):
    sound, before = game.path.read_bytes(), state_of(game.path)
    game.play("--force")
    after = state_of(game.path)
    chance, refused = random.Random(1), 0
    in_use = [place for place, byte in enumerate(sound) if byte]
    for _round in range(DAMAGE_ROUNDS):
        spoilt, place = bytearray(sound), chance.choice(in_use)
        length = min(chance.choice([1, 1, 1, 16, 512]), len(sound) - place)
        spoilt[place : place + length] = chance.choice([chance.randbytes(length), bytes(length)])
        game.path.write_bytes(spoilt)
        try:
            assert state_of(game.path) == before, place
            game.desk.adjudicate(force=True)
        except DepescheError as error:
            assert str(game.path) in str(error)
            assert game.path.read_bytes() == spoilt
            refused += 1
        else:
            assert state_of(game.path) == after, place
    assert refused > DAMAGE_ROUNDS / 2


def test_a_full_disk_as_sqlite_reports_it(game, monkeypatch):
    connect, content = database._connect, game.path.read_bytes()

    def without_room(path):
        connection = connect(path)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(database, "_connect", without_room)
    assert "the disk is full" in game.do("import", game.save(text("A PAR H")), game.save(LONG_MAIL), status=1)
    assert game.path.read_bytes() == content


@posix_only
@pytest.mark.parametrize(
    ("command", "room"), [("import", 0), ("import", 1.0), ("adjudicate", 0.5), ("undo", 0.5), ("new", 0.3)]
)
def test_a_disk_that_fills_up_midway(game, command, room):
    before, limit = state_of(game.path), int(game.path.stat().st_size * room)
    words = {"import": [game.path, game.save(LONG_MAIL)], "new": [game.folder / "new", "--id", ID]}
    files = set(game.folder.iterdir())
    limiting = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))"
    limiting = f"sys.dont_write_bytecode = True; {limiting}"
    status, said = finished(child(command, *words.get(command, [game.path]), before=limiting))
    assert (status, "the disk is full" in said) == (1, True)
    assert state_of(game.path) == before
    assert set(game.folder.iterdir()) == files
    verify(game.path)


# Root may write anywhere. So the process first runs every command, which loads all it needs, and then becomes nobody.
AS_NOBODY = """
import contextlib, io, os
game, mail, spare = sys.argv[1:]
def attempt(*words):
    try:
        main(list(words))
    except SystemExit as end:
        return end.code
def each(game):
    return [attempt("show", game), attempt("inbox", game), attempt("import", game, mail),
            attempt("adjudicate", game, "--force"), attempt("undo", game), attempt("new", game + "2", "--id", "X")]
with contextlib.redirect_stdout(io.StringIO()):
    each(spare)
if os.getuid() == 0:
    os.setuid(65534)
print(each(game))
sys.exit()
"""


@posix_only
@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "statuses", "message"),
    [
        (0o555, 0o666, [0, 0, 1, 1, 1, 1], "its folder is"),
        (0o777, 0o444, [0, 0, 1, 1, 1, 0], "is read-only"),
        (0o777, 0o000, [1, 1, 1, 1, 1, 0], "is protected"),
        (0o000, 0o666, [1, 1, 1, 1, 1, 1], "permission is denied"),
    ],
)
def test_a_protected_file_or_folder(game, monkeypatch, folder_mode, file_mode, statuses, message):
    with tempfile.TemporaryDirectory() as name:
        top, folder = Path(name), Path(name, "games")
        for each in (top, folder, top / "home", top / "home" / "backups"):
            each.mkdir(exist_ok=True)
            each.chmod(0o777)
        monkeypatch.setenv("DEPESCHE_HOME", str(top / "home"))
        path, content = Path(shutil.copy(game.path, folder)), game.path.read_bytes()
        mail = game.save(text("A PAR H", turn="H1902"), top)
        path.chmod(file_mode)
        folder.chmod(folder_mode)
        _status, said = finished(child(path, mail, game.path, before=AS_NOBODY))
        folder.chmod(0o777)
        path.chmod(0o666)
        assert str(statuses) in said
        assert message in said
        assert path.read_bytes() == content


def test_while_another_transaction_is_open_reading_works_and_writing_is_refused(game, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with opened(game.path, write=True) as other:
        other.history.take_back()
        assert game.phase == "F1902M"
        assert "Another program is working" in game.play("--force", status=1)
        assert "Another program is working" in game.do("backups", "--restore", 1, status=1)
    assert game.phase == "S1902M"


def test_a_command_waits_for_a_short_transaction(game):
    other = sqlite3.connect(game.path, isolation_level=None, check_same_thread=False)
    other.execute("BEGIN EXCLUSIVE")
    threading.Timer(0.2, other.close).start()
    game.play("--force")
    assert game.phase == "S1903M"


def test_commands_at_the_same_time_lose_no_mail(game):
    mails = [game.save(text(f"Presse:\nNummer {number}")) for number in range(3)]
    assert [finished(process)[0] for process in [child("import", game.path, mail) for mail in mails]] == [0, 0, 0]
    assert len(game.desk.inbox().mails) == 5


@pytest.mark.parametrize(
    "name", ["Österreich – Partie 1.depesche", "a#b%20c&mode=memory", "file:wer?mode=ro", ":memory:"]
)
def test_any_name_will_do(tmp_path, monkeypatch, name):
    if sys.platform == "win32" and ":" in name:
        pytest.skip("Windows has no such names")
    monkeypatch.chdir(tmp_path)
    game = in_autumn(Path(), name)
    game.do("backups", "--restore", 1)
    assert Desk(tmp_path / name).position().phase.code == "S1902M"


def test_new_never_overwrites_and_leaves_nothing_when_it_refuses(game):
    content, files = game.path.read_bytes(), set(game.folder.iterdir())
    assert "never overwritten" in game.do("new", "--id", ID, status=1)
    assert run("new", game.folder / "other", "--id", ID, "--set", "deadline=morgen").status == 1
    assert (game.path.read_bytes(), set(game.folder.iterdir())) == (content, files)


def test_the_journal_of_a_deleted_game_does_not_spoil_a_new_one(game):
    journal = database.journal_of(game.path)
    with opened(game.path, write=True) as old:
        old.mailbox.add(replace(old.mailbox.with_id(1), fingerprint="x"), bytes(5_000_000))
        left_behind = journal.read_bytes()
    game.path.unlink()
    journal.write_bytes(left_behind)
    assert Game(game.folder, "F1950M").phase == "F1950M"
    verify(game.path)

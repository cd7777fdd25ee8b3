import pytest

from depesche.base.errors import DepescheError
from depesche.game import backup_folder
from depesche.game.backups import list_backups, make_backup, restore_backup
from tests.desk.helpers import Game, text
from tests.game.helpers import execute, in_autumn, state_of


@pytest.fixture
def game(tmp_path):
    return in_autumn(tmp_path)


def phases(game):
    return [backup.phase.code for backup in list_backups(game.path)]


def test_one_is_made_before_each_adjudication_undo_and_edit(tmp_path):
    game = Game(tmp_path)
    game.play(status=3)
    assert "no backup" in game.do("backups")
    game.do("backups", "--restore", 1, status=1)
    game.play("--force")
    game.do("undo")
    game.edit(phase="S1905M")
    assert phases(game) == ["S1902M", "F1902M", "S1902M"]
    assert "Autumn 1902" in game.do("backups")


def test_restoring_can_itself_be_taken_back(game):
    before = state_of(game.path)
    game.play("--force")
    after, revision = state_of(game.path), game.desk.revision()
    game.do("backups", "--restore", 1)
    assert state_of(game.path) == before
    assert game.desk.revision() > revision
    game.do("backups", "--restore", 1)
    assert state_of(game.path) == after


def test_restoring_is_no_way_to_undo_or_to_seal_again_unseen(tmp_path):
    game = Game(tmp_path, gm_power="GERMANY")
    game.germany()
    make_backup(game.path)
    seal = game.do("seal").out
    game.play("--force")
    game.do("report")
    game.do("backups", "--restore", 2)
    game.germany("A MUN - BOH")
    assert game.do("seal").out == seal
    game.play("--force")
    assert {("CORRECTION", None), ("MOVES_CHANGED", "GERMANY")} <= set(game.notes)


@pytest.mark.parametrize("rest", [None, b"", b"something else", 5000], ids=["deleted", "empty", "foreign", "cut"])
def test_a_damaged_game_is_restored_and_what_was_left_of_it_is_kept(game, rest):
    before = state_of(game.path)
    game.play("--force")
    left = game.path.read_bytes()[:rest] if isinstance(rest, int) else rest
    game.path.unlink()
    if left is not None:
        game.path.write_bytes(left)
    game.do("backups", "--restore", 1)
    assert state_of(game.path) == before
    kept = list_backups(game.path)[0].path.parent.glob("*.damaged")
    assert [path.read_bytes() for path in kept] == ([] if left is None else [left])


def test_hidden_damage_displaces_no_backup_and_is_mended_by_one(game):
    execute(game.path, "UPDATE originals SET raw = x'00' WHERE id = 1")
    assert "is damaged" in game.play("--force", status=1)
    assert phases(game) == ["S1902M"]
    game.do("backups", "--restore", 1)
    assert b"Wir halten" in game.desk.original(1)


def test_a_damaged_backup_or_a_newer_game_is_not_touched(game):
    game.play("--force")
    newest, oldest = list_backups(game.path)
    execute(newest.path, "UPDATE mails SET text = 'A PAR - BUR'")
    with pytest.raises(DepescheError, match=f"{newest.path.name} is damaged"):
        restore_backup(game.path, newest)
    assert game.phase == "S1903M"
    execute(game.path, "PRAGMA user_version = 99")
    with pytest.raises(DepescheError, match="newer Depesche"):
        restore_backup(game.path, oldest)


def test_only_the_latest_are_kept_and_the_oldest_can_still_be_restored(game, monkeypatch):
    monkeypatch.setattr(backup_folder, "KEPT", 3)
    for _turn in range(4):
        game.play("--force")
    assert phases(game) == ["S1904M", "F1903M", "S1903M"]
    game.do("backups", "--restore", 3)
    assert game.phase == "S1903M"


def test_no_adjudication_without_its_backup(game, monkeypatch):
    monkeypatch.setenv("DEPESCHE_HOME", str(game.save(text("a file where a folder should be"))))
    assert "cannot be written" in game.play("--force", status=1)
    assert game.phase == "F1902M"

"""The released sample, with one more step than the program has, which changes a table and its rows."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from depesche.base.errors import DepescheError
from depesche.desk.desk import Desk
from depesche.game import database, migrations
from depesche.game.backups import list_backups, restore_backup
from depesche.game.game_file import opened
from tests.game.helpers import execute, state_of, verify

SAMPLE = Path(__file__).parents[1] / "formats" / "samples" / "game-1.depesche"


def add_a_column(connection):
    connection.execute("ALTER TABLE originals ADD COLUMN size INTEGER")
    connection.execute("UPDATE originals SET size = length(raw)")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, add_a_column])
    database._migrated.cache_clear()
    yield Desk(Path(shutil.copy(SAMPLE, tmp_path)))
    database._migrated.cache_clear()


def stored_version(path):
    with closing(sqlite3.connect(path)) as connection:
        return migrations.version_of(connection)


def test_a_look_sees_the_new_version_and_leaves_the_file_alone(desk):
    with opened(desk.path) as game:
        assert {row["size"] == len(row["raw"]) for row in game.tables.rows("originals")} == {True}
    assert (desk.path.read_bytes(), list_backups(desk.path)) == (SAMPLE.read_bytes(), [])


def test_the_first_change_backs_up_and_migrates(desk):
    before, revision = state_of(desk.path), desk.revision()
    with opened(desk.path, write=True):
        pass
    assert stored_version(desk.path) == migrations.newest_version()
    assert (state_of(desk.path), desk.revision()) == (before, revision)
    assert [backup.path.read_bytes() for backup in list_backups(desk.path)] == [SAMPLE.read_bytes()]
    verify(desk.path)


@pytest.mark.parametrize("lost", [False, True])
def test_a_backup_of_the_old_version_is_restored(desk, lost):
    before = state_of(desk.path)
    desk.adjudicate(previewed=desk.revision())
    oldest = list_backups(desk.path)[-1]
    if lost:
        desk.path.unlink()
    restore_backup(desk.path, oldest)
    assert (desk.position(), oldest.phase.code) == (before[0], "F1902R")
    assert oldest.path.read_bytes() == SAMPLE.read_bytes()
    verify(desk.path)


def test_two_programs_at_once_migrate_once(desk):
    with ThreadPoolExecutor() as pool:
        list(pool.map(desk.configure, [{"language": "en"}, {"gm_address": "gm@example.net"}]))
    assert (desk.settings().language, desk.settings().gm_address) == ("en", "gm@example.net")
    assert len(list_backups(desk.path)) == 1


def test_a_step_that_fails_leaves_the_file_as_it_was(desk):
    migrations.STEPS.append(lambda connection: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        desk.configure({"language": "en"})
    assert desk.path.read_bytes() == SAMPLE.read_bytes()


def test_without_a_backup_nothing_is_migrated(desk, monkeypatch):
    monkeypatch.setenv("DEPESCHE_HOME", str(desk.path))
    with pytest.raises(DepescheError, match="cannot be written"):
        desk.configure({"language": "en"})
    assert desk.path.read_bytes() == SAMPLE.read_bytes()


def test_a_damaged_row_gets_no_new_checksum(desk):
    execute(desk.path, "UPDATE mails SET text = replace(text, 'HOL', 'BEL')")
    damaged = desk.path.read_bytes()
    for action in (desk.inbox, desk.undo):
        with pytest.raises(DepescheError, match="is damaged"):
            action()
    assert (desk.path.read_bytes(), list_backups(desk.path)) == (damaged, [])

import re

import pytest

from depesche.desk.desk import Desk
from tests.app.cli.helpers import run


@pytest.fixture(autouse=True)
def unseen(monkeypatch, qapp):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")


def test_it_writes_game_report_and_maps_in_the_users_language(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.chdir(tmp_path)
    said = run("demo")
    assert said.status == 0
    assert "Auswertung" in said
    folder = tmp_path / "depesche-demo"
    page = (folder / "D-0000.html").read_text("utf-8")
    assert re.search(r"<u[^>]*>A UKR S F RUM</u>", page)
    pictures = set(re.findall(r'src="([^"]+)"', page))
    assert [(folder / name).read_bytes()[:4] for name in pictures] == [b"\x89PNG"] * 2
    assert Desk(folder / "D-0000.depesche").position().phase.code == "S1902M"


def test_it_overwrites_nothing(tmp_path):
    mine = {"D-0000.depesche": b"my game", "D-0000-2.txt": b"my notes"}
    for name, content in mine.items():
        (tmp_path / name).write_bytes(content)
    said = run("demo", "--out", tmp_path)
    assert said.status == 0
    assert "D-0000-3.depesche" in said
    assert {name: (tmp_path / name).read_bytes() for name in mine} == mine


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "taken").touch()
    said = run("demo", "--out", tmp_path / "taken")
    assert said.status == 1
    assert "a file of that name is in the way" in said

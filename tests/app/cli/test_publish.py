import json
import subprocess
import sys

import pytest

from tests.app.cli.helpers import run
from tests.desk.mailed_games import new_game, parsed, send


@pytest.fixture(autouse=True)
def small_maps(qapp, monkeypatch):
    monkeypatch.setattr("depesche_app.publishing.pictures.WIDTH", 240)


@pytest.fixture
def game(tmp_path):
    desk = new_game(tmp_path, language="de")
    for text in ("A PAR - BUR", "A BUR - PIC"):
        send(desk, "FRANCE", text)
        desk.adjudicate(force=True)
    return desk.path


def printed_by(*words, status=0):
    done = run(*words)
    assert done.status == status, done.err
    return done.err if status else done.out


def test_report_gives_any_turn_in_either_language(game):
    assert printed_by("report", game).startswith("D-0001 – Auswertung – Herbst 1901")
    assert printed_by("report", game, "--lang", "en", "--turn", "F1901").startswith("D-0001 – Report – Spring 1901")
    assert json.loads(printed_by("report", game, "--format", "json"))["format"] == "depesche-record"
    assert printed_by("report", game, "--format", "html", "-o", "-").startswith("<!DOCTYPE html>")
    assert "has not been played" in printed_by("report", game, "--turn", "H1907", status=1)
    assert "is no turn" in printed_by("report", game, "--turn", "soon", status=1)


def test_a_phase_code_for_the_autumn_is_not_taken_for_the_spring(game):
    assert "is no turn" in printed_by("report", game, "--turn", "F1901M", status=1)


def test_printed_reports_need_no_qt(game):
    script = (
        "import sys; sys.modules['PySide6'] = None; from depesche_app.cli import commands\n"
        "for form in ('text', 'html', 'json'):\n"
        "    commands().main(['report', sys.argv[1], '--format', form], standalone_mode=False)"
    )
    printed = subprocess.run([sys.executable, "-X", "utf8", "-c", script, game], capture_output=True, check=True).stdout
    assert printed.count(b"A BUR") >= 3


def test_a_saved_page_comes_with_its_map(game, tmp_path):
    printed_by("report", game, "-o", tmp_path / "my page.html")
    assert 'src="my%20page-Befehle.png"' in (tmp_path / "my page.html").read_text("utf-8")
    assert (tmp_path / "my page-Befehle.png").read_bytes().startswith(b"\x89PNG")


def test_publish_lists_what_it_wrote(game, tmp_path):
    printed = printed_by("publish", game)
    pdf = tmp_path / "D-0001-H1901" / "D-0001-H1901.pdf"
    assert str(pdf) in printed
    assert pdf.read_bytes().startswith(b"%PDF")


def test_letter_prints_a_text_or_saves_a_draft(game, tmp_path):
    assert printed_by("letter", game, "reminder", "Italien").startswith("To: italy@example.org\nSubject: Erinnerung")
    printed_by("letter", game, "opening", "-o", tmp_path / "opening.eml")
    kinds = {part.get_content_type() for part in parsed((tmp_path / "opening.eml").read_bytes()).iter_attachments()}
    assert kinds == {"image/png", "application/json"}
    assert "need a power" in printed_by("letter", game, "receipt", status=2)


def test_exchange_goes_there_and_back(game, tmp_path):
    saved, copy = tmp_path / "saved.json", tmp_path / "copy.depesche"
    printed_by("exchange", "export", game, "-o", saved)
    printed_by("exchange", "import", copy, saved, "--id", "D-0002")
    assert printed_by("show", copy, "--json") == printed_by("show", game, "--json")
    printed_by("exchange", "import", copy, saved, "--id", "D-0002", status=1)

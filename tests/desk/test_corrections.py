"""The GM's own words, and what a correction says."""

import pytest

from depesche.desk.letters.report_mail import report_letter
from depesche.foreign.reports.plain_lines import text_of
from depesche.foreign.reports.transcribing import transcribe
from depesche.game.backups import list_backups, restore_backup
from depesche.report.html import report_html
from depesche.report.record import read_record, write_record
from depesche.report.text import report_text
from tests.desk.helpers import ATTACK, text


@pytest.fixture
def played(game):
    """Not published yet."""
    game.send(text("A BUR - BEL\nA GAS - SPA"))
    game.germany("F HOL - BEL")
    game.play()
    return game


def replay(game, *words):
    game.do("undo", *words)
    game.germany("F HOL - NTH")
    game.play()
    return game.desk.report()


def changes(report):
    return [str(note) for note in report.bulletin.notes if note.kind.is_change]


def test_a_result_that_never_left_the_desk_is_replaced_without_a_correction(played):
    played.do("show")
    assert not replay(played).bulletin.is_correction
    assert "orrection" not in played.report


@pytest.mark.parametrize(
    "way", [("report",), ("report", "--format", "json"), ("letter", "opening"), ("map", "-o", "map.svg")]
)
def test_an_exported_result_needs_a_correction(played, way, monkeypatch):
    monkeypatch.chdir(played.folder)
    played.do(*way)
    assert replay(played).bulletin.is_correction


def test_a_correction_says_so_in_its_subject_and_tells_why_and_what(played):
    played.do("report")
    report = replay(played, "--reason", "I overlooked a mail.")
    assert report_letter(played.desk.settings(), report, {}).subject == "D-0042 – Report (correction) – Spring 1902"
    assert changes(report) == [
        "Instead of F HOL – BEL, Germany now has F HOL – NTH.",
        "This now succeeds: A BUR – BEL (France).",
    ]
    assert "What has changed ---------------- Reason: I overlooked a mail. Instead of" in played.report
    assert read_record(write_record(report), "record") == report


def test_the_gm_can_say_that_the_players_know_a_result(played):
    played.do("undo", "--seen")
    played.play()
    assert changes(played.desk.report()) == ["Orders, results and press are the same as before."]


def test_a_correction_compares_with_what_was_published_last(played):
    played.do("report")
    first = changes(replay(played, "--reason", "Once."))
    played.do("undo")
    played.play()
    assert (changes(played.desk.report()), played.desk.report().bulletin.reason) == (first, "Once.")
    played.do("report")
    played.do("undo")
    played.germany("F HOL - HEL")
    played.play()
    assert changes(played.desk.report()) == ["Instead of F HOL – NTH, Germany now has F HOL – HEL."]
    assert played.desk.report().bulletin.reason == ""


def test_the_rest_of_a_corrected_turn_is_no_correction_again(game):
    game.send(text("A BUR H"))
    game.germany()
    game.play()
    game.do("undo", "--seen")
    game.germany(ATTACK)
    game.play(status=3)
    assert "Now dislodged: A BUR (France)." in game.report
    game.send(text("A BUR - PAR"))
    game.play()
    assert not game.desk.report().bulletin.is_correction


def test_a_restored_backup_does_not_make_a_result_unpublished(played):
    played.edit(units={"FRANCE": ["A PAR"], "GERMANY": ["A MUN"]})
    played.do("report")
    restore_backup(played.path, list_backups(played.path)[0])
    assert replay(played).bulletin.is_correction


def test_a_foreword_goes_with_the_next_report_that_goes_out(played):
    played.do("set", "password.FRANCE=Trikolore")
    file = played.save("Grüße <b>an alle</b>!\n\nTrikolore")
    played.do("words", "--foreword", f"@{file}")
    assert "The GM's foreword ----------------- ¦ Grüße <b>an alle</b>! ¦ ¦ […]" in played.report
    assert "Grüße &lt;b&gt;an alle" in report_html(played.desk.report())
    assert "Autumn 1902" in played.do("words", "--foreword", "@all: later")
    assert "later" not in played.report
    played.do("words", "--turn", "F1902", "--foreword", "")
    assert "foreword" not in played.published
    assert "has not been played" in played.do("words", "--turn", "F1909", "--foreword", "x", status=1)


def test_neither_a_foreword_nor_the_changes_are_read_as_orders(played):
    board = played.desk.settings().board
    played.do("words", "--foreword", "France: A PAR - PIC\nPress:\nGermany\nA KIE - DEN")
    report = replay(played, "--seen")
    for found in (transcribe(board, report_text(report)), transcribe(board, text_of("", report_html(report)))):
        assert (len(found.orders), len(found.after.units), found.unread) == (6, 6, [])

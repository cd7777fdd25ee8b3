"""Undo, corrections and edits of the position."""

from dataclasses import replace

import pytest

from depesche.base.errors import DepescheError
from depesche.report.centres import centres_by_year
from depesche.rules.phase import Phase, Season, Turn
from tests.desk.helpers import ATTACK, UNITS, Game, eml, soon, subject, text

STAYED, MOVED = "A BUR, A GAS, F MAO", "A GAS, A PIC, F MAO"
CORRECTION = ("CORRECTION", None)


@pytest.fixture
def played(game):
    game.send(text("A GAS H"))
    game.germany()
    game.play()
    return game


def test_there_must_be_something_to_take_back(game):
    assert "no adjudication" in game.do("undo", status=1)


def test_the_mails_are_kept_and_the_report_is_a_correction(played):
    result = played.shown
    played.do("report")
    played.do("undo")
    assert played.phase == "S1902M"
    played.play()
    assert (played.shown, played.notes) == (result, [CORRECTION])


def test_a_retreat_is_never_read_as_a_move(game):
    game.send(text("A BUR H"))
    game.germany(ATTACK)
    game.play(status=3)
    game.send(text("A BUR - PIC"))
    game.play()
    game.do("undo")
    assert game.phase == "S1902R"
    game.do("undo")
    game.play()
    assert game.french == MOVED
    assert "A BUR H" in game.report
    game.do("undo")
    game.do("held", 2, "discard")
    game.play("--force")
    assert game.french == STAYED


@pytest.mark.parametrize("before_the_undo", [False, True])
def test_a_mail_that_came_after_the_result_never_counts_as_moves(played, before_the_undo):
    mail = text("A BUR - PIC") if before_the_undo else eml("A BUR - PIC", arrival=soon())
    if before_the_undo:
        played.send(mail)
    played.do("undo")
    played.send(mail)
    assert played.holds(3) == ["AFTER_RESULT"]
    played.do("held", 3, "file", status=1)
    played.play("--force")
    assert played.french == STAYED


@pytest.mark.parametrize("mail", [eml("A BUR - PIC"), text("A BUR - PIC")], ids=["overlooked", "typed"])
def test_a_correction_may_bring_in_orders_and_says_so(played, mail):
    if isinstance(mail, bytes):
        played.send(mail)
    played.do("undo", "--seen")
    played.send(mail)
    played.play()
    assert (played.french, played.notes) == (MOVED, [CORRECTION, ("AFTER_RESULT", "FRANCE")])


def test_the_next_turns_mails_wait_through_an_undo(played):
    played.send(text("A BUR - PIC", turn="H1902"))
    played.do("undo")
    played.play()
    assert played.french == STAYED
    played.play("--force")
    assert played.french == MOVED


@pytest.mark.parametrize("board_changes", [False, True])
def test_after_two_turns_are_undone_new_orders_count_only_on_another_board(played, board_changes):
    played.play("--force")
    played.do("undo")
    played.do("undo")
    played.germany("A MUN - BOH" if board_changes else "A RUH H")
    played.play()
    played.send(eml("A BUR - PIC", about=subject(turn="H1902"), arrival=soon()))
    assert played.holds(4) == ([] if board_changes else ["AFTER_RESULT"])


def test_an_extended_deadline_outlasts_a_correction(tmp_path):
    game = Game(tmp_path, window="So 14:00-16:00")
    first = game.desk.deadline()
    game.play("--force")
    assert (game.desk.deadline() - first).days in (6, 7)
    extended = soon(60 * 24 * 40)
    game.desk.set_deadline(extended)
    game.do("undo")
    assert game.desk.deadline() == first
    game.play("--force")
    assert game.desk.deadline() == extended


def test_an_edit_is_reported_at_once_and_with_the_next_turn(played):
    played.edit(units=UNITS | {"FRANCE": ["A PAR"]})
    assert played.notes == [("POSITION_EDITED", None)]
    played.send(text("A PAR - PIC", turn="H1902"))
    played.play("--force")
    assert played.french == "A PIC"
    assert ("POSITION_EDITED", None) in played.notes


def test_an_undo_drops_an_edit_says_so_and_no_report_claims_it(played):
    played.edit(units=UNITS | {"FRANCE": ["A PAR"]})
    assert "edit of the position" in played.do("undo")
    played.play()
    played.play("--force")
    assert played.french == STAYED
    assert ("POSITION_EDITED", None) not in played.notes


def test_an_edit_before_the_adjudication_outlasts_the_undo(game):
    game.edit(units=UNITS | {"FRANCE": ["A PAR"]})
    game.play("--force")
    assert "edit" not in game.do("undo")
    game.play("--force")
    assert game.french == "A PAR"
    assert ("POSITION_EDITED", None) in game.notes


def test_taking_over_in_another_turn_takes_the_mails_along(game):
    game.send(text("A BUR - PIC", turn="F1905"))
    game.edit(phase="S1905M")
    game.play("--force")
    assert (game.phase, game.french) == ("F1905M", MOVED)


def test_an_edit_does_not_turn_a_retreat_into_a_move(game):
    game.germany(ATTACK)
    game.send(text("A BUR H"))
    game.play(status=3)
    game.send("Betreff: Frankreich\n\nA BUR - PIC")
    game.edit(phase="F1902M", units=UNITS, dislodged={})
    game.play("--force")
    assert game.french == STAYED


@pytest.mark.parametrize("changes", [{"phase": "S1902M"}, {"units": {"FRANCE": ["F PAR"]}}, {"phase": "F1902R"}])
def test_an_impossible_edit_is_refused(played, changes):
    before = played.shown
    with pytest.raises(AssertionError, match="status=1"):
        played.edit(**changes)
    assert played.shown == before


def test_a_preview_changes_nothing_and_goes_stale(game):
    game.send(text("A BUR - PIC"))
    game.germany()
    assert "A BUR – PIC" in game.play("--preview")
    seen = game.desk.preview()
    game.send(text("A BUR - BEL"))
    with pytest.raises(DepescheError, match="changed since the preview"):
        game.desk.adjudicate(previewed=seen.revision)
    assert game.phase == "S1902M"


def test_the_whole_game_at_a_glance(played):
    played.send(text("A GAS - SPA", turn="H1902"))
    played.play("--force")
    counts = {one.year: sum(one.counts.values()) for one in centres_by_year(played.desk.turn_results())}
    assert counts == {None: 6, 1902: 8}
    assert {power.code: [turn.code for turn in turns] for power, turns in played.desk.missed_turns().items()} == {
        "GERMANY": ["H1902"]
    }


def test_a_year_that_cannot_be_stored_is_refused(game):
    with pytest.raises(DepescheError, match="between 1000 and 8999"):
        game.desk.edit_position(replace(game.desk.position(), phase=Phase(Turn(9102, Season.SPRING))))
    assert game.phase == "S1902M"

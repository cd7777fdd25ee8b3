"""What holds up the moves, several mails, and draws."""

import pytest

from depesche.base.errors import DepescheError
from depesche.house.house_rules import HouseRules, Revisions
from depesche.house.revisions import combine, last_orders
from tests.helpers import AUSTRIA, BOARD, ITALY, RUSSIA, TURKEY
from tests.house.helpers import CENTRES, SERBIA_ATTACKED, Table
from tests.reading.order_helpers import listed, moves, read

FIRST = "A PAR - GAS|A BUR H; R: BEL|A PIC H; R: BRE|B F BRE|B A PAR|Remis: ja"
YES = dict.fromkeys(("ITALY", "RUSSIA", "TURKEY"), "Alle halten|Remis: ja")


def combined(*mails, revisions=Revisions.AMEND):
    return combine([read(mail).sheet for mail in mails], revisions)


@pytest.mark.parametrize(
    ("mail", "level", "units"),
    [
        ("", "open decision", "A GAL, A SER, F ADR"),
        ("Presse:|A SER - ALB", "open decision", "A GAL, A SER, F ADR"),
        ("A SER - ABL|A GAL - BOH", "question", "A BOH, A SER, F ADR"),
        ("A GAL - BOH||Falls ALB frei ist:|A SER - ALB|sonst:|A SER - BUD", "question", "A BOH, A SER, F ADR"),
    ],
)
def test_the_moves_wait_until_forced(mail, level, units):
    table = Table(mail)
    assert table.state[:2] == ("S1902M", level)
    assert table.play(force=True).units == units


def test_a_units_last_order_counts_and_a_unit_without_one_holds():
    table = Table("A SER - ALB|A SER - BUD|A GAL - MOS|A VEN - PIE")
    assert (table.state, table.units) == (("F1902M",), "A BUD, A GAL, F ADR")
    assert [str(finding.remark) for finding in table.last.notices] == ["F ADR has no order and holds."]


def test_a_later_mail_amends_only_what_it_names():
    sheet = combined(FIRST, "A PAR - BRE|A BUR R GAS")
    assert moves(sheet) == "A BUR H|A PIC H|A PAR - BRE"
    assert (listed(sheet.retreats), listed(sheet.adjustments)) == ("A PIC - BRE|A BUR - GAS", "B F BRE|B A PAR")


def test_builds_and_removals_are_amended_as_one_block():
    assert listed(combined(FIRST, "R F ENG").adjustments) == "R F ENG"


def test_an_amendment_takes_a_unit_out_of_the_earlier_branches():
    sheet = combined("Rückzüge:|Falls MAR fällt: D A BUR, D A PIC", "A BUR R GAS")
    assert listed(sheet.retreats) == "If MAR falls:|D A PIC||A BUR - GAS"


def test_a_readable_order_settles_an_earlier_mails_question():
    assert moves(combined("A PAR - GSA", "A PAR - GAS")) == "A PAR - GAS"


def test_a_later_mail_replaces_all_orders_but_not_the_vote():
    sheet = combined(FIRST, "A PAR - BRE", revisions=Revisions.REPLACE)
    assert (moves(sheet), sheet.retreats, sheet.adjustments, sheet.draw_vote) == ("A PAR - BRE", (), (), True)


@pytest.mark.parametrize("revisions", Revisions)
def test_press_and_a_vote_cancel_nothing(revisions):
    sheet = combined(FIRST, "Presse: Alles ruhig.", "Remis: nein", revisions=revisions)
    assert (len(last_orders(sheet)), sheet.draw_vote) == (3, False)


def test_all_survivors_agree_on_a_draw():
    table = Table("A SER H|Remis: ja", **YES)
    assert (table.position.draw, table.last.draw_failed) == ((AUSTRIA, ITALY, RUSSIA, TURKEY), False)


@pytest.mark.parametrize("vote", ["Remis: nein", "", "Presse:|Remis: ja"])
def test_one_missing_yes_makes_it_fail(vote):
    table = Table(f"A SER H|{vote}", **YES)
    assert (table.position.is_over, table.last.draw_failed) == (False, True)


def test_a_power_that_does_not_survive_the_turn_has_no_say():
    table = Table("F ADR - VEN|waive|Remis: ja", "F1902M", **YES | {"ITALY": "A VEN - PIE|Remis: nein"})
    assert table.position.draw == (AUSTRIA, RUSSIA, TURKEY)


def test_a_win_goes_before_a_draw():
    free = [centre.code for centre in BOARD.centres if centre.code not in " ".join((*CENTRES.values(), "SER"))]
    centres = CENTRES | {"AUSTRIA": " ".join((CENTRES["AUSTRIA"], *free[:14]))}
    table = Table("A SER H|Remis: ja", "F1902M", centres=centres, **YES)
    assert (table.position.winner, table.position.draw) == (AUSTRIA, ())


def test_a_vote_cannot_be_changed_once_the_moves_are_known():
    table = Table("A SER H|Remis: ja", **YES | {"TURKEY": SERBIA_ATTACKED["TURKEY"] + "|Remis: ja"})
    assert not table.position.is_over
    assert table.follow_up("A SER - BUD|Remis: nein").position.draw


def test_a_setting_takes_only_its_values():
    assert HouseRules().with_setting("revisions", "replace").as_settings()["revisions"] == "replace"
    with pytest.raises(DepescheError, match="amend, replace"):
        HouseRules().with_setting("revisions", "merge")
    with pytest.raises(DepescheError, match="“fog” is no house rule"):
        HouseRules().with_setting("fog", "on")

import doctest
from pathlib import Path

import pytest

import depesche


def test_the_manuals_examples_run():
    outcome = doctest.testfile(str(Path(__file__).parent.parent / "docs/library.md"), False, encoding="utf-8")
    assert outcome.failed == 0 and outcome.attempted >= 9


def test_the_public_names_are_those_that_were_released():
    assert set(depesche.__all__) >= {"DepescheError", "Judged", "Result", "adjudicate", "opening", "play_mails"}


def test_reasons_come_in_the_language_asked_for():
    result = depesche.adjudicate(depesche.opening(), {"ITALY": ["A VEN - TRI"]}, language="de")
    assert [one.reason for one in result.orders if not one.succeeded] == ["Patt mit F TRI (1:1)"]


def test_house_settings_and_force_apply():
    position = {"phase": "S1902M", "units": {"FRANCE": ["A BUR"], "GERMANY": ["A MUN", "A RUH"]}}
    mails = {"GERMANY": "A MUN - BUR\r\nA RUH S A MUN - BUR"}
    result = depesche.play_mails(position, mails, settings={"default_retreat": "centres"}, force=True)
    assert result.position["units"]["FRANCE"] == ["A BEL"]


@pytest.mark.parametrize("settings", [{"revisions": "never"}, {"colour": "red"}])
def test_an_unknown_setting_is_refused(settings):
    with pytest.raises(depesche.DepescheError, match=next(iter(settings))):
        depesche.play_mails(depesche.opening(), {}, settings=settings)


def test_an_order_below_the_press_stops_the_turn():
    position = {"phase": "S1902M", "units": {"FRANCE": ["A BUR"]}, "centers": {"FRANCE": ["PAR"]}}
    mails = {"FRANCE": "A BUR H\nPresse:\nFrieden!\n\nPS: A BUR - MUN"}
    result = depesche.play_mails(position, mails)
    assert (result.position["phase"], len(result.unsettled)) == ("S1902M", 1)
    assert depesche.play_mails(position, mails, force=True).position["phase"] == "F1902M"

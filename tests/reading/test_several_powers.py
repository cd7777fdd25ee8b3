"""One mail for Austria and France."""

import pytest

from depesche.notation.remarks import Level
from depesche.notation.writer import write_instructions
from depesche.reading.reader import read_orders
from tests.helpers import AUSTRIA, FRANCE, position

AUTUMN = position("F1901M", AUSTRIA="A VIE, A BUD", FRANCE="A PAR, F PIC", GERMANY="A MUN")


def read(text):
    return read_orders(text, AUTUMN, AUSTRIA, side=(AUSTRIA, FRANCE))


def questions(text):
    return [str(remark) for remark in read(text).remarks if remark.level is Level.QUESTION]


def shares(text, part):
    assert not questions(text)
    return [
        " / ".join(write_instructions(getattr(share, part))).replace("\n", " / ")
        for share in read(text).shares.values()
    ]


@pytest.mark.parametrize(
    "text",
    [
        "A VIE - GAL\nA PAR - BUR\nRetreats:\nA PAR - GAS\nA VIE - BOH",
        "Austria:\nA VIE - GAL\nRetreats:\nA VIE - BOH\n\nFrance:\nA PAR - BUR\nRetreats:\nA PAR - GAS",
        "Österreich-Ungarn\nBefehle:\nA VIE - GAL\nRückzüge:\nA VIE - BOH\n\n"
        "*Frankreich*\nBefehle:\nA PAR - BUR\nRückzüge:\nA PAR - GAS",
        "Orders:\nAustria:\nA VIE - GAL\nFrance:\nA PAR - BUR\n\n"
        "Retreats:\nAustria:\nA VIE - BOH\nFrance:\nA PAR - GAS",
        "Befehle Österreich:\nA VIE - GAL\n\nBefehle Frankreich:\nA PAR - BUR\n\nRückzüge:\nA VIE - BOH\nA PAR - GAS",
        "Austria: A VIE - GAL\nFrance: A PAR - BUR\nRetreats:\nFrance: A PAR - GAS\nA VIE - BOH",
    ],
)
def test_each_layout_gives_each_power_its_own(text):
    assert shares(text, "moves") == ["A VIE – GAL", "A PAR – BUR"]
    assert shares(text, "retreats") == ["A VIE – BOH", "A PAR – GAS"]
    assert not read(text).remarks


def test_builds_go_by_the_home_and_removals_by_the_unit():
    assert shares("Builds and removals:\nB F BRE\nB F TRI\nR A BUD", "adjustments") == ["B F TRI / R A BUD", "B F BRE"]


def test_i_is_the_power_whose_lines_the_condition_governs():
    text = "Builds:\nIf I take BEL: B F BRE\n\nIf I take SER: B F TRI"
    assert shares(text, "adjustments") == ["If Austria-Hungary takes SER: / B F TRI", "If France takes BEL: / B F BRE"]


@pytest.mark.parametrize(
    "text",
    [
        "Builds:\nIf I take BEL:\nB F BRE\nB F TRI",
        "Builds:\nWith 2 builds:\nB F BRE\nB F TRI",
        "France:\nBuilds:\nIf I take BEL: B F TRI",
        "Builds:\nB F BRE\nno builds",
    ],
)
def test_what_may_be_either_powers_is_asked_about(text):
    assert len(questions(text)) == 1


def test_a_condition_that_names_its_power_may_govern_both():
    both = shares("Builds:\nIf France takes BEL:\nB F BRE\nB F TRI", "adjustments")
    assert both == ["If France takes BEL: / B F TRI", "If France takes BEL: / B F BRE"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Builds:\nno builds", ["no builds", "no builds"]),
        ("Austria:\nA VIE H\nFrance:\nA PAR H\nBuilds:\nno builds", ["no builds", "no builds"]),
        ("Builds:\nB F BRE\nAustria: no builds", ["no builds", "B F BRE"]),
        ("Austria:\nA VIE H\nBuilds:\nno builds\nFrance:\nA PAR H", ["no builds", ""]),
    ],
)
def test_a_waiver_is_for_the_power_that_is_named_or_else_for_all(text, expected):
    assert shares(text, "adjustments") == expected


def test_all_hold_below_a_name_leaves_the_other_power_without_orders():
    assert shares("France: all units hold", "moves") == ["", "A PAR H / F PIC H"]
    assert shares("France:\nAll units hold.", "moves") == ["", "A PAR H / F PIC H"]


def test_a_foreign_unit_or_name_is_as_wrong_as_ever():
    assert shares("A MUN - BUR", "moves") == ["A MUN – BUR", ""]
    assert questions("Germany: A PAR - BUR")

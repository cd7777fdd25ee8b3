import pytest

from depesche.base.i18n import speaking
from depesche.notation.subject import read_subject, write_subject
from depesche.rules.phase import Season, Turn
from tests.helpers import BOARD, FRANCE


def read(text):
    return read_subject(BOARD, text, "D-0042", 1903)


@pytest.mark.parametrize(
    ("text", "turn", "power"),
    [
        ("D-0042 – F1903– Russland", "F1903", "RUSSIA"),
        ("AW: WG: Fwd: [d0042] (H 1903) Türkei", "H1903", "TURKEY"),
        ("Oesterreich-Ungarn/W1903/D-0042", "H1903", "AUSTRIA"),
        ("D-0042-F03-Deutsches Reich, zweiter Versuch", "F1903", "GERMANY"),
        ("D-0042 Frühjahr 1903 GROSSBRITANNIEN", "F1903", "ENGLAND"),
        ("D-0042 Herbstzug 1903 Italien", "H1903", "ITALY"),
        ("D-0042 - Italy's orders - Spring of 1903", "F1903", "ITALY"),
        ("D-0042 Fall '03 Austria", "H1903", "AUSTRIA"),
        ("D-0042 1903 Autumn France", "H1903", "FRANCE"),
        ("D-0042 S1903 – Frankreich – Grüße an England", "F1903", "FRANCE"),
    ],
)
def test_game_turn_and_power_in_any_order(text, turn, power):
    subject = read(text)
    assert subject.names_this_game
    assert ([one.code for one in subject.turns], subject.powers) == ([turn], (BOARD.powers[power],))


@pytest.mark.parametrize(
    ("text", "other"), [("D-0043 F1903", "D-0043"), ("D-00421 F1903", "D-00421"), ("F1903 Italien", "")]
)
def test_another_game_or_none(text, other):
    assert (read(text).names_this_game, read(text).other_game) == (False, other)


@pytest.mark.parametrize(
    ("name", "english"), [("France", True), ("Italy's", True), ("England", False), ("Italiens", False)]
)
def test_a_powers_name_tells_whether_f_might_be_fall(name, english):
    subject = read(f"D-0042 F1903 {name}")
    assert (subject.says_f, subject.english_power) == (True, english)


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_written_subject_is_read_back(language):
    for power in BOARD.powers.values():
        for turn in (Turn(1903, season) for season in Season):
            with speaking(language):
                subject = read(write_subject("D-0042", turn, power))
            assert (subject.names_this_game, subject.turns, subject.powers) == (True, (turn,), (power,))


def test_english_spells_the_season_out():
    assert write_subject("D-0042", Turn(1903, Season.SPRING), FRANCE) == "D-0042 – Spring 1903 – France"

import pytest

from depesche.base.i18n import Text, speaking
from depesche.board.declension import as_subject
from tests.helpers import FRANCE, GERMANY


@pytest.mark.parametrize(
    ("language", "text", "power", "expected"),
    [
        ("de", "{unit} belongs to {power}", GERMANY, "A MUN gehört dem Deutschen Reich"),
        ("de", "{unit} belongs to {power}", FRANCE, "A MUN gehört Frankreich"),
        ("en", "{unit} belongs to {power}", GERMANY, "A MUN belongs to Germany"),
        ("de", "{power} is out of the game.", GERMANY, "Das Deutsche Reich ist ausgeschieden."),
        ("de", "the same player as {power}", GERMANY, "derselbe Spieler wie das Deutsche Reich"),
    ],
)
def test_a_translation_puts_a_power_into_its_case(language, text, power, expected):
    with speaking(language):
        assert str(Text(text, unit="A MUN", power=power)) == expected


def test_several_powers_of_one_player_take_a_singular_verb():
    with speaking("de"):
        assert as_subject(FRANCE, GERMANY) == "Der Spieler von Frankreich und dem Deutschen Reich"

from depesche.draft.worksheet import Worksheet
from depesche_app.drafting.condition_defaults import condition_defaults
from tests.helpers import BOARD, FRANCE, GERMANY, position

BURGUNDY = BOARD.provinces["BUR"]
AUTUMN = position("F1901M", AUSTRIA="A VIE", FRANCE="A BUR, F MAO", GERMANY="A RUH")


def test_a_condition_for_builds_starts_with_a_centre_that_the_player_is_after():
    start = condition_defaults(Worksheet.typed(AUTUMN, FRANCE, "F MAO - POR"), True, BURGUNDY)
    assert (start.power, start.place.code, start.unit.code) == (FRANCE, "POR", "MAO")


def test_a_condition_for_retreats_starts_with_a_neighbour():
    start = condition_defaults(Worksheet.typed(AUTUMN, FRANCE), False, BURGUNDY)
    assert (start.power, start.place) == (GERMANY, BURGUNDY)

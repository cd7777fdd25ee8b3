"""The same turn, seen by a retreat and by a build."""

import pytest

from tests.house.helpers import CENTRES, GALICIA_ATTACKED, Table

OTHERS = {**GALICIA_ATTACKED, "ITALY": "A VEN - TYR", "TURKEY": "A BUL - SER|A GRE H"}
MOVES = "Befehle:|A SER H|A GAL H|F ADR - VEN"


# After the moves RUM is empty; then A GAL retreats there and takes it.
@pytest.mark.parametrize(
    ("condition", "after_moves", "after_retreats"),
    [
        ("ich VEN bekomme", True, True),
        ("ich RUM bekomme", False, True),
        ("ich VIE bekomme", False, True),
        ("Russland GAL einnimmt", True, True),
        ("die Türkei SER einnimmt", False, False),
        ("VEN fällt", True, True),
        ("RUM fällt", False, True),
        ("TRI fällt", False, False),
        ("ich GAL verliere", True, True),
        ("Italien VEN verliert", True, True),
        ("Russland VEN verliert", False, False),
        ("ADR fällt", False, False),
        ("RUM frei ist", True, False),
        ("TYR besetzt ist", True, True),
        ("Italien in TYR steht", True, True),
        ("Russland in TYR steht", False, False),
        ("A WAR - GAL gelingt", True, True),
        ("A WAR - SIL gelingt", False, False),
        ("A WAR - SIL scheitert", True, True),
        ("A BUL - SER scheitert", True, True),
        ("die Türkei A BUL - SER zieht", True, True),
        ("Italien A BUL - SER zieht", False, False),
        ("Russland A UKR S A WAR - GAL befiehlt", True, True),
        ("A GAL vertrieben wird", True, True),
        ("A SER vertrieben wird", False, False),
        ("VEN nicht fällt", False, False),
        ("VEN fällt oder TRI fällt und ADR fällt", True, True),
        ("TRI fällt oder VEN fällt und ADR fällt", False, False),
    ],
)
def test_condition(condition, after_moves, after_retreats):
    retreat = Table(f"{MOVES}|Rückzüge:|Falls {condition}: A GAL - BOH, sonst A GAL - SIL", **OTHERS)
    assert retreat.units == ("A BOH, A SER, F VEN" if after_moves else "A SER, A SIL, F VEN")
    builds = f"Aufbauten:|Falls {condition}: B A TRI, sonst B F TRI||waive"
    build = Table(f"{MOVES}; A GAL R RUM|{builds}", "F1902M", **OTHERS)
    assert ("A TRI" if after_retreats else "F TRI") in build.units


@pytest.mark.parametrize(("owned", "units"), [("VIE BUD TRI", "A GAL, A SER, A VIE, F ADR"), ("VIE", "A GAL, A SER")])
def test_exactly_that_many_are_due(owned, units):
    lines = "Bei 2 Aufbauten: B A BUD|Bei 1 Aufbau: B A VIE|Bei 2 Abbauten: R A GAL|Bei 1 Abbau: R F ADR"
    assert Table(f"A SER H|Adjustments|{lines}", "F1902M", centres=CENTRES | {"AUSTRIA": owned}).units == units


def test_the_branches_that_were_tried_are_traced_with_their_grounds():
    table = Table(f"{MOVES}|Rückzüge:|Falls TYR frei ist: A GAL - BOH, sonst A GAL - SIL", **OTHERS)
    traces = [(trace.applied, [*map(str, trace.grounds)]) for trace in table.last.traces]
    assert traces == [(False, ["A TYR belongs to Italy"]), (True, [])]

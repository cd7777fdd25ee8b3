import pytest

from depesche.notation.sheet import Unreadable
from tests.notation.helpers import listed, questions, read, understood


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Falls Italien MAR einnimmt", "Italy takes MAR"),
        ("Wenn die Türkei Marseille erobert", "Turkey takes MAR"),
        ("Falls das Deutsche Reich BUR nicht nimmt", "Germany does not take BUR"),
        ("Falls nicht Österreich TYR einnimmt", "Austria-Hungary does not take TYR"),
        ("Falls MAR von Italien eingenommen wird", "Italy takes MAR"),
        ("Falls ich DEN bekomme", "France takes DEN"),
        ("If Italy doesn't take MAR", "Italy does not take MAR"),
        ("Falls MAR fällt", "MAR falls"),
        ("Nur falls ich MAR verliere", "MAR falls"),
        ("Für den Fall, dass MAR fällt", "MAR falls"),
        ("In case MAR falls", "MAR falls"),
        ("Falls GAS noch frei ist", "GAS is empty"),
        ("Falls GAS nicht besetzt ist", "GAS is empty"),
        ("If GAS is occupied", "GAS is occupied"),
        ("Falls Italien in MAR steht", "Italy is in MAR"),
        ("Falls A BUR - MUN gelingt", "A BUR - MUN succeeds"),
        ("Falls der Zug Bur-Mun nicht gelingt", "BUR - MUN fails"),
        ("Falls Italien A PIE - MAR zieht", "Italy orders A PIE - MAR"),
        ("Falls Deutschland A RUH S A MUN - BUR befiehlt", "Germany orders A RUH S A MUN - BUR"),
        ("Falls A BUR vertrieben wird", "A BUR is dislodged"),
        ("Falls ich zwei Aufbauten habe", "I have 2 builds"),
        ("Bei einem Aufbau", "I have 1 build"),
        ("2 Aufbauten", "I have 2 builds"),
        ("With 1 removal", "I have 1 removal"),
        ("Falls ich BEL und POR bekomme", "France takes BEL and France takes POR"),
        ("Falls MAR fällt|oder GAS frei ist und PAR nicht fällt", "MAR falls or GAS is empty and PAR does not fall"),
    ],
)
@pytest.mark.parametrize("sign", [":|", ": ", ", ", ", dann ", "|"])
def test_condition(typed, meant, sign):
    if typed[0].isdigit():
        sign = ":" + sign[-1]
    assert listed(understood(f"Aufbauten:|{typed}{sign}B F BRE").adjustments) == f"If {meant}:|B F BRE"


def test_and_binds_tighter_than_or():
    (chain,) = understood("Aufbauten:|Falls MAR fällt oder GAS frei ist und PAR fällt: B F BRE").adjustments
    assert [len(tests) for tests in chain.branches[0].condition.alternatives] == [1, 2]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Falls MAR fällt: D A BUR, sonst D A PIC", "If MAR falls:|D A BUR|else:|D A PIC"),
        ("Falls MAR fällt -> D A BUR", "If MAR falls:|D A BUR"),
        ("Falls MAR fällt:||D A BUR|D A PIC||D A PAR", "If MAR falls:|D A BUR|D A PIC||D A PAR"),
        ("Falls MAR fällt:|D A BUR||D A PIC||andernfalls:|D A PAR", "If MAR falls:|D A BUR|D A PIC|else:|D A PAR"),
        ("Falls MAR fällt:|D A BUR|Falls PAR fällt:|D A PIC", "If MAR falls:|D A BUR||If PAR falls:|D A PIC"),
        ("Falls MAR fällt:|D A BUR|Retreats:|D A PIC", "If MAR falls:|D A BUR||D A PIC"),
        ("Falls MAR fällt:|D A BUR|// leider|D A PIC", "If MAR falls:|D A BUR|D A PIC"),
        ("Falls MAR fällt:|D A BUR|Falls nicht:|D A PIC", "If MAR falls:|D A BUR|else:|D A PIC"),
        (
            "Falls MAR fällt:|D A BUR|sonst:|Falls PAR fällt:|D A PIC",
            "If MAR falls:|D A BUR|else if PAR falls:|D A PIC",
        ),
        ("Falls MAR fällt: A BUR - GAS, sonst BEL", "If MAR falls:|A BUR - GAS|else:|A BUR - BEL"),
    ],
)
def test_where_a_branch_ends(typed, meant):
    assert listed(understood("Rückzüge:|" + typed).retreats) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "Falls der Zar mich betrügt:",
        "Falls der Zar mich betrügt",
        "Falls der Zar mich betrügt, was ich nach allem, was geschehen ist,|leider annehmen muss:",
        "Falls Italien MRA einnimmt:",
        "Falls Italien LIV einnimmt:",
        "Falls weder MAR noch PAR fällt:",
        "Falls MAR fällt und (PAR fällt oder GAS frei ist):",
        "Falls A MUN sich nach BOH zurückzieht:",
        "Falls ich 2 Aufbauten habe:",
        "Falls MAR fällt:|Falls PAR fällt:",
        "Fals MAR fällt:",
        "Fällt MAR:",
        "Bei Verlust von MAR:",
        "Unless MAR falls:",
        "Falls MAR fällt:|D A PIC|Sonnst:",
        "Falls MAR fällt:|D A PIC|sonst fals PIE frei ist:",
    ],
)
def test_a_condition_that_cannot_be_read_is_never_silently_true(typed):
    reading = read(f"Rückzüge:|{typed}|A BUR - GAS")
    branch = reading.sheet.retreats[-1].branches[-1]
    assert isinstance(branch.condition, Unreadable) and branch.condition.question in questions(reading)
    assert listed(branch.body) == "A BUR - GAS"

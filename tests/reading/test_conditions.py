import pytest

from depesche.notation.sheet import Unreadable
from tests.reading.order_helpers import answered, asked, listed, questions, read, understood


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
        "Falls A MUN sich nach BOH zurückzieht:",
        "Falls ich 2 Aufbauten habe:",
        "Falls MAR fällt:|Falls PAR fällt:",
        "Fals MAR fällt:",
        "Brest in Gefahr:",
        "Italien in Marseille? Dann:",
        "Falls Italien nach MAR zieht:",
        "Falls ich nicht BEL und POR bekomme:",
        "Falls MAR fällt:|D A PIC|Sonnst:",
        "Falls MAR fällt:|D A PIC|sonst fals PIE frei ist:",
    ],
)
def test_a_condition_that_cannot_be_read_is_never_silently_true(typed):
    reading = read(f"Rückzüge:|{typed}|A BUR - GAS")
    branch = reading.sheet.retreats[-1].branches[-1]
    assert isinstance(branch.condition, Unreadable) and branch.condition.question in questions(reading)
    assert listed(branch.body) == "A BUR - GAS"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Falls weder MAR noch PAR fällt", "MAR does not fall and PAR does not fall"),
        ("Falls weder MAR fällt noch GAS frei ist", "MAR does not fall and GAS is occupied"),
        ("Falls ich sowohl BEL als auch POR bekomme", "France takes BEL and France takes POR"),
        ("Falls ich BEL, HOL oder POR bekomme", "France takes BEL or France takes HOL or France takes POR"),
        ("Falls ich BEL bekomme, aber nicht POR", "France takes BEL and France does not take POR"),
        ("Falls ich nicht BEL, aber POR bekomme", "France does not take BEL and France takes POR"),
        ("If I get BEL but not POR", "France takes BEL and France does not take POR"),
        ("If I do not take BEL or POR", "France does not take BEL and France does not take POR"),
        ("Falls ich BEL oder POR nicht bekomme", "France does not take BEL or France does not take POR"),
        ("Falls Italien MAR oder Deutschland PAR einnimmt", "Italy takes MAR or Germany takes PAR"),
        ("Wenn ich BEL bekomme und MAR halte", "France takes BEL and I keep MAR"),
        ("Falls MAR fällt und (PAR fällt oder GAS frei ist)", "MAR falls and (PAR falls or GAS is empty)"),
        ("Falls ich nur BEL bekomme", "I take only BEL"),
        ("If I only get BEL and POR", "I take only (BEL and POR)"),
        ("Nur falls ich BEL bekomme", "France takes BEL"),
        ("Falls ich mindestens zwei Aufbauten habe", "I have at least 2 builds"),
        ("Bei 1 oder 2 Aufbauten", "I have 1 build or I have 2 builds"),
        ("With more than 1 build", "I have at least 2 builds"),
        ("Bei höchstens einem Aufbau", "I do not have at least 2 builds"),
        ("Falls ich abbauen muss", "I have at least 1 removal"),
        ("If I get a build", "I have at least 1 build"),
        ("Three builds", "I have 3 builds"),
        ("Fällt MAR", "MAR falls"),
        ("Erobert der Italiener Marseille", "Italy takes MAR"),
        ("Sollte Italien MAR einnehmen", "Italy takes MAR"),
        ("Es sei denn, Italien nimmt MAR ein", "Italy does not take MAR"),
        ("Unless MAR or PAR falls", "MAR does not fall and PAR does not fall"),
        ("Bei Verlust von MAR", "MAR falls"),
        ("Falls ich MAR an Italien verliere", "MAR falls and Italy takes MAR"),
        ("Falls Italien mir MAR wegnimmt", "Italy takes MAR"),
        ("Mit Portugal", "France takes POR"),
        ("Without Portugal", "France does not take POR"),
        ("Falls Italien MAR angreift", "Italy attacks MAR"),
        ("Falls niemand in GAS steht", "GAS is empty"),
        ("If there is an Italian fleet in NAP", "Italy has the fleet in NAP"),
        ("Falls es in GAS kein Patt gibt", "there is no stand-off in GAS"),
        ("Geht Marseille verloren", "MAR falls"),
        ("Falls MAR an Italien geht", "Italy takes MAR"),
        ("If MAR is still mine", "I keep MAR"),
        ("Kommt es in GAS zu einem Patt", "there is a stand-off in GAS"),
        ("Sollte Brest nach den Zügen leer sein", "BRE is empty"),
        ("Darf ich zweimal bauen", "I have 2 builds"),
        ("Wenn der Angriff auf MUN gelingt", "France is in MUN"),
    ],
)
def test_scope_and_wording(typed, meant):
    assert listed(understood(f"Aufbauten:|{typed}:|B F BRE").adjustments) == f"If {meant}:|B F BRE"


def test_a_wording_with_two_meanings_offers_both():
    mail = "Aufbauten:|Falls ich nicht BEL und POR bekomme:|B F BRE"
    (question,) = questions(read(mail))
    assert question.proposals == (
        "If France does not take BEL or France does not take POR:",
        "If France does not take BEL and France does not take POR:",
    )
    assert listed(answered(mail, question.proposals[1]).sheet.adjustments) == f"{question.proposals[1]}|B F BRE"


@pytest.mark.parametrize(
    "typed",
    [
        "B F BRE, falls MAR fällt|B A PAR",
        "B F BRE (nur wenn MAR fällt), B A PAR",
        "B F BRE|  if MAR falls|B A PAR",
        "B F BRE|aber nur, falls MAR fällt||B A PAR",
    ],
)
def test_a_condition_behind_its_order_belongs_to_that_order(typed):
    assert listed(understood("Aufbauten:|" + typed).adjustments) == "If MAR falls:|B F BRE||B A PAR"


@pytest.mark.parametrize(
    "typed",
    [
        "B F BRE|falls MAR fällt|B A PAR",
        "B F BRE, falls MAR fällt, B A PAR",
        "B F BRE, B A PAR, falls MAR fällt",
        "B F BRE|Es sei denn, MAR fällt:|B A PAR",
        "B F BRE||Falls MAR fällt",
        "Falls MAR fällt:|    B F BRE|B A PAR",
        "Falls MAR fällt:|    B F BRE||    B A PAR",
        "Falls MAR fällt, baue ich F BRE.|B A PAR",
        "2. B F BRE|1. B A PAR",
        "B F BRE (2.)",
        "+ B F BRE|- B A PAR",
    ],
)
def test_where_the_reach_of_a_condition_or_the_order_of_lines_is_unclear_it_is_asked(typed):
    assert len(asked("Aufbauten:|" + typed)) == 1


def test_the_gm_says_whether_a_line_is_still_in_the_branch():
    mail = "Aufbauten:|Falls MAR fällt:|    B F BRE|B A PAR"
    assert listed(answered(mail, "inside").sheet.adjustments) == "If MAR falls:|B F BRE|B A PAR"
    assert listed(answered(mail, "outside").sheet.adjustments) == "If MAR falls:|B F BRE||B A PAR"


def test_an_indented_condition_lies_within_the_branch_above():
    inner = "  Falls BEL frei ist:|    A BUR - BEL|  sonst:|    D A BUR"
    mail = f"Rückzüge:|Falls MAR fällt:|  D A PIC|{inner}|sonst:|  A BUR - GAS"
    assert listed(understood(mail).retreats).split("||") == [
        "If MAR falls:|D A PIC",
        "If MAR falls and BEL is empty:|A BUR - BEL",
        "If MAR falls and BEL is occupied:|D A BUR",
        "If MAR does not fall:|A BUR - GAS",
    ]


def test_a_move_under_its_own_dislodgement_is_a_retreat():
    sheet = understood("A BUR H|Falls A BUR vertrieben wird: A BUR - GAS")
    assert (len(sheet.moves), listed(sheet.retreats)) == (1, "If A BUR is dislodged:|A BUR - GAS")


@pytest.mark.parametrize(
    "condition",
    [
        "Falls Deutschland nicht A MUN - BUR oder A RUH - BUR zieht",
        "If Germany does not order A MUN - BUR or A RUH - BUR",
    ],
)
def test_a_negation_that_may_reach_over_two_orders_is_asked_about(condition):
    assert questions(read(f"Rückzüge:|{condition}:|A BUR - GAS"))


@pytest.mark.parametrize(
    "condition",
    [
        "Falls Deutschland mich aus MUN angreift",
        "If Germany attacks from MUN",
        "Falls ich von MUN vertrieben werde",
        "Falls Deutschland aus MUN kommt",
        "Falls MUN angreift",
        "Falls MUN weg ist",
        "Falls Italien A MAR vertrieben hat",
        "If a German fleet takes BEL",
        "If Germany bounces me in BEL",
        "Falls BUR scheitert",
        "Falls der Angriff auf MAR scheitert",
        "If I don't take BEL or lose MAR",
        "Falls ich nur BEL nicht bekomme",
        "Falls mir MAR genommen wird",
        "Bei Angriff auf MAR",
        "Ohne BEL und HOL",
        "Falls A MUN - BUR und A RUH - BEL nicht gelingt",
        "Wenn ich einen Rückzug brauche",
    ],
)
def test_what_only_looks_like_a_known_test_is_asked_about(condition):
    assert questions(read(f"Aufbauten:|{condition}:|B F BRE"))


@pytest.mark.parametrize(
    ("condition", "meant"),
    [
        ("Falls ich in MAR angegriffen werde", "MAR is attacked"),
        ("Falls ich von Italien in MAR angegriffen werde", "Italy attacks MAR"),
        ("Falls Deutschland oder Italien BEL nimmt", "Germany takes BEL or Italy takes BEL"),
        ("Falls weder Deutschland noch Italien BEL nimmt", "Germany does not take BEL and Italy does not take BEL"),
    ],
)
def test_who_does_it_and_who_suffers_it(condition, meant):
    assert listed(understood(f"Aufbauten:|{condition}:|B F BRE").adjustments) == f"If {meant}:|B F BRE"

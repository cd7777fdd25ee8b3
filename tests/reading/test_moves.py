"""Orders as people type them."""

import pytest

from depesche.house.turn import play_sheets
from depesche.notation.answers import Answer, AnswerKind
from tests.helpers import FRANCE, RUSSIA, position
from tests.reading.order_helpers import WEST, moves, notices, questions, read, understood

FORMS = {
    "A PAR - GAS": """
        a par-gas
        A(Par)—Gas.
        A Paris -> Gascogne!
        A PAR => GAS
        A PAR > GAS
        A PAR ➔ GAS
        A\u00a0PAR\t–\u200b GAS
        **A PAR** - *GAS*
        Frankreich: A PAR - GAS
        France, A PAR - GAS
        (F) A PAR - GAS
        French Army Paris moves to Gascony
        A Par. - Gas.
        Paris (A) geht nach Gascogne
        10. A PAR - GAS
        ii) A PAR - GAS
        • A PAR - GAS
        + A PAR - GAS
        - A PAR - GAS :-)
        A PAR - GAS // sonst nach BRE
        A PAR - GAS (wie besprochen)
        A PAR - GAS. Viele Grüße, Anna
        Korrektur: A PAR - GAS
        Hallo Peter, hier meine Befehle: A PAR - GAS
        Die Armee in Paris bewegt sich in die Gascogne.
        Ich möchte doch lieber A PAR - GAS ziehen.
        Army Paris attack Gascony
        I move my army from Paris to Gascony.
    """,
    "PAR - GAS": "Par-Gas \n Von Paris nach Gascogne",
    "A BUR - MUN": """
        A Burgund - München
        A Bur - Muenchen
        A Bur - Mu\u0308nchen
        Die Armee in Burgund greift München an.
    """,
    "A PAR H": """
        A PAR XXX
        A Par-xxx
        A Paris steht
        A PAR haelt
        Army Paris holds
        Die Armee in Paris hält ihre Stellung
        Die Armee in Paris bleibt in Paris
    """,
    "A MAR S A PAR - BUR": """
        A Mar U A Par-Bur
        A MAR (S) franz. A PAR - BUR
        A MAR - S - A PAR - BUR
        A MAR SA PAR-BUR
        The army at Marseilles support the army move to Burgundy from Paris.
        Armee Marseille unterstützt die Armee, die von Paris nach Burgund zieht
        Army Marseilles supports French Army Paris to Burgundy
        Die Armee in Marseille unterstützt die Armee in Paris in ihrer Bewegung nach Burgund.
    """,
    "A PIC S F NTH - BEL": "A PIC S Eng. F NTH - BEL \n A PIC S (E) F NTH - BEL \n A PIC S England's F NTH - BEL",
    "A MAR S A PIE": "A MAR S ITA A PIE \n A MAR S A PIE XXX \n A MAR unterstützt die italienische Armee in Piemont",
    "F ENG C A PIC - LON": """
        F ENG K A PIC - LON
        F ENG G A PIC - ENG - LON
        F ENG © A PIC - LON
        F English Channel convoys A Picardy to London
        Die Flotte im Ärmelkanal geleitet die Armee aus der Picardie nach London.
    """,
    "A PIC - LON": "A PIC - ENG - LON",
    "A PIC - BEL via convoy": "A PIC - ENG - BEL \n A PIC - BEL (per Geleit) \n A PIC nach BEL über den Kanal",
    "F MAO - SPA (NC)": """
        F Mid-Spa/nc
        F Mao-SPAnc
        F MAO - SPA(NK)
        F MAO - SPA (n.c.)
        F MAO - SPA, Nordkueste
        F Mid-Atlantic - Spain (north coast)
        Die Flotte im mittleren Atlantik bewegt sich an die spanische Nordküste.
        Die Flotte im Mittelatlantik fährt zur Nordküste Spaniens.
    """,
    "F SPA (SC) - LYO": "F SPA/sc - gol \n F Spanien Südküste - Golf von Lyon",
    "F MAO - POR": "F MAO - POR (NC)",
    "A PAR - GAS|A BUR H": """
        A PAR-GAS,A BUR H
        A PAR - GAS; A BUR hält
        A PAR - GAS und A BUR H
        A PAR - GAS   A BUR H
        1. A PAR - GAS 2. A BUR H
    """,
}
DOUBTFUL = """
    A PAR - GSA
    A Prais - Gas
    Prais - Gas
    Prais - Gsa
    Amree Paris - Gas
    A BUR - Munchen
    A PAR
    A PAR GAS
    Par Gas
    A PAR <- GAS
    A PAR - GAS?
    A PAR - GAS oder BRE
    A PAR - GAS (vielleicht)
    A PAR - BUR - MUN
    A PAR tanzt nach GAS
    Paris - irgendwohin
    F MAO - SPA (EC)
    F MAO - NOR
    A MAR S|A PAR - BUR
    A PAR - BUR, falls frei
    Falls BUR frei ist: A PAR - BUR
    Falls der Kaiser lügt A PAR - BUR
    Aber falls BUR frei ist:|A PAR - BUR
    Falls BUR frei ist: alle halten
    (A PAR - GAS)
    "A PAR - GAS"
    ~A PAR - GAS~
    A PAR - GAS 👎
    A PAR - GAS (entfällt)
    Deutschland: A MUN - BOH
"""


def lines_of(block):
    return [line.strip() for line in block.strip().split("\n")]


@pytest.mark.parametrize(("meant", "typed"), [(meant, typed) for meant in FORMS for typed in lines_of(FORMS[meant])])
def test_form(meant, typed):
    assert moves(understood(typed)) == meant


@pytest.mark.parametrize("typed", lines_of(DOUBTFUL))
def test_what_is_in_doubt_is_asked_about_and_holds_up_the_moves(typed):
    reading = read(typed)
    stops = {one.remark for one in play_sheets(WEST, {FRANCE: reading.sheet}).obstacles}
    assert stops & {*questions(reading)}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A MOS - Liv", "A MOS - LVN"),
        ("A VIE - Tyr", "A VIE - TYR"),
        ("F ION - Tyr", "F ION - TYS"),
        ("A MOS - TYR", "A MOS - TYR"),
        ("F SWE - Nor", "F SWE - NWY"),
        ("A VIE S Tyr - Boh", "A VIE S TYR - BOH"),
        ("War hält", "WAR H"),
    ],
)
def test_a_name_with_two_meanings_is_read_where_only_one_is_left(typed, meant):
    east = position(RUSSIA="A MOS, A VIE, A WAR, F ION, F SWE", ITALY="A TYR, F TYS")
    assert moves(understood(typed, east, RUSSIA)) == meant


def test_a_misspelt_name_gets_a_proposal_and_its_place_in_the_mail():
    (question,) = questions(read("Hallo||A BUR H; A PAR - GSA"))
    assert question.proposals == ("A BUR H; A PAR - GAS",)
    assert (question.span.line, question.span.start, question.span.end) == (2, 9, 20)


def test_one_misspelt_order_does_not_cost_its_neighbours():
    assert moves(read("Bur - Mun, Mra - Spa, Pic H").sheet) == "BUR - MUN|Mra - Spa|PIC H"


def test_the_gm_retypes_or_voids_a_line():
    assert moves(read("A PAR - GSA", answers={0: Answer(AnswerKind.TYPED, "A PAR - GAS")}).sheet) == "A PAR - GAS"
    voided = read("A PAR - GSA", answers={0: Answer(AnswerKind.VOID)})
    assert voided.sheet.moves[0].voided and not questions(voided)


@pytest.mark.parametrize(
    ("typed", "notice"),
    [
        ("A PAR - MUN", "Impossible: A PAR cannot reach MUN."),
        ("A MUN - BOH", "Impossible: A MUN belongs to another power."),
        ("F ENG C F ENG - ENG", "Impossible: only an army can be convoyed."),
        ("A PAR H|A PAR - GAS", "A later order for A PAR takes the place of this one."),
        ("F PAR - GAS", "F PAR is read as A PAR, the unit that stands there."),
    ],
)
def test_notice(typed, notice):
    reading = read(typed)
    assert (notices(reading), questions(reading)) == ([notice], [])


def test_the_rest_holds():
    assert moves(understood("A PAR - GAS|Alle anderen halten.")).count(" H") == 6


@pytest.mark.parametrize(
    "typed", ["Nach Gascogne zieht Paris", "F ENG - MAO (auf nach Portugal!)", "F ENG - NTH - HOL"]
)
def test_a_move_is_never_read_backwards_or_over_two_steps(typed):
    assert questions(read(typed))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A Par und A Mar S A Bur", "A PAR S A BUR|A MAR S A BUR"),
        ("Par, Mar, Bur halten, Pic - Bel", "PAR H|MAR H|BUR H|PIC - BEL"),
        ("Die Flotte bleibt in Spanien (Südküste).", "F SPA (SC) H"),
    ],
)
def test_one_verb_for_several_units_or_before_the_place(typed, meant):
    assert moves(understood(typed)) == meant

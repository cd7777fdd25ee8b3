"""Reports as GMs vary them. Each is read rightly, or else not in silence."""

import re
import textwrap

import pytest

from tests.foreign.reports import one_autumn as a
from tests.foreign.reports.one_autumn import AUTUMN, RETREATS, SPRING, WINTER, WINTER_AFTER_DISBAND
from tests.foreign.reports.test_layouts import read

MOVES = ("JUDGE", "REALPOLITIK", "JDIP", "ZINE", "ANGLED_ZINE", "BRITISH_ZINE", "BARE_ORDERS")
COURSES = dict.fromkeys(MOVES, (AUTUMN, RETREATS)) | {
    **dict.fromkeys(("LUDOMANIAC", "WEBDIPLOMACY", "POSTAL"), (AUTUMN, SPRING)),
    **dict.fromkeys(("JUDGE_WINTER", "ZINE_WINTER", "LIST"), (WINTER, SPRING)),
    "BACKSTABBR": (AUTUMN, WINTER),
    "JUDGE_RETREATS": (RETREATS, WINTER),
}
OPTIONS = "can retreat to Albania or Serbia or Tyrolia or Venice or OTB"
TRANSPORTS = {
    "as it is": str,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "quoted": lambda text: "On Monday, Ann wrote:\n" + textwrap.indent(text, "> > ", lambda _line: True),
    "wrapped": lambda text: "\n".join(textwrap.fill(one, 42, break_on_hyphens=False) for one in text.splitlines()),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "HTML remnants": lambda text: re.sub(
        r"(?m)^(\w+:)", r"<b>\1</b>", text.replace(">", "&gt;").replace("  ", "&nbsp; ")
    ).replace("\n", "<br>\n"),
}


def edited(layout, old, new):
    """`old` is "^" for the top, and "$" for the end."""
    text = getattr(a, layout)
    assert old in "^$" or old in text
    return f"{new}\n\n{text}" if old == "^" else f"{text}\n{new}" if old == "$" else text.replace(old, new)


def pieces(position):
    return position.phase, position.units, position.dislodged


def assert_read(text, before, after):
    found = read(text, before)
    assert (found.findings.unread, found.findings.differences, found.doubts) == ([], [], ())
    assert pieces(found.position) == pieces(after)
    return found


@pytest.mark.parametrize("transport", TRANSPORTS)
@pytest.mark.parametrize("layout", COURSES)
def test_a_report_survives_the_mail(layout, transport):
    assert_read(TRANSPORTS[transport](getattr(a, layout)), *COURSES[layout])


@pytest.mark.parametrize("layout", [one for one in COURSES if COURSES[one][0] is AUTUMN or one == "LIST"])
def test_without_a_position_the_units_are_right(layout):
    found, after = read(getattr(a, layout)), COURSES[layout][1]
    assert (found.position.units, found.position.dislodged) == (after.units, after.dislodged)
    assert found.needs_a_look == (layout in ("REALPOLITIK", "BARE_ORDERS"))  # they name no turn


HARMLESS = [
    ("REALPOLITIK", "^", "Hi all,\n\nSorry for the delay, my daughter was ill. Here are the results."),
    ("REALPOLITIK", "^", "Austria storms the harbour!"),
    ("REALPOLITIK", "^", "The deadline for Spring 1904 is Friday, March 5 at 6pm."),
    ("REALPOLITIK", "^", "From: Ann <ann@example.org>\nTo: players@example.org\nSubject: Egret, Fall 1903 results"),
    ("REALPOLITIK", "$", "Retreats are due by Monday. Please send your orders on time.\n\nCheers,\nAnn"),
    ("REALPOLITIK", "$", "I need a retreat from Italy by Tuesday."),
    ("REALPOLITIK", "$", "Thanks to everyone for getting orders in early. Good luck!"),
    ("REALPOLITIK", "$", "The draw proposal failed."),
    ("REALPOLITIK", "^", "France: build 1\nItaly - Remove 1"),
    ("REALPOLITIK", "(*Dislodged*)", "(*Dislodged, ouch*)"),
    ("REALPOLITIK", "France:", "France (Jean Dupont):"),
    ("JDIP", "$", "The map is attached. Have a nice weekend!\n\nSent from my phone"),
    ("POSTAL", "^", "Hallo zusammen,\n\nhier die Auswertung, diesmal etwas später."),
    ("POSTAL", "$", "Nächster ZAT: Freitag, 20 Uhr.\nBitte schickt eure Befehle pünktlich.\n\nViele Grüße\nAnke"),
    ("POSTAL", "$", "Presse:\nDer Kaiser grüßt seine tapferen Truppen."),
    ("JDIP", "$", "Italy has a retreat to make. Retreats and builds by Friday, please."),
    ("JDIP", "$", "Orders for Spring 1904 are due on Sunday, 7 Mar at 18:00 GMT."),
    ("JDIP", "$", "Map: https://example.org/egret/f03.png\n--\nAnn Smith\nGM of Egret"),
    ("JDIP", "$", "I will likely be late next week."),
    ("JUDGE_WINTER", "$", "The deadline for orders will be Mon Mar 08 2027 23:30:00 +0100."),
]
VARIED = [
    ("JUDGE", "Army Trieste HOLD.", "Army Trieste, No Order Processed."),
    ("JUDGE", ": ", ":\t"),
    ("JUDGE_WINTER", "Removes the", "Defaults, removing the"),
    ("JUDGE_WINTER", "Builds an army", "Builds 1 army"),
    ("JUDGE_WINTER", "Removes the army", "Removes 1 army"),
    ("JUDGE_RETREATS", "orders", "results"),
    ("REALPOLITIK", " - ", " – "),
    ("REALPOLITIK", "A Trieste Hold", "A Trieste, no move received"),
    ("REALPOLITIK", "(*Bounce*)", "(*Fails*)"),
    ("REALPOLITIK", "Spain(nc)", "Spain north coast"),
    ("REALPOLITIK", "^", "Here are the results of Fall 1903. Spring 1904 is due next week."),
    ("JDIP", " - ", " → "),
    ("JDIP", "tri\nA bud", "tri;   A bud"),
    ("JDIP", "A tri Holds ", "A tri Holds\n  No order for unit at Trieste. Hold order assigned.\n  "),
    ("LUDOMANIAC", "+F Brest", "Aufbau F Brest"),
    ("BACKSTABBR", "Retreat to Alb", "- Alb"),
    ("BACKSTABBR", "1903 Fall\n", ""),
    ("WEBDIPLOMACY", "^", "Order history\nAutumn, 1903: England France Italy Germany Austria"),
    ("WEBDIPLOMACY", "unit at Albania.", "unit at Albania.The army at  retreat to ."),
    ("ZINE", "\n", " "),
    ("REALPOLITIK", "^", "Next season: Spring 1904"),
    ("BARE_ORDERS", "^", "Hallo zusammen, hier die Züge vom Herbst 1903:"),
    ("JUDGE_WINTER", "$", "> The next phase of 'egret' will be Adjustments for Winter of 1903."),
    ("ZINE", ", ", "\n      "),
    ("ZINE_WINTER", "disband A Alb", "removes A Alb"),
    ("ZINE_WINTER", "France: F Bre", "France builds a fleet in Brest."),
    ("LIST", "Spanien (Nordküste)", "Spanien Nordküste"),
]


@pytest.mark.parametrize(("layout", "old", "new"), HARMLESS)
def test_small_talk_keeps_the_tick(layout, old, new):
    assert assert_read(edited(layout, old, new), *COURSES[layout]).is_confirmed


@pytest.mark.parametrize(("layout", "old", "new"), VARIED)
def test_a_variation_is_read(layout, old, new):
    assert_read(edited(layout, old, new), *COURSES[layout])


@pytest.mark.parametrize(
    ("layout", "old", "new"),
    [
        ("JUDGE_RETREATS", " -> Albania", " DISBAND"),
        ("JUDGE_RETREATS", " -> Albania.", ", No Order Processed (DISBAND)"),
        ("BACKSTABBR", "Retreat to Alb", "Disband"),
        ("JDIP", "(2 against 1).", "(2 against 1). Disbanded."),
        (
            "REALPOLITIK",
            OPTIONS,
            "no retreat received, disbanded",
        ),
        (
            "REALPOLITIK",
            OPTIONS,
            "given illegal retreat, disbanded",
        ),
    ],
)
def test_a_unit_that_does_not_retreat_is_gone(layout, old, new):
    assert_read(edited(layout, old, new), COURSES[layout][0], WINTER_AFTER_DISBAND)


NO_RESULTS = [
    ("BARE_ORDERS", "^", "Proposal for Fall 1903"),
    ("BARE_ORDERS", "^", "Fall 1903 (suggested)"),
    ("BARE_ORDERS", "^", "Vorschlag für Herbst 1903:"),
    ("BARE_ORDERS", "^", "Fall 1903\nHow about this?"),
    ("BARE_ORDERS", "^", "Fall 1903\nI expect it to go like so:"),
    ("BARE_ORDERS", "^", "Herbst 1903\nSo könnten wir ziehen:"),
    ("BARE_ORDERS", "^", "Fall 1903\nMy crystal ball shows"),
    ("BARE_ORDERS", "^", "Wunschzettel Herbst 1903"),
    ("BARE_ORDERS", "^", "Herbst 1903\nIch hoffe auf:"),
    ("BARE_ORDERS", "^", "Orders for Fall 1903, please send these in"),
    ("BARE_ORDERS", "^", "Fall 1903\nEngland wants this!"),
    ("BARE_ORDERS", "$", "Deal?"),
    ("BARE_ORDERS", "$", "Let me know if you agree."),
    ("BARE_ORDERS", "France:", "France should play:"),
    ("BARE_ORDERS", "France:", "France (my guess):"),
    ("BARE_ORDERS", "A Mun - Bur", "A Mun - Bur?"),
    ("JUDGE", "Movement results", "Movement orders"),
    ("JDIP", "^", "This is only a sandbox run."),
    ("REALPOLITIK", "^", "Subject: what if"),
    ("REALPOLITIK", "^", "These are not the real results."),
    ("ZINE", "of the game EGRET", "of the game EGRET, as predicted by our pundit"),
    ("ZINE_WINTER", "Winter 1903", "Likely builds, Winter 1903"),
    ("LIST", "^", "So sähe es aus, wenn alles klappt."),
]
VAGUE = [
    ("JDIP", "$", "France builds as announced."),
    ("JDIP", "$", "Builds as announced."),
    ("JDIP", "$", "Everybody builds what they told me."),
    ("JDIP", "$", "Die Aufbauten erfolgen wie angekündigt."),
    ("JDIP", "$", "Der Franzose baut wie besprochen."),
    ("JDIP", "$", "Jean baut wie immer."),
    ("JDIP", "$", "Italy does as announced."),
    ("JDIP", "$", "Italy gets a new fleet."),
    ("JDIP", "$", "The beaten army goes home."),
    ("JDIP", "$", "The retreat went to the usual place."),
    ("JDIP", "$", "In Winter 1903 France builds as announced."),
    ("JDIP", "$", "Deadline is Friday; the Italian army has been taken off."),
    ("JDIP", "$", "Deadline Friday, Italy disbanded."),
    ("JDIP", "$", "Spring 1904 is due on Friday and Serbia is now Italian."),
    ("JDIP", "$", "Winter 1903: as announced"),
    ("JDIP", "$", "Press:\nLong live the king!\n\nGM: correction, the French move succeeded."),
    ("JDIP", "$", "The game ends in a draw."),
    ("JDIP", "$", "Scratch all that."),
    ("JDIP", "^", "England and France have swapped their moves."),
    ("JDIP", "France:", "France (builds as announced):"),
    ("JUDGE", "$", ":: Italy has retreated to Albania"),
    ("JUDGE", "$", "Trieste retreats to Albania, says ed@example.org"),
    ("REALPOLITIK", "Paris - Burgundy (*Bounce*)", "Paris - Burgundy (*Bounce*) overruled, it gets in"),
    ("REALPOLITIK", "Paris - Burgundy (*Bounce*)", "Paris - Burgundy (*Bounce*) and France builds as announced"),
    ("REALPOLITIK", "Paris - Burgundy (*Bounce*)", "Paris - Burgundy (*Bounce*) correction: goes to Picardy"),
    ("REALPOLITIK", "(*Dislodged*)", "(*Dislodged*) now in Albania"),
    ("REALPOLITIK", "(*Dislodged*)", "(*Dislodged*) and taken off the board"),
    ("REALPOLITIK", "F Naples - Ionian Sea", "~~F Naples - Ionian Sea~~"),
    ("REALPOLITIK", "F Naples - Ionian Sea", "<s>F Naples - Ionian Sea</s>"),
    ("REALPOLITIK", "$", "To: Albania goes the Italian"),
    ("WEBDIPLOMACY", "unit at Albania.", "unit at Albania. Correction: it was the fleet."),
    ("JUDGE_WINTER", "France:    Builds a fleet in Brest.", "France:    Builds 1 unit."),
    ("JUDGE_WINTER", "Italy:     Removes the army in Albania.\n", ""),
    ("ZINE_WINTER", "France: F Bre", "France as announced"),
    ("POSTAL", ", +F Bre", "\nAufbau wie angekündigt"),
    ("LIST", "$", "Dazu kommen noch die Aufbauten."),
    ("JDIP", "$", "Good news: France gets one more."),
    ("JDIP", "$", "Next deadline Friday (Italy's army is gone)."),
    ("JDIP", "$", "Everything else is on the map."),
    ("JDIP", "$", "Due to an NMR the Italian army is off."),
    ("BACKSTABBR", "$", "Conditional builds have been applied."),
    ("BACKSTABBR", "$", "The Kaiser raises another one."),
    ("JDIP", "F nap - ion\n", ""),
    ("REALPOLITIK", "F Naples - Ionian Sea", "A Naples - Rome"),
    ("BARE_ORDERS", "F Nap - ION", "_F Nap - ION_"),
    ("BARE_ORDERS", "F Nap - ION", "[F Nap - ION]"),
    ("BARE_ORDERS", "F Nap - ION", "F Nap - ION*"),
    ("ANGLED_ZINE", "F nap-ION", "F NAP-ion"),
    ("ZINE_WINTER", "Winter 1903\n", ""),
    ("ZINE_WINTER", "France:", "France (too late, not accepted):"),
    ("LIST", "Armeen in Triest, ", "3 Armeen in "),
    ("LIST", "Deutschland:", "Deutschland verliert:"),
    ("LIST", "$", "Russland unverändert."),
]


@pytest.mark.parametrize(("layout", "old", "new"), NO_RESULTS + VAGUE)
def test_what_is_only_suggested_or_hinted_at_needs_a_look(layout, old, new):
    found = read(edited(layout, old, new), COURSES[layout][0])
    assert found.needs_a_look


@pytest.mark.parametrize("line", ["Ed chickened out and scarpered westwards.", "Der Stiefel schrumpft."])
def test_prose_that_is_not_shown_to_be_harmless_costs_the_tick(line):
    assert not read(edited("JDIP", "$", line), AUTUMN).is_confirmed


@pytest.mark.parametrize(
    "line", ["Fall 1903 results (Spring 1904 due Friday)", "Fall 1903 results, deadline Friday", "Spring 1904 is due"]
)
def test_a_deadline_does_not_misdate_the_results(line):
    assert read(edited("REALPOLITIK", "^", line)).position.phase == RETREATS.phase


def test_chat_about_another_turn_dates_nothing():
    assert read(edited("REALPOLITIK", "^", "Spring 1903 was quiet. Not so now.")).doubts

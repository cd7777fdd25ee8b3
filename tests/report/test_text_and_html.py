"""The report as text and as HTML."""

import html
import re
from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from depesche.base.i18n import speaking
from depesche.report.centres import centres_by_year
from depesche.report.html import report_fragment, report_html
from depesche.report.maps import MapKind, file_stem
from depesche.report.report import Article, Miswritten, Note, NoteKind, PublicGame
from depesche.report.text import report_text
from tests.helpers import AUSTRIA, BOARD, FRANCE, GERMANY, ITALY, P, order, position
from tests.report.helpers import BOUNCE, report_of

HOSTILE = '<script>alert(1)</script><u>A VIE H</u> {{ 7 * 7 }} "><img src=x> [gallery] https://example.org/a'
WAR = position("F1903M", FRANCE="A BUR, A RUH", GERMANY="A MUN")
ATTACK = {"FRANCE": "A BUR - MUN, A RUH S A BUR - MUN"}
SEVENTEEN = "BRE MAR PAR SPA POR LON LVP EDI HOL KIE BER MUN DEN NWY SWE TUN ROM"


def underlined(page):
    return [node.text() for node in LexborHTMLParser(page).css("u")]


def test_failed_orders_and_nothing_else_are_underlined():
    assert underlined(report_html(report_of(BOUNCE))) == ["A PAR – BUR", "A MUN – BUR"]


def test_text_marks_failed_orders_and_gives_the_reason():
    lines = report_text(report_of(BOUNCE)).splitlines()
    assert "  × A PAR – BUR  [stand-off with A MUN (1:1)]" in lines
    assert "    F BRE – MAO" in lines


def test_a_miswritten_order_is_underlined_as_written():
    written = (
        Miswritten(FRANCE, "Flotte Brest nach München", order("F BRE - MUN"), P["BRE"]),
        Miswritten(ITALY, "A ROM <b>", None, P["ROM"]),
    )
    report = report_of({"FRANCE": "F BRE - MUN"}, miswritten=written)
    assert underlined(report_html(report)) == ["Flotte Brest nach München", "A ROM <b>"]


def test_text_lists_the_resulting_position():
    text = report_text(report_of(BOUNCE))
    assert "Position for Autumn 1901" in text
    assert "France (3 centres)\n  Units: F MAO, A MAR, A PAR\n  Centres: BRE, MAR, PAR" in text


def test_the_report_speaks_german():
    with speaking("de"):
        text, page = report_text(report_of(BOUNCE)), report_html(report_of(BOUNCE))
    assert text.startswith("D-0001 – Auswertung – Frühling 1901")
    assert '<html lang="de">' in page
    for form in (text, page):
        assert "Sonntag, 7. März 2027, 16:00 Uhr (MEZ)" in form
        assert "D-0001 – H1901 – deine Großmacht" in form


def test_the_opening_has_a_position_and_no_orders():
    text = report_text(report_of())
    assert text.startswith("D-0001 – Opening – Spring 1901")
    assert "F STP (SC)" in text
    assert "×" not in text


@pytest.mark.parametrize("form", [report_text, report_html])
def test_a_turn_that_waits_says_for_whom(form):
    shown = form(report_of(ATTACK, start=WAR, waiting_for=(GERMANY,)))
    assert "The turn waits for retreats from Germany." in shown
    assert "Retreats for Autumn 1903" in shown
    assert "Dislodged:" in shown


def test_retreats_builds_and_changes_of_centres_are_listed():
    report = report_of(ATTACK, {"GERMANY": "A MUN - BOH"}, {"FRANCE": "B A PAR"}, start=WAR)
    text = report_text(report)
    assert "  Retreats:\n    A MUN – BOH\n  Loses MUN." in text
    assert "  Builds and removals:\n    B A PAR\n  Gains MUN." in text


@pytest.mark.parametrize("form", [report_text, report_html])
def test_a_final_report_names_the_winner_and_looks_back(form):
    start = position("F1910M", {"FRANCE": SEVENTEEN, "AUSTRIA": "VIE"}, FRANCE="A PIC", AUSTRIA="A VIE")
    report = report_of({"FRANCE": "A PIC - BEL"}, start=start)
    shown = form(report, years=centres_by_year([report.result]))
    assert "France has won the game with 18 centres." in shown
    assert "Centres by year" in shown
    assert "Next deadline" not in shown


def test_a_draw_names_all_who_share_it():
    report = report_of(BOUNCE)
    drawn = replace(report, position=replace(report.position, draw=(AUSTRIA, FRANCE, ITALY)))
    assert "a draw between Austria-Hungary, France and Italy." in report_text(drawn)


def test_a_correction_is_announced_at_the_top_and_other_notes_at_the_end():
    text = report_text(report_of(BOUNCE, notes=(Note(NoteKind.MISSED, ITALY), Note(NoteKind.CORRECTION))))
    assert text.index("is a correction") < text.index("A PAR – BUR") < text.index("Italy sent no orders.")


def test_centres_are_counted_after_the_autumn_retreats():
    waiting, done = report_of(ATTACK, start=WAR), report_of(ATTACK, {}, start=WAR)
    assert [tally.year for tally in centres_by_year([waiting.result])] == [None]
    assert [(tally.year, tally.counts[FRANCE]) for tally in centres_by_year([done.result])] == [(None, 3), (1903, 4)]


@pytest.mark.parametrize("form", [report_fragment, report_html])
def test_players_text_stays_text(form):
    game = PublicGame(BOARD, HOSTILE, player_names={FRANCE: HOSTILE}, newspapers={FRANCE: HOSTILE})
    notes, press = (Note(NoteKind.VOIDED, FRANCE, HOSTILE),), (Article(FRANCE, f"{HOSTILE[:50]}\n\n{HOSTILE}"),)
    page = form(report_of({}, game=game, notes=notes, press=press))
    assert not LexborHTMLParser(page).css("script, img, u, a")
    body = page.partition("</title>")[2] or page
    assert html.unescape(body).count(HOSTILE) == 6
    assert "[gallery]" not in body
    assert "https://" not in body


def test_the_fragment_needs_no_style_sheet_and_no_line_ends():
    fragment = report_fragment(report_of(BOUNCE, press=(Article(FRANCE, "One\n  two\n\nthree"),)))
    assert not re.search(r"<(style|html|link)|\n\s", fragment)
    assert "One<br>\xa0\xa0two</p>" in fragment


def test_the_fragment_leaves_a_blog_nothing_to_drop_or_rewrite():
    words = "Nun -- ja... :-) 8) ;)"
    fragment = report_fragment(report_of(BOUNCE, press=(Article(FRANCE, words),)))
    assert words in html.unescape(fragment)
    assert not [sign for sign in ("--", "...", ":-)", " 8)", " ;)") if sign in fragment]
    assert not [style for style in re.findall(r'style="([^"]*)"', fragment) if re.search("['&]", style)]


def test_a_page_shows_the_maps_that_it_is_given():
    page = report_html(report_of(BOUNCE), {MapKind.ORDERS: "a.png", MapKind.POSITION: "b.png"})
    assert [node.attributes["src"] for node in LexborHTMLParser(page).css("img")] == ["a.png", "b.png"]


def test_a_file_name_stays_in_its_folder():
    assert file_stem(report_of(BOUNCE, game=PublicGame(BOARD, "../D 1: *"))) == "D-1-Spring-1901"

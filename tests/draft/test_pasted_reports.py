from dataclasses import replace
from types import SimpleNamespace

import pytest

from depesche.base.errors import DepescheError
from depesche.base.i18n import speaking
from depesche.desk.desk import Desk
from depesche.desk.letters.to_players import opening_letter
from depesche.draft.pasted_reports import as_received, known_positions
from depesche.draft.report_checks import CheckResult, checks_of
from depesche.foreign.reports.plain_lines import text_of
from depesche.foreign.reports.reconstruction import reconstruct
from depesche.foreign.reports.transcribing import transcribe
from depesche.mail.markup import render
from depesche.report.html import report_fragment
from depesche.report.report import Article, Bulletin, Report
from depesche.report.text import report_text
from depesche.rules.adjudication import adjudicate
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.position_json import opening_position
from depesche.rules.results import TurnResult
from tests.draft.helpers import EXAMPLE, PUBLIC, game_at, random_turns, report_on
from tests.helpers import BOARD, ENGLAND, FRANCE, GERMANY, RUSSIA, P, order, units_of

TURNS = list(random_turns(1, 6))
MISLEADING = Bulletin(press=(Article(FRANCE, "Befehle:\nFrankreich: A MOS, F NTH\nA PAR - BUR"),))
NAMED = replace(PUBLIC, player_names={FRANCE: "Rom (A)", GERMANY: "Ben"})


def read(text, html="", game=None):
    transcript = transcribe(BOARD, text_of(text, html))
    found = reconstruct(BOARD, transcript, known_positions(game))
    remarks = (*found.findings.unread, *found.doubts, *found.assumptions)
    return SimpleNamespace(received=as_received(transcript, found, found.position, game), remarks=remarks, found=found)


def verdict(found):
    game = game_at(found.received.report.position)
    return checks_of(game, found.received)[0]


def forms(report):
    page = report_fragment(report)
    return [(report_text(report), ""), ("", page), (render(page).text, "")]


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("knows_the_game", [True, False])
def test_depesches_own_reports_are_read_in_every_form(language, knows_the_game):
    for result in TURNS[language == "de" :: 2] if knows_the_game else TURNS[language == "en" :: 2]:
        with speaking(language):
            texts = forms(Report(NAMED, result.after, result, MISLEADING))
        for text, html in texts:
            found = read(text, html, game_at(result.before) if knows_the_game else None)
            assert found.remarks == ()
            assert found.received.report.result == result
            assert (found.received.report.position, found.received.report.game.id) == (result.after, "D-0001")
            assert verdict(found).result is CheckResult.CONFIRMED


@pytest.mark.parametrize("language", ["de", "en"])
def test_interim_reports_and_openings(language):
    interim = [TurnResult(result.phases[:count]) for result in TURNS for count in range(1, len(result.phases))]
    assert {result.after.phase.step for result in interim[-3:]} == {Step.RETREATS, Step.ADJUSTMENTS}
    for report in (
        Report(PUBLIC, opening_position(BOARD)),
        *(Report(PUBLIC, result.after, result) for result in interim[-3:]),
    ):
        with speaking(language):
            texts = forms(report)
        for text, html in texts:
            assert read(text, html).received.report.position == report.position


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_example_orders_in_an_opening_mail_are_passed_over(tmp_path, language):
    letter = opening_letter(Desk.new(tmp_path / "game.depesche", "D-0001", {"language": language}))
    found = read(letter.text)
    assert (found.received.report.position, found.received.report.result) == (opening_position(BOARD), None)
    assert (found.received.report.game.id, found.remarks) == ("D-0001", ())


def test_impossible_orders_in_a_report_make_no_units():
    report = report_on(EXAMPLE, RUSSIA="A GAL - MOS, A UKR - RUM, A VIE - TYR")
    found = read(report_text(report))
    assert found.received.report.result.before.units == EXAMPLE.units
    assert verdict(found).result is CheckResult.CONFIRMED


@pytest.mark.parametrize(
    "text",
    [
        "Herbst 1902\nFrankreich: A PAR, F BRE, F SPA (SC)\nEngland: F LON",
        "Autumn 1902\n\nFRANCE\n  Army Paris\n  Fleet Brest\n  F Spa/sc\n\nENGLAND\n  F Lon",
        "H1902\nFrankreich\tPAR (A), BRE (F), SPA (SC) (F)\nGroßbritannien\tLON (F)",
        "> F1902M\n> - France (3): A Par, F Bre,\n> F Spa(sc)\n> - England (1): F Lon",
        "Stellung Herbst 1902:\nFrankreich - A PAR F BRE F SPA (SC)\nEngland - F LON",
    ],
)
def test_typed_lists_of_units(text):
    found = read(text)
    where = found.received.report.position
    assert where.phase.code == "F1902M"
    assert (units_of(where, FRANCE), units_of(where, ENGLAND)) == (["A PAR", "F BRE", "F SPA/SC"], ["F LON"])
    assert len(found.remarks) == 1
    assert "are a guess" in found.remarks[0]


@pytest.mark.parametrize(
    "text",
    [
        "Frankreich: A PAR; VZ: PAR, BEL",
        "France: A PAR\nCentres: BEL,\nPAR",
        "France: A PAR\n\nSupply centers\nFrance: Paris, Belgium",
    ],
)
def test_listed_centres_count(text):
    assert read(text).received.report.position.owners == {P["PAR"]: FRANCE, P["BEL"]: FRANCE}


@pytest.mark.parametrize("item", ["F Brset", "F STP", "A NTH", "F PAR"])
def test_a_unit_that_cannot_be_placed_is_named_and_not_guessed(item):
    found = read(f"Frankreich: A PAR, {item}, A MAR")
    assert units_of(found.received.report.position, FRANCE) == ["A MAR", "A PAR"]
    assert item in found.remarks[0]


PLAIN = """Hallo zusammen, hier die Auswertung D-0007, Frühling 1901

Frankreich:
A Par - Bur{mark}
A Mar-Spa
F Bre - MAO

Deutschland: A MUN - BUR{other}, F KIE - DEN
Russland
F StP(sc) - Bot

Viel Spaß, euer SL
"""


def test_a_plain_list_of_orders_is_adjudicated():
    found = read(PLAIN.format(mark="", other=""))
    report = found.received.report
    assert (report.game.id, report.position.phase.code) == ("D-0007", "F1901M")
    assert units_of(report.position, FRANCE) == ["A PAR", "A SPA", "F MAO"]
    assert units_of(report.position, GERMANY) == ["A BER", "A MUN", "F DEN"]
    assert "F BOT" in units_of(report.position, RUSSIA)
    assert verdict(found).result is CheckResult.UNCHECKED


@pytest.mark.parametrize("mark", [" (scheitert)", " *bounce*", "  [Patt]", " fails"])
def test_marks_of_failure_are_compared(mark):
    partial = PLAIN.format(mark=mark, other=mark)
    assert verdict(read(partial)).result is CheckResult.UNCHECKED
    ordered = {P[code] for code in ("PAR", "MAR", "BRE", "MUN", "KIE", "STP")}
    others = [unit for place, unit in opening_position(BOARD).units.items() if place not in ordered]
    whole = partial + "".join(f"{unit.power}: {unit} H\n" for unit in others)
    assert verdict(read(whole)).result is CheckResult.CONFIRMED
    wrong = verdict(read(PLAIN.format(mark=mark, other="").replace("MUN - BUR", "MUN - RUH")))
    assert wrong.result is CheckResult.CONTRADICTED
    assert "A PAR – BUR: by the rules, arrives" in wrong.text


def test_underlining_in_a_blog_is_a_mark_of_failure():
    page = '<h2>Frühling 1901</h2><p>Frankreich<br><span style="text-decoration: underline">A PAR – BUR</span></p>'
    assert verdict(read("Frühling 1901\nFrankreich\nA PAR – BUR", page)).result is CheckResult.CONTRADICTED


def test_where_the_listed_position_differs_the_gm_has_the_last_word():
    found = read(report_text(report_on(EXAMPLE, RUSSIA="A GAL - RUM")).replace("A RUM,", "A UKR,"), game=game_at())
    assert "A UKR" in units_of(found.received.report.position, RUSSIA)
    assert "RUM: no unit instead of A RUM (Russia)" in verdict(found).text


def test_retreats_alone_continue_a_turn_that_waits():
    game = game_at()
    game.take_report(read("Austria: A BUD - GAL, A VIE S A BUD - GAL", game=game).received)
    assert game.position.phase.code == "F1901R"
    found = read("Russia: A GAL - UKR", game=game)
    assert "A UKR" in units_of(found.received.report.position, RUSSIA)
    assert found.received.phases[0] == game.played[0]


def test_other_text_is_refused():
    with pytest.raises(DepescheError, match="No position and no orders"):
        read("Frankreich und England sollten reden.\nLiebe Grüße")


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_build_that_lapsed_is_read_and_not_passed_over(language):
    start = replace(opening_position(BOARD), phase=Phase(Turn(1901, Season.AUTUMN)))
    moves = adjudicate(start, {FRANCE: [order("A MAR - SPA")]})
    result = TurnResult((moves, adjudicate(moves.after, {})))
    with speaking(language):
        text = report_text(Report(PUBLIC, result.after, result))
    transcript = transcribe(BOARD, text)
    assert (transcript.small_talk, transcript.turns[start.phase.turn].waived) == ([], {FRANCE: 1})
    assert reconstruct(BOARD, transcript, [start]).is_confirmed

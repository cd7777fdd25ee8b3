from dataclasses import replace
from pathlib import Path

import pytest

from depesche.base.errors import DepescheError
from depesche.draft.game import Draft, Received
from depesche.draft.outgoing import note_export
from depesche.draft.report_checks import CheckResult, check_revealed, checks_of, seal_news
from depesche.draft.saved_games import GameStore, saved_games
from depesche.draft.what_if import Guess, Plan
from depesche.report.report import Bulletin, Note, NoteKind, Report
from depesche.report.seal import Seal, fingerprint, moves_text
from depesche.rules.phase import Step
from depesche.rules.results import TurnResult
from tests.draft.helpers import EXAMPLE, PUBLIC, game_at, random_turns, report_on, with_unit_moved, work
from tests.helpers import AUSTRIA, RUSSIA, P, order

SAMPLE = Path(__file__).parents[1] / "formats" / "samples" / "draft-1.json"
TURN = EXAMPLE.phase.turn
CORRECTED = Bulletin(notes=(Note(NoteKind.CORRECTION),))


def seal_of(*codes):
    return Seal("D-0001", TURN, AUSTRIA, fingerprint("salt", moves_text(map(order, codes))), "0" * 64)


def sealed_report(moves="A BUD - RUM"):
    return Received(report_on(EXAMPLE, Bulletin(seal_salt="salt"), AUSTRIA=moves))


def checks(game, received):
    game.take_report(received)
    return {check.text: check.result for check in checks_of(game, received)}


def test_a_sound_report_and_seal_are_confirmed():
    game = game_at()
    game.take_seal(seal_of("A BUD - RUM"))
    game.take_seal(seal_of("A BUD - RUM"))
    assert list(checks(game, sealed_report()).values()) == [CheckResult.CONFIRMED] * 2


def test_changed_moves_break_the_seal():
    game = game_at()
    game.take_seal(seal_of("A BUD - RUM"))
    found = checks(game, sealed_report("A BUD - TRI"))
    assert found["The GM's moves are not the ones that he sealed."] is CheckResult.CONTRADICTED


def test_a_second_seal_is_a_warning_before_and_after_the_report():
    game = game_at()
    game.take_seal(seal_of("A BUD - RUM"))
    game.take_seal(seal_of("A BUD - TRI"))
    (warning,) = seal_news(game, TURN)
    assert checks(game, sealed_report())[warning.text] is CheckResult.CONTRADICTED


def test_a_missing_or_late_seal_proves_nothing():
    game, received = game_at(), sealed_report()
    assert list(checks(game, received).values())[-1] is CheckResult.UNCHECKED
    game.take_seal(seal_of("A BUD - RUM"))
    assert checks_of(game, received)[-1].result is CheckResult.DOUBTFUL


def test_revealed_instructions_must_fit_a_seal():
    game = game_at()
    game.take_seal(replace(seal_of(), instructions=fingerprint("salt", "B A BUD")))
    assert check_revealed(game, b"salt\nB A BUD").result is CheckResult.CONFIRMED
    assert check_revealed(game, b"salt\nB A VIE").result is CheckResult.CONTRADICTED


def test_a_wrong_adjudication_is_named():
    report = report_on(EXAMPLE, AUSTRIA="A BUD - RUM", RUSSIA="A SEV - RUM")
    wrong = with_unit_moved(report.position, P["BUD"], P["RUM"])
    forged = Report(PUBLIC, wrong, TurnResult((replace(report.result.phases[0], after=wrong),)))
    ((text, standing),) = checks(game_at(), Received(forged)).items()
    assert standing is CheckResult.CONTRADICTED
    assert "RUM: A RUM (Austria-Hungary) instead of no unit" in text


def test_a_turn_that_starts_elsewhere_is_noticed():
    found = checks(game_at(), Received(report_on(with_unit_moved(EXAMPLE, P["GAL"], P["UKR"]))))
    assert list(found.values()) == [CheckResult.CONFIRMED, CheckResult.CONTRADICTED]


def test_an_own_order_that_the_report_lacks_is_noticed():
    game = game_at()
    note_export(game, work("A GAL - RUM / F BOT - SWE"))
    assert (
        "said A GAL – RUM; the report does not"
        in list(checks(game, Received(report_on(EXAMPLE, RUSSIA="F BOT - SWE"))))[1]
    )


def test_reports_add_up_in_whatever_order_they_are_opened():
    turns = list(random_turns(2, 4))
    game = game_at(turns[0].before)
    for number in (2, 0, 3, 1, 2):
        game.take_report(Received(Report(PUBLIC, turns[number].after, turns[number])))
    assert (game.results, game.position) == (turns, turns[-1].after)


def test_a_correction_replaces_a_report_and_not_the_reverse():
    game, first = game_at(), Received(report_on(EXAMPLE, RUSSIA="F BOT - SWE"))
    game.take_report(first)
    game.draft = Draft("B A MOS")
    game.take_report(Received(report_on(EXAMPLE, CORRECTED, RUSSIA="F BOT - FIN")))
    with pytest.raises(DepescheError, match="later report"):
        game.take_report(first)
    assert (P["FIN"] in game.position.units, game.draft.text) == (True, "B A MOS")


def test_a_game_is_saved_whole_and_never_over_another_file():
    game = game_at()
    game.take_seal(seal_of("A BUD - RUM"))
    game.take_report(sealed_report())
    plan = Plan("Ärger", ((), (Guess(AUSTRIA, Step.ADJUSTMENTS, order("B F TRI")),)))
    game.draft, game.password = Draft("a gal nach mos", "Extra", True, "grey", (plan,), ("A GAL H",)), "samovar"
    first = GameStore(game_at())
    first.save()
    first.path.write_text("{ damaged")
    second = GameStore(game)
    second.save()
    assert GameStore.open(second.path).game == game
    assert first.path.read_text() == "{ damaged"
    titles = {saved.title for saved in saved_games()}
    assert titles == {"D-0001 – Russia – Autumn 1901, builds and removals", "D-0001.json (cannot be read)"}


def test_the_first_format_opens():
    game = GameStore.open(SAMPLE).game
    assert (game.id, game.power, game.password, len(game.results)) == ("D-0000", RUSSIA, "Samowar", 1)
    assert work(game.draft.text, game.position).orders[P["BOT"]] == order("F BOT - SWE")
    assert (game.draft.plans[0].name, game.draft.draw_vote, len(game.seals)) == ("Verrat", False, 1)
    assert (game.draft.plans[0].with_draft, game.draft.exported_press, game.dealings) == (True, ("Der Zar grüßt.",), {})


def test_the_second_format_opens():
    game = GameStore.open(SAMPLE.with_name("draft-2.json")).game
    draft, dealings = game.draft, game.current_dealings
    assert (game.id, len(game.results), len(game.seals)) == ("D-0000", 1, 1)
    assert [(plan.with_draft, plan.with_promises) for plan in draft.plans] == [(True, False), (False, True)]
    assert (draft.exported_press, draft.exported_vote, draft.set_aside) == (("Der Zar grüst.",), True, ("F BOT H\n",))
    assert (dealings.promised_by(AUSTRIA), dealings.notes) == ([order("A GAL - BOH")], "Wien lügt.")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 3', "newer"),
        ('"press": "', '"press": 7, "x": "', "damaged"),
        ('"reports"', '"r"', "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused(tmp_path, old, new, message):
    (path := tmp_path / "game.json").write_text(SAMPLE.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(DepescheError, match=message):
        GameStore.open(path)

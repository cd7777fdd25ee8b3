"""Sides, civil disorder, the coin, hidden names and no press."""

from dataclasses import replace

import pytest

from depesche.base.errors import DepescheError
from depesche.board.variants import find_board
from depesche.desk.desk import Desk
from depesche.desk.inbox import Status
from depesche.desk.letters.to_players import opening_letter, opening_letters, receipt, reminder, seal_letter
from depesche.desk.online.dispatches import LetterKind, dispatches
from depesche.draft.game import PlayerGame, Received
from depesche.draft.report_checks import CheckResult, checks_of
from depesche.game.settings import Player
from depesche.report.html import report_html
from depesche.report.record import read_record, write_record
from depesche.report.seal import find_seals, moves_match
from depesche.report.text import report_text
from depesche.rules.position_json import opening_position, position_on, position_to_json
from tests.desk.mailed_games import ADDRESSES, new_game, send
from tests.helpers import BOARD, FRANCE, ITALY, position


def game(folder, variant, start=None, **settings):
    board = find_board(variant)
    first = position_on(board, start) if start else opening_position(board)
    return Desk.new(folder / "game.depesche", "D-0001", {"language": "en", **settings}, first)


def units(desk, power):
    return position_to_json(desk.position())["units"].get(power, [])


def confirmed(desk):
    received = Received(read_record(write_record(desk.report()), "record"))
    copy = PlayerGame.begun_with(received, desk.position().survivors[0], "D-0001")
    return checks_of(copy, received)[0].result is CheckResult.CONFIRMED


@pytest.mark.parametrize(
    ("variant", "played"),
    [
        ("six-players", "A E F G R T"),
        ("five-players", "A E F R T"),
        ("four-players", "AF E GT IR"),
        ("three-players", "AEG FT IR"),
        ("three-players-older", "AIT EFG R"),
        ("two-players", "AGT EFR"),
    ],
)
def test_the_rulebooks_seatings(tmp_path, variant, played):
    rows = [row for row in game(tmp_path, variant).inbox().rows if row.status is Status.NOTHING_YET]
    assert ["".join(power.code[0] for power in row.powers) for row in rows] == played.split()
    assert find_board(variant).player_count == len(rows)


def test_a_player_writes_one_mail_and_gets_one_receipt(tmp_path):
    desk = game(tmp_path, "four-players", **{"address.FRANCE": "two@example.org", "address.ENGLAND": "one@example.org"})
    send(desk, "Austria + France", "A VIE - GAL\nA PAR - BUR", "two@example.org")
    (only,) = dispatches(desk, LetterKind.RECEIPTS, dict)
    assert only.letter.to == ("two@example.org",)
    assert all(words in only.letter.text for words in ("Austria-Hungary: Your moves", "France: Your moves"))
    assert len(dispatches(desk, LetterKind.REMINDERS, dict)) == 3
    assert "Turkey: Your units" in reminder(desk, desk.settings().board.powers["GERMANY"]).text
    desk.adjudicate(force=True)
    assert ("A GAL" in units(desk, "AUSTRIA"), "A BUR" in units(desk, "FRANCE")) == (True, True)


def test_a_power_that_the_mail_leaves_out_is_still_awaited(tmp_path):
    desk = game(tmp_path, "four-players")
    send(desk, "AUSTRIA", "A VIE - GAL")
    assert desk.inbox().rows[0].status is Status.NOTHING_YET
    send(desk, "AUSTRIA", "A PAR - BUR")
    assert desk.inbox().rows[0].status is Status.IN


def test_a_side_has_one_address(tmp_path):
    with pytest.raises(DepescheError, match="have one player"):
        game(tmp_path, "four-players", **{"address.FRANCE": "a@example.org", "address.AUSTRIA": "b@example.org"})


def test_one_seal_covers_all_the_gms_powers(tmp_path):
    desk = game(tmp_path, "four-players", gm_power="France")
    send(desk, "FRANCE", "A PAR - BUR")
    with pytest.raises(DepescheError, match="orders for Austria-Hungary first"):
        desk.seal()
    send(desk, "AUSTRIA", "A VIE - GAL")
    desk.seal()
    (seal,) = find_seals(desk.settings().board, seal_letter(desk).text)
    honest = desk.preview(force=True).report
    assert moves_match(seal, read_record(write_record(honest), "record"))
    assert not moves_match(seal, replace(honest, bulletin=replace(honest.bulletin, sealed_for=())))
    send(desk, "AUSTRIA", "A PAR - PIC")
    assert "changed his moves" in report_text(desk.adjudicate(force=True).report)


def test_the_report_names_each_power_whose_orders_came_before_the_seal(tmp_path):
    desk = game(tmp_path, "four-players", gm_power="England")
    send(desk, "FRANCE", "A PAR - BUR\nA VIE - GAL")
    send(desk, "ENGLAND", "F LON - NTH")
    desk.seal()
    assert "Orders of Austria-Hungary and France arrived before" in report_text(desk.adjudicate(force=True).report)


def test_opening_builds_are_revised_and_sealed_like_moves(tmp_path):
    desk = game(tmp_path, "build-first", gm_power="France")
    send(desk, "ITALY", "B A ROM\nB A VEN\nB A NAP")
    send(desk, "ITALY", "B F ROM\nB F VEN\nB F NAP")
    assert desk.inbox().awaits_seal
    assert not desk.inbox().mails[0].lines
    send(desk, "FRANCE", "B F MAR\nB F BRE\nB A PAR")
    seal = desk.seal().seal
    assert moves_match(seal, desk.adjudicate(force=True).report)
    assert (units(desk, "ITALY"), units(desk, "FRANCE")) == (["F NAP", "F ROM", "F VEN"], ["A PAR", "F BRE", "F MAR"])


@pytest.mark.parametrize(("victory", "winners"), [("power", []), ("player", ["AUSTRIA", "FRANCE"])])
def test_centres_count_by_power_unless_the_setting_adds_them_up(tmp_path, victory, winners):
    centres = [centre.code for centre in BOARD.centres]
    start = {
        "phase": "F1905M",
        "units": {"FRANCE": ["A PAR"]},
        "centers": {"AUSTRIA": centres[:9], "FRANCE": centres[9:18]},
    }
    desk = game(tmp_path, "four-players", start, victory=victory)
    desk.adjudicate(force=True)
    assert [power.code for power in desk.position().winners] == winners
    assert ("Austria-Hungary + France has won the game with 19" in report_text(desk.report())) == bool(winners)
    assert confirmed(desk)


def test_the_coin_gives_italy_away_after_1914_and_only_once(tmp_path):
    desk = game(tmp_path, "two-players", **{"address.ENGLAND": "a@example.org", "address.TURKEY": "b@example.org"})
    italy = desk.settings().board.powers["ITALY"]
    desk.adjudicate(force=True)
    assert desk.inbox().row(italy).status is Status.UNPLAYED
    assert "coin" not in report_text(desk.preview(force=True).report)
    assert "The coin has given Italy to the player of" in report_text(desk.adjudicate(force=True).report)
    side = desk.inbox().row(italy).powers
    assert (len(side), desk.settings().player(italy)) == (4, desk.settings().player(side[0]))
    assert read_record(write_record(desk.report()), "record").game.seating.side_of(italy) == side
    desk.undo()
    desk.adjudicate(force=True)
    assert desk.inbox().row(italy).powers == side


def test_civil_disorder_never_holds_up_a_turn(tmp_path):
    centres = {"ITALY": "NAP TUN VEN", "FRANCE": "MAR PAR"}
    start = position("F1902M", centres, ITALY="A VEN, A APU, F ION, A TUN", FRANCE="A PIE, A TYR")
    desk = new_game(tmp_path, start)
    desk.change_player(ITALY, None)
    send(desk, "ITALY", "A VEN - Nirgendwo", "stranger@example.org")
    send(desk, "FRANCE", "A PIE - VEN\nA TYR S A PIE - VEN\nBuilds:\nno builds")
    assert not desk.adjudicate().obstacles
    assert units(desk, "ITALY") == ["A APU", "F ION"]  # TUN is its own centre, but farthest from home
    text = report_text(desk.report())
    assert ("Italy is in civil disorder." in text, "sent no orders" in text, "discarded" in text) == (
        True,
        False,
        False,
    )
    assert '"version": 1' in write_record(desk.report())
    desk.change_player(ITALY, Player("Ida", "ida@example.org"))
    assert desk.inbox().row(ITALY).status is Status.NOTHING_YET


def test_a_draw_needs_no_vote_from_civil_disorder(tmp_path):
    desk = new_game(tmp_path, position(ITALY="A VEN", FRANCE="A PAR", TURKEY="A CON"), civil_disorder="Italy")
    send(desk, "FRANCE", "A PAR H\nDraw: yes")
    send(desk, "TURKEY", "A CON H\nDraw: yes")
    desk.adjudicate()
    assert [power.code for power in desk.position().draw] == ["FRANCE", "TURKEY"]


def test_with_hidden_names_nothing_tells_who_plays_what(tmp_path):
    desk = new_game(tmp_path, names="hidden", **{"name.FRANCE": "Marianne Dupont"})
    letters = opening_letters(desk)
    assert (letters[FRANCE].to, letters[FRANCE].bcc, len(letters)) == ((ADDRESSES["FRANCE"],), (), 7)
    assert "You play France." in letters[FRANCE].text
    send(desk, "FRANCE", "A PAR - BUR\n\nPress:\nAll is calm, says Marianne.")
    report = desk.adjudicate(force=True).report
    public = [opening_letter(desk).text, letters[ITALY].text, report_text(report), report_html(report, {})]
    for text in (*public, write_record(report)):
        assert not any(secret in text for secret in ("Marianne", "Dupont", ADDRESSES["FRANCE"]))
    assert "All is calm" in report_text(report)
    with pytest.raises(DepescheError, match="the GM cannot play"):
        desk.configure({"gm_power": "Italy"})


def test_without_press_none_is_published_and_signals_are_printed(tmp_path):
    desk = new_game(tmp_path, press="none")
    send(desk, "FRANCE", "A PAR - MOS\n\nPress:\nLet us be friends.")
    assert "no press" in receipt(desk, FRANCE).text
    assert "will appear" not in receipt(desk, FRANCE).text
    text = report_text(desk.adjudicate(force=True).report)
    assert ("friends" in text, "MOS" in text.partition("A PAR")[2][:12]) == (False, True)

"""The GM plays Germany. What can he learn, and when?"""

import re

import pytest

from depesche.base.errors import DepescheError
from depesche.desk.sight import Sight
from depesche.report.seal import find_seals, moves_match
from depesche.rules.phase import Season, Turn
from tests.app.cli.helpers import run
from tests.desk.helpers import ADDRESSES, ATTACK, FRANCE, GERMANY, GREY, ID, Game, at, eml, subject, text
from tests.helpers import BOARD

SPRING, AUTUMN = Turn(1902, Season.SPRING), Turn(1902, Season.AUTUMN)
SETTINGS = {**ADDRESSES, "gm_power": "GERMANY"}
BODIES = (
    "Kennwort: x\nA BUR - PIC",
    "A BUR - Picardi\nA GAS - MUN\nRemis: vielleicht",
    "Kennwort: x\nPresse:\nNur Worte.",
    "A MUN - BOH",
    "> A BUR - PIC\nHallo",
    "Orders:\nBerner Tagesblatt:\nPsst.",
)
ENVELOPES = {
    "plain": {},
    "late": {"arrival": at("17:00")},
    "other turn": {"about": subject(turn="H1902")},
    "no power": {"sender": "wer@example.org", "about": ID},
    "grey": {"sender": GREY},
}
PROBES = (
    ("inbox",),
    ("inbox", 1),
    ("adjudicate",),
    ("adjudicate", "--force"),
    ("adjudicate", "--force", "--preview"),
    ("answer", 1, 1, "--proposal", 1),
    ("answer", 1, 1, "--void"),
    ("answer", 1, 99, "A BUR H"),
    ("held", 1, "file", "--power", "GERMANY"),
    ("held", 1, "grey"),
    ("held", 1, "file"),
    ("held", 1, "discard"),
    ("seal",),
)


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path, **SETTINGS)


def sealed(game, orders=ATTACK):
    game.germany(orders)
    return game.do("seal")


def all_he_sees(game):
    """Every value that the window gets, and what the commands print."""
    inbox = game.desk.inbox()
    printed = [game.do("inbox", mail.id).out for mail in inbox.mails]
    values = [inbox, game.desk.preview(), game.desk.preview(force=True)]
    return " ".join([*printed, *map(repr, values)])


@pytest.mark.parametrize("envelope", ENVELOPES)
def test_before_the_seal_nothing_depends_on_a_rivals_text(tmp_path, envelope):
    views = set()
    for number, body in enumerate(BODIES):
        game = Game(tmp_path / str(number), deadline="2025-03-09 16:00", **SETTINGS, **{"password.FRANCE": "x"})
        seen = [game.send(eml(body, **ENVELOPES[envelope])), game.desk.inbox(), game.desk.preview(force=True)]
        seen += [run(command, game.path, *words) for command, *words in PROBES]
        views.add(re.sub(r"imported=datetime.datetime\(.*?\)", "", repr(seen)))
        assert game.phase == "S1902M"
        with pytest.raises(DepescheError):
            game.desk.original(1)
    assert len(views) == 1


def test_he_sees_who_has_written_and_all_of_his_own_mail(game):
    printed = game.send(eml("A BUR - PIC"), text("A MUN - Bohmen", "Deutschland"))
    assert "France" in printed
    assert "PIC" not in printed
    assert "Bohmen" in printed
    assert "A RUH has no order" in printed
    assert "answer it first" in game.do("seal", status=1)
    game.do("answer", 2, 1 + [line.original for line in game.mail(2).lines].index("A MUN - Bohmen"), "A MUN - BOH")
    game.do("seal")
    assert "A BUR – PIC" in game.do("inbox", 1)


def test_he_learns_why_his_own_mail_is_held_and_can_file_it(tmp_path):
    game = Game(tmp_path, **SETTINGS, **{"password.GERMANY": "x"})
    assert "password is missing" in game.send(eml(ATTACK, GERMANY, subject("Deutschland")))
    game.do("seal", status=1)
    game.do("held", 1, "file")
    game.do("seal")


def test_a_rivals_mail_under_his_name_cannot_be_filed_as_his(game):
    game.send(eml("A BUR - PIC", FRANCE, subject("Deutschland")))
    game.do("held", 1, "file", status=1)
    assert "PIC" not in game.do("inbox", 1)


def test_the_report_proves_the_seal(game):
    letter = sealed(game).out
    assert "BUR" not in letter
    assert game.do("seal").out == letter
    game.send(text("A BUR - PIC"))
    game.play()
    assert moves_match(find_seals(BOARD, letter)[0], game.desk.report())
    assert game.notes == []
    assert game.desk.inbox().awaits_seal


@pytest.mark.parametrize(("change", "note"), [("A MUN H", "MOVES_CHANGED"), ("D F HOL", "INSTRUCTIONS_CHANGED")])
def test_the_report_states_changes_and_what_came_before_the_seal(game, change, note):
    game.send(text("A BUR - PIC"))
    seal = find_seals(BOARD, sealed(game).out)[0]
    game.germany(change)
    game.play()
    assert game.notes == [(note, "GERMANY"), ("BEFORE_SEAL", "FRANCE")]
    assert moves_match(seal, game.desk.report()) is (note != "MOVES_CHANGED")


def test_only_a_gm_who_plays_and_has_orders_can_seal(tmp_path, game):
    assert "own orders for Germany first" in game.do("seal", status=1)
    assert "Only a GM who plays" in Game(tmp_path / "other").do("seal", status=1)


def test_giving_up_his_power_to_look_is_reported(game):
    game.send(text("A BUR - PIC"))
    game.do("set", "gm_power=")
    game.do("set", "gm_power=GERMANY")
    sealed(game)
    game.play()
    assert ("PLAYER_CHANGED", "GERMANY") in game.notes


SECRETS = """A BUR H; R: PAR, Picardie
Rückzüge:
Falls Italien Piemont einnimmt:
A GAS - Brest
sonst:
A GAS - Marseille
Falls A BUR vertrieben wird:
F MAO - Portugal
A BUR - Belgien
Remis: ja

Am 1. März 2025 um 10:00 schrieb Klaus <gm@example.org>:
> F MAO R Irische See"""
UNUSED = re.compile(r"Picardie|Piemont|Brest|Marseille|Portugal|Belgien|Irische|Remis|VOTE|RetreatList|Draw")


def test_after_the_seal_he_sees_no_unused_instruction(game):
    sealed(game)
    assert not UNUSED.search(game.send(eml(SECRETS)).out)
    assert not UNUSED.search(all_he_sees(game) + game.play("--preview").out)
    game.play()
    assert game.french == "A GAS, A PAR, F MAO"
    assert not UNUSED.search(repr(game.desk.inbox(SPRING)) + game.published)
    with pytest.raises(DepescheError):
        game.desk.original(2)


def test_a_gm_who_does_not_play_sees_them(tmp_path):
    game = Game(tmp_path)
    game.germany(ATTACK)
    game.send(eml(SECRETS))
    assert len(set(UNUSED.findall(all_he_sees(game)))) >= 10


@pytest.mark.parametrize("orders", ["A MUN H", ATTACK])
def test_he_sees_every_unread_line_whether_or_not_the_turn_gets_to_it(game, orders):
    sealed(game, orders)
    game.send(eml("A BUR H\nRückzüge:\nA BUR - Picardi\nA GAS - Brest"))
    assert "Picardi" in all_he_sees(game)
    assert "Brest" not in all_he_sees(game)
    game.do("answer", 2, 3, "A BUR - PIC")
    assert "Brest" not in all_he_sees(game)


def test_he_cannot_uncover_lines_by_retyping_a_heading_or_by_filing(game):
    sealed(game)
    game.send(eml("A BUR H\nRückzüge:\nA BUR - Picardie"), eml("Rückzüge:\nA BUR - Brest", "wer@example.org", ID))
    game.do("answer", 2, 2, "Presse:", status=1)
    for number in (2, 3):
        game.do("held", number, "grey", status=1)
        game.do("held", number, "file", "--power", "GERMANY", status=1)
    assert not UNUSED.search(all_he_sees(game))


def test_a_rivals_next_moves_stay_hidden_until_that_turns_seal(game):
    sealed(game)
    game.send(eml("A BUR - Picardie", about=subject(turn="H1902")))
    assert "Picardie" not in all_he_sees(game)
    game.play("--force")
    assert "Picardie" not in all_he_sees(game) + repr(game.desk.inbox(SPRING))
    game.send(eml("A GAS - Brest", about=subject(turn="H1902")))
    game.do("undo")
    assert {mail.sight for mail in game.desk.inbox(AUTUMN).mails} == {Sight.NOTHING}


def test_his_own_open_decisions_take_the_default(tmp_path):
    units = {"FRANCE": ["A BUR", "A BEL", "F NTH"], "GERMANY": ["A MUN", "A RUH", "F HOL"]}
    game = Game(tmp_path, units=units, **SETTINGS)
    sealed(game)
    game.send(text("A BEL - HOL\nF NTH S A BEL - HOL"))
    assert "Open decision (Germany)" not in game.play(status=3)
    assert "take the default" in game.germany("F HOL - KIE")
    game.send(text("A BUR - PAR"))
    game.play()
    assert game.shown["units"]["GERMANY"] == ["A BUR", "A RUH"]


def test_he_uncovers_a_line_or_a_mail_and_the_report_says_so(game):
    game.send(eml(SECRETS))
    assert "seal your own orders first" in game.do("uncover", 1, 4, status=1)
    sealed(game)
    assert "Nothing is covered" in game.do("uncover", 2, status=1)
    assert UNUSED.findall(game.do("uncover", 1, 4).out) == ["Brest"]
    assert "Irische" in game.do("uncover", 1)
    game.play()
    assert "uncovered hidden text of France" in game.report
    assert not UNUSED.search(game.published)


def test_he_sees_the_retreat_that_the_turn_waits_for(game):
    sealed(game)
    game.send(text("A BUR H\nRückzüge:\nA BUR - Ruhrgebiet\nA GAS - Brest"))
    assert "Ruhrgebiet" not in all_he_sees(game)
    game.play(status=3)
    assert "Ruhrgebiet" in game.do("inbox", 2)
    assert "Picardie" in game.send(text("A BUR - Picardie"))
    assert "Brest" not in all_he_sees(game)


def test_no_rival_is_green_before_the_seal(game):
    game.send(text("A BUR - PIC"))
    assert "not opened" in game.do("inbox")


def test_his_own_unread_text_must_be_settled_before_the_seal(game):
    game.germany("A MUN - BUR\nDas mit München überlege ich mir noch.")
    assert "answer it first" in game.do("seal", status=1)
    game.do("answer", 1, game.desk.inbox().questions[0].span.line + 1, "--as", "small-talk")
    game.do("seal")


def test_new_wording_is_no_change_of_sealed_instructions(game, monkeypatch):
    sealed(game, f"{ATTACK}\nRückzüge:\nFalls KIE frei ist:\nF HOL - KIE")
    monkeypatch.setattr("depesche.notation.writer.branch_heading", lambda branch, first: f"When {branch.condition},")
    game.send(text("A BUR - PIC"))
    game.play()
    assert game.notes == []

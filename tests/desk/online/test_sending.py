import subprocess
import sys
import threading

import pytest
from icalendar import Calendar

from depesche.desk.online.dispatches import LetterKind, dispatches
from depesche.desk.online.outbox import outbox, overview
from depesche.desk.online.sending import MOST_ANSWERS, answer_at_once, send
from depesche.game.backups import list_backups, restore_backup
from tests.desk.helpers import ADDRESSES, FRANCE, GERMANY, GM, GREY, Game, eml, forward, subject
from tests.mail.helpers import mail
from tests.post.servers import smtp_server

GERMAN = eml("A MUN - TYR", GERMANY, subject("Deutschland"))


def french(body="A BUR - PAR", number=1, **headers):
    return mail(body, subject=subject(), From=FRANCE, Message_ID=f"<{number}@paris>", **headers)


def text_of(letter):
    return letter.get_body(("plain",)).get_content()


def calendar_entry(letter):
    part = next(one for one in letter.walk() if one.get_content_type() == "text/calendar")
    return Calendar.from_ical(part.get_content()).walk("VEVENT")[0]


@pytest.fixture
def game(game, smtp):
    game.do("set", "language=en")
    game.do("account", "--smtp", smtp.url)
    return game


def test_a_letter_goes_once_and_hides_its_recipients(game, smtp):
    assert FRANCE in game.do("send", "opening", "--list")
    assert not smtp.taken
    game.do("send", "opening")
    assert "nothing to send" in game.do("send", "opening")
    ((recipients, letter),) = smtp.taken
    assert recipients == [GM, FRANCE, GERMANY]
    assert (letter["From"], letter["To"], letter["Bcc"], letter["X-Unsent"]) == (GM, GM, None, None)
    assert letter["Date"].datetime and letter["Message-ID"].endswith("@example.org>")
    game.do("send", "opening", "--again")
    assert len(smtp.taken) == 2


def test_what_does_not_exist_yet_is_nothing_to_send(game):
    for kind in ("seal", "receipts", "report", "deadline"):
        assert "nothing to send" in game.do("send", kind)


def test_a_refused_recipient_is_named_and_alone_gets_it_later(game, smtp):
    smtp.unknown.add(GERMANY)
    assert f"refused for {GERMANY} (550 5.1.1 No such user)" in game.do("send", "opening", status=1)
    game.do("set", "address.GERMANY=potsdam@example.org")
    game.do("send", "opening")
    assert [recipients for recipients, _letter in smtp.taken] == [[GM, FRANCE], ["potsdam@example.org"]]


def test_a_refused_mail_stops_no_other(game, smtp):
    smtp.verdicts = ["554 Looks like spam"]
    assert "Looks like spam" in game.do("send", "reminders", status=1)
    game.do("send", "reminders")
    assert [recipients for recipients, _letter in smtp.taken] == [[GERMANY], [FRANCE]]


def test_a_power_without_an_address_is_named(game, smtp):
    game.do("set", "address.GERMANY=")
    assert "No address is listed for Germany." in game.do("send", "reminders")
    assert "No address is listed for Germany." in game.do("send", "opening")
    game.do("set", "address.FRANCE=", "gm_address=")
    assert "France and Germany" in game.do("send", "opening", status=1)


@pytest.mark.parametrize(("decision", "copies"), [("--again", 2), ("--mark-sent", 1)])
def test_after_a_cut_the_gm_is_asked_and_the_rest_goes_on(game, smtp, decision, copies):
    smtp.verdicts = ["cut"]
    assert "cannot know" in game.do("send", "reminders", status=1)
    assert f"whether it has reached {FRANCE}" in game.do("send", "reminders", status=3)
    game.do("send", "reminders", decision)
    assert "nothing to send" in game.do("send", "reminders")
    assert (len(smtp.to(FRANCE)), len(smtp.to(GERMANY))) == (copies, 1)
    assert len({letter["Message-ID"] for letter in smtp.to(FRANCE)}) == 1


@pytest.mark.parametrize("limit", ["WORKING_SILENCE", "LONGEST_STEP"])
def test_a_server_that_stalls_over_a_mail_is_given_up(game, smtp, monkeypatch, limit):
    monkeypatch.setattr(f"depesche.post.connecting.{limit}", 1)
    smtp.verdicts = ["stall"]
    failed = game.do("send", "reminders", status=1)
    assert "has not answered in time" in failed and "cannot know" in failed


def test_a_program_that_is_killed_while_it_sends_leaves_a_question(game, smtp):
    started = threading.Event()
    smtp.on_mail = lambda *_mail: (started.wait(), process.kill(), process.wait())
    with subprocess.Popen([sys.executable, "-m", "depesche_app", "send", game.path, "reminders"]) as process:
        started.set()
    smtp.on_mail = lambda *_mail: None
    game.do("send", "reminders", status=3)
    assert (len(smtp.to(FRANCE)), len(smtp.to(GERMANY))) == (1, 1)


def test_of_two_programs_only_one_sends(game, smtp):
    entries = outbox(game.desk, dispatches(game.desk, LetterKind.REMINDERS, None))
    game.do("send", "reminders")
    assert not send(game.desk, [(entry, entry.due) for entry in entries]).sent
    assert len(smtp.taken) == 2


def test_a_restored_backup_still_knows_what_was_sent(game, smtp):
    game.play("--force")
    game.do("undo")
    game.do("send", "reminders")
    restore_backup(game.desk.path, list_backups(game.path)[-1])
    assert "nothing to send" in game.do("send", "reminders")


def test_a_receipt_answers_the_latest_mail_and_is_due_again_after_another(game, smtp):
    game.send(french(References="<report@example.org>"), GERMAN)
    game.do("send", "receipts")
    game.send(french("A BUR - BEL", 2))
    game.do("send", "receipts")
    first, second = smtp.to(FRANCE)
    assert (first["In-Reply-To"], first["References"].split()) == ("<1@paris>", ["<report@example.org>", "<1@paris>"])
    assert (second["In-Reply-To"], second["Auto-Submitted"]) == ("<2@paris>", None)
    assert "A BUR – BEL" in text_of(second)
    assert len(smtp.to(GERMANY)) == 1


def test_only_a_persons_order_mail_is_answered_at_once(game, smtp):
    game.send(french("A BUR - PRA"))
    assert not answer_at_once(game.desk).sent
    game.do("account", "--answer")
    away = mail("A MUN H", subject=subject("Deutschland"), From=GERMANY, Auto_Submitted="auto-replied")
    game.send(away, eml("Aus Bern nichts Neues.", GREY), french("Bin im Urlaub", 2, Precedence="bulk"))
    answer_at_once(game.desk)
    game.do("answer", "1", "1", "A BUR - PAR")
    answer_at_once(game.desk)
    ((recipients, letter),) = smtp.taken
    assert (recipients, letter["Auto-Submitted"], letter["In-Reply-To"]) == ([FRANCE], "auto-replied", "<1@paris>")
    assert "A BUR - PRA" in text_of(letter)


def test_an_impostor_gets_no_answer(game, smtp):
    game.do("account", "--answer")
    game.send(french(), mail("A BUR H", subject=subject(), From="spy@example.org", Message_ID="<spy@x>"))
    answer_at_once(game.desk)
    ((recipients, letter),) = smtp.taken
    assert (recipients, letter["In-Reply-To"]) == ([FRANCE], None)


def test_a_rivals_forward_is_not_answered(game, smtp):
    game.do("account", "--answer")
    game.send(forward(french(), GERMANY))
    assert (game.holds(1), answer_at_once(game.desk).sent) == (["STRANGE_FORWARD"], [])


def test_answers_come_to_an_end(game, smtp):
    game.do("account", "--answer")
    for number in range(MOST_ANSWERS + 1):
        game.send(french(number=number))
        answer_at_once(game.desk)
    assert len(smtp.taken) == MOST_ANSWERS


def test_a_gm_who_plays_answers_in_full_once_he_has_sealed(tmp_path, smtp):
    game = Game(tmp_path, gm_power="GERMANY", language="en", **ADDRESSES)
    game.do("account", "--smtp", smtp.url, "--answer")
    game.send(french(), GERMAN)
    answer_at_once(game.desk)
    game.do("seal")
    answer_at_once(game.desk)
    assert ["PAR" in text_of(letter) for letter in smtp.to(FRANCE)] == [False, True]
    assert not smtp.to(GERMANY)
    game.do("send", "seal")
    assert smtp.to(GERMANY)[0]["X-Depesche"] == "seal"


def test_a_correction_is_sent_but_a_new_language_is_no_new_report(game, smtp):
    game.play("--force")
    game.do("send", "report")
    game.do("set", "language=de")
    assert "nothing to send" in game.do("send", "report")
    game.do("undo")
    game.germany("A MUN - TYR")
    game.play("--force")
    game.do("send", "report")
    assert ["TYR" in text_of(letter) for letter in smtp.to(FRANCE)] == [False, True]


def test_a_moved_deadline_replaces_the_calendar_entry(game, smtp):
    game.play("--force")
    game.do("set", "deadline=2040-03-04 16:00")
    game.do("send", "report")
    assert "nothing to send" in game.do("send", "deadline")
    for day in ("11", "04"):
        game.do("set", f"deadline=2040-03-{day} 16:00")
        assert "send GAME deadline" in game.do("send", "report")
        assert "New deadline" in [one.title for one in overview(game.desk, lambda report: {})]
        game.do("send", "deadline")
    assert "New deadline" not in [one.title for one in overview(game.desk, lambda report: {})]
    entries = [calendar_entry(letter) for letter in smtp.to(FRANCE)]
    assert [(one["sequence"], one["dtend"].dt.day) for one in entries] == [(0, 4), (1, 11), (2, 4)]
    assert {(str(one["uid"]), str(one["organizer"])) for one in entries} == {("depesche-D-0042-F1902M", f"mailto:{GM}")}


def test_without_a_sender_nothing_goes_out(game, smtp):
    game.do("set", "gm_address=")
    assert "gm_address" in game.do("send", "opening", status=1)
    game.do("account", "--smtp", smtp.url.replace("gm@", "sl@example.org@"))
    game.do("send", "opening")
    assert smtp.to(FRANCE)[0]["From"] == "sl@example.org"


def test_an_absence_note_makes_no_new_receipt_due(game, smtp):
    game.send(french())
    game.do("send", "receipts")
    game.send(french("Bin im Urlaub", 2, Auto_Submitted="auto-replied"))
    assert "nothing to send" in game.do("send", "receipts")


@pytest.mark.parametrize(
    ("letter", "is_reminded"),
    [
        (french("Bin im Urlaub", Auto_Submitted="auto-replied"), True),
        (eml("Danke!", about="Re: D-0042 – Auswertung – Herbst 1901"), True),
        (eml("A BUR H", "spy@example.org"), True),
        (eml("A BUR H", about="Re: D-0042 – Auswertung – Herbst 1901"), False),
        (french("A BUR - ???"), False),
    ],
)
def test_only_his_own_orders_spare_a_player_the_reminder(game, smtp, letter, is_reminded):
    game.send(letter)
    game.do("send", "reminders")
    assert (bool(smtp.to(FRANCE)), bool(smtp.to(GERMANY))) == (is_reminded, True)


def test_a_login_serves_as_sender_and_organiser_also_where_a_local_relay_wants_none(game):
    game.do("set", "gm_address=", "window=Sun 12:00-14:00")
    game.play("--force")
    with smtp_server(None) as relay:
        game.do("account", "--smtp", relay.url.replace("gm@", "gm%40example.org@"))
        game.do("send", "report")
    ((_recipients, letter),) = relay.taken
    assert (letter["From"], calendar_entry(letter)["organizer"]) == (GM, f"mailto:{GM}")

from datetime import time, timedelta

import pytest

from depesche.desk.online.watching import is_time_to_fetch
from depesche.game.schedule import Window
from tests.desk.helpers import ADDRESSES, FRANCE, GERMANY, GM, ID, Game, at, eml, soon, subject
from tests.post.servers import cutting

FRENCH = eml("A BUR - PAR")
GERMAN = eml("A MUN - TYR", GERMANY, subject("Deutschland"))


def private(count):
    return [eml(f"Kontostand {number}", "bank@example.org", f"Auszug {number}") for number in range(count)]


@pytest.fixture
def game(game, mailbox):
    game.do("account", "--imap", mailbox.url)
    return game


def test_only_the_games_mails_are_downloaded_and_nothing_is_marked(game, mailbox, dovecot):
    other_spelling = eml("A MUN - TYR", "new@example.org", "d0042 / f1902 / Deutschland")
    mailbox.deliver(
        *private(160), FRENCH, other_spelling, eml("A BUR H", "x@example.org", "D-00421 – F1902"), *private(70)
    )
    assert "2 mails filed." in game.do("fetch")
    assert "0 mails filed." in game.do("fetch")
    assert dovecot.bodies_read(mailbox.user, 2) == [2, 0]
    assert b"Auszug" not in game.path.read_bytes()
    assert not any(b"\\Seen" in flags for flags in dovecot.flags(mailbox.user))


def test_a_players_private_mail_leaves_no_trace_but_his_orders_without_an_id_are_held(game, mailbox):
    mailbox.deliver(eml("Kommst du zum Grillen?", about="Samstagabend"), eml("A BUR - PAR", about="Meine Züge"))
    mailbox.deliver(eml("A BUR - BEL", about="Eine alte Partie"), arrival=at("14:00"))
    mailbox.deliver(*private(210))
    assert "1 mail filed" in game.do("fetch")
    assert "NO_GAME_ID" in game.holds(1)
    assert "Samstagabend" in game.do("fetch", "--all")
    assert not [word for word in (b"Grillen", b"Samstagabend", b"alte Partie") if word in game.path.read_bytes()]


def test_the_servers_time_is_the_arrival(game, mailbox):
    game.do("set", "deadline=2025-03-09 16:00")
    mailbox.deliver(eml("A BUR - PAR", arrival=at("15:00")), arrival=at("16:01"))
    mailbox.deliver(GERMAN, arrival=at("15:59"))
    game.do("fetch")
    assert (game.holds(1), game.holds(2), game.mail(1).received) == (["LATE"], [], at("16:01"))


def test_mails_that_are_numbered_anew_are_neither_lost_nor_doubled(game, mailbox, dovecot):
    mailbox.deliver(*private(5), FRENCH)
    game.do("fetch")
    dovecot.bodies_read(mailbox.user, 1)  # the session is over
    for path in dovecot.maildir(mailbox.user).glob("*/*.test*"):
        if b"Kontostand" in path.read_bytes():
            path.unlink()
    dovecot.renumber(mailbox.user)
    mailbox.deliver(GERMAN)
    assert "1 mail filed; already known: 1." in game.do("fetch")
    assert game.mail(2).source == "INBOX #2"


def test_a_cut_half_way_files_nothing_and_loses_nothing(game, mailbox, dovecot):
    mailbox.deliver(
        FRENCH, eml("A MUN H\n\nPresse:\n" + "Es lebe der Kaiser.\n" * 3000, GERMANY, subject("Deutschland"))
    )
    with cutting(dovecot.secure, 30_000) as port:
        game.do("account", "--imap", mailbox.url_at(port))
        assert "was cut" in game.do("fetch", status=1)
    assert not game.desk.inbox().mails
    game.do("account", "--imap", mailbox.url)
    assert "2 mails filed." in game.do("fetch")


def test_a_gm_who_plays_sees_only_who_wrote(tmp_path, mailbox):
    game = Game(tmp_path, gm_power="GERMANY", **ADDRESSES)
    game.do("account", "--imap", mailbox.url)
    mailbox.deliver(eml("A BUR - PAR", about=f"{subject()} Paris!"), eml("Hallo", about="Ich ziehe nach Paris"))
    shown = game.do("fetch", "--all")
    assert FRANCE in shown
    assert "PAR" not in shown.out.upper().replace(FRANCE.upper(), "")


def test_a_reply_to_the_report_is_held_and_an_undo_looks_again(game, mailbox):
    game.play("--force")
    mailbox.deliver(GERMAN, arrival=at("15:00"))
    mailbox.deliver(eml("A BUR - PAR", about=f"Re: {ID} – Auswertung – Frühling 1902"), arrival=soon())
    assert "1 mail filed; skipped as belonging to a finished turn: 1." in game.do("fetch")
    assert "OTHER_TURN" in game.holds(1)
    game.do("undo")
    assert "(INBOX #1): Germany – counts" in game.do("fetch")


def test_the_gms_copy_of_a_letter_that_his_mail_program_sent_is_passed_over(tmp_path, mailbox):
    game = Game(tmp_path, gm_power="GERMANY", **ADDRESSES | {"address.GERMANY": GM})
    game.do("account", "--imap", mailbox.url)
    mailbox.deliver(eml("Ein Beispiel:\nA MUN - BUR", GM, f"{ID} – Willkommen zur Partie"))
    mailbox.deliver(eml("A MUN - TYR", GM, subject("Deutschland")))
    assert "1 mail filed; skipped as no order mail of this game: 1." in game.do("fetch")
    assert not game.desk.inbox().held


def test_a_folder_can_be_named(game, mailbox):
    mailbox.deliver()
    mailbox.deliver(FRENCH, folder=".Z&APw-ge")
    game.do("account", "--imap", f"{mailbox.url}/Zuege")
    assert "has no folder “Zuege”" in game.do("fetch", status=1)
    game.do("account", "--imap", f"{mailbox.url}/Züge")
    assert "1 mail filed." in game.do("fetch")


def test_a_mail_that_is_too_large_is_named_and_stays_on_the_server(game, mailbox, dovecot, monkeypatch):
    monkeypatch.setattr("depesche.mail.limits.MAIL_BYTES", 2000)
    mailbox.deliver(eml("A BUR H\n" * 500), GERMAN)
    assert f"INBOX #1 ({FRANCE}): The mail is larger" in game.do("fetch")
    assert dovecot.bodies_read(mailbox.user, 1) == [1]


@pytest.mark.parametrize(
    ("clock", "latest", "is_time"),
    [
        *(("10:00", None, True), ("13:59", "10:00", False), ("14:00", "10:00", True), ("15:00", "15:00", False)),
        *(("15:01", "15:00", True), ("16:01", "16:00", True), ("16:30", "16:01", False)),
    ],
)
def test_watching_keeps_to_the_window(clock, latest, is_time):
    assert is_time_to_fetch(at(clock), latest and at(latest), at("16:00"), Window(6, time(14), time(16))) is is_time


def test_without_a_window_watching_is_slower():
    found = [is_time_to_fetch(at("10:00") + timedelta(minutes=n), at("10:00"), None, None) for n in (4, 5)]
    assert found == [False, True]

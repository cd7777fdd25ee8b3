"""Subject, sender and time."""

import pytest

from tests.desk.helpers import ADDRESSES, FRANCE, GERMANY, GM, ID, Game, at, eml, forward, subject, text
from tests.mail.helpers import attached, mailbox, multipart, part

MOVE, MOVED, STAYED = "A BUR - PIC", "A GAS, A PIC, F MAO", "A BUR, A GAS, F MAO"
STRANGER = "someone@example.org"


@pytest.mark.parametrize(
    "about",
    [
        "AW: Re: [D0042] Frankreich/F02",
        "Frankreich (F 1902) d-0042 Nachtrag",
        "WG: D-0042 — S1902 — France",
        "D-0042 Frühjahr 1902 Frankreich",
        "Frankreich",
    ],
)
def test_subjects_that_count(game, about):
    game.send(eml(MOVE, about=about))
    game.germany()
    game.play()
    assert game.french == MOVED


@pytest.mark.parametrize(
    ("mail", "hold"),
    [
        (eml(MOVE, about="D-0043 – F1902 – Frankreich"), "OTHER_GAME"),
        (eml(MOVE, about=subject(turn="H1902")), "OTHER_TURN"),
        (eml(MOVE, about=subject(turn="H1901")), "OTHER_TURN"),
        (eml(MOVE, about=f"{ID} – F1902"), "NO_POWER"),
        (f"{MOVE}\n", "NO_POWER"),
        (eml(MOVE, STRANGER), "OTHER_ADDRESS"),
        (eml(MOVE, f'"{FRANCE}" <{STRANGER}>'), "OTHER_ADDRESS"),
        (eml(MOVE, None), "OTHER_ADDRESS"),
        (forward(eml(MOVE), STRANGER), "STRANGE_FORWARD"),
        (forward(eml(MOVE), GERMANY), "STRANGE_FORWARD"),
        (forward(eml(MOVE), None), "STRANGE_FORWARD"),
        (forward(eml(MOVE, STRANGER), GM), "OTHER_ADDRESS"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_held_mail_is_a_question_and_counts_once_it_is_filed(game, mail, hold):
    game.send(mail, text("A GAS H"))
    game.germany()
    assert game.holds(1) == [hold]
    assert "Mail 1 is held" in game.play(status=3)
    game.do("held", 1, "file")
    game.play()
    assert (game.french, game.notes) == (MOVED, [("HELD_FILED", "FRANCE")])


def test_a_held_mail_has_no_effect_by_force_and_no_longer_asks(game):
    game.send(eml(f"{MOVE}\nPresse:\nWir geben auf.", STRANGER))
    game.play("--force")
    assert (game.french, game.press, game.desk.inbox().mails) == (STAYED, [], [])


def test_a_discarded_mail_is_no_question_and_is_reported(game):
    game.send(eml(MOVE, STRANGER), text("A GAS H"))
    game.germany()
    game.do("held", 1, "discard")
    game.play()
    assert (game.french, game.notes) == (STAYED, [("DISCARDED", "FRANCE")])


def test_a_discarded_negotiation_is_not_reported_under_a_guessed_power(game):
    game.send(eml(MOVE, GERMANY, f"{ID} Vorschlag"), text("A GAS H"))
    game.germany()
    game.do("held", 1, "discard")
    game.play()
    assert game.notes == []


@pytest.mark.parametrize("mail", [eml(MOVE, FRANCE.upper()), forward(eml(MOVE), FRANCE), forward(eml(MOVE), GM)])
def test_the_listed_address_and_trusted_forwards_count(game, mail):
    game.send(mail)
    assert game.holds(1) == []


def test_text_counts_as_unchecked(game):
    assert "Unchecked: text has no sender" in game.send(f"Von: {STRANGER}\n{text(MOVE)}")
    assert game.holds(1) == []


def test_a_power_without_an_address_takes_any_but_a_rivals_is_pointed_out(tmp_path):
    game = Game(tmp_path, **{"address.GERMANY": GERMANY})
    assert "comes from the address of Germany" in game.send(eml(MOVE, GERMANY), forward(eml(MOVE), STRANGER))
    assert game.holds(1) == game.holds(2) == []


@pytest.mark.parametrize(
    ("body", "power", "counts"),
    [
        (f"Orders:\n{MOVE}", "Frankreich", True),
        (MOVE, "France", True),
        (f"Befehle:\n{MOVE}", "France", False),
        (MOVE, "Frankreich", False),
    ],
)
def test_f_is_fall_only_in_english(tmp_path, body, power, counts):
    game = Game(tmp_path, "F1902M")
    assert ("taken for fall" in game.send(text(body, power))) is counts
    assert game.holds(1) == ([] if counts else ["OTHER_TURN"])


@pytest.mark.parametrize(
    ("body", "counts"),
    [
        (f"Kennwort: Süden 7\n{MOVE}", True),
        (f"{MOVE}\nPresse:\nVive!\nKennwort: Süden 7", True),
        (f"{MOVE}\n*Password:* Süden 7 // wie immer", True),
        (MOVE, False),
        (f"Kennwort: Norden\n{MOVE}", False),
        (f"{MOVE}\n\nAm 02.03.2025 um 14:00 schrieb A <{FRANCE}>:\n> Kennwort: Süden 7", False),
        ("Presse:\nWir geben auf.", False),
    ],
)
def test_password(tmp_path, body, counts):
    game = Game(tmp_path, **{"password.FRANCE": "Su\u0308den 7"})
    printed = game.send(text(body))
    assert game.holds(1) == ([] if counts else ["PASSWORD"])
    assert not counts or "Süden" not in printed
    game.do("held", 1, "file")
    game.play("--force")
    assert "Süden" not in game.published
    assert "Norden" not in game.published


@pytest.mark.parametrize(
    ("mail", "is_late"),
    [
        (eml(MOVE, arrival=at("16:00")), False),
        (eml(MOVE, date=at("15:00"), arrival=at("16:01")), True),
        (eml(MOVE, date=at("18:00"), arrival=at("15:59")), True),
        (eml(MOVE, date=at("18:00")), True),
        (b"Received: by b; Sun, 09 Mar 2025 15:01:00 +0000\n" + eml(MOVE, arrival=at("15:00")), True),
        (eml("Presse:\nSpät.", arrival=at("18:00")), False),
        (eml("Remis: ja\nPresse:\nSpät.", arrival=at("18:00")), True),
        (forward(eml(MOVE, arrival=at("15:00")), FRANCE, arrival=at("17:00")), True),
        (forward(eml(MOVE, arrival=at("15:00")), GM, arrival=at("17:00")), False),
        (forward(eml(MOVE, arrival=at("17:00")), GM), True),
    ],
    ids=range(10),
)
def test_lateness_goes_by_arrival_and_the_date_can_only_add_to_it(tmp_path, mail, is_late):
    game = Game(tmp_path, deadline="2025-03-09 16:00", **ADDRESSES)
    game.send(mail)
    assert game.holds(1) == ["LATE"] * is_late


def test_a_late_mail_is_admitted_with_a_note_or_by_a_new_deadline_without(tmp_path):
    game = Game(tmp_path, deadline="9.3.2025 16:00")
    game.send(eml(MOVE, arrival=at("16:10")), eml("A MUN H", about=subject("Deutschland"), arrival=at("16:40")))
    assert "the arrival is unknown" in game.send(text("A GAS H"))
    assert "deadline=2025-03-09 16:30" in game.do("set", "deadline=2025-03-09T15:30Z")
    game.do("held", 2, "file")
    game.play()
    assert (game.french, game.notes) == (MOVED, [("LATE_ADMITTED", "GERMANY")])
    assert game.desk.deadline() is None


MIXED = (
    eml(MOVE),
    eml("Wollen wir Freunde sein?", GERMANY, "Bündnis"),
    eml("A BUR - BEL", about=subject(turn="H1901")),
    eml("A BUR - BEL", about="D-0043 – F1902 – Frankreich"),
)


def test_a_folder_holds_other_mail_too(game):
    summary = "1 mail filed; skipped as belonging to a finished turn: 1; skipped as no order mail of this game: 2."
    assert summary in game.send_folder(*MIXED)
    assert "0 mails filed; already known: 1" in game.send_folder()
    game.germany()
    game.play()
    assert game.french == MOVED


def test_so_does_an_mbox(game):
    box = game.folder / "Posteingang"
    box.write_bytes(mailbox(*MIXED, eml(MOVE)))
    assert "1 mail filed; already known: 1; skipped as belonging to a finished turn: 1" in game.do("import", box)


def test_a_text_without_a_turn_is_not_taken_from_a_folder_again(game):
    timeless = f"Betreff: {ID} Frankreich\n\nA GAS H\n"
    game.send_folder(timeless)
    game.play("--force")
    assert "0 mails filed; already known: 1" in game.send_folder()
    assert "1 mail filed" in game.send(timeless)
    assert "already known: 1" in game.send(timeless)


def test_the_game_may_lie_in_the_folder(game):
    assert "1 mail filed" in game.do("import", game.save(text(MOVE)).parent)


def test_orders_in_an_attached_file(game):
    body, kind = multipart("mixed", part("Presse:\nAnbei."), attached("zug.txt", text(MOVE).encode("cp1252")))
    game.send(eml(body, about="Meine Befehle", content_type=kind))
    game.germany()
    game.play()
    assert (game.french, game.press) == (MOVED, [("FRANCE", "Anbei.")])


def test_a_mail_for_the_next_turn_can_be_kept_for_it(game):
    game.send(text(MOVE, turn="H1902"), text("A GAS H"))
    game.germany()
    game.do("held", 2, "keep", status=1)
    game.do("held", 1, "keep")
    game.play()
    assert game.french == STAYED
    game.play("--force")
    assert game.french == MOVED


@pytest.mark.parametrize("imported_again", [False, True])
def test_an_early_mail_that_was_not_ruled_on_comes_up_in_its_turn(game, imported_again):
    game.send(text(MOVE, turn="H1902"))
    game.play("--force")
    assert game.holds(1) == ["EARLY"]
    if imported_again:
        game.send(text(MOVE, turn="H1902"))
    game.play("--force")
    assert game.french == (MOVED if imported_again else STAYED)


@pytest.mark.parametrize("turn", ["F9102", "H0192"])
def test_a_slip_in_the_year_holds_the_mail_and_leaves_the_game_readable(game, turn):
    game.send(text("A BUR H", turn=turn))
    assert game.holds(1) == ["OTHER_TURN"]


@pytest.mark.parametrize(
    ("header", "arrival", "is_held"),
    [(b"X-Depesche: orders\n", None, False), (b"X-Depesche: orders\n", at("14:00"), True), (b"", None, True)],
)
def test_only_an_unsent_draft_may_lack_its_sender(tmp_path, header, arrival, is_held):
    game = Game(tmp_path, **ADDRESSES)
    game.send(header + eml(MOVE, sender=None, date=None, arrival=arrival))
    assert bool(game.desk.inbox().mails[0].holds) == is_held

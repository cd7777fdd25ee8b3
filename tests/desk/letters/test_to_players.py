import hashlib

import pytest

from depesche.base.errors import DepescheError
from depesche.base.i18n import speaking
from depesche.desk.letters.example_mail import example_orders
from depesche.desk.letters.to_players import opening_letter, receipt, reminder, reveal_letter, seal_letter
from depesche.mail.composing import as_eml
from depesche.reading.reader import read_orders
from depesche.report.record import read_record
from depesche.report.seal import find_seals, moves_match
from tests.desk.mailed_games import ADDRESSES, GM, GREY, new_game, send
from tests.helpers import BOARD, FRANCE, GERMANY, ITALY, position

FRONT = position("F1903M", FRANCE="A BUR, A RUH", GERMANY="A MUN", ITALY="A ROM")
ATTACK = "A BUR - MUN\nA RUH S A BUR - MUN\nwaive"


def test_the_opening_letter_tells_all_but_the_passwords(tmp_path):
    settings = {"name.FRANCE": "Marianne", "password.FRANCE": "sesame", "deadline": "2027-03-07 16:00"}
    letter = opening_letter(new_game(tmp_path, window="Sun 14:00-16:00", revisions="replace", **settings))
    for fact in (
        "France: Marianne, france@example.org",
        f"shared address {GREY}",
        "every Sunday from 14:00 to 16:00",
        "Sunday, 7 March 2027, 16:00",
        "A later mail: replaces all earlier orders.",
        "Units: A MOS, F SEV, F STP (SC), A WAR",
    ):
        assert fact in letter.text
    record, calendar = letter.attachments
    assert read_record(record.data.decode(), record.name).position.phase.code == "S1901M"
    assert b"DTSTART:20270307T130000Z" in calendar.data
    assert (letter.to, letter.bcc) == ((GM,), tuple(ADDRESSES.values()))
    assert "sesame" not in letter.text + record.data.decode()


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_example_in_the_opening_letter_reads_without_a_remark(language):
    with speaking(language):
        reading = read_orders(example_orders(BOARD), position("F1901M", FRANCE="A PAR, A MAR, F BRE"), FRANCE)
    sheet = reading.sheet
    assert not reading.remarks
    assert (len(sheet.moves), len(sheet.retreats), len(sheet.adjustments), sheet.standard_retreat) == (3, 1, 1, True)


def test_letters_are_in_the_games_language(tmp_path):
    assert reminder(new_game(tmp_path, language="de"), FRANCE).subject == "Erinnerung: D-0001 – F1901 – Frankreich"


def test_a_receipt_shows_every_mail_and_what_stands(tmp_path):
    desk = new_game(tmp_path, **{"password.FRANCE": "sesame"})
    send(desk, "FRANCE", "Password: sesame\nParis to Picardy\nF BRE - MUN\nRetreats:\nA PAR H; R: GAS")
    send(desk, "FRANCE", "Password: sesame\nA PAR - BUR\nA MAR - Spian")
    text = receipt(desk, FRANCE).text
    standing = text[text.index("as they stand") : text.index("The mail of")]
    assert "A PAR – BUR" in standing
    assert "PIC" not in standing
    assert "F BRE – MUN  [impossible" in standing
    assert "A MAR H  [no order]" in standing
    assert text.count("The mail of") == 2
    assert "Paris to Picardy  →  PAR – PIC" in text
    assert "GAS" in text
    assert "Open question" in text
    assert "sesame" not in text


def test_a_receipt_goes_to_the_listed_address_without_an_impostors_words(tmp_path):
    desk = new_game(tmp_path)
    send(desk, "FRANCE", "A PAR - GAS", sender="impostor@example.org")
    letter = receipt(desk, FRANCE)
    assert (letter.to, letter.bcc) == ((ADDRESSES["FRANCE"],), ())
    assert "is held" in letter.text
    assert "GAS" not in letter.text
    assert b"impostor" not in as_eml(letter)


def test_a_gm_who_plays_learns_no_secret_from_a_receipt(tmp_path):
    desk = new_game(tmp_path, FRONT, gm_power="ITALY")
    send(desk, "GERMANY", "A MUN - TYR\nDraw: yes\nRetreats:\nA MUN - BOH\nBuilds:\nB F KIE")
    assert "TYR" not in receipt(desk, GERMANY).text
    send(desk, "ITALY", "A ROM H")
    desk.seal()
    text = receipt(desk, GERMANY).text
    assert "A MUN – TYR" in text
    assert not any(secret in text for secret in ("BOH", "KIE", "yes"))


@pytest.mark.parametrize("gm_power", ["", "ITALY"])
@pytest.mark.parametrize("retreat", ["", "\nRetreats:\nA MUN - Bohemai"])
def test_a_receipt_does_not_give_the_result_away(tmp_path, gm_power, retreat):
    desk = new_game(tmp_path, FRONT, gm_power=gm_power)
    send(desk, "ITALY", "A ROM H")
    send(desk, "GERMANY", f"A MUN H{retreat}")
    if gm_power:
        desk.seal()
    before = receipt(desk, GERMANY).text
    send(desk, "FRANCE", ATTACK)
    assert receipt(desk, GERMANY).text == before


def test_a_reminder_names_what_is_due(tmp_path):
    desk = new_game(tmp_path, FRONT, deadline="2027-03-07 16:00")
    assert "Your units: A MUN." in reminder(desk, GERMANY).text
    assert "7 March 2027" in reminder(desk, GERMANY).text
    for power, text in {"FRANCE": ATTACK, "GERMANY": "A MUN H", "ITALY": "A ROM H"}.items():
        send(desk, power, text)
    desk.adjudicate()
    assert "Dislodged: A MUN." in reminder(desk, GERMANY).text
    with pytest.raises(DepescheError, match="Nothing is due from Italy"):
        reminder(desk, ITALY)
    send(desk, "GERMANY", "A MUN - BOH")
    desk.adjudicate()
    assert "You may build 1 unit. Free: BER and KIE." in reminder(desk, GERMANY).text


def test_a_reply_to_a_reminder_counts_as_orders(tmp_path):
    desk = new_game(tmp_path, language="de")
    send(desk, "FRANCE", "A PAR - BUR", Subject=f"AW: {reminder(desk, FRANCE).subject}")
    assert "A PAR – BUR" in receipt(desk, FRANCE).text


def test_the_seal_letter_proves_the_moves_and_the_reveal_letter_the_rest(tmp_path):
    desk = new_game(tmp_path, gm_power="FRANCE", **{"password.FRANCE": "sesame"})
    send(desk, "FRANCE", "Password: sesame\nA PAR - BUR\nRetreats:\nA MAR H; R: GAS")
    with pytest.raises(DepescheError, match="No orders were sealed"):
        seal_letter(desk)
    desk.seal()
    sent = seal_letter(desk).text
    assert not any(secret in sent for secret in ("BUR", "GAS", desk.sealed().moves_salt))
    with pytest.raises(DepescheError, match="once their turn is finished"):
        reveal_letter(desk)
    desk.adjudicate(force=True)
    (seal,), revealed = find_seals(BOARD, sent), reveal_letter(desk)
    assert moves_match(seal, desk.report())
    assert hashlib.sha256(revealed.attachments[0].data).hexdigest() == seal.instructions
    assert "GAS" in revealed.text
    assert "sesame" not in revealed.text


def test_an_import_passes_over_the_gms_own_letters(tmp_path):
    desk = new_game(tmp_path, gm_power="FRANCE")
    send(desk, "FRANCE", "A PAR - BUR")
    desk.seal()
    letters = opening_letter(desk), receipt(desk, FRANCE), reminder(desk, ITALY), seal_letter(desk)
    for letter in letters:
        (tmp_path / f"{letter.kind}.eml").write_bytes(as_eml(letter))
    result = desk.import_files(tmp_path / f"{letter.kind}.eml" for letter in letters)
    assert (result.filed, result.unrelated) == ([], 4)

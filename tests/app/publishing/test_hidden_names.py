"""In a game with hidden names, nothing that a rival gets holds a player's name or address."""

from depesche.base.dates import now
from depesche.desk.editorial import Editorial
from depesche.desk.exchange import export_game
from depesche.desk.letters.recipients import recipients
from depesche.desk.online.dispatches import LetterKind, dispatches
from depesche.desk.online.outbox import mark_as_sent, outbox
from depesche.desk.online.posting import blog_entry
from depesche.desk.own_words import OwnWords
from depesche.game.settings import Player
from depesche.mail.composing import as_sent
from depesche.rules.position import GameEnding
from depesche_app.publishing.bundle import publish
from tests.app.publishing.test_secrets import contents
from tests.desk.mailed_games import ADDRESSES, new_game, parsed, send
from tests.helpers import FRANCE, ITALY

SECRETS = ("marianne", "dupont", "leopold", "nachfolger", "newcomer@", ADDRESSES["FRANCE"], ADDRESSES["ITALY"])
SLIP = f"Thanks to Leopold ({ADDRESSES['ITALY']}), welcome to Nachfolger; France is at {ADDRESSES['FRANCE']}."


def no_maps(report):
    return {}


def letters(desk):
    """As they leave for anybody but France and Italy."""
    for kind in LetterKind:
        for one in dispatches(desk, kind, no_maps):
            if one.power not in (FRANCE, ITALY):
                mail = as_sent(one.letter, "<a@example.org>", now())
                yield from contents(f"{one.topic} {one.power}.eml", mail)
                yield f"{one.topic} addressees", " ".join(parsed(mail).get(key, "") for key in ("To", "Cc", "Bcc"))


def test_no_letter_or_published_form_tells_who_plays_what(tmp_path):
    names = {"name.FRANCE": "Marianne von Dupont", "name.ITALY": "leopold"}
    desk = new_game(tmp_path, names="hidden", window="Sun 14:00-16:00", scoring="draw-size", **names)
    editor, texts = Editorial(desk.path), list(letters(desk))
    send(desk, "FRANCE", "A PAR - BUR\n\nPress:\nMariannes Armee kommt von Westen.\nDUPONT")
    desk.adjudicate(force=True)
    desk.change_player(ITALY, Player("Nachfolger", "newcomer@example.org"))
    editor.write(editor.next_report(), {OwnWords.FOREWORD: SLIP})
    desk.adjudicate(force=True)
    editor.write(desk.turns()[-1], {OwnWords.FOREWORD: SLIP})
    texts += letters(desk)
    editor.end_game(GameEnding.AGREED_DRAW)
    editor.write(desk.turns()[-1], {}, {FRANCE: "Well played. Marianne"})
    published = publish(desk, tmp_path / "out", "de")
    files = [path for path in (tmp_path / "out").rglob("*") if path.is_file() and path.suffix not in (".png", ".ttf")]
    texts += [pair for path in files for pair in contents(str(path.relative_to(tmp_path)), path.read_bytes())]
    texts += [
        *letters(desk),
        ("post", published.fragment + repr(blog_entry(desk, no_maps))),
        ("game", export_game(desk)),
    ]
    assert [(name, secret) for name, text in texts for secret in SECRETS if secret in text.lower()] == []
    for shown in ("Armee kommt von Westen", "welcome to […]", "Well played.", "einen neuen Spieler", "BEGIN:VEVENT"):
        assert any(shown in text for _name, text in texts), shown


def test_players_who_swap_powers_are_told_so(tmp_path):
    desk = new_game(tmp_path, names="hidden")
    for one in dispatches(desk, LetterKind.OPENING, no_maps):
        mark_as_sent(desk, one, one.letter.recipients)
    desk.configure({"address.FRANCE": ADDRESSES["ITALY"], "address.ITALY": ADDRESSES["FRANCE"]})
    due = outbox(desk, dispatches(desk, LetterKind.OPENING, no_maps))
    assert [entry.dispatch.power for entry in due if entry.due] == [FRANCE, ITALY]
    assert recipients(desk.settings()) == tuple(sorted(ADDRESSES.values()))

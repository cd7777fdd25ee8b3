import pytest

from depesche.base.cancelling import ImportCancelledError
from tests.desk.helpers import eml, text


def test_whenever_an_import_is_cancelled_nothing_is_filed(game):
    files = [game.save(text(f"Presse:\nNummer {number}")) for number in range(3)]
    for last_call in range(6):
        answers = iter([True] * last_call)
        with pytest.raises(ImportCancelledError):
            game.desk.import_files(files, lambda _done, answers=answers: next(answers, False))
        assert game.desk.inbox().mails == []
    assert game.desk.import_files(files, lambda _done: True).filed == [1, 2, 3]


@pytest.mark.parametrize(
    "mail", [text("Hallo\n" * 6000), eml("<p>Hallo</p>" * 6000, content_type="text/html")], ids=["text", "html"]
)
def test_one_long_mail_can_be_cancelled_while_it_is_read(game, mail):
    told = []

    def progress(done):
        told.append(done)
        return len(told) < 3

    with pytest.raises(ImportCancelledError):
        game.desk.import_files([game.save(mail)], progress)
    assert told == [0, 0, 0]


def test_the_game_is_not_locked_while_mails_are_read(game):
    def progress(done):
        if done == 0:
            game.desk.configure({"language": "en"})
        return True

    assert game.desk.import_files([game.save(text("A BUR H"))], progress).filed == [1]
    assert game.desk.settings().language == "en"

"""The questions on the large side of the window."""

from PySide6.QtWidgets import QComboBox, QFrame, QPushButton

from depesche_app.map.panel import MapPanel
from tests.app.desk.helpers import SPRING, click, mails, open_dialog, show, text_of, visible

TYPOS = "Betreff: D-0000 F1901 Russland\n\nA WAR - Galizen\nA MOS - Ukrane\nF SEV - Rumänen\nF STP - Finnlnd\n"


def test_four_questions_fit_at_once_and_the_map_returns_after_four_clicks(window, desk):
    desk.import_files(mails(SPRING, without=("russland",)))
    desk.import_text(TYPOS)
    show(window, desk)
    cards = visible(window, QFrame, "question")
    assert [card.visibleRegion().boundingRect().height() for card in cards] == [card.height() for card in cards]
    assert (len(cards), visible(window, MapPanel)) == (4, [])
    for _question in cards:
        click(window, "proposal")
    assert visible(window, MapPanel)
    assert visible(window, QPushButton, "preview")


def test_the_map_can_be_looked_at_meanwhile_and_an_answer_taken_back(window, desk):
    desk.import_text(TYPOS)
    show(window, desk)
    click(window, "void")
    click(window, "to-map")
    assert visible(window, MapPanel)
    click(window, "questions")
    click(window, "withdraw")
    assert len(visible(window, QFrame, "question")) == 4


def test_the_words_in_doubt_stay_text(window, desk):
    desk.import_text("Betreff: D-0000 F1901 Russland\n\nA WAR - <img src=x>Galizen\n")
    show(window, desk)
    assert "&lt;" in text_of(visible(window, QFrame, "question")[0])


def test_the_sender_is_asked(window, desk):
    desk.import_text(TYPOS)
    show(window, desk)
    click(window, "ask")
    assert open_dialog(window).letter.to == ("mischa@example.org",)
    assert "> A MOS - Ukrane" in open_dialog(window).letter.text


def test_pasted_orders_of_no_power_never_become_grey_press(window, desk, dialogs):
    desk.import_text("A WAR - GAL\nA PAR - BUR")
    show(window, desk)
    assert visible(window, QComboBox)[-1].currentText() != "Grey press"
    assert not visible(window, QPushButton, "grey")
    click(window, "file")
    assert dialogs.messages == ["Say which power mail 1 belongs to."]
    assert len(desk.inbox().held) == 1


def test_pasted_prose_can_be_published_as_grey_press(window, desk):
    desk.import_text("Man munkelt so allerlei.")
    show(window, desk)
    click(window, "grey")
    assert [(one.power, one.text) for one in desk.press_so_far()] == [(None, "Man munkelt so allerlei.")]

"""Drops in the form in which Qt passes on Windows' virtual files. No real Outlook made them."""

import struct

import pytest
from PySide6.QtCore import QMimeData

from depesche_app.kit.dropped_mails import CONTENTS, NAMES
from tests.app.shell.helpers import drop_data
from tests.desk.helpers import Game, eml, text


def offering(names, contents=(), beside="Von\tBetreff\tErhalten\nMarianne\tD-0001 F1902 Frankreich\t15:00"):
    data = QMimeData()
    data.setText(beside)
    descriptors = (struct.pack("72x520s", name.encode("utf-16-le")) for name in names)
    data.setData(NAMES, struct.pack("<I", len(names)) + b"".join(descriptors))
    for index, content in enumerate(contents):
        data.setData(f"{CONTENTS};index={index}" if index else CONTENTS, content)
    return data


@pytest.fixture
def game(window, tmp_path):
    game = Game(tmp_path)
    window.open_file(game.path)
    return game


def test_mails_that_come_with_their_content_arrive(window, game, dialogs):
    drop_data(window, offering(["AW: Züge?/Frühling.eml"] * 2, [eml("A BUR H"), eml("A BUR - PIC")]))
    assert (len(game.desk.inbox().mails), dialogs.messages) == (2, [])


@pytest.mark.parametrize("contents", [[], [eml("A BUR H")]], ids=["none", "one of two"])
def test_without_their_content_the_window_says_to_save_them_first(window, game, dialogs, contents):
    drop_data(window, offering(["Züge.msg", "Befehle.msg"], contents))
    assert not game.desk.inbox().mails
    assert ["Save it first" in message for message in dialogs.messages] == [True]


def test_text_from_a_browser_stays_text(window, game):
    drop_data(window, offering(["Seite.url"], [b"[InternetShortcut]"], text("A BUR H")))
    assert game.desk.inbox().mails[0].lines[0].original == "A BUR H"

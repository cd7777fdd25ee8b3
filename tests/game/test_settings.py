from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from depesche.base.errors import DepescheError
from depesche.game.schedule import Window
from depesche.game.settings import Settings
from tests.helpers import AUSTRIA, BOARD

BERLIN = ZoneInfo("Europe/Berlin")


def test_settings_are_read_back_as_they_were_set():
    typed = {
        "address.Österreich": " Kaiser <Wien@Example.org> ",
        "name.austria": "Franz\nJoseph",
        "gm_power": "Österreich-Ungarn",
        "revisions": "Replace",
        "window": "Sonntag 14:00 bis 16:00",
    }
    settings = Settings(BOARD, "D-1").with_pairs(typed)
    assert (settings.player(AUSTRIA).address, settings.player(AUSTRIA).name) == ("wien@example.org", "Franz Joseph")
    assert (settings.gm_power, settings.window.code) == (AUSTRIA, "Sun 14:00-16:00")
    assert Settings(BOARD, "other").with_pairs(settings.as_pairs()).as_pairs() == settings.as_pairs()


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        ({"colour": "red"}, "is no setting"),
        ({"my_address": "x"}, "is no setting"),
        ({"revisions": "both"}, "amend, replace"),
        ({"address.PRUSSIA": "a@example.org"}, "is no power"),
        ({"gm_address": "nobody"}, "is no mail address"),
        ({"timezone": "../etc"}, "is no time zone"),
        ({"window": "Sun 25:00-26:00"}, "is no weekly window"),
        ({"language": "fr"}, "de, en"),
        ({"id": "--"}, "short id"),
        ({"grey_address": "a@example.org", "address.ITALY": "A@example.org"}, "shared address"),
        ({"grey_address": "a@example.org", "gm_address": "a@example.org"}, "shared address"),
    ],
)
def test_an_impossible_setting_is_refused(pairs, message):
    with pytest.raises(DepescheError, match=message):
        Settings(BOARD, "D-1").with_pairs(pairs)


@pytest.mark.parametrize(
    ("window", "after", "deadline"),
    [
        ("Sun 14:00-16:00", "2027-03-07T13:59+01:00", "2027-03-07T16:00+01:00"),
        ("Sun 14:00-16:00", "2027-03-07T14:00+01:00", "2027-03-14T16:00+01:00"),
        ("Sun 14:00-16:00", "2027-03-21T16:00+01:00", "2027-03-28T16:00+02:00"),
        ("Fr 23:00-1:00", "2027-03-07T12:00Z", "2027-03-13T01:00+01:00"),
    ],
)
def test_the_next_deadline_keeps_the_local_hour(window, after, deadline):
    assert Window.parse(window).next_deadline(datetime.fromisoformat(after), BERLIN) == datetime.fromisoformat(deadline)

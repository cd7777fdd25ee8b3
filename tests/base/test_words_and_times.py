from datetime import UTC, datetime

import pytest

from depesche.base.crash_log import log_crash
from depesche.base.dates import long_moment, parse_moment, zone_named
from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _, listed, speaking, system_language
from depesche.base.resources import user_folder
from depesche_app.cli import main

BERLIN = zone_named("Europe/Berlin")
DEADLINE = datetime(2027, 3, 7, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    "text", ["2027-03-07 16:00", " 7.3.2027, 16:00", "2027-03-07T15:00Z", "2027-03-07T17:00+02:00"]
)
def test_moments_as_people_type_them(text):
    assert parse_moment(text, BERLIN) == DEADLINE


@pytest.mark.parametrize("text", ["2027-03-07", "31.2.2027 16:00", "1901-03-07 16:00", "03/07/2027 16:00", ""])
def test_a_doubtful_moment_is_refused(text):
    with pytest.raises(DepescheError, match="is no date with a time"):
        parse_moment(text, BERLIN)


def test_texts_follow_the_language_of_the_moment():
    spring = Text("Spring {year}", year=1901)
    with speaking("de"):
        assert (str(spring), listed("ABC")) == ("Frühling 1901", "A, B und C")
        assert long_moment(DEADLINE, BERLIN) == "Sonntag, 7. März 2027, 16:00 Uhr (MEZ)"
    assert (str(spring), listed("A"), listed([])) == ("Spring 1901", "A", "")


def test_a_users_text_is_never_a_template():
    assert _("Spring {year}", year="{0.__class__}") == "Spring {0.__class__}"


@pytest.mark.parametrize(("value", "code"), [("de_AT.UTF-8", "de"), ("fr_FR", "en"), ("C", "en")])
def test_the_systems_language(monkeypatch, value, code):
    monkeypatch.setenv("LANGUAGE", value)
    assert system_language() == code


def test_an_unexpected_error_is_logged_and_shown_without_its_traceback(monkeypatch, capsys):
    monkeypatch.setattr("depesche_app.cli.show.current_position", lambda path: 1 / 0)
    with pytest.raises(SystemExit, match="1"):
        main(["show", "game"])
    said, log = capsys.readouterr().err, user_folder("log") / "errors.log"
    assert ("ZeroDivisionError" in said, str(log) in said, "Traceback" in said) == (True, True, False)
    assert "Traceback" in log.read_text()


def test_it_is_shown_even_if_it_cannot_be_logged(monkeypatch):
    monkeypatch.setenv("DEPESCHE_HOME", __file__)
    assert log_crash(KeyError("x")).endswith("What was saved is unharmed.")

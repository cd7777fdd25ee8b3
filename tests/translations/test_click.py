import re
import subprocess
import sys
from importlib import import_module

import pytest

from depesche_app.cli import COMMANDS, main

ENGLISH = re.compile(
    r"Usage|Options|Commands|required|default:|Show this|Error|Try |Missing|No such|Invalid|is not|Got "
)


@pytest.fixture(autouse=True)
def commands_loaded_in_english(isolated_user):
    """A command's own help keeps the language of its first import, which must not spoil other tests."""
    for module in COMMANDS.values():
        import_module(f"depesche_app.cli.{module}")


def said(capsys, monkeypatch, *words):
    monkeypatch.setenv("LANGUAGE", "de")
    with pytest.raises(SystemExit):
        main(list(words))
    return "".join(capsys.readouterr())


@pytest.mark.parametrize("words", ["--help", "new --help", "congress odds --help"])
def test_the_help_is_german(monkeypatch, words):
    monkeypatch.setenv("LANGUAGE", "de")
    command = [sys.executable, "-m", "depesche_app", *words.split()]
    text = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert text.startswith("Aufruf: depesche")
    assert "Diese Hilfe zeigen" in text
    assert not ENGLISH.search(text)


@pytest.mark.parametrize(
    ("words", "german"),
    [
        ("shwo", "Den Befehl 'shwo' gibt es nicht"),
        ("show", "Es fehlt das Argument 'GAME'"),
        ("new game", "Es fehlt die Option '--id'"),
        ("new game --id", "braucht einen Wert"),
        ("show game --jsno", "Meinst du '--json'?"),
        ("show one two", "Ein Argument ist zu viel (two)"),
        ("report game --lang fr", "'fr' ist keines von 'de', 'en'"),
        ("map game -o a.png --width 1", "liegt nicht im Bereich"),
    ],
)
def test_wrong_usage_is_explained_in_german(capsys, monkeypatch, words, german):
    text = said(capsys, monkeypatch, *words.split())
    assert german in text
    assert not ENGLISH.search(text)

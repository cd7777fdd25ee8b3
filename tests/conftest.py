import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from depesche.base.i18n import set_language

pytest_plugins = ["tests.post.fixtures"]

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"  # never the user's own
if sys.platform == "win32":  # off-screen, Qt knows none of Windows' fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated_user(tmp_path_factory, monkeypatch):
    """Every test is an English-speaking user who has never run the program."""
    monkeypatch.setenv("DEPESCHE_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")


class Dialogs:
    """Stands in for message boxes and file choosers, which would wait for ever."""

    def __init__(self):
        self.messages = []
        self.agree = True
        self.paths = []  # the next choosers' answers: a path or a list of paths each

    def show(self, parent, icon, text, go_on=""):
        self.messages.append(text)
        return self.agree

    def choose(self, parent, title, *details):
        answer = self.paths.pop(0)
        return answer if isinstance(answer, list) else [answer]


@pytest.fixture
def dialogs(monkeypatch):
    stand_in = Dialogs()
    monkeypatch.setattr("depesche_app.kit.dialogs._show", stand_in.show)
    monkeypatch.setattr("depesche_app.kit.dialogs._choose", stand_in.choose)
    return stand_in


@pytest.fixture
def window(qtbot, dialogs):
    """The real main window at a laptop's size."""
    from depesche_app.shell.window import MainWindow

    main = MainWindow()
    qtbot.addWidget(main)
    main.resize(1366, 740)
    main.show()
    qtbot.waitExposed(main)
    return main

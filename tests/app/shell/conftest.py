import pytest

from depesche.desk.demo import new_demo_game
from depesche_app.kit.preferences import set_preference
from depesche_app.shell.application import dress_application


@pytest.fixture
def window(window):
    window.begin()
    yield window
    set_preference("language", "en")  # Qt's own language would outlive the test
    dress_application()


@pytest.fixture
def desk(tmp_path):
    return new_demo_game(tmp_path / "club.depesche")

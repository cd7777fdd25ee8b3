"""Starting the program where a window cannot open."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from depesche.desk.demo import new_demo_game
from depesche_app.cli import display

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")

WITHOUT_QT = """
import sys

class Broken:
    def find_spec(self, name, *rest):
        if name.startswith("PySide6.Qt"):
            raise ImportError("libEGL.so.1: cannot open shared object file", name="QtGui", path="/x/PySide6/QtGui.so")

sys.meta_path.insert(0, Broken())
"""


def run(folder, *words, before="", **variables):
    screenless = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-c", before + "from depesche_app.cli import main; main()", *words]
    done = subprocess.run(
        command, cwd=folder, env=screenless | variables, capture_output=True, encoding="utf-8", timeout=120
    )
    assert "Traceback" not in done.stderr
    return done


@linux_only
@pytest.mark.parametrize("variables", [{}, {"QT_QPA_PLATFORM": "xcb"}, {"WAYLAND_DISPLAY": "no-such-socket"}])
def test_without_a_screen_the_commands_are_named(tmp_path, variables):
    done = run(tmp_path, **variables)
    assert done.returncode == 1
    assert "depesche show GAME" in done.stderr


@linux_only
def test_without_a_screen_the_demo_still_succeeds(tmp_path):
    done = run(tmp_path, "demo")
    assert done.returncode == 0
    assert "no screen" in done.stdout
    assert len(list(tmp_path.glob("depesche-demo/*.png"))) == 2


def test_a_platform_that_qt_lacks_ends_in_a_message_and_no_abort(tmp_path):
    done = run(tmp_path, QT_QPA_PLATFORM="no-such-platform")
    assert done.returncode == 1
    assert "depesche --help" in done.stderr


@linux_only
@pytest.mark.parametrize("words", ["g.depesche", "map g.depesche -o m.png", "report g.depesche -o r.pdf", "demo"])
def test_whatever_draws_says_which_libraries_to_install(tmp_path, words):
    new_demo_game(tmp_path / "g.depesche")
    done = run(tmp_path, *words.split(), before=WITHOUT_QT, QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 1
    assert "libEGL.so.1" in done.stderr
    assert "apt-get install libegl1" in done.stderr


@linux_only
def test_a_missing_x11_library_is_named(monkeypatch):
    def load(name):
        raise OSError("libxcb-cursor.so.0: cannot open shared object file")

    monkeypatch.setattr("ctypes.CDLL", load)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", "never-asked")
    assert "libxcb-cursor.so.0" in display.window_obstacle()
    assert "libxcb-cursor0" in display.window_obstacle()


def test_a_missing_file_is_named_before_any_window_opens(tmp_path):
    done = run(tmp_path, "gone.depesche")
    assert (done.returncode, done.stderr.strip()) == (1, "There is no file gone.depesche.")


@pytest.mark.parametrize("name", ["README.md", "README.de.md"])
def test_the_readme_names_the_same_libraries(name):
    lines = (Path(__file__).parents[3] / name).read_text("utf-8").splitlines()
    assert f"sudo apt-get install {display.DEBIAN_PACKAGES}" in lines

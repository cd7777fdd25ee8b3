import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GREETING = 'from depesche.base.i18n import _\nprint(_("Hello {name}", name="you"))\n'


def catalogues(root, *words):
    command = [sys.executable, "-X", "utf8", root / "packaging" / "catalogues.py", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_every_message_is_translated_and_none_is_stale():
    done = catalogues(ROOT, "--check")
    assert done.returncode == 0, done.stdout + done.stderr


class Project:
    """One module with one translated text."""

    def __init__(self, root):
        self.root = root
        self.module = root / "engine" / "depesche" / "area" / "module.py"
        self.catalogue = root / "translations" / "de" / "area.po"
        for folder in (self.module.parent, self.catalogue.parent, root / "packaging"):
            folder.mkdir(parents=True)
        shutil.copy(ROOT / "packaging" / "catalogues.py", root / "packaging")
        self.module.write_text(GREETING)
        catalogues(root)
        self.edit_catalogue('"Hello {name}"\nmsgstr ""', '"Hello {name}"\nmsgstr "Hallo {name}"')
        assert catalogues(root).returncode == 0

    def edit_catalogue(self, old, new):
        self.catalogue.write_text(self.catalogue.read_text("utf-8").replace(old, new), "utf-8")

    def finding(self):
        done = catalogues(self.root, "--check")
        assert done.returncode == 1
        return done.stdout


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_a_new_text_is_found_even_inside_an_f_string(project):
    project.module.write_text(GREETING + "print(f\"{_('Goodbye')}!\")\n")
    assert "untranslated: 'Goodbye'" in project.finding()


def test_a_text_that_left_the_source_is_stale(project):
    project.module.write_text("")
    assert "stale" in project.finding()


def test_a_changed_translation_must_be_compiled_and_keep_its_fields(project):
    project.edit_catalogue("Hallo {name}", "Servus {wer}")
    finding = project.finding()
    assert "stale" in finding
    assert "other fields" in finding

import shutil
from pathlib import Path

import pytest

from depesche.base.files import make_folder
from depesche.base.resources import user_folder
from depesche_app.kit.preferences import preference, set_preference

SAMPLE = Path(__file__).parents[2] / "formats" / "samples" / "preferences-1.json"


@pytest.fixture
def stored():
    return make_folder(user_folder("preferences")) / "preferences.json"


def test_the_first_released_format_opens(stored):
    shutil.copy(SAMPLE, stored)
    assert (preference("language", ""), preference("theme", "system")) == ("de", "dark")


@pytest.mark.parametrize("content", ["{", '{"format": "depesche-preferences", "version": 99, "values": {}}'])
def test_damaged_or_newer_preferences_are_set_aside_not_lost(stored, content):
    stored.write_text(content)
    assert preference("theme", "system") == "system"
    set_preference("theme", "dark")
    assert preference("theme", "system") == "dark"
    assert stored.with_suffix(".unread.json").read_text() == content

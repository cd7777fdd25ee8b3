import os

import pytest
from hypothesis import HealthCheck, settings

from depesche.base.i18n import set_language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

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

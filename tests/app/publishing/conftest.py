import pytest


@pytest.fixture(autouse=True)
def small_maps(qapp, monkeypatch):
    monkeypatch.setattr("depesche_app.publishing.pictures.WIDTH", 240)

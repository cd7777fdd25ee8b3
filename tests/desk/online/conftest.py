import pytest


@pytest.fixture(autouse=True)
def without_painting(quick_maps):
    """For all tests here."""

import pytest

from tests.desk.helpers import ADDRESSES, Game


@pytest.fixture
def game(tmp_path):
    """France against Germany in the spring of 1902, with all addresses listed."""
    return Game(tmp_path, **ADDRESSES)

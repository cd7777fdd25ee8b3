import pytest

from tests.congress.helpers import Game


@pytest.fixture
def game():
    return Game()

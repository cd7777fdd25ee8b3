import pytest

from depesche.desk.demo import new_demo_game


@pytest.fixture
def desk(tmp_path):
    return new_demo_game(tmp_path / "club.depesche")

from dataclasses import replace

import pytest

from depesche.draft.game import Draft, Received
from depesche.draft.promises import Dealings
from depesche.draft.saved_games import GameStore
from depesche.draft.what_if import Plan, guessed_moves
from tests.draft.helpers import EXAMPLE, game_at, report_on
from tests.helpers import order


@pytest.fixture
def windows():
    first = GameStore(game_at())
    first.game.draft = Draft("A GAL H")
    first.save()
    return first, GameStore.open(first.path)


def write(store, **changes):
    store.game.draft = replace(store.game.draft, **changes)
    store.save()
    return GameStore.open(store.path).game


def test_a_window_that_changed_no_order_does_not_bring_the_old_ones_back(windows):
    first, second = windows
    write(first, text="A GAL - RUM")
    draft = write(second, press="Extra").draft
    assert (draft.text, draft.press, draft.set_aside) == ("A GAL - RUM", "Extra", ())


def test_what_both_have_changed_is_kept_of_both(windows):
    first, second = windows
    write(first, text="A GAL - RUM", press="One", plans=(Plan("A"),))
    draft = write(second, text="A GAL - WAR", press="Two", plans=(Plan("B"),)).draft
    assert (draft.text, draft.set_aside, draft.press) == ("A GAL - WAR", ("A GAL - RUM",), "One\n\nTwo")
    assert [plan.name for plan in draft.plans] == ["A", "B"]
    first.catch_up()
    assert first.game.draft == draft


def test_a_report_and_promises_from_the_other_window_are_kept(windows):
    first, second = windows
    dealings = Dealings(guessed_moves(EXAMPLE, [order("A BUD - RUM")]), "He lies.")
    first.game.current_dealings = dealings
    first.game.take_report(Received(report_on(EXAMPLE)))
    first.save()
    game = write(second, text="A GAL - WAR")
    assert (len(game.reports), game.dealings) == (2, {EXAMPLE.phase.turn: dealings})
    assert game.drafts[game.power, EXAMPLE.phase].text == "A GAL - WAR"


def test_a_single_window_never_merges(windows):
    first, _second = windows
    write(first, text="A GAL - RUM")
    write(first, text="")
    assert first.merges == 0

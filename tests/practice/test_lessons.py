import pytest

from depesche.base.i18n import speaking
from depesche.practice.course import LESSONS

BY_KEY = {lesson.key: lesson for lesson in LESSONS}


def faults(key, text, subject=""):
    lesson = BY_KEY[key]
    return [attempt.faults for attempt in lesson.attempts(lesson.blank.with_text(text), subject)]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("key", BY_KEY)
def test_the_solution_solves_it_and_doing_nothing_does_not(key, language):
    lesson = BY_KEY[key]
    with speaking(language):
        assert not any(faults(key, lesson.solved.text, lesson.subject))
        assert all(faults(key, "", lesson.subject))


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("support", "A PAR - BUR\nA MAR - BUR"),
        ("cutting", "A PAR - BUR\nA MAR S A PAR - BUR"),
        ("convoy", "A YOR - NWY"),
        ("coasts", "F MAO - SPA (NC)"),
        ("retreat", "Retreats:\nA GAL - WAR"),
        ("retreat", "Retreats:\nA GAL - UKR; R: WAR"),
        ("builds", "B A KIE\nB F BER"),
        ("condition", "Builds:\nB F LON"),
    ],
)
def test_the_usual_mistake_fails(key, text):
    assert any(faults(key, text))


def test_the_outcome_counts_and_not_the_wording():
    assert faults("support", "A MAR - BUR\nA PAR S A MAR - BUR") == [()]


def test_a_subject_for_the_wrong_turn_is_named():
    expected = [("The subject does not name this turn, Spring 1901.",)]
    assert faults("mail", BY_KEY["mail"].solution, "D-0001 H1901 Russland") == expected

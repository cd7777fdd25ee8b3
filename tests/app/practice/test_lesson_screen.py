from depesche_app.practice.choice_screen import PracticeChoice


def support(player, helper, helped):
    player.click(helper)
    player.press("moves-support")
    player.click(helped)


def pick(player, number):
    player.pick(player.offers[number])


def solve(player):
    """Gives each lesson's orders as a beginner would, and pauses after each."""
    yield player.click("MAR SPA BRE ENG PAR PAR")
    yield player.click("PAR BUR")
    player.click("PAR BUR")
    yield support(player, "MAR", "PAR BUR")
    player.click("PAR BUR HOL RUH")
    yield support(player, "MAR", "PAR BUR")
    player.click("YOR NWY")
    yield pick(player, 0)
    yield player.click("MAO SPA/SC")
    yield player.click("GAL WAR UKR")
    player.click("KIE")
    pick(player, 1)
    player.click("BER")
    yield pick(player, 0)
    player.press("adjustments-if")
    player.select("power", str(player.workspace.drafter.position.board.powers["FRANCE"]))
    player.select("place", "BEL")
    player.press("accept")
    player.click("LON")
    pick(player, 1)
    player.press("branch-1-1")
    player.click("LON")
    yield pick(player, 0)
    player.type("subject", "D-0001 - S1901 - Russland")
    yield player.type(player.workspace.text.objectName(), "A WAR - UKR\nF SEV - BLA")


def test_all_lessons_can_be_solved_with_mouse_and_keys(beginner):
    beginner.press("lessons")
    for _orders in solve(beginner):
        beginner.press("check")
        assert "✓ Solved." in beginner.words, beginner.text
        beginner.press("next")
    assert isinstance(beginner.window.current, PracticeChoice)
    assert "10 of 10 solved" in beginner.words


def test_a_wrong_answer_says_what_is_missing_and_the_solution_can_be_shown(beginner):
    beginner.press("lessons")
    beginner.click("MAR SPA")
    beginner.press("check")
    assert "Not yet. English Channel: no fleet of yours stands there in the end." in beginner.words
    beginner.press("solution")
    assert "F BRE – ENG" in beginner.lines
    beginner.press("check")
    beginner.window.go_home()
    beginner.press("door-practice")
    beginner.press("lessons")
    assert "Stand-off" in beginner.words

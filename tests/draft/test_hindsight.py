from depesche.draft.game import Draft, Received
from depesche.draft.hindsight import hindsight
from depesche.house.turn import play_sheets
from depesche.report.report import Report
from depesche.rules.results import TurnResult
from tests.draft.helpers import EXAMPLE, PUBLIC, game_at, work
from tests.helpers import AUSTRIA, RUSSIA

MOVES = "F BOT - SWE / F BLA - RUM / "


def turn_with(mailed, austrian="A VIE H"):
    sheets = {RUSSIA: work(mailed).sheet, AUSTRIA: work(austrian, power=AUSTRIA).sheet}
    result = TurnResult(play_sheets(EXAMPLE, sheets, force=True).phases)
    return Received(Report(PUBLIC, result.after, result))


def told(text, austrian="A VIE H", counted=None):
    game = game_at()
    game.draft = Draft("A GAL H", exported=(work(text).text,))
    return [one.text for one in hindsight(game, turn_with(counted or text, austrian), RUSSIA)]


def test_branches_and_unused_builds():
    assert told(MOVES + "Builds: / B A SEV / If WAR falls: / B F STP(nc) / else: / B A MOS / B A WAR / B A STP") == [
        "“If WAR falls” does not apply: Russia owns WAR",
        "“else” applies",
        "B A SEV went unused: SEV is occupied by A SEV.",
        "Unused, as no further build was due: B A STP.",
    ]


def test_a_retreats_branch_and_a_lapsed_build():
    text = MOVES + "Retreats: / If A BUD - GAL succeeds: / A GAL - UKR /  / Builds: / B A MOS"
    applied, lapsed = told(text, "A BUD - GAL / A VIE S A BUD - GAL")
    assert applied.startswith("“If A BUD – GAL succeeds” applies")
    assert lapsed == "1 build that was due has lapsed."


def test_a_report_that_has_other_builds_is_not_explained_away():
    said = told(MOVES + "B A MOS / B A WAR", counted=MOVES + "B A MOS / B A STP")
    assert said[0] == "By your draft it would have been B A WAR. The report has otherwise."

import random

import pytest

from depesche.base.errors import DepescheError
from depesche.foreign.reports.reconstruction import reconstruct
from depesche.foreign.reports.transcribing import transcribe
from depesche.rules.adjudication import adjudicate
from depesche.rules.phase import Step
from depesche.rules.position_json import opening_position
from depesche.rules.results import TurnResult
from tests.draft.helpers import random_orders, random_turns
from tests.foreign.helpers import twin_shores
from tests.foreign.reports import writers
from tests.helpers import BOARD

TURNS = list(random_turns(1, 8))
FULL_TURN = next(result for result in TURNS if len(result.phases) == 3)
for_each_layout = pytest.mark.parametrize("writer", writers.WRITERS, ids=lambda writer: writer.__name__)


def read(text, *known, board=BOARD):
    return reconstruct(board, transcribe(board, text), known)


@for_each_layout
def test_a_report_leads_from_the_known_position_to_the_next(writer):
    for text, before, after in (one for result in TURNS[4:] for one in writer(result)):
        found = read(text, before)
        assert (found.findings.unread, found.findings.differences, found.doubts) == ([], [], ())
        assert found.position == after
        assert (
            found.is_confirmed
            or (writer in (writers.zine, writers.angled_zine) and after.dislodged)
            or (before.phase.step is Step.ADJUSTMENTS)
        )


@for_each_layout
def test_without_a_position_the_units_come_from_the_orders(writer):
    for result in TURNS[::3]:
        text, _before, after = next(writer(result))
        found = read(text)
        assert not found.needs_a_look
        assert (found.position.units, found.position.dislodged) == (after.units, after.dislodged)
        assert all(
            found.position.owners.get(at) is owner or at in found.guessed_centres for at, owner in after.owners.items()
        )


def garbled(line, chance):
    at, words = chance.randrange(len(line)), line.split(" ")
    gone = chance.randrange(len(words))
    return chance.choice(
        [
            line[:at],
            line[at:],
            line[:at] + line[at + 1 :],
            line[:at] + chance.choice("qxz#7") + line[at + 1 :],
            " ".join(words[:gone] + words[gone + 1 :]),
            "".join(chance.sample(line, len(line))),
        ]
    )


def damaged(text, chance):
    lines = text.split("\n")
    for index, line in enumerate(lines):
        for instead in ([], [garbled(line, chance)]) if line.strip() else ():
            yield line, instead, "\n".join([*lines[:index], *instead, *lines[index + 1 :]])


def wrongly_confirmed(writer, result, chance, most):
    for text, before, after in writer(result):
        cases = list(damaged(text, chance))
        for line, instead, broken in chance.sample(cases, min(most, len(cases))):
            for known in ([before], [] if before.phase.step is Step.MOVES else [before]):
                try:
                    found = read(broken, *known)
                except DepescheError:
                    continue
                position = found.position
                if found.is_confirmed and any(
                    getattr(position, part) != getattr(after, part)
                    for part in ("phase", "units", "dislodged", "owners")
                ):
                    yield line, instead, bool(known)


@for_each_layout
def test_a_garbled_or_dropped_line_never_gets_the_tick_over_another_position(writer):
    assert list(wrongly_confirmed(writer, FULL_TURN, random.Random(writer.__name__), 16)) == []


def test_a_whole_order_history_gives_the_centres():
    history = "\n".join(next(writers.webdiplomacy(result))[0] for result in TURNS[::-1])
    found = read("Order history\nSpring, 1901\nAustria\nEngland\n" + history)
    assert (found.position, found.guessed_centres, found.is_confirmed) == (TURNS[-1].after, frozenset(), True)


def test_the_mails_of_a_turn_can_be_pasted_together():
    found = read("\n\n".join(text for text, _before, _after in writers.jdip(FULL_TURN)), FULL_TURN.before)
    assert (found.position, found.is_confirmed) == (FULL_TURN.after, True)


def test_retreats_or_builds_alone_are_no_position():
    for text, _before, _after in list(writers.judge(FULL_TURN))[1:]:
        with pytest.raises(DepescheError, match="no position"):
            read(text)


@pytest.mark.parametrize("writer", [writers.judge, writers.jdip, writers.backstabbr, writers.webdiplomacy])
def test_reports_on_another_board(writer):
    start = opening_position(twin_shores())
    phase = adjudicate(start, random_orders(start, random.Random(3)))
    found = read(next(writer(TurnResult((phase,))))[0], board=start.board)
    assert (found.position, found.is_confirmed) == (phase.after, True)

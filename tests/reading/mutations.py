"""Damaged and arbitrary input for the readers, and what they promise for it."""

import json
from contextlib import suppress

from depesche.base.errors import DepescheError
from depesche.game.settings import Settings
from depesche.house.turn import play_sheets
from depesche.notation.subject import read_subject
from depesche.notation.vocabulary import vocabulary
from depesche.reading.reader import read_grey_mail
from depesche.report.record import public_game, read_record, write_record
from depesche.report.report import Article, Bulletin, Report
from depesche.rules.plausibility import position_doubts, position_faults
from depesche.rules.position_json import position_from_json, position_to_json
from depesche.rules.resolve_cases import resolve_case
from depesche.rules.results import TurnResult
from tests.helpers import BOARD, FRANCE, GERMANY
from tests.reading.order_helpers import WEST, check_promises, understood
from tests.reading.samples import ENGLISH_MAIL, GERMAN_MAIL

ATTACK = understood("A MUN - BUR|A RUH S A MUN - BUR", WEST, GERMANY)
WAITING = play_sheets(WEST, {GERMANY: ATTACK}, force=True).phases
WORDS = [
    *sorted({*GERMAN_MAIL.split(), *ENGLISH_MAIL.split()}),
    *(" ".join(words) for table in ("orders", "openers", "conditions") for words in [*vocabulary(table).meanings][::4]),
    *(["A", "F", "BUR", "PAR", "GAS", "SPA", "Nor", "-", "R:", "Falls", "sonst", "\n", "\n"] * 6),
    *[
        "(",
        ")",
        "[",
        "]",
        ":",
        ";",
        ",",
        ".",
        "+",
        "?",
        "#",
        "//",
        "\x0c",
        "\r",
        "\t",
        "\x00",
        "²",
        "İ",
        "ß",
        "\u200b",
        "̈",
        "<-",
        "2",
        "1.",
        "(nc)",
        "́",
    ],
]
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    10**30,
    1e999,
    "",
    " ",
    "A",
    "A PAR",
    "\ud800",
    "FRANCE",
    "W1901A",
    [],
    [[]],
    [0],
    {},
    {"": 0},
]


def mutated_text(random, text, changes=25):
    words = text.replace("\n", " \n ").split(" ")
    for _change in range(random.randint(1, changes)):
        at = random.randrange(len(words) + 1)
        words[at : at + random.randint(0, 3)] = random.choices(WORDS, k=random.randint(0, 2))
    return " ".join(words).replace(" \n ", "\n")


def mutated_json(random, value):
    """The same, but for one part of it."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.1:
        return random.choice(ODD_VALUES)
    changed = value.copy()
    key = random.choice([*value] if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del changed[key]
    else:
        changed[key] = mutated_json(random, value[key])
    return changed


def sample_case():
    steps = [{"orders": {"FRANCE": ["A BUR - GAS", "B F STP/NC", "F ENG C A PIC - LON", "A MAR S A BUR"]}}] * 3
    return {"id": "x", **position_to_json(WAITING[0].after), "draw": ["FRANCE"], "steps": steps}


def sample_record():
    bulletin = Bulletin(press=(Article(FRANCE, "Alles ruhig."),))
    return json.loads(
        write_record(Report(public_game(Settings(BOARD, "D-0042")), WAITING[-1].after, TurnResult(WAITING), bulletin))
    )


def try_orders(text):
    """As a mail for each kind of phase, which is then played, and as a subject and as grey press."""
    read_subject(BOARD, text, "D-0042", 1902)
    assert "kennwort:" not in read_grey_mail(text, WEST).grey_press.lower()
    for phase in WAITING[1:]:
        check_promises(text, phase.before)
    sheets = {FRANCE: check_promises(text).sheet, GERMANY: ATTACK}
    assert play_sheets(WEST, sheets, force=True).phases[-1].after.phase.code == "S1903M"


def try_case(data):
    try:
        position = position_from_json(data)
    except DepescheError:
        return
    assert all((*position_faults(position), *position_doubts(position)))
    assert position_from_json(position_to_json(position)).units == position.units
    with suppress(DepescheError):
        json.dumps(resolve_case(data))


def try_record(text):
    try:
        report = read_record(text, "record.json")
    except DepescheError:
        return
    again = write_record(report)
    assert write_record(read_record(again, "record.json")) == again

import json
import re
from random import Random

import pytest
from hypothesis import given, settings, strategies

from depesche.base.i18n import speaking
from depesche.notation import conditions
from depesche.notation.conditions import Condition
from depesche.notation.sheet import Branch, Conditional, Ending, Entry, OrderSheet, RetreatList, Waiver
from depesche.notation.writer import write_sheet
from depesche.reading.reader import read_orders
from depesche.rules.options import build_options
from depesche.rules.orders import Remove
from depesche.rules.position import Position
from depesche.rules.units import UnitKind
from tests.helpers import BOARD
from tests.reading import mutations
from tests.reading.order_helpers import questions, read, understood
from tests.reading.samples import ENGLISH_MAIL, GERMAN_MAIL
from tests.rules.helpers import crowded_position, random_orders


def random_sheet(random, where, power):
    given_orders = random_orders(random, where)
    # A fleet that is sent to TYR is read as going to the Tyrrhenian Sea.
    orders = [
        order for own in given_orders.values() for order in own if not re.fullmatch(r"F [^–]{3,8} – TYR", str(order))
    ]
    units, powers = where.units_of(power), [*BOARD.powers.values()]

    def some(make, least=0, most=3):
        return tuple(make() for _count in range(random.randint(least, most)))

    def test(in_winter):
        place, other, negated = random.choice([*BOARD.provinces.values()]), random.choice(powers), random.random() < 0.5
        tests = [
            conditions.Takes(other, place, negated),
            conditions.Falls(place, negated, random.choice([None, None if other is power else other])),
            conditions.Occupied(place, negated),
            conditions.StandsIn(other, place, negated),
            conditions.Succeeds(random.choice(orders), negated),
            conditions.WasOrdered(random.choice([None, other]), random.choice(orders), negated),
            conditions.StandsIn(other, place, negated, random.choice([*UnitKind])),
            conditions.Keeps(random.choice(BOARD.centres), negated),
            conditions.GainsOnly(tuple(random.sample(BOARD.centres, random.randint(1, 2))), negated),
            conditions.Attacks(random.choice([None, other]), place, negated),
            conditions.Standoff(place, negated),
            conditions.IsDislodged(random.choice([*where.units.values()]).name, negated),
        ]
        counts = [conditions.Due(random.randint(-3, 3), negated), conditions.Due(random.choice([-2, 2]), negated, True)]
        return random.choice([*tests, *counts] if in_winter else tests)

    def condition(in_winter):
        outer, inner = random.sample([Condition.all_of, Condition.any_of], 2)
        return outer(*some(lambda: inner(*some(lambda: test(in_winter), 1, 2)), 1, 2))

    def instruction(line, in_winter):
        if random.random() < 0.5:
            return line()
        tests = some(lambda: condition(in_winter), 1)
        return Conditional(tuple(Branch(one, some(line, 1)) for one in (*tests, *some(lambda: None, 0, 1))))

    def retreat():
        unit = random.choice(units)
        return RetreatList(unit.name, some(lambda: random.choice([*unit.steps(), Ending.DISBAND]), 1))

    def adjustment():
        builds = build_options(Position(BOARD, where.phase, {}, dict.fromkeys(BOARD.centres, power)), power)
        return random.choice([Entry(random.choice(builds)), Entry(Remove(random.choice(units).name)), Waiver()])

    return OrderSheet(
        tuple(Entry(order) for order in given_orders[power] if order in orders),
        some(lambda: instruction(retreat, False)),
        random.random() < 0.5,
        some(lambda: instruction(adjustment, True)),
        random.choice(["", "Ruhe.", "Falls WAR fällt:\nA PAR - BUR // nie\n\n\nRückzug!"]),
        random.choice([None, True, False]),
        random.choice([None, "Marianne", "drei kleine Wörter!"]),
        replaces_press=random.random() < 0.2,
        replaces_orders=random.choice([None, None, True, False]),
    )


@pytest.mark.parametrize("language", ["de", "en"])
def test_what_is_written_is_read_back_equal_and_without_a_question(language):
    random = Random(1901)
    for _number in range(50):
        where = crowded_position(random)
        power = random.choice([*where.units.values()]).power
        sheet = random_sheet(random, where, power)
        with speaking(language):
            text = write_sheet(sheet, follow_up=random.random() < 0.2)
        reading = read_orders(text, where, power)
        assert (questions(reading), reading.sheet) == ([], sheet), text


def test_mutated_mails_give_only_results_and_remarks():
    random = Random(1902)
    for mail in [GERMAN_MAIL, ENGLISH_MAIL] * 12:
        mutations.try_orders(mutations.mutated_text(random, mail))


@pytest.mark.parametrize("start", ["", "Rückzüge:\nFalls ", "Aufbauten:\n", "Presse:\n"])
def test_words_in_any_order_give_only_results_and_remarks(start):
    random = Random(1903)
    for _number in range(120):
        mutations.try_orders(start + " ".join(random.choices(mutations.WORDS, k=random.randint(1, 10))))


@settings(max_examples=100)
@given(strategies.text())
def test_arbitrary_text_gives_only_results_and_refusals(text):
    mutations.try_orders(text)
    mutations.try_record(text)


def test_mutated_positions_and_records_give_only_results_and_refusals():
    random, case, record = Random(1904), mutations.sample_case(), mutations.sample_record()
    for _number in range(1000):
        mutations.try_case(mutations.mutated_json(random, case))
        mutations.try_record(json.dumps(mutations.mutated_json(random, record)))


CLEAN = [
    "Befehle:",
    "A PAR - GAS",
    "A MAR H",
    "",
    "Rückzüge:",
    "Falls MAR fällt:",
    "A BUR - GAS",
    "sonst:",
    "D A BUR",
    "",
    "Aufbauten:",
    "B F BRE",
]
THINGS = [
    *("Paris", "München", "BEL", "die Nordsee", "Burgundy", "die Armee", "my fleet", "Italien", "der Russe", "Turkey"),
    *(
        "F1903",
        "Herbst 1901",
        "D-0099",
        "der Befehl",
        "that order",
        "meine letzte Mail",
        "ein Remis",
        "die Presse",
        "das Kennwort",
    ),
]
FRAMES = [
    *(
        "{} macht mir Sorgen.",
        "Am Sonntag beim Grillen war {} das große Thema!",
        "Und {}?",
        "({})",
        "{}:",
        "Wenn {} wüsste",
    ),
    *(
        "Thanks, and sorry about {}.",
        "Danke, nur {} bitte nicht.",
        "PS: {} auch",
        "Viele Grüße, {} streichen",
        "Hallo, {} geht nicht",
    ),
]


def test_a_sentence_that_names_something_of_the_game_never_passes_quietly():
    random, clean = Random(1905), understood("|".join(CLEAN))
    for _number in range(400):
        lines, at = CLEAN[:], random.randrange(1, len(CLEAN))
        sentence = random.choice(FRAMES).format(random.choice(THINGS))
        lines[at : at + 1] = random.choice(
            [[lines[at], sentence], [lines[at], "", sentence, ""], [f"{lines[at]} {sentence}"]]
        )
        reading = read("|".join(lines), game_id="D-0042")
        is_heading = sentence in ("der Befehl:", "that order:", "die Presse:", "das Kennwort:")
        assert questions(reading) or reading.sheet != clean or is_heading, lines

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from depesche.base.i18n import speaking
from depesche.draft.completion import possible_builds
from depesche.draft.condition_form import Blanks, ConditionKind, filled_in, taken_apart
from depesche.draft.game import Draft
from depesche.draft.open_decisions import retreat_places
from depesche.draft.outgoing import grey_mail, mail_warnings, mailed_sheet, note_export, order_mail, reopen
from depesche.draft.outline import Slot
from depesche.mail.composing import as_eml, as_text
from depesche.notation.conditions import Condition
from depesche.notation.remarks import Level
from depesche.notation.sheet import Ending, Entry, Waiver
from depesche.notation.subject import read_subject
from depesche.reading.reader import read_orders
from depesche.rules.options import move_targets, order_options
from depesche.rules.orders import Remove
from depesche.rules.phase import Step
from tests.draft.helpers import EXAMPLE, game_at, random_turns, work
from tests.helpers import BOARD, RUSSIA, P, order
from tests.mail.helpers import read_bytes, read_pasted

NOW = datetime(2027, 1, 1, tzinfo=UTC)
POSITIONS = [phase.before for turn in random_turns(7, 14) for phase in turn.phases]
PRESS = ["", "Der Zar grüßt.", "A PAR - BUR ist ein Gerücht // sagt man\n\n  Zweiter Absatz <b>&"]


def random_condition(where, chance, winter):
    def test():
        unit = chance.choice(list(where.units.values()))
        power, place = chance.choice(list(BOARD.powers.values())), chance.choice(list(P.values()))
        target, given = chance.choice(move_targets(where, unit)), chance.choice(order_options(where, unit))
        kind = chance.choice([kind for kind in ConditionKind if winter or not kind.is_for_winter])
        place = (
            chance.choice([one for one in P.values() if one.is_centre]) if kind is ConditionKind.GAINS_ONLY else place
        )
        made = filled_in(kind, Blanks(power, place, unit, target, given, chance.randint(1, 6)), chance.random() < 0.3)
        assert taken_apart(made)[0] is kind
        return made

    alternatives = tuple(tuple(test() for _and in range(chance.randint(1, 2))) for _or in range(chance.randint(1, 2)))
    return Condition.any_of(*(Condition.all_of(*tests) for tests in alternatives))


def random_edit(draft, chance):
    """One of the steps that the screen offers."""
    where, power, step = draft.position, draft.power, draft.position.phase.step
    units = where.dislodged_of(power) if step is Step.RETREATS else where.units_of(power)
    winter = step is Step.ADJUSTMENTS or (where.phase.turn.season and chance.random() < 0.5)
    outline = draft.adjustments if winter else draft.retreats
    block = chance.randrange(len(outline.blocks))
    slot, unit, roll = Slot(block, chance.randrange(len(outline.blocks[block]))), chance.choice(units), chance.random()
    if step is Step.MOVES and roll < 0.25:
        return draft.with_orders([chance.choice(order_options(where, unit))])
    if step is Step.MOVES and roll < 0.42:
        condition = random_condition(where, chance, winter)
        in_chain = len(outline.blocks[block]) > 1
        outline = outline.with_condition(slot, condition) if in_chain else outline.with_new_chain(condition)
    elif roll < 0.46:
        outline = outline.with_block_moved(block, 0)
    elif winter:
        lines = [*map(Entry, possible_builds(where, power)), Entry(Remove(unit.name)), Waiver()]
        outline = outline.with_line(slot, chance.choice(lines))
    elif roll < 0.52:
        return draft.with_standard_retreat(True)
    else:
        outline = outline.with_choice(slot, unit, chance.choice([*retreat_places(where, unit), Ending.DISBAND]))
    changed = draft.with_adjustments(outline) if winter else draft.with_retreats(outline)
    assert (changed.sheet.adjustments if winter else changed.sheet.retreats) == outline.instructions
    return changed


@settings(max_examples=40)
@given(
    st.integers(0, 10**9), st.sampled_from(["de", "en"]), st.sampled_from(PRESS), st.sampled_from([None, True, False])
)
def test_every_draft_is_read_back_the_same_in_either_language(seed, window_language, press, vote):
    chance = random.Random(seed)
    where = chance.choice(POSITIONS)
    power = chance.choice(list((where.dislodged or where.units).values())).power
    draft, game = work("", where, power), game_at(where, power)
    with speaking(window_language):
        for _step in range(chance.randint(2, 22)):
            draft = random_edit(draft, chance)
    game.draft, game.password = Draft(draft.text, press, vote), chance.choice(["", "Glas Wasser 7"])
    for game.language in ("de", "en"):
        mail = order_mail(game, draft)
        for (message,) in (read_bytes(as_eml(mail), "mail.eml"), read_pasted(as_text(mail))):
            reading = read_orders(message.body, where, power)
            subject = read_subject(BOARD, message.subject, game.id, where.phase.turn.year)
            assert reading.sheet == mailed_sheet(game, draft)
            assert [str(one) for one in reading.remarks if one.level is not Level.NOTICE] == []
            assert (subject.names_this_game, subject.turns, subject.powers) == (True, (where.phase.turn,), (power,))


def test_a_click_keeps_what_was_typed():
    typed = "Dear GM, /  / Orders: / a gal nach mos // on purpose / F BOT - Swedn / sev xxx"
    lines = work(typed).with_orders([order("F BLA - CON")]).text.split("\n")
    assert [line for line in lines if line] == [*filter(None, typed.split(" / ")), "F BLA – CON"]


def test_the_mail_tidies_legal_orders_and_sends_the_others_as_typed():
    game = game_at()
    text = order_mail(game, work("a gal nach mos / F BOT - Swedn / a sev xxx // sic")).text
    assert text == "Befehle:\n\na gal nach mos\nF BOT - Swedn\nA SEV H // sic\n"


def test_an_order_replaces_the_unreadable_one_of_its_unit():
    assert "Swedn" not in work("F BOT - Swedn").with_orders([order("F BOT - SWE")]).text


def test_the_mail_is_addressed_and_carries_password_and_vote():
    game = game_at()
    game.draft, game.password, game.language = Draft(draw_vote=True), "samovar", "en"
    mail = order_mail(game, work("A GAL H"))
    assert (mail.to, mail.subject, mail.kind) == (("gm@example.org",), "D-0001 – Autumn 1901 – Russia", "orders")
    assert mail.text.startswith("Password: samovar\n\nDraw: yes\n\nOrders:")


def test_grey_press_and_order_mail_know_nothing_of_each_other():
    game = game_at()
    game.draft, game.password = Draft(press="white", grey_press="rumour"), "samovar"
    draft = work("A GAL H / Berner Tagesblatt: / typed rumour").with_orders([order("F BLA H")])
    assert "typed rumour" in draft.text
    assert "rumour" not in order_mail(game, draft).text
    assert grey_mail(game) == "Betreff: D-0001 – Berner Tagesblatt\n\nrumour\n"


def warnings(game, draft):
    return [warning.text for warning in mail_warnings(game, draft, order_mail(game, draft), NOW)]


@pytest.mark.parametrize("line", ["Rückzüge:", "Kennwort: Freiheit", "Berner Tagesblatt:"])
def test_press_that_would_be_misread_is_pointed_out(line):
    game = game_at()
    game.draft = Draft(press=f"Aus Moskau\n{line}\nEnde")
    assert line in warnings(game, work("A GAL H"))[0]


def test_a_revision_warns_of_what_it_cannot_take_back():
    game = game_at()
    note_export(game, work("A GAL H / F BLA - CON / B A MOS"))
    assert warnings(game, work("A GAL - RUM / F BLA H / B A WAR")) == []
    assert warnings(game, work("A GAL - RUM"))[0].endswith(": B A MOS.")


def test_a_past_deadline_and_a_bad_address_are_pointed_out():
    game = game_at()
    game.reports[0] = replace(game.reports[0], report=replace(game.latest, deadline=NOW.replace(year=2026)))
    game.gm_address = "gm at example.org"
    address, deadline = warnings(game, work("A GAL H"))
    assert "not a mail address" in address
    assert "deadline" in deadline


def test_a_sent_mail_opens_as_the_same_draft():
    game, draft = game_at(), work("A GAL - MOS / Retreats: / If WAR falls: / D A GAL")
    game.draft, game.password = Draft(press="Extra!", draw_vote=False), "samovar"
    mail, fresh = order_mail(game, draft), game_at(EXAMPLE, RUSSIA)
    assert order_mail(fresh, reopen(fresh, work(), mail.text)) == mail
    assert (fresh.draft.press, fresh.password) == ("Extra!", "samovar")

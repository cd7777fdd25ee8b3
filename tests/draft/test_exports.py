from dataclasses import replace

import pytest

from depesche.draft.exports import DraftDispatch, dispatch_of, moves_in_force
from depesche.draft.game import Draft
from depesche.draft.outgoing import note_export, order_mail, reopen
from depesche.draft.review import Review
from depesche.reading.reader import read_orders
from tests.draft.helpers import EXAMPLE, game_at, work
from tests.helpers import RUSSIA


def sent(text, **fields):
    game = game_at()
    game.draft = Draft(work(text).text, **fields)
    note_export(game, work(text))
    return game


@pytest.mark.parametrize("change", [{"text": "A GAL - RUM"}, {"press": "Extra"}, {"draw_vote": True}])
def test_any_change_after_sending_shows(change):
    game = sent("A GAL H")
    assert dispatch_of(game) is DraftDispatch.SENT
    game.draft = replace(game.draft, **change)
    assert dispatch_of(game) is DraftDispatch.CHANGED


def test_a_unit_that_an_earlier_mail_has_ordered_is_not_said_to_hold():
    game, draft = sent("A GAL H / F BLA - CON"), work("A GAL H / F BOT H")
    review = Review.of(draft).after_sending(draft, moves_in_force(game, draft))
    assert [warning.text for warning in review.unordered] == [
        "A SEV has no order and holds.",
        "F BLA has no order here. If you sent the earlier version, F BLA – CON stays in force.",
    ]


def test_pasted_orders_were_never_sent():
    game = game_at()
    reopen(game, work(), "F BLA - CON", was_sent=False)
    assert moves_in_force(game, work("A GAL H")) == []


@pytest.mark.parametrize(("press", "replaces"), [("Der Zar grüst.", False), ("Der Zar grüßt.", True), ("", True)])
def test_mended_press_replaces_what_was_sent(press, replaces):
    game = sent("A GAL H", press="Der Zar grüst.")
    game.draft = replace(game.draft, press=press)
    mail = order_mail(game, work("A GAL H"))
    sheet = read_orders(mail.text, EXAMPLE, RUSSIA).sheet
    assert (sheet.press, sheet.replaces_press) == (press, replaces)
    note_export(game, work("A GAL H"))
    assert order_mail(game, work("A GAL H")) == mail


def test_missing_unit_letters_are_put_in():
    text = order_mail(game_at(), work("bot-swe // north / sev s gal-rum / gal-mos / Retreats: / gal-ukr")).text
    assert {"F BOT – SWE // north", "A SEV S A GAL – RUM", "gal-mos", "A GAL – UKR"} <= set(text.splitlines())


@pytest.mark.parametrize(
    "unread", ["Der Rest wie in Galizien besprochen", "F BOT - SWE aber nur heimlich nach Norwegen"]
)
def test_unread_text_is_warned_of_and_outlives_clicks(unread):
    draft = work(f"A GAL H / {unread} / A SEV H")
    for other in ("F BLA - CON", "A GAL - RUM", "A SEV - MOS"):
        draft = draft.with_orders(work(other).orders.values())
    draft = draft.without_order(*work("A SEV H").orders).with_standard_retreat(True)
    assert unread in draft.text
    assert unread in order_mail(game_at(), draft).text
    assert any("The GM would have to ask" in warning.text for warning in Review.of(draft).faults)


@pytest.mark.parametrize("orders", ["A GAL - RUM", "A GAL - RUM, A SEV H"])
def test_unread_words_beside_an_order_outlive_a_click_on_its_unit(orders):
    draft = work(f"Ich schlage vor: {orders}")
    for changed in (draft.with_orders(work("A GAL H").orders.values()), draft.without_order(*work("A GAL H").orders)):
        assert "Ich schlage vor" in changed.text


def test_held_press_outlives_clicks():
    draft = work("A GAL H / Presse: / Der Zar grüßt. /  / PS: Bitte nicht abdrucken").with_standard_retreat(True)
    assert "PS: Bitte nicht abdrucken" in draft.text
    assert any("The GM would have to ask" in warning.text for warning in Review.of(draft).faults)

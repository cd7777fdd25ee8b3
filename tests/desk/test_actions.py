"""Taking back the GM's actions one by one."""

from depesche.desk.actions import ActionKind
from depesche.reading.reader import read_orders
from tests.desk.helpers import Game, eml, text
from tests.game.helpers import verify
from tests.helpers import GERMANY


def test_actions_are_taken_back_the_last_one_first(game):
    desk = game.desk
    game.send(text("A GAS - Spanin\n\nPresse:\nVive la France!"), eml("A BUR H", sender="stranger@example.org"))

    def state():
        return desk.inbox(), desk.settings(), desk.position(), desk.edited_press(turn, desk.press_so_far())

    turn, sheet = desk.position().phase.turn, read_orders("A MUN - BOH", desk.position(), GERMANY).sheet
    line = desk.inbox().questions[0].span
    steps = {
        ActionKind.ANSWER: lambda: desk.answer(line.mail, line.line, "A GAS - SPA"),
        ActionKind.ANSWER_WITHDRAWN: lambda: desk.withdraw_answer(line.mail, line.line),
        ActionKind.RULING: lambda: desk.discard_mail(desk.inbox().held[0].id),
        ActionKind.ORDERS: lambda: desk.enter_orders(GERMANY, sheet),
        ActionKind.PRESS: lambda: desk.strike_press(turn, desk.press_so_far()[0]),
        ActionKind.SETTINGS: lambda: game.do("set", "language=en", "deadline=2030-01-06 16:00"),
        ActionKind.PLAYER: lambda: game.do("set", "--new-player", "GERMANY", "name.GERMANY=Bert"),
        ActionKind.POSITION: lambda: game.edit(units={"FRANCE": ["A PAR"]}),
    }
    before = []
    for step in steps.values():
        before.append(state())
        step()
        assert state() != before[-1]
    for kind in reversed(steps):
        assert (desk.undo_action(), state()) == (kind, before.pop())
    assert "no action to take back" in game.do("undo", "--action", status=1)
    verify(game.path)


def test_an_adjudication_stays_and_so_does_what_it_was_built_on(game):
    game.do("set", "language=en")
    game.play("--force")
    game.do("set", "deadline=2030-01-06 16:00")
    assert "Taken back: the change of the settings." in game.do("undo", "--action")
    assert (game.desk.undo_action(), game.phase, game.desk.settings().language) == (None, "F1902M", "en")


def test_a_mail_that_came_after_the_action_stays(game):
    game.desk.enter_orders(GERMANY, read_orders("A MUN - BOH", game.desk.position(), GERMANY).sheet)
    game.send(text("A BUR H"))
    game.desk.undo_action()
    assert [mail.power.code for mail in game.desk.inbox().mails] == ["FRANCE"]


def test_a_gm_who_plays_cannot_wipe_out_a_look_at_the_mails(tmp_path):
    game = Game(tmp_path, gm_power="GERMANY")
    game.send(text("A BUR H"))
    game.do("set", "gm_power=")
    assert game.desk.undo_action() is None


def test_a_seal_fixes_the_orders_that_he_entered(tmp_path):
    desk = Game(tmp_path, gm_power="GERMANY").desk
    desk.enter_orders(GERMANY, read_orders("A MUN - BOH", desk.position(), GERMANY).sheet)
    desk.seal()
    assert desk.undo_action() is None

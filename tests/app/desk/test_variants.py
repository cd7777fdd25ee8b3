from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLabel, QLineEdit, QPushButton, QTabBar, QTextBrowser

from depesche.board.variants import find_board
from depesche.desk.desk import Desk
from depesche.desk.editorial import Editorial
from depesche.desk.own_words import OwnWords
from depesche.draft.game import PlayerGame, Received
from depesche.draft.saved_games import GameStore, saved_games
from depesche.rules.position_json import opening_position
from depesche_app.desk.new_game import ask_new_game
from depesche_app.desk.settings_dialog import SettingsDialog
from depesche_app.desk.variant_dialog import VariantDialog
from depesche_app.drafting.first_steps import PowerChoice
from depesche_app.drafting.screen import PlayerScreen
from tests.app.desk.helpers import choose, click, drop, go_on_then, open_dialog, show, text_of, visible
from tests.foreign.helpers import changed_pack


def four_players(folder, **settings):
    return Desk.new(
        folder / "g.depesche", "D-0001", {"language": "en", **settings}, opening_position(find_board("four-players"))
    )


def tap(workspace, codes):
    for code in codes.split():
        workspace.view.clicked.emit(workspace.drafter.position.board.locations[code])


def test_a_new_game_asks_how_many_play(window, dialogs, tmp_path):
    def fill_in():
        dialog = open_dialog(window)
        assert not visible(dialog, QLineEdit, "address.FRANCE")
        visible(dialog, QLineEdit, "address.AUSTRIA")[0].setText("two@example.org")
        click(dialog, "confirm")

    def choose_four():
        click(open_dialog(window), "players-4")
        go_on_then(window, fill_in)

    dialogs.paths.append(tmp_path / "new.depesche")
    QTimer.singleShot(0, choose_four)
    settings = Desk(ask_new_game(window)).settings()
    assert settings.board.variant == "four-players"
    assert settings.player(settings.board.powers["FRANCE"]).address == "two@example.org"


def test_the_settings_take_the_place_of_the_variants_and_lead_back_to_them(window):
    def cancel():
        seen.append([type(one) for one in visible(window, QDialog)])
        click(open_dialog(window), "cancel")
        if len(seen) == 1:
            QTimer.singleShot(0, cancel)

    seen = []
    QTimer.singleShot(0, lambda: go_on_then(window, cancel))
    assert ask_new_game(window) is None
    assert seen == [[SettingsDialog], [VariantDialog]]


def test_a_dropped_pack_is_offered_with_its_map_and_its_text_stays_text(window, tmp_path, monkeypatch, qtbot):
    def look(dialog):
        dialog.show()
        (card,) = visible(dialog, QPushButton, "variant-b-twin-b")
        assert card.isChecked()
        assert "<b>Twin</b>" in text_of(card)
        assert all(one.textFormat().name == "PlainText" for one in card.findChildren(QLabel) if one.text())
        qtbot.waitUntil(lambda: any(not one.pixmap().isNull() for one in card.findChildren(QLabel)), timeout=60_000)
        seen.append(dialog.board.title)

    seen = []
    monkeypatch.setattr(VariantDialog, "exec", look)
    drop(window, [changed_pack(tmp_path, ('VARIANT name="Twin Shores"', 'VARIANT name="&lt;b>Twin&lt;/b>"'))])
    assert seen == ["<b>Twin</b>"]


def test_a_player_drafts_both_powers_on_one_map(window, tmp_path):
    report = four_players(tmp_path).report()
    GameStore(PlayerGame.begun_with(Received(report), report.game.board.powers["AUSTRIA"], "D-0001")).save()
    window.show_screen(screen := PlayerScreen())
    tap(screen.open_game.workspace, "VIE GAL PAR BUR")
    assert {str(mark.order) for mark in screen.open_game.workspace.view.scene.marks} == {"A VIE – GAL", "A PAR – BUR"}
    visible(window, QTabBar, "powers")[0].setCurrentIndex(1)
    assert screen.open_game.workspace.text.toPlainText().split("\n")[2] == "A PAR – BUR"
    screen.leave()
    mail = PlayerScreen(*saved_games()).open_game.mail.mail
    assert mail.subject == "D-0001 – Spring 1901 – Austria-Hungary + France"
    assert " ".join(mail.text.split()) == "Austria-Hungary: Orders: A VIE – GAL France: Orders: A PAR – BUR"


def test_the_gm_enters_both_his_powers_and_puts_a_dropout_in_disorder(window, tmp_path):
    show(window, desk := four_players(tmp_path, gm_power="Turkey"))
    click(window, "enter-own")
    tap(open_dialog(window).editor.workspace, "KIE DEN CON BUL")
    click(open_dialog(window), "confirm")
    assert desk.seal().moves == "A CON - BUL\nF KIE - DEN"
    choose(window, "change-player")
    visible(window, QCheckBox, "disorder")[0].setChecked(True)
    click(open_dialog(window), "confirm")
    assert {power.code for power in desk.settings().seating.disorder} == {"AUSTRIA", "FRANCE"}
    assert "not played" in text_of(window)


def test_a_move_typed_under_the_other_power_goes_to_its_own(window, tmp_path, qtbot):
    report = four_players(tmp_path).report()
    GameStore(PlayerGame.begun_with(Received(report), report.game.board.powers["AUSTRIA"], "D-0001")).save()
    window.show_screen(screen := PlayerScreen())
    text, drafter = screen.open_game.workspace.text, screen.open_game.drafter
    text.insertPlainText("vie-gal\npar-bur")
    assert [*map(str, text.remarks_at(1))] == ["This counts for France."]
    qtbot.keyClick(text, Qt.Key.Key_Return)
    text.insertPlainText("A BUD - SER, F BRE - MAO")
    assert text.toPlainText() == "vie-gal\nA BUD - SER, F BRE - MAO"
    qtbot.keyClick(text, Qt.Key.Key_Return)
    orders = [sorted(map(str, work.legal_orders.values())) for work in drafter.work.side]
    assert (orders, drafter.review.faults) == ([["A BUD – SER", "A VIE – GAL"], ["A PAR – BUR", "F BRE – MAO"]], ())


def test_the_orders_of_both_powers_are_one_action_and_a_side_is_one_choice(window, tmp_path):
    show(window, desk := four_players(tmp_path, gm_power="Turkey"))
    click(window, "enter-own")
    tap(open_dialog(window).editor.workspace, "KIE DEN CON BUL")
    click(open_dialog(window), "confirm")
    desk.undo_action()
    assert not any(row.mails for row in desk.inbox().rows)
    dialog = SettingsDialog(window, desk.settings(), "", "", print)
    box = dialog.findChild(QComboBox, "gm_power")
    assert (box.count(), box.currentText(), dialog.pairs()["gm_power"]) == (5, "Germany + Turkey", "TURKEY")


def test_neutral_italy_is_nobodys_to_choose(qtbot, tmp_path):
    board = find_board("two-players")
    report = Desk.new(tmp_path / "g.depesche", "D-0001", {}, opening_position(board)).report()
    qtbot.addWidget(page := PowerChoice(report, "D-0001", asks_id=False))
    page.view.clicked.emit(board.locations["ROM"])
    assert not page.findChild(QPushButton, "play").isEnabled()
    offered = [one.objectName() for one in page.findChildren(QPushButton) if one.objectName().startswith("power-")]
    assert offered == ["power-AUSTRIA", "power-ENGLAND"]


def test_a_player_reads_the_foreword_first_and_then_both_his_powers(window, tmp_path):
    desk = four_players(tmp_path)
    Editorial(desk.path).write(desk.position().phase.turn, {OwnWords.FOREWORD: "A quiet start."})
    report = desk.adjudicate(force=True).report
    GameStore(PlayerGame.begun_with(Received(report), report.game.board.powers["RUSSIA"], "D-0001")).save()
    window.show_screen(screen := PlayerScreen())
    screen.open_game.workspace.turn_to("report")
    text = screen.findChild(QTextBrowser, "report-list").toPlainText()
    assert text.index("A quiet start.") < text.index("Italy") < text.index("Russia") < text.index("Austria")

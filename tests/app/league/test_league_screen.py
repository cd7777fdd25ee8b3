from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox

from depesche.league.storage import load_league
from tests.app.desk.helpers import choose, click, drop, open_dialog, show, text_of, visible
from tests.desk.helpers import Game


def test_a_league_of_a_typed_result_and_a_game(window, dialogs, tmp_path):
    path = tmp_path / "Winter.json"
    game = Game(tmp_path, **{"name.FRANCE": "anna", "name.GERMANY": "Bert", "scoring": "draw-size"})
    game.play("--force")
    game.do("end", "draw")
    dialogs.paths = [path, game.path, tmp_path / "table.csv"]
    window.go_home()
    choose(window, "new-league")
    click(window, "league-type")
    dialog = open_dialog(window)
    for code, name, centres in (("AUSTRIA", "<b>Cleo", 17), ("ENGLAND", "Anna", 14), ("ITALY", "Dirk", 3)):
        dialog.findChild(QLineEdit, f"players.{code}").setText(name)
        dialog.findChild(QSpinBox, f"centres.{code}").setValue(centres)
    dialog.findChild(QCheckBox, "shares.ITALY").click()
    click(dialog, "confirm")
    assert dialogs.messages == ["The game needs a name."]
    dialog.findChild(QLineEdit, "game-name").setText("Evening")
    click(dialog, "confirm")
    typed = load_league(path)
    click(window, "league-change")
    click(open_dialog(window), "confirm")
    assert load_league(path) == typed and typed.games[0].result.draw == ("AUSTRIA", "ENGLAND")
    click(window, "league-add")
    (systems,) = visible(window, QComboBox, "scoring")
    systems.setCurrentIndex(systems.findData("carnage"))
    systems.activated.emit(systems.currentIndex())
    assert "Evening: This system needs" in dialogs.messages[-1] and systems.currentData() == "draw-size"
    click(window, "league-csv")
    assert "1,Anna,2,0,2,100.00,50.00" in (tmp_path / "table.csv").read_text("utf-8-sig")
    window.go_home()
    drop(window, [path])
    assert "<b>Cleo" in text_of(window.current)


def test_the_standings_say_what_a_draw_would_give_now(window, tmp_path):
    from depesche_app.desk.standings import standings

    screen = show(window, Game(tmp_path, scoring="c-diplo").desk)
    page = standings(screen.model)
    page.show()
    assert "C-Diplo 100, if it ended now" in text_of(page) and text_of(page).split("\n").count("30") == 2

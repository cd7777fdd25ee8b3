from PySide6.QtWidgets import QCheckBox

from tests.app.desk.helpers import choose, click, open_dialog, show, text_of, visible


def test_the_gm_hands_a_power_to_the_computer_and_sees_its_moves_in_the_preview(window, desk):
    show(window, desk)
    choose(window, "change-player")
    visible(window, QCheckBox, "computer")[0].setChecked(True)
    click(open_dialog(window), "confirm")
    (power,) = desk.settings().seating.stand_ins
    assert "computer" in text_of(window)
    choose(window, "preview-result")
    assert len(window.current.model.preview.phases[0].orders[power]) == 3

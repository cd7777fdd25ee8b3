import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrintPreviewWidget
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QComboBox, QProgressDialog, QPushButton, QSpinBox

from depesche.base.errors import DepescheError
from depesche_app.map import export
from depesche_app.map.export import Paper
from depesche_app.map.export_dialog import ExportDialog
from depesche_app.map.figures import Sign, SignShape
from depesche_app.map.scene import Scene
from depesche_app.map.sheet import rows_of
from depesche_app.map.style import Palette, Style
from depesche_app.map.symbols import paint_ring
from tests.app.map.helpers import BOARD, crowded_turn, page_sizes
from tests.app.publishing.helpers import needs_poppler

pytestmark = pytest.mark.usefixtures("qapp")

SCENE = Scene.played(crowded_turn(), "D-7 <b> & Co")


def pixels(image):
    rgb = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.array(rgb.constBits()).reshape(-1, 4)[:, :3].astype(int)


def test_black_and_white_has_no_colour():
    spread = {p: np.ptp(pixels(export.image(SCENE, 500, Style(p))), axis=1).max() for p in Palette}
    assert spread[Palette.BLACK_AND_WHITE] == 0
    assert spread[Palette.ATLAS] > 100


def test_an_svg_needs_no_font_and_shows_what_the_png_shows():
    svg, png = export.svg_bytes(SCENE, 700), QImage.fromData(export.png_bytes(SCENE, 700))
    root = ElementTree.fromstring(svg)
    assert {element.tag.split("}")[1] for element in root.iter()}.isdisjoint({"text", "image"})
    assert root[0].text == "D-7 <b> & Co · Autumn 1903"
    shown = QImage(png.size(), QImage.Format.Format_RGB32)
    with QPainter(shown) as painter:
        QSvgRenderer(svg).render(painter)
    assert png.width() == 700
    assert np.abs(pixels(shown) - pixels(png)).mean() < 2


@pytest.mark.parametrize(
    ("paper", "sheet", "size"),
    [(Paper.A4, False, (842, 595)), (Paper.A3, False, (1191, 842)), (Paper.LETTER, True, (612, 792))],
)
def test_a_pdf_is_one_page_of_vectors(paper, sheet, size):
    pdf = export.pdf_bytes([SCENE], paper, sheet=sheet)
    assert page_sizes(pdf) == [size]
    assert b"/Subtype /Image" not in pdf
    assert b"/FontFile2" in pdf


@needs_poppler
def test_the_words_in_a_pdf_are_text_and_keep_their_place(tmp_path):
    export.save(tmp_path / "map.pdf", [Scene.blank(BOARD)])
    found = subprocess.run(["pdftotext", "-bbox", tmp_path / "map.pdf", "-"], capture_output=True, text=True).stdout
    left, right = map(float, re.search(r'xMin="([\d.]+)" yMin="\S+ xMax="([\d.]+)" \S+>MOS<', found).groups())
    assert right - left == pytest.approx(16, abs=2)


def test_the_sheet_underlines_failures_and_gives_reasons():
    rows = rows_of(SCENE, BOARD.powers["FRANCE"], Style())
    assert (rows[0].text, rows[0].aside) == ("France", "6 centres")
    assert [row.text for row in rows if row.underlined] == ["F BRE – ENG"]
    assert {"stand-off with F LON (1:1)", "Build: A PAR"} <= {row.text for row in rows}


@pytest.mark.parametrize(
    ("name", "width", "cause"),
    [
        ("missing/map.png", 300, "no such file or folder"),
        ("map.jpg", 300, ".png, .svg or .pdf"),
        ("map.png", 5, "pixels"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(tmp_path, name, width, cause):
    with pytest.raises(DepescheError, match=cause):
        export.save(tmp_path / name, [SCENE], width=width)
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def dialog(qtbot, dialogs):
    made = ExportDialog(None, SCENE, Style(), [crowded_turn()])
    qtbot.addWidget(made)
    made.show()
    return made


def save_with(dialog, **choices):
    for name, key in choices.items():
        box = dialog.findChild(QComboBox, name)
        assert box.findData(key) >= 0
        box.setCurrentIndex(box.findData(key))
    dialog.findChild(QPushButton, "save").click()


def test_the_dialog_exports_a_past_phase(dialog, dialogs, tmp_path):
    dialogs.paths = [tmp_path / "map.png"]
    dialog.findChild(QSpinBox, "width").setValue(400)
    save_with(dialog, subject="F1903R", format="png")
    assert (tmp_path / "map.png").read_bytes() == export.png_bytes(
        Scene.played(crowded_turn().phases[1], SCENE.game), 400
    )
    assert not dialog.isVisible()


def test_the_dialog_exports_the_whole_game(dialog, dialogs, tmp_path):
    dialogs.paths = [tmp_path / "game.pdf"]
    save_with(dialog, format="svg", subject="game", paper="A3")
    assert page_sizes((tmp_path / "game.pdf").read_bytes()) == [(1191, 842)] * 2


def test_cancelling_keeps_the_old_file(dialog, dialogs, tmp_path, monkeypatch):
    dialogs.paths = [path := tmp_path / "game.pdf"]
    path.write_text("old")
    monkeypatch.setattr(
        export, "paint_scene", lambda *what: [one.cancel() for one in dialog.findChildren(QProgressDialog)]
    )
    save_with(dialog, subject="game")
    assert (list(tmp_path.iterdir()), path.read_text(), dialog.isVisible()) == ([path], "old", True)


def test_the_dialog_stays_open_after_a_path_that_cannot_be_written(dialog, dialogs, tmp_path):
    dialogs.paths = [tmp_path / "missing" / "map.pdf"]
    save_with(dialog)
    assert "cannot be written" in dialogs.messages[0]
    assert dialog.isVisible()


def test_the_menu_copies_the_map(qapp, window, view):
    window.findChild(QAction, "copy-map").trigger()
    assert qapp.clipboard().image() == export.image(view.scene)


def test_the_menu_previews_a_print(qapp, window, panel):
    pages = []

    def look_and_close():
        preview = qapp.activeModalWidget()
        pages.append(preview.findChild(QPrintPreviewWidget).pageCount())
        preview.reject()

    QTimer.singleShot(0, look_and_close)
    window.findChild(QAction, "print-map").trigger()
    assert pages == [1]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system shows its own dialog")
def test_the_previews_button_opens_the_print_dialog(qapp, window, panel):
    opened = []

    def close_print_dialog():
        opened.append(type(dialog := qapp.activeModalWidget()))
        dialog.reject()

    def press_print():
        preview = qapp.activeModalWidget()
        QTimer.singleShot(0, close_print_dialog)
        preview.findChild(QPushButton, "print-now").click()
        preview.reject()

    QTimer.singleShot(0, press_print)
    window.findChild(QAction, "print-map").trigger()
    assert opened == [QPrintDialog]


def test_a_small_oval_for_a_unit_without_order_keeps_its_dots():
    picture = QImage(40, 40, QImage.Format.Format_RGB32)
    picture.fill("white")
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(0.55, 0.55)
        paint_ring(painter, Sign(SignShape.UNORDERED, (36, 36), 0.5), Style().inks)
    assert sum(picture.pixelColor(x, y).red() < 235 for x in range(40) for y in range(40)) > 8

"""Scenes as PNG, SVG and PDF, and on a printer. None of it needs a screen."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from depesche.base import i18n
from depesche.base.errors import DepescheError
from depesche.base.files import replacing
from depesche.base.i18n import _, speaking
from depesche.board.board import Board
from depesche.rules.results import TurnResult
from depesche_app.map.frame import page_of, title_of
from depesche_app.map.painter import paint_scene
from depesche_app.map.scene import Moment, Scene
from depesche_app.map.sheet import SHEET_SIZE, paint_sheet
from depesche_app.map.style import LARGEST_WIDTH, SMALLEST_WIDTH, USUAL_WIDTH, Style

FORMATS = ("pdf", "png", "svg")
MARGIN_MM = 9

Progress = Callable[[int, int], object]
"""Is told the pages done and their total. It may raise to cancel."""


class Paper(Enum):
    A4 = QPageSize.PageSizeId.A4
    A3 = QPageSize.PageSizeId.A3
    LETTER = QPageSize.PageSizeId.Letter


@cache
def ensure_application() -> QCoreApplication:
    """Fonts need one. Whoever wants a window as well must have made theirs before."""
    from PySide6.QtWidgets import QApplication

    if sys.platform == "win32":  # off-screen, Qt knows none of Windows' fonts, and a player's press may need them
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
    return QApplication.instance() or QApplication(["depesche", "-platform", "offscreen"])


def whole_game(turns: Sequence[TurnResult], game: str = "") -> list[Scene]:
    """Each turn with its orders, and the position that the last one left."""
    ending = [Scene.played(turn, game, Moment.AFTER) for turn in turns[-1:]]
    return [Scene.played(turn, game) for turn in turns] + ending


def _size(board: Board, width: float, sheet: bool) -> QSizeF:
    natural = SHEET_SIZE if sheet else page_of(board).size()
    return natural * (width / natural.width())


def _paint(painter: QPainter, room: QRectF, scene: Scene, style: Style | None, sheet: bool) -> None:
    (paint_sheet if sheet else paint_scene)(painter, room, scene, style or Style())


def memory_file() -> QBuffer:
    """For Qt's writers, which need the application for their fonts."""
    ensure_application()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def image(scene: Scene, width: int = USUAL_WIDTH, style: Style | None = None, *, sheet: bool = False) -> QImage:
    if not SMALLEST_WIDTH <= width <= LARGEST_WIDTH:
        raise DepescheError(_("A map can be {least} to {most} pixels wide.", least=SMALLEST_WIDTH, most=LARGEST_WIDTH))
    ensure_application()
    picture = QImage(_size(scene.position.board, width, sheet).toSize(), QImage.Format.Format_RGB32)
    picture.fill((style or Style()).inks.paper)
    with QPainter(picture) as painter:
        _paint(painter, QRectF(picture.rect()), scene, style, sheet)
    return picture


def png_bytes(scene: Scene, width: int = USUAL_WIDTH, style: Style | None = None, *, sheet: bool = False) -> bytes:
    buffer = memory_file()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(35)  # a few per cent larger than the default, in half the time
    writer.write(image(scene, width, style, sheet=sheet))
    return bytes(buffer.data().data())


def jpeg_bytes(scene: Scene, width: int, quality: int) -> bytes:
    buffer = memory_file()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(quality)
    writer.setProgressiveScanWrite(True)
    writer.write(image(scene, width))
    return bytes(buffer.data().data())


def svg_bytes(scene: Scene, width: int = USUAL_WIDTH, style: Style | None = None, *, sheet: bool = False) -> bytes:
    from PySide6.QtSvg import QSvgGenerator

    buffer, room = memory_file(), QRectF(0, 0, width, round(_size(scene.position.board, width, sheet).height()))
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(room.size().toSize())
    generator.setViewBox(room)
    generator.setTitle(_title(scene))
    generator.setDescription(title_of(scene)[2])
    with QPainter(generator) as painter:
        painter.fillRect(room, (style or Style()).inks.paper)
        _paint(painter, room, scene, style, sheet)
    # Qt names a font in every group and leaves many groups empty; the picture needs neither.
    return re.sub(rb"<g [^>]*>\n</g>\s*", b"", re.sub(rb"\nfont-family=[^>]*", b"", bytes(buffer.data().data())))


def _title(scene: Scene) -> str:
    return " · ".join(title_of(scene)[:2])


def page_layout(paper: Paper, *, sheet: bool = False) -> QPageLayout:
    way = QPageLayout.Orientation.Portrait if sheet else QPageLayout.Orientation.Landscape
    margins = QMarginsF(MARGIN_MM, MARGIN_MM, MARGIN_MM, MARGIN_MM)
    return QPageLayout(QPageSize(paper.value), way, margins, QPageLayout.Unit.Millimeter)


def print_pages(
    device: QPagedPaintDevice,
    scenes: Sequence[Scene],
    style: Style | None = None,
    *,
    sheet: bool = False,
    progress: Progress | None = None,
) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise DepescheError(_("The printer does not take the job."))
    try:
        for done, scene in enumerate(scenes):
            if progress:
                progress(done, len(scenes))
            if done:
                device.newPage()
            _paint(painter, QRectF(0, 0, device.width(), device.height()), scene, style, sheet)
        if progress:
            progress(len(scenes), len(scenes))
    finally:
        painter.end()


def pdf_bytes(
    scenes: Sequence[Scene],
    paper: Paper = Paper.A4,
    style: Style | None = None,
    *,
    sheet: bool = False,
    progress: Progress | None = None,
) -> bytes:
    buffer = memory_file()
    writer = QPdfWriter(buffer)
    writer.setTitle(_title(scenes[-1]))
    writer.setCreator("Depesche")
    writer.setPageLayout(page_layout(paper, sheet=sheet))
    print_pages(writer, scenes, style, sheet=sheet, progress=progress)
    return bytes(buffer.data().data())


def format_of(path: Path, pages: int = 1) -> str:
    kind = path.suffix.lower().lstrip(".")
    if kind not in FORMATS:
        raise DepescheError(_("{path} must end in .png, .svg or .pdf, which sets the format.", path=path))
    if pages > 1 and kind != "pdf":
        raise DepescheError(_("The whole game has several pages, so {path} must end in .pdf.", path=path))
    return kind


def save(
    path: Path,
    scenes: Sequence[Scene],
    style: Style | None = None,
    *,
    sheet: bool = False,
    paper: Paper = Paper.A4,
    width: int = USUAL_WIDTH,
    progress: Progress | None = None,
    language: str = "",
) -> None:
    """In the format that the name's ending says, and whole or not at all. `language` is the picture's alone."""
    kind = format_of(path, len(scenes))
    with replacing(path) as scratch, speaking(language or i18n.language()):
        if kind == "pdf":
            scratch.write_bytes(pdf_bytes(scenes, paper, style, sheet=sheet, progress=progress))
        else:
            scratch.write_bytes((png_bytes if kind == "png" else svg_bytes)(scenes[0], width, style, sheet=sheet))

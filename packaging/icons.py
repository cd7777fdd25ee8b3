"""Render resources/icons/depesche.svg as the PNG of the window, and as icons for Windows and macOS.

python packaging/icons.py
"""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from depesche.base.resources import resource
from depesche_app.map.export import ensure_application

HERE = Path(__file__).resolve().parent


def rendered(size: int) -> Image.Image:
    picture = QImage(size, size, QImage.Format.Format_RGBA8888)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(str(resource("icons", "depesche.svg"))).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(picture.constBits()))


if __name__ == "__main__":
    ensure_application()
    rendered(256).save(resource("icons", "depesche.png"), optimize=True)
    rendered(256).save(HERE / "frozen" / "depesche.ico")
    rendered(1024).save(HERE / "frozen" / "depesche.icns")

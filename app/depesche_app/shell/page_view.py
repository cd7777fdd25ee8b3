"""Shows one Markdown page in the window's colours."""

from dataclasses import asdict
from pathlib import Path
from string import Template
from typing import Any

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QFontDatabase, QImage, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from depesche.base.resources import resource
from depesche_app.kit.fonts import serif_family
from depesche_app.kit.theme import colours
from depesche_app.shell.manual import ManualPage

MARGIN = 26


class PageView(QTextBrowser):
    page_wanted = Signal(Path, str)  # with an anchor

    def __init__(self) -> None:
        super().__init__()
        self.page: ManualPage | None = None
        self._pictures: dict[str, QImage] = {}
        self.setProperty("role", "page")
        self.setOpenLinks(False)
        self.document().setDocumentMargin(MARGIN)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # pictures are fitted to the width
        self.anchorClicked.connect(self._follow)

    def show_page(self, page: ManualPage, anchor: str = "") -> None:
        self.page, self._pictures = page, {}
        mono = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        sheet = Template(resource("style", "manual.css").read_text("utf-8"))
        self.clear()
        self.document().setDefaultStyleSheet(sheet.substitute(asdict(colours()), serif=serif_family(), mono=mono))
        self.setAccessibleName(page.title)
        self.setHtml(page.html())
        self.scrollToAnchor(anchor)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value or self.page is None:
            return None
        source = QUrl(name).toString()
        self._pictures[source] = QImage(str(self.page.path.parent / source))
        return self._fitted(self._pictures[source])

    def resizeEvent(self, event: QResizeEvent) -> None:
        for source, picture in self._pictures.items():
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(source), self._fitted(picture))
        super().resizeEvent(event)

    def _fitted(self, picture: QImage) -> QImage:
        if picture.isNull():
            return picture
        width, ratio = min(picture.width(), self.viewport().width() - 2 * MARGIN), self.devicePixelRatioF()
        fitted = picture.scaledToWidth(round(max(width, 1) * ratio), Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif not link.path():
            self.scrollToAnchor(link.fragment())
        elif self.page:
            self.page_wanted.emit((self.page.path.parent / link.path()).resolve(), link.fragment())

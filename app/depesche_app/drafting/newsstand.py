"""A turn's press as newspapers, in place of the map."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from depesche.report.press import Newspaper, Story
from depesche.report.wording import Edition
from depesche_app.kit.fonts import serif
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import card, clear, column, fill, label, row, scrolled

_Align = Qt.AlignmentFlag


class Newsstand(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("newsstand")
        self._papers = column(spacing=14)
        middle = row(None, column(self._papers, None), None, margin=12)
        middle.setStretch(1, 100)
        self.setLayout(column(scrolled(middle)))

    def show_edition(self, edition: Edition) -> None:
        clear(self._papers)
        fill(self._papers, *(_paper(paper, edition.date) for paper in edition.papers))


def _paper(paper: Newspaper, date: str) -> QWidget:
    from depesche_app.publishing.typefaces import capitals, masthead

    parts: list[QWidget] = [_set(paper.name, masthead(paper.lettering, 40)), _rule(3)]
    parts.append(_set(f"{paper.publisher} · {date}".upper(), capitals(serif(13))))
    for story in paper.stories:
        parts += [_rule(1), *_story(story)]
    sheet = card(*parts, spacing=8, margin=24)
    sheet.setMaximumWidth(720)
    return sheet


def _story(story: Story) -> list[QWidget]:
    headline = [_set(story.headline, serif(23, QFont.Weight.DemiBold))] if story.headline else []
    return [*headline, *(_set("\n".join(lines), serif(18), story.is_centred) for lines in story.paragraphs)]


def _set(text: str, font: QFont, is_centred: bool = True) -> QLabel:
    words = label(text, wrap=True)
    words.setFont(font)
    words.setMinimumWidth(1)  # a long link must not widen the paper
    words.setAlignment(_Align.AlignHCenter if is_centred else _Align.AlignLeft)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return words


def _rule(thickness: int) -> QFrame:
    rule = QFrame()
    rule.setFixedHeight(thickness)
    rule.setStyleSheet(f"background: {colours().ink};")
    return rule

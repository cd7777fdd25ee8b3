"""A turn's press, from which the GM can strike articles and cut paragraphs."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from depesche.base.i18n import _
from depesche.desk.press_cuts import EditedArticle, PressParagraph
from depesche.report.report import PublicGame
from depesche.rules.phase import Turn
from depesche_app.desk.model import DeskModel
from depesche_app.desk.player_text import quotation
from depesche_app.desk.power_marks import dot
from depesche_app.kit.fonts import serif
from depesche_app.kit.widgets import button, card, column, label, row, scrolled


def press_page(model: DeskModel, game: PublicGame, turn: Turn) -> QWidget:
    press = model.preview.bulletin.press if model.preview else None
    cards = [_article(model, game, turn, one) for one in model.desk.edited_press(turn, press)]
    return scrolled(column(*(cards or [label(_("There is no press this turn."), "muted")]), None, spacing=6))


def _article(model: DeskModel, game: PublicGame, turn: Turn, edited: EditedArticle) -> QFrame:
    article, struck = edited.article, edited.is_struck
    strike = partial(model.act, partial(model.desk.strike_press, turn, article, not struck))
    head = row(
        dot(article.power),
        quotation(game.newspaper(article.power), "heading"),
        button(_("Put back") if struck else _("Strike"), strike, "quiet", name="strike"),
    )
    head.setStretch(1, 1)
    return card(head, *(_paragraph(model, turn, edited, one) for one in edited.paragraphs), spacing=6)


def _paragraph(model: DeskModel, turn: Turn, edited: EditedArticle, paragraph: PressParagraph) -> QLayout:
    left_out = edited.is_struck or paragraph.is_cut
    text = quotation(paragraph.text, "muted" if left_out else "")
    font = serif(17, QFont.Weight.Normal)
    font.setStrikeOut(left_out)
    text.setFont(font)
    line = row(text, spacing=2)
    line.setStretch(0, 1)
    if not edited.is_struck and (edited.paragraphs[1:] or paragraph.is_cut):
        cut = partial(model.desk.cut_paragraph, turn, edited.article, paragraph.text, not paragraph.is_cut)
        words = _("Put back") if paragraph.is_cut else _("Cut paragraph")
        line.addWidget(button(words, partial(model.act, cut), "link", name="cut"), 0, Qt.AlignmentFlag.AlignTop)
    return line

"""Headings and rules that all parts of the printed report share."""

from depesche_app.publishing.typefaces import capitals, strong
from depesche_app.publishing.typesetting import CENTRE, Slug, TextRun, gap, kept, paragraph, rule


def centred(span: TextRun, width: float) -> list[Slug]:
    return paragraph([span], width, CENTRE)


def double_rule(width: float) -> list[Slug]:
    return [rule(width, 14), gap(10), rule(width, 4)]


def heading(title: str, width: float) -> list[Slug]:
    words = centred(TextRun(title, capitals(strong(95))), width)
    return kept([gap(150), rule(width, 4), gap(22), *words, gap(14), rule(width, 4), gap(90)])

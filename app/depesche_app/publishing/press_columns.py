"""The press of the printed report: a long paper across the page, short ones side by side."""

from itertools import groupby

from depesche.base.i18n import pgettext
from depesche.report.press import Newspaper, Story
from depesche.report.wording import Edition
from depesche_app.publishing.headings import centred, double_rule, heading
from depesche_app.publishing.typefaces import capitals, masthead, regular, strong
from depesche_app.publishing.typesetting import (
    CENTRE,
    JUSTIFY,
    LEFT,
    Pages,
    Slug,
    TextRun,
    gap,
    kept,
    paragraph,
    rule,
    side_by_side,
)

_BETWEEN_PAPERS = 230


def add_press(pages: Pages, edition: Edition) -> None:
    head, half = heading(pgettext("part of a report", "Press"), pages.width), pages.column_width(2)
    for are_short, run in groupby(edition.papers, key=_is_short):
        papers = list(run)
        while papers:
            if are_short and papers[1:]:
                pair = [slug for _side in range(2) for slug in _narrow(papers.pop(0), edition.date, half)]
                pages.add_columns(head, pair, 2)
            else:
                _add_wide(pages, head, papers.pop(0), edition.date)
            head = [gap(_BETWEEN_PAPERS)]


def _is_short(paper: Newspaper) -> bool:
    return paper.power is not None and not any(story.is_long for story in paper.stories)


def _masthead(paper: Newspaper, date: str, width: float, size: int) -> list[Slug]:
    return [
        *centred(TextRun(paper.name, masthead(paper.lettering, size)), width),
        *double_rule(width),
        gap(16),
        *centred(TextRun(f"{paper.publisher} · {date}".upper(), capitals(regular(68))), width),
        gap(10),
        rule(width, 4),
        gap(70),
    ]


def _headline(story: Story, width: float, size: int) -> list[Slug]:
    return [*centred(TextRun(story.headline, strong(size)), width), gap(50)] if story.headline else []


def _divider(width: float) -> list[Slug]:
    return [gap(50), _shifted(rule(300, 4), width / 2 - 150), gap(80)]


def _narrow(paper: Newspaper, date: str, width: float) -> list[Slug]:
    slugs = _masthead(paper, date, width, 210)
    for number, story in enumerate(paper.stories):
        slugs += [*(_divider(width) if number else ()), *_headline(story, width, 130), *_body(story, width)]
    return [*kept(slugs), gap(_BETWEEN_PAPERS)]


def _add_wide(pages: Pages, head: list[Slug], paper: Newspaper, date: str) -> None:
    width = pages.width
    top = [*head, *_masthead(paper, date, width, 290)]
    for story in paper.stories:
        top += _headline(story, width, 160)
        if story.is_long:
            pages.add_columns(top, _body(story, pages.column_width(2)), 2, ruled=True)
        else:
            pages.add([*kept(top), *(_shifted(slug, width / 6) for slug in _body(story, width * 2 / 3))])
        top = _divider(width)


def _shifted(slug: Slug, x: float) -> Slug:
    return Slug(slug.height, side_by_side((x, [slug])).paint if slug.paint else None, slug.keeps_next)


def _body(story: Story, width: float) -> list[Slug]:
    slugs = []
    for lines in story.paragraphs:
        align = CENTRE if story.is_centred else JUSTIFY if len(lines) == 1 else LEFT
        for line in lines:
            slugs += paragraph([TextRun(line.expandtabs(4), regular(105))], width, align)
        slugs.append(gap(45))
    return slugs

"""The printed report, in the current language, with its maps as vector drawings."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from depesche.base.i18n import _, pgettext
from depesche.report.centres import Tally
from depesche.report.edition import Edition, PowerOrders, Section, Standing, edition_of
from depesche.report.html import POWER_COLOURS
from depesche.report.maps import MapKind
from depesche.report.press import Newspaper, Story
from depesche.report.report import Report
from depesche.report.rows import Row
from depesche_app.map.drawing import placed
from depesche_app.map.export import ensure_application
from depesche_app.map.painter import height_for, paint_scene
from depesche_app.map.scene import Scene
from depesche_app.publishing.faces import capitals, italic, masthead, regular, strong, underlined
from depesche_app.publishing.pictures import scene_of
from depesche_app.publishing.typesetting import (
    CENTRE,
    DOTS_PER_INCH,
    GUTTER,
    JUSTIFY,
    LEFT,
    RIGHT,
    Pages,
    Slug,
    Span,
    gap,
    height_of,
    kept,
    paint_column,
    paragraph,
    rule,
    side_by_side,
)

FAINT, ALARM, HAIRLINE = "#6b5a45", "#8c1c13", "#c9bb9c"
MARGINS_MM = QMarginsF(16, 13, 16, 9)
FOOTER_HEIGHT = 230


def report_pdf(report: Report, years: Sequence[Tally] = ()) -> bytes:
    ensure_application()
    edition, buffer = edition_of(report, years), QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(edition.title)
    writer.setCreator("Depesche")
    writer.setResolution(DOTS_PER_INCH)
    paper, upright = QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait
    writer.setPageLayout(QPageLayout(paper, upright, MARGINS_MM, QPageLayout.Unit.Millimeter))
    pages = Pages(writer.width(), writer.height() - FOOTER_HEIGHT)
    _compose(pages, report, edition)
    with QPainter(writer) as painter:
        for number, page in enumerate(pages.pages, 1):
            if number > 1:
                writer.newPage()
            paint_column(painter, 0, page)
            with placed(painter, (0, pages.height)):
                paint_column(painter, 0, _footer(edition, number, pages))
    return bytes(buffer.data().data())


def _compose(pages: Pages, report: Report, edition: Edition) -> None:
    width = pages.width
    pages.add(_title(edition, width))
    if edition.orders:
        pages.add([_map(scene_of(report, MapKind.ORDERS), width)])
        column = pages.column_width(3)
        blocks = [slug for orders in edition.orders for slug in _power_orders(orders, column)]
        pages.add_columns(_heading(pgettext("heading", "Orders"), width), blocks, 3)
    picture = _map(scene_of(report, MapKind.POSITION), width)
    pages.add([*_heading(edition.position_title, width), picture, gap(90)])
    pages.add([_standing(standing, width) for standing in edition.standings])
    if edition.years:
        pages.add([*_heading(_("Centres by year"), width), *_year_table(edition.years, width)])
    head = _heading(pgettext("part of a report", "Press"), width)
    for newspaper in edition.papers:
        _add_newspaper(pages, head, newspaper, edition.date)
        head = []
    if edition.deadline:
        pages.add([gap(200), _deadline(edition.deadline, width)])
    for section in edition.notices:
        lines = [slug for line in section.lines for slug in paragraph([Span(line, regular(100))], width)]
        pages.add([*kept([gap(140), *paragraph([Span(section.title, capitals(strong(80)))], width), gap(20)]), *lines])


def _centred(span: Span, width: float) -> list[Slug]:
    return paragraph([span], width, CENTRE)


def _double_rule(width: float) -> list[Slug]:
    return [rule(width, 14), gap(10), rule(width, 4)]


def _title(edition: Edition, width: float) -> list[Slug]:
    slugs = [
        side_by_side(
            (0, [gap(150), *paragraph([Span(f"Diplomacy · {edition.game}", capitals(regular(85)))], width / 4)]),
            (width / 4, _centred(Span(edition.date, strong(290)), width / 2)),
            (width * 3 / 4, [gap(150), *paragraph([Span(edition.kind, capitals(regular(85)))], width / 4, RIGHT)]),
        ),
        *_double_rule(width),
        gap(90),
    ]
    for line in edition.news:
        slugs += [*_centred(Span(line, strong(135), ALARM), width), gap(90)]
    return slugs


def _heading(title: str, width: float) -> list[Slug]:
    words = _centred(Span(title, capitals(strong(95))), width)
    return kept([gap(150), rule(width, 4), gap(22), *words, gap(14), rule(width, 4), gap(90)])


def _map(scene: Scene, width: float) -> Slug:
    room = QRectF(0, 0, width, height_for(width))
    return Slug(room.height(), lambda painter: paint_scene(painter, room, scene))


def _power_orders(orders: PowerOrders, width: float) -> list[Slug]:
    name = [Span(orders.power.name, strong(115)), Span(f"  {orders.player}", italic(85), FAINT)]
    count = [gap(26), *paragraph([Span(orders.centres, regular(90))], width, RIGHT)]
    slugs = [
        side_by_side((0, paragraph(name, width - 400)), (0, count)),
        rule(width, 9, POWER_COLOURS[orders.power.code]),
        gap(28),
    ]
    for listing in orders.lists:
        if listing.title:
            slugs += [gap(26), *paragraph([Span(listing.title, capitals(regular(62)), FAINT)], width)]
        slugs += [slug for row in listing.rows for slug in _row(row, width)]
    if orders.changes:
        slugs += [gap(20), *paragraph([Span(". ".join(orders.changes) + ".", strong(88))], width)]
    return [*kept(slugs), gap(110)]


def _row(row: Row, width: float) -> list[Slug]:
    order = Span(row.text, underlined(regular(94)), ALARM) if row.failed else Span(row.text, regular(94))
    return paragraph([order, Span(f"  {row.explanation}", italic(82), FAINT)], width, hang=100, leading=1.17)


def _standing(standing: Standing, width: float) -> Slug:
    name = [Span(standing.power.name, strong(105)), Span(f"  ({standing.centres})", regular(90), FAINT)]
    indent, lines = width * 0.3, [gap(10)]
    for label, items in standing.holdings:
        listing = ", ".join(item.replace(" ", "\xa0") for item in items)
        lines += paragraph([Span(f"{label}: ", italic(92), FAINT), Span(listing, regular(92))], width - indent)
    swatch = [gap(32), rule(62, 62, POWER_COLOURS[standing.power.code])]
    row = side_by_side((0, swatch), (110, paragraph(name, indent - 110)), (indent, lines))
    return side_by_side((0, [gap(22), row, gap(22), rule(width, 3, HAIRLINE)]))


def _year_table(years: Sequence[Tally], width: float) -> list[Slug]:
    first, powers = 400, list(years[0].counts)
    step = (width - first) / len(powers)

    def row(label: str, cells: Sequence[list[Slug]]) -> Slug:
        named = paragraph([Span(label, regular(100), FAINT)], first)
        return side_by_side((0, named), *((first + number * step, cell) for number, cell in enumerate(cells)))

    names = [
        [*_centred(Span(power.name, strong(76)), step), rule(step, 9, POWER_COLOURS[power.code])] for power in powers
    ]
    slugs = kept([row("", names), gap(20)])
    for tally in years:
        most = max(tally.counts.values()) if tally.year else None
        figures = (
            Span(str(count or "–"), strong(100) if count == most else regular(100)) for count in tally.counts.values()
        )
        slugs += [*kept([row(tally.label, [_centred(figure, step) for figure in figures])]), rule(width, 3, HAIRLINE)]
    return slugs


def _add_newspaper(pages: Pages, head: list[Slug], newspaper: Newspaper, date: str) -> None:
    width = pages.width
    top = [
        *(head or [gap(200)]),
        *_centred(Span(newspaper.name, masthead(newspaper.lettering, 250)), width),
        *_double_rule(width),
        gap(16),
        *_centred(Span(f"{newspaper.publisher} · {date}", capitals(regular(68))), width),
        gap(10),
        rule(width, 4),
        gap(70),
    ]
    for story in newspaper.stories:
        if story.headline:
            top += [*_centred(Span(story.headline, strong(150)), width), gap(50)]
        if story.is_long:
            count = 3 if height_of(_story(story, pages.column_width(3))) > 1800 else 2
            pages.add_columns(top, _story(story, pages.column_width(count)), count, ruled=True)
        else:
            measure = pages.column_width(2) + GUTTER * 3
            pages.add([*kept(top), *(_shifted(slug, (width - measure) / 2) for slug in _story(story, measure))])
        top = [gap(50), _shifted(rule(300, 4), width / 2 - 150), gap(80)]


def _shifted(slug: Slug, x: float) -> Slug:
    return Slug(slug.height, side_by_side((x, [slug])).paint if slug.paint else None, slug.keeps_next)


def _story(story: Story, width: float) -> list[Slug]:
    slugs = []
    for lines in story.paragraphs:
        align = CENTRE if story.is_centred else JUSTIFY if len(lines) == 1 else LEFT
        for line in lines:
            slugs += paragraph([Span(line.expandtabs(4), regular(105))], width, align)
        slugs.append(gap(45))
    return slugs


def _deadline(section: Section, width: float) -> Slug:
    when, *details = section.lines
    slugs = [
        *_double_rule(width),
        gap(60),
        *_centred(Span(section.title, capitals(regular(80))), width),
        *_centred(Span(when, strong(150)), width),
        *(slug for line in details for slug in _centred(Span(line, regular(95), FAINT), width)),
        gap(60),
        *reversed(_double_rule(width)),
    ]
    return side_by_side((0, slugs))


def _footer(edition: Edition, number: int, pages: Pages) -> list[Slug]:
    folio = _("Page {number} of {total}", number=number, total=len(pages.pages))
    legend = _("An order that failed is underlined.") if edition.orders and number == 1 else edition.title
    left, right = (
        paragraph([Span(text, italic(78), FAINT)], pages.width, align)
        for text, align in ((legend, LEFT), (folio, RIGHT))
    )
    return [gap(120), side_by_side((0, left), (0, right))]

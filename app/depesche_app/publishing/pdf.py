"""The printed report, in the current language, with its maps as vector drawings."""

from collections.abc import Sequence

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from depesche.base.i18n import _, pgettext
from depesche.report.centres import Tally
from depesche.report.maps import MapKind
from depesche.report.report import Report
from depesche.report.rows import OrderRow
from depesche.report.wording import CentreStanding, Edition, PowerOrders, ReportSection, SignedText, edition_of
from depesche_app.map.drawing import placed
from depesche_app.map.export import memory_file
from depesche_app.map.painter import height_for, paint_scene
from depesche_app.map.scene import Scene
from depesche_app.publishing.headings import centred, double_rule, heading
from depesche_app.publishing.pictures import scene_of
from depesche_app.publishing.press_columns import add_press
from depesche_app.publishing.typefaces import capitals, italic, regular, spaced, strong, underlined
from depesche_app.publishing.typesetting import (
    DOTS_PER_INCH,
    LEFT,
    RIGHT,
    Pages,
    Slug,
    TextRun,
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
SMALLEST_MAP = 0.7  # of the page's width


def report_pdf(report: Report, years: Sequence[Tally] = ()) -> bytes:
    edition, buffer = edition_of(report, years), memory_file()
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
    if edition.correction:
        pages.add([*_section(edition.correction, width), gap(110)])
    if edition.foreword:
        pages.add(_signed(edition.foreword, width))
    if edition.orders:
        head = heading(pgettext("heading", "Orders"), width)
        blocks = [slug for orders in edition.orders for slug in _power_orders(orders, pages.column_width(3))]
        spare = pages.room - height_of(head) - pages.height_in_columns(blocks, 3)
        if spare < height_for(report.position.board, width) * SMALLEST_MAP:
            spare = pages.room  # below a foreword there may be room for the map alone
        pages.add([_map(scene_of(report, MapKind.ORDERS), width, spare)])
        pages.add_columns(head, blocks, 3)
    head, standings = heading(edition.position_title, width), [_standing(one, width) for one in edition.standings]
    closing = _closing(edition, width)
    below = [gap(90), *standings, *(() if edition.papers else closing)]
    picture = _map(scene_of(report, MapKind.POSITION), width, pages.room - height_of([*head, *below]))
    pages.add([*head, picture, gap(90), *standings])
    if edition.years:
        pages.add([*heading(_("Centres by year"), width), *kept(_year_table(edition.years, width))])
    if edition.statements:
        statements = [slug for one in edition.statements for slug in _signed(one, width)]
        source = centred(TextRun(_("The GM has entered them."), italic(82), FAINT), width)
        pages.add([*heading(_("Closing statements"), width), *statements, *source])
    if height_of(closing) <= pages.room:  # rather here than alone on a page after the press
        pages.add(closing)
        closing = []
    add_press(pages, edition)
    pages.add(closing)


def _closing(edition: Edition, width: float) -> list[Slug]:
    closing = [gap(200), _deadline(edition.deadline, width)] if edition.deadline else []
    for section in edition.notices:
        closing += [*kept([gap(140), *_section(section, width)]), gap(0)]
    return closing


def _section(section: ReportSection, width: float) -> list[Slug]:
    lines = [slug for line in section.lines for slug in paragraph([TextRun(line, regular(100))], width)]
    return [*paragraph([TextRun(section.title, capitals(strong(80)))], width), gap(20), *lines]


def _signed(text: SignedText, width: float) -> list[Slug]:
    slugs = kept([*centred(TextRun(text.title, capitals(strong(80))), width), gap(30)])
    for lines in text.paragraphs:
        runs = (TextRun(line.expandtabs(4), regular(105)) for line in lines)
        slugs += [
            *(side_by_side((width / 8, [slug])) for run in runs for slug in paragraph([run], width * 3 / 4)),
            gap(45),
        ]
    return [*slugs, gap(70)]


def _title(edition: Edition, width: float) -> list[Slug]:
    slugs = [
        side_by_side(
            (0, [gap(150), *paragraph([TextRun(f"Diplomacy · {edition.game}", capitals(regular(85)))], width / 4)]),
            (width / 4, centred(TextRun(edition.date, strong(290)), width / 2)),
            (width * 3 / 4, [gap(150), *paragraph([TextRun(edition.kind, capitals(regular(85)))], width / 4, RIGHT)]),
        ),
        *double_rule(width),
        gap(90),
    ]
    for line in edition.news:
        slugs += [*centred(TextRun(line, strong(135), ALARM), width), gap(90)]
    return slugs


def _map(scene: Scene, width: float, spare: float) -> Slug:
    """A little smaller than it could be, if that keeps its list on the same page."""
    full = height_for(scene.position.board, width)
    room = QRectF(0, 0, width, spare - 1 if full * SMALLEST_MAP <= spare <= full else full)
    return Slug(room.height(), lambda painter: paint_scene(painter, room, scene))


def _power_orders(orders: PowerOrders, width: float) -> list[Slug]:
    name = [TextRun(orders.power.name, strong(115))]
    count = [gap(26), *paragraph([TextRun(orders.centres, regular(90))], width, RIGHT)]
    slugs = [
        side_by_side((0, paragraph(name, width - 400)), (0, count)),
        rule(width, 9, orders.power.colour),
        gap(28),
    ]
    if orders.player:
        slugs += paragraph([TextRun(orders.player, italic(85), FAINT)], width)
    for listing in orders.lists:
        if listing.title:
            slugs += [gap(26), *paragraph([TextRun(listing.title, capitals(regular(62)), FAINT)], width)]
        slugs += [slug for row in listing.rows for slug in _row(row, width)]
    if orders.changes:
        slugs += [gap(20), *paragraph([TextRun(". ".join(orders.changes) + ".", strong(88))], width)]
    return [*kept(slugs), gap(110)]


def _row(row: OrderRow, width: float) -> list[Slug]:
    font = spaced(regular(94))
    order = TextRun(row.text, underlined(font), ALARM) if row.failed else TextRun(row.text, font)
    return paragraph([order, TextRun(f"  {row.explanation}", italic(82), FAINT)], width, hang=100, leading=1.17)


def _standing(standing: CentreStanding, width: float) -> Slug:
    name = [TextRun(standing.power.name, strong(105)), TextRun(f"  ({standing.centres})", regular(90), FAINT)]
    indent, lines = width * 0.3, [gap(10)]
    for label, items in standing.holdings:
        listing = ", ".join(item.replace(" ", "\xa0") for item in items)
        lines += paragraph(
            [TextRun(f"{label}: ", italic(92), FAINT), TextRun(listing, spaced(regular(92)))], width - indent
        )
    swatch = [gap(32), rule(62, 62, standing.power.colour)]
    row = side_by_side((0, swatch), (110, paragraph(name, indent - 110)), (indent, lines))
    return side_by_side((0, [gap(22), row, gap(22), rule(width, 3, HAIRLINE)]))


def _year_table(years: Sequence[Tally], width: float) -> list[Slug]:
    first, powers = 400, list(years[0].counts)
    step = (width - first) / len(powers)

    def row(label: str, cells: Sequence[list[Slug]]) -> Slug:
        named = paragraph([TextRun(label, regular(100), FAINT)], first)
        return side_by_side((0, named), *((first + number * step, cell) for number, cell in enumerate(cells)))

    names = [[*centred(TextRun(power.name, strong(76)), step), rule(step, 9, power.colour)] for power in powers]
    slugs = [row("", names), gap(20)]
    for tally in years:
        most = max(tally.counts.values()) if tally.year else None
        figures = (
            TextRun(str(count or "–"), strong(100) if count == most else regular(100))
            for count in tally.counts.values()
        )
        slugs += [row(tally.label, [centred(figure, step) for figure in figures]), rule(width, 3, HAIRLINE)]
    return slugs


def _deadline(section: ReportSection, width: float) -> Slug:
    when, *details = section.lines
    slugs = [
        *double_rule(width),
        gap(60),
        *centred(TextRun(section.title, capitals(regular(80))), width),
        *centred(TextRun(when, strong(150)), width),
        *(slug for line in details for slug in centred(TextRun(line, regular(95), FAINT), width)),
        gap(60),
        *reversed(double_rule(width)),
    ]
    return side_by_side((0, slugs))


def _footer(edition: Edition, number: int, pages: Pages) -> list[Slug]:
    folio = _("Page {number} of {total}", number=number, total=len(pages.pages))
    legend = _("An order that failed is underlined.") if edition.orders and number == 1 else edition.title
    left, right = (
        paragraph([TextRun(text, italic(78), FAINT)], pages.width, align)
        for text, align in ((legend, LEFT), (folio, RIGHT))
    )
    return [gap(120), side_by_side((0, left), (0, right))]

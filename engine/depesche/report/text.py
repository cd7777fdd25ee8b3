"""A report as plain text, in the current language."""

from collections.abc import Iterable, Iterator, Sequence

from depesche.base.i18n import _, pgettext
from depesche.report.centres import Tally
from depesche.report.press import Newspaper
from depesche.report.report import Report
from depesche.report.rows import OrderRow
from depesche.report.wording import Edition, PowerOrders, SignedText, edition_of

FAILED_MARK = "×"
OWN_WORDS_MARK = "¦"
# Only Depesche's own headings start at the margin, so press cannot pose as another newspaper.
_PRESS_INDENT = "    "


def report_text(report: Report, years: Sequence[Tally] = ()) -> str:
    """A final report shows `years` as a table."""
    return paragraphs(_blocks(edition_of(report, years)))


def paragraphs(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def heading(title: str, rule: str = "-") -> str:
    return f"{title}\n{rule * len(title)}"


def position_text(edition: Edition) -> str:
    blocks = [heading(edition.position_title)]
    for standing in edition.standings:
        holdings = (f"  {label}: {', '.join(items)}" for label, items in standing.holdings)
        blocks.append("\n".join([f"{standing.power} ({standing.centres})", *holdings]))
    return "\n\n".join(blocks)


def _blocks(edition: Edition) -> Iterator[str]:
    yield heading(edition.title, "=")
    yield from edition.news
    if edition.correction:
        yield "\n".join([heading(edition.correction.title), *edition.correction.lines])
    if edition.foreword:
        yield f"{heading(edition.foreword.title)}\n{_barred(edition.foreword)}"
    if edition.orders:
        yield heading(pgettext("heading", "Orders"))
        yield _("{mark} marks an order that failed.", mark=FAILED_MARK)
        yield from ("\n".join(_order_lines(orders)) for orders in edition.orders)
    yield position_text(edition)
    if edition.years:
        yield heading(_("Centres by year"))
        yield "\n".join(_year_lines(edition.years))
    if edition.statements:
        yield heading(_("Closing statements"))
        yield _("The GM has entered them.")
        yield from (f"{one.title}\n{_barred(one)}" for one in edition.statements)
    if edition.papers:
        yield heading(pgettext("part of a report", "Press"))
    for paper in edition.papers:
        yield from _paper_blocks(paper)
    for section in filter(None, (edition.deadline, *edition.notices)):
        yield "\n".join([heading(section.title), *section.lines])


def _barred(text: SignedText) -> str:
    """The bar keeps a program that reads reports from taking a line for an order or a heading."""
    return "\n".join(f"{OWN_WORDS_MARK} {line}".rstrip() for line in text.lines)


def _order_lines(orders: PowerOrders) -> Iterator[str]:
    yield f"{orders.power} ({', '.join(filter(None, (orders.player, orders.centres)))})"
    for listing in orders.lists:
        if listing.title:
            yield f"  {listing.title}:"
        yield from map(_row_line, listing.rows)
    yield from (f"  {change}." for change in orders.changes)


def _row_line(row: OrderRow) -> str:
    line = f"  {FAILED_MARK if row.failed else ' '} {row.text}"
    return f"{line}  [{row.explanation}]" if row.explanation else line


def _year_lines(years: Sequence[Tally]) -> Iterator[str]:
    for tally in years[:1]:
        yield " " * 6 + "".join(f"{power.short_name:>5}" for power in tally.counts)
    for tally in years:
        yield f"{tally.label:<6}" + "".join(f"{count or '–':>5}" for count in tally.counts.values())


def _paper_blocks(paper: Newspaper) -> Iterator[str]:
    yield f"*** {paper.name} ({paper.publisher}) ***"
    for number, story in enumerate(paper.stories):
        if number:
            yield "  * * *"
        yield "\n".join(_PRESS_INDENT + line if line else "" for line in story.lines)

"""A report in the words of the current language. Text, HTML and PDF lay out the same edition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from depesche.base.dates import long_moment
from depesche.base.i18n import _, ngettext, pgettext
from depesche.board.declension import in_dative
from depesche.board.places import Power, Province
from depesche.league.scoring import figure
from depesche.notation.subject import turn_in_subject
from depesche.report.centres import Tally
from depesche.report.note_lines import correction_lines, desk_lines
from depesche.report.press import Newspaper, newspapers, printable, story_of
from depesche.report.report import NoteKind, Report
from depesche.report.rows import OrderRow, PowerRows, power_rows
from depesche.report.verdict import verdict
from depesche.rules.phase import Step
from depesche.rules.position import Position


@dataclass(frozen=True)
class OrderList:
    title: str  # empty for the moves
    rows: tuple[OrderRow, ...]


@dataclass(frozen=True)
class PowerOrders:
    power: Power
    player: str
    centres: str
    lists: tuple[OrderList, ...]
    changes: tuple[str, ...]


@dataclass(frozen=True)
class CentreStanding:
    power: Power
    centres: str
    holdings: tuple[tuple[str, tuple[str, ...]], ...]  # units, dislodged units and centres, each with its label


@dataclass(frozen=True)
class ReportSection:
    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class SignedText:
    title: str
    power: Power | None
    lines: tuple[str, ...]  # as they were written
    paragraphs: tuple[tuple[str, ...], ...]  # with only the line breaks that were meant


@dataclass(frozen=True)
class Edition:
    game: str
    kind: str
    date: str
    news: tuple[str, ...]  # what nobody may overlook
    orders: tuple[PowerOrders, ...]
    position_title: str
    standings: tuple[CentreStanding, ...]
    years: tuple[Tally, ...]  # in a final report only
    papers: tuple[Newspaper, ...]
    deadline: ReportSection | None
    notices: tuple[ReportSection, ...]
    correction: ReportSection | None
    foreword: SignedText | None
    statements: tuple[SignedText, ...]

    @property
    def title(self) -> str:
        return f"{self.game} – {self.kind} – {self.date}"


def edition_of(report: Report, years: Sequence[Tally] = ()) -> Edition:
    position, result = report.position, report.result
    changes, foreword = tuple(correction_lines(report.bulletin)), report.bulletin.foreword
    is_correction = report.bulletin.is_correction and not position.is_ended_by_hand
    return Edition(
        printable(report.game.id),
        _("{kind} (correction)", kind=_kind(report)) if is_correction else _kind(report),
        str(result.turn if result else position.phase.turn),
        tuple(_news(report)),
        tuple(_power_orders(report, rows) for rows in power_rows(report)) if result else (),
        _("Final position") if position.is_over else _("Position for {phase}", phase=position.phase),
        tuple(_standing(position, power) for power in position.survivors),
        tuple(years) if position.is_over else (),
        tuple(newspapers(report)),
        deadline_section(report),
        tuple(_notices(report)),
        ReportSection(_("What has changed"), changes) if changes else None,
        _signed(_("The GM's foreword"), foreword) if foreword.strip() else None,
        tuple(_statements(report)),
    )


def _kind(report: Report) -> str:
    if report.position.is_over:
        return _("Final report")
    if not report.result:
        return _("Opening")
    return pgettext("Auswertung", "Report") if report.result.is_complete else _("Interim report")


def _news(report: Report) -> Iterator[str]:
    position, waiting = report.position, report.bulletin.waiting_for
    if position.is_over:
        yield verdict(position)
    elif waiting and position.phase.step is Step.RETREATS:
        yield _("The moves stand. The turn waits for retreats from {powers}.", powers=in_dative(waiting))
    elif waiting:
        yield _("The moves stand. The turn waits for builds or removals from {powers}.", powers=in_dative(waiting))
    if report.bulletin.is_correction:
        yield str(NoteKind.CORRECTION.value)


def _signed(title: str, text: str, power: Power | None = None) -> SignedText:
    story = story_of(printable(text))
    headline = ((story.headline,),) if story.headline else ()
    return SignedText(title, power, story.lines, (*headline, *story.paragraphs))


def _statements(report: Report) -> Iterator[SignedText]:
    for one in report.bulletin.statements:
        player = printable(report.game.player_names.get(one.power, "")) if one.power else ""
        author = one.power.name if one.power else _("The GM")
        yield _signed(f"{author} ({player})" if player else author, one.text, one.power)


def _centre_count(count: int) -> str:
    return ngettext("{n} centre", "{n} centres", count)


def _codes(provinces: Sequence[Province]) -> tuple[str, ...]:
    return tuple(province.code for province in provinces)


def _power_orders(report: Report, rows: PowerRows) -> PowerOrders:
    titled = (
        ("", rows.moves),
        (pgettext("heading", "Retreats"), rows.retreats),
        (pgettext("heading", "Builds and removals"), rows.adjustments),
    )
    ending = [pgettext("in a report", "Eliminated")] if rows.eliminated else []
    return PowerOrders(
        rows.power,
        printable(report.game.player_names.get(rows.power, "")),
        _centre_count(len(rows.centres)),
        tuple(OrderList(title, tuple(map(_on_one_line, listing))) for title, listing in titled if listing),
        (*rows.gains_and_losses, *filter(None, [rows.lapsed]), *ending),
    )


def _on_one_line(row: OrderRow) -> OrderRow:
    return replace(row, text=" ".join(printable(row.text).split()))


def _standing(position: Position, power: Power) -> CentreStanding:
    centres = position.centres_of(power)
    holdings = (
        (pgettext("position", "Units"), tuple(str(unit.name) for unit in position.units_of(power))),
        (pgettext("position", "Dislodged"), tuple(str(unit.name) for unit in position.dislodged_of(power))),
        (pgettext("position", "Centres"), _codes(centres)),
    )
    return CentreStanding(power, _centre_count(len(centres)), tuple(entry for entry in holdings if entry[1]))


def awaited(position: Position) -> str:
    """What the players are to send next."""
    turn = position.phase.turn
    return {
        Step.MOVES: _("Orders for {turn}", turn=turn),
        Step.RETREATS: _("Retreats for {turn}", turn=turn),
        Step.ADJUSTMENTS: _("Builds and removals for {turn}", turn=turn),
    }[position.phase.step]


def last_year_rule(year: int) -> str:
    return _("The game ends after the autumn of {year} at the latest.", year=year)


def deadline_section(report: Report) -> ReportSection | None:
    position, game = report.position, report.game
    if position.is_over:
        return None
    when = long_moment(report.deadline, game.zone) if report.deadline else _("The GM will name the deadline.")
    subject = _("Subject: {game} – {turn} – your power", game=game.id, turn=turn_in_subject(position.phase.turn))
    last = [last_year_rule(game.last_year)] if game.last_year == position.phase.turn.year else []
    return ReportSection(_("Next deadline: {what}", what=awaited(position)), (when, printable(subject), *last))


def _points_lines(report: Report) -> Iterator[str]:
    """None starts with a power, or it might be read as the heading of orders."""
    for power, points in sorted(report.bulletin.points, key=lambda entry: -entry[1]):
        player = printable(report.game.player_names.get(power, ""))
        who = f"{power} ({player})" if player else power
        yield ngettext(
            "{points} point: {who}", "{points} points: {who}", 1 + (points != 1), points=figure(points), who=who
        )


def _notices(report: Report) -> Iterator[ReportSection]:
    bulletin = report.bulletin
    if bulletin.points and report.game.scoring:
        yield ReportSection(_("Scoring: {system}", system=report.game.scoring.title), tuple(_points_lines(report)))
    if notes := tuple(desk_lines(bulletin)):
        yield ReportSection(_("From the GM's desk"), notes)
    if bulletin.seal_salt:
        how = _("With this salt, the GM's moves above give the fingerprint M of his seal mail. Depesche checks that.")
        yield ReportSection(_("The GM's seal"), (how, printable(bulletin.seal_salt)))

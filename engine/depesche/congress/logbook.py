"""The log for reading and printing. It holds nothing secret."""

from html import escape
from itertools import groupby

from depesche.base.i18n import _
from depesche.congress.board import Army
from depesche.congress.diplomacy import ranking
from depesche.congress.events import LogEvent, Setting
from depesche.congress.loss_table import UNCONFIRMED
from depesche.congress.pieces import Troop
from depesche.congress.state import LogEntry, Table
from depesche.congress.table_rules import Rule

_MILESTONES = (
    LogEvent.PHASE_WON,
    LogEvent.BATTLE,
    LogEvent.MUTUAL_BATTLE,
    LogEvent.QUICK_BATTLE,
    LogEvent.ENTERS_PARIS,
    LogEvent.SURRENDER,
    LogEvent.ENOUGH_VP,
    LogEvent.ROUND_BEGINS,
)
RULINGS = (LogEvent.RULING, LogEvent.RULE_SET, LogEvent.RULE_APPLIED, LogEvent.MAJOR_BATTLE, LogEvent.NO_MAJOR_BATTLE)


def log_html(table: Table) -> str:
    parts = []
    for turn, entries in groupby(table.log, key=lambda entry: entry.turn):
        heading = _("Game turn {turn}", turn=turn)
        parts.append(f"<h3>{escape(heading)}</h3>")
        parts += map(_entry_html, entries)
    return "\n".join(parts)


def printed_html(table: Table) -> str:
    """The log under a title, followed by the present state."""
    state = [_("VP") + ": " + ", ".join(f"{power} {table.vp[power]}" for _rank, power in ranking(table))]
    state += [f"{army} ({table.space_of(army)}): {_counts(table.units[army])}" for army in Army if table.strength(army)]
    state += [f"{Setting.GARRISON}: {table.garrison}", f"{Setting.POOL}: {_counts(table.pools)}"]
    state += [f"{Setting.LOSS_TABLE}: {table.loss_table}", str(UNCONFIRMED)]
    state += [f"{rule} {answer}." for rule, answer in table.rules.items()]
    if table.major_battle:
        state.append(f"{Rule.MAJOR_THRESHOLD} {table.major_battle.phrase}.")
    lines = "\n".join(_paragraph(escape(line)) for line in state)
    title, heading = escape(_("Congress of Vienna: the referee's log")), escape(_("The table as it stands"))
    return f"<h1>{title}</h1>\n{log_html(table)}\n<h3>{heading}</h3>\n{lines}"


def _counts(troops: dict[Troop, int]) -> str:
    return ", ".join(f"{count} × {troop}" for troop, count in troops.items() if count) or "–"


def _paragraph(html: str, above: int = 3) -> str:
    return f'<p style="margin: {above}px 0 3px 0">{html}</p>'


def _entry_html(entry: LogEntry) -> str:
    text = escape(str(entry.phrase))
    if entry.phrase.word in _MILESTONES:
        return _paragraph(f"<b>{text}</b>", above=12)
    return _paragraph(f"<i>{text}</i>" if entry.phrase.word in RULINGS else text)

"""The log for reading and printing. It holds nothing secret."""

from html import escape
from itertools import groupby

from depesche.base.i18n import _
from depesche.congress.board import Army
from depesche.congress.events import LogEvent, Setting
from depesche.congress.loss_table import UNCONFIRMED
from depesche.congress.pieces import Nation, Troop
from depesche.congress.state import LogEntry, Table

_MILESTONES = (
    LogEvent.PHASE_WON,
    LogEvent.BATTLE,
    LogEvent.ENTERS_PARIS,
    LogEvent.SURRENDER,
    LogEvent.ENOUGH_VP,
    LogEvent.ROUND_BEGINS,
)


def log_html(table: Table) -> str:
    parts = []
    for turn, entries in groupby(table.log, key=lambda entry: entry.turn):
        heading = _("Game turn {turn}", turn=turn)
        parts.append(f"<h3>{escape(heading)}</h3>")
        parts += map(_entry_html, entries)
    return "\n".join(parts)


def printed_html(table: Table) -> str:
    """The log under a title, followed by the present state."""
    state = [_("VP") + ": " + ", ".join(f"{power} {table.vp[power]}" for power in Nation)]
    state += [f"{army} ({table.space_of(army)}): {_counts(table.units[army])}" for army in Army if table.strength(army)]
    state += [f"{Setting.GARRISON}: {table.garrison}", f"{Setting.POOL}: {_counts(table.pools)}"]
    state += [f"{Setting.LOSS_TABLE}: {table.loss_table}", str(UNCONFIRMED)]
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
    return _paragraph(f"<i>{text}</i>" if entry.phrase.word is LogEvent.RULING else text)

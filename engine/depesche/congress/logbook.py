"""The log for reading and printing. It holds nothing secret."""

from html import escape
from itertools import groupby

from depesche.base.i18n import _
from depesche.congress.board import Army
from depesche.congress.events import Event
from depesche.congress.loss_table import UNCONFIRMED
from depesche.congress.pieces import Power
from depesche.congress.state import Entry, Table

_MILESTONES = (Event.PHASE_WON, Event.BATTLE, Event.ENTERS_PARIS, Event.SURRENDER, Event.ENOUGH_VP, Event.ROUND_BEGINS)


def log_html(table: Table) -> str:
    parts = []
    for turn, entries in groupby(table.log, key=lambda entry: entry.turn):
        heading = _("Game turn {turn}", turn=turn)
        parts.append(f"<h3>{escape(heading)}</h3>")
        parts += [f'<p style="margin: 3px 0">{_entry_html(entry)}</p>' for entry in entries]
    return "\n".join(parts)


def printed_html(table: Table) -> str:
    """The log under a title, followed by the present state."""
    state = [_("VP") + ": " + ", ".join(f"{power} {table.vp[power]}" for power in Power)]
    for army in Army:
        if units := ", ".join(f"{count} × {troop}" for troop, count in table.units[army].items() if count):
            state.append(f"{army} ({table.space_of(army)}): {units}")
    state.append(f"{UNCONFIRMED} ({' | '.join(table.loss_table.spans())})")
    lines = "\n".join(f'<p style="margin: 3px 0">{escape(line)}</p>' for line in state)
    title, heading = escape(_("Congress of Vienna: the referee's log")), escape(_("The table as it stands"))
    return f"<h1>{title}</h1>\n{log_html(table)}\n<h3>{heading}</h3>\n{lines}"


def _entry_html(entry: Entry) -> str:
    text = escape(str(entry.phrase))
    if entry.phrase.word is Event.RULING:
        return f"<i>{text}</i>"
    return f"<b>{text}</b>" if entry.phrase.word in _MILESTONES else text

"""Taking over a game that another program has saved."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from depesche.base.file_kinds import SUFFIX
from depesche.base.i18n import _, ngettext
from depesche.desk.exchange import import_game
from depesche.report.maps import file_name
from depesche_app.kit.dialogs import ask_save_path, tell

_LONGEST_ID = 40
_REMARKS_SHOWN = 12


def convert_game(parent: QWidget, source: Path) -> Path | None:
    """The new game's file, whose name is also its id until the GM changes that."""
    title = _("Save the imported game")
    path = ask_save_path(parent, title, source.stem + SUFFIX, f"{_('Depesche games')} (*{SUFFIX})")
    if path is None:
        return None
    remarks: list[str] = []
    import_game(source, path, file_name(path.stem)[:_LONGEST_ID], remarks.append)
    if remarks:
        lines = [_("The game is imported, with these remarks:"), *remarks[:_REMARKS_SHOWN]]
        if more := len(remarks[_REMARKS_SHOWN:]):
            lines.append(ngettext("… and {n} more remark.", "… and {n} more remarks.", more))
        tell(parent, "\n\n".join(lines))
    return path

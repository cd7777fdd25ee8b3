"""The table in play: every action is checked, saved and can be undone."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Concatenate, ParamSpec

from depesche.base.errors import DepescheError
from depesche.base.files import cause_of
from depesche.base.i18n import _
from depesche.congress import limits, rulings, storage
from depesche.congress.setup import new_table
from depesche.congress.state import Table

UNDO_STEPS = 200

Arguments = ParamSpec("Arguments")


class Referee:
    def __init__(self, history: list[Table], path: Path | None = None) -> None:
        self._history = history
        self._undone: list[Table] = []
        self._path = path
        self.trouble: str | None = None
        """Why the table could not be resumed or saved. Play goes on all the same."""

    @classmethod
    def resume(cls, path: Path) -> "Referee":
        """A file that cannot be read is kept under another name, never overwritten."""
        try:
            return cls(storage.load(path) if path.exists() else [new_table()], path)
        except (DepescheError, OSError) as error:
            referee = cls([new_table()], path)
            kept = path.with_name(f"{path.stem}-{datetime.now():%Y%m%d-%H%M%S-%f}{path.suffix}")
            try:
                path.rename(kept)
                referee.trouble = _("{problem} It is kept as {path}; this is a new table.", problem=error, path=kept)
            except OSError as second:
                referee._path = None
                referee.trouble = _(
                    "{problem} This table is not saved: {cause}.", problem=error, cause=cause_of(second)
                )
            return referee

    @property
    def table(self) -> Table:
        return self._history[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def do(
        self,
        action: Callable[Concatenate[Table, Arguments], Table],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> None:
        """A refused action raises `DepescheError` and changes nothing."""
        after = action(self.table, *arguments, **named)
        limits.check(after)
        if after != self.table:
            self._push(rulings.follow_up(self.table, after))

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._history.pop())
            self._save()

    def redo(self) -> None:
        if self.can_redo:
            self._history.append(self._undone.pop())
            self._save()

    def open_copy(self, path: Path) -> None:
        """Undo brings the present table back."""
        if (table := storage.load_present(path)) != self.table:
            self._push(table)

    def save_copy(self, path: Path) -> None:
        storage.save(path, [self.table])

    def _push(self, table: Table) -> None:
        self._history = [*self._history[-UNDO_STEPS:], table]
        self._undone.clear()
        self._save()

    def _save(self) -> None:
        if not self._path:
            return
        try:
            storage.save(self._path, self._history)
            self.trouble = None
        except DepescheError as error:
            self.trouble = _("The table is not saved. {problem}", problem=error)

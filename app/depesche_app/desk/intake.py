"""How mails get into the window: chosen, dropped, pasted, or found in a watched folder."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from depesche.base.cancelling import ImportCancelledError
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.gathering import ImportResult, Progress
from depesche_app.desk.model import DeskModel, DeskPage, Focus
from depesche_app.kit.dialogs import ask_files, ask_folder
from depesche_app.kit.progress import run_with_progress


class Intake:
    def __init__(self, model: DeskModel, parent: QWidget) -> None:
        self._model, self._parent = model, parent
        self._seen: object = None
        self.is_busy = False

    def choose_files(self) -> None:
        kinds = f"{_('Mails')} (*.eml *.msg *.mbox *.txt *.html *.htm);;{_('All files')} (*)"
        if paths := ask_files(self._parent, _("Import mails"), kinds):
            self.take_files(paths)

    def choose_folder(self) -> None:
        if folder := ask_folder(self._parent, _("Import a folder of mails")):
            self.take_files([folder])

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if not data or not (data.text().strip() or data.hasHtml()):
            raise DepescheError(_("The clipboard holds no text. Copy a mail with its subject line first."))
        self.take_text(data.text(), data.html())

    def take_text(self, text: str, html: str) -> None:
        paste = partial(self._model.desk.import_text, text, html)
        self._model.act(lambda: self._tell(self._reading(lambda: 1, paste)), self._inbox())

    def take_skipped(self, number: int) -> None:
        self._model.act(lambda: self._tell(self._model.desk.take_in(number)), self._inbox())

    def take_files(self, paths: Sequence[Path]) -> None:
        self._model.act(lambda: self._tell(self._import(paths)), self._inbox())

    def toggle_watching(self) -> None:
        watching = self._model.settings.watched_folder
        folder = None if watching else ask_folder(self._parent, _("Watch a folder for mails"))
        if watching or folder:
            self._model.act(lambda: self._model.desk.configure({"watched_folder": str(folder or "")}))
            self.look_into_folder()

    def look_into_folder(self) -> None:
        """Only while the inbox is shown: a new mail must not change a preview under the GM's eyes."""
        model = self._model
        if not model.settings.watched_folder or model.focus.page is not DeskPage.INBOX or model.position.is_over:
            return
        folder = Path(model.settings.watched_folder)
        state = (model.position.phase, folder, _listing(folder))
        if state == self._seen:
            return
        self._seen = state
        try:
            result = self._import([folder])
            if result and (result.filed or result.refusals or model.desk.inbox().skipped != model.inbox.skipped):
                model.act(lambda: self._tell(result))
        except DepescheError as error:
            model.problems = [str(error)]
            model.changed.emit()

    def _inbox(self) -> Focus:
        focus = self._model.focus
        return replace(focus, asks=None) if focus.page is DeskPage.INBOX else Focus()

    def _import(self, paths: Sequence[Path]) -> ImportResult | None:
        from depesche.mail.sources import estimate_count

        return self._reading(lambda: sum(map(estimate_count, paths)), partial(self._model.desk.import_files, paths))

    def _reading(self, total: Callable[[], int], work: Callable[[Progress], ImportResult]) -> ImportResult | None:
        self.is_busy = True
        try:
            return run_with_progress(self._parent, _("Reading mails…"), total, work)
        except ImportCancelledError:
            return None
        finally:
            self.is_busy = False

    def _tell(self, result: ImportResult | None) -> None:
        self._model.news = result.summary if result else _("The import was cancelled, and nothing was filed.")
        self._model.problems = [f"{one.source}: {one.reason}" for one in result.refusals] if result else []


def _listing(folder: Path) -> set[tuple[Path, int, float]]:
    found = set()
    with suppress(OSError):
        for path in folder.rglob("*"):
            status = path.stat()
            found.add((path, status.st_size, status.st_mtime))
    return found

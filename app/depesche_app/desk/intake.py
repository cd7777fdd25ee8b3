"""How mails get into the window: chosen, dropped, pasted, or found in a watched folder."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.importing import ImportCancelledError, ImportResult
from depesche.desk.inbox import Status
from depesche.mail.sources import estimate_count
from depesche_app.desk.background import run_with_progress
from depesche_app.desk.model import DeskModel, DeskPage, Focus
from depesche_app.kit.dialogs import ask_files, ask_folder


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
        self._model.act(lambda: self._tell(self._model.desk.import_text(text, html)), self._inbox())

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
            if result and (result.filed or result.refusals):
                model.act(lambda: self._tell(result))
        except DepescheError as error:
            model.problems = [str(error)]
            model.changed.emit()

    def _inbox(self) -> Focus:
        focus = self._model.focus
        return focus if focus.page is DeskPage.INBOX else Focus()

    def _import(self, paths: Sequence[Path]) -> ImportResult | None:
        desk = self._model.desk
        self.is_busy = True
        try:
            return run_with_progress(
                self._parent,
                _("Reading mails…"),
                lambda: sum(map(estimate_count, paths)),
                lambda progress: desk.import_files(paths, progress),
            )
        except ImportCancelledError:
            return None
        finally:
            self.is_busy = False

    def _tell(self, result: ImportResult | None) -> None:
        self._model.news = result.summary if result else _("The import was cancelled, and nothing was filed.")
        if (
            result
            and result.unrelated
            and any(row.status is Status.NOTHING_YET for row in self._model.desk.inbox().rows)
        ):
            self._model.news += " " + _(
                "A mail without the game's id in its subject is read only if you pick it by itself."
            )
        self._model.problems = [f"{one.source}: {one.reason}" for one in result.refusals] if result else []


def _listing(folder: Path) -> set[tuple[Path, int, float]]:
    found = set()
    with suppress(OSError):
        for path in folder.rglob("*"):
            status = path.stat()
            found.add((path, status.st_size, status.st_mtime))
    return found

"""The GM's position editor: to take over a running game, or to mend a mistake."""

from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.files import parse_json, read_text
from depesche.base.i18n import _
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position, position_on
from depesche_app.desk.model import DeskModel, Focus
from depesche_app.drafting.paste_dialog import ReportDialog, on_the_clipboard
from depesche_app.drafting.position_editor import PositionEditor
from depesche_app.kit.dialogs import ask_file
from depesche_app.kit.widgets import button


class PositionDialog(PositionEditor):
    def __init__(self, parent: QWidget, model: DeskModel) -> None:
        good = _("This position is possible. The next report will say that you edited it.")
        super().__init__(parent, model.position, self._save, model.settings.id, good)
        self._model = model
        self.sources.insertWidget(0, button(_("Paste text…"), self.paste, name="paste-text"))
        self.sources.insertWidget(1, button(_("Load JSON…"), self._load))

    def paste(self) -> None:
        now = self._model.position
        known = [] if now == opening_position(now.board) else [now]
        dialog = ReportDialog(self, now.board, on_the_clipboard(), known)
        dialog.accepted.connect(lambda: self.show_position(dialog.position or self.position))
        dialog.open()

    def _load(self) -> None:
        if path := ask_file(self, _("Load JSON…"), "JSON (*.json)"):
            self.show_position(position_on(self.position.board, parse_json(read_text(path), path.name)))

    def _save(self, position: Position) -> None:
        self._model.act(partial(self._model.desk.edit_position, position), Focus())

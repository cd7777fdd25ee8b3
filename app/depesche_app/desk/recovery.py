from pathlib import Path

from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from depesche.base.dates import long_moment
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.game.backups import list_backups, restore_backup
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.kit.widgets import banner, column, label


def offer_backups(parent: QWidget | None, path: Path, problem: object = "") -> bool:
    """True if one was restored. Without any backup the `problem` that led here is raised as it is."""
    backups = list_backups(path)
    if not backups:
        raise DepescheError(str(problem) or _("There is no backup yet. One is made before each adjudication."))
    dialog = QDialog(parent)
    dialog.setWindowTitle(_("Restore a backup"))
    dialog.resize(640, 420)
    choices = QListWidget()
    choices.setAccessibleName(_("Restore a backup"))
    choices.addItems([f"{backup.phase}  ·  {long_moment(backup.made)}" for backup in backups])
    choices.setCurrentRow(0)
    advice = _("The game goes back to that moment, mails included. Its present state is kept as a further backup.")
    buttons = dialog_buttons(dialog, _("Restore"), lambda: restore_backup(path, backups[choices.currentRow()]))
    above = [banner(str(problem), "bad")] if problem else []
    dialog.setLayout(column(*above, label(advice, wrap=True), choices, buttons, margin=16))
    restored = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return restored

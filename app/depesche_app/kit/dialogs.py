"""Messages and file choosers. Tests answer them by replacing `_show` and `_choose`."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche_app.kit.preferences import preference, set_preference


def _show(parent: QWidget | None, icon: QMessageBox.Icon, text: str, go_on: str = "") -> bool:
    box = QMessageBox(icon, "Depesche", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    yes = box.addButton(go_on or _("OK"), QMessageBox.ButtonRole.AcceptRole)
    if go_on:
        box.addButton(_("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.exec()
    box.deleteLater()
    return box.clickedButton() is yes


def tell(parent: QWidget | None, text: str) -> None:
    _show(parent, QMessageBox.Icon.Information, text)


def complain(parent: QWidget | None, text: str) -> None:
    _show(parent, QMessageBox.Icon.Warning, text)


def confirm(parent: QWidget | None, question: str, go_on: str) -> bool:
    """`go_on` labels the button with what will happen."""
    return _show(parent, QMessageBox.Icon.Question, question, go_on)


def guarded(parent: QWidget | None, run: Callable[[], object]) -> bool:
    """Run it and show a refusal as a message. True if it went through."""
    try:
        run()
    except DepescheError as error:
        complain(parent, str(error))
        return False
    return True


def _choose(
    parent: QWidget | None, title: str, mode: QFileDialog.FileMode, kinds: str = "", name: str = ""
) -> list[Path]:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, preference("folder", documents), kinds)
    dialog.setFileMode(mode)
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)
    paths = [Path(chosen) for chosen in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        set_preference("folder", str(paths[0].parent))
    return paths


def ask_files(parent: QWidget | None, title: str, kinds: str = "") -> list[Path]:
    return _choose(parent, title, QFileDialog.FileMode.ExistingFiles, kinds)


def ask_file(parent: QWidget | None, title: str, kinds: str = "") -> Path | None:
    return next(iter(_choose(parent, title, QFileDialog.FileMode.ExistingFile, kinds)), None)


def ask_folder(parent: QWidget | None, title: str) -> Path | None:
    return next(iter(_choose(parent, title, QFileDialog.FileMode.Directory)), None)


def ask_save_path(parent: QWidget | None, title: str, name: str, kinds: str = "") -> Path | None:
    return next(iter(_choose(parent, title, QFileDialog.FileMode.AnyFile, kinds, name)), None)

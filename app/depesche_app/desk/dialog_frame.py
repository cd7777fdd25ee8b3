"""The buttons at the foot of the GM's dialogs, and their opening."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QWidget

from depesche.base.i18n import _
from depesche_app.kit.widgets import button, row


def dialog_buttons(dialog: QDialog, text: str, confirm: Callable[[], object], *extra: QWidget) -> QHBoxLayout:
    """The dialog closes only if `confirm` is not refused and does not return False."""

    def finish() -> None:
        if confirm() is not False:
            dialog.accept()

    done = button(text, finish, "primary", name="confirm")
    done.setDefault(True)
    return row(*extra, None, button(_("Cancel"), dialog.reject, name="cancel"), done)


def run_dialog(dialog: QDialog) -> None:
    """Without a loop of its own, so that nothing waits on the stack while the screen is built anew."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()

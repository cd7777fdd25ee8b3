from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

from depesche.base.i18n import Text, _
from depesche.draft.sharing import Shareable, by_power, plan_as_text
from depesche.rules.position import Position
from depesche_app.drafting.move_ticks import MoveTicks
from depesche_app.kit.widgets import button, column, holder, label, row
from depesche_app.map.preferred_style import preferred_style
from depesche_app.map.scene import Scene
from depesche_app.map.view import MapView


class ShareDialog(QDialog):
    """Picture and text are made from the ticked moves alone. They show no outcome, which would betray the rest."""

    def __init__(self, parent: QWidget, position: Position, game_id: str, moves: Sequence[Shareable]) -> None:
        super().__init__(parent)
        self._position, self._game_id = position, game_id
        self.setWindowTitle(_("Show the plan to an ally"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._ticks = MoveTicks(
            [(one.move, not one.secret, str(one.secret.value) if one.secret else "") for one in moves],
            _("This plan has no orders yet."),
        )
        self.view = MapView(self._scene())
        self.view.set_map_style(preferred_style())
        self._done = label("", "good", wrap=True)
        self._ways = (
            button(_("Copy text"), self._copy_text, name="copy-plan-text"),
            button(_("Copy picture"), self._copy_picture, "primary", name="copy-plan-picture"),
        )
        how = _("He sees only what you tick. Your real orders and what was promised to you begin unticked.")
        buttons = row(button(_("Close"), self.accept), None, *self._ways, spacing=5)
        side = holder(
            column(label(self.windowTitle(), "heading"), label(how, "muted", True), self._ticks, self._done, buttons)
        )
        side.setFixedWidth(400)
        self.setLayout(row(self.view, side, spacing=12, margin=12))
        self.resize(1120, 620)
        self._ticks.changed.connect(self._show)
        self._show()

    def _scene(self) -> Scene:
        planned = Scene.planned(self._position, by_power(self._ticks.ticked), self._game_id)
        return replace(planned, note=Text("A proposal"))

    def _show(self) -> None:
        self.view.set_scene(self._scene())
        self._done.clear()
        for way in self._ways:
            way.setEnabled(bool(self._ticks.ticked))

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(plan_as_text(self._position, self._ticks.ticked))
        self._done.setText(_("The text is copied. Paste it into your mail."))

    def _copy_picture(self) -> None:
        from depesche_app.map.export import image

        QGuiApplication.clipboard().setImage(image(self._scene(), style=preferred_style()))
        self._done.setText(_("The picture is copied. Paste it into your mail."))

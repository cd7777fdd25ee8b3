"""The map with its toolbar, and the menu entries that go with it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.rules.results import TurnResult
from depesche_app.kit.actions import Action, Entry, Submenu, fill_menu
from depesche_app.kit.preferences import set_preference
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import card, column, tooltip
from depesche_app.map import icons
from depesche_app.map.camera import Camera
from depesche_app.map.frame import page_of
from depesche_app.map.pointing import spot_of
from depesche_app.map.preferred_style import legend_is_folded, preferred_style
from depesche_app.map.scene import Scene
from depesche_app.map.style import Labels, Palette
from depesche_app.map.view import MapView

_CLEARANCE = 24  # around a province's middle, for its name and its unit


class MapPanel(QWidget):
    recoloured = Signal()  # the user has chosen another palette

    def __init__(self, scene: Scene, history: Callable[[], Sequence[TurnResult]] = tuple) -> None:
        """`history` gives the turns played so far, for exporting past ones and the whole game."""
        super().__init__()
        self._history = history
        self.view = MapView(scene)
        self.view.set_map_style(preferred_style())
        self.view.fold_legend(legend_is_folded())
        self.view.legend_toggled.connect(self._remember_legend)
        self._column = column(self.view)
        self.setLayout(self._column)
        self.setFocusProxy(self.view)
        self._toolbar = toolbar = card(
            self._tool("zoom-in", _("Zoom in"), self.view.zoom_in),
            self._tool("zoom-out", _("Zoom out"), self.view.zoom_out),
            self._tool("fit", _("Whole map"), self.view.fit),
            self._tool("front", _("Zoom to the front (F4)"), self.view.zoom_to_front),
            self._tool("labels", _("Labels"), self._label_entries()),
            self._tool("palette", _("Colours"), self._palette_entries()),
            self._tool("orders", _("Orders shown"), self._order_entries()),
            spacing=0,
            margin=2,
        )
        toolbar.setStyleSheet(
            "QToolButton { border: none; border-radius: 4px; padding: 4px; background: transparent; }"
            f"QToolButton:hover, QToolButton:focus {{ background: {colours().hover}; }}"
            "QToolButton::menu-indicator { image: none; }"
        )
        toolbar.setParent(self)
        toolbar.adjustSize()
        toolbar.move(6, 6)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The toolbar floats over the map, unless it would hide a province there."""
        board, bar = self.view.scene.position.board, self._toolbar.geometry()
        whole = Camera(page_of(board))
        whole.frame(QSizeF(self.size()), 1)
        covered = QRectF(bar).adjusted(0, 0, _CLEARANCE, _CLEARANCE)
        spots = (whole.transform.map(QPointF(*spot_of(place.whole))) for place in board.provinces.values())
        self._column.setContentsMargins(bar.right() + bar.left() if any(map(covered.contains, spots)) else 0, 0, 0, 0)

    def _tool(self, name: str, text: str, does: Callable[[], object] | list[Entry]) -> QToolButton:
        tool = QToolButton()
        tool.setObjectName(f"map-{name}")
        tool.setIcon(icons.icon(name))
        tool.setIconSize(QSize(icons.SIZE, icons.SIZE))
        tool.setToolTip(tooltip(text))
        tool.setAccessibleName(text)
        if isinstance(does, list):
            tool.setMenu(fill_menu(QMenu(tool), does, self))
            tool.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        else:
            tool.clicked.connect(does)
        return tool

    def _remember_legend(self) -> None:
        set_preference("map.legend-folded", self.view.legend_folded)

    def choose_labels(self, labels: Labels) -> None:
        set_preference("map.labels", labels.value)
        self.view.set_map_style(replace(self.view.map_style, labels=labels))

    def choose_palette(self, palette: Palette) -> None:
        set_preference("map.palette", palette.value)
        self.view.set_map_style(replace(self.view.map_style, palette=palette))
        self.recoloured.emit()

    def show_orders_of(self, powers: frozenset[Power] | None) -> None:
        """None shows everybody's. This is not remembered: a map that opens without its orders would mislead."""
        self.view.set_map_style(replace(self.view.map_style, orders_of=powers))

    def _option(self, text: str, name: str, choose: Callable[[], None], aspect: str, value: object) -> Action:
        return Action(text, choose, checked=lambda: getattr(self.view.map_style, aspect) == value, name=name)

    def _label_entries(self) -> list[Entry]:
        return [
            self._option(one.title, f"labels-{one.value}", partial(self.choose_labels, one), "labels", one)
            for one in Labels
        ]

    def _palette_entries(self) -> list[Entry]:
        return [
            self._option(one.title, f"palette-{one.value}", partial(self.choose_palette, one), "palette", one)
            for one in Palette
        ]

    def _order_entries(self) -> list[Entry]:
        def option(text: str, name: str, powers: frozenset[Power] | None) -> Action:
            return self._option(text, f"orders-{name}", partial(self.show_orders_of, powers), "orders_of", powers)

        powers = self.view.scene.position.board.powers.values()
        return [
            option(_("All orders"), "all", None),
            option(_("No orders"), "none", frozenset()),
            None,
            *(option(power.name, power.code, frozenset({power})) for power in powers),
        ]

    def view_entries(self) -> list[Entry]:
        """For the View menu."""
        return [
            Action(_("Zoom in"), self.view.zoom_in, QKeySequence.StandardKey.ZoomIn, name="zoom-in"),
            Action(_("Zoom out"), self.view.zoom_out, QKeySequence.StandardKey.ZoomOut, name="zoom-out"),
            Action(_("Whole map"), self.view.fit, "Ctrl+0", name="fit"),
            Action(_("Zoom to the front"), self.view.zoom_to_front, "F4", name="front"),
            None,
            Action(_("Legend"), self.view.toggle_legend, checked=lambda: not self.view.legend_folded, name="legend"),
            Submenu(_("Labels"), self._label_entries()),
            Submenu(_("Colours"), self._palette_entries()),
            Submenu(_("Orders shown"), self._order_entries()),
        ]

    def file_entries(self) -> list[Entry]:
        """For the File menu."""
        return [
            Action(_("Print map…"), self.print_map, QKeySequence.StandardKey.Print, name="print-map"),
            Action(_("Export map…"), self.export_map, "Ctrl+E", name="export-map"),
            Action(_("Copy map"), self.copy_map, "Ctrl+Shift+C", name="copy-map"),
        ]

    def print_map(self) -> None:
        from depesche_app.map.printing import preview_print

        preview_print(self, [self.view.scene], self.view.map_style)

    def export_map(self) -> None:
        from depesche_app.map.export_dialog import ExportDialog

        dialog = ExportDialog(self, self.view.scene, self.view.map_style, self._history())
        dialog.exec()
        dialog.deleteLater()

    def copy_map(self) -> None:
        from depesche_app.map.export import image

        QGuiApplication.clipboard().setImage(image(self.view.scene, style=self.view.map_style))

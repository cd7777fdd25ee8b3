"""Choosing what to export or print, beside a preview of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLabel, QSpinBox, QWidget

from depesche.base.files import suggested_name
from depesche.base.i18n import _
from depesche.rules.results import PhaseResult, TurnResult
from depesche_app.kit import dialogs
from depesche_app.kit.preferences import preference, set_preference
from depesche_app.kit.progress import progress_dialog
from depesche_app.kit.widgets import button, column, row
from depesche_app.map import export
from depesche_app.map.export import Paper
from depesche_app.map.scene import Moment, Scene
from depesche_app.map.style import LARGEST_WIDTH, SMALLEST_WIDTH, USUAL_WIDTH, Labels, Palette, Style

PREVIEW_WIDTH, PREVIEW_HEIGHT = 500, 415
SHOWN, BLANK, WHOLE_GAME = "shown", "blank", "game"


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget | None, scene: Scene, style: Style, turns: Sequence[TurnResult]) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Export map"))
        self._scene, self._style, self._turns = scene, style, turns
        self._past: dict[str, TurnResult | PhaseResult] = {}
        self._form = QFormLayout()
        self._subject = self._choice("subject", _("Map"), self._subjects(), SHOWN)
        moments = (
            (Moment.ORDERS.value, _("Orders and their outcome")),
            (Moment.BEFORE.value, _("Position before the orders")),
            (Moment.AFTER.value, _("Position after the orders")),
        )
        self._moment = self._choice("moment", _("Showing"), moments, Moment.ORDERS.value)
        layouts = (("map", _("Map alone")), ("sheet", _("Map with a list of the orders")))
        self._layout = self._choice("layout", _("Page"), layouts, "map")
        palettes = ((one.value, one.title) for one in Palette)
        self._palette = self._choice("palette", _("Colours"), palettes, style.palette.value)
        self._labels = self._choice(
            "labels", _("Labels"), ((one.value, one.title) for one in Labels), style.labels.value
        )
        formats = ((kind, kind.upper()) for kind in export.FORMATS)
        self._format = self._choice("format", _("Format"), formats, preference("map.format", "pdf"))
        papers = ((paper.name, paper.name.title()) for paper in Paper)
        self._paper = self._choice("paper", _("Paper"), papers, preference("map.paper", Paper.A4.name))
        self._width = QSpinBox(minimum=SMALLEST_WIDTH, maximum=LARGEST_WIDTH, singleStep=200)
        self._width.setObjectName("width")
        self._width.setValue(min(LARGEST_WIDTH, max(0, preference("map.width", USUAL_WIDTH))))
        self._form.addRow(_("Width in pixels"), self._width)
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._preview.setFixedSize(PREVIEW_WIDTH, PREVIEW_HEIGHT)
        self._preview.setAccessibleName(_("Preview"))
        save = button(_("Save…"), self._save, "primary", name="save")
        save.setDefault(True)
        buttons = row(button(_("Print…"), self._print, name="print"), None, button(_("Cancel"), self.reject), save)
        self.setLayout(row(self._preview, column(self._form, None, buttons), spacing=16, margin=16))
        for box in (self._subject, self._moment, self._layout, self._palette, self._labels, self._format):
            box.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _subjects(self) -> list[tuple[str, str]]:
        subjects = [(SHOWN, _("As on the screen")), (BLANK, _("Blank planning map"))]
        if self._turns:
            subjects.append((WHOLE_GAME, _("The whole game")))
        for turn in reversed(self._turns):
            self._past[turn.turn.code] = turn
            subjects.append((turn.turn.code, str(turn.turn)))
            for result in turn.phases if len(turn.phases) > 1 else ():
                phase = result.before.phase
                self._past[phase.code] = result
                name = str(phase) if phase.step else _("{turn}, moves", turn=phase.turn)
                subjects.append((phase.code, f"    {name}"))
        return subjects

    def _choice(self, name: str, title: str, options: Iterable[tuple[str, str]], chosen: str) -> QComboBox:
        box = QComboBox()
        box.setObjectName(name)
        for key, text in options:
            box.addItem(text, key)
        box.setCurrentIndex(max(0, box.findData(chosen)))
        self._form.addRow(title, box)
        return box

    def _scenes(self) -> list[Scene]:
        subject, game = self._subject.currentData(), self._scene.game
        if subject == WHOLE_GAME:
            return export.whole_game(self._turns, game)
        if subject in self._past:
            return [Scene.played(self._past[subject], game, Moment(self._moment.currentData()))]
        return [Scene.blank(self._scene.position.board, game) if subject == BLANK else self._scene]

    def _chosen_style(self) -> Style:
        palette, labels = Palette(self._palette.currentData()), Labels(self._labels.currentData())
        return replace(self._style, palette=palette, labels=labels)

    def _is_sheet(self) -> bool:
        return self._layout.isEnabled() and self._layout.currentData() == "sheet"

    def _kind(self) -> str:
        return str(self._format.currentData())

    def _refresh(self) -> None:
        subject = self._subject.currentData()
        if subject == WHOLE_GAME:
            self._format.setCurrentIndex(self._format.findData("pdf"))
        self._format.setEnabled(subject != WHOLE_GAME)
        self._layout.setEnabled(subject != BLANK)
        self._form.setRowVisible(self._moment, subject in self._past)
        self._form.setRowVisible(self._paper, self._kind() == "pdf")
        self._form.setRowVisible(self._width, self._kind() != "pdf")
        ratio = self.devicePixelRatioF()
        picture = export.image(self._scenes()[0], 2 * PREVIEW_WIDTH, self._chosen_style(), sheet=self._is_sheet())
        pixmap = QPixmap.fromImage(picture).scaled(
            self._preview.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        pixmap.setDevicePixelRatio(ratio)
        self._preview.setPixmap(pixmap)

    def _print(self) -> None:
        from depesche_app.map.printing import preview_print

        paper = Paper[self._paper.currentData()]
        preview_print(self, self._scenes(), self._chosen_style(), paper, sheet=self._is_sheet())

    def _file_name(self, scenes: list[Scene]) -> str:
        first = scenes[0]
        date = "" if first.is_blank or len(scenes) > 1 else (first.came_from or first.position.phase).turn.code
        return suggested_name(" ".join((first.game, date, _("Map"))), f".{self._kind()}")

    def _save(self) -> None:
        scenes, kind, paper = self._scenes(), self._kind(), Paper[self._paper.currentData()]
        path = dialogs.ask_save_path(self, _("Export map"), self._file_name(scenes), f"{kind.upper()} (*.{kind})")
        if path is None:
            return
        set_preference("map.format", kind)
        set_preference("map.paper", paper.name)
        set_preference("map.width", self._width.value())
        style, sheet, width = self._chosen_style(), self._is_sheet(), self._width.value()
        with progress_dialog(self, _("Drawing the maps…")) as progress:
            export.save(path, scenes, style, sheet=sheet, paper=paper, width=width, progress=progress)
            self.accept()

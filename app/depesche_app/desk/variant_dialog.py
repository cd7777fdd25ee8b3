"""The first page of a new game: how many play, and on what."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QPushButton, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.variants import all_boards, find_board, is_standard, remove_board, shipped_ids
from depesche.rules.position_json import opening_position
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.kit.dialogs import ask_file, confirm, guarded, tell
from depesche_app.kit.widgets import button, clear, column, fill, label, row, scrolled
from depesche_app.map.export import image
from depesche_app.map.scene import Scene

_COLUMNS = 2
_SMALL, _LARGE = QSize(190, 158), QSize(500, 400)  # beside its words; above them, where there are few variants
_PAINTED_WIDTH = 600


class VariantDialog(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.board = find_board(None)
        self.setWindowTitle(_("New game"))
        self.setAcceptDrops(True)
        self.resize(1120, 680)
        self._counts, self._grid = row(spacing=6), QGridLayout()
        self._cards: dict[Board, QPushButton] = {}
        self._pictures: dict[Board, QImage] = {}
        self._unpainted: list[tuple[Board, QLabel]] = []
        self._painting = QTimer(self, interval=0, singleShot=True)
        self._painting.timeout.connect(self._paint_next)
        tip = _("A folder or ZIP file with a variants.xml. You can also drop it here.")
        add = button(_("Add a jDip pack…"), self._ask_for_pack, "quiet", tip, "add-pack")
        self._remove = button(_("Remove this variant"), self._remove_variant, "quiet", name="remove-variant")
        question = row(label(_("How many play?"), "title"), self._counts, None, spacing=18)
        buttons = dialog_buttons(self, _("Continue →"), lambda: True, add, self._remove)
        self.setLayout(column(question, scrolled(column(self._grid, None)), buttons, spacing=10, margin=14))
        self._show(self.board)

    def add_pack(self, path: Path) -> None:
        from depesche.foreign.pack import add_variants

        result = add_variants(path)
        if result.added:
            self._show(result.added[0])
        if result.refused:
            added = (_("Added: {name}", name=board.title) for board in result.added)
            refused = (_("Refused: {name}. {reason}", name=name, reason=reason) for name, reason in result.refused)
            tell(self, "\n\n".join([*added, *refused]))

    def _ask_for_pack(self) -> None:
        if path := ask_file(self, _("Add a jDip pack"), _("Packs and boards") + " (*.zip *.jar variants.xml *.json)"):
            self.add_pack(path)

    def _remove_variant(self) -> None:
        if confirm(
            self, _("Remove {name}? Games on it go on unchanged.", name=self.board.title), _("Remove this variant")
        ):
            remove_board(self.board.variant)
            self._show(find_board(None))

    def _show(self, chosen: Board) -> None:
        """The variants for as many players as this one has."""
        shipped = shipped_ids()
        boards = sorted(all_boards(), key=lambda one: (not is_standard(one), one.variant not in shipped, one.title))
        clear(self._counts)
        for count in sorted({board.player_count for board in boards}):
            first = next(board for board in boards if board.player_count == count)
            choice = button(str(count), partial(self._show, first), name=f"players-{count}")
            choice.setCheckable(True)
            choice.setChecked(count == chosen.player_count)
            choice.setFixedSize(46, 36)
            fill(self._counts, choice)
            if choice.isChecked():
                choice.setFocus()
        self._lay_out([board for board in boards if board.player_count == chosen.player_count])
        self._choose(chosen)

    def _lay_out(self, boards: Sequence[Board]) -> None:
        clear(self._grid)
        self._unpainted.clear()
        self._cards = {board: self._card(board, len(boards) <= _COLUMNS) for board in boards}
        for number, card in enumerate(self._cards.values()):
            self._grid.addWidget(card, *divmod(number, _COLUMNS))
        for number in range(_COLUMNS):
            self._grid.setColumnStretch(number, 1)
        self._painting.start()

    def _card(self, board: Board, is_large: bool) -> QPushButton:
        title = _("The standard game") if is_standard(board) else board.title
        card = button("", partial(self._choose, board), name=f"variant-{board.variant}")
        card.setProperty("role", "door")
        card.setCheckable(True)
        card.setAccessibleName(title)
        card.setAccessibleDescription(board.description)
        card.setFixedHeight(_LARGE.height() + 160 if is_large else _SMALL.height() + 20)
        picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        picture.setFixedSize(_LARGE if is_large else _SMALL)
        self._unpainted.append((board, picture))
        credit = label(_("by {name}", name=board.designer) if board.designer else "", "muted", wrap=True)
        words = column(label(title, "heading", wrap=True), label(board.description, wrap=True), None, credit, spacing=2)
        content = (column if is_large else row)(picture, words, spacing=12, margin=10)
        content.setStretch(1, 1)
        card.setLayout(content)
        for child in card.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return card

    def _choose(self, board: Board) -> None:
        self.board = board
        for other, card in self._cards.items():
            card.setChecked(other is board)
        self._remove.setVisible(board.variant not in shipped_ids())

    def _paint_next(self) -> None:
        """One at a time, so that the page answers meanwhile."""
        if not self._unpainted:
            return
        board, place = self._unpainted.pop(0)
        self._painting.start()
        try:
            place.setPixmap(self._picture(board, place.size()))
        except DepescheError as error:
            place.setTextFormat(Qt.TextFormat.PlainText)
            place.setWordWrap(True)
            place.setText(str(error))

    def _picture(self, board: Board, size: QSize) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if board not in self._pictures:
            self._pictures[board] = image(Scene(opening_position(board)), round(_PAINTED_WIDTH * ratio))
        fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        small = self._pictures[board].scaled(size * ratio, fit, smooth)
        small.setDevicePixelRatio(ratio)
        return QPixmap.fromImage(small)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)  # type: ignore[arg-type]
        for url in event.mimeData().urls():
            QTimer.singleShot(0, self, partial(guarded, self, partial(self.add_pack, Path(url.toLocalFile()))))

"""What the start screen's door leads to: the lessons, a new practice game, or an earlier one."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtWidgets import QComboBox, QWidget

from depesche.base.errors import DepescheError
from depesche.base.files import writing
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.variants import all_boards, is_standard
from depesche.house.seating import Seating
from depesche.practice.course import LESSONS
from depesche.practice.game import PracticeGame
from depesche.practice.storage import load_practice, new_practice_file, practice_files, save_practice
from depesche.rules.position_json import opening_position
from depesche_app.drafting.buttons import small_button
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.kit.dialogs import confirm
from depesche_app.kit.screen import Screen
from depesche_app.kit.widgets import Item, button, card, clear, column, fill, holder, label, row, scrolled
from depesche_app.practice.lesson_screen import LessonScreen, solved_lessons
from depesche_app.practice.wording import LEVELS

_WIDTH = 640


class PracticeChoice(Screen):
    help_page = "practice"

    def __init__(self) -> None:
        super().__init__()
        self._boards = sorted(filter(_has_a_player_a_power, all_boards()), key=lambda board: not is_standard(board))
        self._board = _choice("practice-board", _("Board"), [board.title for board in self._boards])
        self._power = _choice("practice-power", _("Power"), [])
        self._level = _choice("practice-level", _("Opponents"), [*map(str, LEVELS.values())])
        self._board.currentIndexChanged.connect(self._offer_powers)
        self._offer_powers()
        self._earlier = column(spacing=2)
        fill(self._earlier, *self._earlier_games())
        middle = holder(column(None, self._lessons(), self._new_game(), self._earlier, None, spacing=14))
        middle.setFixedWidth(_WIDTH)
        self.setLayout(column(scrolled(row(None, middle, None, margin=12))))

    def title(self) -> str:
        return _("Learn and practise")

    def _lessons(self) -> QWidget:
        solved = sum(lesson.key in solved_lessons() for lesson in LESSONS)
        text = _("Small tasks on the map, from the first move to the mail to the GM. You need to know nothing yet.")
        progress = _("{solved} of {all} solved", solved=solved, all=len(LESSONS)) if solved else ""
        role: Literal["", "primary"] = "primary" if solved < len(LESSONS) else ""
        begin = button(
            _("To the lessons"), lambda: self.screen_wanted.emit(LessonScreen(PracticeChoice)), role, name="lessons"
        )
        return card(
            label(_("Learn in ten minutes"), "title"),
            label(text, wrap=True),
            row(label(progress, "muted"), None, begin),
            margin=18,
        )

    def _new_game(self) -> QWidget:
        text = _(
            "The computer plays all other powers. It does not negotiate. "
            "You can take back any turn, and the game saves itself."
        )
        begin = button(_("Begin the game"), self._begin, "primary", name="begin-practice")
        return card(
            label(_("Practise against the computer"), "title"),
            label(text, wrap=True),
            row(self._board, self._power, self._level),
            row(None, begin),
            margin=18,
        )

    def _earlier_games(self) -> Iterator[Item]:
        if paths := practice_files():
            yield label(_("Your practice games"), "heading")
        for path in paths:
            try:
                game = load_practice(path)
                state = _("finished") if game.is_over else game.position.phase.turn
                text = f"{game.power} · {state} · {LEVELS[game.level]}"
            except DepescheError:
                text = f"{path.name} · {_('cannot be read')}"
            line = row(
                ElidedLabel(text),
                button(_("Play on"), partial(self.file_wanted.emit, path), "quiet", name=f"resume-{path.stem}"),
                small_button("×", _("Delete"), partial(self._delete, path, text), f"delete-{path.stem}"),
            )
            line.setStretch(0, 1)
            yield line

    def _offer_powers(self) -> None:
        self._power.clear()
        self._powers = opening_position(self._boards[self._board.currentIndex()]).survivors
        self._power.addItems([power.name for power in self._powers])

    def _begin(self) -> None:
        start, path = opening_position(self._boards[self._board.currentIndex()]), new_practice_file()
        level = [*LEVELS][self._level.currentIndex()]
        save_practice(path, PracticeGame(start, self._powers[self._power.currentIndex()], level))
        self.file_wanted.emit(path)

    def _delete(self, path: Path, name: str) -> None:
        if confirm(self, _("Delete the practice game “{name}”?", name=name), _("Delete")):
            with writing(path):
                path.unlink(missing_ok=True)
            clear(self._earlier)
            fill(self._earlier, *self._earlier_games())


def _has_a_player_a_power(board: Board) -> bool:
    return Seating.first_on(board) == Seating() and board.neutrality is None


def _choice(name: str, meaning: str, items: list[str]) -> QComboBox:
    box = QComboBox()
    box.setObjectName(name)
    box.setAccessibleName(meaning)
    box.addItems(items)
    return box

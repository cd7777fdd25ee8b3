"""The lessons: a few sentences, a task on the map, and the adjudicator's answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPolygonF, QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from depesche.base.i18n import _, language
from depesche.practice.course import LESSONS
from depesche.practice.lesson import Lesson
from depesche.rules.phase import Step
from depesche_app.drafting.banners import note
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.page import DraftingPage
from depesche_app.drafting.workspace import Workspace, drafting_pages
from depesche_app.kit.actions import Entry, Menu
from depesche_app.kit.later import later
from depesche_app.kit.preferences import preference, set_preference
from depesche_app.kit.screen import Screen
from depesche_app.kit.widgets import button, clear, column, holder, label, row
from depesche_app.map.anchors import anchors_at
from depesche_app.map.scene import Scene
from depesche_app.map.style import Labels
from depesche_app.practice.outcome_page import OutcomePage

_SOLVED = "lessons.solved"
_MARGIN = 130  # around a lesson's provinces, in the units of the map


def solved_lessons() -> set[str]:
    return set(preference(_SOLVED, "").split())


class _TypingPage(DraftingPage):
    """The map only shows what is typed."""

    section = Step.MOVES

    def __init__(self, drafter: Drafter) -> None:
        super().__init__(drafter, _("Mail"), "typing")
        self.subject = QLineEdit(maxLength=200)
        self.subject.setObjectName("subject")
        self.subject.setAccessibleName(_("Subject"))
        self.setLayout(column(None, row(label(_("Subject"), "muted"), self.subject)))

    def scene(self) -> Scene:
        return Scene.planned(self.drafter.position, {self.drafter.power: [*self.drafter.work.orders.values()]})


class _LessonView(QWidget):
    solved = Signal()
    next_wanted = Signal()

    def __init__(self, lesson: Lesson, heading: QWidget, onward: str) -> None:
        super().__init__()
        self.lesson, self.drafter = lesson, Drafter(lesson.blank)
        self.typing = _TypingPage(self.drafter) if lesson.asks_subject else None
        self._task = self.typing or next(page for page in drafting_pages(self.drafter) if page.section is lesson.step)
        self._outcome = OutcomePage(self.drafter)
        self.workspace = Workspace(self.drafter, [self._task, self._outcome])
        self.workspace.tabs.hide()
        view = self.workspace.view
        view.fold_legend(True)
        view.set_map_style(replace(view.map_style, labels=Labels(f"{language()}+codes")))  # the tasks use full names
        self._teaching = label(str(lesson.teaching), wrap=True)
        self._verdict = column()
        task = label(str(lesson.task), "strong", wrap=True)
        self.workspace.side.insertLayout(0, column(heading, self._teaching, task, self._verdict, spacing=7))
        self._solution = button(_("Show the solution"), self._show_solution, "quiet", name="solution")
        self._check = button(_("Adjudicate"), self._adjudicate, "primary", name="check")
        self._back = button(_("Try again"), self._try_again, name="try-again")
        self._next = button(onward, self.next_wanted.emit, "primary", name="next")
        self.workspace.side.addLayout(row(self._solution, None, self._back, self._check, self._next, spacing=5))
        self.setLayout(column(self.workspace))
        self.setFocusProxy(self.typing.subject if self.typing else self.workspace)
        self.drafter.changed.connect(self._try_again)
        self._try_again()

    def show_the_front(self) -> None:
        spots = QPolygonF([QPointF(*anchors_at(place).army) for place in self.lesson.places])
        self.workspace.view.camera.show(spots.boundingRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN))
        self.workspace.view.sharpen()

    def _try_again(self) -> None:
        self.workspace.turn_to(self._task.objectName())
        clear(self._verdict)
        for widget in (self._back, self._next):
            widget.hide()
        for widget in (self._solution, self._check):
            widget.setHidden(False)

    def _show_solution(self) -> None:
        if self.typing:
            self.typing.subject.setText(self.lesson.subject)
        self.drafter.change(self.lesson.solved)

    def _adjudicate(self) -> None:
        attempts = self.lesson.attempts(self.drafter.work, self.typing.subject.text() if self.typing else "")
        failed = next((attempt for attempt in attempts if attempt.faults), None)
        named = [(str(attempt.case or attempt.result.turn), attempt.result) for attempt in attempts]
        self._outcome.offer(named, attempts.index(failed) if failed else 0)
        self.workspace.turn_to("outcome")
        if failed:
            lead = _("Not yet, in the case “{case}”.", case=failed.case) if failed.case else _("Not yet.")
            self._verdict.addWidget(note(" ".join([lead, *failed.faults]), "warn"))
        else:
            self._verdict.addWidget(note(f"✓ {_('Solved.')} {self.lesson.moral}", "good"))
            self.solved.emit()
        self._check.hide()
        self._back.show()
        self._solution.setVisible(failed is not None)
        self._next.setVisible(failed is None)
        (self._back if failed else self._next).setFocus()


class LessonScreen(Screen):
    help_page = "practice"

    def __init__(self, afterwards: Callable[[], Screen], number: int | None = None) -> None:
        """Without a number it begins at the first lesson that is not solved."""
        super().__init__()
        self._afterwards, self._content = afterwards, column()
        self.setLayout(self._content)
        unsolved = (at for at, lesson in enumerate(LESSONS) if lesson.key not in solved_lessons())
        self.show_lesson(next(unsolved, 0) if number is None else number)

    def title(self) -> str:
        return _("Learn in ten minutes")

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        workspace = self.view.workspace
        return {
            Menu.EDIT: workspace.edit_entries(),
            Menu.VIEW: workspace.map.view_entries(),
        }

    def rebuilt(self) -> "LessonScreen":
        screen = LessonScreen(self._afterwards, self.number)
        screen.view.drafter.change(self.view.drafter.work)
        if screen.view.typing and self.view.typing:
            screen.view.typing.subject.setText(self.view.typing.subject.text())
        return screen

    def showEvent(self, event: QShowEvent) -> None:
        self._arrive()

    def show_lesson(self, number: int) -> None:
        self.number, is_last = number, number + 1 == len(LESSONS)
        self._choice = QComboBox()
        self._choice.setObjectName("lessons")
        self._choice.setAccessibleName(_("Lesson"))
        self._choice.addItems([self._name(at) for at in range(len(LESSONS))])
        self._choice.setCurrentIndex(number)
        self._choice.activated.connect(self.show_lesson)
        heading = holder(row(label(str(LESSONS[number].title), "title"), None, self._choice))
        self.view = _LessonView(
            LESSONS[number], heading, _("On to a practice game →") if is_last else _("Next lesson →")
        )
        self.view.workspace.status.connect(self.status)
        self.view.solved.connect(self._note_solved)
        self.view.next_wanted.connect(self._finish if is_last else partial(self.show_lesson, number + 1))
        clear(self._content)
        self._content.addWidget(self.view)
        self.retitled.emit()
        if self.isVisible():
            self.view.show()
            self._arrive()

    def _finish(self) -> None:
        self.screen_wanted.emit(self._afterwards())

    def _arrive(self) -> None:
        self.view.setFocus()
        later(self.view, self.view.show_the_front)
        self.view.workspace.say_next_click()

    def _name(self, number: int) -> str:
        name = _("Lesson {number} of {all}", number=number + 1, all=len(LESSONS))
        return f"{name} ✓" if LESSONS[number].key in solved_lessons() else name

    def _note_solved(self) -> None:
        set_preference(_SOLVED, " ".join(sorted({*solved_lessons(), LESSONS[self.number].key})))
        self._choice.setItemText(self.number, self._name(self.number))

"""The referee's question about a point that the rules at hand leave open."""

from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _
from depesche.congress import rulings
from depesche.congress.events import Answer
from depesche.congress.pieces import Nation
from depesche_app.congress.controls import Stepper, dyed, grid
from depesche_app.congress.page_state import PageState
from depesche_app.kit.widgets import Item, banner, button, label, row


def question_banner(sitting: PageState) -> QWidget:
    question, vp = sitting.table.questions[0], sitting.view.jottings.vp

    def answer(choice: Answer) -> None:
        entered = dict(vp)
        vp.update(dict.fromkeys(Nation, 0))  # before the next question shows them
        if not sitting.act(rulings.answer, choice, entered if question.takes_vp else None):
            vp.update(entered)

    items: list[Item] = [label(str(question.phrase), "strong", wrap=True)]
    if question.takes_vp:
        fields = [
            Stepper(
                f"award-{power.name}", power, partial(vp.__getitem__, power), partial(vp.__setitem__, power), live=True
            )
            for power in Nation
        ]
        items.append(grid([[dyed(power, power) for power in Nation], fields], stretching=len(Nation), spacing=2))
    choices = (
        button(str(choice), partial(answer, choice), name=f"answer-{choice.name}") for choice in question.answers
    )
    hint = _("The rules at hand leave this open. Decide by your rulebook; the answer goes into the log.")
    buttons = row()
    for choice in choices:
        choice.setMinimumWidth(max(84, choice.sizeHint().width()))
        buttons.addWidget(choice)
    buttons.addStretch(1)
    return banner(hint, "info", *items, buttons)

"""The referee's question about a point that the rules at hand leave open."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from depesche.base.i18n import _
from depesche.congress import rulings
from depesche.congress.events import TableAnswer, TableTopic
from depesche.congress.pieces import Nation
from depesche.congress.state import Question
from depesche.congress.table_rules import Rule
from depesche_app.congress.controls import Stepper, dyed, grid
from depesche_app.congress.page_state import PageState
from depesche_app.congress.rule_forms import major_battle_form
from depesche_app.kit.widgets import Item, banner, button, label

_LETTERS_IN_A_ROW = 72


def question_banner(sitting: PageState) -> QWidget:
    question = sitting.table.questions[0]
    if question.rule:
        hint = _("The rules at hand leave this open. Decide by your rulebook.")
    elif question.phrase.word is TableTopic.HOLD_MOUNTAINS:
        hint = _("Your table rule leaves this to the player.")
    else:
        hint = _("The rules at hand leave this open. Decide by your rulebook; the answer goes into the log.")
    items = (
        major_battle_form(sitting, "major") if question.rule is Rule.MAJOR_THRESHOLD else _answers(sitting, question)
    )
    return banner(hint, "info", label(str(question.phrase), "strong", wrap=True), *items)


def _answers(sitting: PageState, question: Question) -> Iterator[Item]:
    vp = sitting.view.jottings.vp
    keep = QCheckBox(_("Keep as table rule and do not ask again"))
    keep.setObjectName("keep-rule")
    keep.setChecked(question.rule not in sitting.table.rules)

    def answer(choice: TableAnswer) -> None:
        entered = dict(vp)
        vp.update(dict.fromkeys(Nation, 0))  # before the next question shows them
        if not sitting.act(rulings.answer, choice, entered if question.takes_vp else None, keep.isChecked()):
            vp.update(entered)

    if question.takes_vp:
        fields = [
            Stepper(
                f"award-{power.name}", power, partial(vp.__getitem__, power), partial(vp.__setitem__, power), live=True
            )
            for power in Nation
        ]
        yield grid([[dyed(power, power) for power in Nation], fields], stretching=len(Nation), spacing=2)
    buttons = [button(str(each), partial(answer, each), name=f"answer-{each.name}") for each in question.answers]
    for choice in buttons:
        choice.setMinimumWidth(max(84, choice.sizeHint().width()))
    abreast = min(len(buttons), max(1, _LETTERS_IN_A_ROW // max(len(choice.text()) for choice in buttons)))
    yield grid((buttons[start : start + abreast] for start in range(0, len(buttons), abreast)), stretching=abreast)
    if question.rule:
        yield keep

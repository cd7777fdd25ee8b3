"""Controls for the table rules, wherever one comes up."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.congress import rulings
from depesche.congress.events import TableAnswer
from depesche.congress.table_rules import ALLIED_SHARES, MEASURES, MajorBattle, Rule
from depesche_app.congress.controls import ChoiceBox, Stepper, grid
from depesche_app.congress.page_state import PageState
from depesche_app.kit.widgets import Item, button, label, row


def rule_box(sitting: PageState, rule: Rule) -> QWidget:
    choices: dict[TableAnswer | None, object] = {None: TableAnswer.NOT_SET}
    choices |= {answer: answer for answer in (*rule.answers, TableAnswer.ASK)}
    write = sitting.later(rulings.set_rule, rule)
    return ChoiceBox(f"rule-{rule.name}", rule, choices, lambda: sitting.table.rules.get(rule), write)


def major_battle_form(sitting: PageState, prefix: str) -> Iterator[Item]:
    """Its figures start at 0, because the referee knows none."""
    terms = sitting.view.major_terms

    def number(name: str, title: str) -> QWidget:
        return Stepper(
            f"{prefix}-{name}", title, partial(getattr, terms, name), partial(setattr, terms, name), live=True
        )

    def choice(name: str, title: str, answers: tuple[TableAnswer, ...]) -> QWidget:
        choices = {answer: answer for answer in answers}
        return ChoiceBox(
            f"{prefix}-{name}", title, choices, partial(getattr, terms, name), partial(setattr, terms, name)
        )

    def keep() -> None:
        try:
            sitting.act(rulings.set_major_battle, MajorBattle(**vars(terms)))
        except DepescheError as error:
            sitting.refused.emit(str(error))

    measure, least, gain, loss = _("Measured by"), _("at least"), _("Victor gains"), _("Loser gives up")
    allies = _("Among allies")
    yield grid(
        [
            [label(measure), row(choice("measure", measure, MEASURES), label(least), number("threshold", least), None)],
            [label(gain), row(number("victor_vp", gain), label(loss), number("loser_vp", loss), label(_("VP")), None)],
            [label(allies), row(choice("allies", allies, ALLIED_SHARES), None)],
        ],
        stretching=1,
    )
    grouping = _("Prussians and Swedes count for Russia here, Spaniards and Portuguese for Britain.")
    yield label(grouping, "muted", wrap=True)
    ask = sitting.later(rulings.set_rule, Rule.MAJOR_THRESHOLD, TableAnswer.ASK)
    yield row(
        button(_("Set as table rule"), keep, "primary", name=f"{prefix}-set"),
        button(str(TableAnswer.ASK), ask, name=f"{prefix}-ask"),
        None,
    )

"""The JSON Lines cases of `depesche resolve`."""

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import _
from depesche.rules.adjudication import advance
from depesche.rules.codes import order_parser
from depesche.rules.phase import Step
from depesche.rules.position_json import lists_by_power, position_from_json, position_to_json


def resolve_case(case: object) -> Json:
    position = position_from_json(case, any_year=True)
    board = position.board
    steps = case.get("steps") if isinstance(case, dict) else None
    if not isinstance(case, dict) or not isinstance(steps, list) or not all(isinstance(step, dict) for step in steps):
        raise DepescheError(_("A case needs “steps”: a list of objects with “orders”."))
    answers: list[Json] = []
    parse = order_parser(board)
    for number, step in enumerate(steps):
        orders = {
            power: [parse(code) for code in codes if code != "WAIVE"]
            for power, codes in lists_by_power(board, step, "orders")
        }
        # The second step is for retreats, and may come although nobody can retreat.
        if number == 1 and position.phase.step is not Step.RETREATS:
            answers.append(answers[0])
        else:
            position = advance(position, orders)
            answers.append(position_to_json(position))
    return {"id": case.get("id"), "steps": answers}

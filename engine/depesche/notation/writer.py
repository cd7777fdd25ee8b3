"""An order sheet as the text of a mail, laid out like the club's example, in the current language."""

from collections.abc import Iterator, Sequence

from depesche.base.i18n import _, pgettext
from depesche.notation.sheet import Branch, Conditional, Instruction, OrderSheet, Unreadable


def write_sheet(sheet: OrderSheet, follow_up: bool = False) -> str:
    """A `follow_up` is for a turn that waits, where units are named by where they stand now."""
    remark = "" if follow_up else f" ({_('in this order – units are named by where they stood before the moves')})"
    blocks = []
    if sheet.password:
        blocks.append(_("Password: {password}", password=sheet.password))
    if sheet.draw_vote is not None:
        blocks.append(_("Draw: yes") if sheet.draw_vote else _("Draw: no"))
    if sheet.replaces_orders is not None:
        blocks.append(all_earlier_void() if sheet.replaces_orders else rest_unchanged())
    if sheet.moves:
        blocks += [pgettext("heading", "Orders") + ":", "\n".join(map(str, sheet.moves))]
    if sheet.retreats or sheet.standard_retreat:
        blocks += [pgettext("heading", "Retreats") + remark + ":", *write_instructions(sheet.retreats)]
        blocks += [standard_sentence()] if sheet.standard_retreat else []
    if sheet.adjustments:
        blocks += [pgettext("heading", "Builds and removals") + remark + ":", *write_instructions(sheet.adjustments)]
    if sheet.press or sheet.replaces_press:
        blocks += filter(None, (press_heading(sheet.replaces_press), sheet.press))
    return "\n\n".join(blocks) + "\n" if blocks else ""


def press_heading(replaces: bool) -> str:
    return pgettext("heading", "Press") + (f" ({_('replaces the earlier one')}):" if replaces else ":")


def all_earlier_void() -> str:
    return _("All earlier orders are void.")


def rest_unchanged() -> str:
    return _("Everything else is unchanged.")


def standard_sentence() -> str:
    return _(
        "Unless stated otherwise, or if the retreats above are not possible, please retreat first to foreign and then"
        " to own centres; otherwise to other free provinces (each in alphabetical order)."
    )


def write_instructions(instructions: Sequence[Instruction]) -> Iterator[str]:
    """Paragraphs, to be parted by an empty line, which is what ends a branch."""
    plain: list[str] = []
    for instruction in instructions:
        if isinstance(instruction, Conditional):
            if plain:
                yield "\n".join(plain)
            plain = []
            yield "\n".join(
                line
                for number, branch in enumerate(instruction.branches)
                for line in (branch_heading(branch, first=number == 0), *map(str, branch.body))
            )
        else:
            plain.append(str(instruction))
    if plain:
        yield "\n".join(plain)


def branch_heading(branch: Branch, first: bool) -> str:
    if branch.condition is None:
        return _("else:")
    if isinstance(branch.condition, Unreadable):
        return f"{branch.condition}:"
    if first:
        return _("If {condition}:", condition=branch.condition)
    return _("else if {condition}:", condition=branch.condition)

"""Writes a sheet anew without losing what its player typed: miswritten orders, spellings, comments and chat."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from depesche.base.i18n import pgettext
from depesche.board.places import Power
from depesche.draft.unit_letters import with_unit_letters
from depesche.notation.sheet import Entry, OrderSheet
from depesche.notation.writer import write_sheet
from depesche.reading.reader import read_orders
from depesche.reading.result import Fate, Reading, ReadLine, Role
from depesche.rules.legality import check_movement
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason


@dataclass
class _Typed:
    """A line as it was typed, with the chat above it."""

    text: str
    above: list[str] = field(default_factory=list)


def editor_text(sheet: OrderSheet, position: Position, power: Power, typed: Sequence[ReadLine] = ()) -> str:
    """With short headings, and each unchanged line as it was `typed`."""
    text = _laid_out(sheet, position, power, typed, for_mail=False)
    text += _held_press(typed, has_heading=bool(sheet.press or sheet.replaces_press))
    grey = [line.original for line in typed if line.role is Role.GREY_PRESS]
    return "\n".join([text, f"{position.board.grey_newspaper}:", *grey]) if grey else text


def mail_text(sheet: OrderSheet, position: Position, power: Power, typed: Sequence[ReadLine]) -> str:
    """In the club's notation, but for impossible and unreadable orders."""
    text, plain = (_laid_out(sheet, position, power, lines, for_mail=True) for lines in (typed, ()))
    # Chat can mean something else in its new place; then the orders matter more.
    is_same = text == plain or read_orders(text, position, power).sheet == read_orders(plain, position, power).sheet
    return (text if is_same else plain) + _held_press(typed, has_heading=bool(sheet.press or sheet.replaces_press))


def with_unread(text: str, typed: Reading) -> str:
    """Unread words that have lost their line go to the top, since only their writer may drop them."""
    numbers = sorted({one.question.span.line for one in typed.sheet.unread if one.question.span})
    unread = (words.strip() for number in numbers for words in typed.lines[number].words_with(Fate.UNREAD))
    lost = [words for words in unread if words not in text]
    return "\n".join([*lost, "", text]) if lost else text


def _held_press(typed: Sequence[ReadLine], has_heading: bool) -> str:
    """What looks meant for the GM stays below the press, where he will be asked about it."""
    held = (line for line in typed if line.role is Role.HELD_PRESS)
    text = "".join("\n" * line.starts_paragraph + line.original + "\n" for line in held)
    return text if has_heading or not text else f"\n{pgettext('heading', 'Press')}:\n{text}"


def _laid_out(sheet: OrderSheet, position: Position, power: Power, typed: Sequence[ReadLine], for_mail: bool) -> str:
    short = not for_mail or position.phase.step is not Step.MOVES
    lines = write_sheet(replace(sheet, press="", replaces_press=False), short).splitlines()
    for entry in (one for one in sheet.moves if isinstance(one, Entry) and one.written):
        if isinstance(check_movement(position, power, entry.order), Reason):
            lines[lines.index(str(entry))] = entry.written
    merged = _merged(lines, typed, for_mail)
    orders = "\n".join(with_unit_letters(merged, sheet, position, power) if for_mail else merged).strip("\n")
    press = write_sheet(OrderSheet(press=sheet.press, replaces_press=sheet.replaces_press))
    return "\n".join(filter(None, (orders and orders + "\n", press)))


def _merged(lines: Sequence[str], typed: Sequence[ReadLine], for_mail: bool) -> list[str]:
    known: dict[str, list[_Typed]] = defaultdict(list)
    greeting: list[str] = []
    asides = greeting
    for line, following in zip(typed, [*typed[1:], None], strict=False):
        if line.role in (Role.SMALL_TALK, Role.UNREAD, Role.COMMENT):
            asides.append(line.original)
        elif line.role in (Role.HEADING, Role.ORDERS):
            asides = [] if asides is greeting else asides
            written, marker, comment = line.original.partition("//")
            if line.role is Role.ORDERS or line.read_as:
                meaning = str(line.read_as[0]) if line.read_as else written.strip()
                stands_alone = line.role is Role.ORDERS and len(line.read_as) < 2
                is_whole = stands_alone and not (following and following.role is Role.CONTINUED)
                meaning = written.strip() if written.strip() in lines and is_whole else meaning
                tidy = f"{meaning} {marker}{comment}".rstrip()
                is_kept = not for_mail or line.words_with(Fate.UNREAD)  # only the GM may pass over that
                known[meaning].append(_Typed(line.original if is_whole and is_kept else tidy, asides))
                asides = []
    merged = [*greeting, ""] if greeting else []
    gone = [meaning for meaning in known if meaning not in lines]
    for text in lines:
        if known.get(text):
            old = known[text].pop(0)
            merged += [*old.above, old.text]
        else:  # it inherits the chat above an earlier line about the same unit
            earlier = next((one for one in gone if known[one] and one.split()[:2] == text.split()[:2]), None)
            merged += [*(known[earlier].pop(0).above if earlier else ()), text]
    orphans = [aside for unused in known.values() for old in unused for aside in old.above]
    return [*merged, "", *orphans, *(asides if asides is not greeting else ())]

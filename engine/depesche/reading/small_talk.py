"""Whether prose is shown to be harmless. The burden of proof lies here: what these rules do not pass is asked about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from depesche.notation.headings import Section
from depesche.reading.word_kinds import CONTENT, NUMBER, OWN, PLACE, POWER, SEASON, Word, all_kinds

OF_THE_GAME = frozenset({PLACE, OWN, POWER, SEASON, "game", "orders", "draw", "press", "password"})
_WARNINGS = OF_THE_GAME | {"alters", "secrecy"}
_EMPTY = frozenset({"small", "polite", "title", "postscript", "confirm", OWN})
_WHO_AND_WHERE = frozenset({PLACE, OWN, POWER, SEASON})
_POINTERS = frozenset({"points", "ahead", "example"})
_HEDGES = frozenset({"hedge", "correction", "precaution", "none"})
_FROM = ("aus", "from", "vom", "von", "nach", "to")
_LONGEST_GREETING = 12
_FEW_WORDS = 3


class Seat(Enum):
    """Where prose stands towards the instructions."""

    ABOVE_ALL = "above all"  # nothing has been ordered yet, in this mail or an earlier one
    APART = "apart"  # in a paragraph of its own
    NEXT_LINE = "next line"  # a whole sentence right above or below an instruction
    AT_AN_ORDER = "at an order"  # it leads into an instruction, or shares its line


@dataclass(frozen=True)
class Surroundings:
    seat: Seat
    section: Section
    is_first_lead_in: bool = False  # of the first orders of the first mail
    may_correct: bool = False  # what follows takes the place of earlier orders anyway
    has_signed: bool = False  # it stands below a sign-off
    is_last: bool = False
    is_label: bool = False  # among the moves, a line that ends in a colon
    is_salutation: bool = False  # the mail's first line, of a word or two and a comma
    has_life: bool = False  # its paragraph speaks of daily life
    is_revision: bool = False
    has_press: bool = False
    is_under_heading: bool = False  # for retreats or builds, and nothing stands between
    names_given_section: bool = False  # the mail has retreats, and it speaks of retreats; or likewise of builds


def is_small_talk(words: Sequence[Word], text: str, around: Surroundings) -> bool:
    """`text` is what the words' offsets refer to."""
    if is_courtesy(words, around.section, around.may_correct) or _is_greeting(words):
        return True
    if around.is_label and all(word.kinds & {"region", "small"} for word in words):
        return True
    if around.is_salutation and all(word.kinds <= {CONTENT, "plain"} for word in words):
        return True
    if (
        around.has_signed or (around.is_last and not around.is_under_heading and PLACE not in all_kinds(words))
    ) and _is_signature(words, text):
        return True
    telling = [word for word in words if not word.kinds & {"small", "polite", "title"} or "life" in word.kinds]
    kinds = all_kinds(telling)
    presents = around.is_first_lead_in and all_kinds(words) & {"presents", "announces", OWN}
    if presents or ("orders" in kinds and (around.seat is Seat.ABOVE_ALL or around.is_first_lead_in)):
        return _only_announces(telling)
    if around.seat is Seat.AT_AN_ORDER:
        return False
    if _says_there_is_none(words, around.is_under_heading) and not (around.is_revision or around.names_given_section):
        return True
    if not (around.is_revision or around.has_press) and _excuses_the_press(words):
        return True
    if "disclaimer" in kinds and around.has_signed:
        return not kinds & OF_THE_GAME
    is_mood = (
        around.seat is Seat.ABOVE_ALL and kinds & {"life", CONTENT} and not kinds & _POINTERS
    )  # "kein schöner Herbst"
    return not kinds & (_WARNINGS - {OWN} if is_mood else _WARNINGS) and _reads_like_daily_life(words, telling, around)


def _only_announces(telling: Sequence[Word]) -> bool:
    """ "Sorry für die späten Züge", "Der Zar befiehlt:"."""
    kinds = all_kinds([word for word in telling if not word.kinds & {"announces", "forces"}])
    return not kinds & (_WARNINGS - {"orders", OWN} | {"precaution", "doubt", "points"})


def _reads_like_daily_life(words: Sequence[Word], telling: Sequence[Word], around: Surroundings) -> bool:
    """Weighs the words that could take an order back against those that speak of something else."""
    count = Counter(kind for word in telling for kind in word.kinds)
    life, content = count["life"], count["life"] + count[CONTENT] + count["plain"]
    pointers = sum(bool(word.kinds & _POINTERS) for word in telling)
    hedges = sum(bool(word.kinds & _HEDGES) for word in telling)
    if around.is_revision and (hedges or pointers):  # whoever writes again has something to say about the first mail
        return False
    if around.seat is Seat.ABOVE_ALL:
        points_at_press = around.has_press and count["ahead"]
        return content >= 2 * pointers and (pointers < 2 or around.has_life) and not points_at_press
    suspicion = hedges + count["regret"] + (2 if pointers == 1 and life > 1 else 4 * pointers)
    if around.seat is Seat.NEXT_LINE:
        return life > suspicion
    if life:
        return suspicion <= life + content // 3
    if around.has_life or around.has_signed:
        return suspicion <= (content + 2) // 3
    is_known_language = len(words) <= _FEW_WORDS or 3 * count[CONTENT] <= 2 * len(words)
    return bool(content) and is_known_language and not pointers and suspicion <= max(content // 4, content > 1)


def is_courtesy(words: Sequence[Word], section: Section, may_correct: bool = False) -> bool:
    """Known word for word, so that it may stand right at an order."""
    known = (
        _EMPTY
        | ({"precaution", "example"} if section is not Section.MOVES else set())
        | ({"correction"} if may_correct else set())
    )
    if section is not Section.MOVES and not may_correct and "apology" in all_kinds(words):
        return False  # "Sorry, A BUR – PIC" is meant to come before the line above
    signs_off = next((at for at, word in enumerate(words) if "farewell" in word.kinds), len(words))
    rest = [word for word in words[:signs_off] if not word.kinds & known]
    is_receipt = {"confirm"} & all_kinds(words) and all_kinds(rest) <= {"orders", "life"}
    is_known = not rest or (is_receipt and all("orders" in word.kinds for word in rest))
    return bool(is_known) and (signs_off == len(words) or _is_greeting(words[signs_off:]))


def closes_section(words: Sequence[Word]) -> bool:
    """A PS, or a sign-off."""
    return bool(words) and ("postscript" in words[0].kinds or ("farewell" in all_kinds(words) and _is_greeting(words)))


def _is_greeting(words: Sequence[Word]) -> bool:
    """Or a sign-off. It may say who greets whom, and from where."""
    if len(words) > _LONGEST_GREETING or not (
        words and ("greeting" in words[0].kinds or "farewell" in all_kinds(words))
    ):
        return False
    for at, word in enumerate(words):
        is_origin = any(before.token.text in _FROM for before in words[max(at - 4, 0) : at])
        if word.kinds & {"greeting", "farewell", "small", "polite", OWN} or (word.kinds & _WHO_AND_WHERE and is_origin):
            continue
        if word.kinds & (_WARNINGS | {"hedge", "points"}):
            return False
    is_rather = words[0].token.text == "lieber" and "farewell" not in all_kinds(words)
    return not is_rather or (
        len(words) > 1 and all(word.kinds & {CONTENT, "title", "life", "gm", "plain"} for word in words[1:])
    )


def _is_signature(words: Sequence[Word], text: str) -> bool:
    def is_name(word: Word) -> bool:
        return text[word.token.start].isupper() and not word.kinds & (_WARNINGS - {PLACE, OWN} | {"hedge", "points"})

    is_code = any(PLACE in word.kinds and text[word.token.start : word.token.end].isupper() for word in words)
    return (
        len(words) <= _LONGEST_GREETING
        and not is_code
        and all(is_name(one) or one.kinds & (_EMPTY | {NUMBER}) for one in words)
    )


def _says_there_is_none(words: Sequence[Word], is_under_heading: bool) -> bool:
    """ "Presse gibt es diesmal keine." """
    rest = [word for word in words if not word.kinds & (_EMPTY | {"none", "need", "life"})]
    return (
        "none" in all_kinds(words) and bool(rest or is_under_heading) and all("section" in word.kinds for word in rest)
    )


def _excuses_the_press(words: Sequence[Word]) -> bool:
    """ "Stressige Woche, daher keine Presse." """
    excuses = [word for word in words if "no_press" in word.kinds]
    is_excused = excuses or ({"press", "excuse"} <= all_kinds(words))
    rest = [word for word in words if word not in excuses and not {"press", "section"} <= word.kinds]
    return bool(is_excused) and not all_kinds(rest) & (_WARNINGS | _POINTERS | {"grey"})

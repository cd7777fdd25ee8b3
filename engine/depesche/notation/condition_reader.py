import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.notation import vocabulary
from depesche.notation.conditions import (
    Condition,
    Due,
    Falls,
    IsDislodged,
    Occupied,
    StandsIn,
    Succeeds,
    Takes,
    Test,
    WasOrdered,
)
from depesche.notation.grammar import NAME, read_movement
from depesche.notation.naming import Namer
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.symbols import Symbol, read_symbols, shape
from depesche.notation.tokens import Token, texts, word_set

VERBS = {
    word: verb
    for verb, words in {
        "takes": "einnimmt einnehme einnehmen erobert erobere erobern nimmt nehme nehmen bekommt bekomme"
        " bekommen erhält eingenommen taken captured"
        " erhalte kriege kriegt gewinne gewinnt takes take captures capture gets get gains gain conquers conquer",
        "falls": "fällt fallen falls fall verloren lost",
        "loses": "verliere verliert verlieren lose loses",
        "empty": "frei leer unbesetzt empty free vacant unoccupied",
        "occupied": "besetzt belegt occupied",
        "stands": "steht stehe stehen stands stand",
        "succeeds": "gelingt gelingen klappt glückt erfolgreich succeeds succeed works successful",
        "fails": "scheitert scheitern misslingt fehlschlägt fails fail bounces",
        "orders": "zieht ziehe ziehen befiehlt befehle befohlen gezogen orders order ordered moves plays",
        "dislodged": "vertrieben verdrängt dislodged",
        "builds": "aufbauten aufbau builds build",
        "removals": "abbauten abbau removals removal disbands",
    }.items()
    for word in word_set(words)
}
_BEING = word_set("ist sind bin is are am wird werden wurde bleibt")
_AUXILIARIES = _BEING | word_set(
    "geht does do habe hat have has sollte genau exactly nur only noch still due fällig anstehen ansteht"
)
_SELF = word_set("ich i wir we")
NO_TEST = Text("This condition is none of the known tests.")


@dataclass(frozen=True)
class _Part:
    """One test, taken apart."""

    verb: str
    negated: bool
    power: Power | None
    symbols: Sequence[Symbol]
    words: Sequence[str]


def read_condition(namer: Namer, tokens: Sequence[Token]) -> Condition:
    groups: list[list[Token]] = [[]]
    alternative_starts, depth = [0], 0
    for token in tokens:
        depth += (token.text == "(") - (token.text == ")")
        if token.text in vocabulary.AND or token.text in vocabulary.OR:
            if depth > 0:
                raise NotUnderstoodError(Text("Conditions have no brackets: “and” binds tighter than “or”."))
            if token.text in vocabulary.OR:
                alternative_starts.append(len(groups))
            groups.append([])
        elif groups[-1] or token.text not in ("wenn", "if", "falls"):
            groups[-1].append(token)
    tests = [_test(namer, part) for part in _completed([_take_apart(namer, group) for group in groups])]
    ends = [*alternative_starts[1:], len(tests)]
    return Condition(tuple(tuple(tests[start:end]) for start, end in zip(alternative_starts, ends, strict=True)))


def _take_apart(namer: Namer, tokens: Sequence[Token]) -> _Part:
    words = texts(tokens)
    verbs = [VERBS[word] for word in words if word in VERBS]
    if verbs in (["takes", "builds"], ["takes", "dislodged"]):  # "I get 2 builds", "gets dislodged"
        del verbs[0]
    negations = sum(word in vocabulary.NOT for word in words)
    if len(verbs) > 1 or negations > 1:
        raise NotUnderstoodError(NO_TEST)
    skipped = (VERBS, _AUXILIARIES, _SELF, vocabulary.NOT)
    rest = [token for token in tokens if not any(token.text in group for group in skipped)]
    symbols = read_symbols(namer.position.board, rest)
    if shape(symbols) == "PN" and {"von", "by"} & {*words}:  # "MAR von Italien eingenommen wird"
        symbols.reverse()
    power = namer.power if _SELF.intersection(words) else None
    if not power and symbols and symbols[0].power:
        power, symbols = symbols[0].power, symbols[1:]
    verb = verbs[0] if verbs else "stands" if {"in", "im"} & {*words} and _BEING.intersection(words) else ""
    return _Part(verb, negations == 1, power, symbols, words)


def _completed(parts: list[_Part]) -> list[_Part]:
    """ "Italien TRI oder VIE einnimmt": a test borrows the verb or the power that it leaves out."""
    done: list[_Part] = []
    for index, part in enumerate(parts):
        previous = done[-1] if done else None
        if not part.verb:
            following = next((other for other in parts[index:] if other.verb), None)
            lenders = [other for other in (following, previous) if other]
            unclear = len({other.verb for other in lenders}) != 1 or any(other.negated for other in (part, *lenders))
            if unclear or shape(part.symbols) not in ("P", "KP"):
                raise NotUnderstoodError(NO_TEST)
            part = replace(part, verb=lenders[0].verb, words=lenders[0].words)
        if previous and previous.power and not part.power:
            active = part.verb == "occupied" and not _BEING.intersection(part.words)
            if active or part.verb in ("takes", "loses", "stands"):
                part = replace(part, power=previous.power)
        done.append(part)
    return done


def _test(namer: Namer, part: _Part) -> Test:
    letters, power, negated = shape(part.symbols), part.power, part.negated
    if part.verb in ("builds", "removals"):
        return _due(namer, part)
    if "?" in letters:
        unknown = part.symbols[letters.index("?")]
        raise NotUnderstoodError(NO_TEST, unknown.start, unknown.end)
    if part.verb == "dislodged" and re.fullmatch(NAME, letters):
        return IsDislodged(namer.any_unit(part.symbols), negated)
    if part.verb in ("succeeds", "fails", "orders") and (order := read_movement(namer, part.symbols, foreign=True)):
        if part.verb == "orders":
            return WasOrdered(power, order, negated)
        return Succeeds(order, negated != (part.verb == "fails"))
    if letters == "P":
        place = namer.province(part.symbols[0])
        match part.verb, power:
            case "takes", Power():
                return Takes(power, place, negated)
            case "stands" | "occupied", Power():
                return StandsIn(power, place, negated)
            case ("falls", None) | ("loses", Power()):
                return Falls(place, negated, None if power is namer.power else power)
            case "empty" | "occupied", None:
                return Occupied(place, negated != (part.verb == "empty"))
    raise NotUnderstoodError(NO_TEST)


def _due(namer: Namer, part: _Part) -> Due:
    known = (VERBS, _AUXILIARIES, _SELF, vocabulary.NOT, vocabulary.IF_BEFORE_NUMBER)
    rest = [word for word in part.words if not any(word in group for group in known)]
    count = vocabulary.number_in(rest[0]) if len(rest) == 1 else None
    if count is None or part.power not in (None, namer.power):
        raise NotUnderstoodError(NO_TEST)
    return Due(count if part.verb == "builds" else -count, part.negated)

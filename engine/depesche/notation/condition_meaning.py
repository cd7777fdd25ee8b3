"""What the parses of a condition mean. A wording with two meanings gives both."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from depesche.board.places import Power, Province
from depesche.notation.ambiguous_names import Namer
from depesche.notation.condition_frames import Frame, frames_of
from depesche.notation.condition_grammar import ConditionWord, Phrase, condition_words, parses
from depesche.notation.conditions import (
    Attacks,
    Condition,
    Due,
    Falls,
    GainsOnly,
    IsDislodged,
    Keeps,
    Occupied,
    Standoff,
    StandsIn,
    Succeeds,
    Takes,
    Test,
    WasOrdered,
)
from depesche.notation.tokens import Token
from depesche.rules.orders import Hold, Move
from depesche.rules.units import UnitKind

_KINDS = {"army": UnitKind.ARMY, "fleet": UnitKind.FLEET}
_WITH_IN = ("stands", "moves", "attacks", "standoff", "dislodged", "succeeds", "fails")
_NOT_WITH_BE = ("loses", "occupied")


def read_condition(namer: Namer, tokens: Sequence[Token], implied: str = "") -> list[Condition]:
    """No meaning, one, or several. A test without a verb has the `implied` one, as in "Mit Belgien"."""
    words = condition_words(namer, tokens)
    if not words:
        return []
    reader = _Meanings(namer, words, implied)
    found = (meaning for parse in parses(tuple(word.terminal for word in words)) for meaning in reader.of(parse))
    # Parses that only group the same tests differently mean the same.
    return list({frozenset(map(frozenset, meaning.alternatives)): meaning for meaning in found}.values())


class _Meanings:
    def __init__(self, namer: Namer, words: Sequence[ConditionWord], implied: str) -> None:
        self._namer, self._words, self._implied = namer, words, implied

    def of(self, parse: Phrase) -> Iterator[Condition]:
        frames = frames_of(parse, self._words, self._implied)
        for choice in product(*map(self._test, frames)) if frames else ():
            yield _joined(parse, iter(choice))

    def _test(self, frame: Frame) -> list[Condition]:
        parts = frame.parts
        if "NOT" in parts and "NO" in parts:
            return []
        if "count" in parts:
            found = self._count(parts)
        elif "places" in parts:
            return self._on_places(frame)
        else:
            found = self._on_unit(parts)
        return [meaning.opposite if frame.is_negated else meaning for meaning in found]

    def _count(self, parts: dict[str, Any]) -> list[Condition]:
        allowed = {"count", "WHO", "HAVE", "BE", "ONLY", "NOT", "NO", "TO", "MY"}
        if parts.get("WHO", "me") not in ("me", self._namer.power) or parts.get("VERB", "takes") not in (
            "takes",
            "stands",
        ):
            return []
        said = [self._words[index] for index in parts["count"].parts]
        values = {word.value for word in said}
        sign = -1 if "removals" in values else 1
        numbers = [word.value for word in said if isinstance(word.value, int)] or [1]
        least = numbers[0] + bool(values & {"more_than", "at_most"})
        if parts.keys() - allowed - {"VERB"}:
            return []
        if len(said) > 1 and not values & {"at_least", "or_more", "more_than", "at_most", "fewer_than"}:
            return [Condition.any_of(*(Due(sign * number) for number in numbers))]
        upper = bool(values & {"at_most", "fewer_than"})
        return [Condition.all_of(Due(sign * least, upper, or_more=True))] if len(numbers) == 1 and least else []

    def _on_unit(self, parts: dict[str, Any]) -> list[Condition]:
        verb, who = parts.get("VERB"), self._who(parts)
        order, tests = parts.get("ORDER"), list[Test]()
        if parts.keys() - {"VERB", "ORDER", "UNIT", "WHO", "MY", "BE", "HAVE", "NOT", "BY"} or (
            "UNIT" in parts and order
        ):
            return []
        if order and verb in ("succeeds", "fails", "stands"):
            tests = [Succeeds(order, verb == "fails")]
        elif order and verb in ("orders", "moves") and not isinstance(who, str):
            tests = [WasOrdered(who, order)]
        elif "UNIT" in parts and "BY" not in parts and verb in ("dislodged", "keeps"):
            unit = self._namer.any_unit(parts["UNIT"])
            if who and (stood := self._namer.unit_at(unit.province)) and stood.power is not who:
                return []  # "Italien A MAR vertrieben hat"
            tests = (
                [IsDislodged(unit)] if verb == "dislodged" else [IsDislodged(unit, True), WasOrdered(None, Hold(unit))]
            )
        return [Condition.all_of(test) for test in tests]

    def _on_places(self, frame: Frame) -> list[Condition]:
        parts, phrase = frame.parts, frame.parts["places"]
        named: list[Any] = [self._words[at].value for at in phrase.parts if self._words[at].terminal == "PLACE"]
        places = [self._namer.province(symbols[0]) for symbols in named]
        negated = frame.is_negated != (parts.get("WHO") == "nobody")
        if "ONLY" in parts:
            is_mine = self._who(parts) is self._namer.power and parts.get("VERB", "takes") in ("takes", "succeeds")
            is_all_but = [key for key in parts if key in ("ONLY", "NOT")] == ["ONLY", "NOT"]  # "nur BEL nicht"
            if is_all_but or not (is_mine and phrase.rule != "no_place" and all(one.is_centre for one in places)):
                return []
            groups = [(place,) for place in places] if phrase.rule == "any_place" else [tuple(places)]
            only = Condition.any_of(*map(GainsOnly, groups))
            return [only.opposite if negated else only]
        meanings = []
        for each in zip(*(self._on_place(parts, place) for place in places), strict=False):
            join = Condition.all_of if phrase.rule == "all_places" else Condition.any_of
            whole, singly = join(*each), join(*(one.opposite for one in each))
            if phrase.rule == "no_place":
                meanings += [] if negated else [whole.opposite]
            elif not negated:
                meanings.append(whole)
            elif not frame.not_first:
                meanings.append(singly)
            else:  # "not BEL and SPA" may be "not both" or "neither"
                meanings += [whole.opposite, singly] if phrase.rule == "all_places" else [whole.opposite]
        return meanings

    def _who(self, parts: dict[str, Any]) -> Power | str | None:
        who = parts.get("WHO") or parts.get("by whom") or ("me" if "MY" in parts else None)
        return self._namer.power if who == "me" else who

    def _may_be_anothers_move(self, parts: dict[str, Any], verb: str, place: Province) -> bool:
        """ "BEL klappt" is the writer's move there; "BUR scheitert" is not, if a unit stands in BUR."""
        if verb not in ("succeeds", "fails") or "UNIT" in parts:
            return False
        if "WHO" in parts or "MY" in parts:
            return "WHO" in parts and "MY" in parts
        is_target = "ATTACK_ON" in parts or "IN" in parts
        is_mine = self._namer.owns_unit_at(place) or self._namer.position.owners.get(place) is self._namer.power
        return is_mine if is_target else self._namer.unit_at(place) is not None

    def _on_place(self, parts: dict[str, Any], place: Province) -> list[Condition]:
        me, position = self._namer.power, self._namer.position
        who, kind = self._who(parts), _KINDS.get(parts.get("KIND", ""))
        verb = parts.get("VERB") or ("owns" if "HAVE" in parts and "IN" not in parts else "stands")
        verb = "owns" if verb == "stands" and not {"IN", "VERB", "TO"} & parts.keys() else verb
        power, taker = who if isinstance(who, Power) else None, parts.get("to whom")
        is_mine = position.owners.get(place) is me
        if (
            (taker == "me" or isinstance(taker, Power)) and not who and verb in ("owns", "falls")
        ):  # "Triest geht an Italien"
            return [Condition.all_of(Takes(taker if isinstance(taker, Power) else me, place))]
        if "ORDER" in parts or (taker and not (isinstance(taker, Power) and verb in ("loses", "falls"))):
            return []
        if ("IN" in parts and verb not in _WITH_IN) or (
            "WHO" in parts and (verb == "falls" or ("BE" in parts and verb in _NOT_WITH_BE)) and parts["WHO"] != "me"
        ):
            return []
        if _may_name_the_attacker(parts, verb) or (verb == "gone" and not is_mine):
            return []
        if verb == "takes" and {"WHO", "BE"} <= parts.keys():  # "mir MAR genommen wird"
            return []
        if (kind and verb in ("takes", "owns", "keeps")) or self._may_be_anothers_move(parts, verb, place):
            return []
        if verb == "attacks" and {"WHO", "BE", "IN"} <= parts.keys():  # "ich in MAR angegriffen werde"
            attacker = parts.get("by whom")
            return [Condition.all_of(Attacks(attacker, place))] if isinstance(attacker, Power | None) else []
        verb = "falls" if verb == "gone" else verb
        if "UNIT" in parts:  # "A MUN nach BUR kommt"
            if "WHO" in parts or list(parts).index("UNIT") > list(parts).index("places"):
                return []  # "Wenn England in ENG steht, F BRE": that unit is a build
            unit = self._namer.any_unit(parts["UNIT"])
            move = Move(unit, place.whole)
            found: dict[str, list[Test]] = {
                "stands": [Succeeds(move)],
                "moves": [WasOrdered(None, move), Succeeds(move)],
                "attacks": [WasOrdered(None, move)],
            }
            return [Condition.all_of(test) for test in found.get(verb, ()) if unit.province is not place]
        stands: Test | Condition | None = None
        if power:
            stands = StandsIn(power, place, kind=kind)
        elif not kind and (who == "foreign" or (who in ("anyone", "nobody") and self._namer.owns_unit_at(place))):
            stands = Condition.all_of(Occupied(place), StandsIn(me, place, negated=True))
        elif not kind and (who or "KIND" in parts):
            stands = Occupied(place)
        tests: Sequence[Test | Condition | None] = ()
        if "ATTACK_ON" in parts or verb in ("succeeds", "fails"):
            arrives = StandsIn(power or me, place, negated=verb == "fails")
            tests = [arrives] if verb in ("succeeds", "fails") and not isinstance(who, str) else []
        elif verb in ("takes", "owns", "keeps") and power:
            holds_it = verb == "keeps" or (verb == "owns" and is_mine)
            tests = [
                Takes(power, place) if not holds_it or power is not me else Keeps(place) if place.is_centre else stands
            ]
            tests = (
                [Falls(place, negated=True)]
                if verb != "takes" and position.owners.get(place) is power and power is not me
                else tests
            )
        elif verb == "takes" and (is_mine or who):
            tests = [Falls(place) if is_mine else stands]
        elif verb == "takes":  # by whom?
            tests = [Takes(me, place), Occupied(place)]
        elif verb == "keeps" and not who:  # "BUR hält"
            tests = [Keeps(place)] if is_mine else []
        elif verb in ("falls", "loses") and not isinstance(who, str) and "by whom" not in parts:
            falls = Falls(place, loser=None if power is me else power)
            tests = [Condition.all_of(falls, Takes(taker, place)) if taker else falls]
        elif verb in ("stands", "occupied"):
            tests = [stands or (Occupied(place) if verb == "occupied" and not kind else None)]
        elif verb in ("empty", "standoff") and not who:
            tests = [Occupied(place, negated=True) if verb == "empty" else Standoff(place)]
        elif verb in ("attacks", "moves") and (who or verb == "attacks") and not kind:
            # To move there may be to try it, or to get there.
            tests = [Attacks(power, place), stands] if verb == "moves" else [Attacks(power, place)]
        elif verb == "dislodged" and "by whom" not in parts and (stood := self._namer.unit_at(place)):
            owner = power or (me if "FROM" in parts else stood.power)  # "aus MUN vertrieben" may name the attacker
            tests = [IsDislodged(replace(stood.name, kind=kind))] if owner is stood.power else []
        return [Condition.all_of(test) for test in tests if test]


def _may_name_the_attacker(parts: dict[str, Any], verb: str) -> bool:
    """Then its province is no target: "aus MUN angreift", "von MUN vertrieben", "MUN angreift"."""
    is_subject = verb == "attacks" and parts.keys().isdisjoint(("WHO", "MY", "BE", "UNIT", "IN"))
    return is_subject or ("FROM" in parts and verb != "dislodged") or ("BY" in parts and verb not in ("takes", "loses"))


def _joined(phrase: Phrase, tests: Iterator[Condition]) -> Condition:
    if phrase.rule == "test":
        return next(tests)
    parts = [_joined(part, tests) for part in phrase.parts if isinstance(part, Phrase)]
    if phrase.rule == "all":
        return Condition.all_of(*parts)
    return Condition.any_of(*parts) if phrase.rule == "any" else Condition.any_of(*parts).opposite

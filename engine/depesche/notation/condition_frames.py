"""A parse of a condition as its tests, each taken apart and completed by what it leaves to its neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from depesche.board.places import Power
from depesche.notation.condition_grammar import ConditionWord, Phrase

_ACTIVE = ("takes", "loses", "keeps", "stands", "attacks", "moves", "owns", "occupied")


@dataclass(frozen=True)
class Frame:
    """One test, taken apart."""

    parts: dict[str, Any] = field(default_factory=dict)  # by terminal; "places" and "count" hold a phrase
    not_first: bool = False  # "not" stands before the places, and so reaches over all of them
    after_but: bool = False

    @property
    def is_negated(self) -> bool:
        return "NOT" in self.parts or "NO" in self.parts

    @property
    def has_verb(self) -> bool:
        return not self.parts.keys().isdisjoint(("VERB", "BE", "HAVE", "count"))


def frames_of(parse: Phrase, words: Sequence[ConditionWord], implied: str) -> list[Frame]:
    """None if one of them makes no sense. A test without a verb has the `implied` one."""
    return _Framer(words, implied).frames_of(parse)


class _Framer:
    def __init__(self, words: Sequence[ConditionWord], implied: str) -> None:
        self._words, self._implied = words, implied

    def frames_of(self, parse: Phrase) -> list[Frame]:
        return self._completed(list(self._frames(parse)))

    def _frames(self, phrase: Phrase, after_but: bool = False) -> Iterator[Frame | None]:
        if phrase.rule != "test":
            for before, part in zip((None, *phrase.parts), phrase.parts, strict=False):
                yield from self._frames(part, isinstance(before, int)) if isinstance(part, Phrase) else ()
            return
        parts: dict[str, Any] = {}
        for part in phrase.parts:
            key = self._words[part].terminal if isinstance(part, int) else "count" if part.rule == "count" else "places"
            value = self._words[part].value if isinstance(part, int) else part
            if key == "WHO" and next(reversed(parts), "") in ("BY", "TO"):
                key = parts.pop(next(reversed(parts))) + " whom"
            elif (
                key == "WHO"
                and "me" in (value, parts.get("WHO"))
                and isinstance(parts.get("WHO") if value == "me" else value, Power)
            ):
                value = parts.pop("WHO") if value == "me" else value  # "Italien mir MAR wegnimmt"
                parts["MY"] = "my"
            if key == "VERB" and {value, parts.get(key)} == {"stands", "standoff"}:  # "es kommt zu einem Patt"
                value = "standoff"
            elif value == "mine":
                value, parts["MY"] = "owns", "my"
            elif key in parts and not (key in ("BE", "HAVE", "IN") and next(reversed(parts)) in (key, "VERB")):
                yield None
                return
            parts[key] = value
        order = [key for key in parts if key in ("NOT", "NO", "places", "ORDER", "UNIT")]
        yield Frame(parts, order[:1] in (["NOT"], ["NO"]), after_but)

    def _completed(self, frames: Sequence[Frame | None]) -> list[Frame]:
        """ "Italien TRI oder Russland VIE einnimmt": a test borrows the verb or the subject that it leaves out."""
        whole = _with_shared_predicate([frame for frame in frames if frame])
        done: list[Frame] = []
        for index, frame in enumerate(whole if len(whole) == len(frames) else ()):
            previous = done[-1] if done else None
            verb = {} if frame.has_verb else self._borrowed_verb(frame, previous, whole[index + 1 :])
            shares_verb = bool(verb or (previous and not whole[index - 1].has_verb))
            if verb is None or (shares_verb and previous and _may_be_negated_too(previous, frame)):
                return []
            parts = verb | frame.parts
            is_active = parts.get("VERB", "owns" if "HAVE" in parts else "") in _ACTIVE and "BE" not in parts
            if is_active and parts.keys().isdisjoint(("WHO", "by whom", "MY", "ORDER", "UNIT")):
                subject = previous.parts.get("WHO") if previous else "me" if self._implied else None
                if previous and previous.not_first and _may_be_negated_too(previous, frame):
                    return []
                parts |= {"WHO": subject} if subject else {}
            done.append(replace(frame, parts=parts))
        return done

    def _borrowed_verb(self, frame: Frame, previous: Frame | None, later: Sequence[Frame]) -> dict[str, Any] | None:
        """None where the tests are better read as one with a list of provinces, which another parse does."""
        following = next((other for other in later if other.has_verb), None)
        lender = following if following and not (frame.after_but and previous) else previous
        is_list = frame.parts.keys() <= {"places", "IN"} or (
            lender is following and lender and "WHO" not in lender.parts
        )
        is_contrast = frame.after_but or any(other.after_but for other in later[:1])
        if lender and lender is following and lender.is_negated and not (lender.not_first or is_contrast):
            return None  # "X und Y nicht gelingt": the "nicht" may go with the verb that they share
        if lender:
            fits = is_contrast or not is_list or "places" not in lender.parts
            return {key: lender.parts[key] for key in ("VERB", "BE", "HAVE") if key in lender.parts} if fits else None
        if self._implied:
            return {"VERB": self._implied} if is_contrast or not later else None
        return {} if {"WHO", "IN"} <= frame.parts.keys() else None


def _with_shared_predicate(frames: list[Frame]) -> list[Frame]:
    """ "Deutschland oder England BEL nimmt": powers that stand alone in front share what is said of the last."""
    alone = len(list(takewhile(lambda frame: frame.parts.keys() == {"WHO"}, frames)))
    if alone == len(frames) or "WHO" not in frames[alone].parts:
        return frames
    return [replace(frames[alone], parts=frames[alone].parts | one.parts) for one in frames[:alone]] + frames[alone:]


def _may_be_negated_too(first: Frame, second: Frame) -> bool:
    """In "Russland nicht X oder Y zieht", the one "nicht" may reach over both."""
    return first.is_negated and not (second.is_negated or second.after_but or "WHO" in second.parts)

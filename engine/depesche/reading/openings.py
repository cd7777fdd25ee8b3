"""Where a sentence opens a branch with "if" or "else", and how far the condition reaches in it."""

from collections.abc import Iterator
from itertools import islice

from depesche.notation.ambiguous_names import Namer
from depesche.notation.condition_meaning import read_condition
from depesche.notation.conditions import Condition
from depesche.notation.headings import Section
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.vocabulary import vocabulary, word_means
from depesche.reading.clauses import Opening
from depesche.reading.context import Context
from depesche.reading.sentence_words import SentenceWords

_MOST_CONDITION_ENDS = 8
_CONDITION_ENDS = (",", ";", ")", "-", "dann", "then", "it")


class Openings:
    def __init__(self, namer: Namer, sentence: SentenceWords) -> None:
        self._namer, self._sentence = namer, sentence
        self._tokens, self._words, self._clauses = sentence.tokens, sentence.words, sentence.clauses

    def opener(self, index: int, up_to_else: bool = False) -> tuple[set[str], int]:
        """The kinds of "if" and "else" that start here, with "and", "but" or "only" before them."""
        said: set[str] = set()
        while self._words[index : index + 1] in (["("], ["-"]):
            index += 1
        while index < len(self._words) and not (up_to_else and "else" in said):
            kinds, end = vocabulary("openers").longest(self._tokens, index, commas=True)
            is_order = vocabulary("orders").longest(self._tokens, index, commas=True)[1] > end  # "falls frei"
            if "if_not" in kinds and self._words[end : end + 1] not in ([], [":"], [","]):
                kinds, end = ["if"], end - 1
            if (
                not kinds
                or is_order
                or ("then" in kinds and "joiner" not in kinds)
                or said & {"if", "unless", "with", "without", "at"}
            ):
                break
            said |= {"if_not": {"else"}, "else_if": {"else", "if"}}.get(kinds[0], {kinds[0]})
            said |= {"proviso"} if kinds[0] == "joiner" and self._words[index] not in ("und", "and") else set()
            said |= {"but"} if word_means(self._words[index], "grammar", "contrasts") else set()
            index = end + (self._words[end : end + 1] == [","])
        return (said if said - {"joiner", "proviso", "but"} else set()), index

    def opening(self, index: int, context: Context) -> tuple[Opening, int] | None:
        said, start = self.opener(index)
        is_conceded = index > 0 and word_means(self._words[index - 1], "grammar", "concedes")  # "auch wenn"
        if not said or is_conceded or ("else" in said and not self._sentence.is_at_start()):
            return None
        implied = (
            "takes"
            if said & {"with", "without"} and context.section is not Section.RETREATS
            else "?"
            if said & {"at", "with"}
            else ""
        )
        if said & {"if", "unless", "with", "without", "at"} and (found := self.condition(start, implied)):
            opening, end = found
            meanings = tuple(one.opposite if said & {"unless", "without"} else one for one in opening.meanings)
            if "without" in said and len(meanings) == 1 and len(meanings[0].alternatives) > 1:
                meanings += (Condition.all_of(*meanings[0].tests),)  # "Ohne BEL und HOL" may mean neither
            said |= {"but"} if {"dagegen", "hingegen", "doch", "however"} & {*self._words[start:end]} else set()
            return Opening(
                "else" in said, meanings, opening.leads, bool(said & {"unless", "but"}), "proviso" in said
            ), end
        if "else" not in said or ("if" in said and start == index + 1):  # Elif is also a name
            return None
        start = self.opener(index, up_to_else=True)[1]
        end = start + (self._words[start : start + 1] == [":"])
        is_open = end > start or end == len(self._words) or said != {"else"} or ":" in self._words[end:]
        is_open = is_open or any(isinstance(clause.meaning, Opening) for clause in self._clauses)
        is_open = is_open or (
            context.section.is_winter and not self._clauses and self._sentence.reach(end) == len(self._words)
        )
        if not (is_open or self._sentence.starts_order(end) or (self._clauses and context.unit)):
            return None  # "Sonst nichts Neues", or a list that goes on: "sonst PAR"
        return Opening(True, leads=True), max(end, index + 1)

    def bare_condition(self, index: int) -> tuple[Opening, int] | None:
        """ "Zwei Aufbauten:", "Nimmt Deutschland BEL ein:", "Fällt MAR, …"."""
        words, first = self._words[index:], vocabulary("conditions").longest(self._tokens, index)[0]
        verb_first = (
            "," in words and len(words[0]) > 3 and not {"me", "my", "builds", "removals", "army", "fleet"} & {*first}
        )
        if not self._sentence.is_at_start() or word_means(words[0], "grammar", "concedes"):
            return None
        if self.opener(index)[0] or not (":" in words or (first and verb_first)):
            return None
        found = self.condition(index, "")
        return found if found and (found[0].leads or (verb_first and found[1] < len(self._words))) else None

    def condition(self, start: int, implied: str) -> tuple[Opening, int] | None:
        """The longest that can be read, and the index behind its colon or its "then"."""
        for end in islice(self._condition_ends(start), _MOST_CONDITION_ENDS):
            try:
                meanings = read_condition(self._namer, self._tokens[start:end], implied)
            except NotUnderstoodError:
                continue
            behind = end + (self._sentence.word(end) == ",")
            goes_on = {"and", "or", "but"} & {*vocabulary("conditions").longest(self._tokens, behind)[0]}
            if meanings and (not goes_on or (behind > end and self.opener(behind)[0])):
                kinds, after = vocabulary("openers").longest(self._tokens, behind)
                behind = after if "then" in kinds else behind
                leads = "then" in kinds or self._sentence.word(behind) in (":", "-")
                is_sign = self._sentence.word(behind) == ":" or (
                    self._sentence.word(behind) == "-" and self._sentence.is_spaced(behind + 1)
                )
                return Opening(False, tuple(meanings), leads), behind + is_sign
        return None

    def _condition_ends(self, start: int) -> Iterator[int]:
        """From the back: a colon, the end, a comma, a "then", or the start of an order."""
        words, reach = self._words, self._sentence.reach(start)
        last = next((at for at in range(start, len(words)) if words[at] == ":"), len(words))
        for at in range(min(last, reach), start, -1):
            may_run_on = last == len(words) and words[at - 1] in vocabulary("conditions").words
            if at < last and words[at] == "-" and "," in words[start:at]:
                continue  # "Falls …, F NTH – YOR": the dash is the order's
            if (
                at == last
                or words[at] in _CONDITION_ENDS
                or (may_run_on and at < reach and self._sentence.starts_order(at))
            ):
                yield at

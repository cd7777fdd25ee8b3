"""What a report's prose may mean for its results. Only what is shown to be harmless leaves the tick in place."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum

from depesche.board.board import Board
from depesche.foreign.reports.items import has_claim
from depesche.notation import grammar
from depesche.notation.board_names import nationalities
from depesche.notation.headings import Section
from depesche.notation.statements import is_attempt
from depesche.notation.symbols import read_symbols
from depesche.notation.tokens import Token, tokenize
from depesche.notation.vocabulary import meanings_in, vocabulary, word_means
from depesche.reading.small_talk import Seat, Surroundings, is_small_talk
from depesche.reading.word_kinds import CONTENT, NUMBER, OWN, Occasion, Word, all_kinds, kinds_of_words

_ADDRESS = re.compile(r"<?(?<!\S)\S{1,80}@\S+|\bhttps?://\S+")
# They are no provinces, and any word of the calendar will do in their place.
_MONTH_OR_ZONE = re.compile(r"(?<=[ap]m )(?:Eastern|Western)|\bMar(?=[-. ]+\d)|(?<=\d[- ])Mar\b", re.I)
_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?])(?<!St\.)\s+|(?<=\d{4}\.)\s+")
_AROUND = Surroundings(Seat.NEXT_LINE, Section.MOVES, is_last=True)
_KNOWN = frozenset({"small", "polite", "life", "title", "greeting", "farewell", OWN, NUMBER})


class Weight(IntEnum):
    HARMLESS = 0
    UNPROVEN = 1  # it names nothing of the game, and is no small talk that is known either
    TELLING = 2  # it may tell of a result
    PROPOSAL = 3  # it says that these are no results


def weigh_remarks(line: str) -> Weight:
    """Of a line that was read, since a title, a player's name and the reason behind a mark are free text."""
    tokens = tokenize(_ADDRESS.sub("", line))
    said = meanings_in(tokens, "report_prose")
    if "proposal" in said and "draw" not in meanings_in(tokens, "chat"):
        return Weight.PROPOSAL
    if "vague" in said or "correction" in meanings_in(tokens, "report_asides"):
        return Weight.TELLING
    return Weight.UNPROVEN if "unreal" in said and not has_claim(tokens) else Weight.HARMLESS


def weigh_prose(board: Board, line: str, is_foreword: bool, is_dated: bool = False) -> Weight:
    """A foreword stands above all orders and units. In a line with a date, the words of a title are accounted for."""
    sentences = _SENTENCE_END.split(_MONTH_OR_ZONE.sub("Monday", _ADDRESS.sub("", line)))
    return max(weigh_remarks(line), *(_weigh_sentence(board, one, is_foreword, is_dated) for one in sentences))


def without_the_edition(title: str) -> str:
    """A corrected report is a report."""
    for token in reversed(tokenize(title)):
        if word_means(token.text, "report_prose", "edition"):
            title = title[: token.start] + title[token.end :]
    return title


def is_wishful(line: str) -> bool:
    """Harmless beside results, but beside bare orders it may say that they are only wanted."""
    return "wishful" in meanings_in(tokenize(line), "report_prose")


def is_the_gms_word(line: str) -> bool:
    """Amid the press, which can say anything else."""
    tokens = tokenize(line)
    is_signed = bool(tokens) and {"gm", "postscript"} & {*vocabulary("chat").longest(tokens, 0)[0]}
    return bool(is_signed) or weigh_remarks(line) is Weight.TELLING


def _weigh_sentence(board: Board, text: str, is_foreword: bool, is_dated: bool) -> Weight:
    tokens = tokenize(text)
    said, kinds = meanings_in(tokens, "report_prose"), meanings_in(tokens, "chat")
    if _names_a_place(board, tokens) or "deed" in said or "alters" in kinds:
        return Weight.TELLING
    if "draw" in kinds:
        return Weight.HARMLESS if said & {"proposal", "refused", "request"} else Weight.TELLING
    clauses = list(_clauses(tokens))
    told = [clause for clause in clauses if not _is_a_request(clause)]
    rest = [token for clause in told for token in clause]
    rest = _without(rest, "report_titles") if is_dated else rest
    symbols = read_symbols(board, rest)
    if has_claim(rest) or is_attempt(board, symbols) or grammar.match(symbols, grammar.MISSPELT_THROUGHOUT):
        return Weight.TELLING
    words = kinds_of_words(Occasion(board), text, _without(rest, "report_prose", "routine"))
    names_a_power = any(nationalities(board).longest(rest, at)[0] for at in range(len(rest)))
    if _may_tell(words, names_a_power or "title" in all_kinds(words[:3]), is_foreword or "welcome" in said):
        return Weight.TELLING
    is_headline = is_foreword and names_a_power and text.rstrip().endswith("!")
    is_known = all(word.kinds & _KNOWN for word in words)
    if text.rstrip().endswith("?") or (names_a_power and not (is_headline or is_known)):
        return Weight.UNPROVEN
    if is_headline or is_known or len(clauses) > len(told) or _denies(words):
        return Weight.HARMLESS
    plain = [word for word in words if "orders" not in word.kinds]
    is_harmless = not plain or is_small_talk(plain, text, _AROUND)
    return Weight.HARMLESS if is_harmless else Weight.UNPROVEN


def _may_tell(words: Sequence[Word], names_a_power: bool, may_name_one: bool) -> bool:
    kinds = all_kinds(words)
    if "game" in kinds:
        return names_a_power or not _denies(words)
    if "points" in kinds and (names_a_power or "orders" in kinds):
        return True
    is_a_deed = names_a_power and kinds & {CONTENT, "hedge", "orders", "polite"}
    return bool(is_a_deed) and not may_name_one


def _denies(words: Sequence[Word]) -> bool:
    """ "There are no retreats this turn." """
    return {"none", "section"} <= all_kinds(words) and all(word.kinds & {*_KNOWN, "none", "section"} for word in words)


def _names_a_place(board: Board, tokens: Sequence[Token]) -> bool:
    return any(one.places and one.word not in board.everyday_words for one in read_symbols(board, tokens))


def _clauses(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """ "Retreats and builds are due" is one, but a request does not cover what is added to it."""
    start = 0
    for at, token in enumerate(tokens):
        if token.text in ",;(" or (word_means(token.text, "report_prose", "and") and _is_a_request(tokens[start:at])):
            yield tokens[start:at]
            start = at
    yield tokens[start:]


def _is_a_request(clause: Sequence[Token]) -> bool:
    """It may name a power and a phase, but no unit, and nothing that has happened."""
    said = meanings_in(clause, "report_prose")
    kinds = ({*vocabulary("chat").longest(clause, at)[0]} for at in range(len(clause)))
    return "request" in said and "past" not in said and not any("game" in one and "section" not in one for one in kinds)


def _without(tokens: Sequence[Token], table: str, meaning: str = "") -> list[Token]:
    kept, index = list[Token](), 0
    while index < len(tokens):
        meanings, end = vocabulary(table).longest(tokens, index)
        is_dropped = meaning in meanings if meaning else bool(meanings)
        kept += [] if is_dropped else [tokens[index]]
        index = end if is_dropped else index + 1
    return kept

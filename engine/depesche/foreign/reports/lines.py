"""A line of a report as entries, whatever stands above it. Every word ends up in one of them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from depesche.board.board import Board
from depesche.board.places import Power
from depesche.foreign.reports.dates import read_date, read_dates
from depesche.foreign.reports.entries import (
    LineEntry,
    PowerHeading,
    StatedCount,
    StrangeText,
    Topic,
    TopicLabel,
    UnitText,
)
from depesche.foreign.reports.items import read_item
from depesche.notation import grammar
from depesche.notation.board_names import nationalities, power_names
from depesche.notation.headings import Section
from depesche.notation.symbols import read_symbols
from depesche.notation.tokens import Token, fold, texts, tokenize
from depesche.notation.vocabulary import meanings_in, vocabulary, word_means
from depesche.report.text import FAILED_MARK

_LONGEST_NAME = 4  # of a player, in tokens


@lru_cache(maxsize=4096)
def read_line(board: Board, line: str) -> tuple[LineEntry, ...]:
    tokens = _tokens(line)
    if (dates := read_dates(board, line)) or is_aside(line):
        if not grammar.match_start(read_symbols(board, tokens), grammar.UNIT_ANYWHERE):
            return dates
        title, _colon, rest = line.partition(":")
        if rest and (date := read_date(board, title)):
            return (date, *read_line(board, rest))
    tokens, counts = _without_counts(board, tokens)
    power, is_plain, rest_of_line = _power_in_front(board, tokens)
    entries = list(_entries(board, line, rest_of_line))
    if not is_plain and entries and all(isinstance(entry, StrangeText) for entry in entries):
        return (StrangeText(line.strip()),)  # prose, even if it starts with a power's name
    if (power and _is_qualified(line, tokens[: len(tokens) - len(rest_of_line)])) or _is_miscounted(line, entries):
        entries.append(StrangeText(line.strip()))
    return (*([PowerHeading(power)] if power else []), *entries, *counts)


def _is_qualified(line: str, heading: Sequence[Token]) -> bool:
    """Whether the place of the player's name holds something else, as in "France (not accepted):"."""
    words = [token for token in heading if line[token.start].islower()]
    says_more = meanings_in(words, "chat") & {"hedge", "alters", "points"}
    return "@" not in line and bool(says_more or "qualifies" in meanings_in(words, "report_asides"))


def _is_miscounted(line: str, entries: Sequence[LineEntry]) -> bool:
    """ "3 armies in Vienna and Budapest" """
    for number, plural in pairwise(tokenize(line)):
        kinds = vocabulary("report_plurals").meanings.get((plural.text,), ())
        stated = next(iter(vocabulary("numbers").meanings.get((number.text,), ())), number.text)
        found = sum(isinstance(one, UnitText) and str(one.kind).lower() in kinds for one in entries)
        if found and stated.isdecimal() and stated != str(found):
            return True
    return False


def is_header(line: str) -> bool:
    """Of a mail."""
    tokens = tokenize(line)
    return texts(tokens[1:2]) == [":"] and word_means(tokens[0].text, "report_asides", "header")


def is_aside(line: str) -> bool:
    """Whether `read_line` may have passed over it."""
    return is_header(line) or "anywhere" in meanings_in(tokenize(line), "report_asides")


def _tokens(line: str) -> list[Token]:
    """With the mark of failure as a token, and "2 armies" as the unit's letter."""
    marks = [Token(FAILED_MARK, at, at + 1) for at, sign in enumerate(line) if sign == FAILED_MARK]
    tokens: list[Token] = []
    for token in sorted([*tokenize(line), *marks], key=lambda one: one.start):
        plural = vocabulary("report_plurals").meanings.get((token.text,))
        if plural and tokens and (tokens[-1].text.isdigit() or tokens[-1].text in vocabulary("numbers").words):
            tokens.pop()
        tokens.append(token._replace(text=plural[0]) if plural else token)
    return tokens


def _without_counts(board: Board, tokens: Sequence[Token]) -> tuple[list[Token], list[StatedCount]]:
    """ "4 centres" is to be compared; "Builds 2 units" follows from that, and is no order."""
    book, kept, counts, index = vocabulary("report_counts"), list[Token](), [], 0
    while index < len(tokens):
        before, number = book.longest(tokens, index)
        number += bool(before) and texts(tokens[number : number + 1]) == [":"]
        is_number = number < len(tokens) and tokens[number].text.isdecimal() and len(tokens[number].text) < 4
        behind, end = book.longest(tokens, number + 1) if is_number else ([], number)
        if is_number and "due" in before:
            named = [one for one in read_symbols(board, tokens[end : end + 3]) if one.word != ":"]
            if named and named[0].kind:  # "removes 1 army in Paris"
                kept += tokens[index:number]
            elif int(tokens[number].text):
                counts.append(StatedCount(Topic.ADJUSTMENTS, int(tokens[number].text)))
            index = end
        elif behind and not before:
            topic = {"waived": Topic.BUILDS, "units": Topic.UNITS, "centres": Topic.CENTRES}.get(behind[0])
            counts += [StatedCount(topic, int(tokens[number].text))] if topic else []
            kept = kept[:-1] if texts(kept[-1:]) == ["-"] else kept
            leads_a_list = texts(tokens[end : end + 1]) == [":"] and not book.longest(tokens, end + 1)[0]
            index = number + 1 if leads_a_list and topic else end
        elif "one_waived" in before:
            counts.append(StatedCount(Topic.BUILDS, 1))
            index = number
        else:
            kept.append(tokens[index])
            index += 1
    return kept, counts


def _power_in_front(board: Board, tokens: list[Token]) -> tuple[Power | None, bool, list[Token]]:
    """The power, whether a colon makes it plain that this is a heading, and what follows."""
    start = next((index for index, token in enumerate(tokens) if token.is_word), 0)
    powers, end = power_names(board).longest(tokens, start)
    nations, adjective_end = nationalities(board).longest(tokens, start)
    realm, realm_end = vocabulary("report_asides").longest(tokens, adjective_end)
    if nations and "realm" in realm:  # "Russisches Reich"
        powers, end = nations, realm_end
    if not powers and texts(tokens[start + 1 : start + 2]) == [":"] and len(word := tokens[start].text) > 1:
        end = start + 1
        powers = [one for one in board.powers.values() if word in map(fold, (*one.abbreviations, one.code[:3]))]
    if len(powers) != 1:
        return None, False, tokens
    rest = tokens[end:]
    if rest and word_means(rest[0].text, "report_asides", "has"):
        return powers[0], False, rest[1:]
    if texts(rest[:1]) == ["("]:  # the player's name
        rest = rest[next((index + 1 for index, depth in enumerate(_depths(rest)) if depth == 0), 0) :]
    colon = texts(rest).index(":") if ":" in texts(rest[: _LONGEST_NAME + 1]) else -1
    name = read_symbols(board, rest[:colon]) if colon > 0 else []
    if colon < 0 or any(one.places or one.kind for one in name) or any(_label_at(rest, at) for at in range(colon)):
        is_dashed = texts(rest[:1]) == ["-"] and len(rest) > 1 and rest[0].end < rest[1].start
        return powers[0], False, rest[is_dashed:]
    return powers[0], True, rest[colon + 1 :]


def _depths(tokens: Sequence[Token]) -> Iterator[int]:
    depth = 0
    for token in tokens:
        depth = max(0, depth + (token.text == "(") - (token.text == ")"))
        yield depth


def _label_at(tokens: Sequence[Token], index: int) -> tuple[Topic, int] | None:
    """It ends in a colon or with the line, unless it is one that can only lead into provinces."""
    books = (vocabulary("report_labels"), vocabulary("headings"))
    meanings, end = max((book.longest(tokens, index) for book in books), key=lambda found: found[1])
    if not meanings or texts(tokens[end : end + 1]) == [")"]:  # "(sc)" is a coast
        return None
    topic = Topic.PRESS if meanings[0] == Section.GREY_PRESS.value else Topic(meanings[0])
    behind = texts(tokens[end : end + 4])
    if behind[:1] == ["("] and behind[2:3] == [")"] and behind[1].isdigit():
        end, behind = end + 3, behind[3:]
    if behind[:1] == [":"] or not any(token.is_word for token in tokens[end:]):
        return topic, end + 1
    return (topic, end) if topic in (Topic.CENTRES, Topic.GAINED, Topic.LOST) else None


def _entries(board: Board, line: str, tokens: list[Token]) -> Iterator[LineEntry]:
    depths, start, index = list(_depths(tokens)), 0, 0

    def item(end: int) -> list[LineEntry]:
        own = tokens[start:end]
        if not any(token.is_word for token in own) or _says_nothing(own):
            return []
        return read_item(board, line, own)

    while index < len(tokens):
        word, is_first = tokens[index].text, not any(token.is_word for token in tokens[start:index])
        label = _label_at(tokens, index) if is_first or tokens[index - 1].text in ",.()-" else None
        leads_on = label and label[0] in (Topic.CENTRES, Topic.UNITS) and ":" in texts(tokens[index : label[1]])
        if label and (is_first or leads_on) and not _is_note(tokens, index, label):
            yield from item(index - (not is_first and tokens[index - 1].text in "(-"))
            yield TopicLabel(label[0])
            start = index = label[1]
            power, is_plain, rest = _power_in_front(board, tokens[start:])
            if power and is_plain:
                yield PowerHeading(power)
                start = index = len(tokens) - len(rest)
            continue
        if not depths[index] and (word == ";" or (word == "," and _starts_an_item(board, tokens[index + 1 :]))):
            yield from item(index)
            start = index + 1
        index += 1
    yield from item(len(tokens))


def _is_note(tokens: Sequence[Token], index: int, label: tuple[Topic, int]) -> bool:
    """ "Dislodged" without a colon is said of the order above."""
    return label[0] is Topic.DISLODGED and ":" not in texts(tokens[index : label[1]]) and label[1] - index <= 2


def _says_nothing(tokens: Sequence[Token]) -> bool:
    words = [token for token in tokens if token.is_word]
    meanings, end = vocabulary("report_asides").longest(words, 0)
    return "whole" in meanings and end == len(words)


def _starts_an_item(board: Board, tokens: Sequence[Token]) -> bool:
    if texts(tokens[:1]) == [FAILED_MARK]:
        return True
    return grammar.match_start(read_symbols(board, tokens[:10]), grammar.NEXT_ITEM) is not None

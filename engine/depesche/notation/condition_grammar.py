"""The grammar of conditions: which words make up a test, and how "and", "or", "not" and "only" reach.

The word order within a test is free, since German has three.
`condition_meaning` checks that its verb takes just these parts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import TYPE_CHECKING, Any

from depesche.board.places import Power
from depesche.notation import grammar
from depesche.notation.ambiguous_names import Namer
from depesche.notation.board_names import nationalities, province_names
from depesche.notation.movement_orders import read_movement
from depesche.notation.symbols import Symbol, read_symbols
from depesche.notation.tokens import Token
from depesche.notation.vocabulary import vocabulary, word_means
from depesche.rules.orders import Order

if TYPE_CHECKING:
    from lark import Lark

_GRAMMAR = """
?start: any
?any: all (_OR all)*
?all: group ((_AND | BUT) group)*
?group: test | _OPEN any _CLOSE | _BOTH test (_AND test)+ -> all | _NEITHER test (_NOR test)+ -> none

test: _part+
_part: VERB | BE | HAVE | WHO | MY | KIND | NOT | NO | ONLY | IN | FROM | BY | TO | ATTACK_ON
     | ORDER | UNIT | places | count

places: PLACE
      | _BOTH? PLACE (_COMMA? PLACE)* (_AND IN? PLACE)+ -> all_places
      | _OPEN PLACE (_AND PLACE)+ _CLOSE -> all_places
      | _BOTH? PLACE (_COMMA PLACE)* (_OR IN? PLACE)+ -> any_place
      | _NEITHER IN? PLACE (_NOR IN? PLACE)+ -> no_place
count: BOUND? NUMBER (_OR NUMBER)* OR_MORE? DUE OR_MORE? | DUE BOUND? NUMBER | DUE

%declare VERB BE HAVE WHO MY KIND NOT NO ONLY IN FROM BY TO ATTACK_ON ORDER UNIT PLACE NUMBER BOUND OR_MORE DUE BUT
%declare _AND _OR _BOTH _NEITHER _NOR _OPEN _CLOSE _COMMA
"""
_TERMINALS = {
    **dict.fromkeys(("me", "anyone", "nobody", "foreign"), "WHO"),
    **dict.fromkeys(("army", "fleet", "unit"), "KIND"),
    **dict.fromkeys(("at_least", "at_most", "more_than", "fewer_than"), "BOUND"),
    **dict.fromkeys(("builds", "removals"), "DUE"),
    **{word: f"_{word.upper()}" for word in ("and", "or", "both", "neither", "nor")},
    **{word: word.upper() for word in ("be", "have", "my", "not", "no", "only", "in", "from", "by", "to", "but")},
    **{"attack_on": "ATTACK_ON", "or_more": "OR_MORE"},
}
_SIGNS = {"(": "_OPEN", ")": "_CLOSE", ",": "_COMMA", "&": "_AND", "+": "_AND"}
_LONGEST_ORDER = 14  # tokens
_MOST_WORDS = 40
_MOST_PARSES = 200


@dataclass(frozen=True, slots=True)
class ConditionWord:
    terminal: str
    value: str | int | Power | Order | Sequence[Symbol] = ""


@dataclass(frozen=True, slots=True)
class Phrase:
    rule: str
    parts: tuple["Phrase | int", ...]  # a number stands for the word at that index


def condition_words(namer: Namer, tokens: Sequence[Token]) -> list[ConditionWord] | None:
    """None if a word is none of a condition's. An ambiguous name in an order raises NotUnderstoodError."""
    words: list[ConditionWord] = []
    if any(token.text == "neither" for token in tokens):  # then "nor" is no short name of a province
        tokens = [token._replace(text="noch") if token.text == "nor" else token for token in tokens]
    index = 0
    while index < len(tokens):
        ordinals, end = vocabulary("ordinals").longest(tokens, index)
        if ordinals:  # "einen zweiten Aufbau"
            words, index = [*words, ConditionWord("BOUND", "at_least"), ConditionWord("NUMBER", int(ordinals[0]))], end
            continue
        word, index = _word_at(namer, tokens, index)
        if word is None or len(words) > _MOST_WORDS:
            return None
        words += [word] if word.terminal else []
    return [word for at, word in enumerate(words) if not _is_empty(words, at)]


def _word_at(namer: Namer, tokens: Sequence[Token], index: int) -> tuple[ConditionWord | None, int]:
    text, board = tokens[index].text, namer.position.board
    if text in _SIGNS or text == ".":
        return ConditionWord(_SIGNS.get(text, "")), index + 1
    if text.isascii() and text.isdigit() and len(text) < 3:
        return ConditionWord("NUMBER", int(text)), index + 1
    meanings, end = vocabulary("conditions").longest(tokens, index)
    numbers, after_number = vocabulary("numbers").longest(tokens, index)
    powers, after_power = nationalities(board).longest(tokens, index)
    named = _order_or_name(namer, tokens, index)
    is_article = text == "den" and named and named[1] == index + 1 and _names_something(tokens, index + 1)
    is_article = is_article and not vocabulary("numbers").longest(tokens, index + 1)[0]  # "in DEN ein Patt"
    if named and named[1] >= max(end, after_power) and not is_article:
        return named
    if powers and after_power >= end:
        return ConditionWord("WHO", powers[0]), after_power
    if numbers and after_number >= end:
        return ConditionWord("NUMBER", int(numbers[0])), after_number
    if not meanings:
        return None, index
    is_second_if = text == "falls" and index + 1 < len(tokens) and not _names_something(tokens, index - 1)
    meaning = next((one for one in meanings if one != "ignored" and not is_second_if), "")
    return ConditionWord(_TERMINALS.get(meaning, "VERB") if meaning else "", meaning), end


def _names_something(tokens: Sequence[Token], index: int) -> bool:
    is_known = not 0 <= index < len(tokens) or tokens[index].text in vocabulary("conditions").words
    return not is_known and tokens[index].is_word


def _order_or_name(namer: Namer, tokens: Sequence[Token], index: int) -> tuple[ConditionWord, int] | None:
    """The longest order, unit or province that starts here. An order is one in signs, not in a sentence."""
    board, end = namer.position.board, index
    while end < min(len(tokens), index + _LONGEST_ORDER):
        after_name, word = province_names(board).longest(tokens, end)[1], tokens[end].text
        is_other = word in vocabulary("conditions").words or word in vocabulary("numbers").words
        is_phrase = vocabulary("conditions").longest(tokens, end)[1] > max(end + 1, after_name)  # "nach den Zügen"
        if is_phrase or (after_name == end and len(word) > 1 and is_other and not _fits_an_order(word)):
            break
        end = max(after_name, end + 1)
    symbols = read_symbols(board, tokens[index:end])
    if not symbols or symbols[0].start != tokens[index].start or not (symbols[0].places or symbols[0].kind):
        return None
    for length in range(len(symbols), 0, -1):
        head = symbols[:length]
        behind = index + sum(token.start < head[-1].end for token in tokens[index:end])
        if head[-1].word not in ("nach", "to") and (order := read_movement(namer, head, foreign=True)):
            return ConditionWord("ORDER", order), behind
        if grammar.match(head, grammar.UNIT_IN_A_CONDITION):
            return ConditionWord("UNIT" if length > 1 else "PLACE", head), behind
    return None


def _fits_an_order(word: str) -> bool:
    return word in ("nach", "to") or any(word_means(word, "orders", kind) for kind in ("army", "fleet"))


def _is_empty(words: Sequence[ConditionWord], at: int) -> bool:
    """By its neighbours: "ein" as an article or a verb's particle, "noch" as "still", and a comma before "und"."""
    terminal, behind = words[at].terminal, [word.terminal for word in words[at + 1 : at + 4]]
    if terminal == "NUMBER" and words[at].value == 1:
        return "DUE" not in behind and (not at or words[at - 1].terminal not in ("DUE", "BOUND"))
    if terminal == "_NOR":
        is_one_more = behind[:2] == ["NUMBER", "DUE"]  # "noch einen Aufbau" depends on the lines above
        return not is_one_more and all(word.terminal != "_NEITHER" for word in words[:at])
    if terminal == "TO":
        return behind[:1] not in (["WHO"], ["PLACE"]) or behind[1:2] == ["KIND"]
    return terminal == "_COMMA" and (not at or behind[:1] != ["PLACE"])


@lru_cache(maxsize=1024)
def parses(terminals: tuple[str, ...]) -> tuple[Phrase, ...]:
    """Every way in which the grammar reads them."""
    from lark import UnexpectedInput

    try:
        tree = _parser().parse(terminals)
    except UnexpectedInput:
        return ()
    found = tuple(one for one, _count in zip(_unfolded(tree), range(_MOST_PARSES + 1), strict=False))
    return tuple(one for one in found if isinstance(one, Phrase)) if len(found) <= _MOST_PARSES else ()


def _unfolded(node: Any) -> Iterator[Phrase | int]:
    if isinstance(node, str):
        yield int(node)
    elif node.data == "_ambig":
        for child in node.children:
            yield from _unfolded(child)
    else:
        for parts in product(*map(_unfolded, node.children)):
            if sum(isinstance(part, Phrase) and "place" in part.rule for part in parts) < 2:
                yield Phrase(str(node.data), parts)


@cache
def _parser() -> "Lark":
    from lark import Lark, Token
    from lark.lexer import Lexer

    class Terminals(Lexer):
        def __init__(self, _configuration: object) -> None: ...

        def lex(self, terminals: Sequence[str]) -> Iterator[Token]:  # type: ignore[override]
            return (Token(terminal, str(index)) for index, terminal in enumerate(terminals))

    return Lark(_GRAMMAR, parser="earley", lexer=Terminals, ambiguity="explicit")

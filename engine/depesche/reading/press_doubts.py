"""Whether a paragraph below a press heading looks meant for the GM."""

import re
from collections.abc import Sequence
from itertools import pairwise

from depesche.base.i18n import Text
from depesche.notation.headings import Section
from depesche.notation.set_phrases import read_vote, split_password
from depesche.notation.tokens import tokenize
from depesche.notation.vocabulary import meanings_in, vocabulary
from depesche.reading.recognising import is_bare_order, is_instruction, section_of
from depesche.reading.word_kinds import CONTENT, OWN, PLACE, POWER, Occasion, Word, all_kinds, kinds_of_words

_MAIL_HEADER = re.compile(
    r"(?:<|^[^:\n]{1,20}[:：][^@\n]{0,80}?)[\w.+-]{1,64}@[\w-]+\.\w|^\s*(?:>|-{3,}\s*\w.*-{3,}\s*$)|\b(?:schrieb|wrote)\b.{0,80}:\s*$",
    re.M,
)
_SPEECH = re.compile(r"„[^„“]{1,400}“")  # what a story's people say is not the writer's
_LABELLED = re.compile(r"^\W{0,3}[^\W\d][\w .'-]{0,20}\s?[:：] ?\S")
_BRACKETED = re.compile(r"[(\[{][^()\[\]{}]{12,400}[)\]}]")
_RULE = re.compile(r"\s*[-_=]{8,}\s*")
_PRIVATE_SIGNS = re.compile(r";-?[)D]|😉|^\d{5} [A-ZÄÖÜ]", re.M)  # a wink, or a postal address
_IN_CHARACTER = frozenset({"title", OWN, POWER, PLACE})
_LONGEST = 2000  # characters of a line
_FEW_WORDS = 5


def doubt_about(occasion: Occasion, lines: Sequence[str], password: str, above: Sequence[str]) -> Text | None:
    """`above` are the lines of the paragraphs before it."""
    is_first = not above
    text = _SPEECH.sub(" ", "\n".join(lines)) if above else "\n".join(lines)
    words = (
        [word for line in lines for word in _words(occasion, line)] if len(text) > _LONGEST else _words(occasion, text)
    )
    tokens = [word.token for word in words] if len(text) > _LONGEST else tokenize(text)
    kinds = all_kinds(words) | meanings_in(tokens, "press")
    first = {*all_kinds(words[:1]), *vocabulary("press").longest(tokens, 0)[0]}
    if "password" in kinds or split_password(text) or (password and _holds("\n".join(lines), password)):
        return Text("This may tell a password.")
    if "secrecy" in kinds or (
        "grey" in kinds and (len(words) <= _FEW_WORDS or "press" in kinds or lines[0].rstrip().endswith(":"))
    ):
        return Text("This may be a wish for secrecy.")
    if _MAIL_HEADER.search(text) or (
        sum(bool(_LABELLED.match(line)) for line in lines) >= 3 and re.search(r"\d:\d\d", text)
    ):
        return Text("This may be the start of a quoted mail.")
    if _gives_orders(occasion, lines, kinds, is_first):
        return Text("This may be meant as an instruction.")
    addressed = (
        "greeting" in first
        and not all_kinds(words[:_FEW_WORDS]) & _IN_CHARACTER
        and "audience" not in meanings_in(tokens[:_FEW_WORDS], "press")
        and _is_short(occasion, lines[0].split(",")[0])
    )
    signs_off = "farewell" in first and not is_first and not kinds & _IN_CHARACTER
    private = not is_first and ("to_gm" in kinds or _drops_the_role(kinds, words, text, "\n".join(above)))
    private = private or any(_is_aside(occasion, found[0]) for found in _BRACKETED.finditer(text[:_LONGEST]))
    private = private or ("placeholder" in kinds and len(words) <= 2 * _FEW_WORDS and not kinds & _IN_CHARACTER)
    private = private or (not is_first and _PRIVATE_SIGNS.search(text) is not None)
    if "postscript" in first or "gm" in kinds or addressed or signs_off or private or (is_first and "to_gm" in first):
        return Text("This may be meant for the GM.")
    return None


def turns_away(occasion: Occasion, line: str) -> bool:
    """Whether it starts something new, even right below another line."""
    first = {*all_kinds(_words(occasion, line[:40])[:1]), *vocabulary("press").longest(tokenize(line[:40]), 0)[0]}
    is_label = line.rstrip().endswith(":") and (section_of(occasion.board, line) or _is_short(occasion, line))
    starts_anew = line[:1].isupper() and (first & {"to_gm", "gm"} or _is_about_the_text(_kinds(occasion, line)))
    return bool(first & {"postscript", "farewell"} or starts_anew or is_label or _RULE.fullmatch(line))


def is_sign_off(occasion: Occasion, lines: Sequence[str], password: str) -> bool:
    """The player's own, under the mail. A ruler's, under his letter, is press."""
    words = _words(occasion, "\n".join(lines))
    rest = all_kinds([word for word in words if "farewell" not in word.kinds])
    is_plain = rest <= {CONTENT, "small", "polite", "greeting", "life", "plain", OWN} and "farewell" in all_kinds(
        words[:3]
    )
    return is_plain and len(words) <= 8 and not (password and _holds(" ".join(lines), password))


def says_none(occasion: Occasion, text: str) -> bool:
    """As in "Presse: diesmal keine"."""
    words = _words(occasion, text)
    is_empty = all(word.kinds & {"none", "small", "polite"} for word in words) and len(words) <= _FEW_WORDS
    return is_empty and ("none" in all_kinds(words) if words else len(text.strip()) <= 3)


def _words(occasion: Occasion, text: str) -> list[Word]:
    return kinds_of_words(occasion, text, tokenize(text[:_LONGEST]))


def _kinds(occasion: Occasion, text: str) -> frozenset[str]:
    return all_kinds(_words(occasion, text)) | meanings_in(tokenize(text[:_LONGEST]), "press")


def _is_about_the_text(kinds: frozenset[str]) -> bool:
    return "writer" in kinds and bool(kinds & {"points", "alters"}) and not kinds & _IN_CHARACTER


def _is_short(occasion: Occasion, line: str) -> bool:
    return len(_words(occasion, line)) <= _FEW_WORDS


def _holds(text: str, password: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(password)}(?!\w)", text, re.IGNORECASE) is not None


def _gives_orders(occasion: Occasion, lines: Sequence[str], kinds: frozenset[str], is_first: bool) -> bool:
    """The press may talk of orders; they are in doubt where they stand by themselves or are announced."""
    board = occasion.board
    if any(read_vote(tokenize(line[:80])) is not None for line in lines):
        return True
    if section_of(board, lines[0]) not in (None, Section.PRESS) and any(is_instruction(board, line) for line in lines):
        return True
    if any(_is_a_condition(line) and not is_instruction(board, below) for line, below in pairwise(lines[:20])) or (
        not is_first and {"writer", "game", PLACE} <= kinds and is_instruction(board, lines[0].split(",")[-1])
    ):
        return True
    in_notation = [
        line
        for line in lines
        if re.search(r"\b[AF] \w{3}\b|\b\w{3} ?[-–>]+ ?\w{3}\b", line) and is_instruction(board, line)
    ]
    is_announced = kinds & {"to_gm", "alters", "points", "farewell"} or (not is_first and kinds & {"orders", "game"})
    return bool(
        in_notation
        and (is_announced or (in_notation[0] is lines[0] and not is_first and is_bare_order(board, lines[0])))
    )


def _is_a_condition(line: str) -> bool:
    """The press cannot depend on one."""
    tokens = tokenize(line[:200])
    is_short = len(tokens) <= 2 * _FEW_WORDS and line.rstrip().endswith(":")
    return is_short and any("if" in vocabulary("openers").longest(tokens, at)[0] for at in (0, 1))


def _drops_the_role(kinds: frozenset[str], words: Sequence[Word], text: str, above: str) -> bool:
    """A later paragraph that turns to "I" or "you", to the writer's daily life, or to the text around it."""
    persons = kinds & {"writer", "you"}
    new = persons - meanings_in(tokenize(above[-_LONGEST:]), "press")
    if text.split("\n")[0].rstrip().endswith(":") and "label" in meanings_in(tokenize(text.split("\n")[0]), "press"):
        return True
    if kinds & _IN_CHARACTER:
        return ("writer" in new and "life" in kinds) or bool("writer" in persons and kinds & {"alters", "press"})
    announces = text.rstrip().endswith(":") and len(text.split()) > _FEW_WORDS
    is_private = persons and kinds & {"life", "points", "press"} and "game" not in kinds
    private = sum(2 * ("life" in word.kinds) + 3 * ("points" in word.kinds) for word in words)
    is_off_topic = not kinds & {"game", "forces"} and (private > 5 or _RULE.match(text))
    return bool(new or announces or is_private or is_off_topic or "alters" in kinds)


def _is_aside(occasion: Occasion, text: str) -> bool:
    """A remark of the writer's own amid the article."""
    kinds = _kinds(occasion, text)
    return bool(kinds & {"writer", "you", "to_gm", "alters"} or (text.startswith("[") and "?" in text))

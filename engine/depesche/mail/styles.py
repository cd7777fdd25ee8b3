"""The visible elements and texts of an HTML page, each with how it looks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import tinycss2  # type: ignore[import-untyped]
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from depesche.mail import limits

_UNSEEN = frozenset({"head", "script", "style", "title", "xml", "template", "-comment"})
_BLOCK = re.compile(
    "address|article|aside|blockquote|body|caption|center|d[dlt]|div|fieldset|figure|footer|form|h[1-6r]|header|li"
    "|main|nav|[ou]l|p|pre|section|table|tr"
)
_QUOTE = re.compile(r"\bcite\b|_quote|border-left")
_WORD_PARAGRAPH = re.compile("mso(?:normal|plaintext|listparagraph)")  # tight even where its style sheet is lost
_ZERO = re.compile(r"0(?![.,\d]*[1-9])")


class Look(NamedTuple):
    tag: str = ""
    is_block: bool = False
    is_quote: bool = False
    is_signature: bool = False
    is_spaced: bool = False  # an empty line follows it
    # The rest holds for everything inside the element, too.
    in_cell: bool = False
    preformatted: bool = False
    struck: bool = False
    wingdings: bool = False

    @property
    def is_cell_paragraph(self) -> bool:
        """Word wraps each cell's text in a paragraph, and yet a row is one line."""
        return self.tag == "p" and self.in_cell


def walk(page: str) -> Iterator[tuple[Look, str | bool]]:
    """True where an element opens, False where it closes, and the texts between."""
    tree = LexborHTMLParser(page)
    sheet = _styles_by_element(tree)
    pending: list[tuple[Look, LexborNode | None]] = [(Look(), tree.root)]
    while pending:
        outer, node = pending.pop()
        if node is None:
            yield outer, False
        elif node.tag == "-text":
            yield outer, node.text_content or ""
        elif node.tag not in _UNSEEN:
            style = sheet[node.mem_id] | _declarations(node.attributes.get("style") or "")
            if style.get("display") != "none" and "hidden" not in node.attributes:
                look = _look(node, style, outer)
                yield look, True
                pending += [(look, child) for child in (None, *reversed(list(node.iter(include_text=True))))]


def _look(node: LexborNode, style: dict[str, str], outer: Look) -> Look:
    tag = node.tag or ""
    given = {name: (value or "").lower() for name, value in node.attributes.items()}
    names = " ".join(given.get(name, "") for name in ("class", "id", "type"))
    only_indented = any(name.startswith("margin") for name in style) or "indent" in names
    is_quote = tag == "blockquote" and (not only_indented or bool(_QUOTE.search(" ".join([names, *style]))))
    is_block = bool(_BLOCK.fullmatch(tag))
    is_tight = _WORD_PARAGRAPH.search(names) or _ZERO.match(style.get("margin-bottom", style.get("margin", "")))
    decoration = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    font = style.get("font-family", given.get("face"))
    return Look(
        tag,
        is_block,
        is_quote or given.get("name") == "quote",  # GMX and web.de
        is_signature=is_block and "signature" in names,
        is_spaced=tag == "p" and not is_tight,
        in_cell=outer.in_cell or tag in ("td", "th"),
        preformatted=outer.preformatted or tag == "pre" or style.get("white-space", "").startswith("pre"),
        struck=outer.struck or tag in ("s", "strike", "del") or "line-through" in decoration,
        wingdings=outer.wingdings if font is None else "wingdings" in font,
    )


def _styles_by_element(tree: LexborHTMLParser) -> dict[int, dict[str, str]]:
    """Of two rules the later one wins."""
    styles: dict[int, dict[str, str]] = defaultdict(dict)
    rules = tinycss2.parse_stylesheet("\n".join(node.text() for node in tree.css("style")))
    for rule in [rule for rule in rules if rule.type == "qualified-rule"][: limits.STYLE_RULES]:
        declarations = _declarations(rule.content)
        with suppress(SelectolaxError):  # a mail program also passes over a selector that it does not know
            for node in tree.css(tinycss2.serialize(rule.prelude).strip()):
                styles[node.mem_id] |= declarations
    return styles


def _declarations(source: Any) -> dict[str, str]:
    found = (each for each in tinycss2.parse_blocks_contents(source) if each.type == "declaration")
    return {each.lower_name: tinycss2.serialize(each.value).strip().lower() for each in found}

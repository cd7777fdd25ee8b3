"""HTML mail to the plain text that its mail program would have sent. Nothing in it is loaded or run.

One pass over the tags: parsers that build a tree take quadratic time on deep nesting and on long attribute lists.
"""

import html
import re
from collections import Counter
from dataclasses import dataclass, replace

from depesche.base import cancelling
from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.mail import limits
from depesche.mail.decoding import clean, decode

_TOKEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<[!?][^>]*>?"
    r"|<(?P<unseen>script|style|title|xml|template)\b.*?(?:</(?P=unseen)\b[^>]*>?|\Z)"
    r"""|<(?P<end>/?)(?P<tag>[a-z][^\s/<>]*)(?P<attributes>(?:=\s?"[^"]{0,2000}"|[^<>])*+)>?""",
    re.I | re.S,
)
_PAGE = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--|<!doctype html|<(?:html|head|body|meta|div|p|span|table|pre)[\s>])", re.I
)
_CHARSET = re.compile(rb"""charset=["']?([\w-]+)""", re.I)
_SPACES = re.compile(r"[ \t\n]+")
_BLOCKS = frozenset(
    """address article aside blockquote caption center dd div dl dt fieldset figure footer form h1 h2 h3 h4 h5 h6
    header li main nav ol p pre section table tr ul""".split()  # noqa: SIM905
)
_VOID = frozenset({"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"})
_INDENTED = re.compile(r"""^(?!.*(?:type=["']?cite|_quote|border-left)).*(?:margin|indent)""", re.S)
_QUOTED = re.compile(r"""name=["']?quote\b""")  # GMX and web.de
_SIGNATURE = re.compile(r"""(?:class|id)=["']?[\w -]{0,60}signature""")
_NO_MARGIN = re.compile(r"msonormal|msoplaintext|msolistparagraph|margin(?:-bottom)?: ?0(?![.,\d]*[1-9])")
_TIGHT_PARAGRAPHS = re.compile(r"[\s>}]p ?\{[^{}]{0,100}margin(?:-bottom)?: ?0(?![.\d]*[1-9])", re.I)
_HIDDEN = re.compile(r"display: ?none")
_PREFORMATTED = re.compile(r"white-space: ?pre")
_WINGDINGS = str.maketrans({"à": "→", "è": "→", "ß": "←", "J": "☺", "L": "☹", "§": "•", "Ø": "•"})


@dataclass(frozen=True)
class Rendering:
    text: str
    remarks: tuple[Text, ...]
    beats_plain_text: bool
    """Whether it has struck text or symbols, which a plain twin of it gets wrong."""
    marks_quotes: bool
    signatures: tuple[range, ...]
    """The lines that stand in a signature's box."""


@dataclass(frozen=True)
class _Element:
    tag: str = ""
    quote_depth: int = 0
    preformatted: bool = False
    hidden: bool = False
    struck: bool = False
    wingdings: bool = False
    spaced: bool = False
    signature_from: int | None = None


def is_page(text: str) -> bool:
    return _PAGE.match(text[:1000]) is not None


def decode_page(data: bytes, charset: str = "") -> str:
    declared = _CHARSET.search(data[:2000])
    return decode(data, charset or (declared[1].decode() if declared else ""))


def render(page: str) -> Rendering:
    if page.count("<") > limits.HTML_TAGS:
        raise DepescheError(_("The mail has more than {limit} HTML tags.", limit=limits.HTML_TAGS))
    writer = _Writer(spaces_paragraphs=not _TIGHT_PARAGRAPHS.search(page))
    position = 0
    for token in _TOKEN.finditer(page):
        cancelling.beat()
        writer.write(page[position : token.start()])
        position = token.end()
        if token["end"]:
            writer.close(token["tag"].lower())
        elif token["tag"]:
            writer.open(token["tag"].lower(), token["attributes"].lower())
    writer.write(page[position:])
    return writer.finish()


class _Writer:
    def __init__(self, spaces_paragraphs: bool) -> None:
        self._spaces_paragraphs = spaces_paragraphs
        self._stack = [_Element()]
        self._open: Counter[str] = Counter()
        self._lines: list[str] = []
        self._pieces: list[str] = []
        self._struck: list[str] = []
        self._gap_due = False
        self._line_is_struck = False
        self._cell_start = 0  # how many pieces of this line stand before the current table cell
        self._has_symbols = False
        self._has_marks = False
        self._signatures: list[range] = []

    def open(self, tag: str, attributes: str) -> None:
        if tag == "p" and self._stack[-1].tag == "p":
            self.close("p")
        parent = self._stack[-1]
        hidden = parent.hidden or bool(_HIDDEN.search(attributes))
        if not hidden:
            self._lay_out(tag)
        if tag in _VOID:
            return
        quotes = (tag == "blockquote" and not _INDENTED.match(attributes)) or bool(_QUOTED.search(attributes))
        signs = tag in _BLOCKS and not parent.quote_depth and bool(_SIGNATURE.search(attributes))
        self._has_marks |= quotes or signs
        self._open[tag] += 1
        self._stack.append(
            _Element(
                tag,
                quote_depth=min(parent.quote_depth + quotes, limits.NESTING + 1),
                preformatted=parent.preformatted or tag == "pre" or bool(_PREFORMATTED.search(attributes)),
                hidden=hidden,
                struck=parent.struck or tag in ("s", "strike", "del") or "line-through" in attributes,
                wingdings="wingdings" in attributes or (parent.wingdings and "font-family" not in attributes),
                spaced=tag == "p" and self._spaces_paragraphs and not _NO_MARGIN.search(attributes),
                signature_from=len(self._lines) if signs else None,
            )
        )

    def close(self, tag: str) -> None:
        while self._open[tag]:
            element = self._stack[-1]
            if element.tag in _BLOCKS and tag not in _BLOCKS and tag not in ("td", "th", "body", "html"):
                # <s><div>…</s>: the style ends, the block goes on.
                self._stack[-1] = replace(element, struck=element.struck and tag not in ("s", "strike", "del"))
                return
            if element.tag in _BLOCKS and not element.hidden and not self._is_cell_paragraph(element.tag):
                self._end_line()
                self._gap_due |= element.spaced
            if element.signature_from is not None:
                self._signatures.append(range(element.signature_from, len(self._lines)))
            self._open[self._stack.pop().tag] -= 1
            if element.tag == tag:
                return

    def write(self, source: str) -> None:
        element = self._stack[-1]
        if element.hidden or not source:
            return
        text = html.unescape(re.sub(r"&#\d{10,}", "\ufffd", source))
        if element.struck and text.strip():
            if not element.quote_depth:
                self._struck.append(text)
            self._line_is_struck = True
            return
        if element.wingdings:
            self._has_symbols = True
            text = text.translate(_WINGDINGS)
        if element.preformatted:
            limits.check_lines(text.count("\n"), limits.TEXT_LINES)
            *finished, text = text.split("\n")
            for line in finished:
                self._pieces.append(line)
                self._break_line()
        else:
            text = _SPACES.sub(" ", text)
            if not self._pieces or self._pieces[-1].endswith(" "):
                text = text.lstrip(" ")
        if text:
            self._pieces.append(text)

    def finish(self) -> Rendering:
        self._end_line()
        struck = " ".join(clean(" ".join(self._struck)).split())
        remarks = (Text("Struck-through text was left out: “{text}”", text=struck[:200]),) if struck else ()
        return Rendering(
            clean("\n".join(self._lines)),
            remarks,
            bool(struck) or self._has_symbols,
            self._has_marks,
            tuple(self._signatures),
        )

    def _lay_out(self, tag: str) -> None:
        if tag == "br":
            self._break_line()
        elif self._is_cell_paragraph(tag) and len(self._pieces) <= self._cell_start:
            return
        elif tag in _BLOCKS or tag == "hr":
            self._end_line()
        elif tag in ("td", "th"):
            self.write(" ")
            self._cell_start = len(self._pieces)
        if tag == "hr":
            self._pieces.append("_" * 32)
            self._break_line()

    def _is_cell_paragraph(self, tag: str) -> bool:
        """Word wraps each cell's text in a paragraph, and yet a row is one line."""
        return tag == "p" and bool(self._open["td"] or self._open["th"])

    def _end_line(self) -> None:
        if self._pieces or self._line_is_struck:
            self._break_line()

    def _break_line(self) -> None:
        line = "".join(self._pieces).replace("\xa0", " ")
        self._pieces.clear()
        self._cell_start = 0
        line = line if line == "-- " else line.rstrip()
        struck, self._line_is_struck = self._line_is_struck, False
        if struck and not line:  # an empty line would end a conditional branch
            return
        marks = ">" * self._stack[-1].quote_depth
        if self._gap_due:
            self._lines.append(marks)
        self._gap_due = False
        self._lines.append(f"{marks} {line}".rstrip() if marks else line)
        limits.check_lines(len(self._lines), limits.TEXT_LINES)

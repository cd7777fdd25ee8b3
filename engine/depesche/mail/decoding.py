"""Bytes to clean text, whatever encoding they have and whatever they claim to have."""

import codecs
import re
import unicodedata
from itertools import groupby

from depesche.base.files import decode_text
from depesche.base.i18n import Text

_REPLACED = "\ufffd"
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_WESTERN = {"ascii", "utf-8", "iso8859-1", "cp1252"}
_NO_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap"}
_USUAL_SIGNS = "äöüÄÖÜßé–—…„“”’"
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]")  # with a terminal's colours
_SURROGATE = re.compile("[\ud800-\udfff]")
_UTF8_UMLAUT_OR_DASH = re.compile(rb"\xc3[\x84\x96\x9c\x9f\xa4\xb6\xbc]|\xe2\x80[\x90-\xa6]")
_NOT_LATIN = re.compile(rb"[\x80-\x9f]|\xc3[\xa4\xb6\xbc]")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_FOREIGN_RUN = re.compile("[^\x00-\u02ff]{32,}")
_MOST_ACCENTS = 30


def decode(data: bytes, charset: str = "") -> str:
    """Clean text. Mail programs often mislabel western text, so for that the bytes decide."""
    if is_wide(data):
        return clean(decode_text(data))
    codec = _codec(charset)
    if codec not in _WESTERN and not (codec == "iso8859-15" and _NOT_LATIN.search(data)):
        return clean(data.decode(codec, "replace"))
    try:
        return clean(data.decode("utf-8"))
    except UnicodeDecodeError:
        if _UTF8_UMLAUT_OR_DASH.search(data):  # UTF-8 with a footer or a pasted piece in Windows-1252
            return clean(data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES))
    candidates = ("cp1252",) if charset else ("cp1252", "mac-roman", "cp850")
    return clean(max((data.decode(candidate, "replace") for candidate in candidates), key=_plausibility))


def is_wide(data: bytes) -> bool:
    """Whether this is UTF-16 or UTF-32, with a mark or without."""
    head = data[:400]
    fewer, more = sorted((head[::2].count(0), head[1::2].count(0)))
    return data.startswith(_WIDE_MARKS) or (more > len(head) / 4 and fewer < len(head) / 20)


def clean(text: str) -> str:
    """Plain line ends, composed umlauts, and nothing that a database or a label would choke on."""
    text = _CONTROL.sub("", _LINE_END.sub("\n", text))
    if text.isascii():
        return text
    text = _SURROGATE.sub(_REPLACED, text).replace("\uf0e0", "→").replace("\uf0e8", "→")  # Outlook's Wingdings
    return unicodedata.normalize("NFC", _FOREIGN_RUN.sub(_fewer_accents, text))


def _fewer_accents(run: re.Match[str]) -> str:
    """Normalising takes quadratic time on a long row of accents, and no script needs one."""
    groups = groupby(run[0], key=lambda sign: unicodedata.category(sign).startswith("M"))
    return "".join("".join(signs)[: _MOST_ACCENTS if accents else None] for accents, signs in groups)


def damage_remarks(*texts: str) -> tuple[Text, ...]:
    if any(_REPLACED in text for text in texts):
        return (Text("Some characters could not be decoded and are shown as {sign}.", sign=_REPLACED),)
    if any(sign in text for text in texts for sign in ("Ã¼", "Ã¤", "Ã¶", "â€“")):
        return (Text("Umlauts or dashes are garbled: a program has converted this text twice."),)
    return ()


def unflow(text: str, delete_space: bool) -> str:
    """Join the lines that `format=flowed` has wrapped (RFC 3676)."""
    paragraphs: list[tuple[int, list[str]]] = []
    flowing = False
    for line in text.split("\n"):
        content = line.lstrip(">")
        depth = len(line) - len(content)
        content = content.removeprefix(" ")
        separates = content == "-- "
        if not (flowing and content and not separates and paragraphs[-1][0] == depth):
            paragraphs.append((depth, []))
        flowing = content.endswith(" ") and bool(content.strip()) and not separates
        paragraphs[-1][1].append(content[:-1] if flowing and delete_space else content)
    return "\n".join(_with_quote_marks(depth, "".join(pieces)) for depth, pieces in paragraphs)


def _with_quote_marks(depth: int, line: str) -> str:
    # A ">" that the sender typed himself keeps the space that tells it from a quote.
    return f"{'>' * depth} {line}" if depth or line.startswith(">") else line


def _codec(charset: str) -> str:
    try:
        name = codecs.lookup(charset).name
        b"test".decode(name, "replace")
    except (LookupError, ValueError):
        return "utf-8"
    return "utf-8" if name in _NO_CHARSETS else name


def _plausibility(text: str) -> int:
    return sum(text.count(sign) for sign in _USUAL_SIGNS) + 2 * sum(text.count(word) for word in ("Rück", "üge", " – "))

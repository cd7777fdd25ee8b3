"""Bytes to clean text, whatever encoding they have and whatever they claim to have."""

import codecs
import re
import unicodedata
from itertools import groupby

from depesche.base.files import decode_text
from depesche.base.i18n import Text

_REPLACED = "\ufffd"
_DETECTED = {"ascii", "utf-8", "utf-16", "iso8859-1", "cp1252"}  # mail programs often mix these labels up
_NO_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap"}
_DECLARED = re.compile(rb"""charset=["']?([\w-]+)""", re.I)
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\u2028\u2029]")
_CONTROL = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\ufeff\u200e\u200f\u202a-\u202e]")  # also colours
_SURROGATE = re.compile("[\ud800-\udfff]")
# Windows' dashes and quotation marks under a Latin label, and Outlook's Wingdings arrows.
_MISPLACED = {byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0xA0)} | {
    0xF0E0: "→",
    0xF0E8: "→",
}
_FOREIGN_RUN = re.compile("[^\x00-\u02ff]{32,}")
_MOST_ACCENTS = 30
_SIGNED = re.compile(
    r"^-----BEGIN PGP SIGNED MESSAGE----- *\n(?:\w+: .*\n)* *\n((?:(?!-----BEGIN PGP).*\n)*+)"
    r"(?:-----BEGIN PGP SIGNATURE----- *\n(?:(?:\w+: .*|[\w+/=]* *)\n)*+-----END PGP SIGNATURE----- *$\n?)?",
    re.M,
)


def decode(data: bytes, charset: str = "") -> str:
    codec = codec_for(charset)
    return clean(decode_text(data) if codec in _DETECTED else data.decode(codec, "replace"))


def decode_page(data: bytes, charset: str = "") -> str:
    declared = _DECLARED.search(data[:2000])
    return decode(data, charset or (declared[1].decode() if declared else ""))


def codec_for(charset: str) -> str:
    try:
        name = codecs.lookup(charset).name
        b"test".decode(name, "replace")
    except (LookupError, ValueError):
        return "utf-8"
    return "utf-8" if name in _NO_CHARSETS else name


def charset_of(codepage: int | None) -> str:
    """The name of one of Windows' code pages."""
    if codepage and 28591 <= codepage <= 28605:
        return f"iso-8859-{codepage - 28590}"
    return {20866: "koi8-r", 50220: "iso-2022-jp"}.get(codepage or 0, f"cp{codepage or 1252}")


def clean(text: str) -> str:
    """Plain line ends, composed umlauts, and nothing that a database or a label would choke on."""
    text = _CONTROL.sub("", _LINE_END.sub("\n", text))
    if text.isascii():
        return text
    text = _SURROGATE.sub(_REPLACED, text).translate(_MISPLACED)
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


def without_armour(text: str) -> str:
    """A clear-signed text (RFC 4880, 7) as its sender typed it. The signature is not checked."""
    return _SIGNED.sub(lambda signed: re.sub(r"(?m)^- ", "", signed[1]), text)

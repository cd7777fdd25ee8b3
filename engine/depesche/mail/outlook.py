"""Outlook's .msg to a letter."""

import io
from dataclasses import replace
from datetime import UTC

from compressed_rtf import decompress  # type: ignore[import-untyped]
from olefile import OleFileIO  # type: ignore[import-untyped]
from oxmsg.properties import Properties
from oxmsg.storage import Storage

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.mail import limits
from depesche.mail.attachments import Gathering, MailReader
from depesche.mail.decoding import charset_of, clean, decode, decode_page
from depesche.mail.fields import address_in, header_text
from depesche.mail.letter import Letter
from depesche.mail.mime import letter_from_headers, read_mime
from depesche.mail.rich_text import as_html

# Property ids and the sizes of what precedes the properties, from [MS-OXPROPS] and [MS-OXMSG].
_CLASS, _SUBJECT, _SUBMITTED, _HEADERS = 0x001A, 0x0037, 0x0039, 0x007D
_BODY, _RICH_TEXT, _HTML, _MESSAGE_ID, _IN_REPLY_TO = 0x1000, 0x1009, 0x1013, 0x1035, 0x1042
_SENDER_ADDRESSES = (0x5D02, 0x0065, 0x5D01, 0x0C1F, 0x5D0A)  # Exchange puts a path of its own into some
_INTERNET_CODEPAGE, _MESSAGE_CODEPAGE = 0x3FDE, 0x3FFD
_DATA, _SHORT_NAME, _LONG_NAME, _MIME_TYPE, _CONTENT_ID = 0x3701, 0x3704, 0x3707, 0x370E, 0x3712
_TOP_OFFSET, _EMBEDDED_OFFSET = 32, 24
_EMBEDDED = "__substg1.0_3701000D"


class _Streams:
    """Texts are decoded here: the library fails on a wrong code page and takes Windows-1252 for Latin-9."""

    def __init__(self, storage: Storage, charset: str) -> None:
        self._by_name = {stream.name.upper(): stream.bytes_ for stream in storage.streams}
        self._charset = charset

    def binary(self, property_id: int, property_type: str = "0102") -> bytes:
        return self._by_name.get(f"__SUBSTG1.0_{property_id:04X}{property_type}", b"")

    def text(self, property_id: int) -> str:
        wide = self.binary(property_id, "001F").decode("utf-16-le", "replace")
        return clean(wide) or decode(self.binary(property_id, "001E"), self._charset)


def read_outlook(data: bytes, depth: int, read_mail: MailReader) -> Letter:
    try:
        return _letter(_load(data), _TOP_OFFSET, depth, read_mail)
    except DepescheError:
        raise
    except Exception as error:  # the libraries raise whatever a damaged file leads them to
        raise DepescheError(_("The file is no Outlook mail, or it is damaged.")) from error


def _load(data: bytes) -> Storage:
    # The library follows circular chains of sectors for as long as these counts and sizes tell it to.
    counts = (int.from_bytes(data[offset : offset + 4], "little") for offset in (44, 64, 72))
    if data[30:34] not in (b"\x09\0\x06\0", b"\x0c\0\x06\0") or max(counts) > len(data) // 512:
        raise ValueError("impossible sector counts")
    with OleFileIO(io.BytesIO(data)) as file:
        sizes = [entry.size for entry in file.direntries if entry]
        if sum(sizes) > 2 * len(data):
            raise ValueError("streams are larger than the file")
        storage = Storage.from_ole(file)
        if any(kind is OSError and "stream" in issue.lower() for kind, issue in file.parsing_issues):
            raise ValueError("a stream is cut short")
        return storage


def _letter(storage: Storage, offset: int, depth: int, read_mail: MailReader) -> Letter:
    limits.check_nesting(depth)
    properties = Properties(storage, offset)
    streams = _Streams(storage, charset_of(properties.int_prop_value(_MESSAGE_CODEPAGE)))
    if streams.text(_CLASS).upper() == "IPM.NOTE.SMIME":
        raise DepescheError(_("The mail is encrypted or sealed with S/MIME. Copy its text from the mail program."))
    heading = _heading(streams, properties)
    if streams.text(_CLASS).upper() == "IPM.NOTE.SMIME.MULTIPARTSIGNED":  # its one attachment is the mail's content
        signed = read_mime(_Streams(next(storage.iter_attachment_storages()), "").binary(_DATA), depth, read_mail)
        content = {name: getattr(signed, name) for name in ("text", "html", "attachments", "enclosed", "remarks")}
        return replace(heading, **content)
    charset = charset_of(properties.int_prop_value(_INTERNET_CODEPAGE))
    letter = replace(
        heading, text=streams.text(_BODY), html=streams.text(_HTML) or decode_page(streams.binary(_HTML), charset)
    )
    limits.check_lines(letter.text.count("\n"), limits.TEXT_LINES)
    if not letter.html and (rich_text := streams.binary(_RICH_TEXT)):
        letter = _with_formatting(letter, rich_text)
    return _attachments(storage, depth, read_mail).added_to(letter)


def _with_formatting(letter: Letter, rich_text: bytes) -> Letter:
    try:
        rtf = decompress(rich_text[: limits.RICH_TEXT_BYTES])
    except Exception:  # the library raises nothing more particular
        if not letter.text.strip():
            raise
        return replace(letter, remarks=(Text("The mail's formatting is damaged, so struck-through text is not seen."),))
    return replace(letter, html=as_html(rtf))


def _heading(streams: _Streams, properties: Properties) -> Letter:
    """A received mail keeps its internet headers; a sent one, or one from a colleague, has only properties."""
    letter = letter_from_headers(streams.text(_HEADERS))
    date = letter.date or properties.date_prop_value(_SUBMITTED)
    addresses = (address_in(text) for text in map(streams.text, _SENDER_ADDRESSES) if not text.startswith("/"))
    identity = f"{header_text(streams.text(_MESSAGE_ID))} {date.astimezone(UTC) if date else ''}"
    return replace(
        letter,
        subject=header_text(streams.text(_SUBJECT)) or letter.subject,
        sender=letter.sender or next(filter(None, addresses), ""),
        date=date,
        identity=letter.identity if letter.identity.strip() else identity,
        answers=letter.answers or bool(streams.text(_IN_REPLY_TO)),
    )


def _attachments(storage: Storage, depth: int, read_mail: MailReader) -> Gathering:
    gathering = Gathering(read_mail)
    for count, attachment in enumerate(storage.iter_attachment_storages(), 1):
        limits.check_parts(count)
        streams = _Streams(attachment, "")
        name = header_text(streams.text(_LONG_NAME) or streams.text(_SHORT_NAME))
        content_type = header_text(streams.text(_MIME_TYPE)).lower() or "application/octet-stream"
        embedded = next((each for each in attachment.storages if each.name == _EMBEDDED), None)
        if embedded and any(stream.name == "__properties_version1.0" for stream in embedded.streams):
            with gathering.surviving(name):
                gathering.letters.append(_letter(embedded, _EMBEDDED_OFFSET, depth + 1, read_mail))
        elif data := streams.binary(_DATA):
            shown = content_type.startswith("image/") and bool(streams.text(_CONTENT_ID))
            gathering.add(name, content_type, data, depth, shown=shown)
        else:
            gathering.remarks.append(Text("The attachment “{name}” was not read.", name=name or content_type))
    return gathering

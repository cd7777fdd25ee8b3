"""Gathering a mail's attachments, the same way for every kind of mail file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text
from depesche.mail import limits
from depesche.mail.decoding import damage_remarks, decode, decode_page
from depesche.mail.formats import Format, format_of
from depesche.mail.letter import Letter
from depesche.mail.markup import render
from depesche.mail.message import Attachment

MailReader = Callable[[bytes, str, int], list[Letter]]
"""Reads an attached mail file, given its bytes, its name and how deep it is nested."""

_TEXT_SUFFIXES = (".txt", ".text", ".md", ".json", ".csv", ".htm", ".html")
_TEXT_TYPES = ("text/plain", "text/markdown", "text/csv", "text/html", "application/json")
_NEVER_ORDERS = (
    "signature",
    "pgp-keys",
    "vcard",
    "calendar",
    "applefile",
    "rfc822-headers",
    ".vcf",
    ".ics",
    ".asc",
    ".p7s",
)


@dataclass
class Gathering:
    read_mail: MailReader
    files: list[Attachment] = field(default_factory=list)
    letters: list[Letter] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)

    def add(
        self, name: str, content_type: str, data: bytes, depth: int, charset: str = "", shown: bool = False
    ) -> None:
        """`shown` is for an image inside the text, such as a logo."""
        name = name.replace("\\", "/").rpartition("/")[2]
        kind = format_of(data, name)
        routine = name.lower().endswith(_NEVER_ORDERS) or content_type.endswith(_NEVER_ORDERS)
        declared = name.lower().endswith(_TEXT_SUFFIXES) or content_type in _TEXT_TYPES or "." not in name
        text = None
        with self.surviving(name or content_type):
            if not routine and (kind in (Format.MAIL, Format.MBOX, Format.OUTLOOK) or content_type == "message/rfc822"):
                self.letters += self.read_mail(data, name if kind is not Format.TEXT else ".eml", depth + 1)
                return
            if kind in (Format.TEXT, Format.PAGE) and declared and not (routine or content_type.startswith("image/")):
                text = self._text(data, charset, kind)
            elif not routine and not shown:
                self.remarks.append(Text("The attachment “{name}” was not read.", name=name or content_type))
        self.files.append(Attachment(name, content_type, data, text))

    @contextmanager
    def surviving(self, name: str) -> Iterator[None]:
        """A broken attachment does not cost the mail."""
        try:
            yield
        except DepescheError as error:
            self.remarks.append(not_read(name, error))

    def added_to(self, letter: Letter) -> Letter:
        remarks = (*letter.remarks, *self.remarks)
        return replace(letter, attachments=tuple(self.files), enclosed=tuple(self.letters), remarks=remarks)

    def _text(self, data: bytes, charset: str, kind: Format) -> str:
        page = render(decode_page(data, charset)) if kind is Format.PAGE else None
        text = page.text if page else decode(data, charset)
        limits.check_lines(text.count("\n"), limits.TEXT_LINES)
        self.remarks += (*(page.remarks if page else ()), *damage_remarks(text))
        return text


def not_read(name: str, error: DepescheError) -> Text:
    return Text("The attachment “{name}” was not read. {cause}", name=name, cause=str(error))

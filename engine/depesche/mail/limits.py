"""How much is read. Each limit lies far above real use; past one, that mail is refused at once."""

from depesche.base.errors import DepescheError
from depesche.base.i18n import _

MEGABYTE = 1024 * 1024
MAIL_BYTES = 25 * MEGABYTE
MBOX_BYTES = 500 * MEGABYTE
SOURCE_LINES = 1_000_000
TEXT_LINES = 50_000
NESTING = 30
PARTS = 1_000
HEADER_LENGTH = 4_000
HTML_TAGS = 200_000


def mail_too_large() -> DepescheError:
    return DepescheError(_("The mail is larger than {size} MB.", size=MAIL_BYTES // MEGABYTE))


def check_mbox_size(size: int) -> None:
    if size > MBOX_BYTES:
        raise DepescheError(
            _("The mailbox is larger than {size} MB. Export only the game's mails.", size=MBOX_BYTES // MEGABYTE)
        )


def check_lines(count: int, limit: int) -> None:
    if count > limit:
        raise DepescheError(_("The mail has more than {limit} lines.", limit=limit))


def check_nesting(depth: int) -> None:
    if depth > NESTING:
        raise DepescheError(_("The mail's parts or forwards are nested more than {limit} deep.", limit=NESTING))


def check_parts(count: int) -> None:
    if count > PARTS:
        raise DepescheError(_("The mail has more than {limit} parts.", limit=PARTS))

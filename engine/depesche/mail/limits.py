"""How much is read. Each limit lies far above real use; past one, that mail is refused at once."""

import re
from collections import Counter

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
HTML_TAGS = 50_000
HTML_NESTING = 300
STYLE_RULES = 500
RICH_TEXT_BYTES = 2 * MEGABYTE

_TAG = re.compile(r"<(/?)(?!(?:br|hr|img|meta|link|col|wbr|p|li|d[dt]|t[rdh])\b)([a-z][\w:]*)", re.I)  # those that nest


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


def check_page(page: str) -> None:
    """Before it is parsed: building the tree takes quadratic time on deep nesting."""
    if page.count("<") > HTML_TAGS:
        raise DepescheError(_("The mail has more than {limit} HTML tags.", limit=HTML_TAGS))
    unclosed: Counter[str] = Counter()
    for closes, tag in _TAG.findall(page.lower()):
        unclosed[tag] += -1 if closes else 1
        if (unclosed := +unclosed).total() > HTML_NESTING:
            raise DepescheError(_("The mail's HTML is nested more than {limit} deep.", limit=HTML_NESTING))

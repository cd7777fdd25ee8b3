"""The values of header fields: subjects, addresses and dates."""

import re
from datetime import UTC, datetime

from depesche.mail.decoding import clean
from depesche.mail.limits import HEADER_LENGTH

_REPLY = "re|aw|antw|antwort|sv|vs|odp|r|rif|res|ynt|vá|απ|отв|ответ|回复|答复|回覆|返信|답장|회신|השב|رد"
_FORWARD = "fwd?|wg|wtr|tr|rv|enc|i|vb|vl|pd|doorst|ilt|továbbítás|πρθ|转发|轉寄|転送|전달"
_PREFIX = re.compile(rf"\s*(?:\[[^\]]{{0,40}}\]\s*|\[)?(?:({_REPLY})|{_FORWARD})(?:\[\d+\])?\s?[:：]", re.I)


def header_text(value: str) -> str:
    """One line, with its encoded words decoded."""
    value = " ".join(clean(value[:HEADER_LENGTH]).split())
    if "=?" in value:
        from email.policy import default

        value = " ".join(clean(default.header_factory("Subject", value)).split())
    return value


def address_in(value: str) -> str:
    """The one address of a From header, or nothing."""
    from email.policy import default

    try:
        named = default.header_factory("From", " ".join(value[:HEADER_LENGTH].split())).addresses
    except Exception:  # the parser trips over some malformed addresses
        return ""
    found = {clean(each.addr_spec).lower() for each in named if each.username and each.domain}
    return found.pop() if len(found) == 1 else ""


def date_in(value: str) -> datetime | None:
    from email.utils import parsedate_to_datetime

    try:
        moment = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC) if 1990 <= moment.year < 3000 else None


def is_reply(subject: str) -> bool:
    prefix = _PREFIX.match(subject)
    return bool(prefix and prefix[1])


def is_forward(subject: str) -> bool:
    prefix = _PREFIX.match(subject)
    return bool(prefix and not prefix[1])


def without_prefixes(subject: str) -> str:
    while prefix := _PREFIX.match(subject):
        subject = subject[prefix.end() :]
    return subject.strip()

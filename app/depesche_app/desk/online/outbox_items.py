"""A letter or a post, as the outbox shows it."""

from dataclasses import dataclass
from datetime import tzinfo

from depesche.base.dates import short_moment
from depesche.base.i18n import _, listed, speaking
from depesche.desk.online.account import Account
from depesche.desk.online.outbox import OutboxEntry
from depesche.desk.online.posting import BlogEntry
from depesche.game.postbook import Posting, SendingState
from depesche.report.text import report_text
from depesche_app.kit.widgets import Tone


@dataclass(frozen=True)
class OutboxItem:
    title: str
    state: str
    tone: Tone
    is_due: bool
    envelope: str
    text: str
    warnings: tuple[str, ...] = ()
    entry: OutboxEntry | None = None  # None for the post

    @property
    def can_go(self) -> bool:
        return self.entry is None or bool(self.entry.latest)


def letter_item(entry: OutboxEntry, zone: tzinfo) -> OutboxItem:
    letter, attempts = entry.dispatch.letter, [one for one in entry.latest.values() if one]
    refusals = [
        _("Refused for {recipient}: {reason}", recipient=one.recipient, reason=one.reason)
        for one in attempts
        if one.state is SendingState.REFUSED
    ]
    tone: Tone
    if not entry.latest:
        state, tone = _("no address"), "bad"
    elif entry.uncertain:
        state, tone = _("uncertain"), "warn"
    elif refusals:
        state, tone = _("refused"), "bad"
    elif entry.due:
        state, tone = _("not sent"), "muted"
    else:
        state, tone = _("sent"), "warn" if entry.unreachable else "good"
    sent = [one.at for one in attempts if one.state is SendingState.SENT]
    envelope = _lines(
        (_("To"), ", ".join(letter.to)),
        ("Bcc", ", ".join(letter.bcc)),
        (_("Subject"), letter.subject),
        (_("Attached"), listed(one.name for one in letter.attachments)),
        (_("Sent"), short_moment(max(sent), zone) if sent else ""),
        (_("Still due"), listed(entry.due) if sent else ""),
    )
    warnings = (*refusals, *([entry.lacking] if entry.unreachable else []))
    return OutboxItem(entry.dispatch.title, state, tone, bool(entry.due), envelope, letter.text, warnings, entry)


def post_item(post: BlogEntry, posting: Posting | None, account: Account) -> OutboxItem:
    is_there = bool(posting and posting.post)
    is_current = posting is not None and posting.version == post.version
    state = _("uploaded") if is_current else _("outdated") if is_there else _("not sent")
    envelope = _lines(
        (_("Blog"), posting.link if posting and is_there else account.blog.site if account.blog else ""),
        (_("Title"), post.title),
        (_("Category"), account.category or post.report.game.id),
    )
    with speaking(post.language):
        text = report_text(post.report, post.years)
    title = _("Draft on the blog") if account.posts_drafts else _("Post on the blog")
    return OutboxItem(title, state, "good" if is_current else "muted", not is_current, envelope, text)


def _lines(*parts: tuple[str, str]) -> str:
    return "\n".join(f"{name}: {value}" for name, value in parts if value)

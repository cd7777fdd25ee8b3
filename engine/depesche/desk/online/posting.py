"""Puts a report on the GM's blog. Each turn has one post, which a correction updates."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, speaking
from depesche.desk.desk import Desk
from depesche.desk.letters.report_mail import final_years
from depesche.desk.online.account import account_of
from depesche.desk.online.dispatches import Painter, report_topic, report_version
from depesche.desk.publication import note_published
from depesche.game.game_file import opened
from depesche.game.postbook import Posting
from depesche.post.servers import Service
from depesche.post.wordpress import Blog, BlogPost, open_blog
from depesche.report.centres import Tally
from depesche.report.html import report_fragment
from depesche.report.maps import MapKind, file_stem
from depesche.report.report import Report
from depesche.report.wording import edition_of
from depesche.rules.phase import Turn


@dataclass(frozen=True)
class BlogEntry:
    report: Report
    years: Sequence[Tally]
    language: str
    title: str
    maps: Mapping[MapKind, bytes]

    @property
    def version(self) -> str:
        return f"{report_version(self.report)} {self.report.deadline and self.report.deadline.timestamp()}"


@dataclass(frozen=True)
class Posted:
    post: BlogPost
    was_there: bool
    notices: tuple[str, ...]

    @property
    def summary(self) -> str:
        if self.post.is_draft:
            return _("The report is a draft on the blog: {link}", link=self.post.link)
        if self.was_there:
            return _("The post is up to date: {link}", link=self.post.link)
        return _("The report is on the blog: {link}", link=self.post.link)


def blog_entry(desk: Desk, paint: Painter, language: str = "", turn: Turn | None = None) -> BlogEntry:
    report = desk.report(turn)
    language = language or report.game.language
    with speaking(language):
        return BlogEntry(report, final_years(desk, report), language, edition_of(report).title, paint(report))


def posting_of(desk: Desk, entry: BlogEntry) -> Posting | None:
    site = account_of(desk).server(Service.BLOG).site
    with opened(desk.path) as game:
        return game.postbook.posting(site, report_topic(entry.report))


def post_report(desk: Desk, entry: BlogEntry, as_draft: bool | None = None) -> Posted:
    """By default as the account says. A post that is public never becomes a draft again."""
    account, posting, report = account_of(desk), posting_of(desk, entry), entry.report
    server, category = account.server(Service.BLOG), account.category or report.game.id
    as_draft = account.posts_drafts if as_draft is None else as_draft
    with speaking(entry.language):
        stem = file_stem(report)
        names = {
            kind: f"{stem}-{kind.label}-{hashlib.sha256(png).hexdigest()[:8]}.png" for kind, png in entry.maps.items()
        }
    with open_blog(server) as blog:
        old, notices = _earlier_post(blog, posting), []
        pictures = {kind: blog.picture(names[kind], png) for kind, png in entry.maps.items()}
        fields: dict[str, object] = {"status": "publish"} if not as_draft and (old is None or old.is_draft) else {}
        if old is None or posting is None:
            slug = blog.free_slug(stem.lower())
            fields = {"status": "draft", "slug": slug, **fields}
            if number := blog.category(category):
                fields["categories"] = [number]
            else:
                notices.append(_("The blog has no category “{name}”, and only an editor can add it.", name=category))
            posting = _claim(desk, Posting(server.site, report_topic(report), slug), posting)
        with speaking(entry.language):
            page = report_fragment(report, pictures, entry.years)
        note_published(desk.path, report.result.turn if report.result else None)
        post = blog.write(old, entry.title, page, **fields)
    with opened(desk.path, write=True) as game:
        game.postbook.save_posting(replace(posting, post=post.id, version=entry.version, link=post.link))
    return Posted(post, old is not None, tuple(notices))


def _earlier_post(blog: Blog, posting: Posting | None) -> BlogPost | None:
    if posting is None:
        return None
    return blog.with_id(posting.post) if posting.post else blog.with_slug(posting.slug)


def _claim(desk: Desk, posting: Posting, seen: Posting | None) -> Posting:
    with opened(desk.path, write=True) as game:
        if game.postbook.posting(posting.blog, posting.topic) != seen:
            raise DepescheError(_("Another program has just posted this report."))
        game.postbook.save_posting(posting)
    return posting

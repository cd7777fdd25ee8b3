"""A WordPress blog, by its REST interface and an application password."""

import html
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import PurePosixPath
from typing import Any

import httpx

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.post import connecting
from depesche.post.connecting import quoted
from depesche.post.passwords import password_for
from depesche.post.servers import Server

_ANY_STATUS = "publish,future,draft,pending,private"


@dataclass(frozen=True)
class BlogPost:
    id: int
    link: str
    is_draft: bool


class Blog:
    def __init__(self, client: httpx.Client, server: Server, password: str) -> None:
        self._client, self._server, self._password = client, server, password
        self._has_pretty_links = True
        self._rights: Mapping[str, bool] = {}

    def log_in(self) -> None:
        me = connecting.reached(partial(self._request, "GET", "users/me", {"context": "edit"}))
        # A blog with plain permalinks has no /wp-json.
        self._has_pretty_links = isinstance(_json_in(me), dict)
        found = self._answer(me) if self._has_pretty_links else self._ask("GET", "users/me", {"context": "edit"})
        self._client.timeout = httpx.Timeout(connecting.WORKING_SILENCE, connect=connecting.SILENCE)
        self._rights = found.get("capabilities") or {}
        if self._rights and not self._rights.get("upload_files"):
            raise DepescheError(
                _(
                    "{user} may not upload pictures to the blog. It takes an author or an editor.",
                    user=self._server.user,
                )
            )

    def picture(self, name: str, png: bytes) -> str:
        """Its address. It is uploaded unless the blog has one of that name, so a name must stand for one picture."""
        known = self._ask("GET", "media", {"slug": PurePosixPath(name).stem.lower()})
        headers = {"Content-Type": "image/png", "Content-Disposition": f'attachment; filename="{name}"'}
        return str((known[0] if known else self._ask("POST", "media", content=png, headers=headers))["source_url"])

    def category(self, name: str) -> int | None:
        """None if there is none of that name, and this user may not add one."""
        for one in self._ask("GET", "categories", {"search": html.escape(name, quote=False), "per_page": "100"}):
            if html.unescape(one["name"]).casefold() == name.casefold():
                return int(one["id"])
        if self._rights and not self._rights.get("manage_categories"):
            return None
        return int(self._ask("POST", "categories", json={"name": name})["id"])

    def with_id(self, number: int) -> BlogPost | None:
        """None if it was deleted or lies in the bin."""
        response = connecting.in_time(partial(self._request, "GET", f"posts/{number}", {"context": "edit"}))
        if response.status_code in (httpx.codes.NOT_FOUND, httpx.codes.GONE):
            return None
        found = self._answer(response)
        return None if found["status"] == "trash" else _post(found)

    def with_slug(self, slug: str) -> BlogPost | None:
        found = self._ask("GET", "posts", {"slug": slug, "status": _ANY_STATUS})
        return next((_post(one) for one in found if one["slug"] == slug), None)

    def free_slug(self, wanted: str) -> str:
        slugs = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
        return next(slug for slug in slugs if self.with_slug(slug) is None)

    def write(self, old: BlogPost | None, title: str, page: str, **fields: object) -> BlogPost:
        """As a block of HTML, WordPress adds no paragraphs and breaks of its own."""
        content = f"<!-- wp:html -->\n{page}<!-- /wp:html -->"
        values = {"title": html.escape(title, quote=False), "content": content, **fields}
        return _post(self._ask("POST", f"posts/{old.id}" if old else "posts", json=values))

    def _ask(self, method: str, route: str, query: Mapping[str, str] | None = None, **body: Any) -> Any:
        return self._answer(connecting.in_time(partial(self._request, method, route, query or {}, **body)))

    def _request(self, method: str, route: str, query: Mapping[str, str], **body: Any) -> httpx.Response:
        if self._has_pretty_links:
            return self._client.request(method, f"{self._server.site}/wp-json/wp/v2/{route}", params=query, **body)
        query = {"rest_route": f"/wp/v2/{route}", **query}
        return self._client.request(method, f"{self._server.site}/index.php", params=query, **body)

    def _answer(self, response: httpx.Response) -> Any:
        server, found = self._server, _json_in(response)
        if response.is_success and found is not None:
            return found
        if response.has_redirect_location:  # not followed: the password goes only where the GM has said
            target = quoted(response.headers["location"].partition("?")[0], self._password)
            raise DepescheError(_("The blog has moved to {address}. Please name it by that.", address=target))
        if response.is_success or (found is None and response.status_code == httpx.codes.NOT_FOUND):
            raise _no_wordpress(server)
        said = found.get("message", "") if isinstance(found, dict) else response.reason_phrase
        answer = quoted(f"{response.status_code} {html.unescape(str(said))}", self._password)
        if response.status_code == httpx.codes.UNAUTHORIZED:
            raise connecting.login_refused(server, answer)
        raise connecting.request_refused(server, answer)


@contextmanager
def open_blog(server: Server, password: str = "") -> Iterator[Blog]:
    password = password or password_for(server)
    login = (server.user, password) if server.user else None
    with (
        connecting.plain_failures(server, httpx.RequestError),
        httpx.Client(
            auth=login, verify=connecting.tls_context(), timeout=connecting.SILENCE, trust_env=False
        ) as client,
    ):
        blog = Blog(client, server, password)
        blog.log_in()
        yield blog


def _no_wordpress(server: Server) -> DepescheError:
    return DepescheError(_("No WordPress answers at {address}, or its REST interface is off.", address=server.site))


def _json_in(response: httpx.Response) -> Any:
    try:
        return response.json()
    except ValueError:
        return None


def _post(found: Mapping[str, Any]) -> BlogPost:
    return BlogPost(int(found["id"]), str(found.get("link", "")), found.get("status") in ("draft", "pending"))

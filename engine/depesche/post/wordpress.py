"""A WordPress blog, by its REST interface and an application password."""

import html
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import PurePosixPath
from typing import Any, Concatenate, ParamSpec

import httpx

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.post import connecting
from depesche.post.connecting import Outcome, quoted
from depesche.post.passwords import password_for
from depesche.post.servers import Server

_ANY_STATUS = "publish,future,draft,pending,private"
_NO_SUCH_ROUTE = (httpx.codes.NOT_FOUND, httpx.codes.METHOD_NOT_ALLOWED, httpx.codes.NOT_IMPLEMENTED)

Details = ParamSpec("Details")


@dataclass(frozen=True)
class BlogPost:
    id: int
    link: str
    is_draft: bool


def _as_wordpress_answers(
    step: Callable[Concatenate["Blog", Details], Outcome],
) -> Callable[Concatenate["Blog", Details], Outcome]:
    """For a step that takes an answer apart: JSON of another shape is not WordPress's."""

    def checked(blog: "Blog", /, *args: Details.args, **kwargs: Details.kwargs) -> Outcome:
        try:
            return step(blog, *args, **kwargs)
        except OSError:  # a bad certificate is a ValueError too
            raise
        except (LookupError, TypeError, ValueError, AttributeError):
            raise _no_wordpress(blog._server) from None

    return checked


class Blog:
    def __init__(self, client: httpx.Client, server: Server, password: str) -> None:
        self._client, self._server, self._password = client, server, password
        self._has_pretty_links = True
        self._rights: Mapping[str, bool] = {}

    def log_in(self) -> None:
        found = self._first_answer("users/me", {"context": "edit"})
        # Security plugins hide the users. Only somebody who is logged in may ask for drafts.
        if found.status_code in (*_NO_SUCH_ROUTE, httpx.codes.FORBIDDEN):
            found = self._first_answer("posts", {"status": _ANY_STATUS, "per_page": "1", "context": "edit"})
        me = self._answer(found)
        self._client.timeout = httpx.Timeout(connecting.WORKING_SILENCE, connect=connecting.SILENCE)
        self._rights = (me.get("capabilities") if isinstance(me, dict) else None) or {}
        if self._rights and not self._rights.get("upload_files"):
            raise DepescheError(
                _(
                    "{user} may not upload pictures to the blog. It takes an author or an editor.",
                    user=self._server.user,
                )
            )

    @_as_wordpress_answers
    def picture(self, name: str, png: bytes) -> str:
        """Its address. It is uploaded unless the blog has one of that name, so a name must stand for one picture."""
        slug = PurePosixPath(name).stem.lower()
        known = [one for one in self._list("media", {"slug": slug}) if one.get("slug") == slug]
        headers = {"Content-Type": "image/png", "Content-Disposition": f'attachment; filename="{name}"'}
        return str((known[0] if known else self._ask("POST", "media", content=png, headers=headers))["source_url"])

    @_as_wordpress_answers
    def category(self, name: str) -> int | None:
        """None if there is none of that name, and this user may not add one."""
        for one in self._list("categories", {"search": html.escape(name, quote=False), "per_page": "100"}):
            if html.unescape(one["name"]).casefold() == name.casefold():
                return int(one["id"])
        if self._rights and not self._rights.get("manage_categories"):
            return None
        response = self._response("POST", "categories", json={"name": name})
        if _error_code(response) == "term_exists":  # WordPress compares names more loosely
            return int(response.json()["data"]["term_id"])
        if response.status_code in (*_NO_SUCH_ROUTE, httpx.codes.FORBIDDEN):
            return None
        return int(self._answer(response)["id"])

    @_as_wordpress_answers
    def with_id(self, number: int) -> BlogPost | None:
        """None if it was deleted or lies in the bin."""
        response = self._response("GET", f"posts/{number}", {"context": "edit"})
        if response.status_code in _NO_SUCH_ROUTE and _error_code(response) != "rest_post_invalid_id":
            return BlogPost(number, "", is_draft=True)  # not WordPress's word that it is gone: never post it twice
        if response.status_code in (httpx.codes.NOT_FOUND, httpx.codes.GONE):
            return None
        found = self._answer(response)
        return None if found.get("status") == "trash" else _post(found)

    @_as_wordpress_answers
    def with_slug(self, slug: str) -> BlogPost | None:
        found = self._list("posts", {"slug": slug, "status": _ANY_STATUS})
        return next((_post(one) for one in found if one.get("slug") == slug), None)

    def free_slug(self, wanted: str) -> str:
        slugs = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
        return next(slug for slug in slugs if self.with_slug(slug) is None)

    @_as_wordpress_answers
    def write(self, /, old: BlogPost | None, title: str, page: str, **fields: object) -> BlogPost:
        """As a block of HTML, WordPress adds no paragraphs and breaks of its own."""
        content = f"<!-- wp:html -->\n{page}<!-- /wp:html -->"
        values = {"title": html.escape(title, quote=False), "content": content, **fields}
        return _post(self._ask("POST", f"posts/{old.id}" if old else "posts", json=values))

    def _first_answer(self, route: str, query: Mapping[str, str]) -> httpx.Response:
        """A blog with plain permalinks has no /wp-json."""
        for has_pretty_links in (True, False):
            self._has_pretty_links = has_pretty_links
            response = connecting.reached(partial(self._request, "GET", route, query))
            if _json_in(response) is not None or response.status_code == httpx.codes.UNAUTHORIZED:
                break
        return response

    def _list(self, route: str, query: Mapping[str, str]) -> list[dict[str, Any]]:
        response = self._response("GET", route, query)
        found = [] if response.status_code in _NO_SUCH_ROUTE else self._answer(response)
        return found if isinstance(found, list) else []

    def _ask(self, method: str, route: str, **body: Any) -> Any:
        return self._answer(self._response(method, route, **body))

    def _response(self, method: str, route: str, query: Mapping[str, str] | None = None, **body: Any) -> httpx.Response:
        return connecting.in_time(partial(self._request, method, route, query or {}, **body))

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
            raise connecting.login_refused(server, answer) if server.user else connecting.login_wanted(server)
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


def _error_code(response: httpx.Response) -> object:
    found = _json_in(response)
    return found.get("code") if isinstance(found, dict) else None


def _post(found: Mapping[str, Any]) -> BlogPost:
    return BlogPost(int(found["id"]), str(found.get("link", "")), found.get("status") in ("draft", "pending"))

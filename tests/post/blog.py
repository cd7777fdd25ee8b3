"""As much of WordPress's REST interface as Depesche uses. packaging/wordpress.py tries the real one."""

import json
import threading
from base64 import b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.post.servers import HOST, PASSWORD

_DELETED = {"code": "rest_post_invalid_id"}


class ImitatedBlog(HTTPServer):
    def __init__(self):
        super().__init__((HOST, 0), _Handler)
        self.posts, self.media, self.categories = [], [], []
        self.rights = {"upload_files": True, "manage_categories": True}
        self.has_pretty_links = True
        self.answers = {}  # by method and route: a status and what to say in place of the proper answer
        self.cuts_next_post = False  # after it has been stored
        self.url = f"https://gm@{HOST}:{self.server_port}/club"

    def answer(self, method, route, query, body, name):
        kind, _slash, number = route.partition("/")
        if kind == "users":
            return {"id": 1, "capabilities": self.rights}
        things = getattr(self, kind)
        if number:
            found = next((one for one in things if one["id"] == int(number)), None)
            return found and (found.update(json.loads(body or "{}")) or found)
        if method == "GET":
            return [
                one for one in things if query.get("slug") in (None, one.get("slug")) and one.get("status") != "trash"
            ]
        new = (
            {"slug": name.lower()[:-4], "source_url": f"/uploads/{name}", "data": body.hex()}
            if name
            else json.loads(body)
        )
        things.append({"id": len(things) + 1, "link": f"/?p={len(things) + 1}", **new})
        return things[-1]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        blog, url = self.server, urlsplit(self.path)
        query, body = dict(parse_qsl(url.query)), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        route = query.get("rest_route") or (url.path.partition("/club/wp-json")[2] if blog.has_pretty_links else "")
        if url.path.startswith("/old"):
            return self._reply(301, "", Location="/club/")
        if not route or not url.path.startswith("/club"):
            return self._reply(404, "<html>Not found</html>")
        if self.headers["Authorization"] != "Basic " + b64encode(f"gm:{PASSWORD}".encode()).decode():
            return self._reply(401, json.dumps({"message": "The provided password is invalid."}))
        if special := blog.answers.get(f"{self.command} {route.removeprefix('/wp/v2/')}"):
            return self._reply(special[0], json.dumps(special[1]))
        name = self.headers.get_filename("")
        found = blog.answer(self.command, route.removeprefix("/wp/v2/"), query, body, name)
        if blog.cuts_next_post and self.command == "POST" and "posts" in route:
            blog.cuts_next_post = False
            return None
        return self._reply(404 if found is None else 200, json.dumps(_DELETED if found is None else found))

    do_POST = do_GET

    def _reply(self, status, text, **headers):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(text)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *details):
        pass


@contextmanager
def imitated_blog(context):
    with ImitatedBlog() as blog:
        blog.socket = context.wrap_socket(blog.socket, server_side=True)
        threading.Thread(target=blog.serve_forever, args=(0.02,), daemon=True).start()
        yield blog
        blog.shutdown()

"""An IMAP server without TLS that knows little: no search but ALL, and none of the optional capabilities."""

import re
import shlex
import threading
from contextlib import contextmanager
from socketserver import StreamRequestHandler, ThreadingTCPServer

from tests.post.servers import HOST

_ATOM_OR_QUOTED = r'(?:[^\s(){%*"\\]+|"(?:[^"\\]|\\.)*")'


class SmallImap(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__((HOST, 0), _Handler)
        self.mails, self.logins, self.downloads = [], [], []
        self.greeting = "* OK ready"
        self.answers = {}  # by command: a line in place of the proper answer
        self.arrival = '"01-Mar-2020 12:00:00 +0100"'

    def url(self, user=""):
        return f"imap://{user and user + '@'}{HOST}:{self.server_address[1]}"


class _Handler(StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        self._say(self.server.greeting)
        for line in self.rfile:
            tag, command, rest = re.match(r"(\S+) (?:UID )?(\w+) ?(.*?)\r\n", line.decode()).groups()
            if command in self.server.answers:
                self._say(f"{self.server.answers[command]}\r\n{tag} OK done")
            else:
                self._say(f"{tag} {'OK done' if self._does(command, rest) else 'BAD unknown'}")

    def _does(self, command, rest):
        mails = self.server.mails
        if command == "CAPABILITY":
            self._say("* CAPABILITY IMAP4rev1")
        elif command == "LOGIN" and re.fullmatch(f"{_ATOM_OR_QUOTED} {_ATOM_OR_QUOTED}", rest):
            self.server.logins.append(shlex.split(rest))
        elif command == "EXAMINE":
            self._say(f"* {len(mails)} EXISTS\r\n* OK [UIDVALIDITY 7] fine")
        elif (command, rest) == ("SEARCH", "ALL"):
            self._say("* SEARCH" + "".join(f" {uid + 1}" for uid in range(len(mails))))
        elif command == "FETCH":
            for uid in map(int, rest.split()[0].split(",")):
                self._give(uid, mails[uid - 1], is_whole="HEADER" not in rest)
        elif command == "LOGOUT":
            self._say("* BYE")
        else:
            return False
        return True

    def _give(self, uid, mail, is_whole):
        self.server.downloads += [uid] * is_whole
        name, part = ("BODY[]", mail) if is_whole else ("BODY[HEADER]", re.split(rb"\r?\n\r?\n", mail)[0] + b"\r\n\r\n")
        self._say(f"* {uid} FETCH (UID {uid} INTERNALDATE {self.server.arrival} {name} {{{len(part)}}}")
        self.wfile.write(part + b")\r\n")

    def _say(self, line):
        self.wfile.write(f"{line}\r\n".encode())


@contextmanager
def small_imap():
    with SmallImap() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()

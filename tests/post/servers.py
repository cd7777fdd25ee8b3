"""Real servers on loopback, with certificates from an authority that only the tests trust."""

import asyncio
import imaplib
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from pathlib import Path

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

HOST = "127.0.0.1"
PASSWORD = "Bosporus-1901"
UMLAUT_USER, UMLAUT_PASSWORD = "umlaut", "Grüße aus Köln"
DOVECOT = shutil.which("dovecot", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")
NO_DOVECOT = "Dovecot is not installed (on Debian: apt-get install dovecot-imapd)."

_CONFIGURATION = """
base_dir = {home}/run
state_dir = {home}/state
log_path = {home}/log
protocols = imap
listen = {host}
default_internal_user = {internal}
default_internal_group = {group}
default_login_user = {login}
first_valid_uid = 1
mail_location = maildir:~/Maildir
mail_fsync = never
auth_mechanisms = plain login
auth_failure_delay = 0
ssl_cert = <{home}/server.pem
ssl_key = <{home}/server.pem
passdb {{
  driver = passwd-file
  args = {home}/users
}}
passdb {{
  driver = static
  args = password={password} nodelay=y
}}
userdb {{
  driver = static
  args = uid={internal} gid={group} home={home}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain}
  }}
  inet_listener imaps {{
    port = {secure}
  }}
}}
"""


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def wait_for(port, process):
    for _attempt in range(600):
        assert process.poll() is None, f"{process.args[0]} has ended"
        with suppress(OSError), socket.create_connection((HOST, port)):
            return
        time.sleep(0.05)
    raise TimeoutError(process.args[0])


@contextmanager
def running(command, port, **details):
    with subprocess.Popen(list(map(str, command)), **details) as process:
        try:
            wait_for(port, process)
            yield
        finally:
            process.terminate()


class Authority:
    def __init__(self, folder):
        self._authority, self.file = trustme.CA(), folder / "authority.pem"
        self._authority.cert_pem.write_to_path(self.file)
        self.certificate = self._authority.issue_cert(HOST, "localhost")

    def context(self, certificate=None):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        (certificate or self.certificate).configure_cert(context)
        return context

    def for_another_name(self):
        return self.context(self._authority.issue_cert("other.example.org"))


@dataclass
class Dovecot:
    """Any user has a mailbox here."""

    home: Path
    plain: int
    secure: int
    owner: object

    def deliver(self, user, *mails, arrival=None, folder=""):
        """As a mail server does, into the Maildir. The file's time is the arrival."""
        box = self.maildir(user) / folder
        for part in (box.parent, box, box / "cur", box / "new", box / "tmp"):
            for step in (self.maildir(user).parent, part):
                step.mkdir(exist_ok=True)
                os.chown(step, self.owner.pw_uid, self.owner.pw_gid)
        for mail in mails:
            path = box / "tmp" / f"{time.time_ns()}.test"
            path.write_bytes(mail)
            path.chmod(0o644)
            if arrival:
                os.utime(path, (arrival.timestamp(),) * 2)
            path.rename(box / "new" / path.name)

    def maildir(self, user):
        return self.home / "mail" / user / "Maildir"

    def flags(self, user):
        with imaplib.IMAP4(HOST, self.plain) as client:
            client.login(user, PASSWORD)
            client.select(readonly=True)
            return [imaplib.ParseFlags(line) for line in client.fetch("1:*", "FLAGS")[1]]

    def renumber(self, user):
        """As after a move to another server: a new UIDVALIDITY, and UIDs from 1."""
        for path in self.maildir(user).glob("dovecot*"):
            if not path.name.startswith("dovecot-uidvalidity"):
                path.unlink()

    def bodies_read(self, user, sessions):
        """By Dovecot's own log, for each of the user's sessions."""
        for _attempt in range(100):
            lines = (self.home / "log").read_text().splitlines()
            ends = [line for line in lines if f"imap({user})" in line and "body_count=" in line]
            if len(ends) >= sessions:
                return [int(line.split("body_count=")[1].split()[0]) for line in ends]
            time.sleep(0.05)
        raise TimeoutError("Dovecot's log")


@dataclass
class UserMailbox:
    server: Dovecot
    user: str

    @property
    def url(self):
        return self.url_at(self.server.secure)

    def url_at(self, port, scheme="imaps"):
        return f"{scheme}://{self.user}@{HOST}:{port}"

    def deliver(self, *mails, **details):
        self.server.deliver(self.user, *mails, **details)


@contextmanager
def dovecot(authority):
    """Dovecot refuses to read mail as root, so its folder lies where its own user can reach it."""
    import grp
    import pwd

    is_root = os.geteuid() == 0
    owner = pwd.getpwnam("dovecot") if is_root else pwd.getpwuid(os.geteuid())
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        server = Dovecot(Path(name), free_port(), free_port(), owner)
        server.home.chmod(0o755)
        (server.home / "mail").mkdir()
        os.chown(server.home / "mail", owner.pw_uid, owner.pw_gid)
        authority.certificate.private_key_and_cert_chain_pem.write_to_path(server.home / "server.pem")
        (server.home / "users").write_text(f"{UMLAUT_USER}:{{PLAIN}}{UMLAUT_PASSWORD}::::::\n", "utf-8")
        users = {"internal": owner.pw_name, "login": "dovenull" if is_root else owner.pw_name}
        group = grp.getgrgid(owner.pw_gid).gr_name
        settings = _CONFIGURATION.format(**vars(server), **users, group=group, host=HOST, password=PASSWORD)
        (server.home / "dovecot.conf").write_text(settings)
        with running([DOVECOT, "-F", "-c", server.home / "dovecot.conf"], server.secure):
            yield server


class MailServer:
    """What an SMTP server has taken, and how it is to misbehave."""

    def __init__(self):
        self.taken = []  # the recipients and the mail
        self.unknown = set()  # recipients
        self.verdicts = []  # for the next mails; "cut" takes one and hangs up without a word, "stall" says nothing
        self.on_mail = lambda recipients, content: None
        self.port = free_port()

    @property
    def url(self):
        return f"smtp://gm@{HOST}:{self.port}"

    def to(self, recipient):
        return [mail for recipients, mail in self.taken if recipient in recipients]

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.unknown:
            return "550 5.1.1 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        verdict = self.verdicts.pop(0) if self.verdicts else "250 OK"
        if verdict in ("250 OK", "cut"):
            self.taken.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
            self.on_mail(envelope.rcpt_tos, envelope.content)
        if verdict == "cut":
            server.transport.abort()
        if verdict == "stall":
            await asyncio.sleep(5)
        return verdict


@contextmanager
def smtp_server(context, starts_with_tls=False):
    """Without a context it has neither TLS nor a login."""

    def check(server, session, envelope, mechanism, login):
        wanted = UMLAUT_PASSWORD if login.login == UMLAUT_USER.encode() else PASSWORD
        return AuthResult(success=login.password == wanted.encode(), handled=False)

    server = MailServer()
    if starts_with_tls:
        details = {"ssl_context": context, "auth_require_tls": False, "authenticator": check}
    else:
        details = {"tls_context": context, "require_starttls": True, "auth_required": True, "authenticator": check}
    controller = Controller(server, HOST, server.port, server_hostname="localhost", **(details if context else {}))
    controller.start()
    try:
        yield server
    finally:
        controller.stop()


@contextmanager
def cutting(port, after):
    """A port that passes one connection on, and cuts it once so many bytes have gone either way."""
    left = [after]

    def pump(source, target):
        with suppress(OSError):
            while left[0] > 0 and (data := source.recv(min(left[0], 4096))):
                left[0] -= len(data)
                target.sendall(data)
        for end in (source, target):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def serve():
        with suppress(OSError), ExitStack() as stack:
            near = stack.enter_context(listener.accept()[0])
            far = stack.enter_context(socket.create_connection((HOST, port)))
            threading.Thread(target=pump, args=(near, far), daemon=True).start()
            pump(far, near)

    with socket.create_server((HOST, 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]


@contextmanager
def silent():
    """A port that takes connections and never says a word."""
    with socket.create_server((HOST, 0)) as listener:
        yield listener.getsockname()[1]

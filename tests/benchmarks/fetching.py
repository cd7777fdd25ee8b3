"""Fetching the example spring's eight mails from among others, from a real Dovecot on loopback, with TLS."""

import os
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from depesche.desk.demo import new_demo_game
from depesche.desk.desk import Desk
from depesche.desk.online.fetching import fetch_mails
from tests.benchmarks.importing import NEGOTIATION, order_mails, run
from tests.mail.helpers import mail
from tests.post import servers

RUNS = 7
SIZES = (50, 5_000, 50_000)


def filled(dovecot: servers.Dovecot, others: int) -> servers.UserMailbox:
    """The order mails lie evenly among the others, so the search has to find them."""
    mailbox = servers.UserMailbox(dovecot, f"gm{others}")
    mails = [mail(NEGOTIATION, subject=f"Rechnung Nr. {number:x}x") for number in range(others)]
    for place, order in enumerate(order_mails(1)):
        mails.insert(place * others // 8, order)
    mailbox.deliver(*mails)
    return mailbox


def fetching(game: Path, expected: int) -> float:
    start = time.perf_counter()
    assert len(fetch_mails(Desk(game)).result.filed) == expected
    return time.perf_counter() - start


def measure() -> list[tuple[str, str]]:
    if not servers.DOVECOT:
        return [(servers.NO_DOVECOT, "")]
    with tempfile.TemporaryDirectory() as name, servers.dovecot(authority := servers.Authority(Path(name))) as dovecot:
        os.environ.update(SSL_CERT_FILE=str(authority.file), DEPESCHE_MAIL_PASSWORD=servers.PASSWORD)
        blanks, copy = {}, Path(name, "copy.depesche")
        for size in SIZES:
            blanks[size] = new_demo_game(Path(name, f"{size}.depesche")).path
            run("account", blanks[size], "--imap", filled(dovecot, size).url)
        run("fetch", shutil.copy(blanks[SIZES[0]], copy))
        fetching(shutil.copy(blanks[SIZES[0]], copy), 8)
        unindexed = {size: fetching(shutil.copy(blanks[size], copy), 8) for size in SIZES[1:]}
        times = {
            (what, size): []
            for what in ("depesche fetch", "in the open program", "again, with nothing new")
            for size in SIZES
        }
        for _run in range(RUNS):  # by turns, so that other work on the machine slows all alike
            for size in SIZES:
                times["depesche fetch", size].append(run("fetch", shutil.copy(blanks[size], copy))[0])
                times["in the open program", size].append(fetching(shutil.copy(blanks[size], copy), 8))
                times["again, with nothing new", size].append(fetching(copy, 0))
    rows = [
        (f"{what}: among {size}", f"{median(runs):.3f} s, {median(runs) / median(times[what, SIZES[0]]):.2f} times")
        for (what, size), runs in times.items()
    ]
    return rows + [(f"while Dovecot first indexes {size} mails", f"{took:.1f} s") for size, took in unindexed.items()]

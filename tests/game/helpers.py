import sqlite3
import subprocess
import sys
from contextlib import closing

from depesche.desk.desk import Desk
from depesche.game.game_file import opened
from depesche.report.record import write_record
from tests.desk.helpers import ATTACK, Game, eml, text


def in_autumn(folder, name="game.depesche"):
    """One turn is played, and the next one's mails are in."""
    game = Game(folder, name=name)
    game.send(eml("A BUR H; R: PAR\nPresse:\nWir halten."), text(ATTACK, "Deutschland"))
    game.play()
    game.send(text("A GAS - SPA\nB F BRE", turn="H1902"), text("F HOL - BEL\nB A BER", "Deutschland", "H1902"))
    return game


def state_of(path):
    """All that a user can tell of a game, except for the time of day."""
    desk = Desk(path)
    mails = [(mail.id, mail.power, mail.standing, mail.lines) for mail in desk.inbox().mails]
    return desk.position(), desk.settings(), write_record(desk.report()), mails


def verify(path):
    with opened(path) as game:
        game.tables.verify()


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def child(*words, before="", **options):
    """A command in a process of its own, which first runs `before`."""
    code = f"import sys\nfrom depesche_app.cli import main\n{before}\nmain(sys.argv[1:])"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", **options}
    return subprocess.Popen([sys.executable, "-c", code, *map(str, words)], **options)


def finished(process):
    out, err = process.communicate(timeout=120)
    assert "Traceback" not in err
    assert "unexpected" not in err
    return process.returncode, (out or "") + err

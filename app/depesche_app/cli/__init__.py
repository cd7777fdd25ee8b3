"""The command line. Each command is a module that is imported only when it runs, so that all start fast."""

import atexit
import gc
import io
import sys
import time
from importlib import import_module
from typing import NoReturn

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, set_language, system_language
from depesche_app.cli.click_words import translate_click

# The command's name, and its module here. Each module holds exactly one public click command or group.
COMMANDS = {
    "open": "window",
    "demo": "demo",
    "new": "new",
    "club": "club",
    "variants": "variants",
    "set": "settings",
    "import": "importing",
    "inbox": "inbox",
    "answer": "answer",
    "held": "held",
    "skipped": "skipped",
    "uncover": "uncover",
    "press": "press",
    "seal": "seal",
    "adjudicate": "adjudicate",
    "undo": "undo",
    "words": "words",
    "end": "end",
    "players": "players",
    "show": "show",
    "report": "report",
    "publish": "publish",
    "letter": "letter",
    "account": "account",
    "fetch": "fetch",
    "send": "send",
    "post": "post",
    "map": "map",
    "position": "position",
    "backups": "backups",
    "exchange": "exchange",
    "read-report": "read_report",
    "score": "score",
    "league": "league",
    "resolve": "resolve",
    "advise": "advise",
    "suggest": "suggest",
    "congress": "congress",
}

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_WARNING_ICON = 0x30


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        values = vars(import_module(f"{__name__}.{COMMANDS[cmd_name]}")).values()
        return next(value for value in values if isinstance(value, click.Command) and value.name == cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, ["open", *args] if _means_the_window(args) else args)


def _means_the_window(args: list[str]) -> bool:
    if not args:
        return True
    from pathlib import Path

    first = args[0]
    return first not in COMMANDS and not first.startswith("-") and ("." in first or Path(first).is_file())


def commands() -> click.Command:
    about = _("Play Diplomacy by email. Without a command, or with just a file, the window opens.")
    group = _Commands("depesche", help=about, context_settings={"help_option_names": ["-h", "--help"]})
    return click.version_option(package_name="depesche", help=_("Show the version and exit."))(group)


def main(args: list[str] | None = None) -> None:
    """A command that asks for click's `obj` gets the time at which it was given."""
    started = time.time()
    # Loading modules makes many objects and no garbage; collecting less often, and not at exit, saves time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    set_language(system_language())
    translate_click()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        commands().main(args, "depesche", obj=started)
    except DepescheError as error:
        _fail(str(error))
    except Exception as error:
        from depesche.base.crash_log import log_crash
        from depesche_app.cli.display import is_about_qt, missing_libraries

        lacks_qt = isinstance(error, ImportError) and is_about_qt(error)
        _fail(missing_libraries(error) if lacks_qt else log_crash(error))


def _fail(message: str) -> NoReturn:
    if sys.platform == "win32" and sys.stderr is None:  # depesche-window has no console, and Qt may be what failed
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Depesche", _WARNING_ICON)
    click.echo(message, err=True)
    sys.exit(1)

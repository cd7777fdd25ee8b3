import builtins
import gc
from importlib import import_module
from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche_app.cli.display import window_obstacle
from depesche_app.cli.lazy_dataclasses import compile_methods_when_called


@click.command("open", help=_("Open the window, with a game or a report if you name one."))
@click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)
def open_window(file: Path | None) -> None:
    if file and not file.exists():
        raise DepescheError(_("There is no file {path}.", path=file))
    if obstacle := window_obstacle():
        raise DepescheError(obstacle)
    gc.disable()  # the window will collect, once it is there
    compile_methods_when_called()
    _load_qt()
    from depesche_app.shell.launch import run_window, start_application

    run_window(start_application(file), file.absolute() if file else None)


def _load_qt() -> None:
    """Without PySide's hook for `__feature__`, which reads the source of each module that is imported after it."""
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    builtins.__import__ = plain_import

import traceback
from datetime import datetime

from depesche.base.i18n import _
from depesche.base.resources import user_folder


def log_crash(error: BaseException) -> str:
    """Write an unexpected error to the log, and return what to tell the user."""
    text = _("Something unexpected went wrong: {error}. What was saved is unharmed.", error=repr(error)[:300])
    log = user_folder("log") / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n")
            traceback.print_exception(error, file=file)
    except OSError:
        return text
    return text + "\n" + _("The details are in {log}.", log=log)

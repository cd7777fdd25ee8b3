"""The text of a report that was saved as a mail, a page or plain text."""

from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import read_text
from depesche.board.board import Board
from depesche.foreign.reports.plain_lines import text_of


def report_in_file(board: Board, path: Path) -> str:
    suffix = path.suffix.lower()
    if suffix not in (".eml", ".msg"):
        return text_of("", read_text(path)) if suffix in (".html", ".htm") else read_text(path)
    from depesche.mail.message import Refusal
    from depesche.reading.own_text.messages import read_path

    mail = next(iter(read_path(board, path)))
    if isinstance(mail, Refusal):
        raise DepescheError(f"{mail.source}: {mail.reason}")
    return f"{mail.subject}\n\n{mail.body}"

"""Files, folders and the clipboard to messages. Bad input gives a refusal, never an exception."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from depesche.base.cancelling import ImportCancelledError
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.mail import limits
from depesche.mail.decoding import clean
from depesche.mail.markup import render
from depesche.mail.message import Message, Refusal
from depesche.mail.sources import RawMail, decode_mail, mails_at, mails_in
from depesche.reading.own_text.loose_text import letters_in
from depesche.reading.own_text.unwrapping import messages_in
from depesche.reading.own_text.versions import shows_more, with_best_text

Result = Message | Refusal

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


def read_path(board: Board, path: Path) -> Iterator[Result]:
    """The mails of a file or folder, each read only when it is asked for."""
    return _read(board, mails_at(path))


def read_bytes(board: Board, data: bytes, source: str) -> list[Result]:
    """What a file with this content and name holds."""
    return list(_read(board, mails_in(data, source)))


def read_pasted(board: Board, text: str = "", html: str = "") -> list[Result]:
    """The clipboard. Its HTML is used where the text is missing or does not show what is quoted or struck out."""
    source = _("pasted text")

    def read() -> list[Result]:
        if max(len(text), len(html)) > limits.MAIL_BYTES:
            raise limits.mail_too_large()
        if html and (page := render(clean(html))).text.strip() and (not text.strip() or shows_more(page)):
            return read_bytes(board, clean(f"<meta charset=utf-8>{html}").encode(), source)
        return read_bytes(board, clean(text).encode(), source)

    return [
        replace(each, sender=None, forwarded_by=None, arrival=None, first_arrival=None)
        if isinstance(each, Message)
        else each
        for each in _guarded(source, read)
    ]


def _read(board: Board, mails: Iterable[RawMail | Refusal]) -> Iterator[Result]:
    for mail in mails:
        yield from [mail] if isinstance(mail, Refusal) else _guarded(mail.source, partial(_messages, board, mail))


def _guarded(source: str, read: Callable[[], list[Result]]) -> list[Result]:
    try:
        return read()
    except DepescheError as error:
        return [Refusal(source, str(error))]
    except ImportCancelledError:
        raise
    except Exception as error:  # one mail that trips a parser must not stop an import
        _log.exception("Reading %r failed", source)
        return [Refusal(source, _("The mail is damaged ({detail}).", detail=type(error).__name__))]


def _messages(board: Board, mail: RawMail) -> list[Result]:
    letters = [with_best_text(board, letter) for letter in decode_mail(mail.data, mail.source)]
    if letters[0].sender is None:
        if not letters[0].text.strip():
            raise DepescheError(_("There is no text in it."))
        letters = letters_in(board, letters[0].text, letters[0].remarks)
    messages = [message for letter in letters for message in messages_in(board, letter, mail.source, mail.data)]
    if len(messages) == 1:
        return [*messages]
    return [replace(message, source=f"{mail.source} ({number})") for number, message in enumerate(messages, 1)]

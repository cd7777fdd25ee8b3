"""What a file or a paste holds for a player: reports, seals, an own mail, or text that is still to be read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.file_kinds import format_of_file, is_game_file
from depesche.base.files import decode_text, parse_json, read_text
from depesche.base.i18n import _, language
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.draft.game import NO_ID, PlayerGame, Received, Source
from depesche.draft.saved_games import SavedGame, is_saved_game
from depesche.foreign.reports.plain_lines import text_of
from depesche.foreign.reports.reported_orders import read_reported
from depesche.foreign.reports.transcribing import transcribe
from depesche.mail.limits import MAIL_BYTES
from depesche.mail.message import Message, Refusal
from depesche.mail.sources import is_collection
from depesche.notation.subject import read_subject, write_subject
from depesche.reading.own_text.messages import read_pasted, read_path
from depesche.reading.reader import read_orders
from depesche.report.record import FORMAT, read_record
from depesche.report.report import PublicGame, Report
from depesche.report.seal import Seal, find_seals
from depesche.rules.plausibility import require_playable
from depesche.rules.position import Position
from depesche.rules.position_json import position_from_json

_NOT_FOR_READING = ("receipt", "reminder")


@dataclass(frozen=True)
class OwnMail:
    subject: str
    body: str
    power: Power | None


@dataclass(frozen=True)
class LooseText:
    text: str
    html: str = ""


@dataclass(frozen=True)
class Revealed:
    """A GM's sealed instructions, as the file that he hashed: the salt, and from the second line the text."""

    data: bytes


Arrival = Received | Seal | Revealed | OwnMail | LooseText


def belongs_to_a_gm(path: Path) -> bool:
    """A game file, or one of Depesche's other documents that are no business of a player's."""
    return is_game_file(path) or (format_of_file(path) not in ("", FORMAT.name) and not is_saved_game(path))


def arrivals_in_file(board: Board, path: Path) -> list[Arrival]:
    """Of a folder or an mbox only the GM's records and seals count."""
    if is_collection(path):
        messages = (one for one in read_path(board, path) if isinstance(one, Message))
        return [found for message in messages for found in _from_the_gm(board, message)]
    is_text = path.suffix.lower() in (".json", ".txt", ".html", ".htm")
    text = read_text(path) if is_text and _size(path) <= MAIL_BYTES else ""
    if path.suffix.lower() == ".json" and not text.lstrip().startswith("{"):
        raise DepescheError(_("{name} is no record of a game.", name=path.name))
    if text.lstrip().startswith("{"):
        return [_from_json(text, path.name)]
    whole = None if not is_text else LooseText(text) if path.suffix.lower() == ".txt" else LooseText("", text)
    return [found for one in read_path(board, path) for found in _from_mail(board, one, whole)]


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0  # reading it will name the cause


def arrivals_in_text(board: Board, text: str, html: str = "") -> list[Arrival]:
    if text.lstrip().startswith("{"):
        return [_from_json(text, _("pasted text"))]
    return [found for one in read_pasted(board, text, html) for found in _from_mail(board, one, LooseText(text, html))]


def _from_json(text: str, name: str) -> Received:
    data = parse_json(text, name)
    if isinstance(data, dict) and "format" not in data and "units" in data:
        received = bare_position(position_from_json(data))
    else:
        received = Received(read_record(text, name))
    require_playable(received.report.position)
    return received


def bare_position(position: Position) -> Received:
    """As the report of a game that has no id yet."""
    return Received(Report(PublicGame(position.board, NO_ID, language()), position), Source.TEXT)


def _from_the_gm(board: Board, message: Message) -> Iterator[Arrival]:
    yield from find_seals(board, f"{message.body}\n{message.omitted}")
    for attachment in message.attachments:
        if attachment.is_json or FORMAT.name in (attachment.text or "")[:200]:
            yield _from_json(attachment.text or decode_text(attachment.data), attachment.name)


def _from_mail(board: Board, message: Message | Refusal, whole: LooseText | None) -> list[Arrival]:
    """`whole` is the text before quotes and signature were cut, if it did not come as a mail."""
    if isinstance(message, Refusal):
        raise DepescheError(f"{message.source}: {message.reason}")
    if message.kind in _NOT_FOR_READING:
        raise DepescheError(_("This mail from the GM brings no position. Open his report or his opening mail."))
    if proofs := [Revealed(one.data) for one in message.attachments if one.name.endswith("-I.txt")]:
        return [*proofs]
    subject = read_subject(board, message.subject, "", board.first_year)
    named = transcribe(board, message.body).powers_with_orders
    is_own = message.kind == "orders" or (subject.powers and subject.turns and named <= {*subject.powers})
    # Press can quote a seal, so a mail that has a record, or is the player's own, gives none.
    found = [] if is_own else list(_from_the_gm(board, message))
    records: list[Arrival] = [one for one in found if isinstance(one, Received)]
    if is_own:
        return [OwnMail(message.subject, message.body, next(iter(subject.powers), None))]
    loose = whole or LooseText(f"{message.subject}\n\n{message.body}")
    is_report = bool(transcribe(board, text_of(loose.text, loose.html)).after.units)
    return records or (found if found and not is_report else [loose])


def is_own_orders(text: LooseText, game: PlayerGame) -> bool:
    """Orders that stand under no power's name, and are not those of several powers' units."""
    transcript = transcribe(game.position.board, text.text)
    ordering = {one.power for one in read_reported(transcript.orders, game.position).orders}
    if transcript.powers_with_orders or transcript.after.units or len(ordering - {game.power}) > 1:
        return False
    reading = read_orders(text.text, game.position, game.power)
    return reading.sheet.has_orders


def game_named_in(mail: OwnMail, games: Iterable[SavedGame]) -> SavedGame | None:
    for game in games:
        board = game.power and game.power.board
        if board and read_subject(board, mail.subject, game.id, board.first_year).names_this_game:
            return game
    return None


def require_current(mail: OwnMail, game: PlayerGame) -> None:
    turn = game.position.phase.turn
    subject = read_subject(game.position.board, mail.subject, game.id, turn.year)
    english_fall = subject.english_power and subject.may_mean_fall(turn)
    if subject.other_game or mail.power not in (None, *game.powers) or not (turn in subject.turns or english_fall):
        expected = write_subject(game.id, turn, *game.powers)
        text = _(
            "This is the order mail “{subject}”, but you are drafting “{expected}”.",
            subject=mail.subject,
            expected=expected,
        )
        raise DepescheError(text)

"""The GM's letters to the players, in the game's language. Each has a kind, so that an import passes over it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from depesche.base.dates import long_moment
from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed, ngettext, pgettext, speaking
from depesche.board.declension import as_subject
from depesche.board.places import Power
from depesche.desk.desk import Desk
from depesche.desk.inbox import Status, show_inbox
from depesche.desk.letters.opening import opening_blocks
from depesche.desk.letters.queries import query_blocks
from depesche.desk.letters.receipts import receipt_blocks
from depesche.desk.letters.recipients import recipients
from depesche.desk.letters.report_mail import data_files, map_files, to_all
from depesche.desk.sealing import SealedOrders
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import opened
from depesche.game.settings import Settings
from depesche.house.seating import Side
from depesche.mail.composing import Enclosure, Outgoing
from depesche.notation.subject import turn_in_subject, write_subject
from depesche.report.maps import MapKind, file_name
from depesche.report.text import paragraphs
from depesche.report.wording import awaited
from depesche.rules.phase import Step, Turn
from depesche.rules.position import Position


def opening_letter(desk: Desk, maps: Mapping[MapKind, bytes] | None = None, power: Power | None = None) -> Outgoing:
    """To all, or to one `power`. `maps` are PNG files. Later in the game it tells a new player where things stand."""
    settings, report = desk.settings(), desk.report()
    with speaking(settings.language):
        letter = Outgoing(
            subject=_("{game} – Welcome to the game", game=settings.id) + (f" – {power}" if power else ""),
            text=paragraphs(opening_blocks(settings, report, power)),
            attachments=(*map_files(report, maps or {}), *data_files(report)),
            kind="opening",
        )
    if power:
        return replace(letter, to=recipients(settings, power), sender=settings.gm_address, is_personal=True)
    return to_all(settings, letter)


def opening_letters(desk: Desk, maps: Mapping[MapKind, bytes] | None = None) -> dict[Power | None, Outgoing]:
    """One to all or, where names are hidden, one to each player that tells him his power."""
    if not desk.settings().openness.hides_names:
        return {None: opening_letter(desk, maps)}
    playing = (
        row.power for row in desk.inbox().rows if row.status not in (Status.OUT, Status.UNPLAYED, Status.COMPUTER)
    )
    return {power: opening_letter(desk, maps, power) for power in playing}


def receipt(desk: Desk, power: Power) -> Outgoing:
    with opened(desk.path) as game:
        state = TurnState(game)
        side = _require_playing(state.settings, state.position, power)
        with speaking(state.settings.language):
            subject = _("Receipt: {subject}", subject=write_subject(state.settings.id, state.turn, *side))
            return _to_one(state.settings, power, "receipt", subject, receipt_blocks(state, power))


def query(desk: Desk, number: int) -> Outgoing:
    """About all that is open in one mail. Its subject is such that a reply counts as the power's orders."""
    with opened(desk.path) as game:
        state = TurnState(game)
        settings = state.settings
        with speaking(settings.language):
            mail = show_inbox(state).mail(number)
    if mail is None or not any(line.questions for line in mail.lines):
        raise DepescheError(_("Mail {number} raises no question.", number=number))
    if mail.power is None:
        raise DepescheError(_("Nobody knows who sent grey press."))
    with speaking(settings.language):
        subject = write_subject(settings.id, state.turn, *(state.side_of(mail.power) or [mail.power]))
        blocks = query_blocks(mail, subject, settings.player(mail.power).password)
        letter = _to_one(settings, mail.power, "query", _("Question: {subject}", subject=subject), blocks)
    # It quotes only that mail, so without a listed address it may go back to where that came from.
    return letter if letter.to or not mail.sender else replace(letter, to=(mail.sender,))


def reminder(desk: Desk, power: Power) -> Outgoing:
    """Its subject is such that a reply counts as the power's orders."""
    settings, report = desk.settings(), desk.report()
    position = report.position
    side = _require_playing(settings, position, power)
    with speaking(settings.language):
        subject = write_subject(settings.id, position.phase.turn, *side)
        when = report.deadline and long_moment(report.deadline, settings.zone)
        blocks = [
            _("I am still waiting for your mail: {what}.", what=awaited(position)),
            _("The deadline is {moment}.", moment=when) if when else "",
            _all_due(position, side),
            _("Please write with this subject: {subject}", subject=subject),
            _("Remember the line with your password.") if settings.player(power).password else "",
        ]
        return _to_one(settings, power, "reminder", _("Reminder: {subject}", subject=subject), iter(blocks))


def _all_due(position: Position, side: Side) -> str:
    dues = [f"{power}: {due}" if side[1:] else due for power in side if (due := _due(position, power))]
    if position.phase.step is Step.MOVES:
        return "\n".join(dues)
    if not dues:
        raise DepescheError(_("Nothing is due from {power} now.", power=as_subject(*side)))
    return "\n".join([*dues, _("Send no moves, and name the units by where they stand now.")])


def _due(position: Position, power: Power) -> str:
    step, due = position.phase.step, position.adjustments_due(power)
    units = _("Your units: {units}.", units=listed(position.units_of(power))) if position.units_of(power) else ""
    if step is Step.MOVES:
        return units
    if step is Step.RETREATS and position.dislodged_of(power):
        what = _("Dislodged: {units}.", units=listed(position.dislodged_of(power)))
    elif step is Step.ADJUSTMENTS and due > 0:
        free = listed(centre.code for centre in position.free_build_sites(power))
        what = ngettext(
            "You may build {n} unit. Free: {free}.", "You may build {n} units. Free: {free}.", due, free=free
        )
    elif step is Step.ADJUSTMENTS and due:
        what = ngettext("You have to remove {n} unit.", "You have to remove {n} units.", -due) + f" {units}"
    else:
        what = ""
    return what


def seal_letter(desk: Desk, turn: Turn | None = None) -> Outgoing:
    settings, sealed = desk.settings(), _sealed(desk, turn)
    seal = sealed.seal
    with speaking(settings.language):
        blocks = (
            _(
                "I have fixed my orders for {power} in {turn}. These are their fingerprints:",
                power=listed(sealed.powers),
                turn=seal.turn,
            ),
            seal.block,
            _(
                "M stands for my moves, I for my retreats, builds and removals. Each is a salted SHA-256, which gives"
                " nothing away and fits no other orders."
            ),
            _(
                "Keep this mail, or open it in Depesche. The report will reveal what is needed to check my moves"
                " against it. The rest I will reveal on request. There is one seal a turn: if you get a second one,"
                " something is wrong."
            ),
        )
        subject = _("{game} – {turn} – The GM's seal", game=settings.id, turn=turn_in_subject(seal.turn))
    return to_all(settings, Outgoing(subject=subject, text=paragraphs(blocks), kind="seal"))


def reveal_letter(desk: Desk, turn: Turn | None = None) -> Outgoing:
    """The GM's sealed instructions of a finished turn, by default the latest."""
    settings, position = desk.settings(), desk.position()
    finished = [one for one in desk.turns() if position.is_over or one < position.phase.turn]
    if not finished or turn not in (None, *finished):
        raise DepescheError(_("Sealed instructions can be revealed only once their turn is finished."))
    sealed = _sealed(desk, turn or finished[-1])
    seal, hashed = sealed.seal, f"{sealed.instructions_salt}\n{sealed.instructions}"
    with speaking(settings.language):
        name = f"{file_name(f'{settings.id} {turn_in_subject(seal.turn)}')}-I.txt"
        blocks = (
            _("These are the retreats, builds and removals that I sealed for {turn}:", turn=seal.turn),
            sealed.instructions or _("(none)"),
            _("Salt: {salt}", salt=sealed.instructions_salt),
            _(
                "The attached file {name} holds the salt and, from its second line, the instructions. Its SHA-256 is"
                " the fingerprint I of my seal mail:",
                name=name,
            ),
            seal.instructions,
        )
        subject = _("{game} – {turn} – The GM's sealed instructions", game=settings.id, turn=turn_in_subject(seal.turn))
    proof = Enclosure(name, "application/octet-stream", hashed.encode())  # as text, its line ends might be changed
    return to_all(settings, Outgoing(subject=subject, text=paragraphs(blocks), attachments=(proof,), kind="reveal"))


def _sealed(desk: Desk, turn: Turn | None) -> SealedOrders:
    if sealed := desk.sealed(turn):
        return sealed
    raise DepescheError(_("No orders were sealed for {turn}.", turn=turn or desk.position().phase.turn))


def _require_playing(settings: Settings, position: Position, power: Power) -> Side:
    if position.is_over:
        raise DepescheError(_("The game is over."))
    if side := settings.seating.in_play(power, position):
        return side
    if power in position.survivors:
        raise DepescheError(_("Nobody plays {power} now.", power=power))
    raise DepescheError(_("{power} is out of the game.", power=power))


def _to_one(settings: Settings, power: Power, kind: str, subject: str, blocks: Iterator[str]) -> Outgoing:
    """To the listed address, and never to whoever wrote in the power's name."""
    player = settings.player(power)
    text = paragraphs(
        [pgettext("the GM to a player", "Hello {name},", name=player.name or power), *blocks, _("Your GM")]
    )
    to = recipients(settings, power)
    return Outgoing(to=to, sender=settings.gm_address, subject=subject, text=text, kind=kind, is_personal=True)

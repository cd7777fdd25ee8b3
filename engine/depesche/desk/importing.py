"""Files messages in the game, each with the phase that it answers."""

from dataclasses import replace
from datetime import datetime, timedelta

from depesche.base.cancelling import asking
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.gathering import Gathered, ImportResult, Progress, require_wanted, with_attached_subject
from depesche.desk.skipping import Correspondents
from depesche.desk.triage import HoldReason, MailStanding, Triaged, is_from_grey_address
from depesche.desk.turn_state import TurnState
from depesche.game.mailbox import Ruling, StoredMail
from depesche.game.skipped import SkipReason, worth_keeping
from depesche.mail.message import Message, Refusal
from depesche.reading.envelope import AttachedText
from depesche.rules.phase import Step

_ONE_AFTER_ANOTHER = timedelta(microseconds=1)


def file_messages(
    state: TurnState, gathered: Gathered, at: datetime, progress: Progress | None, keeps_skipped: bool = True
) -> ImportResult:
    with asking(lambda: progress is None or progress(gathered.count)):
        for place, (message, among_others) in enumerate(gathered.messages):
            _file(state, message, among_others, at + place * _ONE_AFTER_ANOTHER, gathered)
            require_wanted(progress, gathered.count)
        if gathered.result.filed:
            TurnState(state.game).read_all()  # while it can still be cancelled
    if gathered.skipped and keeps_skipped:
        is_filed = state.game.mailbox.with_fingerprint
        state.game.skipped.add(
            replace(one, reason=SkipReason.KNOWN, raw=b"") if is_filed(one.fingerprint) else one
            for one in worth_keeping(gathered.skipped)
        )
    return gathered.result


def take_in(state: TurnState, number: int, at: datetime) -> ImportResult:
    """A skipped mail, as if its file had been named by itself."""
    from depesche.reading.own_text.messages import read_bytes

    skipped = next((one for one in state.game.skipped.all() if one.id == number), None)
    if skipped is None:
        raise DepescheError(_("There is no skipped mail {number}.", number=number))
    if skipped.reason in (SkipReason.KNOWN, SkipReason.OWN_LETTER):
        raise DepescheError(_("That mail is filed already, or is a letter that Depesche wrote."))
    found = read_bytes(state.position.board, skipped.raw, skipped.source) if skipped.raw else []
    message = next((one for one in found if isinstance(one, Message) and one.fingerprint == skipped.fingerprint), None)
    if message is None:
        raise DepescheError(_("That mail was too large to keep. Import {source} by itself.", source=skipped.source))
    message = with_attached_subject(replace(message, source=skipped.source), state.settings.id, state.position)
    return file_messages(state, Gathered(messages=[(message, False)]), at, None)


def _file(state: TurnState, message: Message, among_others: bool, at: datetime, gathered: Gathered) -> None:
    mail, mailbox, result = _as_stored(state, message, at), state.game.mailbox, gathered.result
    known = mailbox.with_fingerprint(mail.fingerprint)
    if known and not among_others and _may_be_meant_anew(state, known):
        mail = replace(mail, fingerprint=f"{mail.fingerprint}/{state.turn.code}")
        known = mailbox.with_fingerprint(mail.fingerprint)
    if known is None:
        _add(state, replace(mail, id=mailbox.next_id()), message, among_others, gathered)
    elif _has_found_its_turn(state, known):
        mailbox.move(known.id, state.position.phase)
        result.filed.append(known.id)
    elif among_others:
        gathered.skip(message, SkipReason.KNOWN)
    elif _was_superseded(state, known):
        mailbox.renew(known.id, at)
        result.filed += [known.id] if known.id not in result.filed else []
    else:
        result.known += 1


def _add(state: TurnState, mail: StoredMail, message: Message, among_others: bool, gathered: Gathered) -> None:
    try:
        triaged = state.triage(mail)
    except DepescheError as error:
        gathered.result.refuse(Refusal(mail.source, str(error)), among_others)
        return
    if among_others and (reason := _reason_to_skip(state, triaged, message)):
        gathered.skip(message, reason)
        return
    named = (
        triaged.turns[0] if len(triaged.turns) == 1 and triaged.turns[0].year in state.position.board.years else None
    )
    mail = replace(mail, named_turn=named, is_stray=among_others and not triaged.subject.names_this_game)
    gathered.result.filed.append(state.game.mailbox.add(mail, message.raw))
    state.game.skipped.drop(message.fingerprint)


def _reason_to_skip(state: TurnState, mail: Triaged, message: Message) -> SkipReason | None:
    """Before the first result nothing tells a new mail from an old one, but for the game and turn that it names."""
    players = Correspondents.of(state)
    if not mail.subject.names_this_game:  # it was gathered only because a player has just sent it
        is_old = players.latest_result is None and (mail.subject.other_game or _is_history(state, mail))
        matters = is_from_grey_address(mail.mail, state.settings) or mail.holds_orders
        return None if matters and not is_old else SkipReason.NO_GAME_ID
    # People answer the report, whose subject names the old turn.
    may_answer_it = players.latest_result and players.have_just_sent(message)
    return SkipReason.FINISHED_TURN if _is_history(state, mail) and not may_answer_it else None


def _was_superseded(state: TurnState, known: StoredMail) -> bool:
    """An undated text, after which a different one of its power has come."""
    if known.sender is not None or known.date or known.phase != state.position.phase:
        return False
    mails = [mail for mail in TurnState(state.game).mails if mail.standing is MailStanding.COUNTS]
    own = next((mail for mail in mails if mail.mail.id == known.id), None)
    return own is not None and any(mail.shares.keys() == own.shares.keys() for mail in mails[mails.index(own) + 1 :])


def _may_be_meant_anew(state: TurnState, known: StoredMail) -> bool:
    """A text that says nothing of its time, and was filed in another turn."""
    return known.date is None and known.named_turn is None and known.phase.turn != state.turn


def _is_history(state: TurnState, mail: Triaged) -> bool:
    turns = mail.turns or mail.subject.turns
    if not turns or max(turns) >= state.turn:
        return False
    # Press may come at any time, also as a reply with the subject of a turn that is over.
    came, finished = mail.mail.arrival or mail.mail.date, state.game.history.adjudicated_at(max(turns))
    return not (mail.is_only_press and came and finished and finished < came <= mail.mail.imported)


def _has_found_its_turn(state: TurnState, known: StoredMail) -> bool:
    """It was held for naming another turn, and that turn's moves are due now."""
    if known.ruling is not Ruling.NONE or known.named_turn != state.turn or known.phase.turn == state.turn:
        return False
    if state.position.phase.step is not Step.MOVES:
        return False
    return HoldReason.OTHER_TURN in TurnState(state.game, known.phase.turn).triage(known).holds


def _as_stored(state: TurnState, message: Message, at: datetime) -> StoredMail:
    attached = tuple(
        AttachedText(" ".join(one.name.split()), one.text.replace("\f", " "))
        for one in message.attachments
        if one.may_hold_orders and one.text
    )
    # A mail that the GM forwards to himself arrived when he first got it.
    from_the_gm = bool(message.forwarded_by) and message.forwarded_by == state.settings.gm_address
    arrivals = (message.first_arrival, message.arrival) if from_the_gm else (message.arrival, message.first_arrival)
    # A draft that a player's Depesche saved, handed over as a file, has no more of a sender than a text file has.
    is_draft = message.kind == "orders" and not (message.sender or message.forwarded_by or message.arrival)
    return StoredMail(
        message.fingerprint,
        state.position.phase,
        state.position,
        message.source,
        message.subject,
        message.body.replace("\f", " "),
        at,
        omitted=message.omitted,
        sender=None if is_draft else message.sender,
        forwarded_by=message.forwarded_by,
        date=message.date,
        arrival=arrivals[0] or arrivals[1],
        remarks=message.remarks,
        attached=attached,
    )

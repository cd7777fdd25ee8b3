"""Notes at each line of the mail what became of it."""

from collections.abc import Sequence

from depesche.base import cancelling
from depesche.base.i18n import Text
from depesche.notation.answers import AnswerKind
from depesche.notation.printable import as_written
from depesche.notation.sheet import Entry, Line, Unreadable
from depesche.notation.statements import Statement
from depesche.reading.announcements import Heading
from depesche.reading.clauses import Clause, Opening, Prose, SetPhrase
from depesche.reading.mail_text import MailText
from depesche.reading.result import Fate, Role
from depesche.reading.sheet_builder import Built
from depesche.rules.orders import Build, Remove

_PHRASES = {
    SetPhrase.STANDARD_SENTENCE: Text("standard sentence: foreign centres, own centres, other provinces"),
    SetPhrase.VOTE_YES: Text("Draw: yes"),
    SetPhrase.VOTE_NO: Text("Draw: no"),
    SetPhrase.AMENDS: Text("Everything else is unchanged."),
    SetPhrase.REPLACES: Text("All earlier orders are void."),
}
# Of a line's roles, the later one here counts.
_RANK = (
    Role.BLANK,
    Role.COMMENT,
    Role.SMALL_TALK,
    Role.CONTINUED,
    Role.PASSWORD,
    Role.UNREAD,
    Role.VOTE,
    Role.HEADING,
    Role.ORDERS,
)


def note_lines(mail: MailText, clauses: Sequence[Clause], built: Built) -> None:
    in_doubt = {token.start for doubt in built.doubts for token in doubt.clause.tokens}
    governed = {clause for doubt in built.doubts for clause in doubt.governs}
    for clause in clauses:
        meaning, lines = clause.meaning, built.read_as.get(clause, [])
        cancelling.beat()
        answer = mail.answer_at(clause.start)
        is_prose = isinstance(meaning, Prose) or (isinstance(meaning, Statement) and meaning.fault and not lines)
        if clause.start in in_doubt or not (is_prose or clause.is_understood):
            fate = Fate.UNREAD
        else:
            fate = (
                Fate.SMALL_TALK
                if is_prose and answer not in (AnswerKind.HOLDS, AnswerKind.FAILS, AnswerKind.CANCEL)
                else Fate.READ
            )
        mail.settle_tokens(clause.tokens, fate)
        role = _role(clause, fate, bool(lines) or clause in built.branches)
        is_open = (
            isinstance(meaning, Heading)
            or fate is Fate.SMALL_TALK
            or (bool(lines) and all(_is_public(mail, clause, one) for one in lines))
        )
        for number, (line, _span) in enumerate(mail.pieces(clause.start, clause.end)):
            own = Role.CONTINUED if number and role in (Role.ORDERS, Role.HEADING) else role
            line.role = max(line.role, own, key=_RANK.index) if line.role in _RANK else line.role
            line.is_secret |= not is_open or clause in governed or (fate is Fate.UNREAD and not lines)
        mail.line_at(clause.start).read_as += _read_as(clause, fate, lines)
    mail.require_every_word_settled()


def _role(clause: Clause, fate: Fate, is_in_sheet: bool) -> Role:
    if isinstance(clause.meaning, Heading):
        return Role.HEADING
    if clause.meaning in (SetPhrase.VOTE_YES, SetPhrase.VOTE_NO):
        return Role.VOTE
    if fate is Fate.READ or is_in_sheet:
        return Role.ORDERS
    return Role.UNREAD if fate is Fate.UNREAD else Role.SMALL_TALK


def _is_public(mail: MailText, clause: Clause, line: Line) -> bool:
    """Whether the report will show all of it."""
    if isinstance(line, Unreadable):
        return isinstance(clause.meaning, Statement) and line.printable == as_written(mail.text, clause.meaning.symbols)
    return isinstance(line, Entry) and not isinstance(line.order, Build | Remove)


def _read_as(clause: Clause, fate: Fate, lines: Sequence[Line]) -> list[object]:
    meaning = clause.meaning
    if isinstance(meaning, SetPhrase) and meaning in _PHRASES and fate is Fate.READ:
        return [_PHRASES[meaning]]
    if isinstance(meaning, Opening) and len(meaning.meanings) == 1 and fate is Fate.READ:
        condition = meaning.meanings[0]
        return [
            Text("else if {condition}:", condition=condition)
            if meaning.is_else
            else Text("If {condition}:", condition=condition)
        ]
    if isinstance(meaning, Opening) and not meaning.meanings:
        return [Text("else:")]
    is_fallback = isinstance(meaning, Statement) and meaning.is_fallback
    return [
        Text("failing that, {order}", order=line) if is_fallback else line
        for line in lines
        if not isinstance(line, Unreadable)
    ]

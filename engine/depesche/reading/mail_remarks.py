"""Remarks on a mail as a whole: its subject, its comments, and what it lacks."""

from collections.abc import Sequence

from depesche.base.i18n import Text, pgettext
from depesche.notation.answers import AnswerKind
from depesche.notation.remarks import Level, Remark
from depesche.notation.tokens import tokenize
from depesche.notation.vocabulary import meanings_in
from depesche.reading.clauses import Clause
from depesche.reading.mail_text import MailText
from depesche.reading.result import ReadLine
from depesche.reading.word_kinds import Occasion, all_kinds, kinds_of_words


def about_subject(mail: MailText, subject: str) -> list[Remark]:
    """Its further words are ignored, unless they sound like a condition or a withdrawal."""
    line = _first_written(mail)
    start = mail.start_of(line)
    if mail.answer_at(start):
        return []
    problem = Text("The subject might change what the mail means: {subject}", subject=subject[:120])
    return [mail.question(start, start + len(line.text), problem, [mail.answer(start, AnswerKind.STANDS)])]


def about_comments(mail: MailText, occasion: Occasion, comments: Sequence[tuple[int, int]]) -> list[Remark]:
    """By the house rules they never count, which not every player knows."""
    notice = Text("This sounds like a correction, but nothing behind // counts.")
    return [
        Remark(Level.NOTICE, notice, mail.span(start, end))
        for start, end in comments
        if "regret" in all_kinds(kinds_of_words(occasion, mail.text, tokenize(mail.text, start, end)[:5]))
    ]


def about_empty_mail(mail: MailText) -> list[Remark]:
    line = _first_written(mail)
    start = mail.start_of(line)
    if mail.answer_at(start) is AnswerKind.SMALL_TALK:
        return []
    as_press = mail.retyped(start, start, (start, start, pgettext("heading", "Press") + ": "), Text("It is press"))
    answers = [mail.answer(start, AnswerKind.SMALL_TALK), *([as_press] if line.text.strip() else [])]
    return [
        mail.question(start, start + len(line.text), Text("This mail holds neither an instruction nor press."), answers)
    ]


def about_missing_orders(mail: MailText, clauses: Sequence[Clause]) -> list[Remark]:
    """ "Anbei meine Züge", and only press follows: they may be in an attachment that is not read."""
    problem = Text("Orders are announced here, but none were found.")
    return [
        mail.question(one.start, one.end, problem, [mail.answer(one.start, AnswerKind.SMALL_TALK)])
        for one in clauses
        if "announces_attachment" in meanings_in(one.tokens, "grammar") and not mail.answer_at(one.start)
        if "moves" in meanings_in(one.tokens, "headings")
    ]


def _first_written(mail: MailText) -> ReadLine:
    return next((line for line in mail.lines if line.text.strip()), mail.lines[0])

"""Which of a turn's articles stand, where later mails repeat, mend or replace earlier press."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from depesche.base.i18n import Text
from depesche.desk.reading_cache import ON_EARLIER_PRESS
from depesche.desk.redaction import Redactor
from depesche.desk.triage import Triaged
from depesche.notation.answers import Answer, AnswerKind
from depesche.notation.remarks import Level, Remark, Span
from depesche.reading.result import Reading, Role
from depesche.report.report import Article

_NEARLY_IDENTICAL = 80  # per cent
_CONTAINED = 92
_SHORTEST_CONTAINED = 30  # characters
_MOST_COMPARED = 3000
_QUOTED = 160


@dataclass
class TurnPress:
    articles: list[Article] = field(default_factory=list)
    questions: list[Remark] = field(default_factory=list)


def article_key(article: Article) -> str:
    """The same for the same words, however they were wrapped."""
    return hashlib.sha256(f"{article.power!r} {_words(article)}".encode()).hexdigest()


def revised_press(published: Iterable[Article], mails: Iterable[Triaged], redacted: Redactor) -> TurnPress:
    """`published` came out with this turn's earlier phases; `mails` are those that count since, the oldest first."""
    press = TurnPress(list(published))
    for mail in mails:
        if mail.reading is None:
            continue
        if mail.power:
            if mail.sheet.replaces_press:
                press.articles = [one for one in press.articles if one.power is not mail.power]
            _add(press, Article(mail.power, redacted(mail.sheet.press)), mail, mail.reading)
        _add(press, Article(None, redacted(mail.reading.grey_press)), mail, mail.reading)
    white = sorted((one for one in press.articles if one.power), key=lambda one: repr(one.power))
    grey = sorted((one for one in press.articles if not one.power), key=article_key)  # neither by sender nor by time
    return TurnPress([*white, *grey], press.questions)


def _add(press: TurnPress, article: Article, mail: Triaged, reading: Reading) -> None:
    """Grey press has many authors, so it replaces only its own earlier version, whatever it says."""
    earlier = [one for one in press.articles if one.power is article.power]
    if not article.text.strip() or _words(article) in map(_words, earlier):
        return
    twin = max(earlier, key=lambda one: _likeness(one, article), default=None)
    kinds = {answer.kind for answer in mail.mail.answers.values()}
    if twin and _likeness(twin, article) and AnswerKind.ADDS not in kinds:
        press.articles.remove(twin)
        if AnswerKind.REPLACES not in kinds and not (mail.is_grey and reading.sheet.replaces_press):
            press.questions.append(_question(twin, mail, reading, Role.PRESS if article.power else Role.GREY_PRESS))
    press.articles.append(article)


def _words(article: Article) -> str:
    return " ".join(article.text.split())


def _likeness(old: Article, new: Article) -> float:
    """0 unless one is the other mended, shortened or lengthened."""
    from rapidfuzz import fuzz

    first, second = (_words(one)[:_MOST_COMPARED].casefold() for one in (old, new))
    whole = fuzz.ratio(first, second, score_cutoff=_NEARLY_IDENTICAL)
    if whole or min(len(first), len(second)) < _SHORTEST_CONTAINED:
        return whole
    return _NEARLY_IDENTICAL * bool(fuzz.partial_ratio(first, second, score_cutoff=_CONTAINED))


def _question(twin: Article, mail: Triaged, reading: Reading, role: Role) -> Remark:
    """At the press heading; a line has one answer, so failing that at the first line of the press that has none."""
    own = [line for line in reading.lines if line.role is role] or list(reading.lines)
    above = [line for line in reading.lines[: own[0].number] if line.role is not Role.BLANK][-1:]
    places = [*(line for line in above if line.role is Role.HEADING), *own]
    line = next((line for line in places if line.number not in mail.mail.answers), places[-1])
    words = _words(twin)
    text = Text(
        "This press is nearly the same as an earlier one: “{text}” Does it replace that?",
        text=words if len(words) <= _QUOTED else f"{words[:_QUOTED]} …",
    )
    span = Span(line.number, 0, len(line.text), mail.mail.id)
    return Remark(Level.QUESTION, text, span, tuple(map(Answer, ON_EARLIER_PRESS)))

"""The text of a letter that asks the sender what he meant. It does not tell which question will matter."""

from collections.abc import Iterator

from depesche.base.i18n import _
from depesche.desk.letters.receipts import without_password
from depesche.desk.shown_mail import ShownLine, ShownMail
from depesche.notation.remarks import Remark
from depesche.report.press import printable


def query_blocks(mail: ShownMail, subject: str, password: str) -> Iterator[str]:
    yield _("I am not sure what you mean here:")
    for line in mail.lines:
        for question in line.questions:
            yield without_password(printable("\n".join(_doubt(mail, line, question))), password)
    yield _("Please send what you mean in plain notation, with this subject: {subject}", subject=subject)
    if password:
        yield _("Remember the line with your password.")


def _doubt(mail: ShownMail, line: ShownLine, question: Remark) -> Iterator[str]:
    wrapped = mail.lines[line.number : line.number + (question.wording.lines if question.wording else 1)]
    yield from (f"> {one.original.strip()}" for one in wrapped if one.original.strip())
    yield str(question)
    yield from (_("Do you mean “{text}”?", text=text.strip()) for text in question.proposals)

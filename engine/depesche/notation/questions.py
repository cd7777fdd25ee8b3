"""Turns what cannot be read into questions for the GM."""

from collections.abc import Sequence
from dataclasses import replace

from depesche.base.i18n import Text
from depesche.board.places import Location
from depesche.notation.answers import Answer, AnswerKind
from depesche.notation.clauses import Piece
from depesche.notation.naming import Namer
from depesche.notation.passages import Passage
from depesche.notation.remarks import Level, NotUnderstoodError, Remark
from depesche.notation.remarks import Retyped as Answers
from depesche.notation.repairs import proposals
from depesche.notation.sheet import Choice, Ending, Unreadable
from depesche.notation.statements import leading_unit
from depesche.reading.result import ReadLine

_MOST_REPAIRS = 50  # beyond that it is no order mail, and proposals would only cost time


class Questions:
    def __init__(self, namer: Namer, lines: Sequence[ReadLine], answers: Answers) -> None:
        self._namer, self._lines, self._answers = namer, lines, answers
        self.remarks: list[Remark] = []

    def about(self, passage: Passage, error: NotUnderstoodError, start: int, end: int) -> Unreadable:
        span = passage.span(start, end)
        problem = error.problem
        if "{word}" in problem.source:
            problem = Text(problem.source, word=passage.text[error.start : error.end][:60])
        voided = self._answers.get(span.line, "") is None
        mended = () if voided else self._proposals(passage, error)
        question = Remark(
            Level.NOTICE if voided else Level.QUESTION,
            problem,
            span,
            (*(Answer(AnswerKind.TYPED, one) for one in mended), Answer(AnswerKind.VOID)),
            Answer(AnswerKind.TYPED, self._lines[span.line].text),
        )
        self.remarks.append(question)
        return Unreadable(passage.text[start:end], question, voided=voided)

    def about_piece(self, passage: Passage, piece: Piece, error: NotUnderstoodError | Text) -> Unreadable:
        error = NotUnderstoodError(error) if isinstance(error, Text) else error
        unreadable = self.about(passage, error, piece.core[0].start, piece.core[-1].end)
        return replace(unreadable, unit=leading_unit(self._namer, piece.core))

    def choices(self, passage: Passage, wishes: Sequence[Location | Ending | NotUnderstoodError]) -> tuple[Choice, ...]:
        return tuple(
            self.about(passage, wish, wish.start, wish.end) if isinstance(wish, NotUnderstoodError) else wish
            for wish in wishes
        )

    def _proposals(self, passage: Passage, error: NotUnderstoodError) -> tuple[str, ...]:
        if len(passage.numbers) > 1 or len(self.remarks) >= _MOST_REPAIRS:
            return ()
        # A heading on the same line was blanked out, and has to come back.
        indent = len(passage.text) - len(passage.text.lstrip())
        heading = self._lines[passage.numbers[0]].text[:indent]
        mended = proposals(self._namer, passage.text, passage.section, error)
        return tuple(heading + line[indent:].rstrip() for line in mended)

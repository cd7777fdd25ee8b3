"""The lines of a report that name a turn: its title, the next phase, a deadline, or mere chat."""

import re
from collections.abc import Sequence
from dataclasses import replace

from depesche.board.board import Board
from depesche.foreign.reports.entries import Dated, DateLine, Prominence
from depesche.notation.subject import SEASONS, read_subject
from depesche.notation.tokens import Token, tokenize
from depesche.notation.vocabulary import meanings_in, vocabulary
from depesche.rules.phase import Season, Step, Turn

_PHASE_CODE = re.compile(r"\b([SFW])(\d{1,4})([MRA])\b", re.ASCII)
_ASIDE = re.compile(r"\([^()]*\)")
_CLAUSE_END = re.compile(r"[(;]|[.!]\s|,(?!\s*\d)|\s[-–—/]\s")
_DATED = {"next": Dated.NEXT_PHASE, "deadline": Dated.DEADLINE, "results": Dated.RESULTS, "position": Dated.POSITION}


def read_dates(board: Board, text: str) -> tuple[DateLine, ...]:
    """In "Fall 1903 results, Spring 1904 is due Friday", each clause says what its own date is of."""
    whole = read_date(board, text)
    if whole and whole.of in (Dated.DEADLINE, Dated.NEXT_PHASE):
        parts = [date for clause in _CLAUSE_END.split(text) if (date := read_date(board, clause))]
        if told := next((date for date in parts if date.of is Dated.RESULTS and date.is_past), None):
            coming = [date for date in parts if date.of is whole.of]
            return replace(told, prominence=Prominence.SENTENCE), *coming
    return (whole,) if whole else ()


def read_date(board: Board, text: str) -> DateLine | None:
    if not any(map(str.isdigit, text)):
        return None
    words = meanings_in(tokenize(text), "report_titles")
    if code := _PHASE_CODE.search(text):
        turn = Turn(int(code[2]), Season.SPRING if code[1] == "S" else Season.AUTUMN)
        step: Step | None = Step("MRA".index(code[3]))
        text = text.replace(code[0], "")
    elif turns := read_subject(board, text.replace(",", ""), "", board.first_year).turns:
        turn, named = turns[0], [step for step in Step if step.name.lower() in words]
        step = named[0] if named else None
        if step is Step.ADJUSTMENTS and turn.season is Season.SPRING:
            step = None
    else:
        return None
    if turn.year not in board.years:
        return None
    of = next((dated for word, dated in _DATED.items() if word in words), None)
    is_title = _has_only_title_words(tokenize(_ASIDE.sub("", text)))
    prominence = Prominence.TITLE if is_title else Prominence.SENTENCE if of else Prominence.CHAT
    is_ahead = of is Dated.NEXT_PHASE or ("before" in words and step in (Step.RETREATS, Step.ADJUSTMENTS))
    return DateLine(turn, step, of or Dated.RESULTS, prominence, not is_ahead and bool(words & {"after", "results"}))


def _has_only_title_words(tokens: Sequence[Token]) -> bool:
    index = 0
    while index < len(tokens):
        meanings, end = vocabulary("report_titles").longest(tokens, index)
        word = tokens[index].text
        if "game" in meanings:  # its name follows
            return True
        if not meanings and word.isalpha() and len(word) > 1 and word not in SEASONS:
            return False
        index = max(end, index + 1)
    return True

"""Doubts and faults as questions for the GM, each with the answers that fit."""

from collections.abc import Iterator, Sequence

from depesche.base import cancelling
from depesche.base.i18n import Text, _, pgettext
from depesche.board.places import Province
from depesche.notation.ambiguous_names import Namer
from depesche.notation.answers import Answer, AnswerKind
from depesche.notation.headings import Section, sections_named
from depesche.notation.remarks import NotUnderstoodError, Remark
from depesche.notation.statements import CONDITIONAL_MOVE, Statement, named_unit
from depesche.notation.tokens import Token
from depesche.notation.vocabulary import meanings_in, vocabulary
from depesche.notation.writer import all_earlier_void, press_heading, rest_unchanged
from depesche.reading.clauses import Clause, Opening
from depesche.reading.doubts import AFTERTHOUGHT, NO_MOVES, Doubt, Trouble
from depesche.reading.mail_text import MailText
from depesche.reading.proposals import readings, respellings
from depesche.reading.sentences import LONGEST_LINE
from depesche.reading.word_kinds import Occasion, all_kinds, kinds_of_words
from depesche.rules.orders import Hold, Move
from depesche.rules.phase import Step

_MOST_WITH_PROPOSALS = 50  # beyond that it is no order mail, and proposals would only cost time
_LONGEST_WITH_PROPOSALS = 80  # tokens
_AS_IT_STANDS, _VERDICTS = (AnswerKind.STANDS,), (AnswerKind.HOLDS, AnswerKind.FAILS)
_ASKED: dict[Trouble, tuple[Text, tuple[AnswerKind, ...]]] = {
    Trouble.UNREAD: (Text("This is not understood, and it might matter."), (AnswerKind.SMALL_TALK,)),
    Trouble.LEAD_IN: (
        Text("This is not understood, and it might change the orders that follow."),
        (AnswerKind.SMALL_TALK,),
    ),
    Trouble.TOO_LONG: (Text("The line is longer than {most} characters.", most=LONGEST_LINE), (AnswerKind.SMALL_TALK,)),
    Trouble.REMARK_ON_HEADING: (Text("The remark on this heading might change what stands below it."), _AS_IT_STANDS),
    Trouble.SECOND_HEADING: (Text("This is a second heading for moves. Do those below it count too?"), _AS_IT_STANDS),
    Trouble.TWO_MEANINGS: (Text("This condition can be read in more than one way."), _VERDICTS),
    Trouble.UP_OR_DOWN: (Text("It is not clear which orders this condition is for."), _VERDICTS),
    Trouble.NO_ORDER: (Text("No order goes with this condition."), _AS_IT_STANDS),
    Trouble.STRAY_ELSE: (Text("No “if” stands before this “else”."), _VERDICTS),
    Trouble.CONDITIONAL_MOVE: (CONDITIONAL_MOVE, _VERDICTS),
    Trouble.COUNTED_RETREAT: (Text("A retreat cannot depend on the number of builds or removals."), _VERDICTS),
    Trouble.LAYOUT: (
        Text("Does this line still stand under the condition above?"),
        (AnswerKind.OUTSIDE, AnswerKind.INSIDE),
    ),
    Trouble.NUMBERING: (
        Text("The numbers or ranks contradict the order of the list, which counts from the top."),
        _AS_IT_STANDS,
    ),
    Trouble.SET_OFF: (Text("This order is set off like a quotation or a comment. Does it count?"), _AS_IT_STANDS),
    Trouble.SECOND_ORDER: (Text("The unit has another order further up. Does this one take its place?"), _AS_IT_STANDS),
    Trouble.LIST_OR_ORDER: (
        Text("The unit already has an order. Is this its list of retreats, or a new order with one?"),
        _AS_IT_STANDS,
    ),
    Trouble.MISPLACED_MOVE: (Text("This is a move, but it does not stand among the moves."), _AS_IT_STANDS),
    Trouble.MOVE_OR_RETREAT: (
        Text("This is read as a retreat, but the unit has no move. Is it the move?"),
        _AS_IT_STANDS,
    ),
    Trouble.SECOND_BUILD: (Text("A build further up is for the same centre, and comes first."), _AS_IT_STANDS),
    Trouble.ADDS_TO_BRANCH: (Text("This seems to add to another branch, but each counts by itself."), _AS_IT_STANDS),
    Trouble.ADDS_TO_MAIL: (Text("This seems to add to the earlier mail's list, but would replace it."), _AS_IT_STANDS),
    Trouble.HOLD_OR_UNCHANGED: (
        Text("This is read as a hold. Void, it leaves the earlier order as it is."),
        _AS_IT_STANDS,
    ),
    Trouble.REST: (Text("Do the other units hold, or do their earlier orders stand?"), ()),
    Trouble.WHO_IS_I: (Text("It is not clear which of the player's powers this condition speaks of."), _VERDICTS),
    Trouble.WHOSE_WAIVER: (Text("Is this for all the player's powers, or for one?"), _AS_IT_STANDS),
    Trouble.WHOSE_LIST: (Text("Is this for the unit right above it, or for all?"), _AS_IT_STANDS),
}
_PROSE = (Trouble.UNREAD, Trouble.LEAD_IN)
_ABOUT_MOVES = (
    Trouble.MISPLACED_MOVE,
    Trouble.MOVE_OR_RETREAT,
    Trouble.TOO_LONG,
    Trouble.REST,
    Trouble.CONDITIONAL_MOVE,
)


class Questions:
    def __init__(self, mail: MailText, namer: Namer, occasion: Occasion) -> None:
        self._mail, self._namer, self._occasion = mail, namer, occasion
        self._asked: dict[Doubt, Remark] = {}
        self.remarks: list[Remark] = []

    def is_settled(self, doubt: Doubt) -> bool:
        answer = self._mail.answer_at(doubt.clause.start)
        return answer in _ASKED[doubt.trouble][1] or (answer is AnswerKind.CANCEL and doubt.trouble in _PROSE)

    def about(self, doubt: Doubt) -> Remark:
        if doubt not in self._asked:
            cancelling.beat()
            clause, (problem, kinds) = doubt.clause, _ASKED[doubt.trouble]
            if doubt.trouble is Trouble.LEAD_IN and (
                clause.section is not Section.MOVES or _sounds_conditional(clause.tokens)
            ):
                kinds = (*_VERDICTS, *kinds)
            if doubt.trouble in _PROSE and self.units_of(doubt) and all_kinds(doubt.words) & AFTERTHOUGHT:
                kinds = (*kinds, AnswerKind.CANCEL)
            proposals = list(self._proposals(doubt)) if self._may_propose(clause) else []
            self._asked[doubt] = self._ask(clause.start, clause.end, problem, proposals, kinds)
        return self._asked[doubt]

    def about_fault(self, clause: Clause, statement: Statement, error: NotUnderstoodError) -> Remark:
        mail, is_whole = self._mail, error is statement.fault
        start, end = (statement.symbols[0].start, statement.symbols[-1].end) if is_whole else (error.start, error.end)
        problem = error.problem
        if "{word}" in problem.source:
            problem = Text(problem.source, word=mail.quote(error.start, error.end)[:60])
        proposals = []
        if self._may_propose(clause):
            for word in respellings(self._namer, mail.text, clause.tokens, clause.section, error):
                label = " ".join(
                    (
                        mail.text[statement.symbols[0].start : error.start] + word + mail.text[error.end : clause.end]
                    ).split()
                )
                proposals.append(
                    mail.retyped(start, clause.end - 1, (error.start, error.end, word), label.rstrip(";,"))
                )
            withdraws = "alters" in all_kinds(kinds_of_words(self._occasion, mail.text, clause.tokens))
            corrects = meanings_in(clause.tokens, "corrections")
            if not (proposals or error.is_slip or (withdraws and not corrects)):
                proposals += self._readings(
                    clause.tokens, start, max(end, clause.end - (clause.tokens[-1].text in ",;")), clause.section
                )
        may_cancel = clause.section is Section.MOVES and named_unit(self._namer, statement.symbols)
        kinds = (
            ()
            if error.is_slip
            else (AnswerKind.CANCEL, AnswerKind.SMALL_TALK)
            if may_cancel
            else (AnswerKind.SMALL_TALK,)
        )
        return self._ask(start, end, problem, proposals, kinds)

    def units_of(self, doubt: Doubt) -> list[Province]:
        """The own units whose moves it may be about."""
        moves = (one.meaning for one in doubt.governs if one.section is Section.MOVES)
        places = [one.unit.province for one in moves if isinstance(one, Statement) and one.unit and one.order]
        places = places or [place for word in doubt.words for place in word.places]
        is_due = self._namer.position.phase.step is Step.MOVES and doubt.clause.section is Section.MOVES
        return [place for place in dict.fromkeys(places) if is_due and self._namer.owns_unit_at(place)]

    def matters_in(self, doubt: Doubt) -> Step:
        """Text among the retreats or builds is let off if there are none, unless it could be about anything else."""
        clause, kinds = doubt.clause, all_kinds(doubt.words)
        step = clause.section.step
        statements = [one.meaning for one in doubt.governs if isinstance(one.meaning, Statement)]
        if doubt.trouble not in _PROSE or step is Step.MOVES:
            return Step.MOVES if doubt.trouble in _ABOUT_MOVES else step
        named = {section.step for section, _language in sections_named(clause.tokens)}
        is_elsewhere = (
            kinds & {"draw", "press", "password", "orders", "correction"}
            or named - {step}
            or ("build" in _order_words(clause.tokens) and step is Step.RETREATS)
        )
        if doubt.trouble is Trouble.LEAD_IN and _sounds_conditional(clause.tokens):
            return step
        could_be_move = any(
            isinstance(one.order, Move | Hold) or (step is Step.RETREATS and one.choices) for one in statements
        )
        is_about_them = step in named or _order_words(clause.tokens) & NO_MOVES
        has_own_unit = any(self._namer.owns_unit_at(place) for word in doubt.words for place in word.places)
        is_vague = not is_about_them and (
            has_own_unit
            or kinds & {"alters", "points"}
            or (doubt.trouble is Trouble.LEAD_IN and could_be_move and not kinds & {"place", "power"})
        )
        return Step.MOVES if is_elsewhere or is_vague else step

    def _ask(
        self, start: int, end: int, problem: Text, proposals: Sequence[Answer], kinds: Sequence[AnswerKind]
    ) -> Remark:
        answers = [*proposals, *(self._mail.answer(start, kind) for kind in (*kinds, AnswerKind.VOID))]
        self.remarks.append(self._mail.question(start, end, problem, answers))
        return self.remarks[-1]

    def _may_propose(self, clause: Clause) -> bool:
        return len(self.remarks) < _MOST_WITH_PROPOSALS and len(clause.tokens) <= _LONGEST_WITH_PROPOSALS

    def _readings(self, tokens: Sequence[Token], start: int, end: int, section: Section) -> list[Answer]:
        words = kinds_of_words(self._occasion, self._mail.text, tokens)
        return [self._in_place(start, end, text) for text in readings(self._namer, tokens, words, section)]

    def _in_place(self, start: int, end: int, text: str) -> Answer:
        return self._mail.retyped(start, end - 1, (start, end, text), text)

    def _proposals(self, doubt: Doubt) -> Iterator[Answer]:
        clause, meaning, kinds = doubt.clause, doubt.clause.meaning, all_kinds(doubt.words)
        texts: list[str] = []
        if isinstance(meaning, Opening) and doubt.trouble is Trouble.TWO_MEANINGS:
            colon = ":" if meaning.leads else ""
            opener = _("else if {condition}:") if meaning.is_else else _("If {condition}:")
            texts = [opener.format(condition=one).removesuffix(":") + colon for one in meaning.meanings]
        elif doubt.trouble is Trouble.WHOSE_WAIVER:
            texts = [f"{power}: {_('no builds')}" for power in self._namer.side]
        elif doubt.trouble is Trouble.MOVE_OR_RETREAT and isinstance(meaning, Statement):
            heading = "" if clause.section is Section.MOVES else pgettext("heading", "Orders") + ": "
            texts = [f"{heading}{meaning.unit} – {self._name(wish)}" for wish in meaning.as_retreats[:1]]
        elif doubt.trouble is Trouble.REST:
            texts = [rest_unchanged(), _("All others hold.")]
        elif (
            isinstance(meaning, Statement)
            and isinstance(meaning.order, Move)
            and doubt.trouble is not Trouble.SET_OFF
            and clause.section is not Section.RETREATS
        ):
            texts = [f"{meaning.unit} R: {', '.join(self._name(wish) for wish in meaning.as_retreats)}"]
        elif doubt.trouble in _PROSE:
            texts += [_("Draw: yes"), _("Draw: no")] if "draw" in kinds else []
            if (
                doubt.trouble is Trouble.LEAD_IN
                and "retreat" in _order_words(clause.tokens)
                and clause.section is Section.MOVES
            ):
                texts.append(pgettext("heading", "Retreats") + ":")
            if "press" in kinds and clause.ends_with_colon and not kinds & {"secrecy", "grey"}:
                texts.append(press_heading(replaces=False))
            elif "press" in kinds and "alters" in kinds:
                texts.append(press_heading(replaces=True))
            if self._occasion.is_revision and "alters" in kinds and "mail" in (token.text for token in clause.tokens):
                texts.append(all_earlier_void())
            line = self._mail.line_at(clause.end - 1)
            joined = [one for one in doubt.governs if one.start >= clause.end and self._mail.line_at(one.start) is line]
            tokens = [token for one in (clause, *joined) for token in one.tokens]
            if not (joined and _sounds_conditional(clause.tokens)):  # a reading would drop the condition
                yield from self._readings(tokens, clause.start, tokens[-1].end, clause.section)
        yield from (self._in_place(clause.start, clause.end, text) for text in texts)

    def _name(self, wish: object) -> str:
        return self._mail.quote(wish.start, wish.end) if isinstance(wish, NotUnderstoodError) else str(wish)


def _sounds_conditional(tokens: Sequence[Token]) -> bool:
    return any(
        {"if", "unless", "else"} & {*vocabulary("openers").longest(tokens, at, commas=True)[0]}
        for at in range(min(len(tokens), 3))
    )


def _order_words(tokens: Sequence[Token]) -> set[str]:
    found = (vocabulary("orders").longest(tokens, at)[0] for at, token in enumerate(tokens) if len(token.text) > 2)
    return {meaning for meanings in found for meaning in meanings}

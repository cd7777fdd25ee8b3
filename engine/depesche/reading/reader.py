"""Reads the text of an order mail, in stages that each hand a value to the next. It never guesses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.notation.ambiguous_names import Namer
from depesche.notation.answers import Answers
from depesche.notation.headings import Section, sections_named
from depesche.notation.notices import notices_on
from depesche.notation.remarks import Level, Remark, Span
from depesche.notation.set_phrases import split_password
from depesche.notation.sheet import OrderSheet
from depesche.notation.tokens import Token, clean, tokenize
from depesche.reading.announcements import Heading
from depesche.reading.blocks import group_blocks
from depesche.reading.doubts import Doubt, unread_prose
from depesche.reading.envelope import Envelope
from depesche.reading.line_notes import note_lines
from depesche.reading.mail_remarks import about_comments, about_empty_mail, about_missing_orders, about_subject
from depesche.reading.mail_text import MailText
from depesche.reading.mixups import changed_builds, moves_or_retreats, unclear_revisions
from depesche.reading.odd_layout import odd_layout
from depesche.reading.parsing import parse_sentences
from depesche.reading.press import take_out_press
from depesche.reading.questions import Questions
from depesche.reading.ranks import misranked_lists
from depesche.reading.recognising import is_instruction, section_of
from depesche.reading.result import Fate, Reading, Role
from depesche.reading.sentences import split_sentences
from depesche.reading.shares import part_sheet
from depesche.reading.sheet_builder import build_sheet
from depesche.reading.speakers import unowned_waivers, with_speakers
from depesche.reading.word_kinds import Occasion, all_kinds, kinds_of_words
from depesche.rules.phase import Step
from depesche.rules.position import Position


def read_orders(
    text: str,
    position: Position,
    power: Power,
    answers: Answers | None = None,
    mail: int = 0,
    envelope: Envelope | None = None,
    side: tuple[Power, ...] = (),
) -> Reading:
    """`position` is the one that the text answers; `mail` goes into every span. A draft has no `envelope`.

    `side` has all the writer's powers.
    """
    known, namer = envelope or Envelope(), Namer(position, power, side if side[1:] else ())
    occasion = Occasion(position.board, power, position.phase.turn, known.game_id, known.is_revision, namer.side)
    whole = MailText(text, known.attached, answers or {}, mail)
    ask = Questions(whole, namer, occasion)

    subject = clean(known.subject[:300])
    subject_tokens = tokenize(subject)
    in_subject = all_kinds(kinds_of_words(occasion, subject, subject_tokens))
    press = take_out_press(whole, occasion, known.password, is_anonymous="grey" in in_subject)
    occasion = replace(occasion, has_press=press.is_there)
    split = split_sentences(whole, press.rows, position.board)
    first = _first_section(position, subject_tokens)
    parse = partial(parse_sentences, occasion=occasion, text=whole.text, sentences=split.sentences, first_section=first)
    clauses = with_speakers(whole, namer, parse) if namer.side else parse(namer)
    doubts = [*unread_prose(whole, namer, occasion, clauses), *odd_layout(whole, clauses, known.is_revision)]
    doubts += [*misranked_lists(clauses), *changed_builds(clauses)]
    if position.phase.step is Step.MOVES:
        doubts += list(moves_or_retreats(clauses, doubts, known.is_revision))
    doubts += unclear_revisions(clauses) if known.is_revision else ()
    doubts += unowned_waivers(clauses) if namer.side else ()
    built = build_sheet(whole, namer, group_blocks(whole, clauses, doubts), ask)
    note_lines(whole, clauses, built)

    # "Die Presse bitte anonym" governs the press, wherever it stands.
    is_withheld = any(map(_governs_the_press, built.doubts))
    for line in press.white if is_withheld else ():
        line.role = Role.HELD_PRESS
    white = "" if is_withheld else press.text(Section.PRESS)
    sheet = replace(built.sheet, press=white, replaces_press=press.replaces, password=split.password or press.password)
    loose = press.remarks
    if envelope and not ask.remarks and not any(one.is_instruction for one in clauses):
        has_press = press.is_there or press.replaces
        loose = [*loose, *(about_missing_orders(whole, clauses) if has_press else about_empty_mail(whole))]
    loose = [*loose, *(about_subject(whole, subject) if in_subject & {"doubt", "precaution", "voids"} else ())]
    loose += about_comments(whole, occasion, split.comments)
    headings = [clause.meaning for clause in clauses if isinstance(clause.meaning, Heading) and clause.meaning.language]
    shares = part_sheet(built, namer) if namer.side else {}
    parts = (shares or {power: sheet}).items()
    notices = [notice for one, share in parts for notice in notices_on(share.certain, Namer(position, one))]
    return Reading(
        sheet,
        tuple(whole.lines),
        tuple(sorted([*loose, *ask.remarks, *notices], key=lambda remark: remark.span or Span())),
        tuple(remark for remark in loose if remark.level is Level.QUESTION),
        any(heading.section is Section.MOVES for heading in headings),
        frozenset(heading.language for heading in headings),
        press.text(Section.GREY_PRESS),
        shares,
    )


def read_grey_mail(
    text: str, position: Position, answers: Answers | None = None, mail: int = 0, envelope: Envelope | None = None
) -> Reading:
    """A mail from the shared address: what stands under a press heading is its press, or else all of it."""
    known, board = envelope or Envelope(), position.board
    whole = MailText(text, known.attached, answers or {}, mail)
    press = take_out_press(
        whole, Occasion(board, None, position.phase.turn, known.game_id), known.password, is_grey=True
    )
    remarks = press.remarks
    for row in (row for row in press.rows if row.line.text[: row.end].strip()):
        line, start = row.line, whole.start_of(row.line)
        is_heading = section_of(board, line.text) is not None
        whole.settle(start, start + row.end, Fate.READ if is_heading else Fate.SMALL_TALK)
        if line.role is Role.BLANK:
            line.role = Role.HEADING if is_heading else Role.PASSWORD if split_password(line.text) else Role.SMALL_TALK
            line.is_secret = not is_heading
            if is_instruction(board, line.text):
                remarks.append(
                    Remark(
                        Level.NOTICE,
                        Text("A mail from the shared address gives no orders."),
                        whole.span(start, start + row.end),
                    )
                )
    whole.require_every_word_settled()
    questions = tuple(remark for remark in remarks if remark.level is Level.QUESTION)
    return Reading(
        OrderSheet(replaces_press=press.replaces),
        tuple(whole.lines),
        tuple(remarks),
        questions,
        False,
        frozenset(),
        press.text(Section.GREY_PRESS),
    )


def _governs_the_press(doubt: Doubt) -> bool:
    meaning = doubt.clause.meaning
    is_its_heading = isinstance(meaning, Heading) and meaning.section.is_press
    return is_its_heading or bool({"secrecy", "grey"} & all_kinds(doubt.words))


def _first_section(position: Position, subject: Sequence[Token]) -> Section:
    """Retreats that the subject announces are no moves."""
    named = {section for section, language in sections_named(subject) if language or section is not Section.MOVES}
    if position.phase.step is Step.MOVES and Section.RETREATS in named and Section.MOVES not in named:
        return Section.RETREATS
    return Section.of(position.phase.step)

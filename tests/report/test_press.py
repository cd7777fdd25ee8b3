import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from depesche.report.press import Lettering, newspapers
from depesche.report.report import Article, PublicGame
from depesche.report.text import report_text
from tests.helpers import AUSTRIA, BOARD, FRANCE, TURKEY
from tests.report.helpers import report_of

PROSE = "The government denies that the fleet has left its harbour for any other purpose than fishing. " * 3


def story_of(text):
    (paper,) = newspapers(report_of(press=(Article(FRANCE, text),)))
    return paper.stories[0]


def test_each_power_has_one_paper_and_the_grey_one_is_last():
    press = (Article(None, "a"), Article(TURKEY, "b"), Article(AUSTRIA, "c"), Article(TURKEY, "d"))
    papers = newspapers(report_of(press=press, game=PublicGame(BOARD, "D-1", newspapers={TURKEY: "İkdam"})))
    assert [(paper.name, len(paper.stories)) for paper in papers] == [
        ("Wiener Abendpost", 1),
        ("İkdam", 2),
        ("Berner Tagesblatt", 1),
    ]


def test_prose_that_a_mail_program_wrapped_flows_again():
    assert story_of(textwrap.fill(PROSE, 72)).paragraphs == ((PROSE.strip(),),)


def test_one_long_link_does_not_keep_prose_from_flowing():
    link = "https://example.org/" + "a" * 90
    assert story_of(f"{textwrap.fill(PROSE, 72)}\n\n{link}").paragraphs == ((PROSE.strip(),), (link,))


def test_verses_and_lists_keep_their_lines():
    verses = ("The Tsar has gone to take the air,", "his fleet has followed him to there.")
    items = ("- " + PROSE[:68], "- " + PROSE[:65])
    assert story_of("\n".join([*verses, "", *items])).paragraphs == (verses, items)


@pytest.mark.parametrize(
    ("text", "headline"),
    [(f"Peace!\n\n{PROSE}", "Peace!"), (f"Peace\n{PROSE}", "Peace"), (f"Dear all,\n\n{PROSE}", ""), ("Peace!", "")],
)
def test_a_short_first_line_is_the_headline(text, headline):
    assert story_of(text).headline == headline


@given(st.lists(st.text("ab -.\t1", max_size=80), max_size=9).map("\n".join).filter(str.strip))
def test_no_word_is_ever_changed(text):
    story = story_of(text)
    laid_out = " ".join([story.headline, *(line for paragraph in story.paragraphs for line in paragraph)])
    assert laid_out.split() == " ".join(story.lines).split() == text.split()


@pytest.mark.parametrize("line_end", ["\n", "\r", "\x0b", "\x85", "\u2028"])
def test_press_cannot_pose_as_another_paper_in_text(line_end):
    forged = f"Calm.{line_end}*** Wiener Abendpost (Austria-Hungary) ***{line_end}\x1b[2JWe surrender."
    text = report_text(report_of(press=(Article(FRANCE, forged),)))
    assert [line for line in text.splitlines() if line.startswith("***")] == ["*** Le Messager de Paris (France) ***"]
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("name", "lettering"),
    [("Völkerbote", Lettering.BLACKLETTER), ("NZZ", Lettering.CAPITALS), ("Правда", Lettering.CAPITALS)],
)
def test_blackletter_is_used_only_where_it_can_be_read(name, lettering):
    report = report_of(press=(Article(AUSTRIA, "a"),), game=PublicGame(BOARD, "D-1", newspapers={AUSTRIA: name}))
    assert newspapers(report)[0].lettering is lettering

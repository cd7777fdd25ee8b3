import pytest

from depesche.base.i18n import speaking
from depesche.report.report import Article
from depesche_app.publishing.pdf import report_pdf
from depesche_app.publishing.typesetting import Pages, gap, height_of, kept, rule
from tests.app.publishing.helpers import needs_poppler, pdf_text
from tests.helpers import FRANCE, ITALY, RUSSIA
from tests.report.helpers import BOUNCE, report_of


@needs_poppler
def test_the_first_page_holds_all_orders_and_the_maps_are_vectors():
    with speaking("de"):
        data = report_pdf(report_of(BOUNCE, press=(Article(FRANCE, "<b>Ruhe</b> & Ordnung"),)))
    first, *others = pdf_text(data).split("\f")
    assert all(words in first for words in ("Frühling 1901", "A PAR – BUR", "Patt mit A MUN", "A SMY H", "Seite 1 von"))
    assert "<b>Ruhe</b> & Ordnung" in "".join(others)
    assert b"/Subtype /Image" not in data


@needs_poppler
def test_press_of_many_pages_loses_no_word():
    words = [f"w{number}" for number in range(3000)]
    press = (Article(FRANCE, " ".join(words[:2850])), Article(ITALY, "\n\n".join(words[2850:2920])))
    press += (Article(RUSSIA, "\n".join(words[2920:2990])), Article(None, " ".join(words[2990:])))
    found = pdf_text(report_pdf(report_of(press=press))).split()
    assert [word for word in found if word[0] == "w" and word[1:].isdigit()] == words


@pytest.mark.parametrize("filled", [0, 10, 55, 80, 95])
def test_no_page_runs_over_and_nothing_is_dropped(filled):
    pages, line = Pages(1000, 100), rule(1, 7)
    pages.add([rule(1, filled)])
    pages.add([*kept([gap(9), line, line]), line, gap(30), *kept([line] * 30)])
    pages.add_columns([line] * 2, [line] * 90, 3)
    assert all(height_of(page[:end]) <= 100 for page in pages.pages for end, slug in enumerate(page, 1) if slug.paint)
    assert sum(slug.height for page in pages.pages for slug in page if slug.paint) >= filled + 7 * (3 + 30 + 2 + 30)


@needs_poppler
def test_a_long_foreword_and_the_closing_statements_lose_no_word():
    words = [f"w{number}" for number in range(1500)]
    report = report_of(BOUNCE, foreword=" ".join(words[:1200]), statements=(Article(None, " ".join(words[1200:])),))
    assert [word for word in pdf_text(report_pdf(report)).split() if word[0] == "w" and word[1:].isdigit()] == words

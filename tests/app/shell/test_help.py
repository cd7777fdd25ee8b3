import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QDialog, QTextBrowser

from depesche.base.i18n import LANGUAGES, set_language
from depesche.base.resources import shipped
from depesche_app.shell.manual import ManualPage, pages
from tests.app.shell.helpers import choose, press, words_on


@pytest.mark.parametrize(("door", "page"), [(None, "gm-week"), ("play", "player-week"), ("congress", "congress")])
def test_the_manual_opens_at_the_page_of_the_screen(window, dialogs, door, page):
    if door:
        press(window, f"door-{door}")
    choose(window, "manual")
    assert dialogs.messages == []
    assert window.help.isVisible()
    assert window.help.view.page.name == page


def test_it_is_german_where_it_can_be_and_says_where_not(window):
    window.show_help("congress")
    choose(window, "language-de")
    assert "Schiedsrichter" in window.help.view.toPlainText()
    assert words_on(window.help) == []
    window.show_help("installing")
    assert words_on(window.help) == ["Diese Seite gibt es nur auf Englisch."]


def test_contents_links_and_search_turn_the_pages(qtbot, window, dialogs):
    window.show_help("installing")
    manual = window.help
    manual.contents.setCurrentRow([page.name for page in pages()].index("congress"))
    assert manual.view.page.name == "congress"
    manual.view.anchorClicked.emit(QUrl("map.md"))
    assert manual.contents.currentItem().text() == manual.view.page.title == ManualPage(shipped("docs", "map.md")).title
    manual.search.setText("inno setup")
    qtbot.keyClick(manual.search, Qt.Key.Key_Return)
    assert (manual.view.page.name, manual.view.textCursor().selectedText()) == ("installing", "Inno Setup")
    manual.search.setText("zeppelinhalle")
    qtbot.keyClick(manual.search, Qt.Key.Key_Return)
    assert "The manual does not mention “zeppelinhalle”." in words_on(manual)
    manual.view.anchorClicked.emit(QUrl("../pyproject.toml"))
    assert "source code" in dialogs.messages[0]


def test_a_picture_shrinks_with_the_window(qtbot, window):
    window.show_help("map")
    window.help.resize(700, 500)
    view = window.help.view
    qtbot.waitUntil(lambda: view.width() < 500 and view.horizontalScrollBar().maximum() == 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_link_and_picture_of_the_manual_leads_somewhere(language):
    set_language(language)
    broken = []
    for page in pages():
        for link in map(QUrl, re.findall(r'(?:href|src)="([^":]+)"', page.html())):
            target = page.path.parent / link.path() if link.path() else page.path
            if not target.exists() or (
                link.fragment() and f'name="{link.fragment()}"' not in ManualPage(target).html()
            ):
                broken.append((page.name, link.toString()))
    assert broken == []


@pytest.mark.parametrize(("readme", "folder"), [("README.md", "docs"), ("README.de.md", "docs/de")])
def test_the_readme_leads_to_every_page(readme, folder):
    root = Path(__file__).parents[3]
    linked = set(re.findall(rf"\]\({folder}/([\w-]+\.md)", (root / readme).read_text("utf-8")))
    assert linked == {page.name for page in (root / folder).glob("*.md")}


def test_a_german_page_has_the_sections_and_table_rows_of_the_english_one():
    def outline(page):
        return re.findall(r"^(#+|\||-|\d\.) ", page.read_text("utf-8"), re.MULTILINE)

    german = list(shipped("docs", "de").glob("*.md"))
    assert german
    assert [page.name for page in german if outline(page) != outline(shipped("docs", page.name))] == []


def test_about_shows_the_notices_and_the_licence(window):
    choose(window, "about")
    about = window.findChild(QDialog, "about-dialog")
    text = "".join(view.toPlainText() for view in about.findChildren(QTextBrowser))
    for words in ("Natural Earth", "EB Garamond", "Lesser General Public License", "Hasbro", "Permission is hereby"):
        assert words in text
    about.accept()


def test_the_cheat_sheet_is_in_the_help_menu(window):
    choose(window, "cheat-sheet")
    sheet = window.findChild(QTextBrowser)
    assert "A VIE – BUD" in sheet.toPlainText()
    sheet.window().close()

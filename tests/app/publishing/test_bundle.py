import json
from dataclasses import replace

import pytest
from icalendar import Calendar
from selectolax.lexbor import LexborHTMLParser

from depesche.base.errors import DepescheError
from depesche.desk.letters.report_mail import deadline_entry
from depesche.report.html import report_html
from depesche.report.record import read_record
from depesche.report.report import Article, PublicGame
from depesche_app.map.style import Style
from depesche_app.publishing import bundle
from depesche_app.publishing.bundle import publish
from tests.desk.mailed_games import ADDRESSES, GM, new_game, parsed, send
from tests.helpers import BOARD, FRANCE
from tests.report.helpers import report_of


class InterruptedWork(Exception):
    pass


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A game after its first year. The PDF has tests of its own."""
    monkeypatch.setattr(bundle, "report_pdf", lambda report, years: b"%PDF")
    desk = new_game(tmp_path, window="Sun 14:00-16:00")
    for text in ("A MAR - SPA", "A PAR - BUR\nBuilds:\nB F MAR\nPress:\nSpain is calm."):
        send(desk, "FRANCE", text)
        desk.adjudicate(force=True)
    return desk


def links(path, selector="[href], [src]"):
    nodes = LexborHTMLParser(path.read_text("utf-8")).css(selector)
    return [node.attributes.get("href") or node.attributes["src"] for node in nodes]


def test_the_mail_goes_to_all_with_maps_record_and_calendar_entry(desk, tmp_path):
    published = publish(desk, tmp_path / "out", "de")
    mail = parsed(published.eml.read_bytes())
    assert (mail["Subject"], mail["To"]) == ("D-0001 – Auswertung – Herbst 1901", GM)
    assert mail["Bcc"] == ", ".join(ADDRESSES.values())
    files = {part.get_filename(): part.get_payload(decode=True) for part in mail.walk() if part.get_filename()}
    assert sorted(files) == [f"D-0001-H1901{end}" for end in ("-Befehle.png", "-Frist.ics", "-Stellung.png", ".json")]
    assert {path.name: path.read_bytes() for path in published.attachments.iterdir()} == files
    assert read_record(files["D-0001-H1901.json"].decode(), "record") == desk.report()
    shown = [node.attributes["src"] for node in LexborHTMLParser(mail.get_body("html").get_content()).css("img")]
    assert shown == [f"cid:{part['Content-ID'].strip('<>')}" for part in mail.walk() if part["Content-ID"]]
    assert published.text.read_text("utf-8") == published.mail.text


def test_the_blog_folder_holds_the_pictures_that_the_fragment_shows(desk, tmp_path):
    published = publish(desk, tmp_path / "out")
    sources = [node.attributes["src"] for node in LexborHTMLParser(published.fragment).css("img")]
    assert all(source.startswith("/wp-content/uploads/") for source in sources)
    assert {source.rpartition("/")[2] for source in sources} == {path.name for path in published.blog.glob("*.png")}
    assert len(sources) == 2


def test_the_site_links_every_turn_and_no_link_is_dead(desk, tmp_path):
    published = publish(desk, tmp_path / "out")
    site = published.site.parent
    assert links(published.site, ".turns a") == ["1901-1.html", "1901-2.html"]
    assert set(links(site / "1901-1.html", "[rel=next], [rel=prev]")) == {"1901-2.html"}
    assert set(links(site / "1901-2.html", "[rel=next], [rel=prev]")) == {"1901-1.html"}
    for page in (*site.glob("*.html"), published.html):
        assert all((page.parent / link).is_file() for link in links(page)), page
    assert len(LexborHTMLParser(published.site.read_text("utf-8")).css("svg polyline")) == 7
    assert "Next deadline" not in (site / "1901-1.html").read_text("utf-8")
    assert json.loads((site / "1901-2.json").read_bytes())["game"]["gm_address"] == ""


def test_only_maps_that_have_changed_are_drawn_again(desk, tmp_path, monkeypatch):
    publish(desk, tmp_path / "out")
    drawn = []
    monkeypatch.setattr(bundle, "map_jpeg", lambda report, kind: drawn.append((report.result.turn.code, kind)) or b"")
    publish(desk, tmp_path / "out")
    assert drawn == []
    desk.undo()
    send(desk, "FRANCE", "A PAR - PIC")
    desk.adjudicate(force=True)
    publish(desk, tmp_path / "out")
    assert sorted(drawn) == [("H1901", "orders"), ("H1901", "position")]


def test_what_was_undone_or_struck_goes_and_foreign_files_stay(desk, tmp_path):
    site = publish(desk, tmp_path / "out").site.parent
    (site / "imprint.html").write_text("mine")
    desk.strike_press(desk.turns()[-1], Article(FRANCE, "Spain is calm."))
    desk.set_deadline(None)
    assert publish(desk, tmp_path / "out").calendar is None
    assert not list((tmp_path / "out").rglob("*.ics"))
    assert not any(b"is calm" in path.read_bytes() for path in (tmp_path / "out").rglob("*.*"))
    desk.undo()
    publish(desk, tmp_path / "out")
    assert sorted(path.name for path in site.glob("*.html")) == ["1901-1.html", "imprint.html", "index.html"]
    assert len(list(site.glob("*.jpg"))) == 2


def test_progress_counts_to_its_total_and_can_cancel(desk, tmp_path):
    def cancel(done, total):
        if done == total - 1:
            raise InterruptedWork

    with pytest.raises(InterruptedWork):
        publish(desk, tmp_path / "out", progress=cancel)
    assert not list((tmp_path / "out").glob("*website/*.html"))
    steps = []
    publish(desk, tmp_path / "out", progress=lambda *step: steps.append(step))
    assert steps == [(done, 5) for done in range(6)]


def test_a_folder_that_cannot_be_made_is_refused(desk):
    with pytest.raises(DepescheError, match="cannot be written"):
        publish(desk, desk.path)


def test_a_game_can_be_published_before_its_first_turn(tmp_path):
    published = publish(new_game(tmp_path), tmp_path / "out")
    assert [path.name for path in published.maps] == ["D-0001-opening-position.png"]
    assert "Position for Spring 1901" in published.site.read_text("utf-8")


def test_a_games_id_stays_text_in_the_calendar_entry():
    name = "D;1,\r\nBEGIN:VALARM"
    entry = deadline_entry(replace(report_of(), game=PublicGame(BOARD, name)))
    (event,) = Calendar.from_ical(entry.data).subcomponents
    assert event["summary"] == "Diplomacy D;1, BEGIN:VALARM: Orders for Spring 1901"
    assert not event.subcomponents


def test_pages_use_the_colours_of_the_map():
    pieces = {code: Style().inks.of(power).piece for code, power in BOARD.powers.items()}
    assert pieces == {code: power.colour for code, power in BOARD.powers.items()}
    page = report_html(report_of())
    assert [colour for colour in pieces.values() if colour not in page] == []

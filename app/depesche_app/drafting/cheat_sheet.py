"""The notation on one page, to read or to print."""

from collections.abc import Iterable, Iterator
from functools import partial
from html import escape

from PySide6.QtCore import QMarginsF, QSizeF, Qt
from PySide6.QtGui import QAbstractTextDocumentLayout, QPagedPaintDevice, QPageLayout, QPainter, QPalette, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from depesche.base.i18n import _, pgettext
from depesche.board.board import Board
from depesche.notation.conditions import Due, Falls, IsDislodged, Occupied, StandsIn, Succeeds, Takes, WasOrdered
from depesche.notation.subject import write_subject
from depesche.rules.codes import parse_order
from depesche.rules.orders import Move, Order
from depesche.rules.phase import Season, Turn
from depesche_app.drafting.accessibility import named
from depesche_app.kit.fonts import serif
from depesche_app.kit.widgets import button, column, row

_PAGE_WIDTH, _COLUMNS = 940, 5


def examples(board: Board) -> dict[str, list[tuple[str, str]]]:
    """By topic: what it is, and how it is written. What the board has no example for is left out."""
    given = {topic: [parse_order(board, code) for code in codes] for topic, codes in board.examples.items()}

    def written(topic: str) -> str:
        return _lines(*given.get(topic, ()))

    about_provinces, about_units = _tests(board, given.get("tests", []))
    subject = write_subject("D-0001", Turn(board.first_year, Season.SPRING), board.example_power)
    topics = {
        pgettext("heading", "Orders"): [
            (pgettext("order", "Hold"), written("hold")),
            (pgettext("order", "Move"), written("move")),
            (_("Move to a coast"), written("move_to_coast")),
            (_("Support a move"), written("support_move")),
            (_("Support a hold"), written("support_hold")),
            (_("Convoy, and the army's own order"), written("convoy")),
        ],
        pgettext("heading", "Retreats"): [
            (_("By preference"), _retreat_list(given.get("retreats", []))),
            (pgettext("order", "Disband"), written("disband")),
        ],
        pgettext("heading", "Builds and removals"): [
            (pgettext("order", "Build"), written("build")),
            (pgettext("order", "Remove"), written("remove")),
            (_("Waive further builds"), _("no builds")),
        ],
        _("Conditions"): [
            (_("Only for retreats, builds and removals"), _branches(given.get("if_lost", []))),
            (_("About a province"), about_provinces),
            (_("About a unit"), about_units),
            (_("Only in winter"), _ifs(Due(2))),
        ],
        _("Mail"): [
            (pgettext("mail header", "Subject"), subject),
            (_("Lines of their own"), _lines(_("Password: {password}", password="…"), _("Draw: yes"))),
            (_("A comment"), written("comment") and f"{written('comment')} // …"),
        ],
    }
    return {topic: [(meaning, text) for meaning, text in rows if text] for topic, rows in topics.items()}


def _retreat_list(orders: list[Order]) -> str:
    match orders:
        case [Move() as move, *retreats]:
            return f"{move}; R: {', '.join(str(one.target) for one in retreats if isinstance(one, Move))}"
    return ""


def _branches(orders: list[Order]) -> str:
    match orders:
        case [defence, first, second]:
            return f"{_ifs(Falls(defence.unit.province))} {first}\n{_('else:')} {second}"
    return ""


def _tests(board: Board, orders: list[Order]) -> tuple[str, str]:
    """About provinces and about units. The first move is that of a unit from its home."""
    match orders:
        case [Move() as move, Move() as attack, Move() as other]:
            power = move.unit.province.home_of or board.example_power
            taken, entered, occupied = (one.target.province for one in (attack, move, other))
            return (
                _ifs(Takes(power, taken), StandsIn(power, entered), Occupied(occupied, True)),
                _ifs(Succeeds(move), WasOrdered(power, move), IsDislodged(move.unit)),
            )
    return "", ""


def _lines(*items: object) -> str:
    return "\n".join(map(str, items))


def _ifs(*tests: object) -> str:
    return _lines(*(_("If {condition}:", condition=test) for test in tests))


def _topics(topics: Iterable[tuple[str, list[tuple[str, str]]]]) -> Iterator[str]:
    for topic, rows in topics:
        yield f'<tr><td colspan="2" style="padding-top:9px"><b><big>{escape(topic)}</big></b></td></tr>'
        for meaning, written in rows:
            lines = escape(written).replace("\n", "<br>")
            yield f'<tr><td width="37%"><i>{escape(meaning)}</i></td><td style="word-spacing:2px">{lines}</td></tr>'


def sheet_html(board: Board) -> str:
    topics = list(examples(board).items())
    halves = ("".join(_topics(some)) for some in (topics[:3], topics[3:]))
    tables = "".join(f'<td width="50%"><table width="100%" cellpadding="2">{half}</table></td>' for half in halves)
    names = [f"<b>{place.code}</b> {escape(place.name)}" for place in board.provinces.values()]
    height = -(-len(names) // _COLUMNS)
    codes = "".join(f"<td>{'<br>'.join(names[start : start + height])}</td>" for start in range(0, len(names), height))
    rule = _(
        "A is an army, F a fleet. Put the headings above your orders. Retreats and removals name a unit by where it"
        " stood before the moves. An empty line ends a condition."
    )
    return (
        f"<h1>{escape(_('Notation cheat sheet'))}</h1><p>{escape(rule)}</p>"
        f'<table width="100%" cellspacing="6"><tr>{tables}</tr></table>'
        f"<p><b><big>{escape(_('Provinces'))}</big></b></p>"
        f'<table width="100%" style="font-size:14px"><tr>{codes}</tr></table>'
    )


def print_sheet(board: Board, device: QPagedPaintDevice) -> None:
    """On one page, whatever its size."""
    document = QTextDocument()
    document.setDefaultFont(serif(17))
    document.setHtml(sheet_html(board))
    document.setTextWidth(_PAGE_WIDTH)
    scale = (
        document.size().scaled(QSizeF(device.width(), device.height()), Qt.AspectRatioMode.KeepAspectRatio).width()
        / _PAGE_WIDTH
    )
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette = QPalette(Qt.GlobalColor.white)  # black ink, also in a dark window
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        document.documentLayout().draw(painter, context)


def _print(parent: QWidget, board: Board) -> None:
    from PySide6.QtPrintSupport import QPrinter

    from depesche_app.kit.printing import show_print_preview

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageMargins(QMarginsF(16, 16, 16, 16), QPageLayout.Unit.Millimeter)
    show_print_preview(parent, _("Notation cheat sheet"), printer, partial(print_sheet, board))


def show_cheat_sheet(parent: QWidget | None, board: Board) -> QDialog:
    """It stays open beside the work."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(_("Notation cheat sheet"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page = named(QTextBrowser(), "cheat-sheet", _("Notation cheat sheet"))
    page.document().setDefaultFont(serif(17))
    page.document().setDocumentMargin(18)
    page.setHtml(sheet_html(board))
    buttons = row(
        None, button(_("Print…"), lambda: _print(dialog, board), name="print"), button(_("Close"), dialog.accept)
    )
    dialog.setLayout(column(page, buttons, margin=10))
    dialog.resize(1030, 660)
    dialog.show()
    return dialog

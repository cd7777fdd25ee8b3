"""The notation on one page, to read or to print."""

from collections.abc import Iterable, Iterator
from html import escape

from PySide6.QtCore import QMarginsF, QSizeF, Qt
from PySide6.QtGui import QAbstractTextDocumentLayout, QPagedPaintDevice, QPageLayout, QPainter, QPalette, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from depesche.base.i18n import _, pgettext
from depesche.board.board import standard_board
from depesche.notation.conditions import Due, Falls, IsDislodged, Occupied, StandsIn, Succeeds, Takes, WasOrdered
from depesche.notation.subject import write_subject
from depesche.rules.codes import parse_order
from depesche.rules.phase import Season, Turn
from depesche_app.drafting.parts import named
from depesche_app.kit.fonts import serif
from depesche_app.kit.widgets import button, column, row

_PAGE_WIDTH, _COLUMNS = 940, 5


def examples() -> dict[str, list[tuple[str, str]]]:
    """By topic: what it is, and how it is written."""
    board = standard_board()
    place, italy, move = board.provinces, board.powers["ITALY"], parse_order(board, "A VEN - TYR")
    return {
        pgettext("heading", "Orders"): [
            (pgettext("order", "Hold"), "A VIE H"),
            (pgettext("order", "Move"), "A VIE – BUD"),
            (_("Move to a coast"), "F MAO – SPA (NC)"),
            (_("Support a move"), "A WAR S A UKR – GAL"),
            (_("Support a hold"), "A BER S F KIE"),
            (_("Convoy, and the army's own order"), "F NTH C A YOR – NWY\nA YOR – NWY"),
        ],
        pgettext("heading", "Retreats"): [
            (_("By preference"), "A MUN – BUR; R: TYR, RUH, SIL"),
            (pgettext("order", "Disband"), "D A PAR"),
        ],
        pgettext("heading", "Builds and removals"): [
            (pgettext("order", "Build"), "B A BUD\nB F STP (NC)"),
            (pgettext("order", "Remove"), "R A BUD"),
            (_("Waive further builds"), _("no builds")),
        ],
        _("Conditions"): [
            (
                _("Only for retreats, builds and removals"),
                f"{_('If {condition}:', condition=Falls(place['WAR']))} R F BLA\n{_('else:')} R A GAL",
            ),
            (
                _("About a province"),
                _ifs(Takes(italy, place["TRI"]), StandsIn(italy, place["TYR"]), Occupied(place["BUR"], True)),
            ),
            (_("About a unit"), _ifs(Succeeds(move), WasOrdered(italy, move), IsDislodged(move.unit))),
            (_("Only in winter"), _ifs(Due(2))),
        ],
        _("Mail"): [
            (
                pgettext("mail header", "Subject"),
                write_subject("D-0001", Turn(1901, Season.SPRING), board.powers["RUSSIA"]),
            ),
            (_("Lines of their own"), _lines(_("Password: {password}", password="…"), _("Draw: yes"))),
            (_("A comment"), "A GAL H // …"),
        ],
    }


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


def sheet_html() -> str:
    topics = list(examples().items())
    halves = ("".join(_topics(some)) for some in (topics[:3], topics[3:]))
    tables = "".join(f'<td width="50%"><table width="100%" cellpadding="2">{half}</table></td>' for half in halves)
    names = [f"<b>{place.code}</b> {escape(place.name)}" for place in standard_board().provinces.values()]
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


def print_sheet(device: QPagedPaintDevice) -> None:
    """On one page, whatever its size."""
    document = QTextDocument()
    document.setDefaultFont(serif(17))
    document.setHtml(sheet_html())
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


def _print(parent: QWidget) -> None:
    from PySide6.QtPrintSupport import QPrinter

    from depesche_app.kit.printing import show_print_preview

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageMargins(QMarginsF(16, 16, 16, 16), QPageLayout.Unit.Millimeter)
    show_print_preview(parent, _("Notation cheat sheet"), printer, print_sheet)


def show_cheat_sheet(parent: QWidget | None) -> QDialog:
    """It stays open beside the work."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(_("Notation cheat sheet"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page = named(QTextBrowser(), "cheat-sheet", _("Notation cheat sheet"))
    page.document().setDefaultFont(serif(17))
    page.document().setDocumentMargin(18)
    page.setHtml(sheet_html())
    buttons = row(None, button(_("Print…"), lambda: _print(dialog), name="print"), button(_("Close"), dialog.accept))
    dialog.setLayout(column(page, buttons, margin=10))
    dialog.resize(1030, 660)
    dialog.show()
    return dialog

"""The look of the window: paper and ink, or lamplight on a dark desktop."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from depesche.base.resources import resource
from depesche_app.kit.fonts import serif_family
from depesche_app.kit.preferences import preference


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    field: str
    hover: str
    line: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    selection: str
    good: str
    good_wash: str
    warn: str
    warn_wash: str
    bad: str
    bad_wash: str
    info: str
    info_wash: str


LIGHT = Colours(
    window="#f1ebdd", card="#fbf8f0", field="#fffefa", hover="#ece3cf", line="#d3c8b0", ink="#2b2620",
    muted="#6b6152", accent="#8a2b25", on_accent="#fffaf0", selection="#ead9b4",
    good="#2c6636", good_wash="#e1eedb", warn="#7f5200", warn_wash="#f9ebc5",
    bad="#a32720", bad_wash="#f8dfd9", info="#27567a", info_wash="#e0ebf1",
)  # fmt: skip
DARK = Colours(
    window="#1f1d1a", card="#2a2723", field="#1a1816", hover="#39342d", line="#4b453b", ink="#ede5d3",
    muted="#aca18d", accent="#dba958", on_accent="#221b10", selection="#54462b",
    good="#93cc94", good_wash="#263728", warn="#ebc36e", warn_wash="#41351c",
    bad="#f2998c", bad_wash="#482724", info="#96c2e3", info_wash="#22323e",
)  # fmt: skip

_current = LIGHT
_is_withheld = False


def colours() -> Colours:
    return _current


def wanted_colours() -> Colours:
    choice = preference("theme", "system")
    dark_desktop = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if choice == "dark" or (choice == "system" and dark_desktop) else LIGHT


def apply_theme(application: QApplication) -> None:
    global _current
    _current = wanted_colours()
    sheet = Template(resource("style", "window.qss").read_text("utf-8"))
    style = sheet.substitute(asdict(_current), serif=serif_family(), theme="dark" if _current is DARK else "light")
    if not QDir.searchPaths("style"):
        QDir.setSearchPaths("style", [str(resource("style"))])
        application.setStyle("Fusion")
        font = application.font()
        font.setPointSizeF(max(font.pointSizeF(), 9.5))
        application.setFont(font)
    if style != application.styleSheet() and not _is_withheld:
        application.setPalette(_palette(_current))
        application.setStyleSheet(style)


def withhold_theme() -> None:
    """For building the first screen: under a style sheet, a widget is styled anew whenever one above it gets a parent.

    Taking the sheet off for a while is no way: Qt would crash at the next change of theme.
    """
    global _is_withheld
    _is_withheld = True


def release_theme() -> None:
    global _is_withheld
    if _is_withheld and isinstance(application := QApplication.instance(), QApplication):
        _is_withheld = False
        apply_theme(application)


def _palette(named: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(named.card), QColor(named.window))
    for colour, roles in (
        (named.field, (role.Base,)),
        (named.card, (role.AlternateBase, role.ToolTipBase)),
        (named.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (named.muted, (role.PlaceholderText,)),
        (named.selection, (role.Highlight,)),
        (named.accent, (role.Link, role.LinkVisited, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(named.muted))
    return palette

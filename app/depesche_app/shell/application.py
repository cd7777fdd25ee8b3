"""The QApplication, in the user's language and theme."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, QTranslator, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from depesche.base.i18n import LANGUAGES, language, set_language, system_language
from depesche.base.resources import resource
from depesche_app.kit.preferences import preference
from depesche_app.kit.theme import apply_theme


class Application(QApplication):
    file_opened = Signal(Path)  # macOS hands over a double-clicked file as an event, not as an argument

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def desktop_language() -> str:
    if sys.platform == "darwin":  # the Finder sets no LANG
        spoken = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
        return next((code for code in spoken if code in LANGUAGES), "en")
    return system_language()


def dress_application() -> QApplication:
    """Make the application if there is none, and bring it in line with the preferences."""
    running = QApplication.instance()
    application = running if isinstance(running, QApplication) else Application(["depesche"])
    application.setApplicationName("Depesche")
    application.setDesktopFileName("depesche")
    application.setWindowIcon(QIcon(str(resource("icons", "depesche.png"))))
    if (chosen := preference("language", "")) in LANGUAGES:
        set_language(chosen)
    _translate_qt(application)
    apply_theme(application)
    return application


def _translate_qt(application: QApplication) -> None:
    QLocale.setDefault(QLocale("de_DE" if language() == "de" else "en_GB"))
    translator = application.findChild(QTranslator, "qt") or QTranslator(application)
    translator.setObjectName("qt")
    application.removeTranslator(translator)
    if translator.load(f"qtbase_{language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(translator)

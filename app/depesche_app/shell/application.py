"""The QApplication, in the user's language and theme."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from depesche.base.i18n import LANGUAGES, language, set_language
from depesche.base.resources import resource
from depesche_app.kit.preferences import preference
from depesche_app.kit.theme import apply_theme


def dress_application() -> QApplication:
    """Make the application if there is none, and bring it in line with the preferences."""
    running = QApplication.instance()
    application = running if isinstance(running, QApplication) else QApplication(["depesche"])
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

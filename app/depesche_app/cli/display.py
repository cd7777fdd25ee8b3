"""Whether a window can open here, found out before Qt would abort over it."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from depesche.base.i18n import _

DEBIAN_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libfreetype6 libx11-6 libxkbcommon0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-image0 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1 "
    "libxkbcommon-x11-0"
)
_UNSEEN_PLATFORMS = ("offscreen", "minimal")


def is_unseen() -> bool:
    """The user has told Qt to draw its windows nowhere."""
    return _platform() in _UNSEEN_PLATFORMS


def window_obstacle() -> str | None:
    """What keeps a window from opening, and what to do about it."""
    if sys.platform in ("win32", "darwin") or _platform() not in ("", "xcb", "wayland"):
        return None
    if _platform() != "xcb" and _has_wayland():
        return None
    if _platform() == "wayland" or not os.environ.get("DISPLAY"):
        return _no_screen()
    import ctypes

    try:
        for plugin in _qt_folder().glob("plugins/platforms/libqxcb.so"):
            ctypes.CDLL(str(plugin))
        return None if _x_server_answers() else _no_screen()
    except OSError as error:
        return missing_libraries(error)


def is_about_qt(error: ImportError) -> bool:
    return any(name in f"{error.name} {error.path}" for name in ("PySide6", "shiboken6"))


def missing_libraries(error: Exception) -> str:
    finding = _("The window, maps and PDFs need Qt, which cannot be loaded: {cause}", cause=error)
    if isinstance(error, ModuleNotFoundError) or sys.platform != "linux":
        return f"{finding}\n{_('Please install Depesche again.')}"
    advice = _("On Debian or Ubuntu, this installs the libraries that Qt needs:")
    return f"{finding}\n{advice}\n  sudo apt-get install {DEBIAN_PACKAGES}"


def _no_screen() -> str:
    return _(
        "There is no screen for the window. The commands need none: `depesche show GAME` prints the position, "
        "`depesche map GAME -o map.png` draws it, and `depesche --help` lists the others."
    )


def _platform() -> str:
    return os.environ.get("QT_QPA_PLATFORM", "").partition(":")[0]


def _has_wayland() -> bool:
    socket = os.environ.get("WAYLAND_DISPLAY")
    return bool(socket and Path(os.environ.get("XDG_RUNTIME_DIR", ""), socket).exists())


def _qt_folder() -> Path:
    found = find_spec("PySide6")
    return Path(found.origin if found and found.origin else "").parent / "Qt"


def _x_server_answers() -> bool:
    import ctypes

    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # A good connection stays open: an X server that loses its only client resets, and would turn Qt away.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))

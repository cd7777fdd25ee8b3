"""Pictures that are slow to paint, kept on disk for the next start. Losing one costs only time."""

import hashlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QPixmap

from depesche.base.i18n import language
from depesche.base.resources import resource, user_folder
from depesche_app.kit.theme import colours

_KEPT = 8
_FORMAT = "bmp"  # it loads several times as fast as PNG


def kept_picture(content: object) -> QPixmap:
    """Null if there is none. The repr of `content` stands for all that the picture shows, and for its size."""
    return QPixmap(str(_path(content)))


def keep_picture(content: object, picture: QPixmap) -> None:
    path = _path(content)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if picture.save(str(scratch := path.with_suffix(".part")), _FORMAT):
            scratch.replace(path)
        for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime_ns)[:-_KEPT]:
            old.unlink()


def _path(content: object) -> Path:
    installed = resource("map").stat().st_mtime_ns  # another release may paint otherwise
    digest = hashlib.sha256(ascii((content, language(), colours(), installed)).encode()).hexdigest()
    return user_folder("pictures") / f"{digest[:32]}.{_FORMAT}"

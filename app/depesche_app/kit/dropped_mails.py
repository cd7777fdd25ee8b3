"""Mails that Outlook drags or copies: Windows hands over a list of names and their contents, and no files."""

import re
import struct
from pathlib import Path

from PySide6.QtCore import QMimeData

from depesche.base.errors import DepescheError
from depesche.base.files import make_folder, write_file
from depesche.base.i18n import Text

NAMES = 'application/x-qt-windows-mime;value="FileGroupDescriptorW"'
CONTENTS = 'application/x-qt-windows-mime;value="FileContents"'
_DESCRIPTOR = struct.Struct("72x520s")  # Windows' FILEDESCRIPTORW, which ends with the name
_SAVE_IT_FIRST = Text(
    "The mail program did not hand over the mail itself. Save it first, for instance by dragging it to the desktop,"
    " and then drop that file here."
)


def offered_names(data: QMimeData) -> list[str]:
    """A browser offers a dragged link in the same way; that is no mail."""
    listed = bytes(data.data(NAMES).data())
    count = min(int.from_bytes(listed[:4], "little"), len(listed[4:]) // _DESCRIPTOR.size)
    fields = _DESCRIPTOR.iter_unpack(listed[4 : 4 + count * _DESCRIPTOR.size])
    names = [field.decode("utf-16-le", "replace").partition("\0")[0] for (field,) in fields]
    return [name for name in names if not name.lower().endswith(".url")]


def save_offered(data: QMimeData, folder: Path) -> list[Path]:
    """All or none. Qt gets nothing of a mail that is offered as an OLE storage, as classic Outlook does."""
    paths = []
    for index, name in enumerate(offered_names(data)):
        content = bytes(data.data(f"{CONTENTS};index={index}" if index else CONTENTS).data())
        if not content:
            raise DepescheError(str(_SAVE_IT_FIRST))
        safe = re.sub(r"[^\w.-]+", " ", name)[-100:].strip(" .") or "mail"
        paths.append(make_folder(folder / str(index)) / safe)  # two mails often have one subject
        write_file(paths[-1], content)
    return paths

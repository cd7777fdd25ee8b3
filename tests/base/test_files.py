import sys

import pytest

from depesche.base.errors import DepescheError
from depesche.base.files import (
    decode_text,
    read_bytes,
    refusing_damage,
    replacing,
    suggested_name,
    write_file,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_reads_alike_however_it_was_saved(encoding, line_end):
    assert decode_text(f"Rückzüge:{line_end}A MUN – BOH".encode(encoding)) == "Rückzüge:\nA MUN – BOH"


def test_umlauts_are_composed():
    assert decode_text("Mu\u0308nchen".encode()) == "München"


def test_a_file_is_replaced_whole_or_not_at_all(tmp_path):
    path = tmp_path / "file"
    write_file(path, "old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_faults_name_their_cause(tmp_path):
    with pytest.raises(DepescheError, match="cannot be written: there is no such file or folder"):
        write_file(tmp_path / "none" / "file", "")
    with pytest.raises(DepescheError, match="cannot be read: there is no such file or folder"):
        read_bytes(tmp_path / "none")
    with pytest.raises(DepescheError, match="draft is damaged"), refusing_damage("draft"):
        {}["key"]


def test_a_suggested_name_keeps_its_umlauts():
    assert suggested_name("D-0001 – F1901 – Österreich/Türkei?", ".eml") == "D-0001-F1901-Österreich-Türkei.eml"


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere an open file can be replaced")
def test_a_file_that_a_viewer_holds_open_is_named_as_such(tmp_path):
    path = tmp_path / "report.pdf"
    write_file(path, "old")
    with path.open("rb"), pytest.raises(DepescheError, match=r"another program has it open\. Close it"):
        write_file(path, "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]

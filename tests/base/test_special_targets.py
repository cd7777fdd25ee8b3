import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from depesche.base.errors import DepescheError
from depesche.base.files import replacing, write_file

pytestmark = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")


def test_writing_through_a_link_keeps_the_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_file(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes() == b"new"


def test_a_pipe_is_written_to_and_never_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        read = pool.submit(pipe.read_bytes)
        write_file(pipe, "text")
    assert read.result() == b"text"
    with pytest.raises(DepescheError, match="cannot be written"), replacing(pipe):
        pass
    assert pipe.is_fifo()

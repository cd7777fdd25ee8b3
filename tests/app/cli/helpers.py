"""A command, run in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

from depesche_app.cli import main


@dataclass
class Run:
    status: int
    out: str
    err: str

    def __contains__(self, text):
        return text in self.out + self.err


def run(*words):
    out, err, status = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(word) for word in words])
        except SystemExit as end:
            status = end.code
    assert "Something unexpected" not in err.getvalue()
    return Run(status, out.getvalue(), err.getvalue())

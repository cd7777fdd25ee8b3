"""Fuzzes the mail reader: `python -m tests.fuzz.mails CORPUS_FOLDER -max_total_time=300`. Needs atheris."""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(
    include=["depesche.mail", "depesche.reading.own_text", "email", "olefile", "oxmsg", "compressed_rtf"]
):
    import depesche.mail.outlook
    import depesche.mail.styles
    import depesche.reading.own_text.messages  # noqa: F401

from tests.mail.helpers import check_promises, read_bytes
from tests.mail.samples import SAMPLES


def read(data):
    check_promises(read_bytes(data, "fuzzed.eml"))


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(SAMPLES):
        (corpus / f"seed-{number}").write_bytes(sample)
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()

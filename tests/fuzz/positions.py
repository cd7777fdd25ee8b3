"""Fuzzes the readers of positions, cases and public records. Needs atheris.

python -m tests.fuzz.positions CORPUS_FOLDER -max_total_time=300
"""

import json
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["depesche"]):
    from depesche.base.errors import DepescheError
    from depesche.base.files import decode_text, parse_json
    from tests.reading.mutations import mutated_json, sample_case, sample_record, try_case, try_record


def read(data):
    text = decode_text(data)
    try_record(text)
    with suppress(DepescheError):
        try_case(parse_json(text, "case.json"))


def mutate(data, most, seed):
    """By values as well as by bytes, which mostly break the JSON."""
    with suppress(ValueError, RecursionError):
        if seed % 2:
            return json.dumps(mutated_json(Random(seed), json.loads(data))).encode()[:most]
    return atheris.Mutate(data, most)


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for name, sample in (("case", sample_case()), ("record", sample_record())):
        (corpus / name).write_text(json.dumps(sample), "utf-8")
    atheris.Setup(sys.argv, read, custom_mutator=mutate)
    atheris.Fuzz()

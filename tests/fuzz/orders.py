"""Fuzzes the readers of orders, conditions and subjects. Needs atheris.

python -m tests.fuzz.orders CORPUS_FOLDER -max_total_time=300 -max_len=400
"""

import sys
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["depesche.notation", "depesche.house"]):
    from tests.reading.mutations import mutated_text, try_orders

from tests.reading.samples import ENGLISH_MAIL, GERMAN_MAIL


def mutate(data, most, seed):
    """By words as well as by bytes, which alone seldom make an order."""
    if seed % 2:
        return atheris.Mutate(data, most)
    return mutated_text(Random(seed), data.decode("utf-8", "replace"), changes=2).encode()[:most]


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    paragraphs = f"{GERMAN_MAIL}\n\n{ENGLISH_MAIL}\n\nAW: D-0042 – F1902 – Frankreich".split("\n\n")
    for number, paragraph in enumerate(paragraphs):
        (corpus / f"seed-{number}").write_text(paragraph, "utf-8")
    atheris.Setup(sys.argv, lambda data: try_orders(data.decode("utf-8", "replace")), custom_mutator=mutate)
    atheris.Fuzz()

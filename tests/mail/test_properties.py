import re

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mail.helpers import check_promises, mail, one, read_bytes, read_pasted
from tests.mail.programs import FOOTERS, MARKED_QUOTES, UNMARKED_QUOTES
from tests.mail.samples import SAMPLES

LINES = sorted(
    {line for text in (*MARKED_QUOTES.values(), *UNMARKED_QUOTES.values(), *FOOTERS) for line in text.split("\n")}
)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), st.binary(max_size=8)), min_size=1, max_size=6)


@settings(max_examples=150)
@given(st.binary(max_size=400), st.sampled_from(["a.eml", "a.txt", "a.msg"]))
def test_arbitrary_bytes(data, name):
    check_promises(read_bytes(data, name))
    check_promises(read_bytes(mail(data), name))


@settings(max_examples=150)
@given(st.text(st.characters(), max_size=200), st.text('<>/="&#;! -abdiprv0\n', max_size=100))
def test_an_arbitrary_clipboard(text, html):
    results = read_pasted(text, html)
    assert results
    check_promises(results)


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), EDITS)
def test_mutated_files(data, edits):
    for place, length, inserted in edits:
        start = int(place * len(data))
        data = data[:start] + inserted + data[start + length :]
    check_promises(read_bytes(data, "a.eml"))


@settings(max_examples=300)
@given(st.lists(st.sampled_from(LINES), max_size=14))
def test_every_line_is_kept_or_shown_as_omitted(lines):
    message = one(mail("\n".join(lines), subject="Re: D-0007"))
    kept = re.sub(r"(?m)^(?:In answer to “.*”|PS, or a signature):$", "", message.body)
    assert sorted(re.sub(r"[>\s]", "", kept + message.omitted)) == sorted(re.sub(r"[>\s]", "", "".join(lines)))

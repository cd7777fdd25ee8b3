import pytest

from depesche.base.errors import DepescheError
from depesche.base.file_kinds import format_of_file
from depesche.base.json_format import JsonFormat

FIRST = JsonFormat("depesche-kind")
THIRD = JsonFormat("depesche-kind", (lambda old: {"all": [old["one"]]}, lambda old: {"all": [*old["all"], "ü"]}))


@pytest.mark.parametrize(
    "text", [FIRST.dump({"one": "ö"}), THIRD.dump({"all": ["ö"]}, version=2), THIRD.dump({"all": ["ö", "ü"]})]
)
def test_each_version_takes_the_steps_that_it_lacks(text):
    content = THIRD.parse(text, "file")
    assert (content["all"], content["version"]) == (["ö", "ü"], 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": "depesche-kind", "version": 4}', "newer Depesche"),
        ('{"format": "depesche-kind", "version": 1}', "file is damaged"),
        ('{"format": "other", "version": 1}', "another kind of file"),
        ('{"format": "depesche-kind", "version": true}', "another kind of file"),
        ('{"format": "depesche-kind", "version": 0}', "another kind of file"),
        ("[]", "another kind of file"),
        ("{\n,", r"line 2, column 1"),
        ("[" * 100_000, "not valid JSON"),
    ],
    ids=range(8),
)
def test_other_json_is_refused(text, message):
    with pytest.raises(DepescheError, match=message):
        THIRD.parse(text, "file")


def test_an_older_file_is_backed_up_before_it_is_first_replaced(tmp_path):
    path = tmp_path / "game.json"
    FIRST.save(path, {"one": "ö"})
    old = path.read_bytes()
    for content in ({"all": ["a"]}, {"all": ["b"]}):
        THIRD.save(path, content)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["game.json", "game.json.v1.bak"]
    assert (tmp_path / "game.json.v1.bak").read_bytes() == old
    assert (format_of_file(path), THIRD.parse(path.read_text("utf-8"), "file")["all"]) == (THIRD.name, ["b"])


def test_without_a_backup_the_older_file_stays(tmp_path):
    path = tmp_path / "game.json"
    FIRST.save(path, {"one": "ö"})
    (tmp_path / "game.json.v1.bak").mkdir()
    with pytest.raises(DepescheError, match="cannot be written"):
        THIRD.save(path, {"all": []})
    assert FIRST.parse(path.read_text("utf-8"), "file")["one"] == "ö"

"""The table's values as JSON and back, led by their type annotations."""

from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from depesche.congress.words import Named, TablePhrase, Value

_hints = cache(get_type_hints)

# Saved tables know these classes by other names.
_NAMES_IN_FILES = {
    "Nation": "Power",
    "TableAnswer": "Answer",
    "LogEvent": "Event",
    "IssueMove": "Move",
    "BattleStep": "Step",
    "TableEnding": "Ending",
    "TableTopic": "Topic",
}


def encode(value: object) -> Any:
    if isinstance(value, Named):
        return value.name
    if isinstance(value, TablePhrase):
        return _encode_words(value)
    if isinstance(value, dict):
        return {encode(key): encode(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    return value


def decode(kind: Any, data: Any) -> Any:
    """A wrong shape raises one of the errors that `refusing_damage` knows."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if data is None else decode(parts[0], data)
    if origin is dict:
        return {decode(parts[0], key): decode(parts[1], item) for key, item in data.items()}
    if origin is tuple:
        return tuple(decode(parts[0], item) for item in _exactly(list, data))
    if kind is TablePhrase:
        phrase = _exactly(TablePhrase, _decode_words(data))
        str(phrase)  # a sentence with a missing field fails now, not when the log is shown
        return phrase
    if issubclass(kind, Named):
        return kind[data]
    if kind in (int, bool, str):
        return _exactly(kind, data)
    return kind(**{name: decode(_hints(kind)[name], item) for name, item in data.items()})


def _exactly(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise TypeError(f"{data!r} is not of type {kind.__name__}")
    return data


def _encode_words(value: Value) -> Any:
    if isinstance(value, Named):
        return {"name": f"{_stored_name(type(value))}.{value.name}"}
    if isinstance(value, TablePhrase):
        values = {name: _encode_words(item) for name, item in value.values.items()}
        return {"say": _encode_words(value.word)["name"], **values}
    return [_encode_words(item) for item in value] if isinstance(value, tuple) else value


def _decode_words(data: Any) -> Value:
    if isinstance(data, list):
        return tuple(_decode_words(item) for item in data)
    if isinstance(data, int | str):
        return data
    if "say" in data:
        return TablePhrase(
            _word(data["say"]), {name: _decode_words(item) for name, item in data.items() if name != "say"}
        )
    return _word(data["name"])


def _word(path: str) -> Named:
    kind, name = path.split(".")
    return {_stored_name(each): each for each in Named.__subclasses__()}[kind][name]


def _stored_name(kind: type[Named]) -> str:
    return _NAMES_IN_FILES.get(kind.__name__, kind.__name__)

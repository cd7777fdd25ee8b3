"""A definition that says only how it differs from another."""

from typing import Any

from depesche.base.files import Json

# They speak of the base alone.
_NOT_INHERITED = ("variant", "title", "about", "designer")


def derived(base: Json, changes: Json) -> Json:
    """Objects are merged and null removes, as in a JSON merge patch. A power that goes leaves neutral centres."""
    kept = {key: value for key, value in base.items() if key not in _NOT_INHERITED}
    if "drawing" not in base:
        kept.setdefault("map", base["variant"])
    result: Json = _merged(kept, {key: value for key, value in changes.items() if key != "base"})
    if isinstance(powers := result.get("powers"), dict) and isinstance(result.get("provinces"), dict):
        gone = [code for code in base["powers"] if code not in powers]
        for entry in result["provinces"].values():
            if isinstance(entry, dict) and entry.get("home") in gone:
                del entry["home"]
    return result


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    merged = {**base, **{key: _merged(base.get(key), value) for key, value in changes.items()}}
    return {key: value for key, value in merged.items() if value is not None}

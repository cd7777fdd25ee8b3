"""The words that a pack lacks and a board needs: an introduction, newspapers, letters, German aliases, examples."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from depesche.base.files import Json
from depesche.base.i18n import LANGUAGES
from depesche.base.resources import resource
from depesche.board.variants import find_board

_READ_OF_A_DESCRIPTION = 40_000
_TAG = re.compile(r"<[^<>]*>")
_BREAK = re.compile(r"<(?:/?(?:p|h[1-6]|li|div|ul|ol)\b|br)[^<>]*>", re.IGNORECASE)
_AUTHOR = re.compile(r"(?:Variant )?(?:Author|Designer)s?: (.{1,80})", re.IGNORECASE)
_SENTENCE = re.compile(r"(?<=[a-z0-9)][.!?]) (?=[A-Z])")


def introduction(html: str) -> Json:
    """The first two sentences of a description, and its author. The markup is dropped, never shown."""
    from html import unescape

    blocks = (_TAG.sub("", block) for block in _BREAK.split(html[:_READ_OF_A_DESCRIPTION]))
    texts = ("".join(sign if sign.isprintable() else " " for sign in unescape(block)) for block in blocks)
    paragraphs = list(filter(None, (" ".join(text.split()) for text in texts)))
    sentences = [one for text in paragraphs for one in _SENTENCE.split(text) if one[-1] in ".!?"]
    about = " ".join(sentences[:2] or paragraphs[:1])
    authors = [found[1] for found in map(_AUTHOR.fullmatch, paragraphs) if found]
    return {
        **({"about": dict.fromkeys(LANGUAGES, about if len(about) < 400 else f"{about[:400]}…")} if about else {}),
        **({"designer": authors[0]} if authors else {}),
    }


def add_words(definition: Json) -> None:
    powers = definition["powers"]
    names = [entry["en"][0] for entry in powers.values()]
    for entry, initial, short in zip(powers.values(), _distinct(names, 1), _distinct(names, 3), strict=True):
        entry["initial"], entry["short"] = dict.fromkeys(LANGUAGES, initial), dict.fromkeys(LANGUAGES, short)
        entry["newspaper"] = f"The {(entry['adjectives'] or entry['en'])[0][:80]} Herald"
    definition["grey_newspaper"] = find_board(None).grey_newspaper
    _add_german_aliases(definition)
    everyday = set(resource("boards", "everyday-words.txt").read_text("utf-8").split())
    spellings = chain.from_iterable((code, one["en"], *one["also"]) for code, one in definition["provinces"].items())
    definition["everyday_words"] = sorted(everyday & {name.lower() for name in spellings})
    _add_examples(definition)


def _distinct(names: list[str], length: int) -> Iterator[str]:
    """The beginning of each; where that is taken, with a later letter or a number."""
    taken: set[str] = set()
    for name in names:
        start, stem = name[:length].strip(), name[: max(1, length - 1)]
        shared = sum(other[:length] == name[:length] for other in names) > 1
        endings = (*filter(str.isalpha, name[len(stem) :]), *map(str, range(len(names))))
        offers = (stem + ending for ending in endings) if shared or start in taken else iter([start])
        taken.add(choice := next(offer for offer in offers if offer not in taken))
        yield choice


def _add_german_aliases(definition: Json) -> None:
    """What is shown stays the pack's, but a German player may write Frankreich and München."""
    standard = find_board(None)
    known = {name for entry in definition["powers"].values() for name in entry["en"]}
    for power in standard.powers.values():
        alike = [entry for entry in definition["powers"].values() if entry["en"][0] in power.names["en"]]
        if len(alike) == 1:
            alike[0]["de"] += [name for name in power.names["de"] if name not in known]
            alike[0]["adjectives"] += [word for word in power.adjectives if word not in alike[0]["adjectives"]]
    german = {province.names["en"]: province.names["de"] for province in standard.provinces.values()}
    for entry in definition["provinces"].values():
        if german.get(entry["en"], entry["en"]) != entry["en"]:
            entry["also"].append(german[entry["en"]])


def _add_examples(definition: Json) -> None:
    """From the first power that is played and has an army."""
    provinces, unplayed = definition["provinces"], definition["civil_disorder"]
    for code, entry in definition["powers"].items():
        for army in (unit for unit in entry["units"] if unit.startswith("A ") and code not in unplayed):
            if targets := provinces[army[2:]].get("army", "").split():
                moves = [f"{army} - {target}" for target in targets[:3]]
                definition["example_power"], entry["example_moves"] = code, moves[:1]
                definition["examples"] = {
                    **{"hold": [f"{army} H"], "move": moves[:1], "retreats": moves if moves[1:] else []},
                    **{"disband": [f"D {army}"], "build": [f"B {army}"], "remove": [f"R {army}"]},
                    "tests": moves if moves[2:] else [],
                    **_supports(army, targets, entry["units"]),
                    **_with_neighbours(provinces, army, targets),
                }
                return


def _with_neighbours(provinces: Json, army: str, targets: list[str]) -> Json:
    """They show the notation, so the other unit need not stand there."""

    def by_sea(code: str) -> list[str]:
        return [one for ways in provinces[code].get("fleet", {}).values() for one in ways.split() if one in provinces]

    helpers = ((one, goal) for goal in targets for one in provinces[goal].get("army", "").split() if one != army[2:])
    seas = (one for one in by_sea(army[2:]) if "army" not in provinces[one])
    routes = ((sea, one) for sea in seas for one in by_sea(sea) if "army" in provinces[one])
    helped, route = next(helpers, None), next((one for one in routes if one[1] not in (army[2:], *targets)), None)
    return {
        "support_move": [f"A {helped[0]} S {army} - {helped[1]}"] if helped else [],
        "convoy": [f"F {route[0]} C {army} - {route[1]}", f"{army} - {route[1]}"] if route else [],
    }


def _supports(army: str, targets: list[str], units: Iterable[str]) -> Json:
    beside = [unit for unit in units if unit[2:] in targets]
    return {"support_hold": [f"{army} S {beside[0]}"]} if beside else {}

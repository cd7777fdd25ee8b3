"""Adds the variants of a jDip pack, or a board written by hand, to the user's own."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from depesche.base.errors import DepescheError
from depesche.base.files import Json, parse_json, read_text, reading
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.variants import added_boards, board_from, keep_board, shipped_ids
from depesche.foreign.pack_colours import assign_colours, pack_colours
from depesche.foreign.pack_files import INDEX, MOST_BYTES, PackFiles, attribute, parse_xml, too_large
from depesche.foreign.pack_provinces import read_provinces
from depesche.foreign.pack_variant import build_rule, definition_of, plain_letters
from depesche.foreign.pack_words import add_words, introduction

MOST_VARIANTS = 40


@dataclass
class PackResult:
    added: list[Board] = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)  # each variant's name, and why


def add_variants(path: Path) -> PackResult:
    """A variant that was added before under the same name is replaced."""
    result = PackResult([_written_board(path)]) if path.suffix.lower() == ".json" else _Pack(path).read()
    for board in result.added:
        keep_board(board)
    return result


def _written_board(path: Path) -> Board:
    with reading(path):
        if path.stat().st_size > MOST_BYTES:
            raise too_large(path.name, MOST_BYTES)
    return board_from(parse_json(read_text(path), path.name))


class _Pack:
    def __init__(self, path: Path) -> None:
        self._files = PackFiles(path)
        self._index = parse_xml(self._files.read(INDEX), INDEX)
        self._titles = {board.variant: board.titles["en"] for board in added_boards()[0]}
        # Variants mostly share their files.
        self._provinces = cache(lambda name: read_provinces(parse_xml(self._files.read(name), name)))
        self._colours = cache(lambda name: pack_colours(parse_xml(self._files.read(name), name)))
        self._drawing = cache(self._read_drawing)

    def read(self) -> PackResult:
        variants, result = self._index.findall("VARIANT"), PackResult()
        if not 0 < len(variants) <= MOST_VARIANTS:
            raise DepescheError(_("A pack's variants.xml has to hold 1 to {count} variants.", count=MOST_VARIANTS))
        for variant in variants:
            name = attribute(variant, "name")
            try:
                if any(board.titles["en"] == name for board in result.added):
                    raise DepescheError(_("The pack has another variant of this name."))
                result.added.append(board_from(self._definition(variant)))
            except DepescheError as error:
                result.refused.append((name[:100], str(error)))
        return result

    def _definition(self, variant: Element) -> Json:
        if not attribute(variant, "name"):
            raise DepescheError(_("{entry} is missing.", entry="VARIANT name"))
        build_rule(variant)  # a rule that is lacking says more than any slip in the files
        adjacency, picture = self._file_names(variant)
        definition = definition_of(variant, self._provinces(adjacency))
        powers, given = definition["powers"], self._colours(picture)
        wishes = {
            code: given[name] for code, one in powers.items() for name in map(str.lower, one["en"]) if name in given
        }
        for code, colour in assign_colours(list(powers), wishes).items():
            powers[code]["colour"] = colour
        add_words(definition)
        definition["drawing"] = self._drawing(adjacency, picture)
        about = introduction("".join(text for one in variant.findall("DESCRIPTION") for text in one.itertext()))
        return {"variant": self._free_id(attribute(variant, "name")), **about, **definition}

    def _read_drawing(self, adjacency: str, picture: str) -> Json:
        from depesche.foreign.pack_shapes import pack_drawing

        provinces = self._provinces(adjacency)
        return pack_drawing(self._files.read(picture), picture, provinces.codes, provinces.table)

    def _file_names(self, variant: Element) -> tuple[str, str]:
        """Of the adjacency file and the SVG."""
        pictures = {attribute(one, "id"): attribute(one, "URI") for one in self._index.findall("MAP_DEFINITION")}
        graphics = variant.findall("MAP/MAP_GRAPHIC")
        graphics.sort(key=lambda one: attribute(one, "default").lower() != "true")
        offers = [pictures.get(attribute(one, "ref")) for one in graphics] or [*pictures.values()]
        picture = next(filter(None, offers), None)
        board = variant.find("MAP")
        if board is None or not picture:
            raise DepescheError(_("It names no map."))
        return attribute(board, "adjacencyURI"), picture

    def _free_id(self, title: str) -> str:
        stem = "-".join(re.findall("[a-z0-9]+", plain_letters(title).lower()))[:50].strip("-") or "variant"
        if stem in shipped_ids() or re.fullmatch("con|prn|aux|nul|com[0-9]|lpt[0-9]", stem):  # Windows' devices
            stem = f"jdip-{stem}"
        offers = (stem, *(f"{stem}-{number}" for number in range(2, len(self._titles) + 3)))
        return next(offer for offer in offers if self._titles.setdefault(offer, title) == title)

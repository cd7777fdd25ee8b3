"""JSON files that name their format and version, and the migration of older ones."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.file_kinds import format_of_file, version_of_file
from depesche.base.files import Json, newer_version, parse_json, read_bytes, refusing_damage, write_file
from depesche.base.i18n import _


@dataclass(frozen=True)
class JsonFormat:
    name: str
    steps: tuple[Callable[[Json], Json], ...] = ()  # from version 1 to 2, from 2 to 3, and so on

    @property
    def version(self) -> int:
        return 1 + len(self.steps)

    def dump(self, content: Json, version: int | None = None) -> str:
        """Content that an older `version` can hold may be marked so, for older programs to read."""
        whole = {"format": self.name, "version": version or self.version, **content}
        return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"

    def parse(self, text: str, name: str) -> Json:
        """The content in the newest version. A foreign or newer file is refused, under `name`."""
        content = parse_json(text, name)
        version = content.get("version") if isinstance(content, dict) and content.get("format") == self.name else None
        if type(version) is not int or version < 1:
            raise DepescheError(
                _("{name} is another kind of file: its format should be “{kind}”.", name=name, kind=self.name)
            )
        if version > self.version:
            raise newer_version(name)
        with refusing_damage(name):
            for step in self.steps[version - 1 :]:
                content = step(content)
        return {**content, "version": self.version}

    def save(self, path: Path, content: Json) -> None:
        """Whole or not at all. A file of another version is first copied to NAME.vN.bak."""
        is_ours = format_of_file(path) == self.name
        if is_ours and (stored := version_of_file(path)) != self.version:
            write_file(path.with_name(f"{path.name}.v{stored}.bak"), read_bytes(path), even_a_game=True)
        write_file(path, self.dump(content).encode(errors="replace"), even_a_game=is_ours)

"""The pages of docs/, in the user's language where they exist in it."""

import re
from dataclasses import dataclass
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import read_text
from depesche.base.i18n import _, language
from depesche.base.resources import shipped

_FIRST = (
    "gm-week",
    "player-week",
    "other-reports",
    "practice",
    "notation",
    "map",
    "mail",
    "publishing",
    "online",
    "variants",
    "league",
    "congress",
    "commands",
    "installing",
)


@dataclass(frozen=True)
class ManualPage:
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        heading = re.search(r"^# +(.+)", self._source(), re.MULTILINE)
        return heading[1].replace("`", "") if heading else self.name

    @property
    def is_in_own_language(self) -> bool:
        return language() == "en" or self.path.parent.name == language()

    def html(self) -> str:
        """Each heading has the anchor that a code host would give it."""
        from markdown_it import MarkdownIt

        reader = MarkdownIt("commonmark", {"html": False}).enable("table")
        page: str = reader.render(self._source())
        page = page.replace("\n</code></pre>", "</code></pre>")
        return re.sub(
            r"<(h\d)>(.*)</\1>", lambda it: f'<{it[1]}><a name="{_anchor(it[2])}"></a>{it[2]}</{it[1]}>', page
        )

    def _source(self) -> str:
        return read_text(self.path)


def pages() -> list[ManualPage]:
    """Those for players and GMs first."""
    others = sorted(path.stem for path in shipped("docs").glob("*.md") if path.stem not in _FIRST)
    return [page for name in (*_FIRST, *others) if (page := _find(name))]


def page_named(name: str) -> ManualPage:
    if page := _find(name):
        return page
    raise DepescheError(_("The manual has no page “{name}”.", name=name))


def _find(name: str) -> ManualPage | None:
    paths = (shipped("docs", language(), f"{name}.md"), shipped("docs", f"{name}.md"))
    return next((ManualPage(path) for path in paths if path.is_file()), None)


def _anchor(heading: str) -> str:
    return re.sub(r"<[^>]*>|&\w+;|[^\w -]", "", heading).lower().replace(" ", "-")

"""A report as HTML, in the current language. Its styles are inline, so that it survives pasting."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from depesche.base.i18n import _, language, pgettext
from depesche.base.resources import resource
from depesche.report.centres import Tally
from depesche.report.maps import Pictures
from depesche.report.report import Report
from depesche.report.wording import edition_of

if TYPE_CHECKING:
    from jinja2 import Environment

BLACKLETTER_FILE = "UnifrakturCook-Bold.ttf"
# Shortcodes, links, double dashes, three dots and smileys
_TOUCHED_BY_BLOGS = re.compile(r"[\[\]]|:(?=//)|(?<=-)-|(?<=\.\.)\.|(?<!\S)(?:[:;](?=\S)|8(?=-?[)O]))")


def report_fragment(report: Report, pictures: Pictures | None = None, years: Sequence[Tally] = ()) -> str:
    """For the clipboard, a blog or a mail."""
    return render("report.html", edition=edition_of(report, years), pictures=pictures or {})


def report_html(
    report: Report, pictures: Pictures | None = None, years: Sequence[Tally] = (), style_sheet: str = ""
) -> str:
    """A whole page. A final report shows `years` as a table. The site's style sheet would add its fonts."""
    return render("page.html", edition=edition_of(report, years), pictures=pictures or {}, style_sheet=style_sheet)


def render(template: str, **values: object) -> str:
    page = _environment().get_template(template).render(language=language(), **values)
    # WordPress would turn indented and empty lines into paragraphs and breaks.
    return re.sub(r"\n\s*", "\n", page).strip() + "\n"


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(resource("templates", "report")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(_=_, pgettext=pgettext)
    environment.filters["inert"] = _inert
    environment.tests["enclosed"] = lambda source: source.startswith("cid:")
    return environment


def _inert(text: str) -> str:
    """A player's text with its spacing kept, and nothing that a blog would run, embed or rewrite."""
    from markupsafe import Markup, escape

    spaced = re.sub(r"^ +| +(?= )", lambda spaces: "\xa0" * len(spaces[0]), text.expandtabs(4))
    return Markup(_TOUCHED_BY_BLOGS.sub(lambda found: f"&#{ord(found[0])};", str(escape(spaced))))

"""Publishing in one step: every form of a report, and the site of the whole game, in one folder."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from depesche.base.dates import now
from depesche.base.files import make_folder, write_file, writing
from depesche.base.i18n import speaking
from depesche.desk.desk import Desk
from depesche.desk.letters.report_mail import deadline_entry, final_years, map_files, report_letter
from depesche.desk.publication import note_published
from depesche.mail.composing import Outgoing, as_eml
from depesche.report.centres import Tally
from depesche.report.html import report_fragment, report_html
from depesche.report.maps import MapKind, file_name, file_stem
from depesche.report.report import Report
from depesche.report.site import INDEX, STYLE_SHEET, TURN_FILE, site_files
from depesche.rules.phase import Turn
from depesche_app.map.export import Progress
from depesche_app.publishing.pdf import report_pdf
from depesche_app.publishing.pictures import map_digest, map_jpeg, map_pngs

_STEPS_BEFORE_THE_SITE = 2


@dataclass(frozen=True)
class Published:
    folder: Path  # of this report; it holds all that follows but the site
    html: Path  # a page to look at
    text: Path
    eml: Path
    pdf: Path
    calendar: Path | None
    maps: tuple[Path, ...]
    attachments: Path  # a folder, for webmail
    blog: Path  # a folder with the pictures to upload to WordPress, and `fragment` as a file
    fragment: str  # HTML to paste into WordPress; it finds the pictures under the game's `pictures_path`
    site: Path  # its first page
    mail: Outgoing


def publish(
    desk: Desk, folder: Path, language: str | None = None, turn: Turn | None = None, progress: Progress | None = None
) -> Published:
    """By default the latest report, in the game's language. What was published of that turn before is replaced.

    `progress` is told the steps done and their total, and may raise to cancel.
    """
    settings, report, turns = desk.settings(), desk.report(turn), desk.turns()
    total, counter = _STEPS_BEFORE_THE_SITE + len(turns) + 1, count()

    def step() -> None:
        if progress:
            progress(next(counter), total)

    with speaking(language or settings.language):
        stem, years = file_stem(report), final_years(desk, report)
        home, site = folder / stem, folder / f"{file_name(settings.id)}-website"
        ours = re.compile(rf"{stem}(-\w+)*\.(png|ics)")
        step()
        maps = map_pngs(report)
        mail = report_letter(settings, report, maps, years)
        pictures, calendar = map_files(report, maps), deadline_entry(report)
        step()
        sources = {kind: picture.name for kind, picture in zip(maps, pictures, strict=True)}
        files = {
            f"{stem}.html": report_html(report, sources, years, f"../{site.name}/{STYLE_SHEET}").encode(),
            f"{stem}.txt": mail.text.encode(),
            f"{stem}.eml": as_eml(mail),
            f"{stem}.pdf": report_pdf(report, years),
            **{one.name: one.data for one in (*pictures, calendar) if one},
        }
        note_published(desk.path)  # the site has every turn
        _mirror(home, files, ours)
        _mirror(home / "mail", {one.name: one.data for one in mail.attachments}, ours)
        fragment, uploads = _for_wordpress(report, maps, years, settings.pictures_at(now()))
        _mirror(home / "wordpress", {f"{stem}-html.txt": fragment.encode(), **uploads}, ours)
        _write_site(site, [desk.report(one) for one in turns] or [report], step)
        step()
    return Published(
        home,
        *(home / f"{stem}.html", home / f"{stem}.txt", home / f"{stem}.eml", home / f"{stem}.pdf"),
        calendar=home / calendar.name if calendar else None,
        maps=tuple(home / picture.name for picture in pictures),
        attachments=home / "mail",
        blog=home / "wordpress",
        fragment=fragment,
        site=site / INDEX,
        mail=mail,
    )


def _for_wordpress(
    report: Report, maps: Mapping[MapKind, bytes], years: Sequence[Tally], uploads: str
) -> tuple[str, dict[str, bytes]]:
    # WordPress renames an upload whose name it knows, so a corrected map needs a name of its own.
    names = {kind: f"{file_stem(report)}-{kind.label}-{map_digest(report, kind)}.png" for kind in maps}
    fragment = report_fragment(report, {kind: f"{uploads}/{name}" for kind, name in names.items()}, years)
    return fragment, {names[kind]: png for kind, png in maps.items()}


def _write_site(folder: Path, reports: Sequence[Report], step: Callable[[], None]) -> None:
    pictures = []

    def picture(report: Report, kind: MapKind, stem: str) -> str:
        step()
        name = f"{stem}-{kind}-{map_digest(report, kind)}.jpg"
        if not (folder / name).is_file():
            write_file(make_folder(folder) / name, map_jpeg(report, kind))
        pictures.append(name)
        return name

    # No page is written until all maps are there, so a cancelled run leaves the site as it worked before.
    _mirror(folder, dict(site_files(reports, picture)), TURN_FILE, pictures)


def _mirror(folder: Path, files: Mapping[str, bytes], ours: re.Pattern[str], kept: Sequence[str] = ()) -> None:
    """Write what has changed, and delete what an earlier run left over. Files of other names are not touched."""
    for name, content in files.items():
        path = folder / name
        with suppress(OSError):
            if path.read_bytes() == content:
                continue
        make_folder(path.parent)
        write_file(path, content)
    wanted = {*files, *kept}
    with writing(folder):
        for path in folder.iterdir():
            if ours.fullmatch(path.name) and path.name not in wanted:
                path.unlink()

"""The report as a mail to all, with what goes along with it. All of it is in the current language."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from depesche.base.i18n import _, pgettext
from depesche.desk.desk import Desk
from depesche.desk.letters.recipients import recipients
from depesche.game.settings import Settings
from depesche.mail.composing import Enclosure, Outgoing, calendar_entry
from depesche.notation.subject import turn_in_subject
from depesche.report.centres import Tally, centres_by_year
from depesche.report.html import report_html
from depesche.report.maps import MapKind, file_name, file_stem
from depesche.report.record import write_record
from depesche.report.report import Report
from depesche.report.text import paragraphs, report_text
from depesche.report.wording import awaited, deadline_section, edition_of

_WITHOUT_A_WINDOW = timedelta(hours=1)


def final_years(desk: Desk, report: Report) -> list[Tally]:
    """Only a final report looks back, so no other has to read the whole game."""
    return centres_by_year(desk.turn_results()) if report.position.is_over else []


def to_all(settings: Settings, letter: Outgoing) -> Outgoing:
    """From the GM to himself, with the players in Bcc."""
    own = settings.gm_address
    others = tuple(address for address in recipients(settings) if address != own)
    return replace(letter, sender=own, to=(own,) if own else (), bcc=others)


def report_letter(
    settings: Settings, report: Report, maps: Mapping[MapKind, bytes], years: Sequence[Tally] = ()
) -> Outgoing:
    """`maps` are PNG files."""
    shown = tuple(replace(picture, content_id=picture.name) for picture in map_files(report, maps))
    pictures = {kind: f"cid:{picture.content_id}" for kind, picture in zip(maps, shown, strict=True)}
    letter = Outgoing(
        subject=edition_of(report).title,
        text=report_text(report, years),
        html=report_html(report, pictures, years),
        attachments=(*shown, *data_files(report)),
        kind="report",
    )
    return to_all(settings, letter)


def deadline_letter(settings: Settings, report: Report) -> Outgoing:
    """For a deadline that was set or moved after the report had gone out."""
    section = deadline_section(report)
    assert section
    blocks = (section.title, "\n".join(section.lines), _("The attached calendar entry replaces any earlier one."))
    subject = _("{game} – {turn} – New deadline", game=settings.id, turn=turn_in_subject(report.position.phase.turn))
    letter = Outgoing(subject=subject, text=paragraphs(blocks), attachments=data_files(report), kind="deadline")
    return to_all(settings, letter)


def map_files(report: Report, maps: Mapping[MapKind, bytes]) -> tuple[Enclosure, ...]:
    return tuple(Enclosure(f"{file_stem(report)}-{kind.label}.png", "image/png", png) for kind, png in maps.items())


def data_files(report: Report) -> tuple[Enclosure, ...]:
    """The public record and, if there is a deadline, its calendar entry."""
    record = Enclosure(f"{file_stem(report)}.json", "application/json", write_record(report).encode())
    entry = deadline_entry(report)
    return (record, entry) if entry else (record,)


def deadline_entry(report: Report) -> Enclosure | None:
    section, game = deadline_section(report), report.game
    if not section or not report.deadline:
        return None
    closes = report.deadline.astimezone(game.zone).time()
    length = game.window.length if game.window and game.window.closes == closes else _WITHOUT_A_WINDOW
    entry = calendar_entry(
        f"depesche-{file_name(game.id)}-{report.position.phase.code}",
        _("Diplomacy {game}: {what}", game=game.id, what=awaited(report.position)),
        "\n".join([section.title, *section.lines]),
        report.deadline - length,
        report.deadline,
        report.organiser or game.gm_address,
        report.deadline_sequence,
    )
    return Enclosure(f"{file_stem(report)}-{pgettext('file name', 'deadline')}.ics", "text/calendar", entry)

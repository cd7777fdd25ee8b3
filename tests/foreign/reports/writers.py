"""Played turns in the layouts of other programs. Each writer yields (text, position before, position after)."""

import textwrap

from depesche.rules.legality import retreat_options
from depesche.rules.orders import Build, Convoy, Disband, Hold, Move, Remove, Support
from depesche.rules.phase import Step
from depesche.rules.reasons import Why

COASTS = {"NC": "north", "SC": "south", "EC": "east"}
DEADLINE = "The deadline for orders will be Tue Mar 02 2027 23:30:00 +0100."
KINDS = {"A": "Army", "F": "Fleet"}


def name(power):
    return power.code.title()


def season(phase, words=("Spring", "Fall", "Winter")):
    return words[2 if phase.step is Step.ADJUSTMENTS else phase.turn.season]


def spelling(land, coast):
    return lambda at: land(at.province) + (coast(at.coast) if at.coast else "")


def english(province):
    return province.names["en"]


IN_WORDS = spelling(english, lambda coast: f" ({COASTS[coast]} coast)")
IN_LETTERS = spelling(english, lambda coast: f"({coast.lower()})")
LOWER = spelling(lambda province: province.code.lower(), lambda coast: f"/{coast.lower()}")
TITLED = spelling(lambda province: province.code.title(), lambda coast: f"/{coast.lower()}")
UPPER = spelling(lambda province: province.code, lambda coast: f"({coast.lower()})")


def written(order, place, hold=" H", support=" S ", convoy=" C ", to=" - ", kind=str, other=None):
    def unit(one):
        return f"{kind(one.kind)} {place(one.location)}" if one.kind else place(one.location)

    own, other = unit(order.unit), other or unit
    match order:
        case Hold():
            return own + hold
        case Move():
            return own + to + place(order.target) + (" via convoy" if order.via_convoy else "")
        case Support():
            return own + support + other(order.supported) + (to + place(order.target) if order.target else "")
        case Convoy():
            return own + convoy + other(order.army) + to + place(order.target)
        case Disband():
            return own + " Disband"
    return f"{'Build' if isinstance(order, Build) else 'Remove'} {own}"


def by_power(phase):
    legal = [one for one in phase.outcomes if not one.reason.illegal or (one.unit and not phase.before.phase.step)]
    groups = {power: [one for one in legal if one.power is power] for power in phase.before.survivors}
    return {power: own for power, own in groups.items() if own}


def unused(phase, power):
    built = sum(isinstance(one.order, Build) for one in by_power(phase).get(power, ()))
    return max(0, phase.before.adjustments_due(power) - built) if phase.before.phase.step is Step.ADJUSTMENTS else 0


def marks(one):
    failure = "cut" if one.reason.why is Why.SUPPORT_CUT else "bounce" if isinstance(one.order, Move) else "void"
    failed = not one.succeeded and one.reason.why is not Why.DISLODGED
    return [*([failure] if failed else []), *(["dislodged"] if one.dislodged else [])]


def wrapped(text, width=56, indent=""):
    return textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False)


def ownership(where):
    yield "\nOwnership of supply centers:\n"
    for power in where.survivors:
        if centres := where.centres_of(power):
            yield wrapped(f"{name(power)}:   {', '.join(map(english, centres))}.", 48, " " * 11)
    if free := [place for place in where.board.provinces.values() if place.is_centre and place not in where.owners]:
        yield wrapped(f"Unowned:   {', '.join(map(english, free))}.", 48, " " * 11)
    yield ""
    for power in where.survivors:
        centres, units = len(where.centres_of(power)), len(where.units_of(power))
        due = f"{'Removes' if centres < units else 'Builds'}  {abs(centres - units)} units"
        yield f"{name(power)}:  {centres} Supply centers,  {units} Units:  {due}."


def judge(result, realpolitik=False, width=200):
    for phase in result.phases:
        now, after = phase.before.phase, phase.after
        title = ("Movement results", "Retreat orders", "Adjustment orders")[now.step]
        lines = [":: Judge: ABCD  Game: Egret", "", f"{title} for {season(now)} of {now.turn.year}.  (egret.007)", ""]
        for power, own in by_power(phase).items():
            lines += [wrapped(f"{name(power)}: {judge_order(one, realpolitik)}", width) for one in own] + [""]
        for power in phase.before.survivors:
            lines += [f"{name(power)}: Build waived."] * unused(phase, power)
        if beaten := [one for one in phase.outcomes if one.dislodged and one.unit]:
            lines += ["The following units were dislodged:", "", *(fate(one, after, realpolitik) for one in beaten)]
        if realpolitik:
            lines += ["", "Unit locations:", ""]
            for power in after.survivors:
                if units := [*after.units_of(power), *after.dislodged_of(power)]:
                    listing = ", ".join(f"{unit.kind} {IN_LETTERS(unit.location)}" for unit in units)
                    lines.append(wrapped(f"{name(power)}:   {listing}.", 80, " " * 11))
        if realpolitik or after.owners != phase.before.owners:
            lines += ownership(after)
        coming = ("Movement", "Retreats", "Adjustments")[after.phase.step]
        lines.append(
            f"\nThe next phase of 'egret' will be {coming} for {season(after.phase)} of {after.phase.turn.year}."
        )
        yield (
            "\n".join([*lines, DEADLINE]),
            phase.before,
            after,
        )


def judge_order(one, realpolitik):
    order, notes = one.order, ", ".join(marks(one))
    if realpolitik:
        text = written(order, IN_LETTERS, " Hold", " Supports ", " Convoys ")
        return text + (f" (*{notes.title()}*)." if notes else ".")
    if isinstance(order, Build | Remove):
        verb = "Builds a" if isinstance(order, Build) else "Removes the" if one.ordered else "Defaults, removing the"
        return f"{verb} {KINDS[order.unit.kind].lower()} in {IN_WORDS(order.unit.location)}."
    text = written(order, IN_WORDS, " HOLD", " SUPPORT ", " CONVOY ", " -> ", KINDS.get)
    if isinstance(order, Move) and one.route:
        text = text.removesuffix(" via convoy").replace(" -> ", " -> ".join(["", *map(english, one.route), ""]))
    if not one.ordered:
        text = text.replace(" HOLD", ", No Order Processed").replace(" Disband", ", No Order Processed (DISBAND)")
    return f"{text}." + (f" (*{notes}*)" if notes else "")


def fate(one, after, realpolitik):
    unit = one.unit
    options = "" if one.destroyed else " or ".join(map(IN_WORDS, retreat_options(after, unit)))
    if realpolitik:
        who = f"{unit.power.adjectives[0]} {unit.kind} {IN_LETTERS(unit.location)}"
        return f"{who} can retreat to {options} or OTB." if options else f"{who} has no retreats, disbanded."
    who = f"The {unit.power.adjectives[0]} {KINDS[unit.kind]} in {IN_WORDS(unit.location)}"
    return wrapped(f"{who} can retreat to {options}." if options else f"{who} with no valid retreats was destroyed.")


def wrapped_judge(result):
    return judge(result, width=44)


def realpolitik(result):
    return judge(result, realpolitik=True)


def realpolitik_post(result):
    phase = result.phases[0]
    lines = [f"Hello all, the deadline for {result.turn.following} is on Friday.", ""]
    for power, own in by_power(phase).items():
        lines += ["", f"{name(power)}:", *(judge_order(one, True)[:-1].replace(" - ", " – ") for one in own)]
    lines += ["", *(fate(one, phase.after, True) for one in phase.outcomes if one.dislodged and one.unit)]
    yield "\n".join(lines), phase.before, phase.after


def jdip(result, german=False):
    notes = {
        "bounce": ("Bounced with mun (1 against 1).", "Zurückgeschlagen von mun (1 gegen 1)."),
        "cut": ("Support cut by Move from Kiel.", "Unterstützung durch Truppenbewegung von Kiel abgeschnitten."),
        "void": ("Failed because France: A par - bur failed.", "Fehlgeschlagen, da A par - bur fehlgeschlagen ist."),
        "dislodged": ("Dislodged from bur (2 against 1).", "Vertrieben von bur (2 gegen 1)."),
    }
    for phase in result.phases:
        now = phase.before.phase
        kind = (("Movement", "Retreat", "Adjustment"), ("Bewegung", "Rückzug", "Anpassung"))[german][now.step]
        when = season(now, (("Spring", "Fall", "Fall"), ("Frühling", "Herbst", "Herbst"))[german])
        lines = [f"{'Ergebnisse für' if german else 'Results for'} {when}, {now.turn.year} ({kind})"]
        lines += ["Allgemeine Notizen:" if german else "General Notices:"]
        for one in phase.outcomes:
            if one.destroyed and one.unit and not german:
                lines.append(
                    f"The {KINDS[one.unit.kind]} in {english(one.unit.province)} cannot retreat; unit destroyed."
                )
        lines += ["Befehls-Ergebnisse:" if german else "Order Results:"]
        for power, own in by_power(phase).items():
            texts = [
                ("\n    " if german else " ").join(
                    [written(one.order, LOWER, " Holds", " Supports ", " Convoys ", " → ")]
                    + [notes[mark][german] for mark in marks(one)]
                )
                for one in own
            ]
            lines += ["", power.names["de"][0] + ":", *texts] if german else [f"{name(power)}: {';  '.join(texts)}"]
        yield "\n".join(lines), phase.before, phase.after


def german_jdip(result):
    return jdip(result, german=True)


def ludomaniac(result):
    notes = {"bounce": "Zurückgeschlagen", "dislodged": "Vertrieben"}
    lines = [f"Stand: {('Frühling', 'Herbst')[result.turn.season]} {result.turn.year}", "", "Textauswertung"]
    for power in result.before.survivors:
        rows = {step: [] for step in Step}
        for phase in result.phases:
            for one in by_power(phase).get(power, ()):
                below = [" " * 12 + notes.get(mark, "Unterstützung fehlgeschlagen") for mark in marks(one)]
                rows[phase.before.phase.step] += [written(one.order, IN_LETTERS), *below]
        lines += ["", "Russisches Reich" if power.code == "RUSSIA" else power.names["de"][0], ""]
        lines += ["Züge (Rückzüge) " + "\n".join(rows[Step.MOVES] + rows[Step.RETREATS])]
        lines += ["Auf- / Abbauten " + "\n".join(rows[Step.ADJUSTMENTS])]
        lines += ["Versorgungszentren " + ", ".join(map(english, result.after.centres_of(power)))]
    yield "\n".join(lines), result.before, result.after


def backstabbr(result):
    phases = [phase for phase in result.phases if phase.before.phase.step is not Step.ADJUSTMENTS]
    retreats = {one.order.unit.province: one for one in result.outcomes(Step.RETREATS) if not one.reason.illegal}

    def verdict(one):
        return "  SUCCEEDS" if one.succeeded else "  FAILS (Attack strength is not greater than the hold strength)"

    lines = [f"{result.turn.year} {season(result.before.phase)}"]
    for power, own in by_power(phases[0]).items():
        lines += ["", name(power)]
        for one in own:
            lines.append(written(one.order, TITLED, other=lambda unit: TITLED(unit.location)) + verdict(one))
            if (retreat := retreats.get(one.order.unit.province)) and isinstance(retreat.order, Move):
                lines.append(f"   Retreat to {TITLED(retreat.order.target)}{verdict(retreat)}")
            elif one.dislodged:
                lines.append("   Disband  SUCCEEDS")
    yield "\n".join(lines), result.before, phases[-1].after


def webdiplomacy(result):
    place = spelling(english, lambda coast: f" ({COASTS[coast].title()} Coast)")

    def sentence(one, step):
        order, at = one.order, place(one.order.unit.location)
        who = f"The {KINDS[order.unit.kind].lower()} at {at}"
        match order:
            case Move():
                by_sea = " via convoy" if one.route or order.via_convoy else ""
                return f"{who} {'retreat' if step else 'move'} to {place(order.target)}{by_sea}."
            case Support(target=None):
                return f"{who} support hold to {english(order.supported.province)}."
            case Support():
                return f"{who} support move to {place(order.target)} from {english(order.supported.province)}."
            case Convoy():
                return f"{who} convoy to {place(order.target)} from {english(order.army.province)}."
            case Build():
                return f"Build {KINDS[order.unit.kind].lower()} at {at}."
            case Remove():
                return f"Destroy the unit at {at}.The army at  retreat to ."
        return f"{who} hold." if isinstance(order, Hold) else f"{who} disband.The army at  retreat to ."

    lines = [f"{('Spring', 'Autumn')[result.turn.season]}, {result.turn.year}:"]
    for power in result.before.survivors:
        lines.append(f"{name(power)}:")
        for phase in result.phases:
            step, texts = phase.before.phase.step, []
            for one in by_power(phase).get(power, ()):
                failed = not one.succeeded and not isinstance(one.order, Hold)
                texts.append(sentence(one, step) + " (fail)" * failed + " (dislodged)" * bool(one.dislodged))
            texts += ["Do not use build order."] * unused(phase, power)
            lines += [("Diplomacy", "Retreats", "Unit-placement")[step], *texts] if texts else []
    yield "\n".join(lines), result.before, result.after


def zine(result, angled=False):
    def item(one):
        order = one.order
        if angled:
            text = written(order, LOWER, "-holds", to="-")
            text = text.replace(LOWER(order.unit.location), f"<{LOWER(order.unit.location)}>", bool(one.dislodged))
            return text if one.succeeded else f"<{text}>"
        text = written(order, UPPER, "-H", " S", " C", "-")
        text += f"-{order.supported.province.code}" if isinstance(order, Support) and not order.target else ""
        return text if one.succeeded else f"({text})"

    phase = result.phases[0]
    lines = [f"{season(phase.before.phase)} '{result.turn.year % 100:02} of the game EGRET", ""]
    for power, own in by_power(phase).items():
        rows = [", ".join(map(item, own[at : at + 3])) for at in range(0, len(own), 3)]
        lines.append(f"{power.code}: " + "\n         ".join(rows))
    for power in phase.after.survivors:
        centres = [centre.code for centre in phase.after.centres_of(power)]
        units = len(phase.before.units_of(power))
        lines.append(f"{power.code[:3]}: {' '.join(centres[:6])} = {len(centres)}({units:2}) +")
        lines += ["     " + " ".join(centres[6:])] if centres[6:] else []
    yield "\n".join(lines), phase.before, phase.after
    if (winter := result.phases[-1]).before.phase.step is Step.ADJUSTMENTS and by_power(winter):
        lines = [f"Winter {result.turn.year}"]
        for power, own in by_power(winter).items():
            texts = [written(one.order, TITLED).replace("Build ", "").replace("Remove", "disband") for one in own]
            lines.append(f"{name(power)}: {', '.join(texts)}")
        yield "\n".join(lines), winter.before, winter.after


def angled_zine(result):
    return zine(result, angled=True)


WRITERS = [
    *(judge, wrapped_judge, realpolitik, realpolitik_post, jdip, german_jdip),
    *(ludomaniac, backstabbr, webdiplomacy, zine, angled_zine),
]

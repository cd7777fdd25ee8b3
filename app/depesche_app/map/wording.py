"""What the map says in words about a place or an order."""

from depesche.base.i18n import _
from depesche.board.places import Location
from depesche.rules.orders import Build, Disband
from depesche.rules.phase import Step
from depesche_app.map.scene import Mark, Scene
from depesche_app.map.style import Style


def remarks_on(mark: Mark) -> list[str]:
    remarks = [] if mark.ordered or mark.step is Step.ADJUSTMENTS else [_("no order given")]
    if mark.reason and not mark.reason.goes_without_saying:
        remarks.append(str(mark.reason))
    if mark.dislodged and mark.dislodged != mark.reason:
        remarks.append(str(mark.dislodged))
    if mark.destroyed:
        remarks.append(_("disbanded, having nowhere to retreat"))
    return remarks


def order_text(mark: Mark) -> str:
    if mark.step is Step.ADJUSTMENTS:
        built = isinstance(mark.order, Build)
        return _("Build: {unit}", unit=mark.unit) if built else _("Removal: {unit}", unit=mark.unit)
    if isinstance(mark.order, Disband):
        return _("Disbanding: {unit}", unit=mark.unit)
    order = f"{mark.rank}. {mark.order}" if mark.rank else str(mark.order)
    return _("Retreat: {order}", order=order) if mark.step is Step.RETREATS else order


def describe_order(mark: Mark) -> str:
    remarks = "; ".join(remarks_on(mark)) or (str(mark.reason or "") if mark.step is Step.MOVES else "")
    return f"{order_text(mark)}: {remarks}" if remarks else order_text(mark)


def describe_place(scene: Scene, style: Style, location: Location) -> str:
    """Name, owner, unit, and the unit's order with the reason for its outcome."""
    province, position = location.province, scene.position
    coasts = {"NC": _("north coast"), "SC": _("south coast"), "EC": _("east coast"), "WC": _("west coast")}
    name = f"{province.name}, {coasts[location.coast]}" if location.coast else province.name
    lines = [f"{name} · {location}"]
    if province.is_centre:
        owner = position.owners.get(province)
        lines.append(_("Supply centre: {power}", power=owner) if owner else _("Neutral supply centre"))
        if scene.result and (heir := scene.result.owners.get(province)) and heir is not owner:
            lines.append(_("Passes to: {power}", power=heir))
    if unit := position.units.get(province):
        lines.append(f"{unit} · {unit.power}")
    if unit := position.dislodged.get(province):
        lines.append(_("Dislodged: {unit} · {power}", unit=unit, power=unit.power))
    if position.dislodged and province in position.standoffs:
        lines.append(_("Closed to retreats by a stand-off"))
    marks = (mark for mark in scene.marks if mark.unit.province is province and style.shows(mark.unit.power))
    return "\n".join([*lines, *map(describe_order, marks)])

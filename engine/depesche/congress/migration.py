"""Saved tables of older versions."""

from depesche.base.files import Json
from depesche.congress.board import ROSTERS, Army, Front
from depesche.congress.pieces import MARKERS, Side


def to_version_2(content: Json) -> Json:
    for fields in (content["table"], *(step["changed"] for step in content["undo"])):
        if "diplomacy" in fields:
            _place_issues(fields["diplomacy"])
        if fields.get("battle"):
            _give_operations_to_armies(fields["battle"])
        if fields.get("trade"):
            fields["trade"]["gift"] = "OTHERS_NATIONALITY"
        for army, units in fields.get("units", {}).items():
            for troop in ROSTERS[Army[army]].tolerated:
                if units.get(troop.name) == 0:
                    del units[troop.name]
    return content


def _place_issues(phase: Json) -> None:
    """Version 1 had every issue on the table."""
    begun = phase["round"] > 1 or bool(phase["moves"] or phase["places"])
    phase.update(placing=not begun, placed=list(MARKERS) if begun else [])


def _give_operations_to_armies(battle: Json) -> None:
    """Version 1 had one attacker and one space. The DRM is stored, so it stays as it was."""
    plan = battle["plan"]
    del plan["attacker"], plan["bohemia"]
    plan["operations"] = [Front[plan["front"]].armies(Side[side])[0].name for side in plan["operations"]]
    battle["spaces"] = [battle.pop("space")]

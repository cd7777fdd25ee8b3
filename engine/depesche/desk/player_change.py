"""Handing a player's powers to another player, to the computer, or to civil disorder."""

from dataclasses import replace

from depesche.board.places import Power
from depesche.desk import setting_up
from depesche.desk.tenures import note_handover
from depesche.desk.turn_state import TurnState
from depesche.game.settings import Player


def change_player(state: TurnState, power: Power, player: Player | None, to_computer: bool) -> None:
    seating = state.settings.seating
    side = {*seating.side_of(power)}
    disorder = seating.disorder - side if player else seating.disorder | side
    stand_ins = seating.stand_ins | side if to_computer and not player else seating.stand_ins - side
    unplayed = {"civil_disorder": disorder - stand_ins, "computer": stand_ins}
    codes = {key: ",".join(one.code for one in powers) for key, powers in unplayed.items()}
    setting_up.configure(state.game, state.settings, codes)
    if player is None:
        return
    pairs = replace(state.settings, players={power: player}).as_pairs()
    setting_up.configure(
        state.game, state.game.settings(), {key: pairs[key] for key in pairs if key.endswith(f".{power.code}")}
    )
    note_handover(state.game, power, state.settings.player(power))

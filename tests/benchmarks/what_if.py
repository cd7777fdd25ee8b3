"""From a click in the player's window to its warnings or its what-if result, on a full board."""

import statistics
import time

from PySide6.QtWidgets import QApplication

from depesche.draft.game import Draft
from depesche.draft.saved_games import GameStore, SavedGame
from depesche_app.drafting.screen import PlayerScreen
from depesche_app.drafting.verdict_watch import VerdictWatch
from depesche_app.shell.window import MainWindow
from tests.app.drafting.helpers import Player
from tests.draft.helpers import game_at
from tests.helpers import GERMANY, position

FULL_BOARD = position(
    "F1906M",
    centres={
        "GERMANY": "BER KIE MUN DEN HOL BEL SWE NWY WAR PAR STP MOS",
        "ENGLAND": "LON EDI LVP BRE POR",
        "ITALY": "ROM NAP VEN TUN MAR SPA TRI VIE",
        "TURKEY": "ANK CON SMY BUL GRE SER RUM SEV BUD",
    },
    GERMANY="A BUR, A PAR, A PIC, A MUN, A BOH, A SIL, A WAR, A MOS, F NTH, F NWY, F SKA, F BEL",
    ENGLAND="F LON, F EDI, F ENG, F MAO, A BRE",
    ITALY="A MAR, A GAS, A TYR, A VIE, A PIE, F WES, F ION, F ADR",
    TURKEY="A GAL, A UKR, A SEV, A BUD, A RUM, A SER, F BLA, F AEG, F GRE",
)
INSTRUCTIONS = """Retreats:
A BUR - RUH; R: BEL, MUN
A MOS - STP; R: LVN

If Turkey takes WAR:
A SIL - PRU; R: BER
else:
A SIL - WAR

Builds and removals:
B A BER
B F KIE

If PAR falls:
R A PIC
else:
R F SKA
"""


def _timed(player, moves):
    answered, painted, worked = [], [], []
    for origin, target in moves:
        player.click(origin)
        QApplication.processEvents()
        start, cpu = time.perf_counter(), time.thread_time()
        player.click(target)
        worked.append((time.thread_time() - cpu) * 1000)
        answered.append((time.perf_counter() - start) * 1000)
        QApplication.processEvents()
        painted.append((time.perf_counter() - start) * 1000)
        if menu := QApplication.activePopupWidget():
            menu.close()
    return [
        f"{statistics.median(times):.0f} ms median, {max(times):.0f} ms at most"
        for times in (answered, painted, worked)
    ]


def _until_the_verdicts(player, watches, moves):
    times = []
    for origin, target in moves:
        player.click(origin)
        QApplication.processEvents()
        start = time.perf_counter()
        player.click(target)
        while any(watch.thinker.is_busy for watch in watches):
            QApplication.processEvents()
            time.sleep(0.001)
        QApplication.processEvents()
        times.append((time.perf_counter() - start) * 1000)
        if menu := QApplication.activePopupWidget():
            menu.close()
    return f"{statistics.median(times):.0f} ms median, {max(times):.0f} ms at most"


def measure() -> list[tuple[str, str]]:
    where, power = FULL_BOARD, GERMANY
    window = MainWindow()
    store = GameStore(game_at(where, power))
    store.game.draft = Draft(INSTRUCTIONS)
    store.save()
    window.show_screen(PlayerScreen(SavedGame(store.path)))
    window.show()
    player = Player(window)
    own = [(unit.location.code, unit.steps()[choice].code) for choice in (0, -1) for unit in where.units_of(power)]
    warnings = _timed(player, own)
    verdicts = _until_the_verdicts(player, window.findChildren(VerdictWatch), own)
    player.tab("what-if")
    results = _timed(
        player, [(unit.location.code, unit.steps()[0].code) for unit in where.units.values() if unit.power is not power]
    )
    window.close()
    units, mine = len(where.units), len(where.units_of(power))
    return [
        (f"Player: warnings after a click ({mine} own units)", warnings[0]),
        ("Player: the same, with map and panel repainted", warnings[1]),
        ("Player: CPU time until the warnings", warnings[2]),
        ("Player: the marks for what is sure, painted", verdicts),
        (f"Player: what-if result after a click ({units} units, autumn)", results[0]),
        ("Player: the same, with map and panel repainted", results[1]),
        ("Player: CPU time until the what-if result", results[2]),
    ]

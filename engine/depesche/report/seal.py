"""A playing GM's fingerprints of his own orders, and a player's check of them."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from depesche.board.board import Board
from depesche.board.places import Power
from depesche.report.report import Report
from depesche.rules.codes import order_code, parse_phase
from depesche.rules.orders import Order
from depesche.rules.phase import Phase, Turn

_HEX = r"((?:[0-9a-f][\s>]{0,6}){64})"
_BLOCK = re.compile(
    rf"DEPESCHE-SEAL/1 ([SF][1-9][0-9]{{0,3}}M) ([A-Z0-9]+) ([^\n]{{1,42}})\n[\s>]*M:\s*{_HEX}[\s>]*I:\s*{_HEX}"
)


@dataclass(frozen=True)
class Seal:
    game_id: str
    turn: Turn
    power: Power
    moves: str  # SHA-256, in hex
    instructions: str

    @property
    def block(self) -> str:
        """The lines of the seal mail that programs read, the same in every language."""
        head = f"DEPESCHE-SEAL/1 {Phase(self.turn).code} {self.power.code} {self.game_id}"
        return f"{head}\nM: {self.moves}\nI: {self.instructions}"


def find_seals(board: Board, text: str) -> list[Seal]:
    powers = board.powers
    return [
        Seal(
            game_id.strip(), parse_phase(phase).turn, powers[power], *(re.sub(r"[\s>]", "", hexed) for hexed in prints)
        )
        for phase, power, game_id, *prints in _BLOCK.findall(text.replace("\xa0", " "))
        if power in powers
    ]


def moves_text(orders: Iterable[Order]) -> str:
    return "\n".join(sorted(map(order_code, orders)))


def fingerprint(salt: str, text: str) -> str:
    return hashlib.sha256(f"{salt}\n{text}".encode()).hexdigest()


def moves_match(seal: Seal, report: Report) -> bool:
    """Whether the moves that the report gives for the GM are those that he sealed."""
    if not report.result or (report.game.id, report.result.turn) != (seal.game_id, seal.turn):
        return False
    powers = {seal.power, *report.bulletin.sealed_for}
    first = report.result.phases[0]  # the moves, or the builds that a variant opens with
    given = (one.order for one in first.outcomes if one.power in powers and one.ordered)
    return fingerprint(report.bulletin.seal_salt, moves_text(given)) == seal.moves

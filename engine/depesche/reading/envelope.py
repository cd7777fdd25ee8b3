"""What is known of a mail beside its text."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class AttachedText:
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Envelope:
    subject: str = ""
    game_id: str = ""
    attached: tuple[AttachedText, ...] = ()  # their lines are counted on from the body's, each with one for its name
    password: str = ""  # the one that the game has for the sender's power
    is_revision: bool = False  # an earlier mail of the power has orders for the same phase

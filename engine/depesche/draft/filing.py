"""Filing what the GM sent: which of a player's games it is for, and what to tell him about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.draft.game import PlayerGame, Received
from depesche.draft.incoming import Arrival
from depesche.draft.report_checks import CheckResult, seal_news
from depesche.draft.saved_games import SavedGame, saved_game_named
from depesche.report.seal import Seal


@dataclass(frozen=True)
class FilingNews:
    remarks: tuple[str, ...]
    contradiction: str  # between the GM's seals; empty if there is none
    has_seals: bool


@dataclass(frozen=True)
class Delivery:
    """The reports and seals that arrived together."""

    reports: tuple[Received, ...]  # the oldest first
    seals: tuple[Seal, ...]

    @classmethod
    def among(cls, arrivals: Sequence[Arrival]) -> "Delivery | None":
        reports = [one for one in arrivals if isinstance(one, Received)]
        reports.sort(key=lambda one: one.report.position.phase)
        seals = tuple(one for one in arrivals if isinstance(one, Seal))
        return cls(tuple(reports), seals) if reports or seals else None

    @property
    def game_ids(self) -> list[str]:
        """That of the latest report comes first."""
        return [*(one.report.game.id for one in self.reports[::-1]), *(seal.game_id for seal in self.seals)]

    def concerns(self, game: PlayerGame) -> bool:
        return any(map(game.may_be, self.game_ids))

    def saved_game(self) -> SavedGame | None:
        """None if it begins a new game, which a seal alone cannot."""
        game_id = self.game_ids[0]
        saved = saved_game_named(game_id)
        if not saved and not self.reports:
            raise DepescheError(
                _("This seal is for the game {game}. Open its opening mail or a report first.", game=game_id)
            )
        return saved

    def for_a_new_game(self) -> tuple[Received, "Delivery"]:
        """The report that the game begins with, and the rest of what belongs to it."""
        *earlier, latest = (one for one in self.reports if one.report.game.id == self.game_ids[0])
        return latest, Delivery(tuple(earlier), self.seals)

    def file_in(self, game: PlayerGame) -> FilingNews:
        """What is for other games is passed over."""
        remarks = []
        address, phase = game.gm_address, game.position.phase
        for received in self.reports:
            if game.may_be(received.report.game.id):
                try:
                    game.take_report(received)
                except DepescheError as error:
                    remarks.append(str(error))
        seals = [seal for seal in self.seals if game.may_be(seal.game_id)]
        for seal in seals:
            game.take_seal(seal)
        if address and game.gm_address != address:
            remarks.append(_("The GM's address is now {address}.", address=game.gm_address))
        if self.reports and not remarks and self.reports[-1].report.position.phase < phase == game.position.phase:
            remarks.append(_("That is an earlier report; it is in the list of turns now."))
        checks = (check for seal in seals for check in seal_news(game, seal.turn))
        contradiction = next((check.text for check in checks if check.result is CheckResult.CONTRADICTED), "")
        return FilingNews(tuple(remarks), contradiction, bool(seals))


def require_free_id(game_id: str, own_file: Path | None = None) -> None:
    if (other := saved_game_named(game_id)) and other.path != own_file:
        raise DepescheError(_("You already have a game called {game}.", game=game_id))

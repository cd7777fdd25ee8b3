from collections.abc import Iterator

from PySide6.QtWidgets import QLabel

from depesche.base.i18n import _
from depesche.congress import trades
from depesche.congress.events import TableAnswer
from depesche.congress.pieces import Card, Nation
from depesche_app.kit.widgets import label


def trade_terms(offerer: Nation, partner: Nation, french_gift: TableAnswer | None, forced: bool) -> Iterator[QLabel]:
    """What each of the two lays face down."""
    gift = french_gift if forced else TableAnswer.OTHERS_NATIONALITY
    if gift and gift is not TableAnswer.ASK:
        yield label(_("{power} gives: {card}", power=offerer, card=trades.gift(gift, partner)), "strong", wrap=True)
    yield label(_("{power} gives: {card}", power=partner, card=Card.of(offerer)), "strong", wrap=True)
    if forced:
        yield label(_("{power} must trade if it holds one.", power=partner), wrap=True)
    else:
        yield label(_("Face down, in place of negotiating. {power} may decline.", power=partner), wrap=True)

from collections.abc import Iterator
from functools import partial
from typing import Literal

from depesche.base.i18n import _
from depesche.congress.diplomacy import ranking
from depesche_app.congress.controls import dyed, grid
from depesche_app.congress.page_state import Drawer, PageState
from depesche_app.kit.widgets import Item, button, label


def ranking_items(sitting: PageState) -> Iterator[Item]:
    """What a page shows in place of its next step once the game is over."""
    table = sitting.table
    yield label(_("Ranking by VP"), "heading")
    yield grid(
        (
            [
                label(f"{rank}.", "heading"),
                dyed(power, power, "title" if rank == 1 else "heading"),
                label(_("{vp} VP", vp=table.vp[power]), "strong"),
            ]
            for rank, power in ranking(table)
        ),
        stretching=1,
        spacing=10,
    )
    yield None
    role: Literal["", "primary"] = "" if table.questions else "primary"
    yield button(_("New game…"), partial(sitting.pull, Drawer.SCENARIOS), role, name="new-game")

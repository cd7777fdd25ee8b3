"""The articles and paragraphs that the GM leaves out, before or after the turn is played. He never rewords one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from depesche.desk.press_revisions import article_key
from depesche.game.game_file import Event, EventKind, GameFile
from depesche.report.report import Article
from depesche.rules.phase import Turn


@dataclass(frozen=True)
class PressParagraph:
    text: str
    is_cut: bool


@dataclass(frozen=True)
class EditedArticle:
    article: Article  # as it was sent
    is_struck: bool
    paragraphs: tuple[PressParagraph, ...]

    @property
    def has_cuts(self) -> bool:
        return not self.is_struck and any(one.is_cut for one in self.paragraphs)

    @property
    def published(self) -> Article | None:
        kept = "\n\n".join(one.text for one in self.paragraphs if not one.is_cut)
        if self.is_struck or not kept:
            return None
        return Article(self.article.power, kept) if self.has_cuts else self.article


def edited_press(game: GameFile, turn: Turn, press: Sequence[Article]) -> list[EditedArticle]:
    struck = {event.details["article"] for event in game.events(turn, EventKind.PRESS_STRUCK)}
    cut = {event.details["article"] for event in game.events(turn, EventKind.PARAGRAPH_CUT)}
    return [
        EditedArticle(
            article,
            article_key(article) in struck,
            tuple(
                PressParagraph(text, article_key(Article(article.power, text)) in cut)
                for text in re.split(r"\n\s*\n", article.text)
                if text.strip()
            ),
        )
        for article in press
    ]


def leave_out(game: GameFile, turn: Turn, kind: EventKind, words: Article, left_out: bool, at: datetime) -> None:
    """A paragraph is known by its words, so that it stays cut when its article is sent again."""
    details = {"article": article_key(words)}
    game.drop_events(turn, kind, details)
    if left_out:
        game.add_event(turn, Event(kind, at, details))

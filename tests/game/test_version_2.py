"""What the first release stored of attached texts and answers."""

import shutil
import sqlite3
from contextlib import closing

from depesche.game.game_file import opened
from depesche.game.tables import Tables
from depesche.notation.answers import Answer, AnswerKind
from depesche.reading.envelope import AttachedText
from tests.formats.test_samples import SAMPLES


def test_attached_texts_become_parts_and_answers_keep_their_lines(tmp_path):
    path = tmp_path / "old.depesche"
    shutil.copy(SAMPLES / "game-1.depesche", path)
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        old.row_factory = sqlite3.Row
        Tables(old).change("mails", 1, text="Anbei.\n\fa.txt\nA MUN H\nUnsinn\n\fb.txt\nF HOL H")
        Tables(old).put("answers", mail=1, line=2, text="A MUN - BUR", at="2025-03-09T14:00+01:00")
        Tables(old).put("answers", mail=1, line=3, text=None, at="2025-03-09T14:00+01:00")
    with opened(path, write=True) as game:
        mail = game.mailbox.with_id(1)
    assert (mail.text, mail.date_can_be_late) == ("Anbei.", False)
    assert mail.attached == (AttachedText("a.txt", "A MUN H\nUnsinn"), AttachedText("b.txt", "F HOL H"))
    assert mail.answers == {2: Answer(AnswerKind.TYPED, "A MUN - BUR"), 3: Answer(AnswerKind.VOID)}

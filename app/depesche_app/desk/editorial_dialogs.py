"""The GM's own words for a report, taking a result back, and ending the game."""

from functools import partial

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QStackedWidget,
    QWidget,
)

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.desk.editorial import Editorial
from depesche.desk.ending import players_left
from depesche.desk.own_words import OwnWords
from depesche.desk.publication import latest_is_published
from depesche.rules.phase import Turn
from depesche.rules.position import GameEnding
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.desk.model import DeskModel, DeskPage, Focus
from depesche_app.kit.widgets import Item, column, label, literal, row, scrolled


def _text_box(name: str, title: str, text: str) -> QPlainTextEdit:
    box = QPlainTextEdit(text, tabChangesFocus=True)
    box.setObjectName(name)
    box.setAccessibleName(title)
    return box


def _reason_field(text: str = "") -> QLineEdit:
    field = QLineEdit(text, placeholderText=_("Reason for the correction (optional)"))
    field.setObjectName("reason")
    field.setAccessibleName(_("Reason for the correction"))
    return field


class ForewordDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel, turn: Turn) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Foreword"))
        self.resize(640, 420)
        editorial = Editorial(model.desk.path)
        old = editorial.words(turn)
        foreword = _text_box("foreword", _("Foreword"), old[OwnWords.FOREWORD])
        items: list[Item] = [
            label(str(turn), "heading"),
            label(_("It stands at the top of the report."), "muted"),
            foreword,
        ]
        readers = {OwnWords.FOREWORD: foreword.toPlainText}
        if model.report and model.report.bulletin.is_correction:
            reason = _reason_field(old[OwnWords.REASON])
            items += [label(_("Reason for the correction")), reason]
            readers[OwnWords.REASON] = reason.text

        def save() -> None:
            model.act(partial(editorial.write, turn, {part: read() for part, read in readers.items()}))

        self.setLayout(column(*items, dialog_buttons(self, _("Save"), save), margin=16))


class StatementsDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Closing statements"))
        self.resize(680, 480)
        editorial = Editorial(model.desk.path)
        old, self._author, pages = editorial.statements(), QComboBox(), QStackedWidget()
        self._author.setObjectName("author")
        self._author.setAccessibleName(_("Author"))
        boxes: dict[Power | None, QPlainTextEdit] = {}
        for number, author in enumerate((*model.position.board.powers.values(), None)):
            player = model.settings.player(author).name if author else ""
            title = f"{author} ({player})" if player else str(author or _("The GM"))
            box = boxes[author] = _text_box(f"statement-{author.code if author else 'GM'}", title, old.get(author, ""))
            pages.addWidget(box)
            self._author.addItem(title)
            box.textChanged.connect(partial(self._tick, number, title, box))
            self._tick(number, title, box)
        self._author.currentIndexChanged.connect(pages.setCurrentIndex)

        def save() -> None:
            texts = {author: box.toPlainText() for author, box in boxes.items()}
            model.act(partial(editorial.write, model.position.phase.turn, {}, texts))

        advice = _("Paste what each player has sent you, and add your own. The final report prints them all.")
        self.setLayout(
            column(label(advice, wrap=True), self._author, pages, dialog_buttons(self, _("Save"), save), margin=16)
        )

    def _tick(self, number: int, title: str, box: QPlainTextEdit) -> None:
        self._author.setItemText(number, f"{title}  ✓" if box.toPlainText().strip() else title)


class TakeBackDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Take back"))
        self.setMinimumWidth(560)
        is_published = latest_is_published(model.desk.path)
        question = _("Take back the latest adjudication of {turn}? The mails are kept.", turn=model.turns[-1])
        seen, reason = QCheckBox(_("The players know it all the same")), _reason_field()
        seen.setObjectName("seen")
        reason.setEnabled(is_published)
        seen.toggled.connect(reason.setEnabled)
        if is_published:
            state = _(
                "This result has been published or exported, so the next report is a correction"
                " and says what has changed."
            )
        else:
            state = _("This result has been neither published nor exported, so taking it back needs no correction.")

        def take_back() -> None:
            text = reason.text() if reason.isEnabled() else ""
            model.act(partial(model.desk.undo, text, seen.isChecked()), Focus())

        buttons = dialog_buttons(self, _("Take back"), take_back)
        words = label(question, "strong", wrap=True), label(state, wrap=True)
        self.setLayout(column(*words, seen, reason, buttons, spacing=10, margin=16))
        seen.setVisible(not is_published)


class EndGameDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel) -> None:
        super().__init__(parent)
        self._model = model
        self.setWindowTitle(_("End this game"))
        self.setMinimumWidth(520)
        self._left = players_left(model.position, model.settings.seating)
        self._ways = {
            GameEnding.AGREED_DRAW: QRadioButton(_("In an agreed draw, shared by:")),
            GameEnding.CONCESSION: QRadioButton(_("The others concede; the winner is:")),
            GameEnding.ABANDONED: QRadioButton(_("Abandoned, without a result")),
        }
        for ending, way in self._ways.items():
            way.setObjectName(ending.value)
        self._sharers = {power: QCheckBox(literal(power.name)) for power in self._left}
        for power, box in self._sharers.items():
            box.setObjectName(power.code)
            box.setChecked(True)
        self._winner = QComboBox()
        self._winner.setObjectName("winner")
        self._winner.setAccessibleName(self._ways[GameEnding.CONCESSION].text())
        self._winner.addItems([power.name for power in self._left])
        counts = [len(model.position.centres_of(power)) for power in self._left]
        self._winner.setCurrentIndex(counts.index(max(counts)) if counts else -1)
        self._winner.setEnabled(False)
        draw, concession, abandoned = self._ways.values()
        sharers = scrolled(column(*self._sharers.values(), None, spacing=4))
        sharers.setMinimumHeight(min(len(self._left), 8) * 27)
        draw.toggled.connect(sharers.setEnabled)
        concession.toggled.connect(self._winner.setEnabled)
        draw.setChecked(True)
        indented = row(sharers)
        indented.setContentsMargins(24, 0, 0, 0)
        advice = _("The latest report becomes the final one. Mails that wait are not played. You can take this back.")
        buttons = dialog_buttons(self, _("End this game"), self._end)
        ways = draw, indented, row(concession, self._winner, None), abandoned
        self.setLayout(column(*ways, label(advice, "muted", wrap=True), buttons, spacing=10, margin=16))

    def _end(self) -> None:
        ending = next(ending for ending, way in self._ways.items() if way.isChecked())
        powers = []
        if ending is GameEnding.CONCESSION:
            powers = self._left[self._winner.currentIndex() :][:1]
        elif ending is GameEnding.AGREED_DRAW:
            powers = [power for power, box in self._sharers.items() if box.isChecked()]
            if not powers:  # which would mean all
                raise DepescheError(_("A draw needs at least two powers."))
        self._model.act(partial(Editorial(self._model.desk.path).end_game, ending, powers), Focus(DeskPage.REPORT))

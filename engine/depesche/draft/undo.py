from typing import Generic, TypeVar

State = TypeVar("State")


class UndoStack(Generic[State]):
    def __init__(self, state: State) -> None:
        self._states = [state]
        self._at = 0
        self._run: object = None

    @property
    def state(self) -> State:
        return self._states[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at + 1 < len(self._states)

    def push(self, state: State, run: object = None) -> None:
        """Changes of one `run`, such as the keys typed into one line, are undone together."""
        if state != self.state:
            self._at += run is None or run != self._run
            self._states[self._at :] = [state]
            self._run = run

    def undo(self) -> None:
        self._at, self._run = self._at - self.can_undo, None

    def redo(self) -> None:
        self._at, self._run = self._at + self.can_redo, None

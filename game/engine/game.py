"""The step loop, behind the few calls that screens and agents use."""

from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar, TypeVarTuple

from game.engine.hooks import Hook, Rules
from game.engine.records import Action, Event, IllegalAction
from game.engine.state import State
from game.engine.steps import UNLISTED, Question, Step

T = TypeVar("T")
Details = TypeVarTuple("Details")
Watcher = Callable[[Event, State], None]


class _GameOver(Exception):
    """Unwinds the step that ended the game, so that nothing further resolves."""


def _unheard(event: Event) -> None:
    """Nobody listens between calls."""


def _watched(events: list[Event], watcher: Watcher, state: State) -> Callable[[Event], None]:
    def emit(event: Event) -> None:
        events.append(event)
        watcher(event, state)

    return emit


class Game:
    __slots__ = ("_options", "emit", "patient", "revealed", "routes", "rules", "state")

    def __init__(self, rules: Rules, state: State, *, patient: bool = False) -> None:
        """A `patient` game waits for the player to end a turn, which leaves time to undo."""
        self.rules = rules
        self.routes = rules.routes
        self.state = state
        self.patient = patient
        self.revealed = False  # Whether the last action rolled a die or showed a hidden card.
        self.emit: Callable[[Event], None] = _unheard  # Rules report each event through this.
        self._options: Sequence[Action] | None = None

    # For screens and agents.

    @property
    def question(self) -> Question | None:
        stack = self.state.stack
        return stack[-1] if stack and isinstance(stack[-1], Question) else None

    @property
    def outcome(self) -> str:
        """The ending's id; empty while the game goes on."""
        return self.state.ending

    def legal_actions(self) -> Sequence[Action]:
        if self._options is None:
            stack = self.state.stack
            self._options = stack[-1].options(self) if stack and isinstance(stack[-1], Question) else ()
        return self._options

    def apply(self, action: Action, watcher: Watcher | None = None) -> list[Event]:
        """Answer the open question and run to the next. `watcher` sees the state at each event."""
        stack = self.state.stack
        if not stack or not isinstance(question := stack[-1], Question):
            raise IllegalAction("game_over")
        if not (action in self._options if self._options else question.allows(self, action)):
            raise IllegalAction(question.why_not(self, action))
        return self._run(watcher, question, action)

    def advance(self, watcher: Watcher | None = None) -> list[Event]:
        """Run whatever steps lie above the next question."""
        return self._run(watcher, None, None)

    def copy(self) -> "Game":
        twin = Game(self.rules, self.state.copy(), patient=self.patient)
        twin._options = self._options
        return twin

    # For rules.

    def then(self, *steps: Step) -> None:
        """Do these next, in this order, before anything that was already waiting."""
        self.state.stack += steps[::-1]

    def next(self, step: Step) -> None:
        """`then` for a single step, and cheaper."""
        self.state.stack.append(step)

    def adjust(self, hook: Hook[T, *Details], seat: int, value: T, *details: *Details) -> T:
        state = self.state
        for owner, handler in self.rules.handlers.get(hook, ()):
            member = state.team[seat]
            if owner == member.role or not owner or owner in state.effects or owner in member.kit:
                value = handler(self, seat, value, *details)
        return value

    def end(self, ending: str) -> NoReturn:
        self.state.ending = ending
        self.state.stack.clear()
        self.emit(Event("ended", name=ending))
        raise _GameOver

    def _run(self, watcher: Watcher | None, question: Question | None, action: Action | None) -> list[Event]:
        state, handlers = self.state, self.rules.handlers
        stack = state.stack
        events: list[Event] = []
        self.emit = _watched(events, watcher, state) if watcher else events.append
        self.revealed = False
        try:
            if question and action:
                stack.pop()
                question.answer(self, action)
            while stack:
                step = stack.pop()
                if type(step) in handlers and self._replaced(step):
                    continue
                if options := step.run(self):
                    stack.append(step)
                    self._options = None if options is UNLISTED else options
                    break
            else:
                self._options = ()
        except _GameOver:
            self._options = ()
        self.emit = _unheard
        return events

    def _replaced(self, step: Step) -> bool:
        effects = self.state.effects
        for owner, handler in self.rules.handlers[type(step)]:
            if (not owner or owner in effects) and handler(self, step):
                return True
        return False

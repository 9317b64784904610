"""The step loop, behind the few calls that screens and agents use."""

from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar, TypeVarTuple

from game.engine.hooks import Hook, Rules
from game.engine.records import Action, Event, IllegalAction
from game.engine.state import State
from game.engine.steps import Question, Step

T = TypeVar("T")
Details = TypeVarTuple("Details")
Watcher = Callable[[Event, State], None]


class _GameOver(Exception):
    """Unwinds the step that ended the game, so that nothing further resolves."""


class Game:
    __slots__ = ("_events", "_options", "_watcher", "patient", "revealed", "routes", "rules", "state")

    def __init__(self, rules: Rules, state: State, *, patient: bool = False) -> None:
        """A `patient` game waits for the player to end a turn, which leaves time to undo."""
        self.rules = rules
        self.routes = rules.routes
        self.state = state
        self.patient = patient
        self.revealed = False  # Whether the last action rolled a die or showed a hidden card.
        self._events: list[Event] = []
        self._watcher: Watcher | None = None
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
            question = self.question
            self._options = question.options(self) if question else ()
        return self._options

    def apply(self, action: Action, watcher: Watcher | None = None) -> list[Event]:
        """Answer the open question and run to the next. `watcher` sees the state at each event."""
        question = self.question
        if question is None:
            raise IllegalAction("game_over")
        if action not in self.legal_actions():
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

    def emit(self, event: Event) -> None:
        self._events.append(event)
        if self._watcher:
            self._watcher(event, self.state)

    def adjust(self, hook: Hook[T, *Details], seat: int, value: T, *details: *Details) -> T:
        handlers = self.rules.handlers.get(hook)
        if handlers:
            state = self.state
            role = state.team[seat].role
            for owner, handler in handlers:
                if owner == role or not owner or owner in state.effects:
                    value = handler(self, seat, value, *details)
        return value

    def end(self, ending: str) -> NoReturn:
        self.state.ending = ending
        self.state.stack.clear()
        self.emit(Event("ended", name=ending))
        raise _GameOver

    def _run(self, watcher: Watcher | None, question: Question | None, action: Action | None) -> list[Event]:
        self._events = []
        self._watcher = watcher
        self.revealed = False
        try:
            if question and action:
                self.state.stack.pop()
                question.answer(self, action)
            self._options = self._run_to_question()
        except _GameOver:
            self._options = ()
        self._watcher = None
        return self._events

    def _run_to_question(self) -> Sequence[Action]:
        stack, handlers = self.state.stack, self.rules.handlers
        while stack:
            step = stack.pop()
            if type(step) in handlers and self._replaced(step):
                continue
            if not isinstance(step, Question):
                step.run(self)
                continue
            options = step.options(self)
            if len(options) > 1 or (options and self.patient and step.worth_a_pause):
                stack.append(step)
                return options
            if options:
                step.answer(self, options[0])
        return ()

    def _replaced(self, step: Step) -> bool:
        effects = self.state.effects
        for owner, handler in self.rules.handlers[type(step)]:
            if (not owner or owner in effects) and handler(self, step):
                return True
        return False

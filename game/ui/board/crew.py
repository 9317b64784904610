"""The computer's seats: whose decision it is, what they plan, and when they must ask."""

from collections import deque

from game.ai.plans import Intent, Plan, Request
from game.ai.thinker import Problem, Thinker, ThinkerFailed
from game.engine.records import NONE, Action
from game.rules.hands import RelicWindow
from game.rules.old_ones import ShareDiscards, ShareSanityLoss
from game.rules.turn import TakeAction
from game.storage.session import Session

# Seconds, at normal speed, to take in what a teammate has said and done.
PAUSE_TO_READ, PAUSE_BETWEEN = 1.3, 0.35


class Crew:
    def __init__(self, session: Session, thinker: Thinker) -> None:
        self.session, self.thinker = session, thinker
        self.held = False  # The humans have asked it to wait.
        self.intent: Intent | None = None
        self._steps: deque[Action] = deque()
        self._problem: Problem | None = None
        self._content: set[int] = set()  # Seats that will play no relic in this window.
        self._refused: set[Action] = set()
        self._turn = session.game.state.turn
        self._allowed: Action | None = None
        self._rest = 0.0

    def is_computer(self, seat: int) -> bool:
        return seat in self.session.label.computers

    @property
    def has_humans(self) -> bool:
        return len(self.session.label.computers) < len(self.session.game.state.team)

    @property
    def speaker(self) -> int:
        """The computer's seat that must decide or be heard now; NONE if it is up to the humans."""
        game = self.session.game
        question = game.question
        if question is None or not self.session.label.computers:
            return NONE
        if isinstance(question, RelicWindow):
            holders = (action.seat for action in game.legal_actions() if action.kind == "relic")
            return next(
                (seat for seat in holders if self.is_computer(seat) and seat not in self._content), NONE
            )
        if isinstance(question, ShareDiscards | ShareSanityLoss) and self.has_humans:
            return NONE
        return question.seat if self.is_computer(question.seat) else NONE

    @property
    def asking(self) -> tuple[Action, int] | None:
        """The next step and its human owner, if it needs that human's leave."""
        if not self._steps or self._steps[0] == self._allowed:
            return None
        step = self._steps[0]
        owner = {"relic": step.seat, "trade": step.seat, "discard": step.seat, "swap": step.other}.get(
            step.kind, NONE
        )
        return (step, owner) if owner != NONE and not self.is_computer(owner) else None

    def reply(self, allowed: bool) -> None:
        if allowed:
            self._allowed = self._steps[0]
        else:
            self._refused.add(self._steps[0])
            self.forget()

    def forget(self) -> None:
        """Something that it did not plan has happened."""
        self._steps.clear()
        self._content.clear()
        self._problem = self._allowed = None

    def problem(self, seat: int | None = None) -> Problem:
        game, requests = (
            self.session.game,
            tuple(Request(*request) for request in self.session.label.requests),
        )
        return Problem(game.rules.board, game.state, requests, frozenset(self._refused), seat)

    def next_step(self, seconds: float) -> Action | None:
        """Called while the board is still; gives an action when one is due."""
        game, seat = self.session.game, self.speaker
        if game.state.turn != self._turn:
            self._turn, self.intent = game.state.turn, None
            self._refused.clear()
        if seat == NONE or self.held:
            return None
        if self._steps and self._steps[0] not in game.legal_actions():
            self._steps.clear()
        if not self._steps:
            self._think(seat)
            return None
        self._rest -= seconds
        if self._rest > 0 or self.asking:
            return None
        self._rest, self._allowed = PAUSE_BETWEEN, None
        self._content.clear()
        return self._steps.popleft()

    def _think(self, seat: int) -> None:
        question = self.session.game.question
        self._problem = self._problem or self.problem(seat if isinstance(question, RelicWindow) else None)
        try:
            plan: Plan | None = self.thinker.answer(self._problem)
        except ThinkerFailed:
            self.session.relabel(computers=())  # So that the game can go on.
            raise
        if plan:
            self._problem = None
            self._steps += plan.actions
            if not plan.actions:
                self._content.add(seat)
            elif isinstance(question, TakeAction) and plan.intent != self.intent:
                self.intent, self._rest = plan.intent, PAUSE_TO_READ

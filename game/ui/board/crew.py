"""The computer's seats: whose decision it is, what they plan, and when they must ask."""

from collections import deque
from itertools import islice

from game.ai.plans import Intent, Plan, Request
from game.ai.shortlist import reverse
from game.ai.thinker import Problem, Thinker, ThinkerFailed
from game.engine.records import NONE, Action
from game.expansion.ancients.battle import Muster, fighters
from game.expansion.ancients.cards import Ancients
from game.expansion.common.encounters import Meet
from game.expansion.common.sheets import GO_ON
from game.expansion.shields import Harm
from game.rules.base import PASS
from game.rules.hands import RelicWindow
from game.rules.old_ones import ShareDiscards, ShareSanityLoss
from game.rules.turn import TakeAction
from game.storage.session import Session
from game.ui.board.walks import MOVES

# Seconds, at normal speed, to take in what a teammate has said and done.
PAUSE_TO_READ, PAUSE_BETWEEN = 1.3, 0.35
PAUSE_FOR_A_STORY = 5
SECONDS_TO_NOTICE = 0.5
TAKES_A_CARD = ("relic", "trade", "discard", "cipher", "hand_over", "pay")
IMPOSES = ("swap", "escort")  # On the other investigator that the action names.


class Crew:
    def __init__(self, session: Session, thinker: Thinker) -> None:
        self.session, self.thinker = session, thinker
        self.held = False  # The humans have asked it to wait.
        self.intent: Intent | None = None
        self._steps: deque[Action] = deque()
        self._problem: Problem | None = None
        self._content: set[int] = set()  # Seats that will play no relic in this window.
        self._barred: set[Action] = set()  # What was refused, and what would undo its own deeds.
        self.turn = session.game.state.turn  # That of its intent, and of what is barred.
        self._allowed: set[Action] = set()
        self._mustered = 0  # The last round of the battle in which it has made its trades.
        self._stumped = False  # All that it may do has been refused, so the humans decide.
        self._rest = self._asked_for = 0.0
        if session.label.computers:
            thinker.start()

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
        if question is None or self._stumped or not self.session.label.computers:
            return NONE
        if isinstance(question, RelicWindow):
            holders = (action.seat for action in game.legal_actions() if action.kind == "relic")
            return next(
                (seat for seat in holders if self.is_computer(seat) and seat not in self._content), NONE
            )
        if isinstance(question, Muster) and self.has_humans:
            heard = self._mustered == Ancients.of(game.state).round
            return next((seat for seat in fighters(game) if self.is_computer(seat) and not heard), NONE)
        if isinstance(question, ShareDiscards | ShareSanityLoss) and self.has_humans:
            return NONE
        if isinstance(question, Harm) and self._offers_a_humans_power():
            return NONE
        return question.seat if self.is_computer(question.seat) else NONE

    def _offers_a_humans_power(self) -> bool:
        game = self.session.game
        humans = {member.role for seat, member in enumerate(game.state.team) if not self.is_computer(seat)}
        return any(humans.intersection(shield.cards) for shield in game.legal_actions())

    @property
    def asking(self) -> tuple[Action, int] | None:
        """A step that needs a human's leave, and that human. A relic waits for leave for what it is to do."""
        if not self._steps or self.speaker == NONE:
            return None
        for step in islice(self._steps, 2 if self._steps[0].kind == "relic" else 1):
            owner = step.other if step.kind in IMPOSES else step.seat if step.kind in TAKES_A_CARD else NONE
            if owner != NONE and not self.is_computer(owner) and step not in self._allowed:
                return step, owner
        return None

    @property
    def coming(self) -> Action | None:
        return self._steps[0] if self._steps else None

    def reply(self, allowed: bool) -> None:
        if not self.asking or self._asked_for < SECONDS_TO_NOTICE:
            return  # The click was meant for the button that was there before.
        step, self._asked_for = self.asking[0], 0
        if allowed:
            self._allowed.add(step)
        else:
            self._barred |= {step, self._steps[0]}
            self.intent = None
            self.forget()

    def take_unplayed(self) -> tuple[Action, ...]:
        """The rest of its plan, when a human must decide next."""
        steps = tuple(self._steps) if self.speaker == NONE else ()
        if steps:
            self._steps.clear()
        return steps

    def forget(self) -> None:
        """Something that it did not plan has happened."""
        self._steps.clear()
        self._content.clear()
        self._allowed.clear()
        self._problem, self._stumped = None, False

    def problem(self, seat: int | None = None) -> Problem:
        game, requests = (
            self.session.game,
            tuple(Request(*request) for request in self.session.label.requests),
        )
        return Problem(game.rules.board, game.state, requests, frozenset(self._barred), seat)

    def next_step(self, seconds: float, speed: float) -> Action | None:
        """Called while the board is still; gives an action when one is due."""
        game, seat = self.session.game, self.speaker
        if game.state.turn != self.turn:
            self.turn, self.intent = game.state.turn, None
            self._barred.clear()
        if seat == NONE or self.held:
            return None
        # A window is never passed on the humans' behalf.
        passes = isinstance(game.question, RelicWindow) and self._steps and self._steps[0] == PASS
        if passes or (self._steps and self._steps[0] not in game.legal_actions()):
            self._steps.clear()
        if not self._steps:
            self._think(seat)
            return None
        if self.asking:
            self._asked_for += seconds
            self._stumped = self.asking[0] in self._barred
            return None
        self._rest -= max(seconds, 1e-3) * speed
        if self._rest > 0:
            return None
        self._rest, self._asked_for = PAUSE_BETWEEN, 0
        self._allowed.discard(self._steps[0])
        self._content.clear()
        if self._leaves_its_aim():
            self.intent = None
        if undoing := reverse(self._steps[0]):
            self._barred.add(undoing)
        return self._steps.popleft()

    def _leaves_its_aim(self) -> bool:
        """Whether the next step leads away for good from where it said it was going."""
        state = self.session.game.state
        here = state.team[state.active].place
        comes_back = any(step.kind in MOVES and step.place == here for step in self._steps)
        return bool(
            self.intent and self.intent.place == here and self._steps[0].kind in MOVES and not comes_back
        )

    def _drop_met_requests(self) -> None:
        team, requests = self.session.game.state.team, self.session.label.requests
        kept = tuple(r for r in requests if r[1] != "meet" or team[r[0]].place != team[r[2]].place)
        if kept != requests and not self._problem:
            self.session.relabel(requests=kept)

    def _think(self, seat: int) -> None:
        question = self.session.game.question
        self._drop_met_requests()
        self._problem = self._problem or self.problem(seat if isinstance(question, RelicWindow) else None)
        try:
            plan: Plan | None = self.thinker.answer(self._problem)
        except ThinkerFailed:
            self.session.relabel(computers=())  # So that the game can go on.
            raise
        if plan and isinstance(question, Muster) and self.has_humans and GO_ON in plan.actions:
            # The humans have the last word.
            self._problem, self._mustered = None, Ancients.of(self.session.game.state).round
        elif plan:
            self._problem = None
            self._steps += plan.actions
            if not plan.actions:
                self._content.add(seat)
            elif isinstance(question, Muster):
                self.intent = plan.intent
            elif isinstance(question, Meet):
                self._rest = PAUSE_FOR_A_STORY
            elif isinstance(question, TakeAction) and plan.intent != self.intent:
                self.intent, self._rest = plan.intent, PAUSE_TO_READ

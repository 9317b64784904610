"""An ordinary game at the board: humans, computer teammates and hints."""

from collections.abc import Hashable
from datetime import date

from pygame import FRect

from game.ai.plans import Intent, Plan
from game.engine.records import NONE, Action
from game.rules.turn import TakeAction
from game.storage.files import in_words
from game.storage.records import add_record, record_of
from game.storage.session import Session
from game.storage.settings import SPEEDS
from game.text.counsel import REQUESTS
from game.text.language import _
from game.text.names import Names
from game.ui.app import App
from game.ui.board.choices import Choice
from game.ui.board.crew import Crew
from game.ui.board.hint import Hint
from game.ui.board.play import Play
from game.ui.board.targets import Target
from game.ui.canvas import Canvas


class TeamPlay(Play):
    def __init__(self, app: App, session: Session) -> None:
        self.crew = Crew(session, app.thinker)
        self.hint: Hint | None = None
        self._hinted_turn = 0
        super().__init__(app, session)

    @property
    def computer_decides(self) -> bool:
        return self.crew.speaker != NONE

    @property
    def waiting(self) -> bool:
        if self.computer_decides:
            return self.crew.held and not self.director.busy
        return super().waiting

    @property
    def version(self) -> Hashable:
        crew, hint = self.crew, self.hint
        return (
            super().version,
            self.session.label,
            crew.speaker,
            crew.held,
            crew.intent,
            crew.asking,
            hint and (hint.steps, hint.done),
        )

    def is_computer(self, seat: int) -> bool:
        return self.crew.is_computer(seat)

    def request_of(self, seat: int) -> str:
        names = Names.of(self.game.rules.board, self.game.state)
        for asked, kind, target in self.session.label.requests:
            if asked == seat:
                return f"{_(REQUESTS[kind])}: {names.who(target) if kind == 'meet' else names.town(target)}"
        return ""

    def choices(self) -> list[Choice]:
        """While a teammate waits, the humans may play their own relics."""
        choices = super().choices()
        if not self.computer_decides:
            return choices
        return [
            c for c in choices if c.actions[0].kind == "relic" and not self.is_computer(c.actions[0].seat)
        ]

    def _passes_window(self) -> bool:
        return not self.computer_decides and super()._passes_window()

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if not self.director.busy:
            self._let_the_crew_play(seconds)
        if self.waiting and not self.computer_decides:
            self.crew.held = False  # The humans have their chance.
            if self._hinted_turn == self.game.state.turn > 0 and not self.hint:
                self.toggle_hint()
        if self.hint and not self.hint.plan:
            hint, self.hint, self._hinted_turn = self.hint, None, 0  # It stays away if the planner fails.
            hint.plan, self.hint = self.app.thinker.answer(hint.problem), hint
        return moving

    def _let_the_crew_play(self, seconds: float) -> None:
        crew, speaker = self.crew, self.crew.speaker
        if step := crew.next_step(seconds, SPEEDS[self.app.settings.speed]):
            self._suspense = True
            self._take((step,))
            unplayed = crew.take_unplayed()
            if step.kind == "relic" and unplayed and unplayed[0] in self.game.legal_actions():
                # It asked for a human's relic, so it shows what it had in mind.
                self.hint = Hint(crew.problem(), Plan(unplayed[:1], Intent("relic"), ()))
        elif speaker != crew.speaker:
            self._refresh()

    def _decide(self, actions: tuple[Action, ...]) -> None:
        self.crew.forget()
        self._take(actions)

    def _take(self, actions: tuple[Action, ...]) -> None:
        hint, turn = self.hint, self.game.state.turn
        followed = hint and hint.steps[: len(actions)] == actions
        super()._decide(actions)
        if self.game.outcome:
            self._enter_record()
        self.hint = None
        if hint and followed:
            hint.done += len(actions)
            if hint.steps and hint.steps[0] in self.game.legal_actions():
                self.hint = hint
            elif self.game.state.phase == "actions" and not self.is_computer(self.game.state.active):
                self._hinted_turn = turn  # A plan stops at a roll, so the hint goes on with a new one.

    def goal_met(self) -> bool | None:
        """None where the game has no goal but the usual one."""
        return None

    def _enter_record(self) -> None:
        try:
            add_record(record_of(self.session, date.today(), self.goal_met()))
        except OSError as error:
            self.app.notify(_("The result could not be recorded: {cause}.").format(cause=in_words(error)), 8)

    def go_to(self, played: int) -> None:
        self.crew.forget()
        self.hint = self.crew.intent = None
        self._hinted_turn = 0
        super().go_to(played)
        # Otherwise the teammate would at once do again what was just undone.
        self.crew.held = self.computer_decides
        self._refresh()

    def click(self, target: Target, box: FRect) -> None:
        if target.kind == "seat" and not self.glows(target):
            self.app.screens.team(self)
        elif self.computer_decides and not self.crew.held and not self.director.busy:
            if target.kind == "card" and isinstance(target.what, str):
                self.ask_for_window()
        else:
            super().click(target, box)

    def ask_for_window(self) -> None:
        if isinstance(self.game.question, TakeAction) and self.computer_decides:
            self.crew.held = True
        else:
            super().ask_for_window()

    def _refusal(self, target: Target) -> str:
        return _("A computer teammate is deciding.") if self.computer_decides else super()._refusal(target)

    def toggle_hold(self) -> None:
        self.crew.held = not self.crew.held and bool(self.session.label.computers)
        if self.director.busy:
            self.hold_window = self._asked_in_suspense = self.crew.held

    def reseat(self, **changes: object) -> None:
        self.session.relabel(**changes)
        self.crew.forget()
        self.crew.held, self.hint = False, None
        self._refresh()

    def toggle_hint(self) -> None:
        if self.hint:
            self.hint = None
        elif self.waiting and not self.computer_decides:
            self.picker.restart()
            self.hint = Hint(self.crew.problem()._replace(requests=(), barred=frozenset()))

    def follow_hint(self, whole: bool) -> None:
        if self.hint and self.hint.steps and self.waiting:
            self._choose(Choice((), self.hint.steps if whole else self.hint.steps[:1], ""))

    def cancel(self) -> bool:
        if self.hint and not self.menu:
            self.hint = None
            return True
        return super().cancel()

    def suggests(self, action: Action | None) -> bool:
        if self.computer_decides:
            return action is not None and action == self.crew.coming
        return bool(self.hint and self.hint.steps[:1] == (action,))

    def suggested_routes(self) -> list[tuple[str, list[int]]]:
        return self.hint.routes(self.game) if self.hint and not self.director.busy else []

    def draw_on_map(self, canvas: Canvas) -> None:
        if self.hint and not self.director.busy:
            self.hint.draw_numbers(canvas, self.game, self.table.stage.camera)

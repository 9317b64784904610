"""An ordinary game at the board: humans, computer teammates and hints."""

from collections.abc import Hashable

from pygame import FRect

from game.engine.records import NONE, Action
from game.rules.turn import TakeAction
from game.storage.session import Session
from game.storage.settings import SPEEDS
from game.text.language import _
from game.ui.app import App
from game.ui.board.choices import Choice, Target
from game.ui.board.crew import Crew
from game.ui.board.hint import Hint
from game.ui.board.play import Play
from game.ui.canvas import Canvas


class TeamPlay(Play):
    def __init__(self, app: App, session: Session) -> None:
        self.crew = Crew(session, app.thinker)
        self.hint: Hint | None = None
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
            crew.speaker,
            crew.held,
            crew.intent,
            crew.asking,
            hint and (hint.steps, hint.done),
        )

    def is_computer(self, seat: int) -> bool:
        return self.crew.is_computer(seat)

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
            speaker, speed = self.crew.speaker, SPEEDS[self.app.settings.speed]
            if step := self.crew.next_step(min(speed, 1e9) * max(seconds, 1e-3)):
                self._suspense = True
                super()._decide((step,))
            elif speaker != self.crew.speaker:
                self._refresh()
        if self.hint and not self.hint.plan:
            hint, self.hint = self.hint, None  # It stays away if the planner fails.
            hint.plan, self.hint = self.app.thinker.answer(hint.problem), hint
        return moving

    def _decide(self, actions: tuple[Action, ...]) -> None:
        self.crew.forget()
        if self.hint and self.hint.steps[: len(actions)] == actions and len(self.hint.steps) > len(actions):
            self.hint.done += len(actions)
        else:
            self.hint = None
        super()._decide(actions)
        if self.hint and self.hint.steps[0] not in self.game.legal_actions():
            self.hint = None

    def go_to(self, played: int) -> None:
        self.crew.forget()
        self.hint = self.crew.intent = None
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
            self.hint = Hint(self.crew.problem())

    def follow_hint(self, whole: bool) -> None:
        if self.hint and self.hint.steps and self.waiting:
            self._choose(Choice((), self.hint.steps if whole else self.hint.steps[:1], ""))

    def cancel(self) -> bool:
        if self.hint and not self.menu:
            self.hint = None
            return True
        return super().cancel()

    def suggested_routes(self) -> list[tuple[str, list[int]]]:
        return self.hint.routes(self.game) if self.hint and not self.director.busy else []

    def draw_on_map(self, canvas: Canvas) -> None:
        if self.hint and not self.director.busy:
            self.hint.draw_numbers(canvas, self.game, self.table.stage.camera)

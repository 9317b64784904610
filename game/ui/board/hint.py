"""A suggested turn, drawn on the board."""

from collections import Counter
from collections.abc import Iterator

from pygame import Vector2

from game.ai.plans import Plan
from game.ai.thinker import Problem
from game.engine.game import Game
from game.engine.records import NONE, Action
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.spreads import SPREADS
from game.ui.board.walks import MOVES, route_of
from game.ui.canvas import Canvas, around


class Hint:
    def __init__(self, problem: Problem, plan: Plan | None = None) -> None:
        self.problem = problem
        self.plan = plan
        self.done = 0

    @property
    def steps(self) -> tuple[Action, ...]:
        return self.plan.actions[self.done :] if self.plan else ()

    def _starts(self, game: Game) -> Iterator[tuple[Action, int]]:
        """Each step, with where the investigator stands before it."""
        here = game.state.team[game.state.active].place
        for step in self.steps:
            yield step, here
            here = step.place if step.kind in MOVES else here

    def routes(self, game: Game) -> list[tuple[str, list[int]]]:
        return [route for step, here in self._starts(game) if (route := route_of(game, step, here))[1]]

    def draw_numbers(self, canvas: Canvas, game: Game, camera: Camera) -> None:
        if type(game.question) in SPREADS:  # Its own entry is marked.
            return
        badges = [
            (number, here if step.place == NONE else step.place)
            for number, (step, here) in enumerate(self._starts(game), self.done + 1)
            if step.kind not in ("end", "pass")
        ]
        totals, placed = Counter(place for _number, place in badges), Counter[int]()
        for number, place in (badge for badge in badges if camera.sees(badge[1])):
            centre = camera.at(place) + Vector2(
                (placed[place] - (totals[place] - 1) / 2) * 27, camera.site * 0.1
            )
            placed[place] += 1
            canvas.disc(centre, 28, theme.INK)
            canvas.disc(centre, 24, "#ffc933" if number == self.done + 1 else theme.BONE)
            canvas.text(str(number), around(centre, 24, 22), theme.Style("bold", 17), theme.INK, 0.5)

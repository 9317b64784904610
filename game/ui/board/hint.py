"""A suggested turn, drawn on the board."""

from collections import Counter

from pygame import Vector2

from game.ai.plans import Plan
from game.ai.thinker import Problem
from game.engine.records import NONE, Action
from game.ui import theme
from game.ui.board.map_view import MapView
from game.ui.board.walks import places_passed
from game.ui.canvas import Canvas, around

MOVES = ("walk", "bus", "gate", "key", "cure")


class Hint:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.plan: Plan | None = None
        self.done = 0

    @property
    def steps(self) -> tuple[Action, ...]:
        return self.plan.actions[self.done :] if self.plan else ()

    def draw(self, canvas: Canvas, view: MapView) -> None:
        game, camera = view.stage.game, view.camera
        here, badges = game.state.team[game.state.active].place, []
        for number, step in enumerate(self.steps, self.done + 1):
            if step.kind in MOVES:
                passed = places_passed(game, here, step.place) if step.kind == "walk" else [step.place]
                view.draw_route(canvas, step.kind, [here, *passed])
                here = step.place
            elif step.origin != NONE:
                view.draw_route(canvas, "gate", [step.origin, step.place])
            if step.kind not in ("end", "pass"):
                badges.append((number, here if step.place == NONE else step.place))
        totals, placed = Counter(place for _number, place in badges), Counter[int]()
        for number, place in badges:
            centre = camera.at(place) + Vector2(
                (placed[place] - (totals[place] - 1) / 2) * 27, camera.site * 0.1
            )
            placed[place] += 1
            canvas.disc(centre, 28, theme.INK)
            canvas.disc(centre, 24, "#ffc933" if number == self.done + 1 else theme.BONE)
            canvas.text(str(number), around(centre, 24, 22), theme.Style("bold", 17), theme.INK, 0.5)

"""How the Shoggoths crawl toward the gates."""

from attrs import frozen

from game.engine.game import Game
from game.engine.records import NONE, Action
from game.engine.steps import Question, Step
from game.rules.threats import Ritual, move_shoggoth, remove_shoggoth, rolls_for_arrivals


def roads_to_open_gate(game: Game, place: int) -> int:
    distances = zip(game.routes.gate_distance, game.state.sealed, strict=True)
    return min((distance[place] for distance, sealed in distances if not sealed), default=0)


def next_steps(game: Game, place: int) -> list[int]:
    """Where a Shoggoth may go from here; nowhere when it stands on an open gate."""
    nearer = roads_to_open_gate(game, place) - 1
    return [beside for beside in game.routes.neighbours[place] if roads_to_open_gate(game, beside) == nearer]


@frozen
class MoveShoggoths(Step):
    """Gathers a destination for each Shoggoth, since they all move together."""

    tag = "move_shoggoths"
    chosen: tuple[int, ...] = ()

    def run(self, game: Game) -> None:
        state = game.state
        if len(self.chosen) < len(state.shoggoths):
            game.then(SteerShoggoth(state.active, self.chosen))
            return
        rituals = []
        for origin, place in list(zip(state.shoggoths, self.chosen, strict=True)):
            if place == NONE:
                remove_shoggoth(game, origin, kind="shoggoth_left")
                rituals.append(Ritual(origin, "shoggoth"))
            else:
                move_shoggoth(game, origin, place)
        game.then(*rolls_for_arrivals(game, list(self.chosen)), *rituals)


@frozen
class SteerShoggoth(Question):
    tag = "steer_shoggoth"
    chosen: tuple[int, ...]

    def options(self, game: Game) -> list[Action]:
        origin = game.state.shoggoths[len(self.chosen)]
        return [Action("steer", place, origin=origin) for place in next_steps(game, origin) or [NONE]]

    def answer(self, game: Game, action: Action) -> None:
        game.then(MoveShoggoths((*self.chosen, action.place)))

"""How the Shoggoths crawl toward the gates."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from game.engine.board import Routes
from game.engine.game import Game
from game.engine.records import NONE, Action
from game.engine.steps import Question, Step
from game.rules.threats import Ritual, move_shoggoth, remove_shoggoth, rolls_for_arrivals


def _roads_left(routes: Routes, sealed: Sequence[bool], place: int) -> int:
    distances = zip(routes.gate_distance, sealed, strict=True)
    return min((distance[place] for distance, shut in distances if not shut), default=0)


def roads_to_open_gate(game: Game, place: int) -> int:
    return _roads_left(game.routes, game.state.sealed, place)


@lru_cache(maxsize=4096)
def _steers(routes: Routes, origin: int, *sealed: bool) -> tuple[Action, ...]:
    nearer = _roads_left(routes, sealed, origin) - 1
    places = [beside for beside in routes.neighbours[origin] if _roads_left(routes, sealed, beside) == nearer]
    return tuple(Action("steer", place, origin=origin) for place in places or [NONE])


def next_steps(game: Game, place: int) -> list[int]:
    """Where a Shoggoth may go from here; nowhere when it stands on an open gate."""
    return [steer.place for steer in _steers(game.routes, place, *game.state.sealed) if steer.place != NONE]


@frozen
class MoveShoggoths(Step):
    """Gathers a destination for each Shoggoth, since they all move together."""

    tag = "move_shoggoths"
    chosen: tuple[int, ...] = ()

    def run(self, game: Game) -> None:
        state = game.state
        if len(self.chosen) < len(state.shoggoths):
            game.next(SteerShoggoth.of(state.active, self.chosen))
            return
        rituals = []
        for origin, place in list(zip(state.shoggoths, self.chosen, strict=True)):
            if place == NONE:
                remove_shoggoth(game, origin, kind="shoggoth_left")
                rituals.append(Ritual.of(origin, "shoggoth"))
            else:
                move_shoggoth(game, origin, place)
        game.then(*rolls_for_arrivals(game, self.chosen), *rituals)


@frozen
class SteerShoggoth(Question):
    tag = "steer_shoggoth"
    chosen: tuple[int, ...]

    def options(self, game: Game) -> list[Action]:
        origin = game.state.shoggoths[len(self.chosen)]
        return list(_steers(game.routes, origin, *game.state.sealed))

    def answer(self, game: Game, action: Action) -> None:
        game.next(MoveShoggoths.of((*self.chosen, action.place)))

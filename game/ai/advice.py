"""How a module tells the search what it cannot learn from the base game's features."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from game.engine.game import Game
from game.engine.hooks import Rules, Verb
from game.engine.records import Action
from game.rules.turn import offer_of

if TYPE_CHECKING:
    from game.ai.judge import Judge

Credit = tuple[int, int, int]  # A seat, a town, and how many clues fewer its seal will cost them.


class Adviser:
    moves: tuple[Verb, ...] = ()  # Its ways to travel.
    spared: tuple[str, ...] = ()  # Monsters that it neither hunts nor fights, to measure what that costs.

    def worth(self, game: Game, judge: "Judge") -> float:
        """What to add to the log-odds of a win."""
        return 0.0

    def hazards(self, game: Game) -> Iterable[int]:
        """The places that may be costly to leave."""
        return ()

    def hazard(self, game: Game, seat: int, place: int) -> float:
        """What leaving one of them takes from the score, on average."""
        return 0.0

    def prospects(self, game: Game) -> float | None:
        """The chance to win, when the module has put something in the place of turns."""
        return None

    def deeds(self, game: Game) -> Iterable[Action]:
        """The module's actions that the active pawn might take where it stands."""
        return ()

    def powers(self, game: Game, breadth: int) -> Iterable[Action]:
        """Those that are worth trying without going anywhere first."""
        return ()

    def credit(self, game: Game) -> Iterable[Credit]:
        return ()

    def landmarks(self, game: Game) -> Iterable[int]:
        return ()

    def purpose(self, game: Game) -> str:
        """Why the active pawn should end its actions where it stands, as the kind of a `Reason`; empty if no why."""
        return ""

    def answer(self, game: Game) -> Action | None:
        """Its choice, if the open question is the module's own and needs no search."""
        return None


ADVISERS: dict[str, Adviser] = {}  # By the name of the module.


@lru_cache(maxsize=64)
def advisers_for(rules: Rules) -> tuple[Adviser, ...]:
    return tuple(ADVISERS[module.name] for module in rules.modules if module.name in ADVISERS)


def advised_answer(game: Game) -> Action | None:
    """A later module knows more, so it is asked first."""
    for adviser in reversed(advisers_for(game.rules)):
        if action := adviser.answer(game):
            return action
    return None


def advised_prospects(game: Game) -> float | None:
    chances = (adviser.prospects(game) for adviser in advisers_for(game.rules))
    return next((chance for chance in chances if chance is not None), None)


def offered(game: Game, verb: Verb) -> Sequence[Action]:
    offer = offer_of(game, verb, game.state.active)
    return () if isinstance(offer, str) else offer


def advised_purpose(game: Game) -> str:
    return next(filter(None, (adviser.purpose(game) for adviser in reversed(advisers_for(game.rules)))), "")

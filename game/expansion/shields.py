"""The moment before a loss, when a card or a power may soften it. The newcomers need it without the rest."""

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Hook
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.rules.base import PASS
from game.rules.threats import LoseSanity, change_sanity

SHIELDS = Hook[list[Action], "Harm"]("what could soften this loss")
SHIELD_RAISED = Hook[bool, "Harm", Action]("whether a handler has taken over the rest of this loss")


def shield(source: str, against: str) -> Action:
    """`against` is "sanity" or "stamina"."""
    return action_of("shield", cards=(source,), name=against)


@frozen
class Harm(Question):
    """What one effect takes."""

    tag = "harm"
    sanity: int = 0
    stamina: int = 0

    def options(self, game: Game) -> list[Action]:
        sanity = self.sanity and game.state.team[self.seat].sanity
        shields = game.adjust(SHIELDS, self.seat, list[Action](), self)
        return [PASS, *(one for one in shields if (sanity if one.name == "sanity" else self.stamina))]

    def answer(self, game: Game, action: Action) -> None:
        if action == PASS:
            game.next(Suffer.of(self.seat, self.sanity, self.stamina))
        elif not game.adjust(SHIELD_RAISED, self.seat, False, self, action):
            game.next(self.softened(game, action, 1))

    def softened(self, game: Game, action: Action, by: int) -> "Harm":
        game.emit(event_of("shielded", self.seat, cards=action.cards, name=action.name))
        if action.name == "sanity":
            return Harm.of(self.seat, max(0, self.sanity - by), self.stamina)
        return Harm.of(self.seat, self.sanity, max(0, self.stamina - by))


@frozen
class Suffer(Step):
    """The common rules replace it, since they bring stamina."""

    tag = "suffer"
    seat: int
    sanity: int
    stamina: int

    def run(self, game: Game) -> None:
        change_sanity(game, self.seat, -self.sanity)


def offer_shields(game: Game, step: LoseSanity) -> bool:
    game.next(Harm.of(step.seat, step.amount))
    return True

"""The summoning deck and the summoning step."""

from attrs import frozen

from game.engine.game import Game
from game.engine.records import event_of
from game.engine.steps import Step
from game.rules.base import STAR_DRAWN
from game.rules.hands import RelicWindow
from game.rules.shoggoths import MoveShoggoths
from game.rules.threats import PlaceCultists, PlaceShoggoth

TOP, BOTTOM = -1, 0
AWAKE_FOR_MORE = 4


def summoning_rate(awake: int) -> int:
    return 3 if awake >= AWAKE_FOR_MORE else 2


def flip(game: Game, end: int, purpose: str) -> int:
    """Discard the summoning card at one end of the deck, and give its place."""
    state = game.state
    if not state.summoning_deck:
        regroup(game)
    place = state.summoning_deck.pop(end)
    state.summoning_discards.append(place)
    state.summoning_layers[end] -= 1
    if not state.summoning_layers[end]:
        del state.summoning_layers[end]
    game.revealed = True
    game.emit(event_of("flipped", place=place, name=purpose))
    return place


def regroup(game: Game) -> None:
    state = game.state
    count = len(state.summoning_discards)
    if count:
        state.summoning_deck += state.chance.shuffled(state.summoning_discards)
        state.summoning_layers.append(count)
        state.summoning_discards.clear()
        game.emit(event_of("regrouped", amount=count))


@frozen
class Regroup(Step):
    tag = "regroup"

    def run(self, game: Game) -> None:
        regroup(game)


@frozen
class ShoggothFromBottom(Step):
    tag = "shoggoth_from_bottom"

    def run(self, game: Game) -> None:
        game.next(PlaceShoggoth.of(flip(game, BOTTOM, "bottom")))


@frozen
class Summon(Step):
    tag = "summon"

    def run(self, game: Game) -> None:
        game.next(SummonCards.of(summoning_rate(game.state.awake)))


@frozen
class SummonCards(Step):
    tag = "summon_cards"
    count: int

    def run(self, game: Game) -> None:
        place = flip(game, TOP, "summon")
        if self.count > 1:
            game.then(RelicWindow.of(game.state.active, "between_summons"), SummonCards.of(self.count - 1))
        if game.rules.board.locations[place].star:
            game.adjust(STAR_DRAWN, game.state.active, None, place)
            game.next(MoveShoggoths.of())
        game.next(PlaceCultists.of(place))

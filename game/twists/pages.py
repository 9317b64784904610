"""Clues lie about the map as loose pages, to be picked up before the cult burns them."""

from collections.abc import Hashable, Iterable

from attrs import Factory, define

from game.engine.game import Game
from game.engine.hooks import Module, Offer, Rules, Source
from game.engine.records import Action, Card, action_of, event_of
from game.engine.state import State
from game.rules.base import CULTISTS_ON_A_PLACE, TURN_ENDED
from game.rules.hands import HandLimit
from game.twists.twist import Twist


@define
class Pages(Twist):
    """Each place has a clue of its own town. The tally counts those that were picked up."""

    tag = "pages"
    clues: list[Card] = Factory(list)

    def enter(self, rules: Rules, state: State) -> None:
        Twist.enter(self, rules, state)
        self.clues = [rules.routes.town_of[place] for place in self.places]
        for clue in self.clues:
            state.deck.remove(clue)

    def take(self, place: int) -> Card:
        index = self.places.index(place)
        del self.places[index]
        return self.clues.pop(index)

    def key(self) -> Hashable:
        return tuple(self.places)

    def cards(self) -> Iterable[Card]:
        return self.clues

    def is_sound(self, rules: Rules, state: State) -> bool:
        return Twist.is_sound(self, rules, state) and len(self.clues) == len(self.places)


PAGES = Module("pages", Pages)
_RULES = Source(PAGES)


def _pages_here(game: Game, seat: int) -> Offer:
    here = game.state.team[seat].place
    if here not in Pages.of(game.state).places:
        return "no_page"
    return "page_guarded" if game.state.cultists[here] else (action_of("take_page", here, cost=1),)


def _take_page(game: Game, action: Action) -> None:
    state, pages = game.state, Pages.of(game.state)
    clue = pages.take(action.place)
    pages.tally += 1
    state.team[state.active].hand.append(clue)
    game.emit(event_of("page_taken", state.active, action.place, cards=(clue,)))
    game.next(HandLimit.of(state.active))


TAKE_PAGE = _RULES.verb("take_page", _pages_here, _take_page, cost=1)


@_RULES.on(TURN_ENDED)
def _burn(game: Game, seat: int, _: None) -> None:
    state, pages = game.state, Pages.of(game.state)
    for place in pages.places[:]:
        if state.cultists[place] == CULTISTS_ON_A_PLACE:
            state.discards.append(pages.take(place))
            game.emit(event_of("page_burned", place=place))

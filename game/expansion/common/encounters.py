"""An encounter: a few lines of story, and one or more ways to meet it. Towns and Other Worlds both have them."""

from collections.abc import Callable, Iterator
from itertools import chain

from attrs import define, field, frozen

from game.engine.game import Game
from game.engine.hooks import CardRule, Hook, Module, Rules
from game.engine.records import Action, action_of, event_of
from game.engine.state import Part, State
from game.engine.steps import Question
from game.expansion.common.effects import (
    KINDS,
    BadCard,
    Effect,
    Effects,
    check_card,
    resolve_card,
    within,
)
from game.expansion.common.prices import can_afford, check_price, pay

ENCOUNTERED = Hook[None]("the seat has drawn an encounter")


@frozen
class Way:
    label: str
    effects: Effects = ()
    price: Effects = ()  # Written as gains below zero. It is a cost, so it must be met in full.


WAYS = Hook[tuple[Way, ...]]("the ways to meet an encounter")


@define(eq=False, kw_only=True)
class Encounter(CardRule):
    where: str  # A location's name, or a world's id.
    title: str
    story: str
    ways: tuple[Way, ...]

    def __attrs_post_init__(self) -> None:
        check_card(self.id, self.effects())
        if all(way.price for way in self.ways):
            raise BadCard(f"the card {self.id!r} has no way that is free")
        for way in self.ways:
            check_price(self.id, way.price)
        if self.module.places and self.where not in self.module.places:
            raise BadCard(f"the card {self.id!r} has the unknown location {self.where!r}")
        self.module.cards.append(self)

    def effects(self) -> Iterator[Effect]:
        return within(chain.from_iterable(way.price + way.effects for way in self.ways))

    def fits(self, game: Game) -> bool:
        """Whether every module that it needs is on."""
        modules = {"", *(module.name for module in game.rules.modules)}
        return all(KINDS[effect.kind].module in modules for effect in self.effects())


def encounter(module: Module, where: str, title: str, story: str, *ways: Way | Effects) -> None:
    """With no choice to make, give the effects alone."""
    name = "_".join("".join(letter if letter.isalnum() else " " for letter in title.lower()).split())
    full = tuple(way if isinstance(way, Way) else Way("", way) for way in ways)
    Encounter(module, f"meet_{name}", where=where, title=title, story=story, ways=full)


def shuffled_encounters(game: Game, module: Module) -> list[str]:
    cards = game.rules.deck(Encounter).values()
    return game.state.chance.shuffled(
        [card.id for card in cards if card.module is module and card.fits(game)]
    )


@define
class EncounterDeck(Part):
    """The part of a module that has encounters."""

    encounters: list[str] = field(kw_only=True)
    met: int = field(kw_only=True, default=0)  # So many at the bottom were seen going there.

    def redeal(self, shuffle: Callable[[list[str]], None]) -> None:
        unmet = self.encounters[self.met :]
        shuffle(unmet)
        self.encounters[self.met :] = unmet

    def is_sound(self, rules: Rules, state: State) -> bool:
        return 0 <= self.met <= len(self.encounters) and set(self.encounters) <= rules.deck(Encounter).keys()


def draw_encounter(game: Game, seat: int, part: EncounterDeck, where: str) -> None:
    """The topmost one for this place, which then goes under the deck."""
    cards, deck = game.rules.deck(Encounter), part.encounters
    name = next((name for name in reversed(deck) if cards[name].where.casefold() == where.casefold()), "")
    if name:
        part.met += deck.index(name) >= part.met
        deck.remove(name)
        deck.insert(0, name)
        game.revealed = True
        game.emit(event_of("encountered", seat, name=name))
        game.next(Meet.of(seat, name))
        game.adjust(ENCOUNTERED, seat, None)


@frozen
class Meet(Question):
    tag = "meet"
    worth_a_pause = True  # The story is there to be read.
    card: str

    def ways(self, game: Game) -> tuple[Way, ...]:
        return game.adjust(WAYS, self.seat, game.rules.deck(Encounter)[self.card].ways)

    def options(self, game: Game) -> list[Action]:
        ways = enumerate(self.ways(game))
        return [
            action_of("way", other=index) for index, way in ways if can_afford(game, self.seat, way.price)
        ]

    def answer(self, game: Game, action: Action) -> None:
        way = self.ways(game)[action.other]
        resolve_card(game, self.seat, way.effects)
        pay(game, self.seat, way.price)

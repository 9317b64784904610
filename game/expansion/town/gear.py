"""What a card of gear can say, and the decks that gear comes from and goes back to."""

from collections.abc import Callable, Hashable, Iterable
from itertools import chain

from attrs import Factory, define, frozen

from game.engine.game import Game
from game.engine.hooks import CardRule, Hook, Module, Rules, Source
from game.engine.records import event_of
from game.engine.state import State
from game.expansion.common import sheets
from game.expansion.common.doom import after_the_card
from game.expansion.common.effects import BadCard, Effects, check_card
from game.expansion.common.encounters import EncounterDeck, shuffled_encounters
from game.expansion.common.harm import fit_to_maximums
from game.expansion.common.prices import check_price
from game.rules import base
from game.rules.hands import HandLimit

DECKS = ("common", "unique", "spell", "skill", "ally")
ITEMS = DECKS[:3]
MEMBERSHIP = "membership"
ALLIES_IN_A_GAME = 11
BONUSES = (*sheets.SKILLS, "hand_limit", "most_stamina", "most_sanity")
# When a power can be used. The last three are used as soon as they can be.
MOMENTS = ("action", "fight", "sanity", "stamina", "reroll", "seal", "shoggoth", "cultist")
ALONE = "betrayal"

IS_STANDING = Hook[bool, int]("whether this location still has its bus stop, ability and encounters")
ALLY_DISCARDED = Hook[None]("an ally has left the game, from a kit or from the deck")

LOCATIONS = (
    *("Train Station", "University", "Police Station", "Park", "Secret Lodge", "Diner"),
    *("Junkyard", "Pawn Shop", "Hospital", "Factory", "Boardwalk", "Docks"),
    *("Woods", "Great Hall", "Market", "Theater", "Wharf", "Graveyard"),
    *("Cafe", "Church", "Old Mill", "Historic Inn", "Farmstead", "Swamp"),
)


@frozen
class Power:
    """Using it exhausts its card, unless it `discards` it."""

    effects: Effects = ()
    moment: str = "action"
    actions: int = 0
    price: Effects = ()
    cast: int | None = None  # A spell's modifier to its Lore check.
    discards: bool = False
    stops: int = 0  # So much of a loss.
    skill: str = ""  # The only one that it rerolls.


@frozen
class Errand:
    """A Task, or with a sacrifice a Mission."""

    stops: tuple[str, ...]
    reward: Effects
    sacrifice: Effects = ()


@define(eq=False, kw_only=True)
class Gear(CardRule):
    deck: str
    name: str
    flavour: str
    price: int = 0
    bonus: dict[str, int] = Factory(dict)
    attack: int = 0  # More dice in a fight, while it is wielded.
    hands: int = 0
    schooled: str = ""  # The skill in which each lead buys an extra die.
    power: Power | None = None
    errand: Errand | None = None

    def __attrs_post_init__(self) -> None:
        power, errand = self.power or Power(), self.errand or Errand((), ())
        check_card(self.id, power.effects + power.price + errand.reward + errand.sacrifice)
        check_price(self.id, power.price + errand.sacrifice)
        for what, names, known in (
            ("deck", [self.deck], (*DECKS, MEMBERSHIP)),
            ("bonus", self.bonus, BONUSES),
            ("moment", [power.moment], MOMENTS),
            ("skill", [self.schooled, power.skill], ("", *sheets.SKILLS)),
            ("location", errand.stops, LOCATIONS),
        ):
            for name in set(names) - set(known):
                raise BadCard(f"the card {self.id!r} has the unknown {what} {name!r}")
        self.module.cards.append(self)

    @property
    def copies(self) -> int | None:
        """There is a membership for whoever pays."""
        return None if self.deck == MEMBERSHIP else 1

    @property
    def is_magical(self) -> bool:
        """As a weapon. Common ones are physical."""
        return self.deck != "common"

    @property
    def is_mission(self) -> bool:
        return bool(self.errand and self.errand.sacrifice)


@define
class Deck:
    name: str
    cards: list[str]
    unseen: int  # The top so many. Those under them were seen going back.


@define
class Town(EncounterDeck):
    tag = "town"
    decks: list[Deck]
    boxed: list[str]  # Gear that is out of the game.
    progress: dict[str, int] = Factory(dict)  # The stops made on each Task and Mission.
    arrived: list[str] = Factory(list)  # Missions whose stop waits for its sacrifice.
    conditions: list[str] = Factory(list)  # Those that are on.
    exhausted: list[str] = Factory(list)  # Of those.
    closed: list[str] = Factory(list)  # Shops.
    blessings: list[str] = Factory(list)  # What Missions have left.

    def deck(self, name: str) -> Deck:
        return self.decks[DECKS.index(name)]

    def key(self) -> Hashable:
        return len(self.exhausted), len(self.blessings)

    def kit(self) -> Iterable[str]:
        return chain(self.boxed, *(deck.cards for deck in self.decks))

    def redeal(self, shuffle: Callable[[list[str]], None]) -> None:
        EncounterDeck.redeal(self, shuffle)
        for deck in self.decks:
            top = deck.cards[len(deck.cards) - deck.unseen :]
            shuffle(top)
            deck.cards[len(deck.cards) - deck.unseen :] = top

    def is_sound(self, rules: Rules, state: State) -> bool:
        gear = rules.deck(Gear)
        return (
            tuple(deck.name for deck in self.decks) == DECKS
            and all(0 <= deck.unseen <= len(deck.cards) for deck in self.decks)
            and EncounterDeck.is_sound(self, rules, state)
            and all(card in gear and gear[card].errand for card in (*self.progress, *self.arrived))
        )


TOWN = Module("town", Town, needs=(sheets.COMMON.name,), places=LOCATIONS)
BETRAYAL = Module("betrayal", needs=(TOWN.name,), endings=(ALONE,))
RULES = Source(TOWN)

RULES.on(sheets.HAS_MONEY)(lambda game, seat, has_money: True)


@RULES.on(base.SET_UP)
def _shuffle_the_decks(game: Game, seat: int, _: None) -> None:
    gear, shuffled = game.rules.deck(Gear).values(), game.state.chance.shuffled
    piles = {name: shuffled([card.id for card in gear if card.deck == name]) for name in DECKS}
    boxed = piles["ally"][ALLIES_IN_A_GAME:]
    del piles["ally"][ALLIES_IN_A_GAME:]
    decks = [Deck(name, cards, len(cards)) for name, cards in piles.items()]
    game.state.parts[Town.tag] = Town(decks, boxed, encounters=shuffled_encounters(game, TOWN))


def bus_stops(game: Game) -> tuple[int, ...]:
    return tuple(stop for stop in game.routes.bus_stops if game.adjust(IS_STANDING, 0, True, stop))


def gear_of(game: Game, seat: int) -> list[Gear]:
    gear = game.rules.deck(Gear)
    return [gear[card] for card in game.state.team[seat].kit if card in gear]


def draw(game: Game, name: str) -> str:
    """Empty if the deck is."""
    deck = Town.of(game.state).deck(name)
    deck.unseen = max(0, deck.unseen - 1)
    game.revealed = True
    return deck.cards.pop() if deck.cards else ""


def pull(state: State, card: str) -> bool:
    """Takes a card from wherever it lies among the decks. False if it is not there."""
    town = Town.of(state)
    for deck in town.decks:
        if card in deck.cards:
            deck.unseen -= deck.cards.index(card) >= len(deck.cards) - deck.unseen
            deck.cards.remove(card)
            return True
    if card in town.boxed:
        town.boxed.remove(card)
        return True
    return False


def receive(game: Game, seat: int, card: str) -> None:
    sheets.add_to_kit(game, seat, card)
    settle(game, seat)


def settle(game: Game, seat: int) -> None:
    """After the seat's gear has changed, and with it perhaps its limits."""
    after_the_card(game, HandLimit.of(seat))
    fit_to_maximums(game, seat)
    game.adjust(sheets.KIT_CHANGED, seat, None)


def release(game: Game, seat: int, card: str) -> None:
    """A card that leaves its holder loses its progress."""
    town = Town.of(game.state)
    sheets.take_from_kit(game, seat, card)
    town.progress.pop(card, 0)
    town.arrived = [mission for mission in town.arrived if mission != card]


def give_up(game: Game, seat: int, card: Gear) -> None:
    """An item or a skill goes under its deck. An ally is gone for good."""
    town = Town.of(game.state)
    release(game, seat, card.id)
    if card.deck == "ally":
        town.boxed.append(card.id)
    elif card.deck != MEMBERSHIP:
        town.deck(card.deck).cards.insert(0, card.id)
    game.emit(event_of("gear_lost", seat, cards=(card.id,)))
    if card.deck == "ally":
        game.adjust(ALLY_DISCARDED, seat, None)


@RULES.on(sheets.DEPARTING)
def _gear_goes_back(game: Game, seat: int, _: None) -> None:
    for card in gear_of(game, seat):
        give_up(game, seat, card)


@RULES.on(sheets.KIT_CHANGED)
def _allies_may_leave(game: Game, seat: int, _: None) -> None:
    if not game.adjust(sheets.KEEPS_ALLIES, seat, True):
        for card in gear_of(game, seat):
            if card.deck == "ally":
                give_up(game, seat, card)
        change = min(0, sheets.most_stamina(game, seat) - sheets.sheet_of(game, seat).stamina)
        sheets.change(game, seat, "stamina", change)

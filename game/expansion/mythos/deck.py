"""The Mythos deck: when a card is drawn, and what every card does."""

from attrs import define, frozen

from game.engine.board import BLACK
from game.engine.game import Game
from game.engine.hooks import CardRule, Hook
from game.engine.records import NONE, event_of
from game.engine.steps import Step
from game.expansion.common.doom import Reckoning, after_the_card
from game.expansion.common.effects import BadCard
from game.expansion.common.vocabulary import break_seal
from game.expansion.mythos.arrivals import Appear, Surge, surge_size
from game.expansion.mythos.monsters import FLIER, RULES, Mythos
from game.expansion.mythos.movement import set_moving
from game.expansion.town.visits import AWAKENINGS_TERRIFY
from game.rules import base
from game.rules.hands import HandLimit

UNSTABLE_HILLS = FARM, HILL, GLEN, GARDNERS, HOPYARD = (
    "Whateley Farm",
    "Wizard's Hill",
    "Cold Spring Glen",
    "Gardners' Place",
    "Devil's Hopyard",
)


@define(eq=False, kw_only=True)
class MythosCard(CardRule):
    """Its handlers are live while it is in play."""

    title: str
    story: str
    hill: str
    gate: int = NONE  # A town's.
    red: bool = False

    def __attrs_post_init__(self) -> None:
        if self.hill not in UNSTABLE_HILLS:
            raise BadCard(f"the card {self.id!r} has the unknown hill location {self.hill!r}")
        self.module.cards.append(self)
        CARDS[self.id] = self

    @property
    def copies(self) -> int | None:
        return 1

    @property
    def may_open_the_game(self) -> bool:
        return True

    def take_effect(self, game: Game) -> None:
        """It lies among the discards, and takes itself from there if it is to stay in play."""
        raise NotImplementedError


CARDS: dict[str, MythosCard] = {}
MYTHOS_DRAWN = Hook[None, MythosCard]("this card has been drawn; steps added now follow its gate")


@RULES.on(base.SET_UP)
def _shuffle_the_deck(game: Game, seat: int, _: None) -> None:
    game.state.parts[Mythos.tag] = Mythos(game.state.chance.shuffled(list(CARDS)))
    game.state.stack.insert(1, DrawMythos.of())  # Just before the first turn.


def ends_the_round(game: Game, seat: int) -> bool:
    return (seat + 1) % len(game.state.team) == game.state.setup.first


@RULES.on(base.TURN_ENDED)
def _after_each_round(game: Game, seat: int, _: None) -> None:
    if ends_the_round(game, seat):
        game.next(DrawMythos.of())


RULES.on(base.AWAKENING, early=True)(lambda game, seat, _: after_the_card(game, DrawMythos.of()))
RULES.on(AWAKENINGS_TERRIFY)(lambda game, seat, they_do: False)  # The card takes the place of that.


def _top_card(game: Game) -> MythosCard:
    mythos, chance = Mythos.of(game.state), game.state.chance
    if not mythos.deck:
        mythos.deck, mythos.discards = chance.shuffled(mythos.discards), []
    while game.state.phase == "setup" and not CARDS[mythos.deck[-1]].may_open_the_game:
        mythos.deck = chance.shuffled(mythos.deck)
    mythos.discards.append(mythos.deck.pop())
    game.revealed = True
    return CARDS[mythos.discards[-1]]


@frozen
class DrawMythos(Step):
    tag = "draw_mythos"

    def run(self, game: Game) -> None:
        card = _top_card(game)
        game.emit(event_of("mythos_drawn", name=card.id))
        game.then(ReadMythos.of(card.id), Reckoning.of())
        game.adjust(MYTHOS_DRAWN, game.state.active, None, card)
        if card.gate == NONE:
            return
        gate = game.routes.gates[card.gate]
        if game.state.sealed[card.gate]:
            game.next(Burst.of(card.gate, card.red))
        else:
            game.next(Appear.of(gate) if game.state.phase == "setup" else Surge.of(gate, surge_size(game)))


@frozen
class Burst(Step):
    tag = "burst"
    town: int
    red: bool

    def run(self, game: Game) -> None:
        gate = game.routes.gates[self.town]
        if self.red and break_seal(game, self.town, "gate_burst"):
            game.next(Appear.of(gate))
        else:
            game.emit(event_of("seal_held", place=gate))


@frozen
class ReadMythos(Step):
    tag = "read_mythos"
    card: str

    def run(self, game: Game) -> None:
        CARDS[self.card].take_effect(game)
        if CARDS[self.card].red:
            set_moving(game, BLACK, FLIER)


def put_in_play(game: Game, card: MythosCard) -> None:
    Mythos.of(game.state).discards.remove(card.id)
    game.state.effects[card.id] = 0


def discard_mythos(game: Game, name: str, seat: int = NONE) -> None:
    """An environment or a rumor; nothing for an empty name. `seat` has ended it."""
    mythos = Mythos.of(game.state)
    if not name:
        return
    if name == mythos.rumor:
        mythos.rumor, mythos.rumor_at = "", NONE
    else:
        mythos.environment = ""
    mythos.discards.append(name)
    del game.state.effects[name]
    game.emit(event_of("mythos_ended", seat, name=name))


def check_hands(game: Game) -> None:
    for seat in base.seats_from_active(game.state):
        after_the_card(game, HandLimit.of(seat))

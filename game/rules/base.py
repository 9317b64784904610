"""The base module: its numbers, its kinds of card, and the points where cards change the rules."""

from collections.abc import Callable, Iterable

from attrs import define

from game.engine.game import Game
from game.engine.hooks import CardRule, Hook, Module, Source
from game.engine.records import Action, Card, interned
from game.engine.state import State

WIN = "sealed"
WINS = {WIN}  # Modules add theirs.
ENDINGS = (WIN, "cthulhu", "cultists", "shoggoths", "deck", "insanity")
BASE = Module("base", endings=ENDINGS)
CORE = Source(BASE)

CULTISTS = 26
SHOGGOTHS = 3
CULTISTS_ON_A_PLACE = 3
CLUES_OF_A_TOWN = 11
CLUES_TO_SEAL = 5
ACTIONS = 4
CARDS_IN_HAND = 7
SHOGGOTH_ACTIONS = 3
FULL_SANITY = 4
OLD_ONES_ASLEEP = 6
EVIL_STIRS = "evil_stirs"
EVIL_STIRS_CARDS = 4
PLAYER_COUNTS = (2, 3, 4)
CLUES_REMOVED = {"introductory": 0, "normal": 1, "difficult": 2}
FINALE = "finale"  # A module has put something in the place of turns.
PHASES = ("setup", "actions", "after_actions", "draw", "summon", FINALE)

PASS = Action("pass")

Price = tuple[Card, ...]

ACTION_COUNT = Hook[int]("actions in a sane turn")
HAND_LIMIT = Hook[int]("hand limit")
CULTISTS_DEFEATED = Hook[int]("cultists that one action defeats")
SEAL_PRICES = Hook[list[Price], int]("ways to pay for a town's seal")
# Its seat is the giver, but the taker's role is live too.
TRADE_COST = Hook[int | str, int, Card]("actions to give a seat a card, or the reason against it")
MAY_PLAY_RELICS = Hook[bool]("whether the seat may play relics")
ROLLS_FOR_RELIC = Hook[bool]("whether the seat rolls for a relic")
MOST_SANITY = Hook[int]("the most sanity that the seat can have")
MAY_MOVE = Hook[bool]("whether the seat may move by choice")
MAY_ACT = Hook[bool]("whether the seat could spend an action")
HAS_ARRIVED = Hook[bool]("whether the seat's investigator has come into the game")
MAY_CLOSE = Hook[bool, int]("whether the seat may close a town's gate, by any means")
SEALS_WIN = Hook[bool]("whether sealing the last gate wins the game")
TEAM_SCORE = Hook[int]("the score of a win")
SANITY_DIE = Hook[tuple[str, ...]]("the faces that the seat rolls")
SLEEPERS = Hook[list[str]]("the Old Ones that may lie face down in the row")
HINDERED = Hook[bool, Action]("whether a handler has taken over this action, which is paid for")

SET_UP = Hook[None]("the table is laid, and nothing is dealt yet")
TURN_BEGAN = Hook[None]("the seat's actions are about to begin")
# For a move, its handlers change nothing but `State.used`, so that long walks can be planned.
ACTED = Hook[None, Action]("the seat is about to take this action")
ACTIONS_ENDED = Hook[None]("the seat has ended its actions")
AWAKENING = Hook[None]("an Old One has woken; steps added now follow its own")
DEALT = Hook[None]("the seat has its first hand")
PASSED_A_GATE = Hook[None]("the seat has come through a gate")
ENTERED = Hook[None]("the seat has ended a move")
STAR_DRAWN = Hook[None, int]("this summoning card has a star; steps added now follow the Shoggoths' move")
SHOGGOTH_DEFEATED = Hook[None]("the seat has defeated a Shoggoth")
GATE_CLOSED = Hook[None, int]("a town's gate has closed, by any means; the game may be about to be won")
SEALED = Hook[None]("the seat has paid for a seal, and the game goes on")
RELIC_PLAYED = Hook[None]("the seat has played a relic")
TURN_ENDED = Hook[None]("the seat's turn is over")
EFFECT_ENDED = Hook[None, str]("a lasting effect is about to end")


@define(eq=False)
class Role(CardRule):
    """An investigator card. Its handlers check the side themselves."""


@define(eq=False, kw_only=True)
class OldOne(CardRule):
    awaken: Callable[[Game], None] = lambda game: None
    lasting: bool = False
    last: bool = False  # Ends the row, and is not shuffled in.


@define(eq=False, kw_only=True)
class Relic(CardRule):
    play: Callable[[Game, int], None]
    useful: Callable[[Game, int], bool] = lambda game, seat: True
    rolls: bool = True
    gives_card: bool = False  # To the active player.
    # The dangers that it can head off; the screen pauses for these.
    answers: tuple[str, ...] = ()


def seats_from_active(state: State) -> tuple[int, ...]:
    return _seats_from(state.active, len(state.team))


@interned
def _seats_from(first: int, count: int) -> tuple[int, ...]:
    return tuple((first + offset) % count for offset in range(count))


def take_top(pile: list[Card], count: int) -> tuple[Card, ...]:
    """Take cards off a pile, the top one first."""
    cards = tuple(pile[: -count - 1 : -1])
    del pile[len(pile) - len(cards) :]
    return cards


def clues_in(cards: Iterable[Card]) -> list[int]:
    """The distinct towns among these cards."""
    towns = []
    for card in cards:
        if type(card) is int and card not in towns:
            towns.append(card)
    towns.sort()
    return towns


def team_score(game: Game) -> int:
    state = game.state
    score = 13 - state.awake + sum(state.sealed) + sum(member.sanity > 0 for member in state.team)
    return game.adjust(TEAM_SCORE, state.active, score)

"""A position, described by the little that matters about it.

What is not named is quiet: the board and the hands are empty, the next player cards are clues, and the
next summoning cards have no star and cause no ritual.
"""

import re
from functools import cache
from itertools import pairwise

from attrs import Factory, frozen

from game.campaign.layout import Layout, Names, cards_named, lay_out, place_named
from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import Card
from game.engine.state import Setup, State
from game.expansion.common.checks import D6, SUCCESS
from game.expansion.common.sheets import Sheets
from game.expansion.mythos.monsters import Mythos
from game.rules import base
from game.rules.base import EVIL_STIRS, Relic
from game.rules.setup import deal
from game.rules.threats import DIE
from game.rules.turn import TakeAction, actions_in_turn

SEED = 1
# Those that do least on waking come first.
QUIET_OLD_ONES = (
    *("nyarlathotep", "yig", "ithaqua", "yog_sothoth", "azathoth"),
    *("tsathoggua", "shudde_mell", "shub_niggurath", "hastur", "dagon", "atlach_nacha"),
)


@frozen
class Position(Layout):
    """A layout that leaves nothing to chance. Decks are named from their own end."""

    team: Names
    active: int = 0
    actions: int | None = None
    supply: int | None = None  # The other spare cultists are set aside.
    deck: Names = ()
    deck_bottom: Names = ()
    deck_size: int | None = None  # Unnamed cards beyond this are out of the game.
    discards: Names = ()
    relic_pile: Names = ()
    relics_left: int | None = None
    summons: Names = ()
    summons_bottom: Names = ()
    summons_discards: Names = ()
    dice: Names = ()  # Faces of the sanity die, and "hit" or "miss" for the dice of checks.
    leads: tuple[int, ...] = ()  # By seat.
    monsters: dict[str, str] = Factory(dict)  # Where each stands.


_dice_stream = bytearray()


def _sides_showing(face: str) -> list[int]:
    shown = DIE if face in DIE else ["hit" if pips >= SUCCESS else "miss" for pips in D6]
    return [side for side, name in enumerate(shown) if name == face]


@cache
def rolls_before(faces: Names) -> int:
    """Where these faces come up in a row in the dice of SEED. Each face more takes up to six times as long."""
    wanted = re.compile(b"".join(b"[%b]" % bytes(_sides_showing(face)) for face in faces))
    while not (found := wanted.search(_dice_stream)):
        chance = Chance(SEED, rolls=len(_dice_stream))
        _dice_stream.extend(chance.roll(range(len(DIE))) for _ in range(500 + len(_dice_stream)))
    return found.start()


def set_out(rules: Rules, position: Position) -> State:
    """The state at the start of the active investigator's actions."""
    board = rules.board
    modules = tuple(module.name for module in rules.modules[1:])
    setup = Setup(
        SEED, len(position.team), "introductory", position.team, first=position.active, modules=modules
    )
    state = deal(rules, setup)
    state.chance = Chance(SEED, rolls=rolls_before(position.dice))
    state.old_ones[:-1] = QUIET_OLD_ONES
    state.turn, state.phase, state.stack = 1, "actions", [TakeAction(position.active)]
    lay_out(rules, state, position)
    for seat, leads in enumerate(position.leads):
        Sheets.of(state).seats[seat].leads = leads
    for monster, place in position.monsters.items():
        Mythos.of(state).monsters[monster] = place_named(board, place)
    if position.supply is not None:
        state.cultists_aside += state.cultist_supply - position.supply
        state.cultist_supply = position.supply
    state.discards = cards_named(board, position.discards)
    _stack_player_cards(rules, state, position)
    _stack_summons(board, state, position)
    full_turn = actions_in_turn(Game(rules, state), position.active)
    state.actions = full_turn if position.actions is None else position.actions
    return state


def _stack_player_cards(rules: Rules, state: State, position: Position) -> None:
    top, bottom, top_relics = (
        cards_named(rules.board, names)
        for names in (position.deck, position.deck_bottom, position.relic_pile)
    )
    clues: list[Card] = [town for _ in range(base.CLUES_OF_A_TOWN) for town in range(len(state.sealed))]
    relics: list[Card] = [*rules.deck(Relic)]
    stirs: list[Card] = [EVIL_STIRS] * base.EVIL_STIRS_CARDS
    held = [card for member in state.team for card in member.hand]
    for card in held + state.discards + top + bottom + top_relics:
        (clues if isinstance(card, int) else stirs if card == EVIL_STIRS else relics).remove(card)

    relics = top_relics + relics
    kept = len(relics) if position.relics_left is None else position.relics_left
    state.relic_pile, state.boxed = relics[:kept][::-1], relics[kept:]

    # From the top down: each Evil Stirs that was not named lies under an even share of the clues.
    middle, share = [], -(-len(clues) // max(1, len(stirs)))
    for card in stirs:
        middle += [*clues[:share], card]
        del clues[:share]
    middle += clues
    kept = len(middle) if position.deck_size is None else position.deck_size - len(top + bottom)
    state.deck = bottom + (top + middle[:kept])[::-1]
    state.boxed += middle[kept:]

    # One pile for each Evil Stirs; those that are out of the game count as drawn from the top.
    cuts = [index for index, card in enumerate(state.deck) if card == EVIL_STIRS]
    state.piles = [high - low for low, high in pairwise([0, *cuts[1:], len(state.deck) + (not cuts)])]
    state.piles += [1] * (base.EVIL_STIRS_CARDS - len(state.piles))


def _stack_summons(board: Board, state: State, position: Position) -> None:
    top, bottom, state.summoning_discards = (
        [place_named(board, name) for name in names]
        for names in (position.summons, position.summons_bottom, position.summons_discards)
    )
    rest = sorted(
        {place for place, location in enumerate(board.locations) if not location.ground}
        - {*top, *bottom, *state.summoning_discards},
        key=lambda place: (board.locations[place].star, state.cultists[place], -place),
    )
    state.summoning_deck = bottom + (top + rest)[::-1]
    state.summoning_layers = [len(state.summoning_deck)] if state.summoning_deck else []

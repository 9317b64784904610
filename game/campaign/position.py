"""A position, described by the little that matters about it.

What is not named is quiet: the board and the hands are empty, the next player cards are clues, and the
next summoning cards have no star and cause no ritual. A clue is named by its town.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from attrs import Factory, frozen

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
from game.rules.base import EVIL_STIRS, OldOne, Relic
from game.rules.old_ones import AZATHOTH, AZATHOTHS_CULTISTS
from game.rules.setup import deal
from game.rules.threats import DIE
from game.rules.turn import TakeAction, actions_in_turn

SEED = 1
# Those that do least on waking come first.
QUIET_OLD_ONES = (
    *("nyarlathotep", "yig", "ithaqua", "yog_sothoth", "azathoth"),
    *("tsathoggua", "shudde_mell", "shub_niggurath", "hastur", "dagon", "atlach_nacha"),
)
Names = tuple[str, ...]


@frozen(kw_only=True)
class Layout:
    """Pieces to put on a table. `at`, `hands` and `sanity` go by seat, and may stop short."""

    at: Names = ()
    hands: tuple[Names, ...] = ()
    sanity: tuple[int, ...] = ()
    cultists: dict[str, int] = Factory(dict)
    shoggoths: Names = ()
    sealed: Names = ()
    awake: Names = ()
    next_old_ones: Names = ()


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


def plain(name: str) -> str:
    """A name as it is compared: whatever its case, and with any spaces, hyphens and apostrophes."""
    return "_".join(name.casefold().replace("'", "").replace("-", " ").split())


def place_named(board: Board, name: str) -> int:
    return [plain(location.name) for location in board.locations].index(plain(name))


def town_named(board: Board, name: str) -> int:
    return [*map(plain, board.towns)].index(plain(name))


def cards_named(board: Board, names: Sequence[str]) -> list[Card]:
    towns = [*map(plain, board.towns)]
    return [towns.index(name) if name in towns else name for name in map(plain, names)]


def lay_out(rules: Rules, state: State, layout: Layout) -> None:
    """Adds to what is there. Cards come out of the deck and the relic pile, if they are still in them."""
    board = rules.board
    for member, name in zip(state.team, layout.at, strict=False):
        member.place = place_named(board, name)
    for member, hand in zip(state.team, layout.hands, strict=False):
        for card in cards_named(board, hand):
            pile = state.deck if isinstance(card, int) else state.relic_pile
            if card in pile:
                pile.remove(card)
                member.hand.append(card)
    for member, sanity in zip(state.team, layout.sanity, strict=False):
        member.sanity = sanity
    for name, count in layout.cultists.items():
        add_cultists(state, place_named(board, name), count)
    state.shoggoths += [place_named(board, name) for name in layout.shoggoths]
    state.shoggoth_supply -= len(layout.shoggoths)
    for name in layout.sealed:
        state.sealed[town_named(board, name)] = True
    _wake(rules, state, layout)


def add_cultists(state: State, place: int, count: int) -> None:
    count = min(count, base.CULTISTS_ON_A_PLACE - state.cultists[place])
    state.cultists[place] += count
    state.cultist_supply -= count


def _wake(rules: Rules, state: State, layout: Layout) -> None:
    awake = dict.fromkeys([*state.old_ones[: state.awake], *map(plain, layout.awake)])
    row = dict.fromkeys([*awake, *map(plain, layout.next_old_ones), *state.old_ones[:-1]])
    state.old_ones[:-1] = [*row][: base.OLD_ONES_ASLEEP]
    for name in state.old_ones[state.awake : len(awake)]:
        if rules.deck(OldOne)[name].lasting:
            state.effects[name] = 0
        if name == AZATHOTH.id:
            state.cultist_supply -= AZATHOTHS_CULTISTS
            state.cultists_aside += AZATHOTHS_CULTISTS
    state.awake = len(awake)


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

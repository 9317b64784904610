"""Pieces named in a file, and how they are put on the table. A clue is named by its town."""

from collections.abc import Sequence

from attrs import Factory, frozen

from game.engine.board import Board
from game.engine.hooks import Rules
from game.engine.records import Card
from game.engine.state import State
from game.rules import base
from game.rules.base import OldOne
from game.rules.old_ones import AZATHOTH, AZATHOTHS_CULTISTS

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

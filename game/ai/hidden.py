"""What players know of the hidden cards, and fresh deals that keep exactly that."""

from functools import partial
from itertools import accumulate, pairwise
from random import Random

from attrs import evolve

from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.records import Card
from game.engine.state import State
from game.rules.base import EVIL_STIRS, SLEEPERS, OldOne
from game.rules.setup import Draft


def unseen_piles(state: State) -> list[tuple[range, bool]]:
    """The deck's unseen positions by pile, bottom first, each with whether its Evil Stirs is among them."""
    unseen = len(state.deck) - state.foreseen
    waiting = state.deck[:unseen].count(EVIL_STIRS)
    bounds = pairwise([0, *accumulate(state.piles)])
    return [
        (range(low, min(high, unseen)), pile < waiting)
        for pile, (low, high) in enumerate(bounds)
        if low < unseen
    ]


def summoning_layers(state: State) -> list[list[int]]:
    """The places in each separately shuffled part, bottom first, in no order that tells anything."""
    bounds = pairwise([0, *accumulate(state.summoning_layers)])
    return [sorted(state.summoning_deck[low:high]) for low, high in bounds]


def redealt(game: Game, chance: Random) -> Game:
    """A copy with every hidden thing dealt again. Two games that differ only in what is hidden give the same."""
    twin = Game(game.rules, game.state.copy())
    state = twin.state
    state.chance = Chance(chance.getrandbits(62))
    state.setup = evolve(state.setup, seed=0)
    _redeal_player_cards(state, chance)
    state.summoning_deck = [
        place for layer in summoning_layers(state) for place in chance.sample(layer, len(layer))
    ]
    awake, last = state.old_ones[: state.awake], state.old_ones[-1]
    if last not in awake:
        sleepers = [name for name in game.rules.deck(OldOne) if name not in awake and name != last]
        sleepers = twin.adjust(SLEEPERS, state.active, sleepers)
        state.old_ones[state.awake : -1] = chance.sample(sleepers, len(state.old_ones) - state.awake - 1)
    for part in state.parts.values():
        part.redeal(partial(_reshuffle, chance))
    if isinstance(draft := twin.question, Draft):
        face_down = sorted(draft.roles[2:])
        state.stack[-1] = evolve(draft, roles=(*draft.roles[:2], *chance.sample(face_down, len(face_down))))
    return twin


def _redeal_player_cards(state: State, chance: Random) -> None:
    piles = unseen_piles(state)
    unseen = state.deck[: piles[-1][0].stop] if piles else []
    # How many relics are in the deck is known, but not which.
    in_deck = [card for card in unseen if isinstance(card, str) and card != EVIL_STIRS]
    relics: list[Card] = sorted(in_deck + state.relic_pile, key=str)
    chance.shuffle(relics)
    state.relic_pile = relics[len(in_deck) :]
    cards = [*sorted(card for card in unseen if isinstance(card, int)), *relics[: len(in_deck)]]
    chance.shuffle(cards)
    for positions, waiting in piles:
        if waiting:
            cards.insert(chance.choice(positions), EVIL_STIRS)
    state.deck[: len(cards)] = cards


def _reshuffle(chance: Random, pile: list[str]) -> None:
    pile.sort()
    chance.shuffle(pile)

"""Lists the expansion's cards that never come up in simulated games: python -m tools.unseen_cards."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from game.ai.agents import AGENTS
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import Event
from game.engine.state import Setup
from game.expansion.ancients.cards import Ancient
from game.expansion.common.encounters import Encounter
from game.expansion.hills.horror import Stance
from game.expansion.mythos.deck import CARDS
from game.expansion.mythos.monsters import Monster
from game.expansion.scars.rules import Scar
from game.expansion.town.conditions import CONDITIONS
from game.expansion.town.gear import Gear
from game.modules import SWITCHES, rules_for
from game.rules import deal
from game.rules.base import PLAYER_COUNTS
from game.storage.folders import DEFAULT_MAP
from game.storage.hills import map_for
from game.storage.maps import load_map

# Kinds of event: those that name a card, and those that show a rule at work.
NAMING = ("encountered", "mythos_drawn", "monster_placed", "horror_came", "stance_drawn", "battle_began")
SYSTEMS = (
    *("surge", "gate_burst", "outskirts_overflowed", "monster_soared", "monster_swooped", "monster_stirred"),
    *("rumor_spread", "ambushed", "vortex_entered", "rubble", "servant_toll", "ancient_stirred", "overrun"),
)


def all_cards(rules: Rules) -> dict[str, list[str]]:
    return {
        "gear": list(rules.deck(Gear)),
        "encounters": list(rules.deck(Encounter)),
        "scars": list(rules.deck(Scar)),
        "Conditions": list(CONDITIONS),
        "Mythos cards": list(CARDS),
        "monsters": list(rules.deck(Monster)),
        "the Horror's cards": list(rules.deck(Stance)),
        "Ancient Ones": list(rules.deck(Ancient)),
        "systems": list(SYSTEMS),
    }


def _cards_in(events: Iterable[Event]) -> Iterator[str]:
    """A card that was only on show in a shop has not come up."""
    for event in events:
        if event.kind in NAMING:
            yield event.name
        elif event.kind in SYSTEMS:
            yield event.kind
        elif event.kind in ("gained", "scarred", "condition_on"):
            yield from map(str, event.cards)


def sightings(rules: Rules, seed: int, agent: str) -> Iterator[str]:
    setup = Setup(seed, PLAYER_COUNTS[seed % len(PLAYER_COUNTS)], modules=tuple(SWITCHES))
    game, chance = Game(rules, deal(rules, setup)), Random(f"agent {seed}")
    yield from _cards_in(game.advance())
    while not game.outcome:
        yield from _cards_in(game.apply(AGENTS[agent](game, chance)))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.unseen_cards", description=__doc__)
    parser.add_argument("--random", type=int, default=1000, help="games by the random agent")
    parser.add_argument("--greedy", type=int, default=100, help="games by the greedy agent")
    parser.add_argument("--seed", type=int, default=0, help="game i uses this plus i")
    options = parser.parse_args(arguments)

    rules, seen = rules_for(map_for(load_map(DEFAULT_MAP), SWITCHES).board, tuple(SWITCHES)), Counter[str]()
    agents = ["random"] * options.random + ["greedy"] * options.greedy
    for seed, agent in enumerate(agents, options.seed):
        seen.update(sightings(rules, seed, agent))
    print(f"{len(agents)} games with every module")
    missing = 0
    for title, cards in all_cards(rules).items():
        unseen, rarest = [card for card in cards if not seen[card]], min(cards, key=seen.__getitem__)
        missing += len(unseen)
        print(
            f"{title}: {len(unseen)} of {len(cards)} never came up (rarest: {rarest}, {seen[rarest]} times)"
        )
        print(*(f"  {card}\n" for card in unseen), sep="", end="")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())

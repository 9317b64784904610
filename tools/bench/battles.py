"""How often the final battle is won against each Ancient One, from positions that whole games reached.

Half of the games have `ancients` and what it needs, and half every module.
"""

import argparse
import json
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from attrs import evolve

from game.ai.agents import AGENTS
from game.ai.hidden import redealt
from game.engine.game import Game
from game.engine.records import Event
from game.engine.state import State
from game.expansion.ancients.battle import BeginBattle
from game.expansion.ancients.cards import FOES
from game.modules import EXPANSION, with_needs
from game.rules import new_game
from game.rules.base import WINS
from game.storage.codec import Json, converter, encode
from tools.bench.agents import FIRST_SEED
from tools.bench.balance import rules_with, setup_for

MIXES = with_needs(["ancients"]), tuple(EXPANSION)
DEALS = 8


def position_from(agent: str, foe: str, seed: int) -> Json:
    """The state as the battle begins; None if the game ends without one."""
    modules, found = MIXES[seed % len(MIXES)], list[Json]()
    game, chance = new_game(rules_with(modules), evolve(setup_for(seed, modules), foe=foe)), Random(seed)

    def watch(event: Event, state: State) -> None:
        if event.kind == "battle_began":
            found.append(encode(evolve(state, stack=[BeginBattle()])))

    while not (game.outcome or found):
        game.apply(AGENTS[agent](game, chance), watch)
    return found[0] if found else None


def share_won(position: Json) -> float:
    state, chance, wins = converter.structure(position, State), Random(0), 0
    for _deal in range(DEALS):
        game = redealt(Game(rules_with(state.setup.modules), state), chance)
        game.advance()
        while not game.outcome:
            game.apply(AGENTS["planner"](game, chance))
        wins += game.outcome in WINS
    return wins / DEALS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=Path, help="the file of positions; it is made if it is missing")
    parser.add_argument("--agent", choices=list(AGENTS), default="planner", help="plays up to the battle")
    parser.add_argument("--games", type=int, default=60, help="for each Ancient One")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor(options.jobs) as pool:
        if not options.store.exists():
            reached = {foe: pool.map(partial(position_from, options.agent, foe), seeds) for foe in FOES}
            options.store.write_text(
                json.dumps({foe: [*filter(None, found)] for foe, found in reached.items()})
            )
        for foe, positions in json.loads(options.store.read_text()).items():
            shares = list(pool.map(share_won, positions))
            mean, error = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
            print(
                f"{foe:<14}{mean:.1%} ± {error:.1%}, {len(shares)} positions, {DEALS} battles from each",
                flush=True,
            )


if __name__ == "__main__":
    main()

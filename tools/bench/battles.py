"""How often the final battle is won against each Ancient One, from positions that whole games reached.

`python -m tools.bench.balance ancients all --battles FILE` stores them.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from game.ai.agents import AGENTS
from game.ai.hidden import redealt
from game.engine.game import Game
from game.engine.state import State
from game.expansion.ancients.cards import Ancients
from game.rules.base import WINS
from game.storage.codec import converter
from tools.bench.balance import rules_with

DEALS = 8


def share_won(state: State) -> float:
    chance, wins = Random(0), 0
    for _deal in range(DEALS):
        game = redealt(Game(rules_with(state.setup.modules), state), chance)
        game.advance()
        while not game.outcome:
            game.apply(AGENTS["planner"](game, chance))
        wins += game.outcome in WINS
    return wins / DEALS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=Path, help="the file of positions")
    shares = defaultdict[str, list[float]](list)
    for line in parser.parse_args().store.read_text().splitlines():
        state = converter.structure(json.loads(line), State)
        shares[Ancients.of(state).card].append(share_won(state))
    for ancient, won in sorted(shares.items()):
        error = 1.96 * stdev(won) / len(won) ** 0.5
        print(f"{ancient:<22}{fmean(won):.1%} ± {error:.1%}, {len(won)} positions, {DEALS} battles from each")


if __name__ == "__main__":
    main()

"""The danger overlay's odds, over the positions of random games, with nothing cached."""

import time
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from game.ai import odds
from game.rules import build_rules
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from tools.soak import positions


def measure() -> Iterator[tuple[str, str]]:
    rules, chance, times = build_rules(load_map(DEFAULT_MAP).board), Random(0), []
    for game in [game for seed in range(60) for game in positions(rules, seed)]:
        while not game.outcome:
            odds._outcomes.cache_clear()
            began = time.process_time()
            odds.odds_now(game)
            times.append((time.process_time() - began) * 1000)
            game.apply(chance.choice(game.legal_actions()))
    spread = f"median {median(times):.2f} ms, 99th percentile {quantiles(times, n=100)[98]:.2f} ms"
    yield f"Odds, over {len(times):,} positions", f"{spread}, worst {max(times):.2f} ms"

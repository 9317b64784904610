"""Random actions and state copies a second, beside catanatron's in the same run."""

import random
import time
import timeit
from collections.abc import Callable, Iterator
from itertools import count
from statistics import median
from typing import Any

import catanatron

from game.ai.agents import random_agent
from game.engine.hooks import Rules
from game.engine.state import Setup
from game.rules import build_rules, new_game
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map

ROUNDS = 5
SECONDS = 1.0


def _our_game(rules: Rules, seed: int) -> int:
    game, chance = new_game(rules, Setup(seed, 2 + seed % 3)), random.Random(seed)
    decisions = 0
    while not game.outcome:
        game.apply(random_agent(game, chance))
        decisions += 1
    return decisions


def _catan(seed: int, most: int = 10**9) -> tuple[Any, int]:
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
    actions = 0
    while actions < most and game.winning_color() is None and game.state.num_turns < 1000:
        game.execute(random.choice(game.state.playable_actions), validate_action=False)
        actions += 1
    return game, actions


def measure() -> Iterator[tuple[str, str]]:
    """Both include setting up each game. The two take turns, so that a busy machine slows both."""
    rules, seeds = build_rules(load_map(DEFAULT_MAP).board), count(1)
    players: list[Callable[[], int]] = [lambda: _our_game(rules, next(seeds)), lambda: _catan(next(seeds))[1]]
    rates: tuple[list[float], list[float]] = [], []
    for _ in range(ROUNDS):
        for play, found in zip(players, rates, strict=True):
            began, actions = time.process_time(), 0
            while time.process_time() - began < SECONDS:
                actions += play()
            found.append(actions / (time.process_time() - began))
    yield "Random actions a second", _ratio(*map(median, rates))
    copiers = new_game(rules, Setup(1, 4)).copy, _catan(1, 100)[0].copy
    yield "State copies a second", _ratio(*(2000 / min(timeit.repeat(copy, number=2000)) for copy in copiers))


def _ratio(ours: float, theirs: float) -> str:
    return f"{ours:,.0f} against catanatron's {theirs:,.0f}: {ours / theirs:.2f} ×"

"""Fits the evaluation to games that it plays against the board, and writes `game/ai/weights.py`.

Each round plays whole games and forks, then fits the weights to all the recent ones. A good forecast is not
quite the best guide to play, so the round also moves each leaning up the slope of the win rate.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai import weights
from game.ai.judge import Weights
from game.engine.hooks import Rules
from game.rules import build_rules
from game.rules.base import WIN
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from tools.selfplay import LEANINGS, Played, forks, leaned, play_pair

Floats = NDArray[np.floating[Any]]

FIRST_UNTUNED_SEED = 1_000_000
BATCH = 27  # Deals, each played twice: every team size at every difficulty, three times.
TRACE = 0.5  # λ.
STIFFNESS = 10.0  # Holds the weights near those that the run began with.
NEWTON_STEPS = 20
STRESS = 20.0  # What a fork's position counts for, against a game's.
STRIDE = 1 / 30  # Steps of a leaning, for each game that it wins over its opposite.


class Samples(NamedTuple):
    names: list[str]
    features: NDArray[np.float16]
    survival: Floats
    unplayed: NDArray[np.bool_]
    result: Floats  # 1 or 0 at a game's last position, and -1 before it.


class Forks(NamedTuple):
    firsts: Samples
    lasts: Samples
    unfinished: list[bool]
    sizes: list[int]  # How many rivals each fork has.


@cache
def _rules() -> Rules:
    return build_rules(load_map(DEFAULT_MAP).board)


def samples_of(games: list[Played]) -> Samples:
    positions = [position for game in games for position in game.positions]
    names = sorted({name for position in positions for name in position.features})
    results = [
        game.ending == WIN if at is game.positions[-1] else -1 for game in games for at in game.positions
    ]
    return Samples(
        names,
        np.array([[position.features.get(name, 0) for name in names] for position in positions], np.float16),
        np.array([position.survival for position in positions], np.float32),
        np.array([position.unplayed for position in positions]),
        np.array(results, np.float32),
    )


def play_batch(fitted: Weights, steps: Sequence[float], first: int) -> tuple[Samples, Floats, Counter[str]]:
    """The positions, the summed slopes along the leanings, and the endings."""
    pairs = [play_pair(_rules(), fitted, steps, seed) for seed in range(first, first + BATCH)]
    games = [game for both, _ in pairs for game in both]
    slopes = np.sum([slope for _, slope in pairs], axis=0)
    return samples_of(games), slopes, Counter(game.ending for game in games)


def fork_batch(played: Weights, first: int) -> Forks:
    found = [fork for seed in range(first, first + BATCH) for fork in forks(_rules(), played, seed)]
    rivals = [rival for fork in found for rival in fork]
    return Forks(
        samples_of([Played(rival.positions[:1], rival.ending) for rival in rivals]),
        samples_of([Played(rival.positions[-1:], rival.ending) for rival in rivals]),
        [not rival.ending for rival in rivals],
        [len(fork) for fork in found],
    )


def joined(batches: list[Samples], names: list[str]) -> tuple[Floats, Floats, NDArray[np.bool_], Floats]:
    column = {name: index for index, name in enumerate(names)}
    features, at = np.zeros((sum(len(batch.result) for batch in batches), len(names)), np.float32), 0
    for batch in batches:
        features[at : at + len(batch.result), [column[name] for name in batch.names]] = batch.features
        at += len(batch.result)
    return (
        features,
        np.concatenate([batch.survival for batch in batches]),
        np.concatenate([batch.unplayed for batch in batches]),
        np.concatenate([batch.result for batch in batches]),
    )


def returns(values: Floats, unplayed: NDArray[np.bool_], result: Floats, trace: float = TRACE) -> Floats:
    """Each position's λ-return. It stops at a best line that was not played, whose own value stands."""
    carried = np.where((result >= 0) | unplayed, 0, trace)
    own = np.where(result >= 0, result, np.where(unplayed, values, (1 - trace) * np.roll(values, -1)))
    found = values
    for _ in range(25):
        found = own + carried * np.roll(found, -1)
    return found


def _chance(features: Floats, fitted: Floats) -> Floats:
    chance: Floats = 1 / (1 + np.exp(-np.clip(features @ fitted.astype(np.float32), -15, 15)))
    return chance


def fit(
    batches: list[Samples], forked: list[Forks], start: Weights, prior: Weights, stress: float = STRESS
) -> Weights:
    """Logistic regression on the returns, and on the differences between the rivals of each fork."""
    names = sorted({name for batch in batches for name in batch.names} | set(prior))
    names += sorted({name for fork in forked for name in fork.firsts.names + fork.lasts.names} - set(names))
    features, survival, unplayed, result = joined(batches, names)
    firsts, first_survival, _, _ = joined([fork.firsts for fork in forked], names)
    lasts, last_survival, _, won = joined([fork.lasts for fork in forked], names)
    unfinished = np.concatenate([fork.unfinished for fork in forked])
    sizes = np.concatenate([fork.sizes for fork in forked])
    means = np.add.reduceat(firsts, np.cumsum(sizes) - sizes) / sizes[:, None].astype(np.float32)
    contrasts = firsts - np.repeat(means, sizes, axis=0)
    fitted, anchor = (np.array([table.get(name, 0.0) for name in names]) for table in (start, prior))
    for step in range(NEWTON_STEPS):
        # The targets move with the weights, so they are worked out anew.
        chance, first = _chance(features, fitted), _chance(firsts, fitted)
        value, first_value = chance * survival, first * first_survival
        share = (1 - chance) / (1 - value)
        error = (value - returns(value, unplayed, result)) * share
        fork_error = first_value - np.where(unfinished, _chance(lasts, fitted) * last_survival, won)
        gradient = error.astype(np.float32) @ features + stress * fork_error.astype(np.float32) @ contrasts
        if step % 10 == 0:
            curvature = features.T @ (features * (value * (1 - chance) * share)[:, None])
            curvature += stress * contrasts.T @ (contrasts * (first_value * (1 - first))[:, None])
        fitted -= np.linalg.solve(
            curvature + STIFFNESS * np.eye(len(names)), gradient + STIFFNESS * (fitted - anchor)
        )
    return dict(zip(names, fitted.tolist(), strict=True))


def write(fitted: Weights, steps: Sequence[float], path: Path) -> None:
    def table(values: Weights) -> str:
        return "{\n" + "".join(f'    "{name}": {value:.3f},\n' for name, value in values.items()) + "}\n"

    path.write_text(
        '"""What each feature adds to the log-odds of a win. `python -m tools.tune` writes this file."""\n\n'
        f"WEIGHTS = {table(leaned(fitted, steps))}\n"
        "# The steps of each of the tuner's leanings that the weights include.\n"
        f"LEANED = {table(dict(zip(LEANINGS, steps, strict=True)))}",
        encoding="utf-8",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--batches", type=int, default=10, help=f"of {2 * BATCH} games, played in a round")
    parser.add_argument("--memory", type=int, default=400, help="how many of the latest batches are fitted")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=Path(weights.__file__))
    options = parser.parse_args()
    deals = options.batches * BATCH
    if options.seed + options.rounds * deals > FIRST_UNTUNED_SEED:
        parser.error(f"seeds from {FIRST_UNTUNED_SEED} on are kept for measuring")
    steps = np.array([weights.LEANED.get(name, 0.0) for name in LEANINGS])
    fitted = prior = leaned(weights.WEIGHTS, (-steps).tolist())
    batches, forked = list[Samples](), list[Forks]()
    with ProcessPoolExecutor(options.jobs) as pool:
        for first in range(options.seed, options.seed + options.rounds * deals, deals):
            began, endings, play = time.time(), Counter[str](), partial(play_batch, fitted, steps.tolist())
            for samples, slopes, ended in pool.map(play, range(first, first + deals, BATCH)):
                batches.append(samples)
                steps += STRIDE * slopes
                endings += ended
            forked += pool.map(
                partial(fork_batch, leaned(fitted, steps.tolist())), range(first, first + deals, 2 * BATCH)
            )
            del batches[: -options.memory], forked[: -options.memory]
            fitted = fit(batches, forked, fitted, prior)
            write(fitted, steps.tolist(), options.out)
            shares = ", ".join(
                f"{name} {count / endings.total():.0%}" for name, count in endings.most_common()
            )
            print(f"seeds from {first}: {shares}; {time.time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()

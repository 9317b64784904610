"""Win rates on normal for the expansion's modules, and for the campaign's chapters.

Games are spread evenly over 2, 3 and 4 random investigators.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from statistics import fmean

from game.ai.agents import AGENTS
from game.ai.simulate import Tally
from game.campaign.course import Course, Result
from game.campaign.reading import DEFAULT_CAMPAIGN, book_in
from game.campaign.simulate import play_campaign
from game.engine.hooks import Rules
from game.engine.state import Setup
from game.modules import EXPANSION, rules_for, with_needs
from game.rules import new_game
from game.rules.base import PLAYER_COUNTS, WINS
from game.storage.folders import DEFAULT_MAP
from game.storage.hills import map_for
from game.storage.maps import load_map
from tools.bench.agents import FIRST_SEED, wilson

# What shows that an agent uses a module: kinds of action, and kinds of event.
HABITS = (
    "encounter",
    "buy",
    "use_gear",
    "heal",
    "errand_done",
    "take_scar",
    "cure_scar",
    "enter_world",
    "fight",
    "evaded",
    "monster_defeated",
    "quell",
    "train",
    "surge",
    "gate_burst",
    "vortex_entered",
    "terror",
    "horror_came",
    "search",
    "overrun",
    "battle_began",
)


@cache
def rules_with(modules: tuple[str, ...]) -> Rules:
    return rules_for(map_for(load_map(DEFAULT_MAP), modules).board, modules)


def setup_for(seed: int, modules: tuple[str, ...] = ()) -> Setup:
    return Setup(seed, PLAYER_COUNTS[seed % len(PLAYER_COUNTS)], modules=modules)


def _game(agent: str, modules: tuple[str, ...], seed: int) -> tuple[str, Counter[str], list[float]]:
    """The ending, the habits, and the CPU seconds of each turn's decisions."""
    game, chance = new_game(rules_with(modules), setup_for(seed, modules)), Random(f"agent {seed}")
    seen, turns = Counter[str](), dict[int, float]()
    while not game.outcome:
        began = time.process_time()
        action = AGENTS[agent](game, chance)
        turns[game.state.turn] = turns.get(game.state.turn, 0) + time.process_time() - began
        seen.update({action.kind, *(event.kind for event in game.apply(action))}.intersection(HABITS))
    return game.outcome, seen, list(turns.values())


def _campaign(agent: str, seed: int) -> tuple[Result, ...]:
    course = Course.begin(book_in(DEFAULT_CAMPAIGN), setup_for(seed))
    return play_campaign(course, agent, Random(f"agent {seed}"), Tally()).progress.results


def _commonest(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())


def measure(pool: ProcessPoolExecutor, agent: str, subject: str, seeds: range) -> Iterator[tuple[str, str]]:
    if subject == "campaign":
        for number, results in enumerate(zip(*pool.map(partial(_campaign, agent), seeds), strict=True), 1):
            yield f"chapter {number}", wilson(sum(result.won for result in results), len(seeds))
            losses = _commonest(Counter(result.ending for result in results if not result.won))
            second, turns = sum(r.excelled for r in results), fmean(r.turns for r in results)
            yield "", f"second goal {second}; {turns:.1f} turns; lost to {losses}"
        return
    names = {"base": [], "all": list(EXPANSION)}.get(subject, subject.split(","))
    endings, habits, times = zip(*pool.map(partial(_game, agent, with_needs(names)), seeds), strict=True)
    turns_taken = [seconds for game in times for seconds in game]
    yield subject, wilson(sum(ending in WINS for ending in endings), len(seeds))
    yield "  lost to", _commonest(Counter(ending for ending in endings if ending not in WINS))
    yield "  habits", _commonest(sum(habits, Counter[str]()))
    if appeared := sum("horror_came" in seen for seen in habits):
        yield "  the Horror came", wilson(appeared, len(seeds))
    yield (
        "  thinking, a turn",
        f"{fmean(turns_taken) * 1000:.0f} ms, at worst {max(turns_taken) * 1000:.0f} ms",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", help="base, all, campaign, or modules joined by commas")
    parser.add_argument("--agent", choices=list(AGENTS), default="planner")
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        for subject in options.subjects or (*EXPANSION, "all"):
            for label, figure in measure(
                pool, options.agent, subject, range(options.seed, options.seed + options.games)
            ):
                print(f"{label:<20}{figure}", flush=True)


if __name__ == "__main__":
    main()

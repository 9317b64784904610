"""Win rates on normal for the expansion's modules, and for the campaign's chapters.

Games are spread evenly over 2, 3 and 4 random investigators.
"""

import argparse
import json
import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from attrs import evolve

from game.ai.advice import ADVISERS
from game.ai.agents import AGENTS
from game.ai.planner import collect_seldom
from game.ai.simulate import Tally
from game.campaign.course import Course, Result
from game.campaign.reading import DEFAULT_CAMPAIGN, book_in
from game.campaign.simulate import play_campaign
from game.engine.hooks import Rules
from game.engine.records import Event
from game.engine.state import Setup, State
from game.expansion.ancients.battle import BeginBattle
from game.expansion.hills.horror import HORROR
from game.expansion.hills.rules import HILLS, TRAIN
from game.expansion.mythos.monsters import MYTHOS
from game.modules import EXPANSION, rules_for, with_needs
from game.rules import new_game
from game.rules.base import PLAYER_COUNTS, WINS
from game.storage.codec import Json, encode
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


class Played(NamedTuple):
    ending: str
    habits: Counter[str]
    turns: list[float]  # The CPU seconds of each turn's decisions.
    battles: list[Json]  # The state as the final battle began, if it did.


def _game(agent: str, modules: tuple[str, ...], ignored: str, seed: int) -> Played:
    def watch(event: Event, state: State) -> None:
        if event.kind == "battle_began":
            battles.append(encode(evolve(state, stack=[BeginBattle()])))

    battles: list[Json] = []
    ADVISERS[HILLS.name].moves = () if ignored == "hills" else (TRAIN,)
    for module in HILLS, MYTHOS:
        ADVISERS[module.name].spared = (HORROR.id,) if ignored else ()
    game, chance = new_game(rules_with(modules), setup_for(seed, modules)), Random(f"agent {seed}")
    seen, turns = Counter[str](), dict[int, float]()
    while not game.outcome:
        began = time.process_time()
        action = AGENTS[agent](game, chance)
        turns[game.state.turn] = turns.get(game.state.turn, 0) + time.process_time() - began
        events = game.apply(action, watch)
        seen.update({action.kind, *(event.kind for event in events)}.intersection(HABITS))
        seen["horror_slain"] += any(e.kind == "monster_defeated" and e.name == HORROR.id for e in events)
    return Played(game.outcome, +seen, list(turns.values()), battles)


def _campaign(agent: str, seed: int) -> tuple[Result, ...]:
    course = Course.begin(book_in(DEFAULT_CAMPAIGN), setup_for(seed))
    return play_campaign(course, agent, Random(f"agent {seed}"), Tally()).progress.results


def _commonest(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())


def _paired(usual: Sequence[str], other: Sequence[str]) -> str:
    """What the other way of playing costs, from the endings of the same seeds."""
    costs = [(one in WINS) - (two in WINS) for one, two in zip(usual, other, strict=True)]
    mean, margin = 100 * fmean(costs), 196 * pstdev(costs) / len(costs) ** 0.5
    changed = f"{costs.count(1)} wins lost, {costs.count(-1)} gained"
    return f"{mean:.1f} points ({mean - margin:.1f} to {mean + margin:.1f}); {changed}"


def measure(
    pool: ProcessPoolExecutor, options: argparse.Namespace, subject: str
) -> Iterator[tuple[str, str]]:
    agent, seeds = options.agent, range(options.seed, options.seed + options.games)
    if subject == "campaign":
        for number, results in enumerate(zip(*pool.map(partial(_campaign, agent), seeds), strict=True), 1):
            yield f"chapter {number}", wilson(sum(result.won for result in results), len(seeds))
            losses = _commonest(Counter(result.ending for result in results if not result.won))
            second, turns = sum(r.excelled for r in results), fmean(r.turns for r in results)
            yield "", f"second goal {second}; {turns:.1f} turns; lost to {losses}"
        return
    names = {"base": [], "all": list(EXPANSION)}.get(subject, subject.split(","))
    play = partial(_game, agent, with_needs(names))
    endings, habits, times, battles = zip(*pool.map(partial(play, ""), seeds), strict=True)
    if options.battles:
        with options.battles.open("a") as store:
            store.writelines(json.dumps(position) + "\n" for found in battles for position in found)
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
    if options.ignore:
        others = [game.ending for game in pool.map(partial(play, options.ignore), seeds)]
        yield f"  {options.ignore} ignored", wilson(sum(ending in WINS for ending in others), len(seeds))
        yield "  which costs", _paired(endings, others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", help="base, all, campaign, or modules joined by commas")
    parser.add_argument("--agent", choices=list(AGENTS), default="planner")
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument(
        "--ignore", choices=("horror", "hills"), help="play each seed again, leaving this alone"
    )
    parser.add_argument("--battles", type=Path, help="a file to which each final battle's position is added")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs, initializer=collect_seldom) as pool:
        for subject in options.subjects or (*EXPANSION, "all"):
            for label, figure in measure(pool, options, subject):
                print(f"{label:<20}{figure}", flush=True)


if __name__ == "__main__":
    main()

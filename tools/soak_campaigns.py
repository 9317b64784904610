"""Plays whole campaigns and checks the table after every decision: python -m tools.soak_campaigns."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import count, product
from pathlib import Path
from random import Random

from game.ai.agents import AGENTS
from game.campaign.book import Book
from game.campaign.course import Course
from game.campaign.dealing import deal_chapter
from game.campaign.reading import DEFAULT_CAMPAIGN, load_book
from game.engine.game import Game
from game.engine.state import Setup, State
from game.rules.base import CLUES_REMOVED, PLAYER_COUNTS
from game.storage.files import BadFile
from tools.soak import FAULTS_SHOWN, fault_in

VARIANTS = tuple(product(PLAYER_COUNTS, CLUES_REMOVED))  # Seeds take them in turn.
RETRIES = 0.15


def audited_chapter(course: Course, agent: str, chance: Random) -> State:
    """Its last state. A fault raises."""
    game = Game(*deal_chapter(course))
    game.advance()
    for decisions in count():
        if fault := fault_in(game, decisions):
            raise AssertionError(f"chapter {course.number + 1}, decision {decisions}: {fault}")
        if game.outcome:
            break
        game.apply(AGENTS[agent](game, chance))
    return game.state


def audited_campaign(book: Book, agent: str, seed: int) -> Course:
    """Seats, retries and every answer between chapters are taken at random."""
    course, chance = Course.begin(book, Setup(seed, *VARIANTS[seed % len(VARIANTS)])), Random(f"soak {seed}")
    while course.stage != "over":
        progress = course.progress
        if course.stage == "playing":
            state = audited_chapter(course, agent, chance)
            again = not course.chapter.goal.is_met(state) and chance.random() < RETRIES
            course = course.retried() if again else course.concluded(state)
            kept = [name for member in course.progress.roster for name in member.keepsakes]
            if len(set(kept)) < len(kept):
                raise AssertionError(f"a keepsake is held twice: {kept}")
            continue
        if course.stage == "briefing":
            course = course.seated(chance.randrange(len(progress.team)), chance.choice(progress.roster).role)
        course = course.answered(chance.choice(course.options()))
    return course


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak_campaigns", description=__doc__)
    parser.add_argument("--random", type=int, default=400, help="campaigns by the random agent")
    parser.add_argument("--greedy", type=int, default=100, help="campaigns by the greedy agent")
    parser.add_argument("--seed", type=int, default=0, help="campaign i uses this plus i")
    parser.add_argument("--campaign", type=Path, default=DEFAULT_CAMPAIGN, metavar="FOLDER")
    options = parser.parse_args(arguments)
    try:
        book = load_book(options.campaign)
    except BadFile as error:
        parser.error(str(error))

    agents = ["random"] * options.random + ["greedy"] * options.greedy
    marks, faults = Counter[str](), []
    for seed, agent in enumerate(agents, options.seed):
        try:
            marks.update(audited_campaign(book, agent, seed).marks)
        except Exception as error:  # A crash is a finding too, and its seed is what reproduces it.
            faults.append(f"seed {seed}, {agent}: {error!r}")
    print(f"{len(agents)} campaigns")
    print("marks:", *(f"  {name:20}{times:10}" for name, times in sorted(marks.items())), sep="\n")
    print(f"faults: {len(faults)}", *faults[:FAULTS_SHOWN], sep="\n  ")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

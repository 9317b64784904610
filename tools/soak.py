"""Plays random games and checks the table after every decision: python -m tools.soak --games N."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from attrs import Factory, define

from game.ai.agents import random_agent
from game.campaign.layout import Layout, lay_out
from game.engine.board import Board
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import Card
from game.engine.state import Setup, State
from game.rules import base, build_rules, new_game
from game.rules.turn import actions_in_turn
from game.storage.audit import first_fault
from game.storage.files import BadFile
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map

MAX_DECISIONS = 5000
BATCH = 500
FULL_HAND = 7
FAULTS_SHOWN = 20
# Players, difficulty, whether there is a draft, and whether the game starts late. Seeds take them in turn.
VARIANTS = tuple(product(base.PLAYER_COUNTS, base.CLUES_REMOVED, (False, True), (False, True)))


@define
class Findings:
    endings: Counter[str] = Factory(Counter)
    questions: Counter[str] = Factory(Counter)
    longest: int = 0
    faults: list[str] = Factory(list)

    def add(self, other: "Findings") -> None:
        self.endings += other.endings
        self.questions += other.questions
        self.longest = max(self.longest, other.longest)
        self.faults += other.faults


def positions(rules: Rules, seed: int) -> Iterator[Game]:
    """One random game, at each decision and at its end."""
    players, difficulty, draft, late = VARIANTS[seed % len(VARIANTS)]
    chance = Random(f"soak {seed}")
    game = new_game(rules, Setup(seed, players, difficulty, draft=draft, first=chance.randrange(players)))
    while not game.outcome:
        if late and game.state.phase != "setup":
            game, late = late_position(game, chance), False
        yield game
        game.apply(random_agent(game, chance))
    yield game


def late_position(opening: Game, chance: Random) -> Game:
    """A first turn, made into a position that random play would hardly ever reach."""
    game = Game(opening.rules, opening.state.copy())
    state = game.state
    for town in chance.sample(range(len(state.sealed)), chance.randrange(len(state.sealed))):
        state.sealed[town] = True
    lay_out(game.rules, state, Layout(awake=tuple(state.old_ones[: chance.randrange(base.OLD_ONES_ASLEEP)])))
    for member in state.team:
        member.sanity = chance.choice((0, 0, 1, 2, 3, base.FULL_SANITY))
    chance.choice(state.team).sanity = chance.randint(1, base.FULL_SANITY)
    for seat in range(len(state.team)):
        _equip(game, seat, chance)
    for _ in range(chance.randrange(len(state.deck))):
        card = state.deck.pop()
        (state.boxed if card == base.EVIL_STIRS else state.discards).append(card)
    state.actions = actions_in_turn(game, state.active)
    return game


def _equip(game: Game, seat: int, chance: Random) -> None:
    """Half the time on an open gate with the clues for it, and otherwise anywhere; then some relics."""
    state, member = game.state, game.state.team[seat]
    member.place = chance.choice(game.routes.places)
    if chance.random() < 0.5:
        town = chance.choice([town for town, sealed in enumerate(state.sealed) if not sealed])
        member.place = game.routes.gates[town]
        state.discards += member.hand
        member.hand = _take(
            state, [town] * base.CLUES_TO_SEAL + [chance.choice(game.routes.connected_towns[town])]
        )
    for _ in range(chance.randrange(4)):
        if state.relic_pile and len(member.hand) < FULL_HAND:
            member.hand.append(state.relic_pile.pop())


def _take(state: State, clues: Sequence[Card]) -> list[Card]:
    """As many of these as the discards and the deck still hold."""
    taken = []
    for clue in clues:
        source = state.discards if clue in state.discards else state.deck
        if clue in source:
            source.remove(clue)
            taken.append(clue)
    return taken


def fault_in(game: Game, decisions: int) -> str:
    """Empty when all is well. The audit counts the cultists, the Shoggoths and every card."""
    options = game.legal_actions()
    if bool(options) == bool(game.outcome):
        return "there are choices after the end" if options else "there is no legal choice"
    if len(set(options)) < len(options):
        return "a question offers the same option twice"
    if decisions > MAX_DECISIONS:
        return f"the game is not over after {MAX_DECISIONS} decisions"
    return first_fault(game.rules, game.state)


def examine(games: Iterator[Game], seed: int, findings: Findings) -> None:
    """One game, up to its first fault."""
    decisions, fault = 0, ""
    try:
        for decisions, game in enumerate(games):
            if fault := fault_in(game, decisions):
                break
            if game.question:
                findings.questions[game.question.tag] += 1
            else:
                findings.endings[game.outcome] += 1
    except Exception as error:  # A crash is a finding too, and its seed is what reproduces it.
        fault = repr(error)
    findings.longest = max(findings.longest, decisions)
    if fault:
        findings.faults.append(f"seed {seed}, decision {decisions}: {fault}")


def soak(board: Board, seeds: range) -> Findings:
    rules, findings = build_rules(board), Findings()
    for seed in seeds:
        examine(positions(rules, seed), seed, findings)
    return findings


def report(total: Findings, games: int, seconds: float) -> int:
    """Gives the exit status."""
    print(f"{games} games, {total.questions.total()} decisions, {seconds:.0f} s")
    print(f"longest game: {total.longest} decisions")
    for title, counts in ("endings", total.endings), ("questions", total.questions):
        print(f"{title}:", *(f"  {name:20}{count:10}" for name, count in counts.most_common()), sep="\n")
    print(f"faults: {len(total.faults)}", *total.faults[:FAULTS_SHOWN], sep="\n  ")
    return 1 if total.faults else 0


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--games", type=_positive, default=1000)
    parser.add_argument("--jobs", type=_positive, default=1)
    parser.add_argument("--seed", type=int, default=0, help="game i uses this plus i")
    parser.add_argument("--map", type=Path, default=DEFAULT_MAP)
    options = parser.parse_args(arguments)
    try:
        play = partial(soak, load_map(options.map).board)
    except BadFile as error:
        parser.error(str(error))

    seeds = range(options.seed, options.seed + options.games)
    batches = [seeds[first : first + BATCH] for first in range(0, len(seeds), BATCH)]
    total, began = Findings(), time.perf_counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        for findings in map(play, batches) if options.jobs == 1 else pool.map(play, batches):
            total.add(findings)

    return report(total, options.games, time.perf_counter() - began)


if __name__ == "__main__":
    sys.exit(main())

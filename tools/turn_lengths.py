"""How long the end of a turn plays at normal speed, frame by frame, in greedy games.

Run it as `python -m tools.turn_lengths [GAMES]`. Time that the players take to answer is not counted.
"""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from pygame import FRect

from game.ai.agents import AGENTS
from game.engine.game import Game
from game.engine.records import Event
from game.engine.state import Setup, State
from game.modules import EXPANSION, rules_for
from game.rules import new_game
from game.storage.folders import DEFAULT_MAP
from game.storage.hills import map_for
from game.storage.history import Beat
from game.storage.maps import load_map
from game.storage.scenery import GameMap
from game.ui.board.chronicle import Chronicle
from game.ui.board.director import Director
from game.ui.board.stage import Controls, Stage
from game.ui.launch import start_pygame

MODULES = tuple(EXPANSION)
FRAME = 1 / 60
VIEW = FRect(0, 107, 990, 529)  # The map's, in a 1280x720 window.
# A turn with one of these is no ordinary one.
DRAMAS = {
    "evil_stirs",
    "awakened",
    "insane",
    "devoured",
    "knocked_out",
    "horror_came",
    "battle_began",
    "ended",
}


def _beats_of(game: Game, seed: int) -> list[Beat]:
    beats: list[Beat] = []
    chance = Random(seed)

    def note(event: Event, state: State) -> None:
        beats.append(Beat(event, state.copy()))

    while not game.outcome:
        game.apply(AGENTS["greedy"](game, chance), note)
    return beats


def _seconds(director: Director, beats: list[Beat]) -> float:
    director.play(beats, beats[-1].state)
    director.update(0)
    total = 0.0
    while director.clip:
        total += FRAME
        director.update(FRAME)
    director.update(FRAME)  # A frame at rest, after which the pace starts afresh.
    return total


def turn_ends(game_map: GameMap, seed: int) -> Iterator[tuple[float, set[str]]]:
    """From the first card drawn to the end of the next turn's banner: the seconds, and the kinds of event."""
    rules = rules_for(game_map.board, MODULES)
    game = new_game(rules, Setup(seed, 2 + seed % 3, modules=MODULES))
    stage = Stage(game_map, rules, game.state.copy(), Controls())
    stage.camera.frame(VIEW)
    director, run, ending = Director(stage, Chronicle(), lambda sound: None), list[Beat](), False
    for beat in _beats_of(game, seed):
        if not ending and beat.state.phase in ("draw", "summon"):
            if run:
                _seconds(director, run)
            run, ending = [], True
        run.append(beat)
        if ending and beat.event.kind == "turn":
            yield _seconds(director, run), {one.event.kind for one in run}
            run, ending = [], False


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    start_pygame()
    game_map, groups = map_for(load_map(DEFAULT_MAP), MODULES), defaultdict[str, list[float]](list)
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 30):
        for seconds, kinds in turn_ends(game_map, seed):
            groups["every turn"].append(seconds)
            if not kinds & DRAMAS:
                groups["ordinary"].append(seconds)
                groups[f"ordinary, {'with' if 'mythos_drawn' in kinds else 'without'} a Mythos card"].append(
                    seconds
                )
    for name, lengths in sorted(groups.items()):
        print(
            f"{name}: {len(lengths)} turns, median {median(lengths):.1f} s, p90 {quantiles(lengths, n=10)[-1]:.1f} s"
        )


if __name__ == "__main__":
    main()

"""The command line. Every error is one line and exit status 2."""

import argparse
import io
import json
import os
import re
import secrets
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.ai.agents import AGENTS
from game.engine.state import Setup
from game.rules import build_rules
from game.rules.base import CLUES_REMOVED, PLAYER_COUNTS, WIN
from game.rules.setup import BadSetup, check_setup
from game.storage.files import BadFile
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from game.storage.saves import load_save
from game.storage.scenery import GameMap
from game.storage.session import Session
from game.text.language import LANGUAGES, language_code

PROGRAM = "reign-of-cthulhu"
MAX_JOBS = 60
MAX_GAMES = 100_000_000
SMALLEST_WINDOW, LARGEST_WINDOW = (1024, 720), (7680, 4320)
SETUP_OPTIONS = ("seed", "players", "investigators", "difficulty", "modules", "map")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {' '.join(message.splitlines())}\n")


def _word(text: str) -> str:
    return text.strip().lower()


def _words(text: str) -> tuple[str, ...]:
    words = tuple(_word(part) for part in text.split(",") if part.strip())
    if not words:
        raise argparse.ArgumentTypeError("names nothing")
    return words


def _count(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not text.strip().isdecimal() or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most:,}")
        return int(text)

    return count


def _jobs(text: str) -> int:
    return min(MAX_JOBS, os.cpu_count() or 1) if _word(text) == "all" else _count(MAX_JOBS)(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})\s*[x×]\s*(\d{1,5})", _word(text))
    size = (int(match[1]), int(match[2])) if match else (0, 0)
    if not all(
        low <= side <= high for low, side, high in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)
    ):
        low, high = ("x".join(map(str, limit)) for limit in (SMALLEST_WINDOW, LARGEST_WINDOW))
        raise argparse.ArgumentTypeError(f"{text!r} is not a size from {low} to {high}")
    return size


def _parser() -> _Parser:
    setup = _Parser(add_help=False)
    setup.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    setup.add_argument("--players", type=int, choices=PLAYER_COUNTS, help="random investigators (default 2)")
    setup.add_argument("--investigators", type=_words, metavar="A,B", help="the team; the first one starts")
    setup.add_argument("--difficulty", type=_word, choices=CLUES_REMOVED, help="default normal")
    setup.add_argument("--modules", type=_words, metavar="A,B", help="expansion modules; there are none yet")
    setup.add_argument("--map", type=Path, metavar="FILE", help="a Tiled map")
    # Left unset when absent, so that they work before or after the command.
    window = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
    window.add_argument("--language", type=language_code, choices=LANGUAGES)

    parser = _Parser(prog=PROGRAM, parents=[window], description="With no command, opens the title screen.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.set_defaults(run=_title)
    commands = parser.add_subparsers(metavar="COMMAND")
    play = commands.add_parser("play", parents=[setup, window], help="go straight to the board")
    play.add_argument("--load", type=Path, metavar="FILE", help="a saved game")
    play.add_argument("--computers", type=_words, metavar="2,3", help="seats that the computer plays, or all")
    play.set_defaults(run=_play)
    simulate = commands.add_parser("simulate", parents=[setup], help="play without a window")
    simulate.add_argument("--agent", type=_word, choices=AGENTS, default="random")
    simulate.add_argument("--games", type=_count(MAX_GAMES), default=100, metavar="N")
    simulate.add_argument(
        "--jobs", type=_jobs, default=1, metavar="N", help="processes to use, or all for one a core"
    )
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.set_defaults(run=_simulate)
    check = commands.add_parser("check", help="say whether a map or a save is sound")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(run=_check)
    return parser


def _chosen_game(options: argparse.Namespace) -> tuple[GameMap, Setup]:
    for module in options.modules or ():
        if module != "all":
            raise BadSetup(f"unknown module {module!r}; this release has no expansion modules")
    team = options.investigators or ()
    setup = Setup(
        seed=secrets.randbelow(10**9) if options.seed is None else options.seed,
        players=options.players or len(team) or 2,
        difficulty=options.difficulty or "normal",
        investigators=team,
    )
    game_map = load_map(options.map or DEFAULT_MAP)
    check_setup(build_rules(game_map.board), setup)
    return game_map, setup


def _open_window(options: argparse.Namespace, start: Callable[[], Session] | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.launch import NoDisplay, launch

    try:
        launch(start, getattr(options, "size", None), getattr(options, "language", None))
    except NoDisplay as error:
        raise BadSetup(f"there is no display for a window; '{PROGRAM} simulate' plays without one") from error


def _title(options: argparse.Namespace) -> None:
    _open_window(options, None)


def _computer_seats(words: tuple[str, ...], players: int) -> tuple[int, ...]:
    numbers = [str(seat + 1) for seat in range(players)]
    for word in words:
        if word not in (*numbers, "all"):
            raise BadSetup(f"--computers takes seats from 1 to {players}, or all, not {word!r}")
    return tuple(seat for seat, number in enumerate(numbers) if number in words or "all" in words)


def _play(options: argparse.Namespace) -> None:
    if not options.load:
        game_map, setup = _chosen_game(options)
        computers = _computer_seats(options.computers or (), setup.players)
        _open_window(options, lambda: Session.begin(game_map, setup, computers=computers))
        return
    for name in (*SETUP_OPTIONS, "computers"):
        if getattr(options, name) is not None:
            raise BadSetup(f"--{name} cannot be used with --load: a save holds its own setup")
    session = Session.resume(options.load)
    _open_window(options, lambda: session)


def _simulate(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from game.ai.simulate import simulate, wilson_interval

    game_map, setup = _chosen_game(options)
    on_terminal = bool(sys.stderr and sys.stderr.isatty())
    with tqdm(total=options.games, unit=" games", disable=not on_terminal, leave=False) as bar:
        tally = simulate(game_map.board, setup, options.agent, options.games, options.jobs, bar.update)
    if options.json:
        print(json.dumps(tally.report()))
        return
    print(f"{tally.games:,} games by the {options.agent} agent, from seed {setup.seed}")
    low, high = wilson_interval(tally.endings[WIN], tally.games)
    print(f"Won {tally.endings[WIN] / tally.games:.1%} (95% interval {low:.1%} to {high:.1%}). The endings:")
    for ending, count in tally.endings.most_common():
        print(f"  {ending:<10}{count:>10,}{count / tally.games:>8.1%}")
    print(f"{tally.turns / tally.games:.1f} turns a game")
    print(f"{tally.decisions:,} decisions in {tally.seconds:.2f} s")


def _check(options: argparse.Namespace) -> None:
    if options.file.suffix.lower() in (".tmx", ".xml"):
        board = load_map(options.file).board
        print(f"The map is sound: {len(board.locations)} locations, {len(board.roads)} roads.")
    else:
        state = load_save(options.file).state
        print(f"The save is sound: turn {state.turn}, {sum(state.sealed)} gates sealed.")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except (BadFile, BadSetup) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return 130
    return 0

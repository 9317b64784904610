"""The command line. Every error is one line and exit status 2."""

import argparse
import io
import json
import os
import re
import secrets
import sys
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.ai.agents import AGENTS
from game.campaign.journey import course_in
from game.campaign.reading import DEFAULT_CAMPAIGN, load_book
from game.engine.chance import SEEDS
from game.engine.state import Setup
from game.expansion.ancients import ANCIENTS
from game.expansion.mythos.monsters import MYTHOS, place_without_arrows
from game.modules import EXPANSION, SWITCHES, rules_for, with_needs
from game.rules.base import CLUES_REMOVED, PLAYER_COUNTS
from game.rules.setup import BadSetup, check_setup
from game.storage.codes import daily_game, game_of
from game.storage.files import BadFile
from game.storage.folders import DEFAULT_MAP, HILLS_SUFFIX
from game.storage.hills import load_hills, map_for
from game.storage.maps import load_map
from game.storage.saves import load_save, naming_save, unpack
from game.storage.scenery import GameMap
from game.storage.session import Session
from game.text.language import LANGUAGES, language_code

PROGRAM = "reign-of-cthulhu"
MAX_JOBS = 60
MAX_GAMES = 100_000_000
SMALLEST_WINDOW, LARGEST_WINDOW = (1024, 720), (7680, 4320)
SETUP_OPTIONS = ("seed", "players", "investigators", "difficulty", "modules", "ancient", "map")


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
    setup.add_argument("--modules", type=_words, metavar="A,B", help=f"any of {', '.join(SWITCHES)}; or all")
    setup.add_argument("--ancient", type=_word, choices=ANCIENTS.foes, help="the Ancient One; default random")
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
    play.add_argument("--code", metavar="CODE", help="a friend's setup code")
    play.add_argument("--daily", action="store_const", const=True, help="today's game, the same for everyone")
    play.set_defaults(run=_play)
    simulate = commands.add_parser("simulate", parents=[setup], help="play without a window")
    simulate.add_argument("--agent", type=_word, choices=AGENTS, default="random")
    simulate.add_argument("--games", type=_count(MAX_GAMES), default=100, metavar="N")
    simulate.add_argument(
        "--jobs", type=_jobs, default=1, metavar="N", help="processes to use, or all for one a core"
    )
    simulate.add_argument(
        "--campaign",
        nargs="?",
        const="",
        metavar="FOLDER",
        help="play whole campaigns: the shipped one, or the one in this folder",
    )
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.set_defaults(run=_simulate)
    check = commands.add_parser("check", help="say whether a map, a save or a campaign is sound")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(run=_check)
    return parser


def _chosen_game(options: argparse.Namespace) -> tuple[GameMap, Setup]:
    names = (*(options.modules or ()), *[ANCIENTS.name] * bool(options.ancient))
    team = options.investigators or ()
    setup = Setup(
        seed=secrets.choice(SEEDS) if options.seed is None else options.seed,
        players=options.players or len(team) or 2,
        difficulty=options.difficulty or "normal",
        investigators=team,
        modules=with_needs(module for name in names for module in (EXPANSION if name == "all" else [name])),
        foe=options.ancient or "",
    )
    for added in (name for name in setup.modules if name not in names and "all" not in names):
        print(f"{PROGRAM}: switching on {added!r}, which another module needs", file=sys.stderr)
    game_map = map_for(load_map(options.map or DEFAULT_MAP), setup.modules)
    check_setup(rules_for(game_map.board, setup.modules), setup)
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


def _alone(options: argparse.Namespace, given: str, others: Sequence[str], why: str) -> None:
    for name in others:
        if name != given and getattr(options, name) is not None:
            raise BadSetup(f"--{name} cannot be used with --{given}: {why}")


def _play(options: argparse.Namespace) -> None:
    sources = *SETUP_OPTIONS, "code", "daily"
    if options.load:
        _alone(options, "load", (*sources, "computers"), "a save holds its own setup")
        session = Session.resume(options.load)
        with naming_save(options.load):
            if session.annex:
                course_in(session.annex)
        _open_window(options, lambda: session)
        return
    if options.daily or options.code is not None:
        _alone(options, "daily" if options.daily else "code", sources, "it is a whole setup")
        game_map, setup = daily_game(date.today()) if options.daily else game_of(options.code)
    else:
        game_map, setup = _chosen_game(options)
    computers = _computer_seats(options.computers or (), setup.players)
    _open_window(options, lambda: Session.begin(game_map, setup, computers=computers))


def _simulate(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from game.ai.simulate import play_games, simulate
    from game.campaign.simulate import play_campaigns

    game_map, setup = _chosen_game(options)
    play, kind = partial(play_games, game_map.board, setup, options.agent), "games"
    endings = rules_for(game_map.board, setup.modules).endings
    if options.campaign is not None:
        _alone(options, "campaign", ("modules", "ancient", "map"), "each chapter names its own")
        book = load_book(Path(options.campaign or DEFAULT_CAMPAIGN))
        check_setup(rules_for(book.map_of(0).board, book.chapters[0].modules), setup)
        play, kind = partial(play_campaigns, book, setup, options.agent), "campaigns"
        endings = rules_for(book.map_of(-1).board, book.chapters[-1].modules).endings
    on_terminal = bool(sys.stderr and sys.stderr.isatty())
    with tqdm(total=options.games, unit=f" {kind}", disable=not on_terminal, leave=False) as bar:
        tally = simulate(play, range(setup.seed, setup.seed + options.games), options.jobs, bar.update)
    if options.json:
        print(json.dumps(tally.report(endings)))
        return
    print(f"{tally.games:,} {kind} by the {options.agent} agent, from seed {setup.seed}")
    for number, chapter in enumerate(tally.by_chapter(), 1):
        print(f"Chapter {number}: won {_rate(**chapter)}")
    print(f"Won {_rate(tally.wins, tally.games)}. The endings:")
    for ending, count in tally.endings.most_common():
        print(f"  {ending:<10}{count:>10,}{count / tally.games:>8.1%}")
    print(f"{tally.turns / tally.games:.1f} turns a {kind.removesuffix('s')}")
    print(f"{tally.decisions:,} decisions in {tally.seconds:.2f} s")


def _rate(wins: int, games: int) -> str:
    from game.ai.simulate import wilson_interval

    low, high = wilson_interval(wins, games)
    return f"{wins / games:.1%} (95% interval {low:.1%} to {high:.1%})"


def _check(options: argparse.Namespace) -> None:
    path = options.file
    if path.suffix.lower() in (".tmx", ".xml"):
        is_hills = path.name.lower().endswith(HILLS_SUFFIX)
        board = (load_hills if is_hills else load_map)(path).board
        print(f"The map is sound: {len(board.locations)} locations, {len(board.roads)} roads.")
        if lack := not is_hills and MYTHOS.lacks(board):
            stray = board.locations[place_without_arrows(board)].name
            needs = {
                "arrows": f"{stray!r} needs a 'black' and a 'white' arrow, each along one of its roads",
                "shelters": "tick 'shelter' on a location",
            }
            print(f"For the module {MYTHOS.name!r}, {needs[lack]}.")
    elif path.suffix.lower() == ".toml" or path.is_dir():
        print(f"The campaign is sound: {len(load_book(path).chapters)} chapters.")
    elif annex := (save := load_save(path)).annex:
        with naming_save(path):
            course = course_in(annex)
            for chapter in annex.chapters:
                unpack(chapter)
        print(
            f"The save is sound: a campaign, {course.number} of {len(course.book.chapters)} chapters played."
        )
    else:
        print(f"The save is sound: turn {save.state.turn}, {sum(save.state.sealed)} gates sealed.")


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

"""Setups that players can share with no network: a short code, and the game of the day."""

import zlib
from datetime import date

from game.engine.board import Board
from game.engine.chance import SEEDS, Chance
from game.engine.state import Setup
from game.expansion.ancients import ANCIENTS
from game.expansion.newcomers import NEWCOMERS
from game.modules import rules_for, with_needs
from game.rules.base import CLUES_REMOVED, PLAYER_COUNTS, Role
from game.rules.setup import BadSetup, check_setup
from game.storage.files import BadFile
from game.storage.folders import DEFAULT_MAP
from game.storage.hills import map_for
from game.storage.maps import load_map
from game.storage.scenery import GameMap
from game.storage.shelf import list_maps
from game.text.language import _

# Crockford's digits, which leave out the letters that look like others.
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
LONGEST_CODE = 80
# The sizes of a code's fields. They have room to spare, since a released code must keep its meaning.
CHECKS, MAPS, MIXES, ROLES = 1021, 1024, 256, 16
MODULE_BITS = {
    "newcomers": 1,
    "scars": 2,
    "town": 4,
    "otherworlds": 8,
    "betrayal": 16,
    "mythos": 32,
    "hills": 64,
    "ancients": 128,
}
FOES, FOE_SLOTS = ("", *ANCIENTS.foes), 8
METHODS = ("random", "draft", "named")


def _fingerprint(board: Board) -> int:
    """Of the towns alone, so that it is the same with the hills beside them."""
    places = [(one.town, one.gate, one.bus, one.star, one.cure) for one in board.locations if not one.ground]
    roads = tuple(road for road in board.roads if max(road) < len(places))
    return zlib.crc32(repr((places, roads, board.start)).encode()) % MAPS


def _roles(board: Board) -> list[str]:
    return list(rules_for(board, (NEWCOMERS.name,)).deck(Role))


def code_of(board: Board, setup: Setup) -> str:
    """Empty for a game that no setup alone can give, such as a chapter."""
    if not set(setup.modules) <= set(MODULE_BITS):
        return ""
    method = "named" if setup.investigators else "draft" if setup.draft else "random"
    fields = [
        (_fingerprint(board), MAPS),
        (sum(MODULE_BITS[name] for name in setup.modules), MIXES),
        (PLAYER_COUNTS.index(setup.players), len(PLAYER_COUNTS)),
        (setup.first, setup.players),
        (list(CLUES_REMOVED).index(setup.difficulty), len(CLUES_REMOVED)),
        (METHODS.index(method), len(METHODS)),
        *((_roles(board).index(role), ROLES) for role in setup.investigators),
        *[(FOES.index(setup.foe), FOE_SLOTS)] * (ANCIENTS.name in setup.modules),
        (setup.seed < 0, 2),
    ]
    number = abs(setup.seed)
    for value, size in reversed(fields):
        number = number * size + value
    number = number * CHECKS + _check_of(number)
    text = "".join(DIGITS[number >> shift & 31] for shift in range(0, number.bit_length() or 1, 5))
    return "-".join(text[start : start + 5] for start in range(0, len(text), 5))


def _check_of(number: int) -> int:
    return zlib.crc32(f"{number:x}".encode()) % CHECKS


def game_of(code: str) -> tuple[GameMap, Setup]:
    text = "".join(filter(str.isalnum, code[: 2 * LONGEST_CODE])).upper().translate(_LOOKALIKES)
    mistyped = BadFile(_("That is not a setup code. Check it for a slip."))
    if not text or len(text) > LONGEST_CODE or not set(text) <= set(DIGITS):
        raise mistyped
    number = sum(DIGITS.index(digit) << 5 * index for index, digit in enumerate(text))

    def take(size: int) -> int:
        nonlocal number
        number, value = divmod(number, size)
        return value

    if take(CHECKS) != _check_of(number):
        raise mistyped
    game_map, mix = _map_with(take(MAPS)), take(MIXES)
    players = PLAYER_COUNTS[take(len(PLAYER_COUNTS))]
    first, difficulty = take(players), list(CLUES_REMOVED)[take(len(CLUES_REMOVED))]
    method, roles = METHODS[take(len(METHODS))], _roles(game_map.board)
    named = [take(ROLES) for _seat in range(players * (method == "named"))]
    foe = take(FOE_SLOTS) if mix & MODULE_BITS[ANCIENTS.name] else 0
    if foe >= len(FOES) or max(named, default=0) >= len(roles):
        raise BadFile(_("That code is from a newer release; update the game."))
    modules = with_needs(name for name, bit in MODULE_BITS.items() if mix & bit)
    sign = -1 if take(2) else 1
    team = tuple(roles[index] for index in named)
    setup = Setup(sign * number, players, difficulty, team, method == "draft", first, modules, FOES[foe])
    try:
        check_setup(rules_for(map_for(game_map, modules).board, modules), setup)
    except BadSetup as error:
        raise mistyped from error
    return game_map, setup


def _map_with(fingerprint: int) -> GameMap:
    for path in list_maps():
        try:
            game_map = load_map(path)
        except BadFile:
            continue
        if _fingerprint(game_map.board) == fingerprint:
            return game_map
    raise BadFile(_("That code is for a map that you do not have."))


def daily_setup(day: date) -> Setup:
    chance = Chance(day.toordinal())
    return Setup(chance.roll(SEEDS), chance.roll(PLAYER_COUNTS))


def daily_game(day: date) -> tuple[GameMap, Setup]:
    return load_map(DEFAULT_MAP), daily_setup(day)

"""The network's inputs. A feature is one cell of a table, and a count past the last cell uses the last."""

from bisect import bisect
from functools import partial

# Whatever is not listed here takes the cell after these.
ROLES = ("detective", "doctor", "driver", "hunter", "magician", "occultist", "reporter")
RELICS = (
    "alhazreds_flame",
    "alien_carving",
    "bizarre_statue",
    "book_of_shadow",
    "elder_sign",
    "last_hourglass",
    "mi_go_eye",
    "seal_of_leng",
    "silver_key",
    "song_of_kadath",
    "warded_box",
    "xaos_mirror",
)
PASSING_OLD_ONES = ("atlach_nacha", "dagon", "hastur", "shub_niggurath", "shudde_mell", "tsathoggua")
# Other effects are left to their module's adviser.
EFFECTS = (
    "azathoth",
    "ithaqua",
    "nyarlathotep",
    "yig",
    "yog_sothoth",
    "bizarre_statue",
    "elder_sign",
    "mi_go_eye",
    "warded_box",
)

# The first half add to the log-odds of a win, and the rest take from it. Only the very first is not rectified.
UNITS = 32
SCALE = 4096  # Of the whole numbers in a row, to one of log-odds.
OFFSET = 0x8080  # Added to each for storage, so that the high bytes of small ones are all alike.

GRADES = (0.011, 0.113, 0.213, 0.353, 0.553, 0.903)
grade = partial(bisect, GRADES)  # A chance, from 0 for none to 6 for nearly sure.


def role_cell(role: str) -> int:
    return ROLES.index(role) if role in ROLES else len(ROLES)


def relic_cell(relic: str) -> int:
    return RELICS.index(relic) if relic in RELICS else len(RELICS)


# Each table's axes and their lengths. An "age" is the turns left in fours; a "wait" is the turns before a seat's.
SHAPES: dict[str, dict[str, int]] = {
    # The decks.
    "clock": {"turns": 24, "phase": 3},
    "team": {"players": 3, "turns in threes": 8},
    "stirs": {"left": 5, "now": 7, "soon": 7},
    # The investigators and the lasting effects.
    "role": {"role": 8, "sanity": 5, "players": 3},
    "role_wait": {"role": 8, "sane": 2, "wait": 4},
    "role_turns": {"role": 8, "sane": 2, "own turns": 7},
    "drawer": {"sanity": 5, "stirs": 7},
    "sanity": {"total": 13, "stirs left": 5},
    "sane": {"count": 5, "players": 3},
    "effect": {"effect": 9, "age": 6, "open": 4},
    "gates": {"open": 4, "turns": 24},
    # The threats.
    "supply": {"supply": 22, "summons": 4},
    "supply_age": {"supply in twos": 12, "age": 6},
    "asleep": {"asleep": 7, "stirs left": 5, "stirs": 4},
    "crowd": {"cultists": 3, "cold, hot or warded": 3, "soon": 7, "now": 4},
    "ritual": {"chance": 7, "spare": 5},
    "shoggoth": {"roads": 6, "star now": 7, "stars soon": 6},
    "pack": {"shoggoths": 4, "stirs soon": 7, "stirs left": 2},
    "ward": {"hot places": 6, "age": 6},
    # The hands.
    "relic": {"relic": 13, "age": 6, "open": 4},
    "bearer": {"sanity": 5, "yog-sothoth": 2, "wait": 4},
    "set": {"missing": 6, "with others": 5, "in the deck": 8},
    "slack": {"missing": 6, "slack": 6, "open": 4},
    "set_turns": {"missing": 6, "own turns": 6, "short": 5},
    "rival": {"missing": 6, "next largest holding": 4, "players": 3},
    "burden": {"missing": 6, "other useful cards": 6, "sane": 2},
    "aid": {"missing": 4, "unpaid": 2, "hourglass": 2, "mirror": 2},
    "missing": {"in all": 17, "turns in twos": 12},
    "short": {"in all": 13, "turns in twos": 12},
    "tightest": {"slack": 6, "turns in twos": 12},
    "room": {"room": 4, "spare clues": 4, "draws in": 5},
    "kept": {"room beside sets": 6, "room beside useful cards": 4, "draws in": 5},
    # Where the pawns stand.
    "gate": {"missing": 4, "away": 9, "wait": 4},
    "seal": {"turns until": 10, "open": 4, "turns to spare": 4},
    "clears": {"missing": 3, "places": 7},
    "giver": {"missing": 4, "clues": 3, "apart": 10},
    "handover": {"missing": 4, "wait": 4, "trades": 3, "by the collector": 2},
    "trade_time": {"missing": 3, "actions to spare": 10, "open": 3},
    "stand": {"sealed, open or own town": 3, "its clues": 6, "wait": 4},
    "post": {"to a bus": 4, "gait": 6, "on an open gate": 2},
    "harvest": {"here": 4, "beside": 6, "hunter": 2, "wait": 4},
    "kill": {"roads": 5, "wait": 5, "hunter": 2, "star now": 2},
    "stalk": {"roads": 5, "actions short": 7},
    "in_the_way": {"star now": 7, "sanity": 5},
    "cover": {"cultists": 2, "soon": 4, "wait": 5, "away": 5},
    "paranoia": {"cultists": 4, "stirs": 7},
    "besieged": {"missing": 3, "roads from a shoggoth": 5, "wait": 4},
    # What has gone before.
    "woken": {"old one": 6, "stirs left": 5},
    "cycle": {"summoning discards": 13, "hot cards to come": 10},
    "hot_stars": {"among the discards": 5, "to come": 4, "stirs left": 3},
}

"""Builds and calls the trainer in `game/ai/trainer`, which plays the games that the network learns from."""

import ctypes
import subprocess
from itertools import accumulate
from math import prod
from pathlib import Path

from game.ai import tables
from game.ai.atlas import PACED_RIDE, WITH_TICKET, Atlas
from game.engine.game import Game
from game.engine.hooks import Rules
from game.rules.base import EVIL_STIRS

SOURCE = Path(tables.__file__).with_name("trainer") / "train.c"
AXES = 4
STIRS_CARD, FIRST_PASSING = 20, 5  # As model.h numbers the cards and the Old Ones.
SIZES = [prod(shape.values()) for shape in tables.SHAPES.values()]


def _array(name: str, values: list, kind: str = "int8_t") -> str:  # type: ignore[type-arg]
    lengths, level = "", [values]
    while isinstance(level[0], list):
        lengths += f"[{max(map(len, level))}]"
        level = [item for part in level for item in part]
    return f"static const {kind} {name}{lengths} = {str(values).replace('[', '{').replace(']', '}')};"


def _header(rules: Rules) -> str:
    routes, atlas, locations = rules.routes, Atlas(rules.routes), rules.board.locations
    places, towns = routes.places, range(len(routes.gates))
    cures = [place for place in places if locations[place].cure]
    numbers = {
        "PLACES": len(places),
        "START": rules.board.start,
        "STOPS": len(routes.bus_stops),
        "CURES": len(cures),
        "UNITS": tables.UNITS,
        "SCALE": tables.SCALE,
        "ROWS": sum(SIZES),
    }
    shapes = [[*shape.values(), 1, 1][:AXES] for shape in tables.SHAPES.values()]
    return "\n".join(
        [
            *(f"#define {name} {value}" for name, value in numbers.items()),
            f"enum {{ {', '.join(f'T_{name}' for name in tables.SHAPES)}, TABLES }};",
            _array("SHAPE", shapes, "int"),
            _array("FIRST_ROW", [0, *accumulate(SIZES)], "int"),
            _array("GRADES", list(tables.GRADES), "double"),
            _array("TOWN", list(routes.town_of)),
            _array("STAR", [int(location.star) for location in locations]),
            _array("GATES", list(routes.gates)),
            _array("BUS_STOPS", list(routes.bus_stops)),
            _array("CURE_PLACES", cures),
            _array("TO_BUS", atlas.to_bus),
            _array("DEGREE", [len(beside) for beside in routes.neighbours]),
            _array("BESIDE", [list(beside) for beside in routes.neighbours]),
            _array("TOWN_SIZE", [len(town) for town in routes.in_town]),
            _array("IN_TOWN", [list(town) for town in routes.in_town]),
            _array("CONNECTED", [[int(b in routes.connected_towns[a]) for b in towns] for a in towns]),
            _array("FREE", [[atlas.free(gait, place) for place in places] for gait in range(WITH_TICKET)]),
            _array("PACES", [[atlas.paces(gait, at) for at in places] for gait in range(len(PACED_RIDE))]),
        ]
    )


class Trainer:
    def __init__(self, rules: Rules, folder: Path) -> None:
        """Needs GCC. It builds in `folder`."""
        (folder / "generated.h").write_text(_header(rules), encoding="utf-8")
        built = folder / "trainer.so"
        options = ["-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math", "-shared", "-fPIC"]
        subprocess.run(["gcc", *options, "-w", "-I", folder, SOURCE, "-o", built, "-lm"], check=True)
        self._library = library = ctypes.CDLL(str(built))
        library.progress.restype = library.network.restype = ctypes.c_void_p
        library.score.restype = ctypes.c_float
        size = ctypes.c_int64()
        address = library.progress(ctypes.byref(size))
        # Views of the trainer's own memory: all that it has learnt, and the rows that it plays by.
        self.progress = memoryview((ctypes.c_char * size.value).from_address(address)).cast("B")
        rows = (ctypes.c_char * (2 * tables.UNITS * sum(SIZES))).from_address(library.network())
        self.rows = memoryview(rows).cast("B").cast("h")
        library.begin()

    def train(self, games: int, rate: float, width: int) -> list[int]:
        """How many of the games on normal had each of `ENDINGS`."""
        endings = (ctypes.c_int * 7)()
        self._library.train(games, ctypes.c_float(rate), width, endings)
        return list(endings)[1:]

    def wins(self, games: int, width: int) -> int:
        """In a fixed set of games on normal, played with no exploring. For comparing two networks."""
        return int(self._library.measure(games, width))

    def score(self, game: Game, phase: int, summons: int) -> float:
        """What `Judge.score` should give."""
        state, towns = game.state, range(len(game.state.sealed))
        effects = sum(1 << bit for bit, name in enumerate(tables.EFFECTS) if name in state.effects)
        flat = [len(state.team), state.active, phase, summons, state.foreseen, effects]
        flat += [state.effects.get("elder_sign", 0), state.cultist_supply, state.awake]
        for member in state.team:
            relics = sum(1 << bit for bit, name in enumerate(tables.RELICS) if name in member.hand)
            flat += [tables.role_cell(member.role), member.place, member.sanity, relics]
            flat += [member.hand.count(town) for town in towns]
        cards = state.deck + state.discards + [card for member in state.team for card in member.hand]
        for town in towns:
            flat += [state.sealed[town], state.discards.count(town), cards.count(town), state.piles[town]]
        flat += [*state.cultists, len(state.shoggoths), *state.shoggoths, len(state.deck)]
        flat += [STIRS_CARD * (card == EVIL_STIRS) for card in state.deck]
        layers = [layer for layer, size in enumerate(state.summoning_layers) for _ in range(size)]
        flat += [len(layers), *(n for pair in zip(state.summoning_deck, layers, strict=True) for n in pair)]
        flat += [len(state.summoning_discards), *state.summoning_discards]
        passing = {name: FIRST_PASSING + cell for cell, name in enumerate(tables.PASSING_OLD_ONES)}
        flat += [passing.get(name, 0) for name in state.old_ones[: state.awake]]
        return float(self._library.score((ctypes.c_int * len(flat))(*flat)))

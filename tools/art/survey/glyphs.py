"""Engraved scenery, each standing on its origin. It is glazed on, so white leaves the wash bare."""

import math
from random import Random

from tools.art.common.curves import curve
from tools.art.common.svg import line, oval, place, shape, swell, trace

SEPIA = "#5a432c"
SHADE = "#b9a992"
LIT = "#fff"


def _shadow(width: float) -> str:
    rows = (f"M{-width * 0.3 + row * 3},{row * 2.6}h{width * (1.2 - row * 0.3)}" for row in range(3))
    return line("".join(rows), SEPIA, 0.8, 0.5)


def tree(rng: Random, fruit: bool = False) -> str:
    lobes = rng.randint(8, 11)
    rim = [(math.tau * lobe / lobes, rng.uniform(11, 14.5)) for lobe in range(lobes)]
    points = [(math.cos(turn) * reach, math.sin(turn) * reach * 0.9 - 21) for turn, reach in rim]
    crown = trace(points[-1:]) + "".join(f"A5.5,5.5 0 0 1 {x:.1f},{y:.1f}" for x, y in points)
    leaves = "".join(f"M{rng.uniform(-5, 8):.1f},{rng.uniform(-25, -13):.1f}q2.5,2.5 5,-1" for _ in range(6))
    apples = "".join(oval(rng.uniform(-8, 8), rng.uniform(-29, -14), 1.7) for _ in range(5 * fruit))
    return (
        _shadow(14)
        + shape("M-2.5,0q2,-5 1,-12h3q-1,7 1,12Z", SEPIA)
        + shape(crown, rng.choice(["#b4bfa0", "#c0c39f", "#a9b79c"]), SEPIA, 1.2)
        + shape(oval(-3, -25, 8, 6.5), "#f4f6e0", opacity=0.8)
        + line(leaves, SEPIA, 0.8)
        + (shape(apples, "#b5604a") if fruit else "")
    )


def pine(rng: Random) -> str:
    height = rng.uniform(40, 54)
    sides = []
    for side in -1, 1:
        edge = [(0.0, -height)]
        for tier in range(1, 7):
            reach, y = tier * 1.9 + rng.uniform(1, 3), -height + tier * (height - 6) / 6
            edge += [(side * reach, y + rng.uniform(-1, 1)), (side * reach * 0.45, y - 1.5)]
        sides.append(edge)
    return (
        _shadow(12)
        + line("M0,0v-10", SEPIA, 2.2)
        + shape(sides[0] + sides[1][::-1], "#dadfcb", SEPIA, 1.1)
        + shape([*sides[1], (0, -7)], "#6f7560", opacity=0.65)
    )


def dead_tree(rng: Random) -> str:
    def bough(x: float, y: float, turn: float, length: float) -> str:
        end = x + math.sin(turn) * length, y - math.cos(turn) * length
        forks = [side * rng.uniform(0.25, 0.8) for side in (-1, 1) if length > 5]
        twigs = (bough(*end, turn + fork, length * rng.uniform(0.55, 0.8)) for fork in forks)
        return line([(x, y), end], SEPIA, length * 0.19) + "".join(twigs)

    return _shadow(12) + bough(0, 0, rng.uniform(-0.25, 0.25), 17)


def house(rng: Random, rotten: bool = False, gambrel: bool = True) -> str:
    """A gable to the front, and its long side running back into shadow."""
    wall, run = rng.choice([13, 16, 21]), rng.uniform(16, 27)
    sag = 7 if rotten else 0
    knee = 8 if gambrel else 4  # How far the roof stands out from its ridge where the pitch breaks.
    gable = f"M-20,0v{-wall}l{11 - knee},-10 {knee},-6 {knee},6 {11 - knee},10V0Z"
    roof = (
        f"M-9,{-wall - 16}q{run / 2},{sag - 2.5} {run},-5l{knee},6 {12 - knee},11 {-run},5 {knee - 12},-11Z"
    )
    shingles = "".join(
        f"M{knee - 9 + step},{-wall - 10 - step * 5 / run}l{11.5 - knee},10" for step in range(3, int(run), 3)
    )
    panes = "".join(f"M{x},{-y}h3v4.5h-3Z" for x in (-17, -4) for y in range(10, wall + 1, 8))
    side_panes = "".join(f"M{x},{-8 - x * 5 / run}h2.5v4.5h-2.5Z" for x in range(6, int(run) - 1, 7))
    body = (
        shape(f"M2,0l{run},-5 12,4 -14,6Z", SHADE, opacity=0.6)
        + shape(f"M2,0l{run},-5v{-wall}H2Z", SHADE, SEPIA, 1.1)
        + shape(gable, LIT, SEPIA, 1.2)
        + line("".join(f"M-20,{-y}h22" for y in range(3, wall, 3)), SEPIA, 0.4, 0.5)
        + shape(f"M{run / 2 - 8},{-wall - 14}v-11h4.5v11Z", SHADE, SEPIA)
        + shape(roof, rng.choice(["#c9b39c", "#b5aaa2", "#cbab94"]), SEPIA, 1.2)
        + line(shingles + f"M-1,{-wall - 10}l{run},-5" * gambrel, SEPIA, 0.7)
        + shape(panes + side_panes + f"M-11,0v-8h4v8ZM-10.5,{-wall - 7}h3v4h-3Z", SEPIA)
    )
    if not rotten:
        return body
    hole = shape(f"M1,{-wall - 12}l5,1 3,-3 6,5 -1,6 -5,-2 -4,3Z", SEPIA)
    rafters = line(f"M4,{-wall - 12}l3,9m2,-10l3,8", LIT, 0.9)
    stilts = line("M-19,0v8M-9,0l-1,8M2,0v9M14,-2l1,8M-19,7L-9,0M-26,9h14m6,1h24", SEPIA, 1.1)
    return place(body + hole + rafters + stilts, 0, 0, turn=rng.uniform(-8, 8))


def reeds(rng: Random) -> str:
    blades = "".join(
        f"M{n * 2},0q{n * 0.4},-6 {n * 2},{-rng.uniform(11, 17) + abs(n) * 2:.1f}" for n in range(-3, 4)
    )
    ripples = f"M-15,1h30M{rng.uniform(-14, -4):.1f},5h17"
    return line(blades + ripples, SEPIA, 1, 0.85)


def grass(rng: Random) -> str:
    return line(
        "".join(f"M{n * 3},0l{n * 1.5},{-rng.uniform(3, 7):.1f}" for n in (-1, 0, 1)), SEPIA, 0.9, 0.6
    )


def pool(rng: Random) -> str:
    turns = [math.tau * step / 9 for step in range(9)]
    rim = [(math.cos(turn) * rng.uniform(26, 52), math.sin(turn) * rng.uniform(7, 17)) for turn in turns]
    water = shape(curve([*rim, rim[0]]), "#b2cbc8", SEPIA, 0.9)
    return water + line("M-20,-4h26M-10,0h32M-18,4h20", SEPIA, 0.6, 0.7) + place(reeds(rng), 30, 8)


def _stone_circle(rng: Random) -> str:
    stones = []
    for turn in sorted((math.tau * (step + 0.3) / 9 for step in range(9)), key=math.sin):
        tall = rng.uniform(11, 17)
        stone = shape(f"M-3,0l.6,{-tall} 3,-1.5 2,2 .6,{tall}Z", LIT, SEPIA, 1.2) + line(
            f"M2,0v{2 - tall}", SEPIA, 1.8
        )
        stones.append(place(stone, math.cos(turn) * 27, math.sin(turn) * 8, turn=rng.uniform(-8, 8)))
    return "".join(stones)


def hill(rng: Random, crowned: bool = False) -> str:
    wide, tall = rng.uniform(66, 84), rng.uniform(44, 58)
    profile = [(-1.1, 0), (-0.8, 0.25), (-0.45, 0.82), (0, 1), (0.45, 0.8), (0.8, 0.22), (1.1, 0)]
    knots = [(x * wide + rng.uniform(-3, 3), -y * tall + rng.uniform(-2, 2)) for x, y in profile]
    ridge = curve(knots, 56)
    parts = [shape(trace(ridge) + f"Q0,16 {-wide},0", "url(#dome)")]
    for index, (x, y) in enumerate(ridge[6:-3], 6):
        if index > 27 or index % 3 == 0:
            drop = -y * (rng.uniform(0.55, 1) if index > 30 else rng.uniform(0.15, 0.35)) + 3
            bend = x / wide * drop
            parts.append(
                line(
                    f"M{x:.1f},{y + 2:.1f}q{bend * 0.3:.1f},{drop / 2:.1f} {-bend * 0.15:.1f},{drop:.1f}",
                    SEPIA,
                    0.8,
                    0.75,
                )
            )
    parts.append(shape(swell(knots, [0.2, 1.4, 2, 2.8, 0.3]), SEPIA))
    return "".join(parts) + (place(_stone_circle(rng), 0, 9 - tall) if crowned else "")


def crag(rng: Random) -> str:
    """A granite bluff: a level top, and a sheer face broken into columns."""
    wide, tall = rng.uniform(44, 62), rng.uniform(38, 60)
    lip = [
        (wide * (step / 3 - 1), -tall + rng.uniform(-4, 4) + step % 2 * 5 + abs(step - 3) ** 2)
        for step in range(7)
    ]
    feet = [(x * 1.2 + rng.uniform(-3, 3), rng.uniform(-2, 6) - abs(x) * 0.12) for x, _ in lip]
    parts = [
        shape(
            [*lip, (wide * 0.6, -tall - 9), (-wide * 0.1, -tall - 14), (-wide * 0.7, -tall - 6)],
            LIT,
            SEPIA,
            1.2,
        )
    ]
    for step in range(6):
        (left, top), (right, _), foot = lip[step], lip[step + 1], feet[step]
        dark = step % 2 or step > 3
        parts.append(shape([lip[step], lip[step + 1], feet[step + 1], foot], SHADE if dark else "#f4eee4"))
        knee = ((left + foot[0]) / 2 + rng.uniform(-4, 4), top * rng.uniform(0.4, 0.6))
        parts.append(line([lip[step], knee, foot], SEPIA, 1.2))
        for _ in range(7 if dark else 2):
            x = rng.uniform(left, right)
            parts.append(
                line(
                    f"M{x:.1f},{top + rng.uniform(4, 14):.1f}l{x * 0.1:.1f},{rng.uniform(8, -top * 0.8):.1f}",
                    SEPIA,
                    0.7,
                )
            )
    parts.append(line([*lip, feet[-1]], SEPIA, 1.6))
    parts += [shape(f"M{x:.1f},{y + 5:.1f}l2,-5 5,-1 3,6Z", LIT, SEPIA, 0.9) for x, y in feet[::2]]
    parts += [
        place(pine(rng), rng.uniform(-0.6, 0.6) * wide, -tall - 3, 0.6) for _ in range(rng.randint(1, 3))
    ]
    return "".join(parts)


DEFINITIONS = f'<linearGradient id="dome" x2="1" y2=".25"><stop offset=".35" stop-color="{LIT}"/><stop offset=".85" stop-color="#c4b59a"/></linearGradient>'

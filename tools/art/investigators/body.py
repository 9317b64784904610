"""Hair, necks, hands and the clothes that several sitters share."""

import numpy as np

from tools.art.common.curves import normals, points
from tools.art.common.fields import Field, ramp, unit
from tools.art.investigators.geometry import PAGE, Pose, oval, spline
from tools.art.investigators.head import Head
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage

BRASS = paint("#c9a65a", 1)
STEEL = paint("#8d959c", 1)
LINEN = paint("#ece4cf", 0, 0.2)
GORE = paint("#5e1119", 0.5)
SHOULDERS = "320,440 400,452 470,490 560,522 606,580 630,700! 10,700! 34,580 80,522 170,490 240,452"
SLIM_SHOULDERS = "320,452 390,462 450,494 525,522 566,580 586,700! 54,700! 74,580 115,522 190,494 250,462"
SLEEVE_FOLDS = "120,530 140,590 132,660|520,530 500,590 508,660|62,590 98,610 122,650|580,590 545,606 520,645|150,520 176,560 186,620|490,520 462,565 455,620"


def neck(stage: Stage, head: Head, body: Pose, radius: float) -> None:
    top, foot = head.pose("0,35,-14")[0], body("320,575,-25")[0]
    middle = top * 0.55 + foot * 0.45
    stage.layer()
    stage.tube(
        PAGE,
        np.array([[*top, radius * 1.08], [*middle, radius], [*foot, radius * 1.4]]),
        head.skin * 0.88,
        flat=0.7,
    )
    stage.spot(head.pose, oval(4, 98 + head.drop, 66, 44), head.skin * 0.25, 0.75, 5)
    for side in (-1, 1):
        stage.mark(
            body,
            f"{320 + side * radius * 0.7},410 {320 + side * radius * 0.42},470 {320 + side * 9},515",
            7,
            head.skin * 0.5,
            0.5,
            3,
        )


def hair(
    stage: Stage,
    head: Head,
    colour: Field,
    start: float,
    ends: str,
    count: int = 60,
    wild: float = 0,
    lift: float = 5,
    top: float = -75,
    size: float = 6,
) -> None:
    """Locks that fall over the skull behind the angle `start`. `ends` gives "angle,y" for their tips."""
    rng, hem = stage.rng, points(ends)
    for side in (-1, 1):
        for turn in np.linspace(start, 2.9, count // 2):
            end = np.interp(turn, hem[:, 0], hem[:, 1]) + rng.normal(0, 1.5 + wild)
            level = np.linspace(top, end, 6)
            path = head.on_skull(np.full(6, turn * side), np.minimum(level, 15))
            path[:, 1] = level
            path[:, ::2] *= 1 - ramp(level, 0, 70)[:, None] * (0.3 if lift < 4 else 0.04)
            path[:, ::2] += (
                unit(path[:, ::2])
                * (lift * np.array([0, 0.5, 0.9, 1.2, 1.2, 0.5]) + rng.uniform(0, 2))[:, None]
            )
            path += rng.normal(0, wild + 0.3, (6, 3)) * np.linspace(0, 1, 6)[:, None] * [1, 0.5, 0.5]
            radius = size * np.array([0.8, 1, 1, 1, 0.8, 0.1])
            stage.tube(
                head.pose,
                np.column_stack([path, radius]),
                colour * rng.uniform(0.8, 1.1),
                0.45,
                0.45,
                joined=not wild,
            )


def strays(
    stage: Stage, pose: Pose, colour: Field, path: str, count: int, spread: float, size: float = 2
) -> None:
    """A hank of loose strands that fan out from a guide of "x,y,z" points."""
    guide = points(path)
    along = np.linspace(0, 1, len(guide))
    for _ in range(count):
        drift = stage.rng.normal(0, spread, 3) * (along[:, None] + 0.25) + stage.rng.normal(
            0, spread / 4, guide.shape
        )
        radius = size * stage.rng.uniform(0.4, 1.3) * (1.05 - along**2)
        line = spline(np.column_stack([guide + drift * [1, 1, 0.3], radius]), steps=3)
        wave = np.linspace(0, stage.rng.uniform(5, 11), len(line)) + stage.rng.uniform(0, 6)
        line[:, :2] += (
            np.column_stack([np.sin(wave), np.cos(wave)]) * spread * np.linspace(0, 0.32, len(line))[:, None]
        )
        stage.tube(pose, line, colour * stage.rng.uniform(0.75, 1.15), joined=True)


def hoop(stage: Stage, pose: Pose, radius: float, wire: float, colour: Field) -> None:
    ring = oval(0, 0, radius)
    ring = np.concatenate([ring, ring[:2]])
    stage.tube(pose, np.column_stack([ring, np.zeros(18), np.full(18, wire)]), colour)


def beads(stage: Stage, pose: Pose, path: str, size: float, colour: Field) -> None:
    line = spline(path, steps=20)
    run = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])
    for index in np.searchsorted(run, np.arange(0, run[-1], size * 1.9)):
        stage.ball(pose.at(*line[index]), size, colour)


def shirt(stage: Stage, body: Pose, colour: Field = LINEN, undone: bool = False) -> None:
    if undone:
        stage.slab(
            body,
            "250,440! 285,500 322,560! 356,500 392,440! 410,700! 230,700!",
            colour,
            5,
            folds="322,560 316,610 324,660",
        )
        stage.slab(body, "252,425! 276,470 304,515! 236,512! 236,465", colour, 20, 6)
        stage.slab(body, "390,425! 368,470 342,510! 430,478! 408,450", colour, 20, 6)
        return
    stage.slab(body, "252,445! 320,480! 388,445! 410,700! 230,700!", colour, 5)
    stage.slab(body, "254,422! 282,456 320,474! 284,522! 248,470", colour, 20, 7)
    stage.slab(body, "386,422! 358,456 320,474! 356,522! 392,470", colour, 20, 7)


def necktie(stage: Stage, pose: Pose, colour: Field) -> None:
    stage.slab(pose, "-9,26! 9,26! 28,120 26,200! -24,200! -22,110", colour, 25, 10, "0,32 3,52 1,76")
    for y in range(50, 190, 24):
        stage.mark(pose, f"-34,{y + 20} 0,{y} 34,{y - 20}", 4, paint("#c9a65a"), 0.45)
    stage.slab(pose, "-17,0! 0,-3 17,0! 10,32! -10,32!", colour, 32, 12)


def lapels(stage: Stage, body: Pose, colour: Field) -> None:
    for side in (1, -1):
        half = body.at(320).mirrored(side)
        stage.slab(
            half,
            "72,440! 66,520 30,610 -8,700! 70,700! 146,556! 112,540! 136,516! 106,466",
            colour,
            28,
            9,
            "110,541 90,534 68,524",
        )


def _finger(stage: Stage, pose: Pose, joints: Field, radius: float, skin: Field) -> None:
    base, middle, last, tip = joints
    heading = unit(tip - last)
    path = [
        [*base, 1.15],
        [*(base + middle) / 2, 0.94],
        [*middle, 1.04],
        [*(middle + last) / 2, 0.86],
        [*last, 0.88],
        [*(tip - heading * 6), 0.78],
        [*(tip - heading * 1.6), 0.52],
        [*tip, 0.05],
    ]
    stage.tube(pose, np.array(path) * [1, 1, 1, radius], skin, flat=0.75, joined=True)
    for joint in (middle[:2], last[:2]):
        cross = heading[1::-1] * [1, -1] * radius * 0.55
        stage.mark(pose, np.array([joint - cross, joint + heading[:2] * 2, joint + cross]), 1.1, alpha=0.45)
    stage.mark(
        pose, np.array([tip - heading * 15, tip - heading * 2])[:, :2], radius * 1.05, skin * 1.15, 0.7
    )


def grip(stage: Stage, pose: Pose, skin: Field, sleeve: Field) -> None:
    """A hand that comes from the lower right and closes round an upright thing at the origin."""
    z = float(pose.origin[2])
    stage.layer()
    stage.slab(pose, "26,-30 50,-40 76,-14 96,30 122,80! 66,112! 46,70 26,46", skin, z - 6, 24, crumple=0.3)
    for y in (-24, -4, 16):
        stage.mark(pose, f"52,{y} 72,{y * 0.7 + 26} 86,{y * 0.4 + 58}", 3, skin * 0.55, 0.45, 1.2)
    for y, reach in ((38, 0.68), (17, 0.92), (-4, 1), (-25, 0.92)):
        joints = points(
            f"50,{y},2 {46 - 48 * reach},{y - 9},20 {46 - 72 * reach},{y - 1},14 {46 - 84 * reach},{y + 10},4"
        )
        _finger(stage, pose, joints, 8 + 3.6 * reach, skin)
    stage.slab(pose, "52,96! 86,74 122,62! 132,82! 62,118!", LINEN, z + 8, 6)
    stage.slab(pose, "50,112! 92,86 136,72! 230,260! 110,300!", sleeve, z + 10, 30, "80,120 112,116 140,100")


def claw(stage: Stage, pose: Pose, skin: Field, sleeve: Field) -> None:
    """The back of a raised hand, its fingers crooked."""
    z = float(pose.origin[2])
    stage.layer()
    stage.slab(
        pose,
        "-40,-8 -14,-22 16,-22 40,-8 44,36 28,84 30,130! -30,130! -28,84 -42,36",
        skin,
        z - 10,
        26,
        crumple=0.3,
    )
    for x in (-28, -9, 10, 28):
        stage.mark(pose, f"{x},0 {x * 0.8},36 {x * 0.4},80", 3, skin * 0.5, 0.5, 1.2)
    for joints in (
        "-30,2,0 -50,-38,16 -50,-62,12 -42,-80,2",
        "-11,-6,2 -22,-60,18 -18,-90,12 -9,-108,2",
        "10,-8,2 12,-66,18 19,-96,12 29,-113,2",
        "29,0,0 44,-52,16 56,-76,12 68,-88,2",
        "26,62,-4 62,30,6 76,4,6 92,-10,2",
    ):
        _finger(stage, pose, points(joints), 10.5, skin)
    stage.slab(pose, "-40,104! 0,98 40,104! 66,330! -66,330!", sleeve, z + 10, 30, "-30,130 0,150 34,140")


def rips(stage: Stage, body: Pose, x: float, y: float) -> None:
    """Three claw marks through a coat."""
    stage.slab(body, f"{x},{y}! {x + 20},{y + 20}! {x + 34},{y + 84}! {x + 14},{y + 44}!", GORE, 20, 3)
    for step in (24, 46):
        stage.slab(
            body.at(step, -step / 4),
            f"{x},{y}! {x + 16},{y + 26}! {x + 30},{y + 92}! {x + 10},{y + 50}!",
            GORE,
            20,
            3,
        )


def tendril(stage: Stage, pose: Pose, path: str, radius: float) -> None:
    """A wet, ringed tentacle through "x,y" points, from root to tip."""
    line = spline(path, steps=5)
    size = radius * np.linspace(1, 0.06, len(line)) ** 0.8
    depth = np.linspace(0, 20, len(line))
    stage.tube(
        pose,
        np.column_stack([line, depth, size * (1 + 0.05 * (-1) ** np.arange(len(line)))]),
        paint("#2c6b55", 1, 0.25),
    )
    side = -normals(line)
    for (x, y), width in zip(line + side * size[:, None] * 0.5, size, strict=True):
        stage.spot(pose, oval(x, y, width * 0.36), paint("#8fffd0", 0, 0.8))
        stage.spot(pose, oval(x, y, width * 0.17), paint("#0b2019"))

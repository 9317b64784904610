"""The Shoggoth: a heap of bubbles, limbs and eyes, modelled anew for each frame."""

import math

import numpy as np
from attrs import frozen

from tools.art.common.colour import rgb
from tools.art.common.fields import Field, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.pieces.clay import EMPTY, Ball, Clay, confined, tendril
from tools.art.pieces.flesh import GREEN_EYE, HIDE, SICK_EYE, eye, maw
from tools.art.pieces.sheet import Sheet, rimmed, soften, stack, tint

SHEET = Sheet(256, 256)
GROUND = 225
LOBES: list[Ball] = [
    (130, 166, 0, 54),
    (116, 122, 0, 40),
    (160, 112, 6, 36),
    (80, 188, 8, 35),
    (172, 190, 6, 32),
    (140, 80, -2, 25),
    (74, 146, 6, 24),
    (52, 210, 8, 19),
    (200, 212, 8, 17),
    (102, 208, 26, 23),
    (152, 214, 22, 19),
    (174, 82, 4, 16),
    (192, 130, 6, 18),
    (56, 134, 4, 13),
]
EYES = [
    (116, 114, 19),
    (165, 106, 12),
    (74, 146, 12),
    (138, 76, 9),
    (70, 191, 12),
    (193, 129, 8),
    (192, 204, 8),
    (175, 79, 7),
    (145, 123, 5),
    (104, 211, 8),
    (93, 138, 5),
    (173, 127, 5),
    (156, 217, 5),
    (47, 211, 5),
    (86, 171, 5),
    (143, 97, 4),
]
# Root x, y, z and radius; heading, length and curl.
LIMBS: list[tuple[Ball, float, float, float]] = [
    ((104, 112, -6, 12), -2.05, 142, -3.4),
    ((176, 108, -6, 10), -0.8, 96, -3),
    ((138, 74, -10, 7), -1.65, 84, 3.4),
    ((186, 180, 0, 10), -0.75, 80, -3.2),
    ((68, 178, 0, 9), -2.6, 92, 2.6),
    ((84, 214, 34, 8), 3.0, 84, 3),
    ((176, 216, 30, 8), 0.05, 74, -3.2),
    ((70, 136, -4, 5), -2.1, 66, 3),
    ((186, 132, -4, 5), -0.3, 58, -2.5),
]


@frozen
class Pose:
    phase: float
    grown: float = 1
    surge: float = 0
    swell: float = 0
    burst: float = 0

    def place(self, x: float, y: float) -> tuple[float, float]:
        up = GROUND - y
        roll = self.surge * math.sin(self.phase - x / 48)
        lean = 2.5 * math.sin(self.phase + up / 50) * up / 100 + self.surge * up / 100 * (
            9 + 9 * math.sin(self.phase - 2)
        )
        spread = 1 + 0.1 * self.swell + 0.1 * (1 - self.grown)
        stretch = (
            1 + 0.022 * math.sin(self.phase - x / 40) + 0.11 * roll - 0.13 * self.surge + 0.1 * self.swell
        )
        return 128 + (x - 128) * spread + lean - 7 * self.surge * math.cos(
            self.phase - x / 48
        ), GROUND - up * stretch * self.grown + 22 * (1 - self.grown) * min(1, up / 50)


def heap(pose: Pose) -> Clay:
    clay = Clay(SHEET)
    dice = np.random.default_rng(5)
    size = (0.45 + 0.55 * pose.grown) * (1 + 0.12 * pose.swell)
    for index, (x, y, z, radius) in enumerate(LOBES):
        clay.ball(
            (*pose.place(x, y), z * size, radius * size * (1 + 0.05 * math.sin(pose.phase + index * 2.4))),
            HIDE,
            0.9,
            12,
            1,
        )
    reach = float(ramp(pose.grown, 0.25, 1))
    for index, ((x, y, z, radius), heading, length, curl) in enumerate(LIMBS if reach > 0.1 else []):
        heading += pose.surge * 0.25 * math.sin(heading)
        extent = length * reach * (1 - 0.16 * pose.surge) * (1 - 0.2 * pose.swell)
        balls = tendril(
            (*pose.place(x, y), z, radius * size),
            heading,
            extent,
            curl * (0.85 + 0.3 * math.sin(pose.phase + index)),
            pose.phase + index * 2.1,
            0.85,
        )
        balls = confined(balls, SHEET)
        clay.limb(balls, HIDE, 0.9, 8, 1)
        for across, down, level, girth in balls[8:-14:7]:
            clay.ball(
                (across + girth * 0.55, down + girth * 0.3, level + girth * 0.55, girth * 0.42),
                "#35503a",
                1,
                1,
                1,
            )
    blisters = []
    for _ in range(170):
        x, y, _z, radius = LOBES[dice.integers(len(LOBES))]
        turn, out, offset = dice.uniform(0, math.tau), dice.uniform(0.3, 0.97), dice.random()
        at = pose.place(x + radius * out * math.cos(turn), min(y + radius * out * math.sin(turn), 224))
        girth = (
            (2.2 + 8.5 * dice.random() ** 2.6)
            * size
            * (0.85 + 0.3 * math.sin(pose.phase + offset * math.tau) + 0.3 * pose.swell)
        )
        blisters.append((*at, clay.height_at(*at) - girth * 0.3, girth))
    for index, ball in enumerate(blisters):
        if ball[2] > EMPTY / 2:
            clay.ball(ball, "#2f7048" if index % 7 == 0 else HIDE, 1, 3, 1)
    clay.z += (SHEET.noise(1.6, 6) * 0.16 + SHEET.noise(4, 7) * 0.5) * (clay.z > EMPTY)
    return clay


def features(clay: Clay, pose: Pose) -> None:
    awake = float(ramp(pose.grown, 0.2, 0.9))
    for index, (x, y, radius) in enumerate(EYES):
        at = pose.place(x, y)
        level = clay.height_at(*at)
        if level <= EMPTY:
            continue
        girth = radius * (0.5 + 0.5 * pose.grown) * (1 + 0.2 * pose.swell)
        since = (pose.phase / math.tau - 0.3 - index * 0.382) % 1 - 0.5
        opening = (
            max(float(ramp(abs(since), 0.015, 0.09)), pose.swell)
            * awake
            * (0.8 + 0.2 * math.sin(index * 5) + 0.3 * pose.swell)
        )
        gaze = (
            0.26 * math.tanh(3 * math.sin(pose.phase + index * 1.7)) * (1 - pose.surge) + 0.33 * pose.surge,
            0.12 * math.cos(index * 3),
        )
        eye(
            clay,
            (*at, level - girth * 0.55, girth),
            opening,
            gaze,
            0.7 * math.sin(index * 2.3 + 0.5),
            SICK_EYE if index % 3 == 1 else GREEN_EYE,
        )
    if pose.grown > 0.35:
        gape = (25 + 6 * math.sin(pose.phase + 1) + 8 * pose.swell) * pose.grown**1.5
        mouth_x, mouth_y = pose.place(141 + 9 * pose.surge, 166)
        maw(clay, mouth_x, mouth_y, 39 * (0.6 + 0.4 * pose.grown), gape, -0.3, 19)
        for offset in (-15, 17):
            level = clay.height_at(mouth_x + offset, mouth_y - gape)
            clay.limb(
                [
                    (
                        mouth_x + offset + 2 * math.sin(part * 2 + pose.phase),
                        mouth_y + gape * part - offset * 0.2 + 3,
                        level + 2,
                        0.5 + part**4,
                    )
                    for part in np.linspace(-1, 1, 60)
                ],
                "#7fb890",
            )


def puddle(size: float) -> Clay:
    clay = Clay(SHEET)
    x, y = SHEET.grid()
    inside = size - np.hypot((x - 128) / 96, (y - GROUND) / 16) + 0.06 * np.tanh(SHEET.noise(4, 8)) * size
    clay.slab(
        ramp(inside, -0.01, 0.01), ramp(inside, -0.1, 0.25) * 3 + SHEET.noise(2.5, 9) * 0.5, "#0e1e18", 0.8
    )
    clay.oil += 0.8
    return clay


def creature(pose: Pose, pool: float = 1) -> Field:
    x, y = SHEET.grid()
    clay = heap(pose)
    features(clay, pose)
    floor = GROUND + 9 * ramp(np.abs(x - 128), 130, 20) + SHEET.noise(4, 10) * 1.5 - y
    body = clay.lit(0.4, 0.3, 70)
    body[..., :3] *= (0.35 + 0.65 * ramp(floor, 0, 14))[..., None]
    body *= (ramp(floor, -0.5, 0.5) * ramp(np.abs(x - 128), 128 * pool + 2, 128 * pool))[..., None]
    body = stack(puddle(pool).lit(0, 0.2), body)
    if pose.burst:
        veins = np.abs(SHEET.noise(7, 11) + 0.3 * SHEET.noise(2, 12))
        body = stack(
            body,
            tint(
                ELDRITCH, ramp(veins, pose.burst * 0.3, pose.burst * 0.1) * body[..., 3] * ramp(floor, 0, 30)
            ),
        )
    halo = soften(np.maximum(clay.glow[..., 1] - clay.glow[..., 0], 0), 4) * body[..., 3]
    body[..., :3] += halo[..., None] * rgb(ELDRITCH) * 0.7
    return SHEET.framed(
        stack(
            tint("#0a0708", ramp(SHEET.spot(130, 229, 82 * pool, 14), 0.1, 0.5) * 0.5), rimmed(body, 1.2, 2.7)
        )
    )


def idle(time: float) -> Field:
    return creature(Pose(time * math.tau))


def crawl(time: float) -> Field:
    return creature(Pose(time * math.tau, surge=1))


def spray(time: float, height: float, count: int, force: float) -> Field:
    """Gobbets thrown from the heap, which fall back and shrink away by time 1."""
    clay = Clay(SHEET)
    for index, (turn, speed, girth) in enumerate(np.random.default_rng(13).random((count, 3))):
        across, up = math.cos(turn * 4.2 - 0.5), math.sin(turn * 4.2 - 0.5)
        trail = []
        for lag in np.linspace(0, 1, 16):
            age = max(time - lag * 0.1, 0)
            far = (0.2 + 0.8 * speed) * force * (1.15 - 0.75 * (1 - age) ** 5)
            trail.append(
                (
                    128 + across * far,
                    min(height - up * far * 1.1 + 150 * age**2, 230),
                    0.0,
                    (1.5 + 9 * girth**3) * (1 - time**2) * (1 - 0.75 * lag) + 0.1,
                )
            )
        clay.limb(trail, HIDE if index % 3 else "#48f0a0", 1, 2, 1)
    return rimmed(clay.lit(0), 0.7, 0)


def rise(time: float) -> Field:
    if time >= 1:
        return idle(0)
    pose = Pose(
        (time - 1) * math.tau,
        float(ramp(time, -0.12, 0.88)),
        swell=0.5 * float(ramp(time, 0.55, 0.8) * ramp(time, 1, 0.8)),
    )
    body = creature(pose, 0.6 + 0.4 * float(ramp(time, 0, 0.3))) * ramp(time, -0.1, 0.09)
    return stack(body, spray((time - 0.15) / 0.7, 175, 12, 80)) if 0.2 < time < 0.85 else body


def die(time: float) -> Field:
    if time < 0.25:
        return creature(Pose(time * 9, swell=time * 5, burst=time * 5))
    after = (time - 0.2) / 0.8
    body = creature(Pose(time * 9, 0.75 * (1 - after) ** 2, burst=1.3 * (1 - after)), 1 - 0.5 * after**3)
    flash = SHEET.spot(128, 150, 66, 62) * (1 + 0.2 * SHEET.noise(5, 14)) * ramp(after, 0.45, 0)
    whole = stack(
        body, tint(ELDRITCH, flash * 1.2), tint("#f0fff4", ramp(flash, 0.5, 1)), spray(after, 140, 70, 98)
    )
    return SHEET.framed(whole * ramp(time, 1, 0.7))

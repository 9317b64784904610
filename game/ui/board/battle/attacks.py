"""How each Ancient One strikes at the team."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise, product
from random import Random

import pygame
from pygame import Color, Surface, Vector2, Vector3

from game.expansion.ancients.cards import ABHOTH, GLAAKI, SHUDDE_MELL, TSATHOGGUA
from game.ui import shapes
from game.ui.board.battle.field import Field
from game.ui.board.clips import arc, ease, span
from game.ui.board.flourishes import ripple, sparks
from game.ui.cache import drawn
from game.ui.canvas import Canvas
from game.ui.shapes import Size

# It is given the middles of its victims' panels, and its progress.
Attack = Callable[[Canvas, Field, Sequence[Vector2], float], None]
JOINTS = 36
BALL = 48  # The side of the one that all others are scaled from.
GLINTS = "#6fc4b8", "#3f8f8a", "#03141a"
# Bands of colour: a spine's, between two distances from its axis, and a rift's, by half-width and drop.
SPINE = ("#070d0e", -9, 9), ("#2c3a38", -7, 7), ("#66796f", -6, 1), ("#d3e2d2", -4, -2)
RIFT = ("#0c0402", 21, 0), ("#4a1608", 16, 2), ("#b53410", 10, 5), ("#ff8f2a", 5.5, 7), ("#ffe9a8", 2, 8)
WAVE, FLOOD = 420, 0.55  # A wave's length, and the share of the screen that the lake takes.


def _curve(start: Vector2, end: Vector2, reach: float, bow: float, phase: float) -> list[Vector2]:
    """A wriggling line that has come `reach` of the way."""
    aside = (end - start).normalize().rotate(90)
    shares = (reach * joint / JOINTS for joint in range(JOINTS + 1))
    return [start.lerp(end, at) + aside * arc(at) * (bow + 22 * math.sin(at * 11 - phase)) for at in shares]


@drawn
def _lit_ball(colour: str) -> Surface:
    """Wet, and lit from the upper left."""
    ball, light, hue = shapes.blank((BALL, BALL)), Vector3(-0.35, -0.65, 0.67), Color(colour)
    for x, y in product(range(BALL), repeat=2):
        point = Vector2(x + 0.5, y + 0.5) * 2 / BALL - Vector2(1)
        if (rise := 1 - point.length_squared()) > 0:
            lit = max(0, min(1, light.dot((point.x, point.y, math.sqrt(rise)))))
            tone = hue.lerp("black", 0.85 * (1 - lit)).lerp("#fffbe8", 0.7 * lit**40)
            ball.set_at((x, y), (*tone[:3], round(255 * min(1, rise * 7))))
    return ball


@drawn
def _ball(side: int, colour: str) -> Surface:
    return pygame.transform.smoothscale(_lit_ball(colour), (side, side))


def _put_ball(canvas: Canvas, centre: Vector2, radius: float, colour: str) -> None:
    canvas.put(_ball(canvas.px(2 * max(1, round(radius))), colour), centre)


def _limb(canvas: Canvas, points: Sequence[Vector2], girths: Sequence[float], skins: Sequence[str]) -> None:
    """Rings of warty flesh, above their shadow. It comes out of the dark at its root."""
    for point in points[4::3]:
        canvas.glow(point + Vector2(6, 24), (84, 70), "#000000a0", 1, 0.2)
    chance = Random(3)
    for (start, end), (girth, next_girth) in zip(pairwise(points), pairwise(girths), strict=True):
        for share in 0, 0.5:
            radius = girth + (next_girth - girth) * share
            _put_ball(canvas, start.lerp(end, share), radius, chance.choice(skins[:2]))
    for point, girth in zip(points, girths, strict=True):
        for _wart in range(3):
            offset = Vector2(girth * chance.uniform(0.2, 0.9), 0).rotate(chance.uniform(0, 360))
            _put_ball(canvas, point + offset, girth * chance.uniform(0.08, 0.26), chance.choice(skins))
    canvas.glow(points[0], (90, 90), "#050402", 0.9, 0.3)


def _drip(canvas: Canvas, points: Sequence[Vector2], colour: str, progress: float) -> None:
    for index, point in enumerate(points[6::4]):
        fallen = (progress * 3 + index * 0.37) % 1
        _put_ball(canvas, point + Vector2(0, 12 + 130 * fallen**2), 5 - 3 * fallen, colour)


def _overflow(canvas: Canvas, field: Field, victims: Sequence[Vector2], progress: float) -> None:
    """Grey flesh gropes for everyone at once, and opens its eyes."""
    reach = ease(span(progress, 0, 0.45)) - ease(span(progress, 0.75, 1))
    for index, victim in enumerate(victims if reach > 0.03 else ()):
        root = field.heart + Vector2(math.copysign(60, victim.x - field.heart.x), 110 + 20 * index)
        points = _curve(root, victim, reach, 50 * (-1) ** index, progress * 9 + index)
        girths = [
            min(1, 0.3 + joint / 6)
            * (27 - joint * 0.3 + 6 * math.sin(joint * 0.9 - progress * 16))
            * reach**0.4
            for joint in range(JOINTS + 1)
        ]
        _drip(canvas, points, "#aab86a", progress)
        _limb(canvas, points, girths, ("#8f9084", "#7b7e70", "#a9a58c", "#5d6650"))
        for joint in range(8 + index % 3, JOINTS + 1, 7):
            eye, radius = points[joint], girths[joint] * 0.55
            _put_ball(canvas, eye, radius * 1.25, "#4a2a22")
            _put_ball(canvas, eye, radius, "#e6ee8e")
            _put_ball(canvas, eye + (victim - root).normalize() * radius * 0.3, radius * 0.42, "#140c04")
        sparks(canvas, victim, 130, "#c9d36a", span(progress, 0.42, 0.8), 16)


@drawn
def _wave(size: Size, colour: str) -> Surface:
    """One length of water, which joins up with itself."""
    width, height = size
    turns = [math.tau * step / 64 for step in range(-1, 66)]
    crest = [
        Vector2(turn / math.tau, 0.02 + 0.045 * abs(math.sin(turn)) + 0.012 * math.sin(3 * turn)) * width
        for turn in turns
    ]
    surface = shapes.gradient(size, colour + "c0", shapes.mix(colour, "#000000", 0.85) + "f0").copy()
    chance = Random(colour)
    for _glint in range(150):
        depth, x = chance.random() ** 2, chance.uniform(0, width)
        length = width * chance.uniform(0.05, 0.22) * (1 + depth)
        glint = pygame.transform.smoothscale(
            shapes.glow((64, 64), chance.choice(GLINTS)), (length, length / 11 + 2)
        )
        glint.set_alpha(round(190 * (1 - depth)))
        y = crest[1 + int(x / width * 64)].y + depth * height * 0.8
        surface.blits([(glint, (x - length / 2 - lap, y)) for lap in (-width, 0, width)], False)
    pygame.draw.polygon(surface, (0, 0, 0, 0), [(-width, -1), *crest, (2 * width, -1)])
    for point in crest * 5:
        side = round(width * chance.uniform(0.008, 0.035))
        foam = shapes.glow((2 * side, side), "#c8efe690", 0.2)
        x, y = point + Vector2(chance.uniform(-0.01, 0.01), 0.035 * chance.random() ** 3) * width
        surface.blits([(foam, (x - side - lap, y - side / 2)) for lap in (-width, 0, width)], False)
    return surface


def _flood(canvas: Canvas, field: Field, victims: Sequence[Vector2], progress: float) -> None:
    """The lake climbs the screen, and spines come out of the dark."""
    whole = field.layout.map
    depth = whole.h * FLOOD * (ease(span(progress, 0, 0.5)) - ease(span(progress, 0.75, 1)))
    size = canvas.px(WAVE), canvas.px(whole.h * FLOOD)
    for layer, colour in enumerate(("#1f5f60", "#0c2f38")):
        wave, drift = _wave(size, colour), (progress * (2.2 - 3.6 * layer) + layer / 3) % 1
        top = (whole.bottom - depth * (1 - 0.3 * layer)) * canvas.scale
        lefts = range(-round(drift * size[0]), canvas.surface.width, size[0])
        canvas.surface.blits([(wave, (left, top)) for left in lefts], False)
    for index, victim in enumerate(victims):
        for spine in range(3):
            start = 0.25 + 0.05 * index + 0.07 * spine
            if not start < progress < 0.88:
                continue
            mark = victim + Vector2(46 * spine - 46, (spine * 37 + index * 20) % 70 - 60)
            heading = (mark - field.heart).normalize()
            tip = field.heart.lerp(mark, 0.3 + 0.7 * span(progress, start, start + 0.09))
            butt, aside = tip - heading * 190, heading.rotate(90)
            canvas.glow(tip, (70, 70), "#7dffb0", 0.8, 0.1)
            for colour, near, far in SPINE:
                corners = [tip, butt + aside * near, butt - heading * 30, butt + aside * far]
                shapes.fill_smoothly(canvas.surface, colour, [corner * canvas.scale for corner in corners])
            sparks(canvas, mark, 60, "#c8efe6", span(progress, start + 0.09, start + 0.35), 8)
            ripple(canvas, mark, 70, "#8fe6dc", span(progress, start + 0.09, start + 0.3), 1)


def _rift(
    canvas: Canvas, line: Sequence[Vector2], widths: Sequence[float], progress: float, heat: float
) -> None:
    for point in line[2::6]:
        canvas.glow(point, (170, 120), "#d8400ca0", heat)
    for index in range(4, len(line) - 1, 4):
        fork = Vector2(line[index + 1] - line[index]).rotate(55 if index % 8 else -55) * widths[index]
        crack = line[index], line[index] + fork * 2, line[index] + fork * 2 + fork.rotate(-35) * 1.6
        for colour, width in ("#120603", 4), ("#c9480f", 1.5):
            canvas.stroke(crack, colour, width * heat)
    for colour, width, drop in RIFT if len(line) > 2 else ():
        banks = [
            [
                (point + Vector2(0, (drop + way * width) * share)) * canvas.scale
                for point, share in zip(line, widths, strict=False)
            ]
            for way in (1, -1)
        ]
        shapes.fill_smoothly(canvas.surface, colour, banks[0] + banks[1][::-1])
    for index, point in enumerate(line[3::7]):
        risen = (progress * 2.5 + index * 0.41) % 1
        canvas.glow(point, (46, 30), "#ffc45c", heat * arc(risen) * 0.8, 0.1)
        canvas.glow(point - Vector2(0, 20 + 90 * risen), (90, 90), "#2b211b", heat * arc(risen) * 0.7, 0.2)
        canvas.glow(
            point + Vector2(14 * math.sin(index + risen * 5), -130 * risen),
            (9, 9),
            "#ffb347",
            heat * (1 - risen),
            0.3,
        )


def _quake(canvas: Canvas, field: Field, victims: Sequence[Vector2], progress: float) -> None:
    """Burning rifts run under the team, and the roofs come down."""
    chance, foot = Random(7), Vector2(field.arena.centerx, field.arena.bottom - 50)
    gape = span(progress, 0, 0.3) - span(progress, 0.8, 1)
    for victim in victims:
        end = foot + (victim - foot) * 1.4
        rift = [
            foot.lerp(end, n / 42) + Vector2(chance.uniform(-6, 6), chance.uniform(-7, 7) + swerve)
            for n, swerve in enumerate(accumulate(chance.uniform(-11, 11) for _bend in range(43)))
        ]
        widths = [chance.uniform(0.5, 1.3) * gape * arc((n + 0.5) / len(rift)) for n in range(len(rift))]
        _rift(canvas, rift[: round(len(rift) * span(progress, 0, 0.35))], widths, progress, gape)
        sparks(canvas, victim, 150, "#ff8a3c", span(progress, 0.25, 0.8), 18)
    whole = field.layout.map
    for _stone in range(26):
        start, x, size = chance.uniform(0.1, 0.6), chance.uniform(0, whole.w), chance.uniform(7, 24)
        corners = [
            Vector2(size * chance.uniform(0.6, 1), 0).rotate(60 * n + 300 * progress) for n in range(6)
        ]
        centre = Vector2(x, (whole.h + 80) * span(progress, start, start + 0.38) ** 2 - 40)
        canvas.glow(centre - Vector2(0, 40), (50, 120), "#8a7660", 0.35 * (0 < centre.y < whole.h))
        for one, other in pairwise([*corners, corners[0]]):
            lit = 0.5 + (one + other).normalize().y / 2  # By the fire below.
            facet = [(centre + corner) * canvas.scale for corner in (one, other, corners[0] * 0.3)]
            shapes.fill_smoothly(canvas.surface, shapes.mix("#1d1713", "#a8683a", lit), facet)


def _feed(canvas: Canvas, field: Field, victims: Sequence[Vector2], progress: float) -> None:
    """Its tongue tastes each in turn."""
    turn, lick = divmod(min(progress, 0.999) * len(victims), 1)
    victim, reach = victims[int(turn)], min(1, 1.25 * arc(lick))
    mouth = field.heart + Vector2(0, 20)
    if reach > 0.03:
        points = _curve(mouth, victim, reach, math.copysign(70, mouth.x - victim.x), progress * 22)
        girths = [min(1, 0.25 + joint / 7) * (25 - 13 * (joint / JOINTS) ** 2) for joint in range(JOINTS + 1)]
        _drip(canvas, points, "#d9f0b0", progress)
        _limb(canvas, points, girths, ("#7c3a3c", "#6d3036", "#9a5a52", "#51222a"))
    sparks(canvas, victim, 120, "#d9f0b0", span(lick, 0.3, 1), 14)


ATTACKS: dict[str, Attack] = {
    ABHOTH.id: _overflow,
    GLAAKI.id: _flood,
    SHUDDE_MELL.id: _quake,
    TSATHOGGUA.id: _feed,
}

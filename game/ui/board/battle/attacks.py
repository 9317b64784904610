"""How each Ancient One strikes at the team."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

import pygame
from pygame import Surface, Vector2

from game.expansion.ancients.cards import ABHOTH, GLAAKI, SHUDDE_MELL, TSATHOGGUA
from game.ui import shapes
from game.ui.board.battle.field import Field
from game.ui.board.clips import arc, ease, span
from game.ui.board.piece_clips import ripple, sparks
from game.ui.cache import drawn
from game.ui.canvas import Canvas
from game.ui.shapes import Size

# It is given the middles of its victims' panels, and its progress.
Attack = Callable[[Canvas, Field, Sequence[Vector2], float], None]
JOINTS = 36
WAVE, FLOOD = 420, 0.55  # A wave's length, and the share of the screen that the lake takes.


def _curve(start: Vector2, end: Vector2, reach: float, bow: float, phase: float) -> list[Vector2]:
    """A wriggling line that has come `reach` of the way."""
    aside = (end - start).normalize().rotate(90)
    shares = (reach * joint / JOINTS for joint in range(JOINTS + 1))
    return [start.lerp(end, at) + aside * arc(at) * (bow + 22 * math.sin(at * 11 - phase)) for at in shares]


def _limb(canvas: Canvas, points: Sequence[Vector2], girths: Sequence[float], tones: Sequence[str]) -> None:
    """Rounded by its tones, from the outline to the gleam."""
    for depth, colour in enumerate(tones):
        share = 1 - (depth / len(tones)) ** 1.5
        joints = [
            ((point - Vector2(0.3, 0.7) * girth * (1 - share)) * canvas.scale, girth * share * canvas.scale)
            for point, girth in zip(points, girths, strict=True)
        ]
        for (start, radius), (end, _next) in pairwise(joints):
            pygame.draw.circle(canvas.surface, colour, end, radius)
            shapes.stroke(canvas.surface, colour, (start, end), 2 * radius)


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
        _limb(canvas, points, girths, ("#14160f", "#3c4034", "#5c6150", "#7d826c", "#b4b99a"))
        for joint in range(8 + index % 3, JOINTS + 1, 7):
            side = round(girths[joint] * 0.3) * 3
            for colour, share in ("#2a0f0a", 1.2), ("#e4dc9a", 1), ("#140c04", 0.4):
                canvas.disc(points[joint], side * share, colour)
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
    surface = shapes.gradient(size, colour + "a0", shapes.mix(colour, "#000000", 0.6) + "e0").copy()
    pygame.draw.polygon(surface, (0, 0, 0, 0), [(-width, -1), *crest, (2 * width, -1)])
    for depth, foam in (0.09, "#5fb5ad"), (0.04, "#7fd0c6"), (0, "#d5fff6"):
        for start in range(0, len(crest) - 1, 11 if depth else 1):
            streak = [
                point + Vector2(0, width * depth * (1 + start % 3))
                for point in crest[start : start + (5 if depth else 2)]
            ]
            shapes.stroke(surface, foam, streak, height / (260 if depth else 120))
    return surface


def _flood(canvas: Canvas, field: Field, victims: Sequence[Vector2], progress: float) -> None:
    """The lake climbs the screen, and spines come out of the dark."""
    whole = field.layout.map
    depth = whole.h * FLOOD * (ease(span(progress, 0, 0.5)) - ease(span(progress, 0.75, 1)))
    size = canvas.px(WAVE), canvas.px(whole.h * FLOOD)
    for layer, colour in enumerate(("#2f8f8a", "#0e3a44")):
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
            butt, aside = tip - heading * 170, heading.rotate(90) * 11
            for colour, flank in ("#39484c", aside), ("#cfe3df", -aside):
                corners = [corner * canvas.scale for corner in (tip, butt + flank, butt - heading * 16)]
                pygame.draw.polygon(canvas.surface, colour, corners)
                pygame.draw.aalines(canvas.surface, "#0a1214", True, corners)
            ripple(canvas, mark, 70, "#8fe6dc", span(progress, start + 0.09, start + 0.3), 1)


def _quake(canvas: Canvas, field: Field, victims: Sequence[Vector2], progress: float) -> None:
    """Burning rifts run under the team, and the roofs come down."""
    chance, foot = Random(7), Vector2(field.arena.centerx, field.arena.bottom - 50)
    gape = span(progress, 0, 0.3) - span(progress, 0.8, 1)
    for victim in victims:
        end = foot + (victim - foot) * 1.4
        rift = [
            foot.lerp(end, n / 14) + Vector2(chance.uniform(-16, 16), chance.uniform(-24, 24))
            for n in range(15)
        ]
        rift = rift[: round(15 * span(progress, 0, 0.35))]
        for colour, width in (("#120603", 15), ("#b53410", 9), ("#ffb347", 3.5)) if len(rift) > 2 else ():
            widths = [Vector2(0, width * gape * arc((n + 0.3) / len(rift))) for n in range(len(rift))]
            banks = [p + w for p, w in zip(rift, widths, strict=True)]
            banks += [p - w for p, w in zip(rift, widths, strict=True)][::-1]
            pygame.draw.polygon(canvas.surface, colour, [point * canvas.scale for point in banks])
        sparks(canvas, victim, 150, "#ff8a3c", span(progress, 0.25, 0.8), 18)
    whole = field.layout.map
    for _stone in range(26):
        start, x, size = chance.uniform(0.1, 0.6), chance.uniform(0, whole.w), chance.uniform(7, 24)
        corners = [
            Vector2(size * chance.uniform(0.6, 1), 0).rotate(60 * n + 300 * progress) for n in range(6)
        ]
        centre = Vector2(x, (whole.h + 80) * span(progress, start, start + 0.38) ** 2 - 40)
        for colour, facet in ("#2b231d", corners), ("#6b5846", [*corners[:4], Vector2()]):
            pygame.draw.polygon(
                canvas.surface, colour, [(centre + corner) * canvas.scale for corner in facet]
            )


def _feed(canvas: Canvas, field: Field, victims: Sequence[Vector2], progress: float) -> None:
    """Its tongue tastes each in turn."""
    turn, lick = divmod(min(progress, 0.999) * len(victims), 1)
    victim, reach = victims[int(turn)], min(1, 1.25 * arc(lick))
    mouth = field.heart + Vector2(0, 20)
    if reach > 0.03:
        points = _curve(mouth, victim, reach, math.copysign(70, mouth.x - victim.x), progress * 22)
        girths = [min(1, 0.25 + joint / 7) * (25 - 13 * (joint / JOINTS) ** 2) for joint in range(JOINTS + 1)]
        _limb(canvas, points, girths, ("#140608", "#3d1a20", "#5c2a32", "#7c4146", "#b58682"))
    sparks(canvas, victim, 120, "#d9f0b0", span(lick, 0.3, 1), 14)


ATTACKS: dict[str, Attack] = {
    ABHOTH.id: _overflow,
    GLAAKI.id: _flood,
    SHUDDE_MELL.id: _quake,
    TSATHOGGUA.id: _feed,
}

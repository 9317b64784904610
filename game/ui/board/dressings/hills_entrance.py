"""The coming of the Dunwich Horror. Nothing is seen of it but what it does, until it reaches the hill."""

import math
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.expansion.common.sheets import location_called
from game.text.language import _
from game.text.modules.hills import STIRRING_RULE
from game.text.numbers import say
from game.ui import art, shapes, theme
from game.ui.board.clips import Clip, Cue, animates, appear, ease, span, stepped
from game.ui.board.flourishes import ripple, shake
from game.ui.board.roads import along
from game.ui.board.stage import Stage
from game.ui.cache import drawn
from game.ui.canvas import Canvas, around

# In seconds, to match its sound: the first footfall, the time between them, the cry, and the board's return.
TREAD, STRIDE, SEEN, STANDS, SECONDS = 2.4, 0.6, 6.1, 10.3, 11.5
PRINTS, TREES, FLOCK, DROPS = 7, 19, 46, 70
WAY = "Whateley Farm", "Wizard's Hill", "Bishop's Brook Bridge", "Dunwich Village"
SHADOW = "#040308"
PAINTING = "scenes/horror"


@drawn
def _footprint(width: int) -> Surface:
    """Round as a barrel's head, and veined like a palm leaf."""
    side, chance = width * shapes.OVERSAMPLE, Random(9)
    large, middle = shapes.blank((side, side), SHADOW), Vector2(side / 2)
    for colour, radius, sunk in ("#8a6aa0", 0.5, 0), ("#2a1238", 0.45, 0), (SHADOW, 0.39, 0.05):
        rim = (Vector2(side * radius * chance.uniform(0.92, 1), 0).rotate(turn) for turn in range(0, 360, 12))
        pygame.draw.polygon(large, colour, [middle + point + Vector2(0, side * sunk) for point in rim])
    heel = middle + Vector2(0, side * 0.34)
    for turn in range(-72, 73, 18):
        vein = Vector2(0, -side * 0.62 * math.cos(math.radians(turn * 0.8))).rotate(turn)
        edges = [heel + (vein * 0.55).rotate(spread) for spread in (-5, 5)]
        pygame.draw.polygon(large, "#dc9cff", [heel, edges[0], heel + vein, edges[1]])
    return pygame.transform.smoothscale(large, (width, round(width * 0.66)))


def _draw_tree(canvas: Canvas, root: Vector2, height: float, lean: float) -> None:
    """A spruce in silhouette. `lean` is how far its top has turned, in degrees."""
    tiers, spine = 9, root * canvas.scale
    step, left, right = height * canvas.scale / tiers, list[Vector2](), list[Vector2]()
    for tier in range(tiers):
        up = Vector2(0, -step).rotate(lean * ((tier + 1) / tiers) ** 0.8)
        bough = up.rotate(90) * (1 - tier / tiers) * (1.75 + 0.3 * math.sin(tier * 5 + root.x))
        left += spine - bough - up * 0.3, spine + up - bough * 0.42
        right += spine + bough - up * 0.3, spine + up + bough * 0.42
        spine = spine + up
    shapes.fill_smoothly(canvas.surface, SHADOW, [*left, spine + up, *right[::-1]])


def _draw_trees(canvas: Canvas, view: FRect, risen: float, bulk: float, weight: float, now: float) -> None:
    """They part round the `bulk`, an x on the screen."""
    chance = Random(1928)
    for index in range(TREES):
        x = view.x + view.w * (index + chance.uniform(-0.3, 0.3)) / (TREES - 1)
        height = view.h * chance.uniform(0.22, 0.38)
        gap = (x - bulk) / (view.w * 0.13)
        lean = math.copysign(74, gap) * math.exp(-(gap**2) / 1.6)
        tremble = 2.5 * math.sin(now * 11 + index * 2)
        _draw_tree(
            canvas, Vector2(x, view.bottom + 8 + height * (1 - risen)), height, (lean + tremble) * weight
        )


def _draw_birds(canvas: Canvas, view: FRect, now: float) -> None:
    """They wheel over the hill while they call, and scatter at the first footfall."""
    chance = Random(1913)
    for _bird in range(FLOCK):
        size, phase, turn = chance.uniform(8, 22), chance.uniform(0, 6), chance.uniform(0, 360)
        radius = view.h * (chance.uniform(0.2, 0.55) + 1.1 * (1 - ease(span(now, 0, 1))))
        radius += view.w * span(now, TREAD, TREAD + 0.9) ** 2
        centre = view.center + Vector2(radius, 0).rotate(turn + now * 900 / size).elementwise() * Vector2(
            1.4, 0.7
        )
        beat = math.sin(now * 22 + phase)
        wing = (0.45, -0.2 - 0.4 * beat), (1.1, 0.1 - 0.8 * beat), (0.45, 0.14 - 0.25 * beat)
        half = (0.08, -0.28), *wing, (0.1, 0.2), (0.16, 0.5)
        outline = [*half, *((-x, y) for x, y in half[::-1])]
        corners = [(centre + Vector2(point) * size) * canvas.scale for point in outline]
        shapes.fill_smoothly(canvas.surface, SHADOW, corners)


def _trail(stage: Stage, hill: int) -> list[Vector2]:
    """Each print, left and right by turns, on its way round to the hill."""
    camera = stage.camera
    way = [*(camera.at(location_called(stage.game.rules, name)) for name in WAY), camera.at(hill)]
    stride = Vector2(0, camera.site * 0.3)
    steps = (along(way, index / (PRINTS - 1)) + stride * (-1) ** index for index in range(PRINTS - 1))
    return [*steps, way[-1]]


def _draw_omen(canvas: Canvas, view: FRect, text: str, alpha: float) -> None:
    if alpha > 0:
        box = around((canvas.box.centerx, view.y / 2), canvas.box.w - 60, 44)
        canvas.text(text, box, theme.Style("italic", 30), theme.BONE, 0.5, alpha)


def _draw_approach(canvas: Canvas, cue: Cue, now: float) -> None:
    stage, view, site = cue.stage, cue.stage.camera.view, cue.stage.camera.site
    trail, walked = _trail(stage, cue.event.place), max(0, now - TREAD) / STRIDE
    canvas.dim(canvas.box, 0.35 * span(now, 0, 0.6) + 0.3 * span(now, TREAD - 0.5, TREAD + 1))
    canvas.fill(FRect(0, 0, canvas.box.w, view.y * ease(span(now, 0, 0.3))), "#000000")
    with canvas.clipped_to(view):
        for index, centre in enumerate(trail[: math.ceil(walked)]):
            age = walked - index
            canvas.glow(centre, (site * 2.2, site * 1.5), "#b04dff", max(0.35, 1 - age / 2), 0.1)
            canvas.put(_footprint(canvas.px(site * 1.1)), centre, span(age, 0, 0.1))
            ripple(canvas, centre, site * 3.6, "#d9c6ee", age)
        bulk, weight = along(trail, (walked - 0.5) / (PRINTS - 1)).x, span(now, TREAD - 0.1, TREAD + 0.4)
        mist = shapes.gradient((canvas.px(view.w), canvas.px(view.h * 0.4)), "#6f5a9a00", "#8a74b8d0")
        canvas.put(mist, (view.centerx, view.bottom - view.h * 0.2), stepped(span(now, 0, 1.2), 8))
        _draw_trees(canvas, view, ease(span(now, 0, 0.6)), bulk, weight, 0 if stage.calm else now)
        if not stage.calm and now < TREAD + 0.9:
            _draw_birds(canvas, view, now)
    for text, start, end in (
        (_("The whippoorwills are calling. Then they stop."), 0.1, TREAD),
        (_("The trees are bending, and there is no wind."), TREAD, TREAD + 1.9),
        (_("Something is going up Sentinel Hill."), TREAD + 1.9, SEEN),
    ):
        _draw_omen(canvas, view, text, appear(span(now, start, end), 0.12))
    shake(canvas, stage, (3 + 1.6 * walked) * (1 - walked % 1) ** 3 * (walked > 0), now)


def _draw_rain(canvas: Canvas, now: float) -> None:
    chance, (width, height) = Random(15), canvas.surface.size
    streak = Vector2(-0.008 * width, 0.045 * height)
    for _drop in range(DROPS):
        fallen = (chance.random() + now * chance.uniform(1.2, 2)) % 1
        top = Vector2(chance.uniform(0, 1.18) * width, 0) + streak * fallen / 0.045
        pygame.draw.aaline(canvas.surface, "#77809a", top, top + streak)


def _draw_revelation(canvas: Canvas, cue: Cue, now: float) -> None:
    screen, shown = canvas.box, now - SEEN
    canvas.picture(PAINTING, screen)
    if not cue.stage.calm:
        _draw_rain(canvas, now)
    shake(canvas, cue.stage, 14 * (1 - span(shown, 0, 2.2)) ** 2, now)
    if dark := span(now, STANDS - 0.4, STANDS) + cue.stage.calm * (1 - span(shown, 0, 0.8)):
        canvas.dim(screen, dark)
    alpha = min(span(shown, 0.9, 1.4), 1 - span(now, STANDS - 0.5, STANDS - 0.2))
    title = around((screen.centerx, screen.bottom - 142), screen.w - 80, 70)
    canvas.text(_("The Dunwich Horror"), title, theme.BANNER, theme.ELDRITCH, 0.5, alpha)
    words = FRect(screen.centerx - 380, title.bottom + 4, 760, 96)
    canvas.paragraph(say(STIRRING_RULE), words, theme.Style("text", 19), theme.BONE, 0.5, alpha)


def _draw_standing(canvas: Canvas, cue: Cue, progress: float) -> None:
    camera = cue.stage.camera
    canvas.dim(canvas.box, 1 - ease(span(progress, 0, 0.4)))
    with canvas.clipped_to(camera.view):
        for delay in 0, 0.3:
            share = span(progress, delay, delay + 0.7)
            ripple(canvas, camera.at(cue.event.place), camera.site * 5, theme.UNSTABLE, share)


@animates("horror_came")
def _the_horror_comes(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        if progress < SEEN / SECONDS:
            if progress < 0.1:
                art.read_ahead(PAINTING, canvas.surface.size)
            _draw_approach(canvas, cue, progress * SECONDS)
        elif progress < STANDS / SECONDS:
            _draw_revelation(canvas, cue, progress * SECONDS)
        else:
            _draw_standing(canvas, cue, span(progress, STANDS / SECONDS, 1))

    hidden = SEEN / SECONDS, STANDS / SECONDS
    return Clip(SECONDS, draw, "horror", shows_at=hidden[1], on_map=False, covers=hidden, insists=True)

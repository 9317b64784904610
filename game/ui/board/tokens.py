"""The modules' tokens on the map."""

import math
from collections import Counter
from functools import lru_cache

from pygame import FRect, Vector2

from game.ui import theme, widgets
from game.ui.board import pieces
from game.ui.board.arrows import arrows_near
from game.ui.board.dressing import Token, dressings_for, tokens_in
from game.ui.board.monsters import beyond_the_view, bodies_near
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, around

SIDE = 0.72
BODY: pieces.Box = -0.25, -0.58, 0.5, 0.58
# Cultists keep to a location's right, and pawns above it.
USUAL_FEET = -0.62, 0.2
_FEET = sorted(
    ((x / 10 - 0.02, y / 10) for x in range(-13, 14) for y in range(-9, 14)),
    key=lambda feet: math.hypot(*feet) + 0.5 * math.dist(feet, USUAL_FEET) + (feet[1] > 0.85) * 9,
)


@lru_cache(512)
def _clear_feet(taken: tuple[pieces.Box, ...], index: int) -> pieces.Offset:
    """The nearest spot that covers nothing, earlier tokens included; failing that, the one that covers least."""
    boxes = [*map(FRect, (pieces.LANDMARK_BODY, *taken))]
    boxes += [pieces.body_at(_clear_feet(taken, earlier), BODY) for earlier in range(index)]

    def covered(feet: pieces.Offset) -> float:
        body = pieces.body_at(feet, BODY)
        return sum(part.w * part.h for box in body.collideobjectsall(boxes) for part in [body.clip(box)])

    return next((feet for feet in _FEET if covered(feet) < 0.004), None) or min(_FEET, key=covered)


def token_feet(stage: Stage, place: int, index: int = 0) -> Vector2:
    camera = stage.camera
    taken = (*camera.names_near.get(place, ()), *pieces.bodies_on(camera, stage.state, place))
    taken += (*bodies_near(stage, place), *beyond_the_view(camera, place), *arrows_near(stage, place))
    return camera.at(place) + Vector2(_clear_feet(taken, index)) * camera.site


def draw_token(canvas: Canvas, name: str, feet: Vector2, site: float, alpha: float = 1) -> FRect:
    side = site * SIDE
    box = around(feet - Vector2(0, side * 0.42), side, side)
    canvas.picture(f"tokens/{name}", box, alpha=alpha)
    return box.inflate(-side * 0.35, -side * 0.2)


def _placed_tokens(stage: Stage) -> list[tuple[Token, Vector2]]:
    placed, beside = [], Counter[int]()
    for token in tokens_in(stage.game):
        placed.append((token, token_feet(stage, token.place, beside[token.place])))
        beside[token.place] += 1
    return placed


def draw_dressings(canvas: Canvas, stage: Stage, view: FRect) -> None:
    site = stage.camera.site
    with canvas.clipped_to(view):
        for dressing in dressings_for(stage.game.rules):
            dressing.draw_on_map(canvas, stage)
        for token, feet in stage.once("tokens", lambda: _placed_tokens(stage)):
            target = Target("token", token.place, token.name)
            if stage.hidden == (token.name, token.place) or not view.collidepoint(feet):
                continue
            if glows := stage.controls.glows(target):
                # A glow alone is lost on the yellow land.
                canvas.disc(feet - Vector2(0, site * 0.3), site * 0.78, theme.INK)
                canvas.disc(feet - Vector2(0, site * 0.3), site * 0.74, "#ffc933", 3)
            elif not token.faint:
                canvas.glow(feet - Vector2(0, site * 0.26), (site * 0.85, site * 0.9), "#140c04", 0.55, 0.3)
            sway = Vector2(0, site * 0.015 * math.sin(canvas.time * 2 + token.place))
            box = draw_token(
                canvas,
                token.name,
                feet + sway,
                site * (0.7 if token.faint else 1),
                0.8 if token.faint and not token.owner else 1,
            )
            if token.owner:
                widgets.portrait(canvas, token.owner, True, feet + Vector2(-0.14, -0.1) * site, site * 0.3)
            box.inflate_ip(site * 0.22 * glows, site * 0.1 * glows)
            stage.offer(canvas, target, box.move(-sway).clip(view))
        for dressing in dressings_for(stage.game.rules):
            dressing.draw_pointers(canvas, stage)

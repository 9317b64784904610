"""Where monsters stand on a location, and how they are drawn. Offsets are in locations' widths."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.engine.game import Game
from game.engine.records import NONE
from game.engine.state import State
from game.expansion.mythos.monsters import Mythos, monster_called, traits_of
from game.ui import art, shapes, theme
from game.ui.board import pieces
from game.ui.board.camera import Camera
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.board.walks import monsters_in
from game.ui.cache import drawn
from game.ui.canvas import Canvas, around

SIDE, FEET = 0.84, 232 / 256  # A frame's side, and how far down it the feet are.
BODY: pieces.Box = -0.27, -0.62, 0.54, 0.76  # With its plate.
STATURES = {pieces.GIANT: 2.05}
CROWDED_SCALES = 1, 1, 0.9, 0.8, 0.72  # By how many share the location.
ALL_HIDDEN = "monsters", NONE  # For a clip that draws them all itself.
NEIGHBOURHOOD = 2.7

# What it costs to cover each thing, for each unit of area, against 1 for each unit of distance.
_NAME, _PIECE, _MONSTER, _NEIGHBOUR, _OWN_LANDMARK = 60, 30, 36, 14, 1.2
_FEET = sorted(
    (
        math.hypot(x / 12, (y / 10 - 0.25) * 0.9) + 0.1 * math.dist((x / 12, y / 10), (-0.6, 0.3)),
        x / 12,
        y / 10,
    )
    for x in range(-15, 16)
    for y in range(-9, 7)
)
Obstacle = tuple[pieces.Box, float]


class Stand(NamedTuple):
    place: int
    offset: pieces.Offset
    scale: float

    def feet(self, camera: Camera) -> Vector2:
        return camera.at(self.place) + Vector2(self.offset) * camera.site

    @property
    def body(self) -> pieces.Box:
        return _box(pieces.body_at(self.offset, BODY, self.scale))

    @property
    def mirrored(self) -> bool:
        """It faces its location."""
        return self.offset[0] > 0


def _box(rect: FRect) -> pieces.Box:
    return round(rect.x, 2), round(rect.y, 2), round(rect.w, 2), round(rect.h, 2)


@lru_cache(512)
def _best_feet(obstacles: tuple[Obstacle, ...], scale: float) -> pieces.Offset:
    boxes, best, least = [FRect(box) for box, _weight in obstacles], (0.0, 0.0), math.inf
    for distance, x, y in _FEET:
        if distance >= least:
            break
        body, cost = pieces.body_at((x, y), BODY, scale), distance
        for index in body.collidelistall(boxes):
            part = body.clip(boxes[index])
            cost += part.w * part.h * obstacles[index][1]
        if cost < least:
            best, least = (x, y), cost
    return best


def _obstacles(camera: Camera, state: State, place: int, placed: list[Stand]) -> Iterator[Obstacle]:
    yield from ((box, _NAME) for box in camera.names_near.get(place, ()))
    positions = camera.scenery.positions
    for other in {*camera.names_near, place}:
        apart = (Vector2(positions[other]) - positions[place]) / camera.site_in_map
        if apart.length() < NEIGHBOURHOOD:
            found = [(pieces.LANDMARK_BODY, _OWN_LANDMARK if other == place else _NEIGHBOUR)]
            found += [(body, _PIECE) for body in pieces.bodies_on(camera, state, other)]
            found += [(stand.body, _MONSTER) for stand in placed if stand.place == other]
            yield from ((_box(FRect(box).move(apart)), weight) for box, weight in found)


def stands_in(stage: Stage, state: State) -> dict[str, Stand]:
    """Of each monster on a location, those at the back first."""
    stands: dict[str, Stand] = {}
    for place in sorted(place for place in set(monsters_in(state).values()) if place >= 0):
        names = Mythos.of(state).at(place)
        crowd = CROWDED_SCALES[min(len(names), len(CROWDED_SCALES)) - 1]
        obstacles = tuple(_obstacles(stage.camera, state, place, [*stands.values()]))
        for name in sorted(names, key=lambda name: name != pieces.GIANT):
            scale = STATURES.get(name, crowd)
            feet = pieces.GIANT_FEET if name == pieces.GIANT else _best_feet(obstacles, scale)
            stands[name] = Stand(place, feet, scale)
            obstacles += ((stands[name].body, _MONSTER),)
    return dict(sorted(stands.items(), key=lambda pair: pair[1].offset[1]))


def stands_now(stage: Stage) -> dict[str, Stand]:
    return stage.once("monsters", lambda: stands_in(stage, stage.state))


def figure(
    canvas: Canvas, game: Game, name: str, site: float, phase: float, mirrored: bool = False
) -> Surface:
    return art.frame(f"monster_{monster_called(game, name).kind}", phase, canvas.px(site * SIDE), mirrored)


def idle_phase(canvas: Canvas, name: str) -> float:
    return canvas.time / 1.5 + sum(map(ord, name)) * 0.37


def draw_monster(
    canvas: Canvas,
    game: Game,
    name: str,
    feet: Vector2,
    site: float,
    mirrored: bool = False,
    alpha: float = 1,
    hurry: float = 0,
    reshape: Callable[[Surface], Surface] | None = None,
) -> None:
    """`hurry` is added to its idle loop. A reshaped figure keeps its feet on the spot."""
    picture = figure(canvas, game, name, site, idle_phase(canvas, name) + hurry, mirrored)
    picture = reshape(picture) if reshape else picture
    canvas.put(picture, feet - Vector2(0, picture.height / canvas.scale * (FEET - 0.5)), alpha)


@drawn
def _plate(emblem: int, toughness: int, wounds: int, height: int) -> Surface:
    """The emblem, and a pip for each point of toughness. A wound empties one and strikes it through."""
    pitch, start = round(height * 0.56), height if emblem != NONE else height // 4
    size = start + pitch * toughness + height // 4, height
    fill, rim = (
        (theme.NIGHT, theme.ELDRITCH)
        if emblem == NONE
        else (theme.TOWN_DARKS[emblem], theme.TOWN_LIGHTS[emblem])
    )
    surface = shapes.rounded(size, fill, height // 2).copy()
    surface.blit(shapes.rounded(size, rim, height // 2, max(1, height // 14)))
    if emblem != NONE:
        mark = art.icon(theme.TOWN_IDS[emblem], (round(height * 0.72),) * 2, rim)
        surface.blit(mark, mark.get_rect(center=(height * 0.58, height / 2)))
    for index in range(toughness):
        pip = (
            shapes.ellipse((round(height * 0.42),) * 2, theme.BONE)
            if index < toughness - wounds
            else art.icon("close", (round(height * 0.66),) * 2, "#ff5040")
        )
        surface.blit(pip, pip.get_rect(center=(start + pitch * (index + 0.5), height / 2)))
    return surface


def plate_of(game: Game, name: str) -> tuple[int, int, int]:
    toughness = traits_of(game, game.state.active, name).toughness
    return monster_called(game, name).emblem, toughness, Mythos.of(game.state).wounds.get(name, 0)


def draw_plate(
    canvas: Canvas, plate: tuple[int, int, int], feet: Vector2, site: float, alpha: float = 1
) -> None:
    height = min(24, max(13, site * 0.21))
    canvas.put(_plate(*plate, canvas.px(height)), feet + Vector2(0, height * 0.25), alpha)


def draw_monsters(canvas: Canvas, stage: Stage) -> None:
    """Those on the map, each of them a thing to click."""
    if stage.hidden == ALL_HIDDEN:
        return
    game, camera = stage.game, stage.camera
    plates = stage.once("plates", lambda: {name: plate_of(game, name) for name in stands_now(stage)})
    seen = [(name, stand) for name, stand in stands_now(stage).items() if camera.sees(stand.place, 1.5)]
    for name, stand in seen:
        target, feet, site = (
            Target("monster", stand.place, name),
            stand.feet(camera),
            camera.site * stand.scale,
        )
        box = around(feet - Vector2(0, site * 0.24), site * 0.48, site * 0.72).clip(camera.view)
        hovered = bool(box.w and box.h) and stage.offer(canvas, target, box)
        if hovered or stage.controls.glows(target):
            colour = "#ffe06a" if stage.controls.glows(target) else theme.WHITE
            canvas.glow(feet - Vector2(0, site * 0.28), (site * 0.95, site), colour, 1, 0.45)
        draw_monster(canvas, game, name, feet, site, stand.mirrored)
    for name, stand in seen:
        draw_plate(canvas, plates[name], stand.feet(camera), camera.site * stand.scale)

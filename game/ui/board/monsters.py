"""Where monsters stand on a location, and how they are drawn. Offsets are in locations' widths."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.engine.game import Game
from game.engine.records import NONE
from game.engine.state import State
from game.expansion.hills.rules import Hills
from game.expansion.mythos.monsters import Mythos, monster_called, traits_of
from game.ui import art, shapes, theme
from game.ui.board import pieces
from game.ui.board.camera import Camera
from game.ui.board.roads import PLATE_DROP
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.board.walks import monsters_in
from game.ui.cache import drawn
from game.ui.canvas import Canvas, around

SIDE, FEET = 0.84, 232 / 256  # A frame's side, and how far down it the feet are.
BODY: pieces.Box = -0.27, -0.62, 0.54, 0.76  # With its plate.
LEAD_BODY: pieces.Box = 0.34, -0.13, 0.52, 0.52  # The leads that lie on a hill location.
LEAST_WIDTH = 0.62  # A plate does not shrink with its figure.
STATURES = {pieces.GIANT: 2.35}  # Any taller, and its face is behind the next name.
CROWDED_SCALES = 1, 1, 0.9, 0.84, 0.8  # By how many share the location.
ALL_HIDDEN = "monsters", NONE  # For a clip that draws them all itself.
NEIGHBOURHOOD = 2.7
MARGIN = 0.3  # The paper's scorched edge.
STRAYS = 0.8  # One that must stand further than this from its location is tied to it by a line.
TETHER = "#5c0f0b"

# What it costs to cover each thing, for each unit of area, against 1 for each unit of distance.
_NAME, _PIECE, _MONSTER, _NEIGHBOUR, _OWN_LANDMARK = 90, 30, 70, 6, 3
_SHUFFLE = 0.8  # And to leave its spot, where a player may be about to click it.
_PRECINCT: pieces.Box = -0.8, -0.95, 1.6, 1.55  # A monster there would seem to be on that location.
_USUAL_FEET, _BELOW_THE_NAME = (-0.6, 0.3), 0.6


def _remoteness(x: float, y: float) -> float:
    return (
        math.hypot(x, (y - 0.25) * 0.9) + 0.1 * math.dist((x, y), _USUAL_FEET) + (y > _BELOW_THE_NAME) * 0.7
    )


_FEET = sorted((_remoteness(x / 12, y / 10), x / 12, y / 10) for x in range(-21, 22) for y in range(-9, 15))
Obstacle = tuple[pieces.Box, float]


class Stand(NamedTuple):
    place: int
    offset: pieces.Offset
    scale: float

    def feet(self, camera: Camera) -> Vector2:
        return camera.at(self.place) + Vector2(self.offset) * camera.site

    @property
    def body(self) -> pieces.Box:
        return _box(_room_at(self.offset, self.scale))

    @property
    def mirrored(self) -> bool:
        """It faces its location."""
        return self.offset[0] > 0


def _room_at(feet: pieces.Offset, scale: float) -> FRect:
    body = pieces.body_at(feet, BODY, scale)
    return body.inflate(max(0, LEAST_WIDTH - body.w) * (scale < 1), 0)


def _box(rect: FRect) -> pieces.Box:
    return round(rect.x, 2), round(rect.y, 2), round(rect.w, 2), round(rect.h, 2)


@lru_cache(512)
def _best_feet(obstacles: tuple[Obstacle, ...], scale: float, before: pieces.Offset | None) -> pieces.Offset:
    boxes, best, least = [FRect(box) for box, _weight in obstacles], (0.0, 0.0), math.inf
    for distance, x, y in _FEET:
        if distance >= least:
            break
        body, cost = (
            _room_at((x, y), scale),
            distance + _SHUFFLE * math.dist((x, y), before or (x, y)),
        )
        for index in body.collidelistall(boxes):
            part = body.clip(boxes[index])
            cost += part.w * part.h * obstacles[index][1]
        if cost < least:
            best, least = (x, y), cost
    return best


def _apart(camera: Camera, place: int, other: int) -> Vector2:
    positions = camera.scenery.positions
    return (Vector2(positions[other]) - positions[place]) / camera.site_in_map


def beyond_the_view(camera: Camera, place: int) -> Iterator[pieces.Box]:
    """Off the view or the paper, where a piece would be cut short or lost in the dark."""
    if not camera.shows_all:
        return
    paper, reach = camera.lands[camera.land_of(place)].paper, NEIGHBOURHOOD
    top, bottom = ((y - camera.at(place).y) / camera.site for y in (camera.view.top, camera.view.bottom))
    left, right = (
        (x - camera.scenery.positions[place][0]) / camera.site_in_map for x in (paper.left, paper.right)
    )
    for y in max(top, -reach) - reach, min(bottom, reach):
        yield -reach, round(y, 1), 2 * reach, reach
    for x in max(left + MARGIN, -reach) - reach, min(right - MARGIN, reach):
        yield round(x, 1), -reach, reach, 2 * reach


def _obstacles(camera: Camera, state: State, place: int, placed: list[Stand]) -> Iterator[Obstacle]:
    yield from ((box, _NAME) for box in camera.names_near.get(place, ()))
    yield from ((box, _NAME) for box in beyond_the_view(camera, place))
    leads = Hills.of(state).leads if Hills.tag in state.parts else ()
    for other in {*camera.names_near, place}:
        apart = _apart(camera, place, other)
        if apart.length() < NEIGHBOURHOOD:
            found = [(pieces.LANDMARK_BODY, _OWN_LANDMARK) if other == place else (_PRECINCT, _NEIGHBOUR)]
            found += [(body, _PIECE) for body in pieces.bodies_on(camera, state, other)]
            found += [(LEAD_BODY, _NAME)] * (other in leads)
            found += [(stand.body, _MONSTER) for stand in placed if stand.place == other]
            yield from ((_box(FRect(box).move(apart)), weight) for box, weight in found)


def stands_in(stage: Stage, state: State) -> dict[str, Stand]:
    """Of each monster on a location, those at the back first."""
    stands: dict[str, Stand] = {}
    for place in sorted(place for place in set(monsters_in(state).values()) if place >= 0):
        names = Mythos.of(state).at(place)
        crowd = CROWDED_SCALES[min(len(names), len(CROWDED_SCALES)) - 1]
        obstacles = tuple(_obstacles(stage.camera, state, place, [*stands.values()]))
        before = {name: offset for name, (where, offset) in stage.footprints.items() if where == place}
        for name in sorted(names, key=lambda name: (name != pieces.GIANT, name not in before)):
            scale = STATURES.get(name, crowd)
            feet = (
                pieces.GIANT_FEET if name == pieces.GIANT else _best_feet(obstacles, scale, before.get(name))
            )
            stands[name] = Stand(place, feet, scale)
            obstacles += ((stands[name].body, _MONSTER),)
    return dict(sorted(stands.items(), key=lambda pair: pair[1].offset[1]))


def stands_now(stage: Stage) -> dict[str, Stand]:
    def settle() -> dict[str, Stand]:
        stands = stands_in(stage, stage.state)
        stage.footprints = {name: (stand.place, stand.offset) for name, stand in stands.items()}
        return stands

    return stage.once("monsters", settle)


def bodies_near(stage: Stage, place: int) -> Iterator[pieces.Box]:
    """What the monsters on and around a location cover, from its centre."""
    for stand in stands_now(stage).values():
        if (apart := _apart(stage.camera, place, stand.place)).length() < NEIGHBOURHOOD:
            yield _box(FRect(stand.body).move(apart))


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


def draw_aura(canvas: Canvas, feet: Vector2, site: float) -> None:
    """It sets a monster apart from the buildings, which are as colourful."""
    canvas.glow(feet - Vector2(0, site * 0.26), (site * 0.98, site * 1.05), "#7a0a06f0", 1, 0.45)


def _draw_tether(canvas: Canvas, camera: Camera, stand: Stand) -> None:
    start, end = stand.feet(camera), camera.at(stand.place) + Vector2(0, PLATE_DROP * camera.site)
    if (length := start.distance_to(end) / camera.site) > STRAYS:
        for dot in range(2, round((length - 0.45) * 9)):
            canvas.disc(start.lerp(end, dot / 9 / length), camera.site * 0.07, TETHER)


def draw_monsters(canvas: Canvas, stage: Stage) -> list[FRect]:
    """Those on the map, each of them a thing to click. Gives what they cover."""
    if stage.hidden == ALL_HIDDEN or not (stands := stands_now(stage)):
        return []
    game, camera = stage.game, stage.camera
    plates = stage.once("plates", lambda: {name: plate_of(game, name) for name in stands})
    seen = [
        (Target("monster", stand.place, name), stand, stand.feet(camera), camera.site * stand.scale)
        for name, stand in stands.items()
        if camera.sees(stand.place, 1.5)
    ]
    for target, stand, feet, site in seen:
        _draw_tether(canvas, camera, stand)
        hovered = stage.offer(canvas, target, around(feet - Vector2(0, site * 0.24), site * 0.5, site * 0.74))
        if hovered or stage.controls.glows(target):
            colour = "#ffe06a" if stage.controls.glows(target) else theme.WHITE
            canvas.glow(feet - Vector2(0, site * 0.28), (site * 0.95, site), colour, 1, 0.45)
        else:
            draw_aura(canvas, feet, site)
    for target, stand, feet, site in seen:
        draw_monster(canvas, game, str(target.what), feet, site, stand.mirrored)
    for target, _stand, feet, site in seen:
        draw_plate(canvas, plates[str(target.what)], feet, site)
    return [pieces.body_at(feet, BODY, site) for _target, _stand, feet, site in seen]

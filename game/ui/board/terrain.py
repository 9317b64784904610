"""The ground under the pieces: the map's pictures, roads, bridges and town names."""

import math
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.transform import scale, smoothscale
from pygame.typing import Point

from game.storage.scenery import Backdrop, GameMap
from game.ui import art, lettering, shapes, theme
from game.ui.board.camera import Camera
from game.ui.board.roads import Roads, along
from game.ui.canvas import Canvas, around

OVERVIEW_SIDE = 1600
LARGEST_TILE = 512  # A picture shown larger than this is scaled only where it is seen.
LONG_TOWN_NAME = 10  # Letters; a longer one is written smaller.
LIGHT_KEPT = 0.925, 0.94, 0.96  # Of red, green and blue, at each awakening.
CASING, PAVING, STONE, BALLAST = "#33261a", "#f6ecd0", "#a39a88", "#c9bb9c"


class Terrain:
    """Painting is slow. While the view moves, a small overview and the last painting stand in."""

    def __init__(self, game_map: GameMap, camera: Camera, roads: Roads) -> None:
        self.game_map, self.camera, self.roads = game_map, camera, roads
        self._painting: Surface | None = None
        self._painted_for: tuple[float, ...] = ()
        self._painted_at = Vector2()
        self._awake = 0
        self._overview: Surface | None = None

    def draw(self, canvas: Canvas, moving: bool, awake: int) -> None:
        camera = self.camera
        area, zoom = canvas.pixels(camera.view), camera.zoom * canvas.scale
        corner = camera.centre - Vector2(area.size) / zoom / 2
        if awake != self._awake:
            if awake < self._awake:
                self._painting = self._overview = None
            for painting in filter(None, (self._painting, self._overview)):
                _darken(painting, awake - self._awake)
            self._awake = awake
        same_scale = self._painted_for == (zoom, *area.size)
        if self._painting is None or not (moving or (same_scale and corner == self._painted_at)):
            self._painting = self._paint(area.size, corner, zoom)
            self._painted_for, self._painted_at, same_scale = (zoom, *area.size), corner, True
        if not same_scale or corner != self._painted_at:
            self._draw_overview(canvas.surface, area, corner, zoom)
        if same_scale:
            shift = (self._painted_at - corner) * zoom
            canvas.surface.blit(self._painting, (area.x + round(shift.x), area.y + round(shift.y)))

    def draw_town_names(self, canvas: Canvas) -> list[FRect]:
        """Apart from the painting, so that they stay bright as it darkens. Gives their boxes."""
        camera, site, boxes = self.camera, self.camera.site, []
        for town, label in enumerate(self.game_map.scenery.town_labels):
            if label and camera.view.inflate(site * 12, site).collidepoint(centre := camera.to_screen(label)):
                name = self.game_map.board.towns[town]
                size = _paint_town_name(
                    canvas.surface, name, town, centre * canvas.scale, site * canvas.scale
                )
                boxes.append(around(centre, *size / canvas.scale))
        return boxes

    def _draw_overview(self, surface: Surface, area: Rect, corner: Vector2, zoom: float) -> None:
        world = self.camera.world
        if self._overview is None:
            shrink = OVERVIEW_SIDE / max(world.size)
            size = math.ceil(world.w * shrink), math.ceil(world.h * shrink)
            self._overview = self._paint(size, Vector2(world.topleft), shrink)
        box = FRect((world.topleft - corner) * zoom + area.topleft, Vector2(world.size) * zoom)
        if not box.contains(area):
            surface.fill(theme.NIGHT, area)
        _stretch(surface, self._overview, box, scale)

    def _paint(self, size: tuple[int, int], corner: Vector2, zoom: float) -> Surface:
        def placed(point: Point) -> Vector2:
            return (point - corner) * zoom

        surface = Surface(size).convert()
        surface.fill(theme.NIGHT)
        scenery = self.game_map.scenery
        for land in self.camera.lands:
            sheet = FRect(placed(land.paper.topleft), Vector2(land.paper.size) * zoom)
            _stretch(surface, art.source("parchment", 0), sheet, scale if scenery.backdrops else smoothscale)
        seen = FRect(corner, Vector2(size) / zoom)
        for backdrop in scenery.backdrops:
            _paint_backdrop(surface, backdrop, seen, zoom)
        site = self.camera.site_in_map * zoom
        _paint_railway(surface, [*map(placed, self.roads.railway)], site)
        self._paint_roads(surface, placed, seen.inflate(site / zoom, site / zoom), site)
        _darken(surface, self._awake)
        return surface

    def _paint_roads(
        self, surface: Surface, placed: Callable[[Point], Vector2], seen: FRect, site: float
    ) -> None:
        for middle, heading in self.roads.bridges:
            if not seen.collidepoint(middle):
                continue
            centre, span, side = placed(middle), heading * site * 0.17, heading.rotate(90) * site * 0.1
            shapes.stroke(surface, CASING, [centre - span, centre + span], site * 0.22)
            shapes.stroke(surface, STONE, [centre - span * 0.96, centre + span * 0.96], site * 0.17)
            for way in 1, -1:
                wall = [
                    centre + span * t + side * way * (1 + 0.5 * t**4) for t in (-1.2, -1, -0.6, 0.6, 1, 1.2)
                ]
                shapes.stroke(surface, CASING, wall, site * 0.03)
        courses = [[placed(point) for point in course] for course in self.roads.courses_in(seen)]
        for colour, width in (CASING, 0.105), (PAVING, 0.055):
            for course in courses:
                shapes.stroke(surface, colour, course, site * width)


def _paint_railway(surface: Surface, course: list[Vector2], site: float) -> None:
    shapes.stroke(surface, BALLAST, course, site * 0.19)
    sleepers = round(sum(start.distance_to(end) for start, end in pairwise(course)) / (site * 0.1))
    rails: tuple[list[Vector2], ...] = [], []
    for share in (index / sleepers for index in range(sleepers)):
        middle = along(course, share)
        side = (along(course, share + 0.01) - middle).normalize().rotate(90) * site
        shapes.stroke(surface, CASING, [middle - side * 0.085, middle + side * 0.085], site * 0.03)
        for rail, way in zip(rails, (-0.048, 0.048), strict=True):
            rail.append(middle + side * way)
    for rail in rails:
        shapes.stroke(surface, theme.INK, rail, site * 0.02)


def _stretch(
    surface: Surface,
    picture: Surface,
    box: FRect,
    resize: Callable[[Surface, Point], Surface],
    alpha: float = 1,
) -> None:
    """Scales only the part that will be seen."""
    seen = box.clip(surface.get_clip())
    if seen.w < 1 or seen.h < 1:
        return
    across, down = picture.width / box.w, picture.height / box.h
    part = Rect((seen.x - box.x) * across, (seen.y - box.y) * down, seen.w * across + 2, seen.h * down + 2)
    part = part.clip(picture.get_rect())
    size = math.ceil(min(part.w / across, 2 * seen.w)), math.ceil(min(part.h / down, 2 * seen.h))
    scaled = resize(picture.subsurface(part), size)
    if alpha < 1:
        scaled.set_alpha(round(255 * alpha))
    surface.blit(scaled, (box.x + part.x / across, box.y + part.y / down))


def _paint_backdrop(surface: Surface, backdrop: Backdrop, seen: FRect, zoom: float) -> None:
    """A backdrop's corners are in order from west to east."""
    (width, height), (left, top), bottom = backdrop.size, seen.topleft, seen.bottom
    first, last = (bisect_left(backdrop.corners, (x,)) for x in (left - width, seen.right))
    corners = [
        ((x - left) * zoom, (y - top) * zoom)
        for x, y in backdrop.corners[first:last]
        if top - height < y < bottom
    ]
    if not corners:
        return
    size = Vector2(width, height) * zoom
    picture = art.map_picture(backdrop.picture, size.y)
    if max(size) > LARGEST_TILE:
        for corner in corners:
            _stretch(surface, picture, FRect(corner, size), smoothscale, backdrop.opacity)
        return

    @cache
    def tile(width: int, height: int) -> Surface:
        scaled = smoothscale(picture, (width, height))
        if backdrop.opacity < 1:
            scaled.set_alpha(round(255 * backdrop.opacity))
        return scaled

    # Each edge is rounded by itself, so that neighbours neither overlap nor leave a gap.
    across, down = size
    boxes = ((round(x), round(y), round(x + across), round(y + down)) for x, y in corners)
    surface.fblits(
        [(tile(right - x, foot - y), (x, y)) for x, y, right, foot in boxes if right > x and foot > y]
    )


def _paint_town_name(surface: Surface, name: str, town: int, centre: Vector2, site: float) -> Vector2:
    size = max(1, round(site * 0.27 * min(1, max(0.5, LONG_TOWN_NAME / max(1, len(name))))))
    title = lettering.outlined(name.upper(), "title", size, theme.BONE, theme.TOWN_DARKS[town])
    badge = round(size * 1.15)
    left = centre.x - (title.width + badge * 1.2) / 2
    for picture in (
        shapes.ellipse((badge, badge), theme.TOWN_DARKS[town]),
        art.icon(theme.TOWN_IDS[town], (max(1, round(badge * 0.68)),) * 2, theme.TOWN_LIGHTS[town]),
    ):
        surface.blit(picture, picture.get_rect(center=(left + badge / 2, centre.y)))
    surface.blit(title, title.get_rect(midleft=(left + badge * 1.2, centre.y)))
    return Vector2(title.width + badge * 1.2, badge)


def _darken(surface: Surface, awakenings: int) -> None:
    """The lamp fails as the Old Ones wake."""
    if awakenings:
        night = [round(255 * kept**awakenings) for kept in LIGHT_KEPT]
        surface.fill(night, special_flags=pygame.BLEND_RGB_MULT)

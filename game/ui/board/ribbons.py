"""The locations' names, each on a ribbon with its marks."""

from attrs import frozen
from pygame import FRect, Vector2

from game.engine.board import UNSTABLE
from game.expansion.mythos.monsters import MYTHOS
from game.rules.relics import is_warded
from game.text.language import noun
from game.ui import cards, lettering, shapes, theme
from game.ui.board import pieces
from game.ui.board.camera import READABLE_SITE
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas, around

LONGEST_NAME = 2.2  # In locations. A longer one is cut short, and its tip gives all of it.
LONGEST_HILL_NAME = 3.0  # They stand further apart.
_BADGE, _RIBBON_ENDS = 15, 32
_RIBBON = ((0.0, 0.0), (1.0, 0.0), (0.965, 0.5), (1.0, 1.0), (0.0, 1.0), (0.035, 0.5))


@frozen
class Lettering:
    """Where one picture of the ground has its names."""

    ribbons: dict[int, FRect]
    towns: list[FRect]
    near: dict[int, tuple[pieces.Box, ...]]


def _part_tips(ribbons: list[FRect]) -> None:
    """Two ribbons whose tips cross each give way by half."""
    for left in ribbons:
        for right in left.inflate(10, 6).collideobjectsall(ribbons):
            crossing = left.right + 5 - right.left
            if 0 < crossing < _RIBBON_ENDS * 0.75:
                left.x -= crossing / 2
                right.x += crossing / 2


def letter(canvas: Canvas, stage: Stage, seen: list[int], towns: list[FRect]) -> Lettering:
    site = stage.camera.site
    named = seen if site >= READABLE_SITE - 0.5 else []
    ribbons = {place: _ribbon_box(canvas, stage, place, canvas.text_scale) for place in named}
    names = [*ribbons.values(), *towns]
    for place in named if canvas.text_scale > 1 else ():
        if len(ribbons[place].inflate(4, 2).collidelistall(names)) > 1:
            ribbons[place] = _ribbon_box(canvas, stage, place, 1)
    _part_tips([*ribbons.values()])
    names, near, view = [*ribbons.values(), *towns], {}, stage.camera.view
    names += filter(None, [stage.camera.land.signpost])
    if stage.camera.shows_all:  # Then pieces keep off the edges too.
        names += [view.move(view.w * x, view.h * y) for x, y in ((-1, 0), (1, 0), (0, -1))]
    for place in seen:
        x, y = centre = stage.camera.at(place)
        near[place] = tuple(
            # Rounded, so that a pan finds the same places for the pieces.
            (
                round((box.x - x) / site, 2),
                round((box.y - y) / site, 2),
                round(box.w / site, 2),
                round(box.h / site, 2),
            )
            for box in around(centre, site * 3.6, site * 2.8).collideobjectsall(names)
        )
    return Lettering(ribbons, towns, near)


def _badges(stage: Stage, place: int) -> list[tuple[str, str]]:
    location, rules = stage.game_map.board.locations[place], stage.game.rules
    return [
        (icon, colour)
        for present, icon, colour in (
            (location.bus and place not in stage.ruins, "bus", theme.LAMP),
            (place in stage.game_map.board.railway and bool(location.ground), "train", theme.LAMP),
            (location.ground == UNSTABLE, "vortex", theme.UNSTABLE),
            (location.cure, "cure", theme.SANITY),
            (location.shelter and MYTHOS in rules.modules, "shelter", theme.GOOD),
            (location.star, cards.star_icon(rules, place), theme.ELDRITCH),
            (is_warded(stage.game, place), "seal", theme.WHITE),
        )
        if present
    ]


def _ribbon_box(canvas: Canvas, stage: Stage, place: int, grown: float) -> FRect:
    location, site = stage.game_map.board.locations[place], stage.camera.site
    height = canvas.line_height(theme.STRONG) * grown / canvas.text_scale + 2
    extras = _BADGE * len(_badges(stage, place)) + _RIBBON_ENDS
    plain_width = canvas.text_width(noun(location.name), theme.STRONG) / canvas.text_scale
    if location.ground:  # Over so many letters, the estimate from a larger size falls short.
        exact = lettering.width_of(noun(location.name), theme.STRONG.face, canvas.px(theme.STRONG.size))
        plain_width = max(plain_width, exact / canvas.scale - 2)
    # Enlarged names grow only as far as their neighbours leave room.
    name_width = (
        max(plain_width + 3 * (canvas.text_scale > 1), min(plain_width * grown, site * 1.8 - extras)) + 1
    )
    name_width = min(name_width, site * (LONGEST_HILL_NAME if location.ground else LONGEST_NAME))
    box = around(stage.camera.at(place) + Vector2(0, site * 0.42 + height / 2), name_width + extras, height)
    # A map that is shown whole cannot be panned to a name at its edge.
    whole = stage.camera.shows_all and place in stage.camera.land.places
    return box.clamp(stage.camera.view.inflate(-6, -6)) if whole else box


def draw_ribbon(canvas: Canvas, stage: Stage, place: int, box: FRect, glowing: bool) -> None:
    location = stage.game_map.board.locations[place]
    badges, region = _badges(stage, place), stage.game.routes.region_of[place]
    edge = theme.LAMP if glowing else theme.TOWN_COLOURS[region]
    canvas.put(shapes.polygon(canvas.size(box.inflate(4, 3)), edge, _RIBBON), box.center)
    canvas.put(shapes.polygon(canvas.size(box), "#17120e", _RIBBON), box.center)
    canvas.icon(theme.TOWN_IDS[region], (box.x + 13, box.centery), 12, theme.TOWN_LIGHTS[region])
    name = FRect(box.x + 22, box.y, box.w - _BADGE * len(badges) - _RIBBON_ENDS, box.h)
    canvas.text(noun(location.name), name, theme.STRONG, theme.LAMP if glowing else theme.BONE, 0.5)
    for index, (icon, colour) in enumerate(badges):
        canvas.icon(icon, (name.right + 9 + index * _BADGE, box.centery), 13, colour)

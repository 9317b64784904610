"""The danger overlay: each location's odds, and each Shoggoth's route."""

from itertools import pairwise

from pygame import Vector2

from game.ai.odds import Odds, shoggoth_route
from game.text.language import _, ngettext
from game.text.names import percent
from game.ui import shapes, theme
from game.ui.board import pieces
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas, around


def legend(odds: Odds) -> str:
    return _(
        "Evil Stirs in the next draw: {chance}. Badges give this turn's chance of a cultist and, in red, of a "
        "ritual. They count the summoning cards and their reshuffle, but no dice, relics, new Old One or new Shoggoth."
    ).format(chance=percent(odds.evil_stirs))


def _badge(canvas: Canvas, centre: Vector2, icon: str, text: str, fill: str, ink: str) -> None:
    box = around(centre, canvas.text_width(text, theme.STRONG) + 28, canvas.line_height(theme.STRONG) + 3)
    canvas.put(shapes.rounded(canvas.size(box.inflate(2, 2)), ink, canvas.px(9)), box.center)
    canvas.put(shapes.rounded(canvas.size(box), fill, canvas.px(8)), box.center)
    canvas.icon(icon, (box.x + 12, box.centery), 14, ink)
    canvas.text(text, box.inflate(-10, 0), theme.STRONG, ink, 1)


def draw_overlay(canvas: Canvas, stage: Stage, odds: Odds) -> None:
    camera, site = stage.camera, stage.camera.site
    routes = [shoggoth_route(stage.game, place) for place in dict.fromkeys(stage.state.shoggoths)]
    for colour, width in ("#06281a", 0.085), (theme.ELDRITCH, 0.04):
        for road in (road for route in routes for road in pairwise(route)):
            course = [camera.to_screen(point) * canvas.scale for point in stage.roads.course(*road)[3:-3]]
            shapes.stroke(canvas.surface, colour, course, site * width * canvas.scale)
    for place, (cultist, ritual) in enumerate(zip(odds.cultist, odds.ritual, strict=True)):
        if camera.sees(place):
            centre = camera.at(place) + Vector2(0, site * 0.2)
            if cultist:
                _badge(canvas, centre, "cultist", percent(cultist), theme.NIGHT, theme.BONE)
            if ritual:
                _badge(
                    canvas,
                    centre - Vector2(0, 23 * canvas.text_scale),
                    "warning",
                    percent(ritual),
                    "#a3150e",
                    theme.WHITE,
                )
    for route in routes:
        text = ngettext("{count} step", "{count} steps", len(route)).format(count=len(route))
        feet = pieces.shoggoth_feet(camera, route[0], 0)
        _badge(canvas, feet - Vector2(site * 0.3, site * 0.08), "shoggoth", text, "#06281a", theme.ELDRITCH)

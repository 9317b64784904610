"""The danger overlay: each location's odds, and each Shoggoth's route."""

from itertools import groupby, pairwise

from pygame import FRect, Vector2

from game.ai.odds import Odds, shoggoth_route
from game.text.language import _, ngettext
from game.text.names import percent
from game.ui import shapes, theme
from game.ui.board import pieces
from game.ui.board.dressing import dressings_for
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas, around

# Where a badge may move to, nearest first, to keep off names and other badges.
_STEPS = sorted(
    ((x, y) for x in range(-48, 49, 6) for y in range(-48, 13, 4)),
    key=lambda step: step[0] ** 2 + step[1] ** 2,
)


def legend(stage: Stage) -> str:
    """There is room for what the odds leave out, or for what a module adds to them."""
    more = " ".join(filter(None, (one.legend(stage.game) for one in dressings_for(stage.game.rules))))
    text = (
        _(
            "Evil Stirs in the next draw: {chance}. From the summoning cards alone, badges give this turn's "
            "chance of a cultist and, in red, of a ritual."
        )
        if more
        else _(
            "Evil Stirs in the next draw: {chance}. Badges give this turn's chance of a cultist and, in red, of a "
            "ritual. They count the summoning cards and their reshuffle, but no dice, relics, "
            "new Old One or new Shoggoth."
        )
    )
    return f"{text.format(chance=percent(stage.odds.evil_stirs))} {more}".strip()


def _badge(
    canvas: Canvas, taken: list[FRect], centre: Vector2, icon: str, text: str, fill: str, ink: str
) -> None:
    box = around(centre, canvas.text_width(text, theme.STRONG) + 28, canvas.line_height(theme.STRONG) + 3)
    box = next((moved for moved in map(box.move, _STEPS) if moved.collidelist(taken) < 0), box)
    taken.append(box.inflate(2, 2))
    canvas.put(shapes.rounded(canvas.size(box.inflate(2, 2)), ink, canvas.px(9)), box.center)
    canvas.put(shapes.rounded(canvas.size(box), fill, canvas.px(8)), box.center)
    canvas.icon(icon, (box.x + 12, box.centery), 14, ink)
    canvas.text(text, box.inflate(-10, 0), theme.STRONG, ink, 1)


def draw_overlay(canvas: Canvas, stage: Stage, odds: Odds) -> None:
    camera, site = stage.camera, stage.camera.site
    taken = [written.box.inflate(0, -2) for written in canvas.written]
    routes = [shoggoth_route(stage.game, place) for place in dict.fromkeys(stage.state.shoggoths)]
    for colour, width in ("#06281a", 0.085), (theme.ELDRITCH, 0.04):
        for road in (road for route in routes for road in pairwise(route)):
            legs = pairwise(stage.course(*road)[3:-3])
            for crosses_a_name, run in groupby(legs, lambda leg: any(box.clipline(leg) for box in taken)):
                if not crosses_a_name:
                    starts, ends = zip(*run, strict=True)
                    canvas.stroke((starts[0], *ends), colour, site * width)
    for place, (cultist, ritual) in enumerate(zip(odds.cultist, odds.ritual, strict=True)):
        if camera.sees(place):
            centre = camera.at(place) + Vector2(0, site * 0.2)
            if cultist:
                _badge(canvas, taken, centre, "cultist", percent(cultist), theme.NIGHT, theme.BONE)
            if ritual:
                _badge(
                    canvas,
                    taken,
                    centre - Vector2(0, 23 * canvas.text_scale),
                    "warning",
                    percent(ritual),
                    "#a3150e",
                    theme.WHITE,
                )
    omens = stage.once(
        "omens", lambda: [o for one in dressings_for(stage.game.rules) for o in one.omens(stage.game)]
    )
    for omen in omens:
        if camera.sees(omen.place):
            centre = camera.at(omen.place) - Vector2(0, site * 0.1)
            _badge(canvas, taken, centre, omen.icon, omen.text, "#3c1d66", "#ecd9ff")
    for route in (route for route in routes if camera.sees(route[0])):
        text = ngettext("{count} step", "{count} steps", len(route)).format(count=len(route))
        feet = pieces.shoggoth_feet(camera, route[0], 0)
        _badge(
            canvas,
            taken,
            feet - Vector2(site * 0.3, site * 0.08),
            "shoggoth",
            text,
            "#06281a",
            theme.ELDRITCH,
        )

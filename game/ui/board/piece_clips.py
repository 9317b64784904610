"""How pieces arrive, move and die."""

import math
from itertools import pairwise

from pygame import Vector2

from game.engine.records import NONE
from game.ui import art, theme
from game.ui.board import pieces
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease, span, stepped
from game.ui.board.flourishes import ripple, sparks
from game.ui.board.roads import PLATE_DROP, along
from game.ui.board.walks import places_passed
from game.ui.canvas import Canvas

VEHICLES = {"bus": "bus", "boat": "sail", "rail": "bus", "carried": "cure"}  # Their icons.


def on_road(cue: Cue, start: Vector2, end: Vector2, progress: float) -> Vector2:
    """Leaves its spot for the road, follows that, and steps off to its new spot."""
    stage, event = cue.stage, cue.event
    route = [event.origin, *places_passed(stage.game, event.origin, event.place)]
    course = [point for road in pairwise(route) for point in stage.course(*road)]
    leaving, arriving = 1 - ease(span(progress, 0, 0.4)), ease(span(progress, 0.6, 1))
    return along(course, progress) + (start - course[0]) * leaving + (end - course[-1]) * arriving


def _plate(cue: Cue) -> Vector2:
    camera = cue.stage.camera
    return camera.at(cue.event.place) + Vector2(0, camera.site * PLATE_DROP)


@animates("moved")
def _investigator_moves(cue: Cue) -> Clip:
    camera, event = cue.stage.camera, cue.event

    def draw(canvas: Canvas, progress: float) -> None:
        start, end = (pieces.pawn_centre(camera, state, event.seat) for state in (cue.before, cue.after))
        site, share = camera.site, ease(progress)
        if event.name == "walk":
            lift = Vector2(0, site * pieces.PAWN_SIDE * 0.8)
            position = on_road(cue, start + lift, end + lift, share) - lift
            position.y -= site * 0.06 * abs(math.sin(progress * math.tau * 1.5))
        elif event.name in VEHICLES:
            position = start.lerp(end, share) - Vector2(0, site * 0.5 * arc(progress))
            canvas.disc(position + Vector2(0, site * 0.42), site * 0.46, theme.INK)
            canvas.icon(VEHICLES[event.name], position + Vector2(0, site * 0.44), site * 0.32, theme.LAMP)
        else:
            position = start if progress < 0.5 else end
            colour = theme.ELDRITCH if event.name == "gate" else theme.WHITE
            canvas.glow(position, (site * 1.3, site * 1.3), colour, arc(progress * 2 % 1), 0.2)
            sparks(canvas, position, site * 0.7, colour, progress * 2 % 1)
            site *= max(0.2, stepped(abs(2 * progress - 1)))
        pieces.draw_pawn(canvas, cue.after, event.seat, position, site)

    seconds, sound = {
        "walk": (0.38, "step"),
        "bus": (0.7, "bus"),
        "boat": (0.7, "tide"),
        "rail": (0.7, "bus"),
        "carried": (0.8, "step"),
        "gate": (0.8, "gate"),
    }.get(event.name, (0.7, "key"))
    return Clip(seconds, draw, sound, hides=("seat", event.seat))


@animates("cultist_placed")
def _cultist_rises(cue: Cue) -> Clip:
    camera, place = cue.stage.camera, cue.event.place

    def draw(canvas: Canvas, progress: float) -> None:
        feet = pieces.cultist_feet(camera, place, cue.after.cultists[place] - 1)
        ripple(canvas, feet, camera.site * 1.3, theme.BLOOD, progress)
        pieces.draw_cultist(canvas, feet, camera.site, "rise", progress)

    return Clip(0.38, draw, "cultist_rise", hides=("cultist", place))


@animates("cultists_removed")
def _cultists_burn(cue: Cue) -> Clip:
    camera, event = cue.stage.camera, cue.event

    def draw(canvas: Canvas, progress: float) -> None:
        for index in range(cue.after.cultists[event.place], cue.before.cultists[event.place]):
            feet = pieces.cultist_feet(camera, event.place, index)
            chest = feet - Vector2(0, camera.site * 0.25)
            _strike(canvas, cue, chest, progress)
            pieces.draw_cultist(canvas, feet, camera.site, "burn", progress)
            sparks(canvas, chest, camera.site * 0.5, "#ffab3d", progress, 8)

    return Clip(0.55, draw, "cultist_burn")


def _strike(canvas: Canvas, cue: Cue, victim: Vector2, progress: float) -> None:
    """Shows who did it."""
    if cue.event.seat != NONE and progress < 0.3:
        start = pieces.pawn_centre(cue.stage.camera, cue.after, cue.event.seat)
        canvas.glow(start.lerp(victim, progress / 0.3), (22, 22), theme.LAMP, 1, 0.35)


@animates("cultist_moved")
def _cultist_is_lured(cue: Cue) -> Clip:
    camera, event = cue.stage.camera, cue.event

    def draw(canvas: Canvas, progress: float) -> None:
        start = pieces.cultist_feet(camera, event.origin, cue.after.cultists[event.origin])
        end = pieces.cultist_feet(camera, event.place, cue.after.cultists[event.place] - 1)
        feet = on_road(cue, start, end, ease(progress))
        canvas.glow(feet, (camera.site * 0.6, camera.site * 0.25), theme.ROLE_COLOURS["occultist"])
        pieces.draw_cultist(canvas, feet - Vector2(0, 6 * arc(progress)), camera.site, "idle", progress * 2)

    return Clip(0.6, draw, "cultist_move", hides=("cultist", event.place))


def _newest_shoggoth(cue: Cue) -> Vector2:
    place = cue.event.place
    return pieces.shoggoth_feet(cue.stage.camera, place, cue.after.shoggoths.count(place) - 1)


def _departed_shoggoth(cue: Cue, place: int) -> Vector2:
    return pieces.shoggoth_feet(cue.stage.camera, place, cue.after.shoggoths.count(place))


@animates("shoggoth_placed")
def _shoggoth_rises(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        site, feet = cue.stage.camera.site, _newest_shoggoth(cue)
        for delay in 0, 0.3:
            ripple(canvas, feet, site * 2, theme.ELDRITCH, span(progress, delay, delay + 0.7))
        pieces.draw_shoggoth(canvas, feet, site, "rise", progress)

    return Clip(0.95, draw, "shoggoth_rise", hides=("shoggoth", cue.event.place))


@animates("shoggoth_moved")
def _shoggoth_crawls(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        site = cue.stage.camera.site
        start, end = _departed_shoggoth(cue, cue.event.origin), _newest_shoggoth(cue)
        for lag in 4, 3, 2, 1:
            slime = on_road(cue, start, end, max(0, progress - lag * 0.07))
            canvas.glow(slime, (site * 0.45, site * 0.2), "#0c4a30", (1 - lag / 5) * arc(progress), 0.5)
        feet = on_road(cue, start, end, progress)
        pieces.draw_shoggoth(canvas, feet, site, "crawl", progress * 1.5, mirrored=end.x < start.x)

    return Clip(0.52, draw, "shoggoth_move", hides=("shoggoth", cue.event.place))


@animates("shoggoth_removed")
def _shoggoth_dies(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        site, feet = cue.stage.camera.site, _departed_shoggoth(cue, cue.event.place)
        pieces.draw_shoggoth(canvas, feet, site, "die", progress)
        _strike(canvas, cue, feet - Vector2(0, site * 0.25), progress)
        sparks(canvas, feet - Vector2(0, site * 0.25), site, theme.ELDRITCH, span(progress, 0.2, 1), 18)

    return Clip(0.9, draw, "shoggoth_die")


@animates("shoggoth_left")
def _shoggoth_enters_gate(cue: Cue) -> Clip:
    camera, place = cue.stage.camera, cue.event.place

    def draw(canvas: Canvas, progress: float) -> None:
        throat = camera.at(place) - Vector2(0, camera.site * 0.2)
        feet = throat + (_departed_shoggoth(cue, place) - throat).rotate(300 * progress) * (1 - progress)
        canvas.glow(throat, (camera.site * 2, camera.site * 2), theme.ELDRITCH, arc(progress) * 0.8)
        pieces.draw_shoggoth(
            canvas, feet, camera.site * max(0.2, stepped(1 - progress, 6)), "crawl", progress
        )

    return Clip(0.85, draw, "shoggoth_leave")


@animates("ritual")
def _ritual(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        site, centre = cue.stage.camera.site, _plate(cue)
        canvas.glow(
            centre - Vector2(0, site * 0.9), (site * 1.1, site * 3.2), theme.ELDRITCH, arc(progress), 0.15
        )
        for delay in 0, 0.2, 0.4:
            ripple(canvas, centre, site * 3.4, theme.BLOOD, span(progress, delay, delay + 0.6))
        for flame in range(7):
            angle = flame * math.tau / 7 + progress * 2
            position = centre + Vector2(math.cos(angle) * site * 0.85, math.sin(angle) * site * 0.38)
            canvas.glow(position, (site * 0.2, site * 0.36), "#ff5a2a", appear(progress), 0.35)

    return Clip(1.15, draw, "ritual")


@animates("kept_out")
def _elder_sign_holds(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        site, centre = cue.stage.camera.site, cue.stage.camera.at(cue.event.place)
        canvas.glow(centre, (site * 1.8, site * 1.8), theme.GOOD, arc(progress), 0.3)
        side = canvas.px(site * 0.8)
        canvas.put(art.cameo("relics/elder_sign", (side, side)), centre, appear(progress, 0.3))
        ripple(canvas, centre, site * 2, theme.WHITE, progress, 1)

    return Clip(0.6, draw, "ward")


@animates("sealed")
def _seal_slams(cue: Cue) -> Clip:
    camera, impact = cue.stage.camera, 0.3

    def draw(canvas: Canvas, progress: float) -> None:
        site, centre = camera.site, camera.at(cue.event.place)
        if progress < impact:
            fall = span(progress, 0, impact)
            pieces.draw_seal(canvas, centre, site * (1 + 4 * stepped(1 - fall**2, 8)), fall)
            return
        after = span(progress, impact, 1)
        canvas.glow(centre, (site * 3.2, site * 3.2), theme.LAMP, (1 - after) * 0.9, 0.1)
        ripple(canvas, centre, site * 4, theme.LAMP, after, 1)
        sparks(canvas, centre, site * 1.8, theme.ELDRITCH, after, 22)
        pieces.draw_seal(canvas, centre, site)

    return Clip(1.5, draw, "seal", shows_at=impact)

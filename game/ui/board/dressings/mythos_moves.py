"""How monsters arrive, move and leave. All that do so in a row play together, each a little after the last."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.engine.records import NONE
from game.expansion.mythos.monsters import (
    FAST,
    FLIER,
    OUTSKIRTS,
    SKY,
    STALKER,
    Mythos,
    monster_called,
    traits_of,
)
from game.text.modules.mythos_cards import MONSTERS
from game.ui import theme
from game.ui.board.clips import Clip, Cue, animates_together, appear, arc, ease, span, stepped
from game.ui.board.dressings.mythos_banner import FIGURE, slot_feet
from game.ui.board.flourishes import ripple, sparks
from game.ui.board.monsters import (
    ALL_HIDDEN,
    Stand,
    draw_aura,
    draw_monster,
    draw_plate,
    plate_of,
    stands_in,
    stands_now,
)
from game.ui.board.piece_clips import on_road
from game.ui.board.roads import PLATE_DROP
from game.ui.canvas import Canvas, around

# Each kind of leg: its seconds, and its sound.
LEGS = {
    "monster_placed": (0.5, "monster_appear"),
    "monster_turned_away": (0.6, "monster_move"),
    "monster_returned": (0.6, "effect_end"),
    "monster_moved": (0.45, "monster_move"),
    "monster_soared": (0.6, "monster_wings"),
    "monster_swooped": (0.6, "monster_wings"),
    "die_cast": (0.55, "die"),
}
DASH = 0.25  # One road, for a fast monster.
STAGGER, MOST_STAGGER = 0.08, 0.24


class Pose(NamedTuple):
    feet: Vector2
    site: float
    mirrored: bool = False


class Leg(NamedTuple):
    cue: Cue
    start: float
    seconds: float


def _gait(cue: Cue) -> str:
    return traits_of(cue.stage.game, cue.before.active, cue.event.name).gait


def _timetable(cues: list[Cue]) -> dict[str, list[Leg]]:
    legs: dict[str, list[Leg]] = {}
    stagger = min(STAGGER, MOST_STAGGER / len(cues))
    for cue in cues:
        own, kind = legs.setdefault(cue.event.name, []), cue.event.kind
        start = own[-1].start + own[-1].seconds if own else stagger * (len(legs) - 1)
        own.append(Leg(cue, start, DASH if kind == "monster_moved" and _gait(cue) == FAST else LEGS[kind][0]))
    return legs


def _pose(cue: Cue, mythos: Mythos, stand: Stand | None) -> Pose:
    """Where the cue's monster is. One that is only passing has no stand."""
    stage, name = cue.stage, cue.event.name
    camera, where = stage.camera, mythos.monsters.get(name, NONE)
    if where in (SKY, OUTSKIRTS):
        return Pose(slot_feet(stage, where, mythos.at(where).index(name)), FIGURE)
    if stand and stand.place == where:
        return Pose(stand.feet(camera), camera.site * stand.scale, stand.mirrored)
    place = next((place for place in (where, cue.event.place, cue.event.origin) if place != NONE), NONE)
    feet = (
        stage.anchor("mythos") if place == NONE else camera.at(place) + Vector2(0, camera.site * PLATE_DROP)
    )
    return Pose(feet, camera.site)


def stretched(wide: float, tall: float) -> Callable[[Surface], Surface]:
    return lambda figure: pygame.transform.scale_by(figure, (max(0.05, wide), max(0.05, tall)))


def _rises(canvas: Canvas, cue: Cue, start: Pose, end: Pose, progress: float) -> None:
    """From the ground, or flung out of a gate."""
    camera, out = cue.stage.camera, ease(span(progress, 0, 0.7))
    at_a_gate = cue.stage.game.rules.board.locations[cue.event.place].gate
    source = camera.at(cue.event.place) if at_a_gate else end.feet
    feet = source.lerp(end.feet, out) - Vector2(0, camera.site * 0.5 * arc(out) * at_a_gate)
    canvas.glow(
        source - Vector2(0, camera.site * 0.2), (camera.site, camera.site), theme.ELDRITCH, arc(progress)
    )
    ripple(canvas, end.feet, camera.site * 1.4, theme.ELDRITCH, span(progress, 0.5, 1))
    landing = arc(span(progress, 0.7, 1)) * 0.16
    shape = stretched((0.4 + 0.6 * out) * (1 + landing), out * (1 - landing))
    draw_monster(canvas, cue.stage.game, cue.event.name, feet, end.site, end.mirrored, out, reshape=shape)


def _flies(canvas: Canvas, cue: Cue, start: Pose, end: Pose, progress: float) -> None:
    """Straight over whatever lies between, above its shadow. A swoop gathers speed."""
    kind, site = cue.event.kind, cue.stage.camera.site
    share = progress**2 if kind == "monster_swooped" else ease(progress)
    ground = start.feet.lerp(end.feet, share)
    if kind == "monster_moved":
        canvas.glow(ground, (site * 0.6, site * 0.22), "#000000", 0.6, 0.4)
    feet = ground - Vector2(0, site * 0.7 * arc(share) * (kind == "monster_moved"))
    grown = (start.site + (end.site - start.site) * share) / max(start.site, end.site)
    lean = math.copysign(18, start.feet.x - end.feet.x) * arc(progress) * (_gait(cue) == FLIER)
    draw_monster(
        canvas,
        cue.stage.game,
        cue.event.name,
        feet,
        max(start.site, end.site),
        end.feet.x < start.feet.x,
        span(progress, 0, 0.2) if kind == "monster_turned_away" else 1,
        progress * 2,
        lambda figure: pygame.transform.rotozoom(figure, lean, grown),
    )
    if kind == "monster_swooped":
        ripple(canvas, end.feet, site * 1.5, theme.BLOOD, span(progress, 0.6, 1))


def _travels(canvas: Canvas, cue: Cue, start: Pose, end: Pose, progress: float) -> None:
    gait, site = _gait(cue), cue.stage.camera.site
    if gait == FLIER:
        _flies(canvas, cue, start, end, progress)
        return
    road = partial(on_road, cue, start.feet, end.feet)
    draw = partial(draw_monster, canvas, cue.stage.game, cue.event.name, site=end.site)
    mirrored = end.feet.x < start.feet.x
    if gait == FAST:  # One bound a road, with after-images.
        for lag, alpha in (0.3, 0.2), (0.15, 0.4), (0, 1):
            share = max(0, progress - lag)
            draw(road(share) - Vector2(0, site * 0.3 * arc(share)), mirrored=mirrored, alpha=alpha)
    elif gait == STALKER:  # It creeps low, and then it springs.
        share = 0.35 * span(progress, 0, 0.65) + 0.65 * ease(span(progress, 0.65, 1))
        crouch = 0.25 * min(span(progress, 0, 0.15), 1 - span(progress, 0.65, 0.8))
        canvas.glow(road(share), (site * 0.8, site * 0.3), theme.BLOOD, arc(progress), 0.2)
        feet = road(share) - Vector2(0, site * 0.3 * arc(span(progress, 0.65, 1)))
        draw(feet, mirrored=mirrored, hurry=progress, reshape=stretched(1 + crouch / 2, 1 - crouch))
    else:  # It lurches from foot to foot.
        sway = math.sin(progress * math.tau * 2)
        feet = road(ease(progress)) - Vector2(0, site * 0.05 * abs(sway))
        draw(
            feet,
            mirrored=mirrored,
            hurry=progress,
            reshape=lambda f: pygame.transform.rotozoom(f, 8 * sway, 1),
        )


def _fades(canvas: Canvas, cue: Cue, start: Pose, end: Pose, progress: float) -> None:
    """Drawn up to a thread."""
    shape = stretched(1 - ease(progress), 1 + progress)
    name, site = cue.event.name, start.site
    draw_monster(
        canvas, cue.stage.game, name, start.feet, site, start.mirrored, 1 - progress**2, reshape=shape
    )
    sparks(canvas, start.feet - Vector2(0, site * 0.3), site * 0.7, theme.GOOD, progress, 8)


def _rolls(canvas: Canvas, cue: Cue, start: Pose, end: Pose, progress: float) -> None:
    game, event, site = cue.stage.game, cue.event, cue.stage.camera.site
    draw_monster(canvas, game, event.name, start.feet, start.site, start.mirrored, hurry=progress)
    face = event.amount if progress > 0.3 else 1 + (event.amount + int(progress * 20)) % 6
    centre = start.feet - Vector2(0, start.site * 0.7 + site * 0.2 * stepped(min(1, progress * 3), 4))
    if progress > 0.3 and event.amount >= monster_called(game, event.name).stirs_on:
        canvas.glow(centre, (site, site), theme.BLOOD, 1, 0.4)
    canvas.picture(f"tokens/d6_{face}", around(centre, site * 0.42, site * 0.42), alpha=appear(progress, 0.1))


_MOTIONS = {
    "monster_placed": _rises,
    "monster_moved": _travels,
    "monster_returned": _fades,
    "die_cast": _rolls,
}


def stands_after(cue: Cue) -> dict[str, Stand]:
    return cue.stage.once("monsters after", lambda: stands_in(cue.stage, cue.after))


def draw_bystanders(canvas: Canvas, cue: Cue, busy: set[str], progress: float) -> None:
    """For a clip that hides every monster until it ends. The others shuffle to where they will stand."""
    stage, camera = cue.stage, cue.stage.camera
    before, poses, dusk = stands_now(stage), [], camera.dusk.move(camera.site / 2, 0)
    for name, stand in stands_after(cue).items():
        if name not in busy and camera.sees(stand.place, 1.5) and not dusk.collidepoint(stand.feet(camera)):
            feet = before.get(name, stand).feet(camera).lerp(stand.feet(camera), ease(progress))
            shown = stand if progress > 0.5 else before.get(name, stand)
            poses.append((name, Pose(feet, camera.site * shown.scale, shown.mirrored)))
    with canvas.clipped_to(camera.view):
        for _name, pose in poses:
            draw_aura(canvas, pose.feet, pose.site)
        for name, pose in poses:
            draw_monster(canvas, stage.game, name, *pose)
        for name, pose in poses:
            draw_plate(canvas, plate_of(stage.game, name), pose.feet, pose.site)


def _draw_legs(canvas: Canvas, legs: list[Leg], last: Cue, now: float) -> None:
    leg = next((leg for leg in reversed(legs) if leg.start <= now), legs[0])
    cue, stage, name = leg.cue, last.stage, leg.cue.event.name
    start = _pose(cue, Mythos.of(cue.before), stands_now(stage).get(name))
    end = _pose(cue, Mythos.of(cue.after), stands_after(last).get(name))
    progress = span(now, leg.start, leg.start + leg.seconds)
    places = [Mythos.of(state).monsters.get(name, NONE) for state in (cue.before, cue.after)]
    view = stage.camera.view
    with canvas.clipped_to(view.union(stage.anchors.get("sky", view)) if min(places) < NONE else view):
        if 0 < progress < 1:
            _MOTIONS.get(cue.event.kind, _flies)(canvas, cue, start, end, progress)
        elif (place := places[progress == 1]) != NONE:
            pose = end if progress else start
            if place >= 0:
                draw_aura(canvas, pose.feet, pose.site)
            draw_monster(canvas, stage.game, name, *pose)
            if place >= 0:
                draw_plate(canvas, plate_of(stage.game, name), pose.feet, pose.site)


@animates_together(*(LEGS.keys() - {"die_cast"}), *(("die_cast", name) for name in MONSTERS))
def _monsters_stir(cues: list[Cue]) -> Clip:
    timetable = _timetable(cues)
    seconds = max(legs[-1].start + legs[-1].seconds for legs in timetable.values())

    def draw(canvas: Canvas, progress: float) -> None:
        draw_bystanders(canvas, cues[-1], set(timetable), progress)
        for legs in timetable.values():
            _draw_legs(canvas, legs, cues[-1], progress * seconds)

    sounds = [LEGS[cue.event.kind][1] for cue in cues]
    sound = "monster_wings" if "monster_wings" in sounds else max(sounds, key=sounds.count)
    return Clip(seconds, draw, sound, shows_at=1, hides=ALL_HIDDEN, on_map=False)

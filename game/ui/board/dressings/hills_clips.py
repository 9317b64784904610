"""The hills' animations: the train, leads, vortices and the Horror's track."""

import math

import pygame
from pygame import Vector2

from game.expansion.hills.rules import TOKENS_FOR_THE_HORROR
from game.expansion.mythos.monsters import monster_called
from game.text.language import N_, _
from game.ui import art, theme
from game.ui.board import pieces
from game.ui.board.clips import Clip, Cue, animates, animates_only, appear, arc, ease, span, stepped
from game.ui.board.dressings.hills import lead_box
from game.ui.board.dressings.hills_edges import TOKEN_SIDE, token_centre
from game.ui.board.flourishes import caption, ripple, shake, sparks
from game.ui.board.roads import along
from game.ui.canvas import Canvas, around

# By how many tokens are still lacking.
OMENS = (
    N_("The boards burst from the Whateley house."),
    N_("The cattle are found drained, and something fills the upper floor."),
    N_("There is a rumbling under the hills."),
)
PUFFS = 7


@animates_only("moved", "train")
def _train_runs(cue: Cue) -> Clip:
    stage, event, camera = cue.stage, cue.event, cue.stage.camera

    def draw(canvas: Canvas, progress: float) -> None:
        site, drift = camera.site, Vector2(camera.drift, 0)
        line = [point + drift for point in stage.course(event.origin, event.place)]
        ride = span(progress, 0.12, 0.88)
        engine, way = (
            along(line, ease(ride)) - Vector2(0, site * 0.26),
            math.copysign(1, line[-1].x - line[0].x),
        )
        for puff in range(PUFFS):
            if 0 < (age := (ride - puff / PUFFS) * 3) < 1:
                side = site * (0.3 + 0.5 * stepped(age, 4))
                smoke = along(line, ease(puff / PUFFS)) + Vector2(way * 0.22, -0.6 - 0.5 * age) * site
                canvas.glow(smoke, (side, side), "#f4f0e6", 1 - age, 0.4)
        shown, jolt = appear(progress, 0.1), Vector2(0, site * 0.02 * math.sin(progress * 70))
        canvas.glow(engine + Vector2(way * site * 0.55, 0), (site * 0.9, site * 0.45), theme.LAMP, shown, 0.2)
        for colour, side in (theme.BONE, 0.8), ("#15181c", 0.72):
            picture = art.icon("train", (canvas.px(site * side),) * 2, colour)
            canvas.put(pygame.transform.flip(picture, way < 0, False), engine + jolt, shown)
        start, end = (
            pieces.pawn_centre(camera, state, event.seat) + drift for state in (cue.before, cue.after)
        )
        cab = engine + Vector2(-way * 0.2, -0.58) * site
        seat = start.lerp(cab, ease(span(progress, 0, 0.15))).lerp(end, ease(span(progress, 0.85, 1)))
        pieces.draw_pawn(canvas, cue.after, event.seat, seat, site)

    return Clip(1.4, draw, "train", hides=("seat", event.seat), crosses_at=0.32)


@animates("lead_placed")
def _lead_drops(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        box, site = lead_box(cue.stage, cue.event.place), cue.stage.camera.site
        fall = span(progress, 0, 0.6)
        ripple(canvas, Vector2(box.center), site * 1.8, theme.GOOD, span(progress, 0.4, 1))
        canvas.picture("tokens/lead", box.move(0, -site * (1 - fall**2)), alpha=fall)

    return Clip(0.3, draw, "card", shows_at=0.6)


@animates("vortex_entered")
def _vortex_swallows(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event
    strip = f"monster_{monster_called(stage.game, event.name).kind}"

    def draw(canvas: Canvas, progress: float) -> None:
        site, throat = stage.camera.site, stage.camera.at(event.place)
        road = stage.course(event.origin, event.place)
        sinking = span(progress, 0.35, 0.9)
        canvas.glow(
            throat, (site * 2.2, site * 1.5), theme.UNSTABLE, arc(span(progress, 0.25, 1)) * 0.8, 0.15
        )
        ripple(canvas, throat, site * 3, theme.UNSTABLE, 1 - sinking)
        figure = art.frame(strip, progress * 2, canvas.px(site * 0.8), road[-1].x < road[0].x)
        orbit = Vector2(site * 0.4 * arc(sinking), 0).rotate(600 * sinking).elementwise() * Vector2(1, 0.5)
        centre = along(road, ease(span(progress, 0, 0.4))) + orbit - Vector2(0, site * 0.32 * (1 - sinking))
        if sinking < 1:
            canvas.put(pygame.transform.rotozoom(figure, -540 * sinking**2, 1 - 0.9 * sinking), centre)
        sparks(canvas, throat, site, theme.UNSTABLE, span(progress, 0.75, 1))

    return Clip(1.0, draw, "vortex")


@animates("horror_token")
def _the_horror_feeds(cue: Cue) -> Clip:
    stage, count, lands = cue.stage, cue.event.amount, 0.14
    omen = OMENS[min(TOKENS_FOR_THE_HORROR - count, len(OMENS) - 1)]

    def draw(canvas: Canvas, progress: float) -> None:
        view, away = stage.camera.view, ease(span(progress, 0.8, 1))
        middle, held = Vector2(view.center), appear(progress, 0.1) * (1 - away)
        shake(
            canvas, stage, 3.0 * count * (1 - span(progress, lands, 0.5)) * (progress > lands), progress * 1.5
        )
        canvas.glow(middle, (560, 340), "#0a0208", held * 0.92, 0.55)
        for index in range(TOKENS_FOR_THE_HORROR):
            centre = middle + Vector2((index - (TOKENS_FOR_THE_HORROR - 1) / 2) * 116, -16)
            side = 104.0
            if index == count - 1:
                ripple(canvas, centre, 340, theme.BLOOD, span(progress, lands, 0.6), 1)
                side += 120 * stepped(1 - span(progress, 0, lands), 3)
            if index < count:
                side += (TOKEN_SIDE - side) * stepped(away, 3)
                box = around(centre.lerp(token_centre(stage, index), away), side, side)
                canvas.picture("tokens/horror_token", box, alpha=span(progress, 0, 0.08))
            else:
                canvas.icon("horror", centre, 64, "#5c5560", held)
        caption(canvas, _(omen), middle + Vector2(0, 72), theme.UNSTABLE, held)

    return Clip(1.5, draw, "doom", sounds_at=lands, shows_at=0.95)


@animates("horror_token_removed")
def _the_horror_is_starved(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        out = ease(span(progress, 0, 0.35))
        centre = token_centre(cue.stage, cue.event.amount).lerp(cue.stage.camera.view.center, out)
        side, burnt = TOKEN_SIDE + 82 * stepped(out, 3), span(progress, 0.5, 1)
        canvas.glow(centre, (220, 220), theme.GOOD, arc(progress) * 0.8, 0.2)
        canvas.picture("tokens/horror_token", around(centre, side, side), alpha=1 - burnt)
        sparks(canvas, centre, 130, theme.WHITE, burnt, 18)

    return Clip(1.2, draw, "ward")

"""Fights and sneaking, as animations."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface, Vector2

from game.engine.game import Game
from game.expansion.mythos.monsters import traits_of
from game.text.cards import card_picture
from game.text.modules.mythos_cards import statistics
from game.text.names import card_title
from game.ui import art, shapes, theme
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease, span
from game.ui.board.dressings.mythos_moves import Pose, draw_bystanders, stretched
from game.ui.board.flourishes import caption, feature, line_of, ripple, sparks
from game.ui.board.monsters import ALL_HIDDEN, draw_aura, draw_monster, draw_plate, plate_of, stands_now
from game.ui.canvas import Canvas

BLOW = 0.25  # The progress at which it lands.


def _pose(cue: Cue) -> Pose:
    """An ambusher is on no location, and looms beside its victim."""
    stage, site = cue.stage, cue.stage.camera.site
    if stand := stands_now(stage).get(cue.event.name):
        return Pose(stand.feet(stage.camera), site * stand.scale, stand.mirrored)
    return Pose(stage.pawn_at(cue.event.seat) + Vector2(0.6, 0.4) * site, site, True)


def _chest(pose: Pose) -> Vector2:
    return pose.feet - Vector2(0, pose.site * 0.32)


def _say(canvas: Canvas, cue: Cue, pose: Pose, line: tuple[str, str], progress: float) -> None:
    view = cue.stage.camera.view
    centre = Vector2(pose.feet.x, min(pose.feet.y + cue.stage.camera.site * 0.75, view.bottom - 18))
    caption(canvas, line[0], centre, line[1], appear(progress, 0.08))


def _tinted(figure: Surface, colour: str, amount: float) -> Surface:
    lit = figure.copy()
    lit.fill(shapes.mix("#000000", colour, amount), special_flags=pygame.BLEND_RGB_ADD)
    return lit


def _slash(canvas: Canvas, pose: Pose, progress: float) -> None:
    if 0 < progress < 1:
        reach = Vector2(0.45, 0.4) * pose.site
        ends = [_chest(pose) + reach * (2 * span(progress, *part) - 1) for part in ((0.4, 1), (0, 0.5))]
        for colour, width in (theme.LAMP, 0.09), (theme.WHITE, 0.04):
            canvas.stroke(ends, colour, pose.site * width)


def _clip(
    seconds: float,
    cue: Cue,
    draw_one: Callable[[Canvas, Pose, float], None],
    sound: str,
    sounds_at: float = 0,
) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        draw_bystanders(canvas, cue, {cue.event.name}, span(progress, 0.6, 1))
        with canvas.clipped_to(cue.stage.camera.view):
            pose, dies = _pose(cue), cue.event.kind == "monster_defeated"
            if not dies and cue.event.kind != "caught":
                draw_aura(canvas, pose.feet, pose.site)
            draw_one(canvas, pose, progress)
            if not dies:
                struck = cue.event.kind == "monster_wounded" and progress > BLOW
                game = Game(cue.stage.game.rules, cue.after if struck else cue.before)
                draw_plate(canvas, plate_of(game, cue.event.name), pose.feet, pose.site * (1 + 0.8 * struck))

    return Clip(seconds, draw, sound, sounds_at, shows_at=1, hides=ALL_HIDDEN, on_map=False)


@animates("monster_faced", "caught")
def _it_lunges(cue: Cue) -> Clip:
    stage, event, line = cue.stage, cue.event, line_of(cue)
    caught = event.kind == "caught"

    def draw(canvas: Canvas, pose: Pose, progress: float) -> None:
        pawn = stage.pawn_at(event.seat)
        reach = arc(span(progress, 0, 0.5 if caught else 1)) * (0.7 if caught else 0.35)
        feet = pose.feet + (pawn - _chest(pose)) * reach
        ripple(canvas, pawn, stage.camera.site * 1.4, theme.BLOOD, span(progress, BLOW, 1), 1)
        shape = stretched(1 + reach * 0.4, 1 + reach * 0.4)
        draw_monster(canvas, stage.game, event.name, feet, pose.site, pawn.x < pose.feet.x, reshape=shape)
        if caught:
            _say(canvas, cue, pose, line, progress)

    return _clip(0.9 if caught else 0.35, cue, draw, "refuse" if caught else "monster_move")


@animates("evaded")
def _it_looks_the_wrong_way(cue: Cue) -> Clip:
    stage, line = cue.stage, line_of(cue)

    def draw(canvas: Canvas, pose: Pose, progress: float) -> None:
        pawn, site = stage.pawn_at(cue.event.seat), stage.camera.site
        draw_monster(canvas, stage.game, cue.event.name, pose.feet, pose.site, pawn.x > pose.feet.x)
        canvas.glow(pawn, (site, site), "#0b1113", arc(progress) * 0.8, 0.5)
        canvas.icon("sneak", pawn, site * 0.4, theme.GOOD, arc(progress))
        _say(canvas, cue, pose, line, progress)

    return _clip(0.6, cue, draw, "sneak")


@animates("monster_wounded")
def _it_flinches(cue: Cue) -> Clip:
    stage, name = cue.stage, cue.event.name

    def draw(canvas: Canvas, pose: Pose, progress: float) -> None:
        after = span(progress, BLOW, 1)
        pain = (1 - after) * (after > 0)
        shake = Vector2(math.sin(after * 24) * pose.site * 0.08 * pain * (not stage.calm), 0)
        draw_monster(
            canvas,
            stage.game,
            name,
            pose.feet + shake,
            pose.site,
            pose.mirrored,
            reshape=lambda figure: _tinted(figure, "#ff3020", pain),
        )
        _slash(canvas, pose, span(progress, 0, 0.45))
        sparks(canvas, _chest(pose), pose.site * 0.6, theme.BLOOD, after, 8)

    return _clip(0.7, cue, draw, "monster_hit", 0.1)


@animates("monster_defeated")
def _it_dies(cue: Cue) -> Clip:
    stage, line = cue.stage, line_of(cue)

    def draw(canvas: Canvas, pose: Pose, progress: float) -> None:
        fall = ease(span(progress, BLOW + 0.1, 0.9))
        flash = (1 - span(progress, BLOW, 0.6)) * (progress > BLOW)
        canvas.glow(pose.feet, (pose.site, pose.site * 0.36), "#0c2a1c", arc(fall), 0.5)
        draw_monster(
            canvas,
            stage.game,
            cue.event.name,
            pose.feet,
            pose.site,
            pose.mirrored,
            1 - fall**3,
            reshape=lambda figure: stretched(1 + 0.4 * fall, 1 - fall)(_tinted(figure, theme.WHITE, flash)),
        )
        _slash(canvas, pose, span(progress, 0, 0.4))
        sparks(canvas, _chest(pose), pose.site, theme.ELDRITCH, span(progress, BLOW, 1), 16)
        _say(canvas, cue, pose, line, progress)

    return _clip(0.9, cue, draw, "monster_die", 0.1)


@animates("monster_stirred")
def _it_stirs(cue: Cue) -> Clip:
    stage, line = cue.stage, line_of(cue)

    def draw(canvas: Canvas, pose: Pose, progress: float) -> None:
        site, swell = stage.camera.site, 1 + 0.25 * arc(progress)
        canvas.glow(_chest(pose), (site * 2.4, site * 2.4), "#d48cff", arc(progress), 0.2)
        ripple(canvas, pose.feet, site * 4, "#d48cff", progress)
        shape = stretched(swell, swell)
        draw_monster(canvas, stage.game, cue.event.name, *pose, hurry=progress, reshape=shape)
        _say(canvas, cue, pose, line, progress)

    return _clip(0.7, cue, draw, "monster_appear")


@animates("ambushed")
def _it_springs_out(cue: Cue) -> Clip:
    event = cue.event
    text = f"{line_of(cue)[0]}\n{statistics(traits_of(cue.stage.game, event.seat, event.name))}"

    def draw(canvas: Canvas, progress: float) -> None:
        alpha = appear(progress, 0.12)
        box = feature(canvas, cue, card_title(event.name), text, theme.DANGER, alpha)
        canvas.glow(box.center, (300, 300), theme.BLOOD, alpha * 0.7, 0.5)
        canvas.put(art.cameo(card_picture(event.name), canvas.size(box)), box.center, alpha)

    return Clip(1.1, draw, "monster_appear")

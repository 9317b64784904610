"""The battle's animations: rounds, dice, blows, attacks, and the end of it."""

import math

import pygame
from pygame import FRect, Vector2

from game.engine.game import Game
from game.engine.records import NONE
from game.expansion.ancients.battle import fighters, starting_doom
from game.expansion.ancients.cards import SHUDDE_MELL, VANQUISHED, Ancients
from game.expansion.common.checks import SUCCESS
from game.expansion.common.sheets import FIGHT
from game.rules.base import FINALE
from game.text.language import _
from game.text.modules.ancients import count_successes
from game.text.modules.effects import SKILL_NAMES, signed
from game.ui import theme
from game.ui.board.battle.attacks import ATTACKS
from game.ui.board.battle.dice import draw_tray
from game.ui.board.battle.field import Field, field_of
from game.ui.board.battle.figure import FIGURE, SLAIN, Pose, draw_figure, side_of, weak_spot
from game.ui.board.clips import ANIMATIONS, Clip, Cue, animates, appear, arc, ease, span, stepped
from game.ui.board.flourishes import caption, draw_band, jolt, lids, line_of, ripple, sparks, tremor
from game.ui.canvas import Canvas, around

# These need no map, and so play in the battle as they do on the board.
AS_EVER = {
    *(
        "gave",
        "discarded",
        "handed_over",
        "gear_lost",
        "gear_used",
        "ally_fled",
        "terror",
        "devoured",
        "insane",
    ),
    *("battle_began", "battle_round", "assailed", "ancient_wounded", "ancient_attacked"),
    *("rubble_discarded", "servant_toll"),
}
LANDS = 0.6
FIRST_BOLT, FLIGHT, LAST_BOLT = 0.02, 0.2, 0.4


def clip_for(cue: Cue) -> Clip:
    kind = cue.event.kind
    if cue.after.phase != FINALE or kind in AS_EVER:
        return ANIMATIONS[kind](cue)
    if kind == "ended":
        return _it_falls(cue) if cue.event.name == VANQUISHED else _it_prevails(cue)
    return _dice_are_thrown(cue) if kind == "checked" else _notice(cue)


def _field(canvas: Canvas, cue: Cue) -> Field:
    return field_of(canvas, len(cue.after.team))


def _banner(canvas: Canvas, arena: FRect, text: str, colour: str, alpha: float) -> None:
    centre = Vector2(arena.centerx, arena.y + 56)
    draw_band(canvas, centre, arena.w, 60, alpha)
    canvas.text(text, around(centre, arena.w - 24, 42), theme.Style("title", 30), colour, 0.5, alpha)


def _notice(cue: Cue) -> Clip:
    """Whatever would have happened on the map is only told."""
    event, (text, colour) = cue.event, line_of(cue)
    text *= event.kind != "doom"  # Only its own doom counts now.
    if brief := event.kind in ("counted", "sanity"):
        text = signed(event.name if event.kind == "counted" else event.kind, event.amount)

    def draw(canvas: Canvas, progress: float) -> None:
        field = _field(canvas, cue)
        at = Vector2(field.layout.seats[event.seat].center) if brief and event.seat != NONE else field.heart
        caption(
            canvas, text, at - Vector2(0, 16 * ease(progress)), colour, appear(progress, 0.08) * bool(text)
        )

    return Clip(0.4 if brief else 1.1 if text else 0.01, draw, "card" * brief)


@animates("battle_round")
def _round_begins(cue: Cue) -> Clip:
    text = _("Round {number}").format(number=cue.event.amount)

    def draw(canvas: Canvas, progress: float) -> None:
        _banner(canvas, _field(canvas, cue).arena, text, theme.LAMP, appear(progress, 0.25))

    return Clip(0.8, draw, "turn")


@animates("assailed")
def _steps_forward(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        ripple(canvas, _field(canvas, cue).face_of(cue.event.seat), 130, theme.LAMP, progress, 1)

    return Clip(0.3, draw, "step")


def _dice_are_thrown(cue: Cue) -> Clip:
    event, faces = cue.event, [*map(int, cue.event.cards)]
    who, hits = cue.stage.names.who(event.seat), sum(face >= SUCCESS for face in faces)
    rolling = f"{who} · {_('{skill} check').format(skill=_(SKILL_NAMES[event.name]))}"
    landed = f"{who} · {count_successes(hits)}" if event.name == FIGHT else line_of(cue)[0]

    def draw(canvas: Canvas, progress: float) -> None:
        tumble, arena = span(progress, 0, LANDS), _field(canvas, cue).arena
        shown = faces[: event.amount] if cue.stage.calm and tumble < 1 else faces
        draw_tray(canvas, arena, landed if tumble == 1 else rolling, shown, event.amount, tumble)

    return Clip(0.6 if event.amount else 1.0, draw, "dice", shows_at=LANDS)


@animates("ancient_wounded")
def _blows_land(cue: Cue) -> Clip:
    event, game = cue.event, Game(cue.stage.game.rules, cue.after)
    before, after = Ancients.of(cue.before).doom, Ancients.of(cue.after).doom
    total, (text, colour) = starting_doom(game), line_of(cue)
    launches = [FIRST_BOLT + min(0.1, LAST_BOLT / max(1, event.amount)) * n for n in range(event.amount)]
    felt = launches[-1] + FLIGHT if launches else 0.5

    def draw(canvas: Canvas, progress: float) -> None:
        field = _field(canvas, cue)
        arena, start = field.arena, field.face_of(event.seat)
        pain = max((arc(span(progress, at + FLIGHT, at + FLIGHT + 0.22)) for at in launches), default=0)
        pain *= not cue.stage.calm
        away = math.copysign(14, arena.centerx - start.x) * pain + tremor(cue, progress, 4 * pain)[0]
        draw_figure(canvas, cue.stage.game, arena, Pose((away, -5 * pain), writhe=1 + 2.5 * pain))
        for index, launch in enumerate(launches):
            wound = total - before + min(index, max(0, before - after - 1))
            spot = weak_spot(Ancients.of(cue.stage.game.state).card, wound)
            mark = arena.center + spot * side_of(arena) + Vector2(14, 0).rotate(index * 137.5) * bool(index)
            _draw_bolt(canvas, start, mark, span(progress, launch, launch + FLIGHT), 70 * (-1) ** index)
            burst = span(progress, launch + FLIGHT, launch + FLIGHT + 0.35)
            if 0 < burst < 1:
                canvas.glow(mark, (190, 190), "#fff0c0", (1 - burst) ** 2, 0.15)
                ripple(canvas, mark, 150, theme.LAMP, burst, 1)
                sparks(canvas, mark, 120, "#ffb44a", burst, 10)
        if not launches:
            ripple(canvas, field.heart, 130, theme.DIM, progress, 1)
        for token in range(after, before):
            ripple(canvas, field.token_at(token, total), 110, theme.LAMP, span(progress, felt, 1), 1)
            sparks(canvas, field.token_at(token, total), 80, theme.DANGER, span(progress, felt, 1), 16)
        caption(canvas, text, Vector2(arena.centerx, arena.bottom - 40), colour, appear(progress, 0.05))

    sound = "monster_hit" if launches else "failure"
    return Clip(
        1.3 if launches else 0.7,
        draw,
        sound,
        FLIGHT * bool(launches),
        "seal" * (after < before),
        felt,
        FIGURE,
    )


def _draw_bolt(canvas: Canvas, start: Vector2, mark: Vector2, flown: float, bow: float) -> None:
    if not 0 < flown < 1:
        return
    shares = [max(0, flown - 0.3) + min(0.3, flown) * step / 8 for step in range(9)]
    trail = [start.lerp(mark, min(1, share)) - Vector2(0, bow * arc(share)) for share in shares]
    for colour, width in ("#ff9a2e", 9), ("#fff6d8", 4):
        for step in range(8):
            canvas.stroke(trail[step : step + 2], colour, width * (step + 1) / 8)
    canvas.glow(trail[-1], (54, 54), "#fff0c0", 1, 0.25)


@animates("ancient_attacked")
def _it_attacks(cue: Cue) -> Clip:
    name, game = cue.event.name, Game(cue.stage.game.rules, cue.after)
    cry, calm = line_of(cue)[0], cue.stage.calm

    def draw(canvas: Canvas, progress: float) -> None:
        field = _field(canvas, cue)
        lunge = (ease(span(progress, 0.02, 0.16)) - ease(span(progress, 0.8, 1))) * (not calm)
        draw_figure(canvas, game, field.arena, Pose(tremor(cue, progress, 3 * lunge), 0.22 * lunge))
        victims = [Vector2(field.layout.seats[seat].center) for seat in fighters(game)]
        ATTACKS[name](canvas, field, victims, 0.55 if calm else span(progress, 0.1, 1))
        if name == SHUDDE_MELL.id:
            jolt(canvas, tremor(cue, progress, 7 * arc(progress)))
        _banner(canvas, field.arena, cry, theme.DANGER, appear(progress, 0.1))

    return Clip(2.3, draw, "ancient_attack", hides=FIGURE)


@animates("rubble_discarded")
def _token_crumbles(cue: Cue) -> Clip:
    text, colour = line_of(cue)

    def draw(canvas: Canvas, progress: float) -> None:
        field = _field(canvas, cue)
        out, gone = ease(span(progress, 0, 0.3)), span(progress, 0.65, 1)
        centre, side = Vector2(field.foe.midbottom).lerp(field.heart, out), 40 + 130 * stepped(out, 4)
        canvas.picture("tokens/rubble", around(centre + Vector2(0, 60 * gone**2), side, side), alpha=1 - gone)
        sparks(canvas, centre, 160, "#ff8a3c", gone, 22)
        caption(canvas, text, field.heart + Vector2(0, 120), colour, appear(progress, 0.1))

    return Clip(1.4, draw, "rubble", shows_at=0.1)


def _it_falls(cue: Cue) -> Clip:
    game, calm = Game(cue.stage.game.rules, cue.after), cue.stage.calm

    def draw(canvas: Canvas, progress: float) -> None:
        arena = _field(canvas, cue).arena
        agony, sunk = arc(span(progress, 0, 0.8)), ease(span(progress, 0.45, 0.85))
        x, y = tremor(cue, progress * 2, 8 * agony)
        pose = Pose((x, y + SLAIN.shift[1] * sunk * (not calm)), writhe=7 * agony, dark=SLAIN.dark * sunk)
        draw_figure(canvas, game, arena, pose)
        with canvas.clipped_to(arena):
            for wound in range(starting_doom(game)):
                spot = weak_spot(Ancients.of(game.state).card, wound)
                mark = arena.center + spot * side_of(arena) + pose.shift
                start = 0.04 + 0.035 * wound
                ray = spot.normalize() * 900
                spread = 2.6 * (span(progress, start, start + 0.08) - span(progress, 0.55, 0.75))
                for colour, share in (("#ffc45c", 1), ("#fff8e0", 0.55)) if spread > 0 else ():
                    corners = mark, mark + ray.rotate(-spread * share), mark + ray.rotate(spread * share)
                    pygame.draw.polygon(canvas.surface, colour, [point * canvas.scale for point in corners])
                canvas.glow(mark, (150, 150), "#fff0c0", arc(span(progress, start, 0.8)), 0.15)
                sparks(canvas, mark, 260, theme.LAMP, span(progress, start, start + 0.45), 9)
        _banner(canvas, arena, line_of(cue)[0], theme.LAMP, span(progress, 0.6, 0.68))
        if progress > 0.88:
            canvas.dim(canvas.box, span(progress, 0.88, 1))

    return Clip(5.0, draw, "monster_die", 0, "win", 0.55, FIGURE, on_map=False)


def _it_prevails(cue: Cue) -> Clip:
    game = Game(cue.stage.game.rules, cue.after)

    def draw(canvas: Canvas, progress: float) -> None:
        nearer = 0.9 * progress**2 * (not cue.stage.calm)
        draw_figure(
            canvas, game, _field(canvas, cue).arena, Pose(tremor(cue, progress, 4 * progress), nearer)
        )
        lids(canvas, ease(span(progress, 0.55, 0.95)))

    return Clip(2.6, draw, "loss", hides=FIGURE, on_map=False)

"""The Mythos card and what it does to gates, rumors and the Outskirts, as animations."""

import math
from functools import partial

from pygame import Vector2

from game.engine.records import NONE
from game.expansion.mythos.deck import CARDS
from game.expansion.mythos.monsters import OUTSKIRTS, Mythos
from game.rules.moves import open_gates
from game.text.cards import card_picture
from game.text.language import _
from game.ui import art, cards, theme
from game.ui.board import mythos_card, pieces, tokens
from game.ui.board.card_clips import SMALL, draw_card
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease, span, stepped
from game.ui.board.dressings.mythos import RUMOR
from game.ui.board.dressings.mythos_banner import FIGURE, slot_feet
from game.ui.board.flourishes import caption, feature, line_of, ripple, sparks
from game.ui.board.monsters import draw_monster
from game.ui.canvas import Canvas, around

CARD_SECONDS = 1.7  # Its rule stays in the bottom bar while its effects play.
BOLT_LANDS = 0.3
SHARDS = 6


@animates("mythos_drawn")
def _the_card_is_drawn(cue: Cue) -> Clip:
    stage, name = cue.stage, cue.event.name
    # At setup every clip is hurried, and this one must still be read.
    seconds = CARD_SECONDS * (4 if cue.before.phase == "setup" else 1)
    flight = 0.14 * CARD_SECONDS / seconds

    def draw(canvas: Canvas, progress: float) -> None:
        view = stage.camera.view
        out, away = ease(span(progress, 0, flight)), ease(span(progress, 1 - flight / 2, 1))
        if out == 1 and not away:
            box = around(view.center, min(mythos_card.WIDTH, view.w - 16), mythos_card.HEIGHT)
            mythos_card.draw_mythos_card(canvas, stage.game, name, box)
            return
        centre = stage.anchor("mythos").lerp(view.center, out).lerp(stage.anchor("mythos in play"), away)
        face = partial(cards.face, name) if away else partial(cards.back, "mythos")
        draw_card(canvas, face, centre, SMALL + (mythos_card.PICTURE - SMALL) * stepped(out - away, 4))

    return Clip(seconds, draw, "mythos", shows_at=1, on_map=False)


def _bolt(canvas: Canvas, start: Vector2, end: Vector2, colour: str, progress: float) -> None:
    """From a cause to its effect."""
    for lag in range(8 if 0 < progress < 1 else 0):
        canvas.glow(
            start.lerp(end, max(0, progress - lag * 0.03)), (34 - 3 * lag,) * 2, colour, 1 - lag / 9, 0.35
        )


def _say_at(canvas: Canvas, cue: Cue, line: tuple[str, str], progress: float) -> None:
    camera = cue.stage.camera
    centre = camera.at(cue.event.place) + Vector2(0, camera.site)
    centre.y = min(centre.y, camera.view.bottom - 18)
    caption(canvas, line[0], centre, line[1], appear(progress, 0.05))


@animates("surge")
def _the_gate_surges(cue: Cue) -> Clip:
    stage, camera, line = cue.stage, cue.stage.camera, line_of(cue)

    def draw(canvas: Canvas, progress: float) -> None:
        centre, site, after = camera.at(cue.event.place), camera.site, span(progress, BOLT_LANDS, 1)
        _bolt(canvas, stage.anchor("mythos in play"), centre, theme.ELDRITCH, span(progress, 0, BOLT_LANDS))
        with canvas.clipped_to(camera.view):
            canvas.glow(centre, (site * 3, site * 3), theme.ELDRITCH, arc(after), 0.15)
            ripple(canvas, centre, site * 4, theme.ELDRITCH, after, 1)
            for gate in open_gates(stage.game):
                _bolt(canvas, centre, camera.at(gate), theme.ELDRITCH, span(progress, 0.5, 1))
        _say_at(canvas, cue, line, progress)

    return Clip(0.8, draw, "surge", on_map=False)


def _draw_shards(canvas: Canvas, centre: Vector2, site: float, flown: float) -> None:
    side = site * pieces.SEAL_SIDE
    for index in range(SHARDS):
        row, column = divmod(index, SHARDS // 2)
        offset = Vector2((column - 1) / 3, (row - 0.5) / 2) * side
        position = centre + offset * (1 + 9 * math.sqrt(flown)) + Vector2(0, site * flown**2)
        crop = column / 3, row / 2, 1 / 3, 1 / 2
        canvas.picture("pieces/seal", around(position, side / 3, side / 2), crop, 1 - flown**2)


@animates("gate_burst", "seal_held")
def _the_seal_is_tried(cue: Cue) -> Clip:
    stage, camera, line, bursts = cue.stage, cue.stage.camera, line_of(cue), cue.event.kind == "gate_burst"
    drawn = Mythos.of(cue.after).discards[-1:]
    ink = theme.BLOOD if drawn and CARDS[drawn[0]].red else theme.ELDRITCH
    gives = 0.45 if bursts else BOLT_LANDS

    def draw(canvas: Canvas, progress: float) -> None:
        centre, site, after = camera.at(cue.event.place), camera.site, span(progress, gives, 1)
        lands = gives / 2 if bursts else gives
        _bolt(canvas, stage.anchor("mythos in play"), centre, ink, span(progress, 0, lands))
        with canvas.clipped_to(camera.view):
            if bursts and lands < progress < gives:
                canvas.glow(centre, (site * 2, site * 2), ink, span(progress, lands, gives), 0.3)
                shake = Vector2(math.sin(progress * 190) * site * 0.05 * (not stage.calm), 0)
                pieces.draw_seal(canvas, centre + shake, site * 1.2)
            elif after:
                colour = theme.BLOOD if bursts else theme.LAMP
                canvas.glow(centre, (site * (2 + 2 * bursts),) * 2, colour, 1 - after, 0.15)
                ripple(canvas, centre, site * (2 + 3 * bursts), colour, after, 1)
                sparks(canvas, centre, site * (1 + bursts), ink, after, 20)
                if bursts:
                    _draw_shards(canvas, centre, site * 1.2, after)
                else:
                    pieces.draw_seal(canvas, centre, site)
        _say_at(canvas, cue, line, progress)

    sound = "burst" if bursts else "ward"
    return Clip(1.5 if bursts else 0.8, draw, sound, gives / 2, shows_at=gives, on_map=False)


@animates("rumor_began", "rumor_spread")
def _the_rumor_grows(cue: Cue) -> Clip:
    stage, camera, line, place = cue.stage, cue.stage.camera, line_of(cue), cue.event.place
    begins = cue.event.kind == "rumor_began"

    def draw(canvas: Canvas, progress: float) -> None:
        centre = camera.at(place)
        _bolt(canvas, stage.anchor("mythos in play"), centre, theme.DANGER, span(progress, 0, BOLT_LANDS))
        with canvas.clipped_to(camera.view):
            for delay in BOLT_LANDS, 0.5:
                ripple(canvas, centre, camera.site * 3, theme.DANGER, span(progress, delay, delay + 0.5), 1)
            swell = arc(span(progress, BOLT_LANDS, 1))
            tokens.draw_token(canvas, RUMOR, centre + Vector2(0, camera.site * 0.3), camera.site * 1.5, swell)
        _say_at(canvas, cue, line, progress)

    return Clip(1.1 if begins else 0.7, draw, "rumor", shows_at=0.8, on_map=False)


@animates("environment_began", "mythos_ended")
def _the_cards_in_play_change(cue: Cue) -> Clip:
    stage, event, (text, colour) = cue.stage, cue.event, line_of(cue)
    by_someone = event.seat != NONE

    def draw(canvas: Canvas, progress: float) -> None:
        centre = stage.pawn_at(event.seat) if by_someone else stage.anchor("mythos in play")
        ripple(canvas, centre, 130, theme.GOOD, progress, 1)
        if by_someone:
            face = art.cameo(card_picture(event.name), (canvas.px(90), canvas.px(90)))
            canvas.put(face, centre - Vector2(0, 40 * progress), 1 - progress)
            sparks(canvas, centre, 90, theme.GOOD, progress)
            caption(canvas, text, centre + Vector2(0, 60), colour, appear(progress, 0.08))

    return Clip(1.2 if by_someone else 0.2, draw, "boon" if by_someone else "card", on_map=False)


@animates("outskirts_overflowed")
def _the_outskirts_overflow(cue: Cue) -> Clip:
    stage, (text, colour), names = cue.stage, line_of(cue), Mythos.of(cue.before).at(OUTSKIRTS)

    def draw(canvas: Canvas, progress: float) -> None:
        pen = stage.anchor("outskirts")
        ripple(canvas, pen, 300, theme.BLOOD, progress, 1)
        for index, name in enumerate(names):
            start, run = slot_feet(stage, OUTSKIRTS, index), span(progress, index * 0.04, 1)
            feet = start + Vector2(-(90 + 45 * (len(names) - index)) * run, 90 * math.sqrt(run))
            draw_monster(canvas, stage.game, name, feet, FIGURE * 1.6, True, 1 - run**3, run * 2)
        caption(canvas, text, pen + Vector2(-120, 130), colour, appear(progress, 0.08))

    return Clip(1.0, draw, "surge", on_map=False)


@animates("overrun")
def _the_valley_is_overrun(cue: Cue) -> Clip:
    text = line_of(cue)[0]

    def draw(canvas: Canvas, progress: float) -> None:
        alpha = appear(progress, 0.1)
        box = feature(canvas, cue, _("Overrun"), text, theme.ELDRITCH, alpha)
        canvas.glow(box.center, (300, 300), theme.BLOOD, alpha * 0.7, 0.4)
        canvas.icon("monster", box.center, 170, theme.BONE, alpha)

    return Clip(2.4, draw, "surge")

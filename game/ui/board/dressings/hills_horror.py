"""The fight with the Dunwich Horror: its combat card, and its death."""

from functools import partial
from itertools import pairwise
from random import Random

from pygame import FRect, Vector2

from game.expansion.hills.horror import HORROR, sentinel_hill
from game.expansion.hills.rules import TOKENS_FOR_THE_HORROR, Hills
from game.text.cards import card_rule, card_text
from game.text.language import _
from game.text.names import card_title
from game.ui import art, cards, theme, widgets
from game.ui.board import tips
from game.ui.board.card_clips import draw_card
from game.ui.board.clips import Clip, Cue, animates, animates_only, appear, ease, span, stepped
from game.ui.board.dressings import mythos_fights
from game.ui.board.dressings.hills_edges import token_centre
from game.ui.board.dressings.mythos_moves import draw_bystanders, stretched
from game.ui.board.flourishes import feature, ripple, shake, sparks
from game.ui.board.monsters import ALL_HIDDEN, STATURES, draw_monster, stands_now
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas, Spot

__all__ = ["draw_stance", "mythos_fights"]  # Its death replaces one of that file's clips.

CARD_WIDTH, PICTURE = 270, 70  # It is low enough to stay clear of a check's panel.


def _stance_corner(stage: Stage) -> Vector2:
    view = stage.camera.view
    return Vector2(view.right - CARD_WIDTH - 40, view.bottom - 8)


def draw_stance(canvas: Canvas, stage: Stage) -> None:
    """The card of the active investigator's combat, or else of another's."""
    state, stances = stage.state, Hills.of(stage.state).stances
    seat = next((seat for seat in (state.active, *range(len(stances))) if stances[seat]), None)
    if seat is None or not stage.camera.sees(sentinel_hill(stage.game), 2):
        return
    name, (left, bottom) = stances[seat], _stance_corner(stage)
    width = CARD_WIDTH - PICTURE - 20
    rule = canvas.paragraph_height(card_rule(name), width)
    height = max(PICTURE + 10, rule + 36)
    box = FRect(left, bottom - height, CARD_WIDTH, height)
    canvas.floating(box, theme.ELDRITCH)
    canvas.spot(Spot("stance", box, tip=partial(tips.plain_card_tip, name)))
    frame = FRect(box.x + 5, box.y + 5, PICTURE, box.h - 10)
    canvas.picture(cards.picture_of(name), frame)
    member = state.team[seat]
    widgets.portrait(canvas, member.role, member.sanity > 0, (frame.x + 13, frame.y + 13), 24)
    words = FRect(frame.right + 8, box.y + 5, width, 24)
    canvas.text(card_title(name), words, theme.LABEL, theme.ELDRITCH)
    canvas.paragraph(card_rule(name), FRect(words.x, words.bottom + 1, width, rule + 1))


@animates("stance_drawn")
def _its_card_is_dealt(cue: Cue) -> Clip:
    stage, name = cue.stage, cue.event.name

    def draw(canvas: Canvas, progress: float) -> None:
        alpha = appear(span(progress, 0.1, 0.92), 0.1)
        text = f"{card_rule(name)}\n\n{_(card_text(name).flavour)}"
        shown = Vector2(feature(canvas, cue, card_title(name), text, theme.ELDRITCH, alpha).center)
        out, away = ease(span(progress, 0, 0.18)), ease(span(progress, 0.86, 1))
        rest = _stance_corner(stage) + Vector2(CARD_WIDTH / 2, -PICTURE / 2)
        centre = stage.camera.at(cue.event.place).lerp(shown, out).lerp(rest, away)
        face = partial(cards.back, "mythos") if out < 0.5 else partial(cards.face, name)
        draw_card(canvas, face, centre, 80 + 160 * stepped(out - away * 0.7, 4), abs(2 * out - 1))

    return Clip(2.6, draw, "mythos", shows_at=0.97)


def _draw_bolt(canvas: Canvas, top: Vector2, victim: Vector2, stroke: int) -> None:
    chance = Random(stroke)
    points = [
        top.lerp(victim, step / 8) + Vector2(chance.uniform(-26, 26) * (step < 8), 0) for step in range(9)
    ]
    for colour, width in ("#9d7bff", 11), (theme.WHITE, 4):
        for leg in pairwise(points):
            canvas.stroke(leg, colour, width)


@animates_only("monster_defeated", HORROR.id)
def _lightning_takes_it(cue: Cue) -> Clip:
    stage, strikes, gone = cue.stage, 0.14, 0.45
    story = _(
        "One bolt falls on the altar stone. When you can see again there is only a stench, and birds singing."
    )

    def draw(canvas: Canvas, progress: float) -> None:
        view, stand = stage.camera.view, stands_now(stage).get(HORROR.id)
        feet = stand.feet(stage.camera) if stand else stage.camera.at(cue.event.place)
        site, fall = stage.camera.site * STATURES[HORROR.id], span(progress, strikes, gone)
        chest = feet - Vector2(0, site * 0.35)
        draw_bystanders(canvas, cue, {HORROR.id}, fall)
        canvas.dim(view, 0.55 * appear(span(progress, 0, gone + 0.1), 0.2))
        if fall < 1:
            rears = 0.18 * ease(span(progress, 0, strikes))
            shape = stretched(1 + rears + 0.5 * fall**2, (1 + rears) * (1 - fall**2))
            canvas.glow(chest, (site * 2, site * 2), "#e6dcff", (1 - fall) * (fall > 0), 0.15)
            draw_monster(canvas, stage.game, HORROR.id, feet, site, False, 1 - fall**3, progress * 9, shape)
        if 0 < fall < 0.4:
            _draw_bolt(canvas, Vector2(chest.x + 60, view.y), chest, 0 if stage.calm else int(fall * 10))
        ripple(canvas, feet, site * 3.5, theme.LAMP, fall)
        sparks(canvas, chest, site * 1.5, theme.ELDRITCH, fall, 40)
        for index in range(TOKENS_FOR_THE_HORROR):
            sparks(canvas, token_centre(stage, index), 44, theme.LAMP, span(progress, gone - 0.1, gone + 0.1))
        shake(canvas, stage, 10 * (1 - fall) ** 2 * (fall > 0), progress * 5)
        if alpha := appear(span(progress, gone, 1), 0.1):
            box = feature(canvas, cue, _("The Horror is slain"), story, theme.LAMP, alpha)
            canvas.glow(box.center, (320, 320), theme.LAMP, alpha * 0.8, 0.5)
            victor = cue.after.team[cue.event.seat]
            canvas.put(
                art.cameo(art.portrait_of(victor.role, victor.sanity > 0), canvas.size(box)),
                box.center,
                alpha,
            )

    return Clip(5.0, draw, "monster_die", strikes, "seal", gone, ALL_HIDDEN)

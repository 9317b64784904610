"""An Ancient One's animations on the board: its foretelling, its power at work, and its waking."""

import math
from functools import partial

from pygame import FRect, Vector2

from game.engine.game import Game
from game.expansion.ancients.battle import full_doom, starting_doom
from game.text.language import _
from game.text.modules import ancients as words
from game.text.modules.effects import counted
from game.text.names import card_title
from game.ui import cards, theme
from game.ui.board.battle.view import draw_doom_token
from game.ui.board.card_clips import draw_card
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease, span
from game.ui.board.dressings.ancients import AURAS
from game.ui.board.flourishes import caption, feature, jolt, lids, line_of, loom, ripple, sparks, tremor
from game.ui.canvas import Canvas, around

DARK = 0.06  # The progress at which the board is gone.
DUST = "#4a3c30", "#8a7660", "#b8a58a"


def _proclaim(
    canvas: Canvas, box: FRect, name: str, heading: str, lines: list[tuple[str, str]], alpha: float
) -> float:
    """Gives the foot of the words."""
    canvas.text(heading, FRect(box.topleft, (box.w, 26)), theme.LABEL, theme.MUTED, 0.5, alpha)
    canvas.text(card_title(name), FRect(box.x, box.y + 28, box.w, 66), theme.BANNER, AURAS[name], 0.5, alpha)
    flavour, y = _(words.ANCIENT_TEXTS[name].flavour), box.y + 102
    y += canvas.paragraph(flavour, FRect(box.x, y, box.w, 56), theme.FLAVOUR, theme.MUTED, 0.5, alpha) + 18
    for text, colour in lines:
        y += (
            canvas.paragraph(text, FRect(box.x, y, box.w, 116), theme.Style("text", 18), colour, 0.5, alpha)
            + 12
        )
    return y


@animates("ancient_foretold")
def _it_is_foretold(cue: Cue) -> Clip:
    name = cue.event.name
    lines = [(words.power_of(name), theme.BONE), (_("If it wakes, you must fight it."), theme.DANGER)]

    def draw(canvas: Canvas, progress: float) -> None:
        if progress >= DARK:
            box = loom(canvas, name, Vector2(0, 8 * math.sin(progress * 9) * (not cue.stage.calm)))
            heading = _("At the end of the row sleeps")
            _proclaim(canvas, box.move(0, 30), name, heading, lines, span(progress, 0.1, 0.18))
        lids(canvas, ease(span(progress, 0, DARK) - span(progress, DARK, 0.16) + span(progress, 0.95, 1)))

    # Setup plays in haste.
    return Clip(15, draw, "evil_stirs", shows_at=0.97, on_map=False, covers=(DARK, 1))


@animates("battle_began")
def _it_wakes(cue: Cue) -> Clip:
    name, game = cue.event.name, Game(cue.stage.game.rules, cue.after)
    full, doom = full_doom(game), starting_doom(game)
    lines = [(words.attack_of(name), theme.DANGER)]
    verdict = _("The seals hold back {doom}.").format(doom=counted("doom", full - doom))

    def draw(canvas: Canvas, progress: float) -> None:
        if progress < DARK:
            lids(canvas, ease(progress / DARK))
            return
        risen = 1 if cue.stage.calm else ease(span(progress, 0.18, 0.42))
        shift = Vector2(tremor(cue, progress * 2, 10 * arc(span(progress, 0.18, 0.5))))
        box = loom(canvas, name, shift + Vector2(0, 220 * (1 - risen)))
        sparks(canvas, Vector2(box.x - 340, box.bottom), 560, AURAS[name], span(progress, 0.22, 0.7), 60)
        foot = _proclaim(canvas, box, name, _("The final battle"), lines, span(progress, 0.36, 0.44))
        pitch = min(34, box.w / full)
        for token in range(round(full * span(progress, 0.46, 0.62))):
            centre = Vector2(box.centerx + (token - (full - 1) / 2) * pitch, foot + 28)
            broken = span(progress, 0.68, 0.8) * (token >= doom)
            draw_doom_token(canvas, centre, pitch - 3, not broken)
            sparks(canvas, centre, 60, theme.LAMP, broken, 8)
        if doom < full:
            row = FRect(box.x, foot + 54, box.w, 28)
            canvas.text(verdict, row, theme.Style("text", 18), theme.GOOD, 0.5, span(progress, 0.68, 0.73))
        lids(canvas, 1 - ease(span(progress, 0.18, 0.36)) + ease(span(progress, 0.96, 1)))
        if progress < 0.22:
            omen, row = appear(span(progress, DARK, 0.22), 0.3), around(canvas.box.center, 900, 50)
            canvas.text(_("The stars are right."), row, theme.TITLE, theme.BLOOD, 0.5, omen)

    return Clip(8.0, draw, "battle", shows_at=0.98, on_map=False, covers=(DARK, 1))


@animates("ancient_stirred", "servant_toll")
def _its_power_tells(cue: Cue) -> Clip:
    name, (text, colour) = cue.event.name, line_of(cue)

    def draw(canvas: Canvas, progress: float) -> None:
        alpha = appear(progress, 0.1)
        box = feature(canvas, cue, card_title(name), text, colour, alpha)
        canvas.glow(box.center, (300, 340), colour, alpha * arc(progress) * 0.6, 0.4)
        turned = ease(span(progress, 0.05, 0.2))
        draw_card(canvas, partial(cards.face, name), Vector2(box.center), 240, turned, alpha)

    return Clip(2.4, draw, "terror")


@animates("rubble")
def _it_caves_in(cue: Cue) -> Clip:
    camera, (text, colour) = cue.stage.camera, line_of(cue)

    def draw(canvas: Canvas, progress: float) -> None:
        centre, site = camera.at(cue.event.place), camera.site
        jolt(canvas, tremor(cue, progress, 5 * arc(span(progress, 0, 0.7))))
        for wave in range(3):
            ripple(canvas, centre, site * 3.4, "#ff8a3c", span(progress, wave * 0.12, 0.4 + wave * 0.12))
        dust = span(progress, 0.2, 1)
        for puff in range(12):
            reach, side = site * (0.1 + dust * (0.3 + 0.2 * (puff % 4))), site * (0.6 + 0.15 * (puff % 3))
            drift = Vector2(reach, 0).rotate(puff * 137.5) - Vector2(0, site * 0.4 * dust)
            canvas.glow(centre + drift, (side, side), DUST[puff % len(DUST)], arc(dust**0.6) * 0.85, 0.2)
        sparks(canvas, centre, site * 1.6, "#ffb347", span(progress, 0.3, 0.9), 22)
        above = Vector2(centre.x, max(camera.view.y + 22, centre.y - site))
        caption(canvas, text, above, colour, appear(progress, 0.1))

    return Clip(2.0, draw, "rubble", shows_at=0.45)

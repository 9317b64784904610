"""Turns, the die, sanity, and the moments that take the screen."""

import math

import pygame
from pygame import FRect, Vector2

from game.engine.game import Game
from game.rules.base import WINS, OldOne
from game.rules.threats import DIE, SANITY_LOST, die_of
from game.text.cards import EVIL_STIRS_TEXT, FACES, OLD_ONES, ROLES
from game.text.language import _, noun
from game.text.numbers import say
from game.text.prompts import ROLL_CAUSES
from game.ui import art, cards, theme, widgets
from game.ui.board import pieces, tips
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease, span
from game.ui.board.flourishes import caption, draw_band, feature, lids, loom, ripple, sparks
from game.ui.canvas import Canvas, around, columns


@animates("turn", "drafted")
def _investigator_steps_up(cue: Cue) -> Clip:
    stage, seat = cue.stage, cue.event.seat
    member = cue.after.team[seat]
    title = _("The {who}’s turn") if cue.event.kind == "turn" else _("The {who} joins")

    def draw(canvas: Canvas, progress: float) -> None:
        view, alpha = stage.camera.view, appear(progress, 0.2)
        centre = Vector2(view.centerx, view.y + 60)
        ripple(
            canvas,
            pieces.pawn_centre(stage.camera, cue.after, seat),
            stage.camera.site * 2,
            theme.WHITE,
            progress,
            1,
        )
        draw_band(canvas, centre, 720, 64, alpha)
        text = title.format(who=stage.names.who(seat))
        taken = canvas.text(
            text, around(centre + Vector2(30, 0), 420, 40), theme.Style("title", 28), theme.LAMP, 0.5, alpha
        )
        if alpha > 0.5:
            widgets.portrait(canvas, member.role, member.sanity > 0, (taken.x - 38, centre.y), 52)

    return Clip(0.52, draw, "turn")


@animates("rolled")
def _die_tumbles(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event
    rolled, lands = str(event.cards[0]), 0.55
    words = tips.face_words(Game(stage.game.rules, cue.after), event.seat)

    def effect(face: str) -> str:
        if event.name != "hunter":
            return words[face]
        return _("A cultist comes") if face in SANITY_LOST else say(FACES["blank"].rule)

    def draw(canvas: Canvas, progress: float) -> None:
        view = stage.camera.view
        box = around(view.center, 540, 214)
        # It keeps clear of the roller, on whom the result falls.
        roller_is_low = stage.camera.at(cue.after.team[event.seat].place).y > view.centery
        box.y = view.y + 16 if roller_is_low else view.bottom - box.h - 16
        canvas.floating(box)
        cause = _(ROLL_CAUSES[event.name]).format(who=stage.names.who(event.seat))
        canvas.text(cause, FRect(box.x + 12, box.y + 10, box.w - 24, 26), theme.HEADING, theme.LAMP, 0.5)
        landed = progress >= lands
        for face, cell in zip(
            FACES, columns(FRect(box.x + 10, box.bottom - 62, box.w - 20, 52), 4, 6), strict=True
        ):
            hit = landed and face == rolled
            canvas.panel(
                cell, theme.RAISED if hit else theme.NIGHT, theme.LAMP if hit else theme.EDGE, 1 + hit
            )
            odds = _("{count} in 6").format(count=die_of(stage.game, event.seat).count(face))
            canvas.picture(f"pieces/die_{face}", FRect(cell.centerx - 38, cell.y + 5, 22, 22))
            canvas.text(odds, FRect(cell.centerx - 10, cell.y + 6, 60, 20), theme.STRONG)
            canvas.text(
                effect(face), FRect(cell.x + 3, cell.y + 28, cell.w - 6, 20), colour=theme.BONE, align=0.5
            )
        _draw_die(canvas, Vector2(box.centerx, box.y + 94), rolled, span(progress, 0.18, lands), stage.calm)
        if landed:
            tone = theme.GOOD if effect(rolled) == say(FACES["blank"].rule) else theme.DANGER
            canvas.text(
                _(FACES[rolled].name), FRect(box.centerx + 60, box.y + 78, 200, 32), theme.HEADING, tone
            )

    return Clip(1.6, draw, "die", sounds_at=0.18, shows_at=lands)


def _draw_die(canvas: Canvas, centre: Vector2, rolled: str, tumble: float, calm: bool) -> None:
    if tumble == 0 or (calm and tumble < 1):
        canvas.picture("pieces/die_blank", around(centre - Vector2(190 * (not calm), 0), 88, 88), alpha=0.6)
        return
    left = (1 - tumble) ** 2
    face = DIE[(DIE.index(rolled) + 5 * math.ceil(left * 4)) % len(DIE)]
    picture = art.cover(f"pieces/die_{face}", (canvas.px(88), canvas.px(88)))
    if left:
        picture = pygame.transform.rotate(picture, 540 * left)
    canvas.put(picture, centre - Vector2(190 * left, 26 * abs(math.sin(tumble * 3 * math.pi)) * (1 - tumble)))


@animates("sanity", "roll_spared", "actions_gained")
def _word_floats_up(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event
    if event.kind == "sanity":
        text = _("{amount} sanity").format(amount=f"{event.amount:+}".replace("-", "−"))
        colour, sound = (theme.DANGER, "sanity_lost") if event.amount < 0 else (theme.SANITY, "sanity_gained")
    elif event.kind == "roll_spared":
        text, colour, sound = _("Warded: no roll"), theme.GOOD, "ward"
    else:
        text, colour, sound = _("+{amount} actions").format(amount=event.amount), theme.LAMP, "sanity_gained"

    def draw(canvas: Canvas, progress: float) -> None:
        pawn = pieces.pawn_centre(stage.camera, cue.after, event.seat)
        for centre in pawn, stage.anchor(("seat", event.seat)):
            ripple(canvas, centre, 90, colour, progress, 1)
        caption(canvas, text, pawn - Vector2(0, 26 + 18 * ease(progress)), colour, appear(progress, 0.08))

    return Clip(0.65, draw, sound, on_map=False)


@animates("supply_changed")
def _supply_changes(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        supply = cue.stage.anchor("cultist")
        leaving = cue.event.amount < 0
        for index in range(abs(cue.event.amount)):
            feet = supply + Vector2((index - 1) * 34, 120)
            pieces.draw_cultist(canvas, feet, 110, "burn" if leaving else "rise", progress)
        ripple(canvas, supply, 110, theme.DANGER if leaving else theme.GOOD, progress, 1)

    return Clip(0.9, draw, "cultist_burn" if cue.event.amount < 0 else "cultist_rise", on_map=False)


@animates("insane", "recovered")
def _card_turns_over(cue: Cue) -> Clip:
    role, sane = cue.after.team[cue.event.seat].role, cue.event.kind == "recovered"
    rule = tips.role_words(ROLES[role].sane if sane else ROLES[role].insane, cue.after.setup.modules)

    def draw(canvas: Canvas, progress: float) -> None:
        alpha, colour = appear(progress, 0.1), theme.SANITY if sane else theme.ELDRITCH
        title = (_("The {who} recovers") if sane else _("The {who} breaks")).format(
            who=noun(ROLES[role].name)
        )
        box = feature(canvas, cue, title, rule, colour, alpha)
        change = span(progress, 0.2, 0.45)
        canvas.glow(box.center, (300, 300), colour, alpha * change, 0.6)
        for side, opacity in (not sane, alpha * (change < 1)), (sane, alpha * change):
            canvas.put(art.cameo(art.portrait_of(role, side), canvas.size(box)), box.center, opacity)

    return Clip(2.2, draw, cue.event.kind)


@animates("evil_stirs")
def _evil_stirs(cue: Cue) -> Clip:
    rule = tips.stirs_words(cue.after.setup.modules)

    def draw(canvas: Canvas, progress: float) -> None:
        alpha = appear(progress, 0.12)
        box = feature(canvas, cue, noun(EVIL_STIRS_TEXT.name), rule, theme.ELDRITCH, alpha)
        canvas.glow(box.center, (300, 360), theme.ELDRITCH, alpha * (0.4 + 0.4 * arc(progress)), 0.3)
        canvas.put(
            cards.face("evil_stirs", (canvas.px(240 * cards.SHAPE), canvas.px(240))), box.center, alpha
        )
        sparks(canvas, Vector2(box.center), 220, theme.ELDRITCH, progress, 20)

    return Clip(3.8, draw, "evil_stirs")


@animates("awakened")
def _old_one_awakens(cue: Cue) -> Clip:
    name, opaque_from = cue.event.name, 0.08
    text = OLD_ONES[name]

    def draw(canvas: Canvas, progress: float) -> None:
        if progress < opaque_from:
            lids(canvas, ease(progress / opaque_from))
            return
        shift = Vector2()
        if not cue.stage.calm:
            tremor = 7 * arc(span(progress, 0.12, 0.45))
            shift = Vector2(math.sin(progress * 190), math.cos(progress * 150)) * tremor
            shift.y += 40 * (1 - ease(span(progress, opaque_from, 0.5)))
        words = loom(canvas, name, shift).move(0, 70)
        lids(canvas, 1 - ease(span(progress, opaque_from + 0.02, 0.3)) + ease(span(progress, 0.93, 1)))
        alpha = min(span(progress, 0.2, 0.3), 1 - span(progress, 0.92, 0.97))
        count = _("Old One {number} of {total} awakens").format(
            number=cue.after.awake, total=len(cue.after.old_ones)
        )
        canvas.text(count, FRect(words.topleft, (words.w, 26)), theme.LABEL, theme.MUTED, 0.5, alpha)
        canvas.text(
            noun(text.name),
            FRect(words.x, words.y + 30, words.w, 66),
            theme.BANNER,
            theme.ELDRITCH,
            0.5,
            alpha,
        )
        canvas.paragraph(
            _(text.flavour),
            FRect(words.x, words.y + 108, words.w, 60),
            theme.FLAVOUR,
            theme.MUTED,
            0.5,
            alpha,
        )
        rule = say(text.rule)
        if cue.stage.game.rules.deck(OldOne)[name].lasting:
            rule = f"{rule}\n{_('Lasts for the rest of the game.')}"
        canvas.paragraph(
            rule, FRect(words.x, words.y + 184, words.w, 150), theme.Style("text", 20), theme.BONE, 0.5, alpha
        )

    return Clip(4.2, draw, "awaken", shows_at=0.97, on_map=False, covers=(opaque_from, 1))


@animates("ended")
def _curtain(cue: Cue) -> Clip:
    def draw(canvas: Canvas, progress: float) -> None:
        canvas.dim(canvas.box, ease(progress))

    return Clip(0.9, draw, "win" if cue.event.name in WINS else "loss", on_map=False)

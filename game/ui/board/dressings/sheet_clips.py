"""The expansion's animations: dice, counters, cards that join a sheet, and the worst that can happen."""

import math
from functools import partial
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.engine.records import NONE
from game.expansion.common.checks import SUCCESS, Rolled
from game.text.cards import ROLES, card_rule
from game.text.language import _
from game.text.modules.common import STAMINA_RULE, has_passed, tally
from game.text.modules.effects import SKILL_NAMES, signed
from game.text.modules.otherworlds import LOST_RULE
from game.text.names import card_title, role_name
from game.text.numbers import say
from game.ui import art, cards, shapes, theme
from game.ui.board import pieces, tips
from game.ui.board.card_clips import draw_card
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease, span, stepped
from game.ui.board.dressings.common import check_title, odds_in_words
from game.ui.board.flourishes import caption, feature, line_of, ripple, sparks, tumbling_face
from game.ui.cache import drawn
from game.ui.canvas import Canvas, around

DICE_IN_A_ROW = 10
LANDS = 0.5


def _draw_dice(canvas: Canvas, cue: Cue, box: FRect, faces: list[int], kept: int, progress: float) -> None:
    tumble = span(progress, 0.12, LANDS)
    for index, face in enumerate(faces):
        in_row = min(DICE_IN_A_ROW, len(faces) - index // DICE_IN_A_ROW * DICE_IN_A_ROW)
        centre = Vector2(
            box.centerx + (index % DICE_IN_A_ROW - (in_row - 1) / 2) * 54, box.y + index // DICE_IN_A_ROW * 54
        )
        left = 0 if index < kept else (1 - tumble) ** 2
        if left and (cue.stage.calm or not tumble):
            continue
        shown = tumbling_face(face, index, left)
        die = art.cover(f"tokens/d6_{shown}", (canvas.px(48), canvas.px(48)))
        if not left and face >= SUCCESS:
            canvas.glow(centre, (78, 78), theme.LAMP, 1, 0.5)
        turned = pygame.transform.rotate(die, (400 + 50 * index) * left) if left else die
        canvas.put(turned, centre - Vector2(110 * left, 22 * abs(math.sin(tumble * 9 + index)) * left))


def _check_heading(cue: Cue, faces: list[int], kept: int) -> str:
    rolled = cue.after.stack[-1] if cue.after.stack else None
    cause = rolled.check.cause if isinstance(rolled, Rolled) and list(rolled.dice) == faces else ""
    title, fresh = check_title(_(SKILL_NAMES[cue.event.name]), cause), len(faces) - kept
    lacking = tally(cue.event)[1] - sum(face >= SUCCESS for face in faces[:kept])
    return title if lacking > max(1, fresh) else f"{title} · {odds_in_words(fresh, lacking)}"


@animates("checked", "die_cast")
def _dice_are_thrown(cue: Cue) -> Clip:
    stage, event, is_check = cue.stage, cue.event, cue.event.kind == "checked"
    faces, kept = ([*map(int, event.cards)], event.amount) if is_check else ([event.amount], 0)
    if is_check:
        title = _check_heading(cue, faces, kept)
    else:
        title = _("A cure needs a 5 or 6") if event.name == "cure_scar" else card_title(event.name)
    verdict, colour = line_of(cue)

    def draw(canvas: Canvas, progress: float) -> None:
        rows = max(1, -(-len(faces) // DICE_IN_A_ROW))
        box = around(
            stage.camera.view.center,
            max(600, min(900, canvas.text_width(title, theme.HEADING) + 32)),
            104 + 54 * rows,
        )
        canvas.floating(box)
        canvas.text(title, FRect(box.x + 12, box.y + 10, box.w - 24, 28), theme.HEADING, theme.LAMP, 0.5)
        _draw_dice(canvas, cue, box.move(0, 74), faces, kept, progress)
        if progress >= LANDS:
            canvas.text(
                verdict,
                FRect(box.x + 12, box.bottom - 40, box.w - 24, 28),
                theme.Style("bold", 18),
                colour,
                0.5,
            )

    return Clip(
        1.5,
        draw,
        "dice",
        sounds_at=0.1,
        shows_at=LANDS,
        ends_with="success" if is_check and has_passed(event) else "failure" * is_check,
    )


_COUNTER_SOUNDS = {"money": ("coins", "coins"), "stamina": ("hurt", "heal")}
_NOTICES = {
    "shielded": "ward",
    "delayed": "refuse",
    "will_lose_turn": "refuse",
    "turn_lost": "refuse",
    "action_lost": "sanity_lost",
    "scar_struck": "scar",
    "scar_cured": "heal",
    "explored": "sanity_gained",
    "foresaw": "key",
    "errand_advanced": "page",
    "encountered": "story",
    "witness_heard": "boon",
}


@animates("counted", *_NOTICES)
def _word_over_the_pawn(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event
    (text, colour), seconds, sound = line_of(cue), 1.0, _NOTICES.get(event.kind, "")
    if event.kind == "counted":
        text, seconds = signed(event.name, event.amount), 0.55
        colour = theme.GOOD if event.amount > 0 else theme.DANGER
        sound = _COUNTER_SOUNDS.get(event.name, ("card", "card"))[event.amount > 0]

    def draw(canvas: Canvas, progress: float) -> None:
        pawn = stage.pawn_at(event.seat)
        for centre in pawn, stage.anchor(("seat", event.seat)):
            ripple(canvas, centre, 90, colour, progress, 1)
        # At the map's top edge the words sink below the pawn.
        way = 1 if pawn.y - 60 < stage.camera.view.y else -1
        caption(
            canvas, text, pawn + Vector2(0, way * (32 + 14 * ease(progress))), colour, appear(progress, 0.08)
        )

    return Clip(seconds, draw, sound, on_map=False)


@animates("doom", "terror")
def _track_rises(cue: Cue) -> Clip:
    stage, kind, (text, colour) = cue.stage, cue.event.kind, line_of(cue)

    def draw(canvas: Canvas, progress: float) -> None:
        away = ease(span(progress, 0.7, 1))
        centre, side = (
            Vector2(stage.camera.view.center).lerp(stage.anchor("ledger"), away),
            120 - 100 * stepped(away, 4),
        )
        canvas.glow(centre, (side * 2, side * 2), "#000000", appear(progress), 0.5)
        canvas.icon(kind, centre, side, colour, appear(progress, 0.1))
        ripple(canvas, centre, 300, colour, span(progress, 0.1, 0.7), 1)
        caption(canvas, text, centre + Vector2(0, 90), colour, appear(progress, 0.1) * (not away))

    return Clip(0.7, draw, kind, shows_at=0.9, on_map=False)


_CARD_SOUNDS = {
    "gained": "gear",
    "gear_lost": "card",
    "gear_used": "gear",
    "handed_over": "card",
    "condition_on": "boon",
    "condition_off": "effect_end",
    "ally_fled": "step",
    "errand_done": "boon",
}


@animates(*_CARD_SOUNDS)
def _card_joins_or_leaves(cue: Cue) -> Clip:
    stage, event, (text, colour) = cue.stage, cue.event, line_of(cue)

    rule = card_rule(str(event.cards[0])) if event.kind in ("gained", "condition_on") else ""
    seconds = 2.4 if rule else 0.8 if event.kind in ("gear_lost", "handed_over", "ally_fled") else 1.2
    flight = min(0.2, 0.24 / seconds)

    def draw(canvas: Canvas, progress: float) -> None:
        middle = Vector2(stage.camera.view.center) - Vector2(0, 40 * bool(rule))
        holder = stage.anchor(
            "ledger" if event.seat == NONE or "condition" in event.kind else ("seat", event.seat)
        )
        start = middle if event.kind in ("gained", "condition_on", "ally_fled") else holder
        end = stage.anchor(("seat", event.other)) if event.other != NONE else holder
        leaves = event.kind in ("gear_lost", "condition_off", "ally_fled", "errand_done")
        out, away = ease(span(progress, 0, flight)), ease(span(progress, 1 - flight, 1))
        centre = start.lerp(middle, out).lerp(middle + Vector2(0, 60) if leaves else end, away)
        height = 42 + 170 * stepped(out - away * (not leaves), 4)
        canvas.glow(middle, (340, 380), "#000000", 0.8 * (out - away), 0.4)
        draw_card(canvas, partial(cards.face, event.cards[0]), centre, height, alpha=1 - away * leaves)
        caption(canvas, text, middle + Vector2(0, 122), colour, out == 1 and not away)
        if rule and out == 1 and not away:
            width = min(520, canvas.text_width(rule, theme.BODY) + 4)
            words = FRect(
                middle.x - width / 2, middle.y + 152, width, canvas.paragraph_height(rule, width, theme.BODY)
            )
            canvas.panel(words.inflate(24, 14), theme.NIGHT)
            canvas.paragraph(rule, words, theme.BODY, align=0.5)

    return Clip(seconds, draw, _CARD_SOUNDS[event.kind], shows_at=0.9, on_map=False)


@animates("allies_shown")
def _allies_are_shown(cue: Cue) -> Clip:
    allies = [str(card) for card in cue.event.cards]

    def draw(canvas: Canvas, progress: float) -> None:
        view, across = cue.stage.camera.view, 6
        box = around(view.center, min(view.w - 24, 840), 400)
        canvas.floating(box)
        canvas.text(
            _("Allies who may be found"), FRect(box.x, box.y + 10, box.w, 32), theme.HEADING, theme.LAMP, 0.5
        )
        wide = (box.w - 24) / across
        for index, name in enumerate(allies):
            row, column = divmod(index, across)
            column_x = (column - min(across, len(allies) - row * across) / 2) * wide
            cell = FRect(box.centerx + 4 + column_x, box.y + 52 + row * 172, wide - 8, 120)
            alpha = span(progress, index * 0.015, index * 0.015 + 0.05)
            canvas.picture(cards.picture_of(name), cell, alpha=alpha)
            canvas.paragraph(
                card_title(name), FRect(cell.x, cell.bottom + 4, cell.w, 44), align=0.5, alpha=alpha
            )

    return Clip(7.0, draw, "story")


@animates("scarred", "scar_repeated")
def _scar_is_drawn(cue: Cue) -> Clip:
    name = str(cue.event.cards[0])
    text = card_rule(name) if cue.event.kind == "scarred" else line_of(cue)[0]

    def draw(canvas: Canvas, progress: float) -> None:
        alpha = appear(progress, 0.1)
        box = feature(canvas, cue, card_title(name), text, theme.DANGER, alpha)
        draw_card(
            canvas,
            partial(cards.face, name),
            Vector2(box.center),
            240,
            ease(span(progress, 0.05, 0.2)),
            alpha,
        )

    return Clip(2.6, draw, "scar")


_FATES = {
    "knocked_out": ("hurt", theme.DANGER),
    "devoured": ("devoured", theme.BLOOD),
    "lost_in_time": ("otherworld", theme.ELDRITCH),
    "retired": ("story", theme.BONE),
    "succeeded": ("recovered", theme.LAMP),
}


@animates(*_FATES)
def _fate_is_met(cue: Cue) -> Clip:
    kind, member = cue.event.kind, cue.after.team[cue.event.seat]
    (sound, colour), text = _FATES[kind], line_of(cue)[0]
    powers = tips.role_words(ROLES[member.role].sane, cue.after.setup.modules)
    rules = {"knocked_out": say(STAMINA_RULE), "lost_in_time": say(LOST_RULE), "succeeded": powers}
    if kind in rules:
        text = f"{text}\n{rules[kind]}"

    def draw(canvas: Canvas, progress: float) -> None:
        alpha, going = appear(progress, 0.1), ease(span(progress, 0.3, 0.75))
        box = feature(canvas, cue, role_name(member.role), text, colour, alpha)
        centre, face = (
            Vector2(box.center),
            art.cameo(art.portrait_of(member.role, member.sanity > 0), canvas.size(box)),
        )
        canvas.glow(centre, (300, 300), colour, alpha * arc(progress) * 0.6, 0.5)
        if kind in ("knocked_out", "lost_in_time") and not cue.stage.calm:
            face = pygame.transform.rotozoom(
                face,
                going * (-80 if kind == "knocked_out" else 420),
                1 - 0.9 * going * (kind == "lost_in_time"),
            )
        if kind == "devoured":
            face = _in_jaws(face, going)
        canvas.put(face, centre, alpha * (1 - going if kind == "retired" else 1))

    return Clip(3.0 if kind in rules else 2.0, draw, sound, shows_at=0.5)


@drawn
def _jaw(side: int, fangs: int) -> Surface:
    """An upper jaw, shut. It is drawn at twice its size, for smooth edges."""
    large, chance = 2 * side, Random(fangs)
    jaw = shapes.blank((large, large), "#140304")
    across = [(index - (fangs - 1) / 2) * 0.15 for index in range(fangs)]
    roots = [Vector2(0.5 + x, 0.2 + 0.7 * x * x) * large for x in across]
    for x, root in zip(across, roots, strict=True):
        length, bend = chance.uniform(0.3, 0.48) * large, chance.uniform(-0.03, 0.03) - 0.14 * x
        for colour, width in ("#140304", 0.07), ("#6b5636", 0.06), ("#b9a678", 0.044), ("#efe4c2", 0.02):
            left, right = (
                [
                    root + Vector2((bend * along**2 + edge * (1 - along**1.8)) * large, length * along)
                    for along in (step / 10 for step in range(11))
                ]
                for edge in (-width, width)
            )
            pygame.draw.polygon(jaw, colour, left + right[::-1])
    for colour, rise in ("#140304", 0.03), ("#7a1f22", 0.042), ("#4a1014", 0.075), ("#26070a", 0.12):
        gum = [root - Vector2(0, rise * large) for root in roots]
        pygame.draw.polygon(jaw, colour, [(0, 0), (0, gum[0].y), *gum, (large, gum[-1].y), (large, 0)])
        for centre in gum:
            pygame.draw.circle(jaw, colour, centre, large * 0.085)
    return pygame.transform.smoothscale(jaw, (side, side))


def _in_jaws(face: Surface, shut: float) -> Surface:
    """Fangs close over the cameo, within its rim, and the face goes dark behind them."""
    bitten, gape = face.copy(), face.height * 0.8 * (1 - shut)
    bitten.fill(shapes.mix(theme.WHITE, "#701c18", shut), special_flags=pygame.BLEND_RGB_MULT)
    bitten.blit(pygame.transform.flip(_jaw(face.height, 6), False, True), (0, gape))
    bitten.blit(_jaw(face.height, 7), (0, -gape))
    bitten.blit(shapes.ellipse(face.size, theme.WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    return bitten


_ON_A_PLACE = {"gate_opened": "gate", "shop_closed": "seal", "ritual_cancelled": "ward", "buried": "flip"}


@animates(*_ON_A_PLACE)
def _place_changes(cue: Cue) -> Clip:
    camera, (text, colour) = cue.stage.camera, line_of(cue)

    def draw(canvas: Canvas, progress: float) -> None:
        centre = camera.at(cue.event.place)
        if cue.event.kind == "gate_opened":
            pieces.draw_seal(
                canvas, centre + Vector2(0, camera.site * ease(progress)), camera.site, 1 - progress
            )
        ripple(canvas, centre, camera.site * 3, colour, progress)
        sparks(canvas, centre, camera.site, colour, progress)
        words = Vector2(centre.x, max(camera.view.y + 22, centre.y - camera.site))
        caption(canvas, text, words, colour, appear(progress, 0.1))

    return Clip(1.3, draw, _ON_A_PLACE[cue.event.kind], on_map=False)

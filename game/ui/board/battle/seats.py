"""An investigator in the battle: dice, odds, what they hold, and whether they will see another round."""

from functools import partial

from attrs import evolve
from pygame import FRect, Vector2

from game.ai.modules.ancients import A_DIE
from game.expansion.ancients.attacks import Tribute, attacks_survived
from game.expansion.ancients.battle import Muster, Retaliate, battle_check, fighters
from game.expansion.common import sheets
from game.expansion.common.checks import chance_to_pass
from game.expansion.common.sheets import sheet_of
from game.expansion.town.using import dice_of
from game.rules.hands import hand_limit
from game.text.language import _, ngettext
from game.text.modules.ancients import fight_of
from game.text.names import percent
from game.ui import cards, shapes, theme, widgets
from game.ui.board.dressings.dossier import Counter, counters_of, show_dossier
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.board.team import draw_hand
from game.ui.canvas import Canvas, Spot, Tip, around, columns

LIT = "#ffd23f"
LIKELY = 0.5


def _has_the_floor(stage: Stage, seat: int) -> bool:
    steps, question = {type(step) for step in stage.state.stack}, stage.game.question
    if question and not isinstance(question, Muster):
        return question.seat == seat
    return seat == stage.state.active and Retaliate in steps and Muster not in steps


def draw_seat(canvas: Canvas, stage: Stage, seat: int, box: FRect) -> None:
    state, target = stage.state, Target("seat", seat)
    member, glowing = state.team[seat], stage.controls.glows(target)
    stage.anchors["seat", seat] = around((box.x + 30, box.y + 28), 44, 44)
    if seat not in fighters(stage.game):
        _draw_fallen(canvas, stage, seat, box)
        return
    active = _has_the_floor(stage, seat)
    if glowing:
        canvas.halo(box, spread=4)
    edge = theme.LAMP if glowing else theme.GOLD if active else theme.EDGE
    canvas.panel(box, "#2b2f28" if active or glowing else theme.PANEL, edge, 1 + (active or glowing))
    stage.offer(canvas, target, box if glowing else FRect(box.topleft, (54, 54)))
    widgets.portrait(canvas, member.role, member.sanity > 0, (box.x + 30, box.y + 28), 44)
    if stage.controls.is_computer(seat):
        canvas.disc((box.x + 46, box.y + 43), 21, theme.NIGHT)
        canvas.icon("cog_head", (box.x + 46, box.y + 43), 16, theme.LAMP)
    first_spot = len(canvas.spots)
    _draw_head(canvas, stage, seat, FRect(box.x + 60, box.y + 5, box.w - 68, 46))
    inside = FRect(box.x + 8, box.y + 56, box.w - 16, box.h - 60)
    _draw_counters(canvas, stage, seat, FRect(inside.topleft, (inside.w, 24)))
    high = (inside.h - 56) / 2
    hand = stage.anchors["hand", seat] = FRect(inside.x, inside.y + 29, inside.w - 40, high)
    draw_hand(canvas, stage, seat, hand, miniature=True)
    held, limit = len(member.hand), hand_limit(stage.game, seat)
    tone = theme.DANGER if held > limit else theme.MUTED
    canvas.text(f"{held}/{limit}", FRect(hand.topright, (40, hand.h)), colour=tone, align=1)
    _draw_kit(canvas, stage, seat, FRect(inside.x, hand.bottom + 4, inside.w, high))
    _draw_fate(canvas, stage, seat, FRect(inside.x, inside.bottom - 21, inside.w, 20))
    if glowing:  # While the panel answers a question, all of it does.
        del canvas.spots[first_spot:]


def _draw_fallen(canvas: Canvas, stage: Stage, seat: int, box: FRect) -> None:
    canvas.panel(box, "#140b0b", "#4a1713")
    centre = Vector2(box.centerx, box.centery - 30)
    widgets.portrait(canvas, stage.state.team[seat].role, False, centre, 104)
    canvas.put(shapes.ellipse((canvas.px(108), canvas.px(108)), "#140b0b"), centre, 0.55)
    for claw in -1, 0, 1:
        middle, reach = centre + Vector2(26, 12) * claw, Vector2(34, -52) * (1 - 0.2 * abs(claw))
        corners = middle - reach, middle + Vector2(5, 3), middle + reach, middle - Vector2(5, 3)
        shares = tuple(((x - centre.x) / 140 + 0.5, (y - centre.y) / 140 + 0.5) for x, y in corners)
        canvas.put(shapes.polygon((canvas.px(140), canvas.px(140)), theme.BLOOD, shares), centre)
    row = FRect(box.x + 8, centre.y + 64, box.w - 16, 26)
    name = canvas.text(stage.names.who(seat), row, theme.HEADING, theme.DIM, 0.5)
    canvas.fill(FRect(name.x - 6, name.centery, name.w + 12, 2), theme.BLOOD)
    canvas.text(_("Devoured"), row.move(0, 26), theme.BODY, theme.DANGER, 0.5)


def _dice_tip(stage: Stage, seat: int) -> Tip:
    game, check = stage.game.copy(), battle_check(stage.game, seat)
    sheet_of(game, seat).wielded = ()
    dice, skill = dice_of(game, check), sheets.skill_of(game, seat, sheets.FIGHT)
    weapons = dice - check.dice(game)
    parts = _("Skill {skill}, {modifier}, seals and Missions +{help}, weapons +{weapons}.").format(
        skill=skill,
        modifier=fight_of(check.cause),
        help=max(0, dice - weapons - max(0, skill + check.test.amount)),
        weapons=weapons,
    )
    odds = (
        _("{count} or more: {chance}").format(count=count, chance=percent(chance_to_pass(dice, count)))
        for count in range(1, min(dice, 2 + round(dice * A_DIE)) + 1)
    )
    lines = (
        (parts, theme.BONE),
        (_("Spells and leads add more."), theme.MUTED),
        *((one, theme.GOLD) for one in odds),
    )
    return Tip(ngettext("{count} die", "{count} dice", dice).format(count=dice), lines, page="battle")


def _draw_head(canvas: Canvas, stage: Stage, seat: int, box: FRect) -> None:
    armed = bool(sheet_of(stage.game, seat).wielded)
    dice = dice_of(stage.game, evolve(battle_check(stage.game, seat), armed=armed))
    canvas.text(
        stage.names.who(seat), FRect(box.topleft, (box.w - 62, 26)), theme.Style("title", 18), theme.LAMP
    )
    canvas.picture("tokens/d6_5", FRect(box.right - 58, box.y + 1, 26, 26))
    canvas.text(str(dice), FRect(box.right - 30, box.y, 30, 28), theme.NUMBER, theme.WHITE, 0.5)
    likely = max([1, *(count for count in range(1, dice + 1) if chance_to_pass(dice, count) >= LIKELY)])
    odds = ngettext("{chance} for {count} success or more", "{chance} for {count} successes or more", likely)
    odds = odds.format(chance=percent(chance_to_pass(dice, likely)), count=likely)
    canvas.text(odds, FRect(box.x, box.y + 27, box.w, 20), colour=theme.MUTED)
    canvas.spot(Spot(("dice", seat), box, tip=partial(_dice_tip, stage, seat)))


def _is_lit(stage: Stage, target: Target) -> bool:
    return stage.controls.glows(target) or stage.controls.selected(target)


def _draw_counters(canvas: Canvas, stage: Stage, seat: int, row: FRect) -> None:
    counters = [counter for counter in counters_of(stage.game, seat) if counter.name != "money"]
    counters.insert(0, Counter("sanity", "sanity", str(stage.state.team[seat].sanity), theme.SANITY))
    *cells, key = columns(row, len(counters) + 1, 5)
    for counter, cell in zip(counters, cells, strict=True):
        target = Target("gear", seat, counter.name)
        stage.offer(canvas, target, cell, "battle")
        if lit := _is_lit(stage, target):
            canvas.halo(cell, spread=4)
        canvas.panel(cell, theme.RAISED if lit else theme.NIGHT, LIT if lit else "#33362f", 1 + lit)
        canvas.icon(counter.icon, (cell.centerx - 11, cell.centery), 16, counter.colour)
        value = FRect(cell.centerx + 1, cell.y + 1, cell.w / 2 - 2, cell.h - 2)
        canvas.text(counter.value, value, theme.Style("bold", 16), counter.colour)
    tip = widgets.says(_("Sheet (K)"), _("Skills, gear and scars"), "expansion")
    widgets.button(canvas, ("sheet", seat), key, "", partial(show_dossier, stage, seat), icon="kit", tip=tip)


def _draw_kit(canvas: Canvas, stage: Stage, seat: int, row: FRect) -> None:
    kit, sheet = stage.state.team[seat].kit, sheet_of(stage.game, seat)
    if not kit:
        canvas.text(_("Bare hands"), row, theme.SMALL, theme.DIM)
    width = min(row.h, (row.w + 3) / max(1, len(kit)) - 3)
    for index, card in enumerate(kit):
        box, target = FRect(row.x + index * (width + 3), row.y, width, row.h), Target("gear", seat, card)
        hovered, chosen = stage.offer(canvas, target, box, "battle"), stage.controls.selected(target)
        box = box.move(0, -3 * (hovered or chosen))
        canvas.picture(cards.picture_of(card), box, alpha=0.35 if card in sheet.exhausted else 1)
        lit = _is_lit(stage, target)
        edge = (
            theme.WHITE if chosen else LIT if lit else theme.DANGER if card in sheet.wielded else theme.EDGE
        )
        canvas.put(shapes.rounded(canvas.size(box), edge, canvas.px(2), canvas.px(1 + lit)), box.center)


def _draw_fate(canvas: Canvas, stage: Stage, seat: int, row: FRect) -> None:
    if stage.state.ending:
        return
    count, question = attacks_survived(stage.game, seat), stage.game.question
    if isinstance(question, Tribute) and question.seat == seat and question.can_be_met(stage.game):
        count, text = 0, _("Must give up {left} more").format(left=question.left)
    elif count:
        text = ngettext("Can survive {count} attack", "Can survive {count} attacks", count).format(
            count=count
        )
    else:
        text = _("Will not survive its attack")
    colour = theme.GOOD if count else theme.DANGER
    canvas.icon("check" if count else "warning", (row.x + 8, row.centery), 15, colour)
    canvas.text(text, FRect(row.x + 22, row.y, row.w - 22, row.h), theme.STRONG, colour)

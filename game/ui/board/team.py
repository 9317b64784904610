"""Each investigator's panel: portrait, sanity and open hand."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.records import Card
from game.rules.hands import hand_limit
from game.rules.threats import most_sanity
from game.text.cards import ROLES
from game.text.language import _
from game.text.numbers import say
from game.ui import cards, shapes, theme, widgets
from game.ui.board.dressing import dressings_for
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.canvas import Canvas

Held = Sequence[tuple[int, Card]]  # Cards, each with its holder's seat.


def draw_team(canvas: Canvas, stage: Stage, box: FRect, seats: list[FRect]) -> None:
    canvas.fill(box, theme.NIGHT)
    for seat, panel in enumerate(seats):
        _draw_seat(canvas, stage, seat, panel)


def _draw_seat(canvas: Canvas, stage: Stage, seat: int, box: FRect) -> None:
    state, target = stage.state, Target("seat", seat)
    drafting = stage.game.question if state.phase == "setup" else None
    member, active = state.team[seat], seat == (drafting.seat if drafting else state.active)
    sane, glowing = member.sanity > 0, stage.controls.glows(target)
    if glowing:
        canvas.halo(box, spread=4)
    edge = theme.LAMP if glowing else theme.GOLD if active else theme.EDGE
    canvas.panel(box, "#2b2f28" if active else theme.PANEL, edge, 2 if active or glowing else 1)
    head = FRect(
        box.x + 6,
        box.y + 4,
        box.w - 14,
        canvas.line_height(theme.LABEL) + canvas.line_height(theme.SMALL) + 4,
    )
    stage.anchors["seat", seat] = FRect(head.x, head.centery - 20, 40, 40)
    stage.offer(canvas, target, box if glowing else head)
    widgets.portrait(canvas, member.role, sane, (head.x + 20, head.centery), 38)
    if stage.controls.is_computer(seat):
        canvas.disc((head.x + 35, head.bottom - 9), 21, theme.NIGHT)
        canvas.icon("cog_head", (head.x + 35, head.bottom - 9), 16, theme.LAMP)
    name = FRect(head.x + 46, head.y + 1, head.w - 46 - 64, canvas.line_height(theme.LABEL))
    canvas.text(stage.names.who(seat), name, theme.LABEL, theme.LAMP if active else theme.BONE)
    if not member.role:
        return
    _draw_sanity(canvas, member.sanity, most_sanity(stage.game, seat), FRect(name.right, name.y, 64, name.h))
    text = ROLES[member.role]
    power = FRect(name.x, name.bottom, head.w - 46 - 30, head.bottom - name.bottom)
    if any(dressing.draw_seat(canvas, stage, seat, power) for dressing in dressings_for(stage.game.rules)):
        pass
    elif request := stage.controls.request_of(seat):
        canvas.text(request, power, colour=theme.LAMP)
    else:
        summary = say(text.sane_summary if sane else text.insane_summary)
        canvas.text(summary, power, colour=theme.MUTED if sane else theme.ELDRITCH)
    limit = hand_limit(stage.game, seat)
    tone = theme.DANGER if len(member.hand) > limit else theme.MUTED
    canvas.text(f"{len(member.hand)}/{limit}", FRect(power.right, power.y, 30, power.h), colour=tone, align=1)
    row = FRect(box.x + 8, head.bottom + 2, box.w - 16, box.bottom - head.bottom - 8)
    stage.anchors["hand", seat] = row
    draw_hand(canvas, stage, seat, row, miniature=True)


def _draw_sanity(canvas: Canvas, sanity: int, most: int, box: FRect) -> None:
    if not sanity:
        canvas.text(_("Insane"), box, theme.STRONG, theme.ELDRITCH, 1)
        return
    for point in range(most):
        centre = box.x + 10 + point * 16, box.centery
        canvas.disc(centre, 13, theme.SANITY if point < sanity else "#5b7482", 0 if point < sanity else 1.3)


def in_order(hand: list[Card]) -> list[Card]:
    return sorted(hand, key=lambda card: (isinstance(card, str), str(card)))


def draw_hand(canvas: Canvas, stage: Stage, seat: int, row: FRect, miniature: bool) -> None:
    draw_cards(
        canvas, stage, [(seat, card) for card in in_order(stage.state.team[seat].hand)], row, miniature
    )


def draw_cards(canvas: Canvas, stage: Stage, hand: Held, row: FRect, miniature: bool) -> None:
    width = row.h * cards.SHAPE
    if miniature and hand:  # Narrowed, since an overlap would cut through their emblems.
        width = min(width, (row.w - 2 * (len(hand) - 1)) / len(hand))
    step = min(width + 4, (row.w - width) / max(1, len(hand) - 1))
    boxes = [FRect(row.x + index * step, row.y, width, row.h) for index in range(len(hand))]
    for index, ((seat, card), box) in enumerate(zip(hand, boxes, strict=True)):
        target = Target("card", seat, card)
        showing = box if index == len(hand) - 1 else FRect(box.topleft, (min(step, width), box.h))
        hovered = stage.offer(canvas, target, showing, (miniature, index))
        selected = stage.controls.selected(target)
        box = box.move(0, -3 * (hovered or selected))
        if selected or stage.controls.glows(target):
            canvas.halo(box, theme.WHITE if selected else theme.LAMP, 4)
        canvas.put(cards.face(card, canvas.size(box), miniature), box.center)
        if selected or stage.controls.glows(target):
            edge = shapes.rounded(
                canvas.size(box), theme.WHITE if selected else "#ffd23f", canvas.px(3), canvas.px(2)
            )
            canvas.put(edge, box.center)

"""The active investigator's hand and actions, or else the open prompt."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.ai.dangers import helpful_relics
from game.rules.base import FINALE
from game.rules.hands import HandLimit, RelicWindow
from game.rules.turn import TakeAction, actions_in_turn
from game.text.language import N_, _, ngettext
from game.text.names import card_title, listing
from game.text.numbers import say
from game.text.prompts import prompt_for
from game.ui import cards, theme, widgets
from game.ui.board import tips
from game.ui.board.dressing import dressings_for
from game.ui.board.play import Play
from game.ui.board.targets import Target, button
from game.ui.board.team import Held, draw_cards, draw_hand
from game.ui.board.visiting import draw_visit_keys
from game.ui.canvas import Canvas, Tip, around, columns

# Each button's name, label, icon, key and rule.
ACTION_BUTTONS = (
    (
        "bus",
        N_("Bus"),
        "bus",
        pygame.K_b,
        N_(
            "From a bus stop, discard a clue to ride to its town. A clue of the town that you are in goes anywhere."
        ),
    ),
    (
        "gate",
        N_("Gate"),
        "gate",
        pygame.K_g,
        N_("Step from one open gate to another, then roll the sanity die."),
    ),
    (
        "defeat",
        N_("Defeat"),
        "fight",
        pygame.K_f,
        N_("A cultist here takes 1 action. A Shoggoth takes {shoggoth_actions}, and earns a relic."),
    ),
    (
        "trade",
        N_("Trade"),
        "trade",
        pygame.K_t,
        N_("Give or take a relic, or a clue of this town, with someone here."),
    ),
    (
        "seal",
        N_("Seal"),
        "seal",
        pygame.K_s,
        N_("On an open gate, discard a set of its town's clues. Four seals win."),
    ),
    ("power", N_("Power"), "power", pygame.K_p, ""),
)
BUTTON_PAGES = {
    "bus": "bus",
    "gate": "gate",
    "defeat": "fight",
    "trade": "trade",
    "seal": "seal",
    "end": "turn",
}
BUTTON_WIDTH = 70
SIDE_KEYS = 84  # The width of the hint's key and undo's, in the corner.


def split_bar(box: FRect, side: float) -> tuple[FRect, FRect]:
    """The main part, and the corner for the buttons that answer."""
    inside = box.inflate(-12, -14)
    main = FRect(inside.topleft, (inside.w - side, inside.h))
    return main, FRect(main.right + 12, inside.y, side - 12, inside.h)


def draw_bottom_bar(
    canvas: Canvas, play: Play, main: FRect, corner: FRect, hint: Callable[[], object] | None
) -> None:
    question = play.game.question
    if play.waiting and play.picker.path:
        assert question
        draw_prompt(canvas, play, main, question.seat, play.picker.heading(), play.picker.instruction())
        widgets.button(
            canvas, "cancel", corner, _("Cancel"), play.cancel, tip=widgets.says(_("Cancel (Esc)"))
        )
    elif play.waiting and question and not isinstance(question, TakeAction):
        prompt = prompt_for(question, play.game)
        instruction, held = prompt.instruction, []
        if isinstance(question, RelicWindow) and (helpful := helpful_relics(play.game, question)):
            offer = _("A ritual or a loss may come next. You could answer it with: {relics}.")
            instruction = offer.format(relics=listing([card_title(relic) for relic in helpful]))
            hands = enumerate(member.hand for member in play.game.state.team)
            held = [(seat, card) for seat, hand in hands for card in hand if card in helpful]
        draw_prompt(canvas, play, main, question.seat, prompt.heading, instruction, held)
        _draw_answers(canvas, play, _draw_hint_key(canvas, play, corner, hint), prompt.decline)
    elif play.table.stage.state.phase == "setup":
        canvas.text(_("The cult gathers…"), main, theme.HEADING, theme.MUTED, 0.5)
    elif play.table.in_battle:
        draw_who(canvas, play, main)
    else:
        _draw_turn(canvas, play, main)
        end, rule = (
            draw_undo_keys(canvas, play, _draw_hint_key(canvas, play, corner, hint)),
            _("Draw two cards, then summon."),
        )
        _target_button(canvas, play, "end", end, _("End turn"), _("End turn (E)"), rule)


def _target_button(
    canvas: Canvas, play: Play, name: str, box: FRect, label: str, title: str, rule: str = "", icon: str = ""
) -> None:
    target = button(name)

    def tip() -> Tip:
        advice = tuple(line for line in play.advice(target) if line[0])
        lines = advice + (((rule, theme.MUTED),) if rule else ())
        # The chronicle lies above the buttons that answer.
        # So does a visit's key to their left, and that must stay in view.
        above = () if icon or play.glows(button("encounter")) else (box.move(0, -box.h),)
        return Tip(title, lines, page=BUTTON_PAGES.get(name, ""), avoids=above)

    spent = name != "end" or (play.game.state.actions <= 0 and not play.glows(button("encounter")))
    widgets.button(
        canvas,
        (target, 0),
        box,
        label,
        partial(play.click, target, box),
        icon=icon,
        primary=not icon and spent,
        lit=play.glows(target),
        glowing=spent,
        tip=tip,
        style=theme.SMALL if icon else theme.LABEL,
    )


def draw_who(canvas: Canvas, play: Play, box: FRect) -> float:
    """The active investigator and their actions. Gives its right edge."""
    stage = play.table.stage
    state = stage.state
    member = state.team[state.active]
    widgets.portrait(canvas, member.role, member.sanity > 0, (box.x + 34, box.centery), 64)
    words = FRect(box.x + 74, box.y, 112 * canvas.text_scale, box.h / 3)
    canvas.text(stage.names.who(state.active), words, theme.Style("title", 18), theme.LAMP)
    if state.phase == FINALE:
        canvas.text(_("In battle"), words.move(0, box.h / 2), colour=theme.MUTED)
        return words.right
    left = max(0, state.actions)
    pips = max(left, actions_in_turn(stage.game, state.active))
    for pip in range(pips):
        centre = words.x + 9 + pip * min(20, (words.w - 16) / pips), box.centery
        widgets.diamond(canvas, centre, 17, theme.LAMP if pip < left else "#4a4430")
    status = ngettext("{count} action left", "{count} actions left", left).format(count=left)
    status = {"draw": _("Drawing"), "summon": _("Summoning")}.get(play.director.phase, status)
    canvas.text(status, words.move(0, box.h * 2 / 3), colour=theme.MUTED)
    return words.right


def _draw_turn(canvas: Canvas, play: Play, box: FRect) -> None:
    stage = play.table.stage
    state = stage.state
    member, left = state.team[state.active], draw_who(canvas, play, box)
    has_power = any(verb.owner == member.role for verb in stage.game.rules.verbs.values())
    buttons = [entry for entry in ACTION_BUTTONS if entry[0] != "power" or has_power]
    room = FRect(left, box.y, box.right - left, box.h)
    if state.actions <= 0 and (rest := draw_visit_keys(canvas, play, room)) != room:
        room, buttons = rest, [entry for entry in buttons if play.glows(button(entry[0]))]
    for dressing in dressings_for(stage.game.rules):
        room = dressing.draw_keys(canvas, play, room)
        buttons *= not dressing.hides_buttons(stage.game)
    row = FRect(0, box.y, len(buttons) * BUTTON_WIDTH, box.h)
    row.right = room.right
    for (name, label, icon, key, rule), cell in zip(
        buttons, columns(row, len(buttons) or 1, 6), strict=False
    ):
        title = f"{_(label)} ({pygame.key.name(key).upper()})"
        words = say(rule) if rule else _both_sides(member.role, state.setup.modules)
        _target_button(canvas, play, name, cell, _(label), title, words, icon)
    hand = FRect(left + 6, box.y, row.x - left - 18, box.h)
    if hand.w > box.h * 1.5:  # The hand is in the investigator's panel too.
        draw_hand(canvas, stage, state.active, hand, miniature=False)


def _both_sides(role: str, modules: tuple[str, ...]) -> str:
    return "\n".join(text for text, _tone in tips.role_tip(role, True, modules, with_skills=False).lines)


def _draw_hint_key(canvas: Canvas, play: Play, box: FRect, hint: Callable[[], object] | None) -> FRect:
    """Gives the room that is left."""
    if not hint:
        return box
    key, tip = (
        FRect(box.topleft, (36, box.h)),
        widgets.says(_("Hint (H)"), _("Shows a good way to play on, and why.")),
    )
    widgets.button(canvas, "hint", key, "", hint, icon="bulb", lit=play.waiting, tip=tip)
    return FRect(key.right + 6, box.y, box.w - key.w - 6, box.h)


def draw_undo_keys(canvas: Canvas, play: Play, box: FRect) -> FRect:
    """Gives the room that is left."""
    session = play.session
    for index, (name, act, lit, title) in enumerate(
        (
            ("undo", play.undo, session.can_undo, _("Undo (Z)")),
            ("redo", play.redo, session.history.can_redo, _("Redo (Y)")),
        )
    ):
        key = FRect(box.x, box.y + index * (box.h / 2 + 2), 36, box.h / 2 - 2)
        widgets.button(
            canvas, name, key, "", act, icon=name, lit=lit and not play.director.busy, tip=widgets.says(title)
        )
    return FRect(key.right + 6, box.y, box.right - key.right - 6, box.h)


def draw_prompt(
    canvas: Canvas, play: Play, box: FRect, seat: int, heading: str, instruction: str, held: Held = ()
) -> None:
    """`held` are the cards that it speaks of, to be read and clicked beside its words."""
    member = play.game.state.team[seat]
    canvas.halo(box, spread=6, alpha=0.8)
    canvas.panel(box, "#33301f", theme.LAMP, 2)
    widgets.portrait(canvas, member.role, member.sanity > 0, (box.x + 38, box.centery), 54)
    words, stage = FRect(box.x + 76, box.y + 6, box.w - 86, box.h / 2 - 6), play.table.stage
    if play.glows(Target("seat", seat)):
        stage.offer(canvas, Target("seat", seat), around((box.x + 38, box.centery), 54, 54), "prompt")
    if isinstance(play.game.question, HandLimit) and box.w > 900:
        words.w -= 400
        draw_hand(canvas, stage, seat, FRect(words.right + 8, box.y + 6, 392, box.h - 12), miniature=False)
    elif held and box.w > 900:
        width = min(len(held), 3) * ((box.h - 12) * cards.SHAPE + 4)
        words.w -= width + 8
        draw_cards(canvas, stage, held, FRect(words.right + 8, box.y + 6, width, box.h - 12), miniature=False)
    if not instruction:
        words.centery = box.centery
    canvas.text(heading, words, theme.HEADING, theme.LAMP)
    words.y += words.h
    if canvas.text_width(instruction, theme.SMALL) / canvas.text_scale + 4 < words.w:
        canvas.text(instruction, words, theme.BODY)
    else:
        canvas.paragraph(instruction, FRect(words.x, words.y - 1, words.w, 35))


def _draw_answers(canvas: Canvas, play: Play, box: FRect, decline: str) -> None:
    answers = [
        (name, label)
        for name, label in (("pass", decline), ("soothe_all", _("All +1")))
        if play.picker.allows(button(name))
    ]
    can_cancel = play.cancel_point() is not None
    if not (answers and can_cancel):
        box = draw_undo_keys(canvas, play, box)
    if not (answers or can_cancel):
        return
    cells = columns(box, len(answers) + can_cancel, 6)
    if can_cancel:
        widgets.button(
            canvas, "cancel", cells[0], _("Cancel"), play.cancel, tip=widgets.says(_("Cancel (Esc)"))
        )
    for (name, label), cell in zip(answers, cells[can_cancel:], strict=True):
        _target_button(canvas, play, name, cell, label, f"{label} (E)" if name == "pass" else label)

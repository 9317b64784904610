"""The bottom bar while a teammate decides or a hint is shown."""

from functools import partial

from pygame import FRect

from game.rules.turn import END
from game.text import counsel
from game.text.cards import card_rule
from game.text.language import _
from game.ui import theme, widgets
from game.ui.board.bottom_bar import draw_prompt, draw_undo_keys, draw_who
from game.ui.board.choices import label_of
from game.ui.board.team_play import TeamPlay
from game.ui.canvas import Canvas, columns


def draw_counsel(canvas: Canvas, play: TeamPlay, main: FRect, corner: FRect) -> bool:
    """False if there is nothing of the kind to show."""
    state = play.table.stage.state
    if play.hint and not play.director.busy:
        _draw_hint(canvas, play, main, corner)
    elif play.crew.asking and not play.director.busy and not play.crew.held:
        _draw_plea(canvas, play, main, corner)
    elif (play.computer_decides and not play.director.busy) or (
        play.is_computer(state.active) and not play.waiting
    ):
        _draw_teammate(canvas, play, main, corner)
    else:
        return False
    return True


def _draw_hint(canvas: Canvas, play: TeamPlay, main: FRect, corner: FRect) -> None:
    hint, question = play.hint, play.game.question
    assert hint and question
    close = FRect(corner.topleft, (36, corner.h))
    widgets.button(
        canvas, "hint", close, "", play.toggle_hint, icon="close", tip=widgets.says(_("Hide the hint (H)"))
    )
    if not hint.plan:
        draw_prompt(canvas, play, main, question.seat, _("Hint"), _("Thinking…"))
        return
    heading = _("Hint, step {step} of {steps}: {action}") if hint.plan.actions[1:] else _("Hint: {action}")
    heading = heading.format(
        step=hint.done + 1, steps=len(hint.plan.actions), action=label_of(hint.steps[0], play.game)
    )
    why = counsel.reasoning(hint.plan.reasons, play.table.stage.names)
    if hint.done and hint.steps[0] == END:  # The reasons were those of the steps before.
        why = _("Draw two cards, then summon.")
    draw_prompt(canvas, play, main, question.seat, heading, why)
    room = FRect(close.right + 6, corner.y, corner.right - close.right - 6, corner.h)
    step, *rest = columns(room, 2 if hint.plan.actions[1:] else 1, 6)
    widgets.button(canvas, "hint_step", step, _("Do it"), partial(play.follow_hint, False), primary=True)
    for whole in rest:
        widgets.button(canvas, "hint_all", whole, _("Do all"), partial(play.follow_hint, True))


def _draw_plea(canvas: Canvas, play: TeamPlay, main: FRect, corner: FRect) -> None:
    crew, names = play.crew, play.table.stage.names
    assert crew.asking
    intent, here = crew.intent, play.game.state.team[crew.speaker].place
    # A promise to come somewhere explains nothing once it is kept.
    why = counsel.speech(intent, names) if intent and intent.place != here else ""
    step, owner = crew.asking
    if step.kind == "relic" and (not why or (intent and intent.kind == "relic")):
        why = card_rule(str(step.cards[-1]) if step.cards else step.name)
    held = [(owner, card) for card in step.cards[-1:] if card in play.game.state.team[owner].hand]
    draw_prompt(canvas, play, main, crew.speaker, counsel.plea(step, owner, names), why, held)
    refuse, allow = columns(corner, 2, 6)
    widgets.button(canvas, "refuse", refuse, _("No"), partial(crew.reply, False))
    widgets.button(canvas, "allow", allow, _("Yes"), partial(crew.reply, True), primary=True)


def _draw_teammate(canvas: Canvas, play: TeamPlay, main: FRect, corner: FRect) -> None:
    crew, stage = play.crew, play.table.stage
    left = draw_who(canvas, play, main) if stage.state.phase != "setup" else main.x
    bubble = FRect(left + 10, main.y + 4, main.right - left - 10, main.h - 8)
    if crew.held:
        text = _("The computer is waiting. You may play a relic, undo, or change seats.")
    elif crew.intent and stage.state.phase == "actions" and stage.state.turn == crew.turn:
        text = f"“{counsel.speech(crew.intent, stage.names)}”"
    else:
        text = "" if play.director.busy or crew.coming else _("Thinking…")
    if text:
        canvas.panel(bubble, theme.PANEL, theme.ROLE_COLOURS[stage.state.team[stage.state.active].role])
        words, style = bubble.inflate(-24, -12), theme.Style("italic", 20)
        if canvas.text_width(text, style) <= words.w:
            canvas.text(text, words, style, align=0.5)
        else:
            canvas.paragraph(text, words, style, align=0.5)
    draw_hold_key(canvas, play, corner)


def draw_hold_key(canvas: Canvas, play: TeamPlay, corner: FRect) -> None:
    crew = play.crew
    label = _("Go on") if crew.held else _("Wait")
    hold = draw_undo_keys(canvas, play, corner)
    widgets.button(
        canvas, "hold", hold, label, play.toggle_hold, primary=crew.held, tip=widgets.says(f"{label} (W)")
    )

"""The battle as it is seen, in play and in a replay."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect, Vector2

from game.expansion.ancients.attacks import Countdown, countdown_of
from game.expansion.ancients.battle import starting_doom, successes_to_win
from game.expansion.ancients.cards import SHUDDE_MELL, Ancients, ancient_in
from game.text.language import N_, _
from game.text.modules import ancients as words
from game.text.modules.effects import counted
from game.text.names import card_title
from game.text.numbers import say
from game.ui import theme, widgets
from game.ui.board.battle.field import TOKEN, Field, field_of
from game.ui.board.battle.figure import AT_REST, FIGURE, SLAIN, draw_figure
from game.ui.board.battle.seats import draw_seat
from game.ui.board.dressings.ancients import ANCIENT, AURAS
from game.ui.board.layout import Layout
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas, Spot, around

Act = Callable[[], object]
COUNTERS = {"terror": (N_("Terror"), theme.DANGER), "rubble": (N_("Rubble"), AURAS[SHUDDE_MELL.id])}


def draw_battle(canvas: Canvas, stage: Stage, menu: Act, rulebook: Act, backdrop_click: Act) -> Layout:
    """All but the chronicle, the bottom bar and the animation."""
    game, field = stage.game, field_of(canvas, len(stage.state.team))
    layout, part = field.layout, Ancients.of(game.state)
    stage.camera.frame(layout.map)
    canvas.spot(Spot(None, layout.map, backdrop_click))
    if stage.hidden != FIGURE:
        draw_figure(canvas, game, field.arena, AT_REST if part.doom else SLAIN)

    def column(box: FRect, draw_head: Act) -> None:
        canvas.fill(box, theme.NIGHT)
        draw_head()
        for seat, panel in enumerate(layout.seats):
            if box.contains(panel):
                draw_seat(canvas, stage, seat, panel)

    # These replace the board's own layers, which will so set their anchors again if the battle is undone.
    left = partial(column, field.left, partial(_draw_foe, canvas, stage, field.foe))
    right = partial(column, field.right, partial(_draw_round, canvas, part.round, field.head, menu, rulebook))
    canvas.layer("top", field.left, stage.version, left)
    canvas.layer("team", field.right, stage.version, right)
    key: Hashable = part.doom, part.carried
    canvas.layer("ledger", field.track, key, partial(_draw_track, canvas, stage, field))
    stage.anchors["player", "discards"] = around(field.heart, 1, 1)
    stage.anchors["ledger"] = field.foe
    return layout


def _draw_round(canvas: Canvas, number: int, box: FRect, menu: Act, rulebook: Act) -> None:
    title = _("Round {number}").format(number=number) if number else _("The final battle")
    canvas.text(title, FRect(box.x + 6, box.y, box.w - 110, box.h), theme.Style("title", 26), theme.LAMP)
    key = FRect(box.right - 46, box.y + 2, 46, box.h - 4)
    widgets.button(canvas, "menu", key, "", menu, icon="menu", tip=widgets.says(_("Menu (Esc)")))
    book = widgets.says(_("Rulebook (F1)"))
    widgets.button(canvas, "book", key.move(-50, 0), "", rulebook, icon="book", tip=book)


def _draw_foe(canvas: Canvas, stage: Stage, box: FRect) -> None:
    game, ancient = stage.game, ancient_in(stage.game)
    canvas.panel(box, "#1c1213", "#7a2a22")
    stage.offer(canvas, ANCIENT, box)
    inside = box.inflate(-20, -12)
    name = FRect(inside.topleft, (inside.w - 84, 32))
    canvas.text(card_title(ancient.id), name, theme.Style("title", 26), AURAS[ancient.id])
    fight = words.fight_of(ancient.id)
    canvas.text(fight, FRect(name.topright, (84, name.h)), theme.Style("bold", 16), theme.GOLD, 1)
    countdown = countdown_of(game)
    room = FRect(inside.x, name.bottom + 2, inside.w, inside.h - name.h - 2 - 36 * bool(countdown))
    texts = [
        (words.defences_of(ancient.id), theme.MUTED),
        (_("Its next attack: {rule}").format(rule=say(words.ATTACKS[ancient.id])), theme.DANGER),
    ]
    seals, flavour = (
        (say(words.SEALS_RULE), theme.GOOD),
        (_(words.ANCIENT_TEXTS[ancient.id].flavour), theme.DIM),
    )

    def fits(style: theme.Style, *more: tuple[str, str]) -> bool:
        return (
            sum(canvas.paragraph_height(text, room.w, style) + 8 for text, _tone in (*texts, *more)) <= room.h
        )

    least = theme.Style("text", theme.SMALLEST_TEXT / canvas.text_scale)
    between = theme.Style("text", (theme.SMALL.size + least.size) / 2)
    style = next(filter(fits, (theme.BODY, theme.SMALL, between)), least)
    for extra in (say(words.TOKENS_RULE), theme.BONE), *[seals] * any(game.state.sealed), flavour:
        texts += [extra] * fits(style, extra)
    for text, colour in texts:
        taken = canvas.paragraph(text, room, style, colour) + 8
        room = FRect(room.x, room.y + taken, room.w, room.h - taken)
    if countdown:
        _draw_countdown(canvas, FRect(inside.x, inside.bottom - 32, inside.w, 32), countdown)


def _draw_countdown(canvas: Canvas, row: FRect, countdown: Countdown) -> None:
    icon, count, most = countdown.counter, countdown.value, countdown.most
    title, colour = COUNTERS[countdown.counter]
    canvas.text(f"{_(title)} {count}", FRect(row.topleft, (90, row.h)), theme.STRONG, colour)
    pitch = (row.w - 94) / most
    for index in range(most):
        centre = row.x + 94 + pitch * (index + 0.5), row.centery
        canvas.icon(icon, centre, min(24, pitch - 1), colour if index < count else "#4a3a38")


def draw_doom_token(canvas: Canvas, centre: Vector2, side: float, whole: bool = True) -> None:
    if whole:
        canvas.glow(centre, (side * 1.5, side * 1.5), theme.BLOOD, 0.6, 0.4)
    canvas.disc(centre, side, "#4a0f0c" if whole else "#101416")
    canvas.disc(centre, side, theme.GOLD if whole else "#33362f", 2)
    canvas.icon("doom", centre, side * 0.64, "#ffd9c2" if whole else "#33362f")


def _draw_track(canvas: Canvas, stage: Stage, field: Field) -> None:
    game, box = stage.game, field.track
    part, total, players = Ancients.of(game.state), starting_doom(game), len(game.state.team)
    canvas.fill(box, theme.NIGHT)
    canvas.fill(FRect(box.topleft, (box.w, 1)), theme.GOLD)
    for index in range(total):
        draw_doom_token(
            canvas, field.token_at(index, total), min(TOKEN, box.w / total - 5), index < part.doom
        )
    canvas.spot(
        Spot("doom", box, tip=widgets.says(counted("doom", part.doom), say(words.TOKENS_RULE), "battle"))
    )
    if not part.doom:
        return
    needed = _("{successes} to win").format(successes=words.count_successes(successes_to_win(game)))
    row = FRect(box.x + 12, box.bottom - 28, box.w / 2 - 24, 24)
    canvas.text(needed, row, theme.Style("bold", 16), theme.LAMP, 1)
    room = FRect(box.centerx + 12, row.y, row.w - 20 * players - 6, row.h)
    label = canvas.text(_("Next token"), room, theme.BODY, theme.MUTED)
    for pip in range(players):
        centre = label.right + 16 + 20 * pip, row.centery
        widgets.diamond(canvas, centre, 18, theme.LAMP if pip < part.carried else "#4a4430")

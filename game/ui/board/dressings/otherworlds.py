"""The Other Worlds on the board: which gate leads where, who is away, and the way through."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.game import Game
from game.engine.records import NONE, Action
from game.expansion.otherworlds.rules import (
    DEEPER,
    ENTER,
    HOME,
    LOST,
    OTHERWORLDS,
    WORLDS,
    Worlds,
    world_behind,
)
from game.rules.moves import on_open_gate, open_gates
from game.text.language import _
from game.text.modules.effects import signed
from game.text.modules.otherworlds import ENTERING_RULE, EXPLORED_RULE, LOST_RULE, WORLD_NAMES
from game.text.numbers import say
from game.ui import art, theme, widgets
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.clips import Clip, Cue, animates, appear, span
from game.ui.board.dressing import DRESSINGS, Dressing, Token
from game.ui.board.dressings.common import draw_status
from game.ui.board.flourishes import caption
from game.ui.board.stage import Stage
from game.ui.board.targets import Target, button
from game.ui.canvas import Canvas, Tip, around

if TYPE_CHECKING:
    from game.ui.board.play import Play

BEYOND = "#f2b8ff"  # Green would vanish against the gate that the pawn stands on.
STRIP: art.Crop = (0, 0.2, 1, 0.3)


def _where(game: Game, seat: int) -> str:
    world, first = _(WORLD_NAMES[game.state.team[seat].away]), Worlds.of(game.state).areas[seat] == 1
    return (_("{world}, first area") if first else _("{world}, second area")).format(world=world)


class _OtherWorlds(Dressing):
    def tokens(self, game: Game) -> Iterator[Token]:
        return (Token(gate, world_behind(game, gate), verb=ENTER.name) for gate in open_gates(game))

    def draw_on_map(self, canvas: Canvas, stage: Stage) -> None:
        site = stage.camera.site
        for seat, member in enumerate(stage.state.team):
            if member.away in (*WORLDS, LOST) and stage.hidden != ("seat", seat):
                canvas.disc(stage.pawn_at(seat), site * 0.72, theme.INK, 7)
                canvas.disc(stage.pawn_at(seat), site * 0.69, BEYOND, 4)
                draw_status(canvas, stage, seat, member.away, BEYOND)
            elif Worlds.of(stage.state).explored[seat] and on_open_gate(stage.game, member.place):
                draw_status(canvas, stage, seat, "seal", theme.GOOD)

    def draw_keys(self, canvas: Canvas, play: "Play", box: FRect) -> FRect:
        """Away from the board, the way on takes the place of the usual actions."""
        stage = play.table.stage
        seat, away = stage.state.active, stage.state.team[stage.state.active].away
        if away not in (*WORLDS, LOST):
            return box
        room = FRect(box.right - min(box.w - 90, 440), box.y, min(box.w - 90, 440), box.h)
        if away == LOST:
            canvas.panel(room, theme.NIGHT, theme.ELDRITCH)
            canvas.text(_("Lost in Time and Space"), room.inflate(-16, 0), theme.HEADING, theme.ELDRITCH, 0.5)
        else:
            first = Worlds.of(stage.state).areas[seat] == 1
            canvas.picture(f"story/{away}", room, STRIP)
            canvas.dim(room, 0.6)
            key = FRect(room.right - 156, room.y + 12, 146, room.h - 24)
            words = FRect(room.x + 10, room.y + 12, key.x - room.x - 16, room.h - 16)
            canvas.paragraph(_where(stage.game, seat), words, theme.LABEL, theme.WHITE)
            target, label = button("onward"), _("Go deeper") if first else _("Return")
            click, lit = partial(play.click, target, key), play.glows(target)
            widgets.button(canvas, (target, 0), key, label, click, primary=True, lit=lit, glowing=True)
        return FRect(box.topleft, (room.x - box.x - 6, box.h))

    def hides_buttons(self, game: Game) -> bool:
        return game.state.team[game.state.active].away in (*WORLDS, LOST)

    def verb_for(self, game: Game, target: Target) -> str:
        first = Worlds.of(game.state).areas[game.state.active] == 1
        return (DEEPER.name if first else HOME.name) * (target == button("onward"))

    def seat_lines(self, game: Game, seat: int) -> Iterator[tuple[str, str]]:
        away = game.state.team[seat].away
        if away in (*WORLDS, LOST):
            yield say(LOST_RULE) if away == LOST else _where(game, seat), theme.ELDRITCH
        elif Worlds.of(game.state).explored[seat]:
            yield say(EXPLORED_RULE), theme.GOOD

    def tip(self, game: Game, target: Target) -> Tip | None:
        if target.kind != "token" or target.what not in WORLDS:
            return None
        lines = (say(ENTERING_RULE), theme.BONE), (say(EXPLORED_RULE), theme.GOOD)
        scene = partial(art.cover, f"story/{target.what}")
        return Tip(_(WORLD_NAMES[str(target.what)]), lines, scene, theme.ELDRITCH, page="otherworlds")

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        if on_open_gate(game, place):
            yield (
                _("It leads to {world}.").format(world=_(WORLD_NAMES[world_behind(game, place)])),
                theme.ELDRITCH,
            )


DRESSINGS[OTHERWORLDS.name] = _OtherWorlds()


def _ways(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    place = Target("place", action.place)
    if action.kind == ENTER.name:
        world = world_behind(game, action.place)
        label = _("Enter {world}").format(world=_(WORLD_NAMES[world]))
        for target in place, button("gate"), Target("token", action.place, world):
            choice = way(label, world, target, confirm=True)
            yield choice._replace(cost=f"{choice.cost} · {signed('doom', 1)} · {_('ends your actions')}")
    elif action.kind == DEEPER.name:
        yield way(_("Go deeper"), "gate", button("onward"))
    elif action.place == NONE:
        yield way(_("No gate is open: be Lost"), "lost", button("onward"), confirm=True)
    else:
        yield way(_("Return to the {place}"), "gate", place)
        if action.cost:
            yield way(_("Return to the {place}"), "gate", button("onward"))


WAYS.update(dict.fromkeys((ENTER.name, DEEPER.name, HOME.name), _ways))


@animates("world_reached")
def _world_opens(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event

    def draw(canvas: Canvas, progress: float) -> None:
        view, alpha = stage.camera.view, appear(progress, 0.18)
        box = around(view.center, min(720, view.w - 40), min(330, view.h - 60))
        canvas.dim(view, 0.7 * alpha)
        canvas.halo(box, theme.ELDRITCH, 10, span(alpha, 0.9, 1))
        canvas.picture(f"story/{event.name}", box, (0, 0, 1, 0.75), alpha)
        caption(
            canvas,
            _where(Game(stage.game.rules, cue.after), event.seat),
            Vector2(box.midbottom),
            theme.ELDRITCH,
            alpha,
        )

    return Clip(1.6, draw, "otherworld")

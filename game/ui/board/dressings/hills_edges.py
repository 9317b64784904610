"""The map's edge, with the hills: the signpost, the Horror's track, and markers for what is off the screen."""

import math
from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface, Vector2, transform

from game.engine.game import Game
from game.expansion.hills.horror import HORROR, vortex_bound
from game.expansion.hills.rules import TOKENS_FOR_THE_HORROR, Hills, fare_for
from game.expansion.mythos.monsters import Mythos
from game.text.language import _
from game.text.modules.effects import counted
from game.text.modules.hills import TRACK_RULE
from game.text.names import card_title
from game.text.numbers import say
from game.ui import lettering, shapes, theme, widgets
from game.ui.board.camera import TOWNS, Camera
from game.ui.board.stage import Stage
from game.ui.cache import drawn
from game.ui.canvas import Canvas, Spot, Tip, around

SIDE, TOKEN_SIDE, SLOT_STEP = 30, 22, 11
ALARM, GOLD = "#b5160d", "#ffc933"


class _Marker(NamedTuple):
    kind: str  # "seat", or else its icon.
    place: int
    title: str
    seat: int = 0


def fare_in_words(game: Game) -> str:
    """Empty for a free ride."""
    fare = fare_for(game, game.state.active)
    return counted("money", fare) if fare else ""


def token_centre(stage: Stage, index: int) -> Vector2:
    """Of a place on the Horror's track."""
    post = stage.camera.land.signpost
    assert post
    return Vector2(post.centerx, post.bottom - 15 - (TOKENS_FOR_THE_HORROR - 1 - index) * (TOKEN_SIDE + 2))


@drawn
def _upright(text: str, size: int, room: int) -> Surface:
    line = lettering.line(text, theme.LABEL.face, size, theme.LAMP)
    return transform.rotate(transform.smoothscale(line, (min(line.width, room), line.height)), 90)


def _draw_signpost(canvas: Canvas, stage: Stage, box: FRect) -> None:
    tokens, west = Hills.of(stage.state).tokens, stage.camera.facing == TOWNS

    def tip() -> Tip:
        track = _("Horror tokens: {count} of {total}.").format(count=tokens, total=TOKENS_FOR_THE_HORROR)
        title = _("Look at the hills (V)") if west else _("Look at the towns (V)")
        return Tip(title, ((track, theme.UNSTABLE), (say(TRACK_RULE), theme.MUTED)), page="vortices")

    hovered = canvas.spot(Spot("signpost", box, stage.camera.look_across, tip))
    canvas.cover(box)
    full = tokens == TOKENS_FOR_THE_HORROR
    canvas.halo(box, theme.BLOOD if full else "#000000", 5, 0.8)
    canvas.panel(box, "#36464a" if hovered else theme.PANEL, theme.LAMP if hovered else theme.GOLD)
    canvas.icon("left" if west else "right", (box.centerx, box.y + 12), 14, theme.LAMP)
    top, foot = box.y + 20, token_centre(stage, 0).y - TOKEN_SIDE / 2 - 2
    word = _upright(_("Hills") if west else _("Towns"), canvas.px(theme.LABEL.size), canvas.px(foot - top))
    canvas.put(word, (box.centerx, (top + foot) / 2))
    for index in range(TOKENS_FOR_THE_HORROR):
        centre = token_centre(stage, index)
        canvas.disc(centre, TOKEN_SIDE, theme.EDGE)
        canvas.disc(centre, TOKEN_SIDE - 3, theme.NIGHT)
        if index < tokens:
            canvas.picture("tokens/horror_token", around(centre, TOKEN_SIDE + 8, TOKEN_SIDE + 8))


def _is_out_of_sight(camera: Camera, place: int) -> bool:
    return not camera.sees(place, -0.2) or camera.dusk.move(camera.site, 0).collidepoint(camera.at(place))


def _of_note(stage: Stage) -> Iterator[_Marker]:
    """Wherever it is, the most urgent first."""
    game, state, names, camera = stage.game, stage.state, stage.names, stage.camera
    monsters = Mythos.of(state).monsters
    away = (place for place in stage.controls.answer_places() if place not in camera.land.places)
    if unseen := [place for place in away if _is_out_of_sight(camera, place)]:
        yield _Marker("check", unseen[0], _("There are answers over there"))
    if HORROR.id in monsters:
        yield _Marker("horror", monsters[HORROR.id], card_title(HORROR.id))
    for seat, member in enumerate(state.team):
        if member.role and stage.hidden != ("seat", seat):
            yield _Marker("seat", member.place, names.who(seat), seat)
    for name, place in {monsters[name]: (name, monsters[name]) for name in vortex_bound(game)}.values():
        yield _Marker(
            "vortex", place, _("The {title} is one star from a vortex").format(title=card_title(name))
        )
    for place in filter(stage.on_the_brink, game.routes.places):
        yield _Marker("warning", place, _("One card from a ritual"))


def _slots(view: FRect) -> list[FRect]:
    """Every place that a marker can take, round the edge."""
    rim = view.inflate(-SIDE - 12, -SIDE - 12)
    down = [
        (x, y) for x in (rim.left, rim.right) for y in range(round(rim.top), round(rim.bottom), SLOT_STEP)
    ]
    across = [
        (x, y) for y in (rim.top, rim.bottom) for x in range(round(rim.left), round(rim.right), SLOT_STEP)
    ]
    return [around(centre, SIDE, SIDE) for centre in down + across]


def _lay_out(canvas: Canvas, stage: Stage) -> list[tuple[_Marker, FRect]]:
    """Each takes the slot nearest to what it stands for, and keeps off all that can be clicked if it can."""
    camera, view = stage.camera, stage.camera.view
    markers = [marker for marker in _of_note(stage) if _is_out_of_sight(camera, marker.place)]
    clickable = [spot.box for spot in canvas.spots if spot.key is not None]
    taken = [box for box in (camera.land.signpost, FRect(view.right - 34, view.bottom - 98, 34, 98)) if box]
    slots = (
        [(slot, slot.inflate(-8, -8).collidelist(clickable) >= 0) for slot in _slots(view)] if markers else []
    )
    placed = []
    for marker in markers:
        nearest = around(camera.at(marker.place), 0, 0).clamp(view).center
        efforts = (
            (math.dist(slot.center, nearest) + view.h * covers, index)
            for index, (slot, covers) in enumerate(slots)
            if slot.collidelist(taken) < 0
        )
        box = slots[min(efforts, default=(0, 0))[1]][0]
        taken.append(box.inflate(2, 2))
        placed.append((marker, box))
    return placed


def _draw_marker(canvas: Canvas, stage: Stage, marker: _Marker, box: FRect) -> None:
    centre, kind = Vector2(box.center), marker.kind
    inviting = kind == "check"
    where = "" if inviting else f"{stage.names.place(marker.place)}. "
    tip = widgets.says(marker.title, where + _("Click to look."))
    look = partial(stage.camera.bring_into_view, marker.place)
    hovered = canvas.spot(
        Spot(("edge", kind, marker.seat if kind == "seat" else marker.place), box, look, tip)
    )
    if kind != "seat" or hovered:
        light = theme.LAMP if inviting or hovered else "#f01408"
        canvas.glow(centre, (SIDE * 1.9, SIDE * 1.9), light, 0.8 + 0.2 * math.sin(canvas.time * 4), 0.4)
    if heading := stage.camera.at(marker.place) - centre:
        tip_at = (centre + heading.normalize() * SIDE * 0.46) * canvas.scale
        for colour, reach in (theme.INK, 10), (theme.WHITE, 7):
            shapes.arrowhead(canvas.surface, colour, tip_at, heading, reach * canvas.scale)
    if kind == "seat":
        member = stage.state.team[marker.seat]
        widgets.portrait(canvas, member.role, member.sanity > 0, centre, SIDE)
        return
    canvas.disc(centre, SIDE, theme.INK if inviting else theme.WHITE)
    canvas.disc(centre, SIDE - 4, GOLD if inviting else ALARM)
    canvas.icon(kind, centre, SIDE * 0.6, theme.INK if inviting else theme.WHITE)


def draw_edges(canvas: Canvas, stage: Stage) -> None:
    camera = stage.camera
    kept: dict[Hashable, list[tuple[_Marker, FRect]]] = stage.once("edge markers", dict)
    if not camera.gliding:
        if (version := (stage.controls.version, stage.hidden)) not in kept:
            kept.clear()
            kept[version] = _lay_out(canvas, stage)
        for marker, box in kept[version]:
            _draw_marker(canvas, stage, marker, box)
    if camera.land.signpost:
        _draw_signpost(canvas, stage, camera.land.signpost)

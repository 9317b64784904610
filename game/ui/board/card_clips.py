"""How cards fly and turn."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from game.engine.records import Card
from game.rules.base import EVIL_STIRS
from game.text.cards import RELICS
from game.text.language import _, noun
from game.text.names import card_title
from game.ui import cards, theme
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease, span, stepped
from game.ui.board.flourishes import caption, ripple
from game.ui.canvas import Canvas
from game.ui.shapes import Size

SMALL, LARGE = 42, 190
Face = Callable[[Size], Surface]


def draw_card(
    canvas: Canvas, face: Face, centre: Vector2, height: float, turn: float = 1, alpha: float = 1
) -> None:
    """`turn` is the share of its width that shows as it turns over."""
    picture = face((canvas.px(height * cards.SHAPE), canvas.px(height)))
    if turn < 1:
        picture = pygame.transform.scale(picture, (max(1, round(picture.width * turn)), picture.height))
    canvas.put(picture, centre, alpha)


def _flight(
    canvas: Canvas,
    deck: str,
    face: Face,
    stops: tuple[Vector2, Vector2, Vector2],
    height: float,
    progress: float,
) -> bool:
    """From a deck, turning over; a pause in full view; then away. True during the pause."""
    out, away = ease(span(progress, 0, 0.3)), ease(span(progress, 0.78, 1))
    centre = stops[0].lerp(stops[1], out).lerp(stops[2], away)
    size = SMALL + (height - SMALL) * stepped(out - away, 4)
    draw_card(canvas, partial(cards.back, deck) if out < 0.5 else face, centre, size, abs(2 * out - 1))
    return out == 1 and not away


@animates("drew", "found_relic", "arranged")
def _cards_are_shown(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event
    deck = "relic" if event.kind == "found_relic" else "player"

    def draw(canvas: Canvas, progress: float) -> None:
        pitch = max([165, *(canvas.text_width(stage.names.card(c), theme.BODY) + 24 for c in event.cards)])
        for index, card in enumerate(event.cards):
            shown = stage.camera.view.center + Vector2((index - (len(event.cards) - 1) / 2) * pitch, 0)
            end = stage.anchor(deck if event.kind == "arranged" else ("hand", event.seat))
            stops = stage.anchor(deck), shown, shown if card == EVIL_STIRS and event.kind == "drew" else end
            if _flight(canvas, deck, partial(cards.face, card), stops, LARGE, progress):
                caption(
                    canvas, stage.names.card(card), shown + Vector2(0, LARGE / 2 + 4), cards.colour_of(card)
                )

    seconds, sound = {"drew": (0.9, "draw"), "found_relic": (1.3, "relic"), "arranged": (1.8, "draw")}[
        event.kind
    ]
    return Clip(seconds, draw, sound, shows_at=0.9, on_map=False)


@animates("flipped")
def _summoning_card_turns(cue: Cue) -> Clip:
    stage, place = cue.stage, cue.event.place

    def draw(canvas: Canvas, progress: float) -> None:
        camera = stage.camera
        centre = camera.at(place)
        beside = centre + Vector2(camera.site * (-1.1 if centre.x > camera.view.centerx else 1.5), 0)
        beside.y = pygame.math.clamp(beside.y, camera.view.top + 62, camera.view.bottom - 62)
        ripple(canvas, centre, camera.site * 2, theme.BLOOD, span(progress, 0.25, 1), 1)
        stops = stage.anchor("summoning"), beside, stage.anchor(("summoning", "discards"))
        _flight(
            canvas,
            "summoning",
            partial(cards.summoning_card, stage.game_map, stage.game.rules, place),
            stops,
            116,
            progress,
        )

    return Clip(0.46, draw, "flip", shows_at=0.9, on_map=False)


@animates("dealt", "discarded", "gave", "retrieved")
def _cards_change_hands(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event
    hand, discards = ("hand", event.seat), ("player", "discards")
    ends: dict[str, tuple[Hashable, Hashable]] = {
        "dealt": ("player", hand),
        "discarded": (hand, discards),
        "gave": (hand, ("hand", event.other)),
        "retrieved": (discards, hand),
    }

    def draw(canvas: Canvas, progress: float) -> None:
        start, end = map(stage.anchor, ends[event.kind])
        for index, card in enumerate(event.cards):
            delay = 0.4 * index / len(event.cards)
            share = ease(span(progress, delay, delay + 0.6 if len(event.cards) > 1 else 1))
            if 0 < share < 1:
                centre = start.lerp(end, share) - Vector2(70 * arc(share), 0)
                draw_card(canvas, partial(cards.face, card), centre, SMALL + 40 * stepped(arc(share), 3))

    seconds = 0.32 + 0.08 * len(event.cards)
    return Clip(seconds, draw, "card", shows_at=0 if event.kind == "discarded" else 1, on_map=False)


@animates("played")
def _relic_is_played(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event
    relic: Card = event.cards[0]

    def draw(canvas: Canvas, progress: float) -> None:
        shown = Vector2(stage.camera.view.center)
        out, away = ease(span(progress, 0, 0.25)), ease(span(progress, 0.8, 1))
        centre = (
            stage.anchor(("hand", event.seat))
            .lerp(shown, out)
            .lerp(stage.anchor(("player", "discards")), away)
        )
        canvas.glow(centre, (330, 380), theme.LAMP, (out - away) * 0.7, 0.2)
        draw_card(canvas, partial(cards.face, relic), centre, SMALL + (240 - SMALL) * stepped(out - away, 4))
        if out == 1 and not away:
            caption(canvas, noun(RELICS[str(relic)].name), shown + Vector2(0, 124), theme.LAMP)

    return Clip(1.1, draw, "relic", on_map=False)


@animates("regrouped")
def _discards_go_back_on_top(cue: Cue) -> Clip:
    stage = cue.stage

    def draw(canvas: Canvas, progress: float) -> None:
        start, end = stage.anchor(("summoning", "discards")), stage.anchor("summoning")
        places = cue.before.summoning_discards[-9:]
        spread, gather = ease(span(progress, 0, 0.3)), ease(span(progress, 0.65, 1))
        for index, place in enumerate(places):
            fanned = Vector2(stage.camera.view.centerx + (index - (len(places) - 1) / 2) * 70, start.y + 130)
            face = (
                partial(cards.back, "summoning")
                if gather
                else partial(cards.summoning_card, stage.game_map, stage.game.rules, place)
            )
            draw_card(
                canvas,
                face,
                start.lerp(fanned, spread).lerp(end, gather),
                92 if spread - gather > 0.5 else SMALL,
            )
        text = _("The summoning discards are shuffled onto the deck")
        caption(
            canvas, text, Vector2(stage.camera.view.centerx, start.y + 200), theme.DANGER, spread - gather
        )

    return Clip(1.4, draw, "shuffle", shows_at=0.9, on_map=False)


@animates("effect_began", "effect_ended", "summoning_skipped")
def _effect_changes(cue: Cue) -> Clip:
    event = cue.event
    text = {
        "effect_began": _("{name} takes effect"),
        "effect_ended": _("{name}: its effect ends"),
        "summoning_skipped": _("The summoning is skipped"),
    }[event.kind].format(name=card_title(event.name))

    def draw(canvas: Canvas, progress: float) -> None:
        view: FRect = cue.stage.camera.view
        source = Vector2(view.right - 26, view.y + 26)
        if event.name in cue.after.old_ones:
            source = cue.stage.anchor(("old_one", cue.after.old_ones.index(event.name)))
        elif event.kind == "summoning_skipped":
            source = cue.stage.anchor("summoning")
        ripple(canvas, source, 130, theme.GOOD, progress, 1)
        caption(canvas, text, source + Vector2(0, 56), theme.GOOD, appear(progress, 0.1))

    return Clip(0.8, draw, "effect_end" if event.kind == "effect_ended" else "ward", on_map=False)

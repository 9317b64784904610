"""The hills on the board: vortices, leads, the train, and the module's questions."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.board import STREET, UNSTABLE, VORTEX
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.sheets import location_called
from game.expansion.hills.horror import RELICS, ChoosePile, ChoosePrize, prizes, sentinel_hill, vortex_bound
from game.expansion.hills.rules import HILLS, TRAIN, Hills, Respite, fare_for
from game.expansion.mythos.monsters import DUNWICH
from game.text.cards import card_rule
from game.text.language import _, ngettext
from game.text.modules import hills as words
from game.text.modules.effects import counted, signed
from game.text.names import Names, card_title, listing
from game.text.numbers import say
from game.ui import art, theme, widgets
from game.ui.board import tips
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.dressing import DRESSINGS, Dressing
from game.ui.board.dressings.common import KEY_WIDTH, card_face, place_face
from game.ui.board.dressings.hills_edges import draw_edges, fare_in_words
from game.ui.board.dressings.hills_horror import draw_stance
from game.ui.board.monsters import LEAD_BODY
from game.ui.board.spreads import Entry, Spread, spreads
from game.ui.board.stage import Stage
from game.ui.board.targets import Target, button
from game.ui.canvas import Canvas, Tip, around

if TYPE_CHECKING:
    from game.ui.board.play import Play

VORTEX_SIDE = 1.25


def lead_box(stage: Stage, place: int) -> FRect:
    return FRect([side * stage.camera.site for side in LEAD_BODY]).move(stage.camera.at(place))


def _draw_vortex(canvas: Canvas, stage: Stage, place: int, hungry: bool) -> None:
    site, centre = stage.camera.site, stage.camera.at(place)
    if hungry:
        canvas.glow(centre, (site * 1.6, site * 1.05), "#f01408", 0.8 + 0.2 * math.sin(canvas.time * 4), 0.45)
    whirl = art.frame(
        "vortex", canvas.time * (1.3 if hungry else 0.8) + place / 3, canvas.px(site * VORTEX_SIDE)
    )
    canvas.put(whirl, centre - Vector2(0, site * VORTEX_SIDE * 0.086))
    stage.offer(
        canvas, Target("place", place), around(centre, site * 1.1, site * 0.7).clip(stage.camera.view)
    )


def _draw_leads(canvas: Canvas, stage: Stage, place: int, count: int) -> None:
    box = lead_box(stage, place)
    canvas.glow(box.center, (box.w * 1.4, box.h * 1.4), "#e8f6ff", 0.9, 0.35)
    canvas.picture("tokens/lead", box)
    if count > 1:
        corner = box.right - 3, box.y + 6
        canvas.disc(corner, 22, theme.GOOD)
        canvas.disc(corner, 19, theme.NIGHT)
        canvas.text(str(count), around(corner, 19, 18), theme.STRONG, theme.GOOD, 0.5)
    stage.offer(canvas, Target("token", place, "lead"), box.inflate(-6, -6).clip(stage.camera.view))


class _Hills(Dressing):
    def draw_on_map(self, canvas: Canvas, stage: Stage) -> None:
        camera, locations = stage.camera, stage.game_map.board.locations
        for place in camera.lands[-1].places:
            if locations[place].ground == VORTEX and camera.shows(place):
                hungry = stage.once("hungry vortices", lambda: vortex_bound(stage.game))
                _draw_vortex(canvas, stage, place, place in hungry.values())
        for place, count in Counter(Hills.of(stage.state).leads).items():
            if camera.shows(place):
                _draw_leads(canvas, stage, place, count)

    def draw_on_frame(self, canvas: Canvas, stage: Stage) -> None:
        draw_stance(canvas, stage)
        draw_edges(canvas, stage)

    def draw_keys(self, canvas: Canvas, play: "Play", box: FRect) -> FRect:
        """The train has a button only where it stops."""
        game = play.table.stage.game
        member = game.state.team[game.state.active]
        if member.away or member.place not in game.rules.board.railway:
            return box
        key, target = FRect(box.right - KEY_WIDTH, box.y, KEY_WIDTH, box.h), button(TRAIN.name)

        def tip() -> Tip:
            return Tip(_("Train"), (*play.advice(target), (say(words.TRAIN_RULE), theme.MUTED)), page="hills")

        click, lit = partial(play.click, target, key), play.glows(target)
        label = f"{_('Train')} {fare_in_words(game)}".strip()
        widgets.button(
            canvas,
            (target, 0),
            key,
            label,
            click,
            icon="train",
            lit=lit,
            glowing=True,
            tip=tip,
            style=theme.SMALL,
        )
        return FRect(box.topleft, (box.w - KEY_WIDTH - 6, box.h))

    def verb_for(self, game: Game, target: Target) -> str:
        return TRAIN.name * (target == button(TRAIN.name))

    def seat_lines(self, game: Game, seat: int) -> Iterator[tuple[str, str]]:
        if stance := Hills.of(game.state).stances[seat]:
            yield f"{card_title(stance)}. {card_rule(stance)}", theme.ELDRITCH

    def tip(self, game: Game, target: Target) -> Tip | None:
        if (target.kind, target.what) != ("token", "lead"):
            return None
        title = counted("leads", Hills.of(game.state).leads.count(target.where))
        return Tip(title, ((say(words.LEAD_RULE), theme.BONE),), page="hills")

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        board = game.rules.board
        ground, names = board.locations[place].ground, Names.of(board, game.state)
        if place in board.railway:
            yield say(words.TRAIN_RULE), theme.MUTED
        if ground == VORTEX:
            for name in (name for name, vortex in vortex_bound(game).items() if vortex == place):
                yield (
                    _("The next star may bring it the {title}.").format(title=card_title(name)),
                    theme.DANGER,
                )
            yield say(words.VORTEX_RULE), theme.UNSTABLE
        elif ground == UNSTABLE:
            yield say(words.UNSTABLE_RULE), theme.UNSTABLE
        elif ground == STREET and place == sentinel_hill(game):
            yield say(words.TRACK_RULE), theme.UNSTABLE
        if ground and ground != VORTEX:
            yield _("Clues of {town} can be traded here.").format(town=names.town(DUNWICH)), theme.MUTED


DRESSINGS[HILLS.name] = _Hills()


def _ways_to_ride(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    fare = fare_for(game, game.state.active)
    for target in Target("place", action.place), button(TRAIN.name):
        ride = way(_("Train to the {place}"), "train", target)
        yield ride._replace(cost=f"{ride.cost} · {counted('money', fare)}") if fare else ride


WAYS[TRAIN.name] = _ways_to_ride


@spreads(Respite)
def _respite(game: Game, question: Respite) -> Spread:
    place = game.state.team[question.seat].place
    entries = [Entry(action, signed(action.name, 1)) for action in game.legal_actions()]
    text = _("There is a bed by the stove and a pot on it, and time for one of them.")
    return Spread(Names.of(game.rules.board, game.state).place(place), entries, text, place_face(place))


@spreads(ChoosePile)
def _piles(game: Game, question: ChoosePile) -> Spread:
    entries = []
    for action in game.legal_actions():
        cards = {*prizes(game, question.seat, action.name)}
        count = len(cards)
        choice = ngettext("{count} to choose from", "{count} to choose from", count).format(count=count)
        pile = _(words.PILE_NAMES[action.name])
        # Naming the relics would tell which are in the player deck, before the search has begun.
        tip = None if action.name == RELICS else widgets.says(pile, listing(sorted(map(card_title, cards))))
        entries.append(Entry(action, f"{pile} · {choice}", tip=tip))
    village = place_face(location_called(game.rules, "Dunwich Village"))
    text = _("The village opens every cupboard that it has. Search one pile, and take any card in it.")
    return Spread(_("The victor's prize"), entries, f"{text} {words.victors_due()}", village)


@spreads(ChoosePrize)
def _prizes(game: Game, question: ChoosePrize) -> Spread:
    entries = [
        Entry(action, card_title(name), card_rule(name), card_face(name), partial(tips.plain_card_tip, name))
        for action in game.legal_actions()
        for name in [action.name]
    ]
    title = _("The victor's prize")
    return Spread(f"{title} · {_(words.PILE_NAMES[question.pile])}", entries, as_cards=True)

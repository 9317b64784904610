"""A sleeping Ancient One on the board: its card, its rubble, and what its power does."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve
from pygame import Vector2

from game.engine.game import Game
from game.expansion.ancients import cards
from game.expansion.ancients.battle import in_battle
from game.expansion.ancients.cards import ABHOTH, ANCIENTS, GLAAKI, SHUDDE_MELL, TSATHOGGUA, Ancients
from game.expansion.ancients.powers import CHILDREN, SERVANTS, rubble_left
from game.expansion.common.sheets import location_called
from game.expansion.mythos.monsters import Mythos
from game.expansion.town.visits import ability_at
from game.text.cards import card_picture
from game.text.language import _
from game.text.modules import ancients as words
from game.text.names import Names, card_title, listing
from game.text.numbers import say
from game.ui import art, theme
from game.ui.board.clips import arc
from game.ui.board.dressing import DRESSINGS, Badge, Dressing
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, Tip

ANCIENT = Target("ancient")
# The light that each gives off.
AURAS = {ABHOTH.id: "#c9d36a", GLAAKI.id: "#5fd0c8", SHUDDE_MELL.id: "#ff8a3c", TSATHOGGUA.id: "#f2c14e"}


def card_of(name: str) -> Tip:
    lines = (
        (words.measure_of(name), theme.GOLD),
        (words.defences_of(name), theme.BONE),
        (words.power_of(name), theme.ELDRITCH),
        (words.attack_of(name), theme.DANGER),
    )
    return Tip(
        card_title(name), lines, partial(art.cover, card_picture(name)), theme.BLOOD, shy=True, page=name
    )


def _in_store(game: Game) -> str:
    """What its power has yet to bring; empty for a power that keeps no count."""
    part = Ancients.of(game.state)
    if part.card == ABHOTH.id:
        out = sum(child in Mythos.of(game.state).monsters for child in CHILDREN)
        return _("Children on the board: {count} of {total}.").format(count=out, total=len(CHILDREN))
    if tolls := [
        words.toll_of(one) for one in SERVANTS if one not in part.servants and part.card == GLAAKI.id
    ]:
        return _("Tolls still to come: {things}.").format(things=listing(tolls))
    if standing := [*map(Names.of(game.rules.board, game.state).place, _threatened(game))]:
        return _("Still standing: {places}.").format(places=listing(standing))
    return ""


def _threatened(game: Game) -> list[int]:
    part = Ancients.of(game.state)
    places = (location_called(game.rules, name) for name in cards.RUBBLE if part.card == SHUDDE_MELL.id)
    return [place for place in places if place not in part.rubble]


def _idled(game: Game) -> list[int]:
    """The locations whose abilities Tsathoggua has closed."""
    if TSATHOGGUA.id not in game.state.effects:
        return []
    without = game.copy()
    del without.state.effects[TSATHOGGUA.id]
    return [
        place for place in game.routes.walkable if ability_at(without, place) and not ability_at(game, place)
    ]


def _power_tip(game: Game) -> Tip:
    name = Ancients.of(game.state).card
    lines = (words.power_of(name), theme.BONE), (_in_store(game), theme.LAMP)
    return Tip(card_title(name), tuple(line for line in lines if line[0]), page="ancients")


class _Ancients(Dressing):
    def ruins(self, game: Game) -> list[int]:
        return Ancients.of(game.state).rubble

    def draw_on_map(self, canvas: Canvas, stage: Stage) -> None:
        camera = stage.camera
        for place in stage.once("idled", partial(_idled, stage.game)):
            if camera.sees(place, 1):
                centre = camera.at(place) + Vector2(-0.4, 0.22) * camera.site
                canvas.disc(centre, camera.site * 0.27, theme.NIGHT)
                canvas.icon("lock", centre, camera.site * 0.19, AURAS[TSATHOGGUA.id])
        for place in self.ruins(stage.game):
            for puff in range(3 * camera.sees(place, 1)):
                rise = (canvas.time / 4 + puff / 3 + place * 0.3) % 1
                smoke = camera.at(place) + Vector2(0.2 * rise, -0.7 * rise) * camera.site
                canvas.glow(smoke, (camera.site * 0.55, camera.site * 0.5), "#2b231d", 0.7 * arc(rise), 0.3)

    def badges(self, game: Game) -> Iterator[Badge]:
        part, tip = Ancients.of(game.state), partial(_power_tip, game)
        if part.card == SHUDDE_MELL.id:
            left = rubble_left(game)
            yield Badge("rubble", str(left), tip, theme.DANGER if left <= 1 else AURAS[part.card])
        elif part.card == TSATHOGGUA.id:
            yield Badge("lock", "", tip, AURAS[part.card])

    def tip(self, game: Game, target: Target) -> Tip | None:
        if target != ANCIENT:
            return None
        card = card_of(Ancients.of(game.state).card)
        ahead = (
            ()
            if in_battle(game)
            else ((f"{words.battle_ahead(game)} {_in_store(game)}".strip(), theme.LAMP),)
        )
        return evolve(card, lines=card.lines + ahead)

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        part = Ancients.of(game.state)
        if place in part.rubble:
            yield say(words.RUBBLE_RULE), theme.DANGER
        elif place in _threatened(game):
            yield _("A surge may destroy it: 1 in {count}.").format(count=rubble_left(game)), theme.MUTED
        elif place in _idled(game):
            yield _("{name} has closed its ability.").format(name=card_title(part.card)), theme.DANGER


DRESSINGS[ANCIENTS.name] = _Ancients()

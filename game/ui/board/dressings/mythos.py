"""The Mythos on the board: monsters, the rumor, and the ways to fight and to answer its questions."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.engine.board import BLACK
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.checks import Check
from game.expansion.common.sheets import MOVES
from game.expansion.mythos import fights
from game.expansion.mythos.ambushes import Ambush
from game.expansion.mythos.arrivals import Spread as SurgeSpread
from game.expansion.mythos.monsters import MYTHOS, Mythos, monster_called, traits_of
from game.expansion.mythos.movement import ChoosePrey, courses, star_colour
from game.expansion.mythos.rumors import QUELL, rumor_in
from game.rules.turn import TakeAction
from game.text.language import N_, _, ngettext
from game.text.modules import mythos_cards as words
from game.text.modules.effects import bargain, in_words
from game.text.modules.mythos import SHELTER_RULE
from game.text.names import Names, card_title, listing, percent
from game.text.numbers import say
from game.ui import theme
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.dressing import DRESSINGS, Dressing, Omen, Token
from game.ui.board.dressings import mythos_courses, mythos_odds
from game.ui.board.dressings.common import card_face, odds_for
from game.ui.board.dressings.mythos_banner import draw_banner
from game.ui.board.dressings.mythos_odds import chance_to_slip, check_odds
from game.ui.board.dressings.mythos_tips import courses_on_a_star, monster_tip, mythos_tip
from game.ui.board.flourishes import caption
from game.ui.board.spreads import Entry, Spread, spreads
from game.ui.board.stage import Stage
from game.ui.board.targets import Target, button
from game.ui.canvas import Canvas, Tip

RUMOR = "rumor"
STAR_FACTS = (
    N_("A black star: monsters follow the black arrows."),
    N_("A white star: monsters follow the white arrows."),
)


def _tag(canvas: Canvas, stage: Stage, place: int, text: str, colour: str) -> None:
    """Under the location's name, or else above the location."""
    camera = stage.camera
    if camera.sees(place):
        below = camera.at(place) + Vector2(0, camera.site * 0.42 + 38)
        fits = below.y + 16 < camera.view.bottom
        caption(canvas, text, below if fits else camera.at(place) - Vector2(0, camera.site * 0.8), colour)


def _draw_sneaks(canvas: Canvas, stage: Stage, route: list[int]) -> None:
    steps = tuple(Action("walk", place) for place in route[1:])
    for place, names in mythos_odds.monsters_passed(stage.game, steps):
        text = _("Sneak {chance}").format(chance=percent(chance_to_slip(stage.game, names)))
        _tag(canvas, stage, place, text, theme.DANGER)


def _draw_surge(canvas: Canvas, stage: Stage, question: SurgeSpread) -> None:
    for gate in dict.fromkeys(question.chosen):
        count = question.chosen.count(gate)
        text = ngettext("{count} is coming", "{count} are coming", count).format(count=count)
        _tag(canvas, stage, gate, text, theme.ELDRITCH)


def _pointed_at(canvas: Canvas, stage: Stage) -> Target:
    hovered = canvas.hovered[0] if isinstance(canvas.hovered, tuple) else None
    return hovered if isinstance(hovered, Target) and not stage.playing else Target("")


class _Mythos(Dressing):
    has_banner = True

    def tokens(self, game: Game) -> Iterator[Token]:
        if (mythos := Mythos.of(game.state)).rumor:
            yield Token(mythos.rumor_at, RUMOR, verb=QUELL.name)

    def draw_on_ground(self, canvas: Canvas, stage: Stage) -> Iterator[FRect]:
        target, question = _pointed_at(canvas, stage), stage.game.question
        where = Mythos.of(stage.state).monsters
        if isinstance(question, ChoosePrey) and not stage.playing:
            for way in courses(stage.game, question.monster, BLACK):
                route = where[question.monster], *way
                yield from mythos_courses.draw_course(canvas, stage, route, mythos_courses.EITHER)
        elif target.kind == "monster" and target.what in where:
            yield from mythos_courses.draw_courses(canvas, stage, str(target.what))

    def draw_pointers(self, canvas: Canvas, stage: Stage) -> None:
        target, question = _pointed_at(canvas, stage), stage.game.question
        if target.kind == "place":
            mythos_courses.draw_arrows_of(canvas, stage, target.where)
        if isinstance(question, SurgeSpread) and not stage.playing:
            _draw_surge(canvas, stage, question)
        elif isinstance(question, TakeAction) and target.kind:
            means, route = stage.controls.route_to(target)
            if route[:1] == [stage.state.team[stage.state.active].place] and means in MOVES:
                _draw_sneaks(canvas, stage, route)

    def places_shown(self, game: Game, target: Target) -> Iterator[int]:
        if target.kind == "monster" and target.where >= 0:
            ways = courses_on_a_star(game, str(target.what))
            yield from (place for tied in ways for way in tied for place in way if place >= 0)

    def draw_banner(self, canvas: Canvas, stage: Stage, box: FRect) -> None:
        draw_banner(canvas, stage, box)

    def tip(self, game: Game, target: Target) -> Tip | None:
        if target.kind == "monster":
            return monster_tip(game, str(target.what))
        rumor = Mythos.of(game.state).rumor
        return mythos_tip(game, rumor) if rumor and (target.kind, target.what) == ("token", RUMOR) else None

    def risks(self, game: Game, actions: tuple[Action, ...]) -> Iterator[tuple[str, str]]:
        passed = [name for _place, names in mythos_odds.monsters_passed(game, actions) for name in names]
        if passed:
            text = ngettext(
                "{count} Sneak check, {chance}", "{count} Sneak checks, {chance} for all", len(passed)
            )
            yield text.format(count=len(passed), chance=percent(chance_to_slip(game, passed))), theme.DANGER
            damage = max(traits_of(game, game.state.active, name).damage for name in passed)
            yield (
                _("If caught, you lose the action and up to {damage} stamina.").format(damage=damage),
                theme.MUTED,
            )

    def omens(self, game: Game) -> Iterator[Omen]:
        for town, gate in enumerate(game.routes.gates):
            if chance := mythos_odds.chance_at_gate(game, town):
                text = _("Burst {chance}") if game.state.sealed[town] else _("Surge {chance}")
                yield Omen(gate, "mythos", text.format(chance=percent(chance)))

    def legend(self, game: Game) -> str:
        return _("Violet: the next Mythos card ({due}).").format(due=mythos_odds.due_in_brief(game).lower())

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        board, mythos = game.rules.board, Mythos.of(game.state)
        location, names = board.locations[place], Names.of(board, game.state)
        if here := mythos.at(place):
            yield _("Monsters: {names}.").format(names=listing([*map(card_title, here)])), theme.DANGER
        if place == mythos.rumor_at:
            yield _("A rumor: {title}.").format(title=card_title(mythos.rumor)), theme.DANGER
        if location.gate:
            yield (
                f"{mythos_odds.gate_odds_in_words(game, location.town)} {mythos_odds.when_due(game)}",
                theme.LAMP,
            )
        if location.shelter:
            yield say(SHELTER_RULE), theme.GOOD
        if location.star:
            yield _(STAR_FACTS[star_colour(board, place)]), theme.MUTED
        if location.arrows:
            black, white = map(names.place, location.arrows)
            yield (
                _("Black arrow: {black}. White arrow: {white}.").format(black=black, white=white),
                theme.MUTED,
            )


DRESSINGS[MYTHOS.name] = _Mythos()


def _with(choice: Choice, detail: str) -> Choice:
    return choice._replace(cost=" · ".join(filter(None, (choice.cost, detail))))


def _fight(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    label, monster = _("Fight the {name}"), monster_called(game, action.name)
    twins = [
        name
        for name in Mythos.of(game.state).at(action.place)
        if monster_called(game, name).kind == monster.kind
    ]
    if len(twins) > 1:
        towns = game.rules.board.towns
        label = f"{label} ({twins.index(action.name) + 1 if monster.spawn else towns[monster.emblem]})"
    odds = check_odds(game, fights.fight_check(game, game.state.active, action.name))
    yield _with(way(label, "fight", Target("monster", action.place, action.name)), odds)
    yield _with(way(label, "fight", button("defeat"), confirm=True), odds)


def _quell(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    rumor = rumor_in(game)
    assert rumor
    checks = [odds_for(game, game.state.active, effect) for effect in rumor.attempt if effect.kind == "check"]
    detail = " · ".join(checks) or bargain(rumor.price, rumor.attempt).rstrip(".")
    for target in Target("token", action.place, RUMOR), Target("place", action.place):
        yield _with(way(_("End the rumor: {name}"), "mythos", target, confirm=target.kind == "place"), detail)


def _answers(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    place = Target("place", action.place)
    if action.kind == "surge_to":
        yield way(_("Send a monster to the {place}"), "monster", place)
    elif action.kind == "prey":
        yield way(_("The {name} goes to the {place}"), "monster", place)
    else:
        yield way(_("Return the {name} to the cup"), "monster", Target("monster", action.place, action.name))


WAYS.update({fights.FIGHT_MONSTER.name: _fight, QUELL.name: _quell})
WAYS.update(dict.fromkeys(("surge_to", "prey", "dispel"), _answers))


@spreads(Ambush)
def _ambush(game: Game, question: Ambush) -> Spread:
    seat, name = question.seat, question.monster
    traits = traits_of(game, seat, name)

    def stakes(check: Check) -> str:
        return in_words((check.test,), lambda test: check_odds(game, check))

    stand, flee = game.legal_actions()
    entries = [
        Entry(stand, _("Stand and fight"), stakes(fights.fight_check(game, seat, name, question.spoils))),
        Entry(flee, _("Sneak away"), stakes(fights.sneak_check(game, seat, name))),
    ]
    text = " ".join((f"{words.statistics(traits)}.", *words.powers(traits)))
    return Spread(_("Ambush: {name}").format(name=card_title(name)), entries, text, card_face(name))

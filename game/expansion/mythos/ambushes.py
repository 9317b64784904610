"""With a cup to draw from, the monster of an encounter is a real one."""

from functools import cache

from attrs import evolve, frozen

from game.engine.game import Game
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question
from game.expansion.common.effects import Effect, Effects, effect_rule
from game.expansion.common.encounters import WAYS, Way
from game.expansion.common.vocabulary import MONSTERS_TROPHY, seal_can_break
from game.expansion.mythos.arrivals import Appear, draw_monster
from game.expansion.mythos.fights import Round, sneak_check
from game.expansion.mythos.monsters import MYTHOS, RULES


@cache
def _with_real_monsters(effects: Effects, gate_can_open: bool) -> Effects:
    """One that comes with a gate stays on the board."""
    stays = gate_can_open and any(effect.kind == "open_gate" for effect in effects)
    return tuple(
        (Effect("lurker") if stays else Effect("ambush", passed=effect.passed[1:]))
        if MONSTERS_TROPHY in effect.passed
        else evolve(
            effect,
            passed=_with_real_monsters(effect.passed, gate_can_open),
            failed=_with_real_monsters(effect.failed, gate_can_open),
        )
        for effect in effects
    )


@RULES.on(WAYS)
def _from_the_cup(game: Game, seat: int, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    gate_can_open = seal_can_break(game, game.routes.town_of[game.state.team[seat].place])
    return tuple(evolve(way, effects=_with_real_monsters(way.effects, gate_can_open)) for way in ways)


@effect_rule("lurker", module=MYTHOS.name)
def _a_monster_appears(game: Game, seat: int, effect: Effect) -> None:
    game.next(Appear.of(game.state.team[seat].place))


@effect_rule("ambush", module=MYTHOS.name)
def _ambush(game: Game, seat: int, effect: Effect) -> None:
    if name := draw_monster(game):
        game.emit(event_of("ambushed", seat, name=name))
        game.next(Ambush(seat, name, effect.passed))


@frozen
class Ambush(Question):
    """One round, or one Sneak check. The monster never leaves the cup."""

    tag = "ambush"
    monster: str
    spoils: Effects

    def options(self, game: Game) -> list[Action]:
        return [action_of("stand", name=self.monster), action_of("flee", name=self.monster)]

    def answer(self, game: Game, action: Action) -> None:
        if action.kind == "stand":
            game.next(Round(self.seat, self.monster, self.spoils))
        else:
            game.next(sneak_check(game, self.seat, self.monster))

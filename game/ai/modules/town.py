"""Shopping, errands, gear, and where to end a turn."""

from collections.abc import Iterable
from functools import cache
from statistics import fmean
from typing import TYPE_CHECKING

from game.ai.advice import ADVISERS, Adviser, offered
from game.ai.atlas import gait_of
from game.ai.modules.values import NEAR, UNITS, errand_worth, gear_worth, usual_worth, worth_to
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.encounters import Encounter
from game.expansion.hills.rules import HILLS
from game.expansion.town import conditions, errands, using
from game.expansion.town.conditions import Heist
from game.expansion.town.errands import Sacrifice, errands_of, next_stop
from game.expansion.town.gear import TOWN, Gear, Town
from game.expansion.town.using import Arm, attack_of
from game.expansion.town.visits import Visit, ability_at, can_use, can_visit
from game.expansion.town.vocabulary import GiveUp, Shop
from game.rules.base import PASS

if TYPE_CHECKING:
    from game.ai.judge import Judge


@cache
def _encounters_at(name: str) -> list[Encounter]:
    cards = TOWN.cards + HILLS.cards
    return [card for card in cards if isinstance(card, Encounter) and card.where.title() == name]


@cache
def _usual_encounter(name: str) -> float:
    best = [max(usual_worth(way.price + way.effects) for way in card.ways) for card in _encounters_at(name)]
    return fmean(best or [0])


def _ability_worth(game: Game, seat: int) -> float:
    ability = ability_at(game, game.state.team[seat].place)
    return (
        worth_to(game, seat, ability.price + ability.effects)
        if ability and can_use(game, seat, ability)
        else -1.0
    )


def _location_name(game: Game, seat: int) -> str:
    return game.rules.board.locations[game.state.team[seat].place].name.title()


def _best_visit(game: Game, seat: int) -> Action:
    worths = {
        "encounter": fmean(
            [
                max(worth_to(game, seat, way.price + way.effects) for way in card.ways)
                for card in _encounters_at(_location_name(game, seat))
            ]
            or [0]
        ),
        "ability": _ability_worth(game, seat),
        PASS.kind: 0.0,
    }
    return max(game.legal_actions(), key=lambda action: worths[action.kind])


class _Town(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        state, gear, town = game.state, game.rules.deck(Gear), Town.of(game.state)
        seat, worth = state.active, 0.0
        visiting = state.phase == "actions" and can_visit(game, seat)
        if visiting:
            worth += max(_usual_encounter(_location_name(game, seat)), _ability_worth(game, seat))
        for holder, member in enumerate(state.team):
            for card in (gear[name] for name in member.kit if name in gear):
                worth += gear_worth(card)
                if card.errand and holder == seat:
                    away = judge.atlas.free(gait_of(member), member.place)[next_stop(game, card)]
                    made = town.progress.get(card.id, 0)
                    left = len(card.errand.stops) - made
                    # The nearer the end, the surer that a stop is not wasted.
                    stop = errand_worth(card) / (left + 0.5) * (left <= judge.outlook.turns[seat] + 1)
                    worth += stop * (1 if visiting and not away else 0.3 * NEAR**away)
        return worth * min(1.0, judge.outlook.turns_left / 6)

    def credit(self, game: Game) -> Iterable[tuple[int, int, int]]:
        state = game.state
        if errands.has_blessing(game, errands.CHEAP_SEAL):
            pairs = [
                (seat, town)
                for seat in range(len(state.team))
                for town, shut in enumerate(state.sealed)
                if not shut
            ]
            yield *max(pairs, key=lambda pair: state.team[pair[0]].hand.count(pair[1])), 1

    def deeds(self, game: Game) -> Iterable[Action]:
        return offered(game, conditions.READ_BOOKS) if Town.of(game.state).conditions else ()

    def powers(self, game: Game, breadth: int) -> Iterable[Action]:
        team = game.state.team
        ciphers = (
            send
            for send in offered(game, conditions.CIPHER)
            if team[send.other].hand.count(send.cards[0]) >= team[send.seat].hand.count(send.cards[0])
        )
        return *offered(game, using.USE_GEAR), *offered(game, conditions.MEAL), *ciphers

    def landmarks(self, game: Game) -> Iterable[int]:
        return (next_stop(game, card) for card in errands_of(game, game.state.active))

    def purpose(self, game: Game) -> str:
        seat = game.state.active
        if not can_visit(game, seat):
            return ""
        if game.state.team[seat].place in self.landmarks(game):
            return "errand"
        return "ability" if _ability_worth(game, seat) > _usual_encounter(_location_name(game, seat)) else ""

    def answer(self, game: Game) -> Action | None:
        question, gear = game.question, game.rules.deck(Gear)
        if isinstance(question, Visit):
            return _best_visit(game, question.seat)
        if isinstance(question, Shop):
            return max(
                game.legal_actions(),
                key=lambda a: gear_worth(gear[a.name]) - UNITS["money"] * gear[a.name].price if a.name else 0,
            )
        if isinstance(question, GiveUp):
            return min(
                game.legal_actions(),
                key=lambda action: gear_worth(gear[action.name]) + gear[action.name].is_mission,
            )
        if isinstance(question, Arm):
            return max(
                game.legal_actions(),
                key=lambda action: sum(
                    attack_of(game, gear[str(card)], question.fight) for card in action.cards
                ),
            )
        if isinstance(question, Heist):
            return game.legal_actions()[0] if worth_to(game, question.seat, conditions.HEIST) > 0 else PASS
        if isinstance(question, Sacrifice):
            return game.legal_actions()[0] if errand_worth(gear[question.card]) else PASS
        return None


ADVISERS[TOWN.name] = _Town()

"""The twelve kinds of Madness."""

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import ANY_VERB, Offer
from game.engine.records import NONE, Action, event_of
from game.engine.steps import Step
from game.expansion.common import sheets
from game.expansion.common.sheets import location_called, sheet_of
from game.expansion.scars.rules import RULES, SCARS, Relapse, Scar
from game.rules import base
from game.rules.deeds import DEFEAT_CULTIST, together
from game.rules.threats import LoseSanity, Roll
from game.rules.turn import offer_of

CRAVING = 2
AMNESIAS_CARDS = 2


def _madness(name: str) -> Scar:
    return Scar(SCARS, name, counter="sanity")


def _strikes(game: Game, seat: int, scar: str) -> None:
    game.emit(event_of("scar_struck", seat, cards=(scar,)))
    game.next(LoseSanity.of(seat))


@frozen
class LoseAnAction(Step):
    tag = "lose_an_action"

    def run(self, game: Game) -> None:
        game.state.actions -= 1
        game.emit(event_of("action_lost", game.state.active))


@_madness("addiction").on(sheets.REFRESHED)
def _craving(game: Game, seat: int, _: None) -> None:
    game.next(Relapse(seat, "addiction", CRAVING, LoseAnAction()))


@_madness("agoraphobia").on(sheets.RESTING, late=True)
def _far_from_home(game: Game, seat: int, _: None) -> None:
    member, region_of, began = game.state.team[seat], game.routes.region_of, sheet_of(game, seat).began_at
    if not member.away and began != NONE and region_of[member.place] != region_of[began]:
        _strikes(game, seat, "agoraphobia")


@_madness("claustrophobia").on(sheets.RESTING, late=True)
def _the_walls_close_in(game: Game, seat: int, _: None) -> None:
    member = game.state.team[seat]
    if not member.away and member.place == sheet_of(game, seat).began_at:
        _strikes(game, seat, "claustrophobia")


@_madness("xenophobia").on(base.PASSED_A_GATE)
def _dreads_the_beyond(game: Game, seat: int, _: None) -> None:
    _strikes(game, seat, "xenophobia")


PARANOIA = _madness("paranoia")


@PARANOIA.on(sheets.REFRESHED)
def _trusts_nobody(game: Game, seat: int, _: None) -> None:
    if any(together(game, seat, other) for other in range(len(game.state.team)) if other != seat):
        _strikes(game, seat, PARANOIA.id)


@PARANOIA.on(sheets.KEEPS_ALLIES)
def _no_allies(game: Game, seat: int, keeps: bool) -> bool:
    return False


@_madness("necrophobia").on(base.ENTERED)
def _among_the_dead(game: Game, seat: int, _: None) -> None:
    if game.state.team[seat].place == location_called(game.rules, "Graveyard"):
        _strikes(game, seat, "necrophobia")


@_madness("amnesia").on(base.HAND_LIMIT)
def _forgets(game: Game, seat: int, limit: int) -> int:
    return limit - AMNESIAS_CARDS


@_madness("mania").on(ANY_VERB)
def _must_be_off(game: Game, seat: int, offer: Offer, verb: str) -> Offer:
    state = game.state
    if isinstance(offer, str) or verb in sheets.MOVES or sheets.ACTED in state.used:
        return offer
    for move in game.rules.verbs.keys() & sheets.MOVES:
        ways = offer_of(game, game.rules.verbs[move], seat)
        if not isinstance(ways, str) and any(way.cost <= max(0, state.actions) for way in ways):
            return [action for action in offer if not sheets.is_an_action(action)] or "mania"
    return offer


@RULES.on(base.ACTED)
def _note_the_first_cultist(game: Game, seat: int, _: None, action: Action) -> None:
    if "depression" in game.state.team[seat].kit and action.kind == DEFEAT_CULTIST.name:
        game.state.used.append("roused")


@_madness("depression").on(DEFEAT_CULTIST, late=True)
def _slow_to_rouse(game: Game, seat: int, offer: Offer) -> Offer:
    if isinstance(offer, str) or "roused" in game.state.used:
        return offer
    return [fight._replace(cost=fight.cost + 1) for fight in offer]


HYSTERIA = _madness("hysteria")


@RULES.instead_of(Roll)
def _rolls_twice(game: Game, step: Roll) -> bool:
    if step.cause == "shoggoth" and HYSTERIA.id in game.state.team[step.seat].kit:
        game.next(Roll.of(step.seat, HYSTERIA.id))
    return False


@_madness("delirium").on(base.SANITY_DIE)
def _one_blank_fewer(game: Game, seat: int, faces: tuple[str, ...]) -> tuple[str, ...]:
    return faces[0], "delirious", *faces[2:]


@_madness("night_terrors").on(base.MOST_SANITY)
def _never_sleeps(game: Game, seat: int, most: int) -> int:
    return most - 1

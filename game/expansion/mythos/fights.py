"""Sneaking past monsters, and fighting them."""

from attrs import evolve, frozen

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import NONE, Action, action_of, event_of
from game.engine.steps import Step
from game.expansion.common import checks, sheets
from game.expansion.common.checks import Check
from game.expansion.common.doom import Reckoning
from game.expansion.common.effects import Effect, Effects, effect_rule
from game.expansion.common.sheets import FIGHT, SNEAK, change, sheet_of
from game.expansion.common.turn import SHOGGOTHS_FIGHT_BACK
from game.expansion.common.vocabulary import gain
from game.expansion.mythos import monsters
from game.expansion.mythos.monsters import MYTHOS, RULES, Monster, Mythos, monster_called, traits_of
from game.expansion.newcomers import Follow
from game.expansion.town.gear import Gear
from game.expansion.town.using import HAND_OVER, PAY, USE_GEAR
from game.expansion.town.vocabulary import JOURNEYS
from game.rules import base
from game.rules.deeds import SEAL
from game.rules.moves import WALK, trips
from game.rules.threats import Roll
from game.rules.turn import offer_of

LEADS_FOR_A_KILL = 1
WATCHFUL_ACTIONS = 1

RULES.on(SHOGGOTHS_FIGHT_BACK)(lambda game, seat, they_do: False)
RULES.on(base.ACTION_COUNT)(lambda game, seat, count: count + WATCHFUL_ACTIONS)


# Sneaking.


def _evaded(seat: int, name: str) -> str:
    return f"evaded {seat} {name}"


def blockers(game: Game, seat: int) -> list[str]:
    """The monsters that the seat must still sneak past, to leave its location or to seal there."""
    member = game.state.team[seat]
    there = [] if member.away else Mythos.of(game.state).at(member.place)
    return [name for name in there if _evaded(seat, name) not in game.state.used]


def sneak_check(game: Game, seat: int, name: str) -> Check:
    traits = traits_of(game, seat, name)
    test = Effect("check", traits.sneak, SNEAK, (Effect("evade", 1, name),), gain(stamina=-traits.damage))
    return Check(seat, test, name)


@effect_rule("evade", module=MYTHOS.name)
def _evade(game: Game, seat: int, effect: Effect) -> None:
    game.state.used.append(_evaded(seat, effect.name))
    game.emit(event_of("evaded", seat, name=effect.name))


@RULES.on(base.ENTERED)
def _seen_again(game: Game, seat: int, _: None) -> None:
    game.state.used[:] = [mark for mark in game.state.used if not mark.startswith(_evaded(seat, ""))]


def needs_sneaking(game: Game, action: Action) -> bool:
    if action.kind == USE_GEAR.name:
        power = game.rules.deck(Gear)[action.name].power
        return bool(power and any(effect.kind in JOURNEYS for effect in power.effects))
    return action.kind in sheets.MOVES or action.kind == SEAL.name


@RULES.on(base.HINDERED)
def _monsters_are_in_the_way(game: Game, seat: int, taken_over: bool, action: Action) -> bool:
    if not (needs_sneaking(game, action) and blockers(game, seat)):
        return taken_over
    game.next(Slip(seat, game.state.team[seat].place, Proceed(seat, action)))
    return True


@RULES.instead_of(Follow)
def _a_passenger_sneaks_too(game: Game, step: Follow) -> bool:
    if held := bool(blockers(game, step.seat)):
        game.next(Slip(step.seat, game.state.team[step.seat].place, step))
    return held


@frozen
class Slip(Step):
    """A Sneak check against each monster in turn. The first failure ends it, and `onward` is lost."""

    tag = "slip"
    seat: int
    place: int
    onward: Step
    tried: str = ""

    def run(self, game: Game) -> None:
        if self.seat not in sheets.seats_at(game, self.place):
            return
        names = blockers(game, self.seat)
        if self.tried in names:
            game.emit(event_of("caught", self.seat, self.place, name=self.tried))
            if isinstance(self.onward, Proceed):
                self.onward.forfeit(game)
        elif names:
            game.then(sneak_check(game, self.seat, names[0]), evolve(self, tried=names[0]))
        else:
            game.next(self.onward)


@frozen
class Proceed(Step):
    tag = "proceed"
    seat: int
    action: Action

    def forfeit(self, game: Game) -> None:
        """The action is lost even if it was free, but nothing else is paid for it."""
        if self.action.kind in sheets.MOVES:
            game.adjust(base.ACTED, self.seat, None, self.action)
        elif sheets.is_an_action(self.action):
            game.state.used.append(sheets.ACTED)
        if self.action.kind == USE_GEAR.name and self.action.name in game.state.team[self.seat].kit:
            sheet_of(game, self.seat).exhausted += (self.action.name,)

    def run(self, game: Game) -> None:
        verb = game.rules.verbs[self.action.kind]
        offer = offer_of(game, verb, self.seat)
        if isinstance(offer, str) or self.action not in offer:
            game.state.actions += self.action.cost  # The sneaking took the leads that were to pay for it.
        else:
            game.adjust(base.ACTED, self.seat, None, self.action)
            verb.perform(game, self.action)


@RULES.on(WALK, late=True)
def _two_roads_stop_at_a_monster(game: Game, seat: int, offer: Offer) -> Offer:
    here, neighbours = game.state.team[seat].place, game.routes.neighbours
    if isinstance(offer, str) or {walk.place for walk in offer} == set(neighbours[here]):
        return offer
    held = set(Mythos.of(game.state).monsters.values())
    clear = {
        end for middle in neighbours[here] for end in ((middle,) if middle in held else neighbours[middle])
    }
    reach = clear.union(neighbours[here]) if game.state.team[seat].sanity else clear
    return trips(WALK.name, here, tuple(sorted(reach)))


# Fighting.


def _fights(game: Game, seat: int) -> Offer:
    place = game.state.team[seat].place
    return [
        action_of("fight", place, name=name, cost=1) for name in Mythos.of(game.state).at(place)
    ] or "no_monster"


FIGHT_MONSTER = RULES.verb(
    "fight", _fights, lambda game, action: game.next(Round(game.state.active, action.name)), cost=1
)


def faced(seat: int, name: str) -> str:
    """The mark of a turn in which the seat has fought it."""
    return f"faced {seat} {name}"


def _not_in_a_fight(game: Game, seat: int, offer: Offer) -> Offer:
    """A fight lasts from its first round until the monster is dead or evaded, or the turn ends."""
    if isinstance(offer, str) or not any(
        faced(seat, name) in game.state.used for name in blockers(game, seat)
    ):
        return offer
    return [gift for gift in offer if seat not in (gift.seat, gift.other)] or "in_a_fight"


RULES.on(HAND_OVER)(_not_in_a_fight)
RULES.on(PAY)(_not_in_a_fight)


def sanity_rolls(game: Game, seat: int, name: str) -> int:
    """Before the seat's next round against it."""
    traits = traits_of(game, seat, name)
    return traits.dread + traits.horror * (faced(seat, name) not in game.state.used)


def fight_check(game: Game, seat: int, name: str, spoils: Effects = ()) -> Check:
    traits = traits_of(game, seat, name)
    failed = gain(stamina=-traits.damage) + gain(doom=traits.doom)[: traits.doom]
    return Check(
        seat, Effect("check", traits.fight, FIGHT, (Effect("defeat", 1, name), *spoils), failed), name
    )


@frozen
class Round(Step):
    tag = "fight_round"
    seat: int
    monster: str
    spoils: Effects = ()

    def run(self, game: Game) -> None:
        member, rolls = game.state.team[self.seat], sanity_rolls(game, self.seat, self.monster)
        game.state.used.append(faced(self.seat, self.monster))
        game.emit(
            event_of("monster_faced", self.seat, NONE if member.away else member.place, name=self.monster)
        )
        strike = Strike(self.seat, self.monster, self.spoils, member.place, member.away)
        game.then(*[Roll.of(self.seat, "monster")] * rolls, strike, Reckoning.of())


@frozen
class Strike(Step):
    """The round goes on, if the sanity rolls have left the investigator where they were."""

    tag = "strike"
    seat: int
    monster: str
    spoils: Effects
    place: int
    away: str

    def run(self, game: Game) -> None:
        member = game.state.team[self.seat]
        if (member.place, member.away) == (self.place, self.away):
            game.next(fight_check(game, self.seat, self.monster, self.spoils))


def _is_a_round(game: Game, check: Check) -> bool:
    return check.test.name == FIGHT and check.cause in game.rules.deck(Monster)


@RULES.on(checks.SUCCESSES_WANTED)
def _its_toughness(game: Game, seat: int, wanted: int, check: Check) -> int:
    if not _is_a_round(game, check):
        return wanted
    return max(
        1, traits_of(game, seat, check.cause).toughness - Mythos.of(game.state).wounds.get(check.cause, 0)
    )


@RULES.on(checks.WEAPON_BONUS)
def _its_defences(game: Game, seat: int, bonus: int, check: Check, magical: bool) -> int:
    if not _is_a_round(game, check):
        return bonus
    traits = traits_of(game, seat, check.cause)
    return monsters.bonus_against(traits.magical if magical else traits.physical, bonus)


@RULES.on(checks.CHECK_MADE)
def _successes_add_up(game: Game, seat: int, _: None, check: Check, successes: int) -> None:
    mythos, name = Mythos.of(game.state), check.cause
    if _is_a_round(game, check) and name in mythos.monsters and 0 < successes < check.wanted(game):
        mythos.wounds[name] = mythos.wounds.get(name, 0) + successes
        game.emit(
            event_of("monster_wounded", seat, mythos.monsters[name], name=name, amount=mythos.wounds[name])
        )


@effect_rule("defeat", module=MYTHOS.name)
def _defeat(game: Game, seat: int, effect: Effect) -> None:
    monsters.remove_monster(game, effect.name, "monster_defeated", seat)
    if not monster_called(game, effect.name).spawn:
        change(game, seat, "trophies", 1)
        change(game, seat, "leads", LEADS_FOR_A_KILL)
    game.adjust(monsters.MONSTER_DEFEATED, seat, None, effect.name)


@RULES.on(base.TURN_ENDED)
def _wounds_close(game: Game, seat: int, _: None) -> None:
    mythos = Mythos.of(game.state)
    mythos.wounds = {name: n for name, n in mythos.wounds.items() if monster_called(game, name).keeps_wounds}

"""Gear at work: its bonuses, its powers, the hands that wield it, and passing it on."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, permutations

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Offer
from game.engine.records import Action, action_of, event_of
from game.engine.steps import Question, Step
from game.expansion.common import checks, sheets
from game.expansion.common.checks import Check
from game.expansion.common.effects import Effect, Effects, resolve_card
from game.expansion.common.prices import can_afford, pay
from game.expansion.common.sheets import change, sheet_of
from game.expansion.common.vocabulary import check
from game.expansion.shields import SHIELD_RAISED, SHIELDS, Harm, shield
from game.expansion.town.gear import ITEMS, RULES, Gear, Power, Town, gear_of, give_up, release, settle
from game.expansion.town.vocabulary import JOURNEYS, may_go
from game.rules import base
from game.rules.deeds import DEFEAT_CULTIST, free_trade_mark, together
from game.rules.threats import most_sanity

HANDS = 2


def _bonus(game: Game, seat: int, name: str) -> int:
    return sum(card.bonus.get(name, 0) for card in gear_of(game, seat))


RULES.on(sheets.SKILL)(lambda game, seat, dice, skill: dice + _bonus(game, seat, skill))
RULES.on(base.HAND_LIMIT)(lambda game, seat, limit: limit + _bonus(game, seat, "hand_limit"))
RULES.on(base.MOST_SANITY)(lambda game, seat, most: most + _bonus(game, seat, "most_sanity"))
RULES.on(sheets.MOST_STAMINA)(lambda game, seat, most: most + _bonus(game, seat, "most_stamina"))
RULES.on(checks.DICE_FOR_A_LEAD)(
    lambda game, seat, dice, skill: dice + sum(card.schooled == skill for card in gear_of(game, seat))
)


def ready(game: Game, seat: int, moment: str) -> Iterator[tuple[Gear, Power]]:
    exhausted = sheet_of(game, seat).exhausted
    for card in gear_of(game, seat):
        power = card.power
        if (
            power
            and power.moment == moment
            and card.id not in exhausted
            and can_afford(game, seat, power.price)
        ):
            yield card, power


def _spend(game: Game, seat: int, name: str) -> Power:
    card = game.rules.deck(Gear)[name]
    assert card.power
    game.emit(event_of("gear_used", seat, cards=(name,)))
    if card.power.discards:
        give_up(game, seat, card)
    elif card.power.moment != "fight":
        sheet_of(game, seat).exhausted += (name,)
    pay(game, seat, card.power.price)
    return card.power


def _if_cast(power: Power, effects: Effects) -> Effects:
    return effects if power.cast is None else check(sheets.LORE, power.cast, effects)


# Powers in the action step.


def would_do_anything(game: Game, seat: int, effect: Effect) -> bool:
    state, member = game.state, game.state.team[seat]
    match effect.kind:
        case "sanity":
            return member.sanity < most_sanity(game, seat)
        case "stamina":
            return sheet_of(game, seat).stamina < sheets.most_stamina(game, seat)
        case "respite":
            return any(would_do_anything(game, seat, Effect(kind)) for kind in ("sanity", "stamina"))
        case "cultists":
            return state.cultists[member.place] > 0
        case "banish":
            return any(state.cultists)
        case "slay":
            return bool(state.shoggoths)
        case "clues":
            return bool(base.clues_in(state.discards))
        case "doom" | "terror":
            return effect.amount < 0
    return effect.kind not in JOURNEYS or may_go(game, seat, effect.kind)


def _uses(game: Game, seat: int) -> Offer:
    return [
        action_of("use_gear", name=card.id, cost=power.actions)
        for card, power in ready(game, seat, "action")
        if any(would_do_anything(game, seat, effect) for effect in power.effects)
    ] or "no_gear_to_use"


def _use(game: Game, action: Action) -> None:
    power = _spend(game, game.state.active, action.name)
    resolve_card(game, game.state.active, _if_cast(power, power.effects))


USE_GEAR = RULES.verb("use_gear", _uses, _use)


def _trigger(game: Game, seat: int, moment: str) -> None:
    for card, power in list(ready(game, seat, moment)):
        _spend(game, seat, card.id)
        resolve_card(game, seat, power.effects)


RULES.on(base.SEALED)(lambda game, seat, _: _trigger(game, seat, "seal"))
RULES.on(base.SHOGGOTH_DEFEATED)(lambda game, seat, _: _trigger(game, seat, "shoggoth"))


@RULES.on(base.ACTED)
def _a_cultist_falls(game: Game, seat: int, _: None, action: Action) -> None:
    if action.kind == DEFEAT_CULTIST.name:
        _trigger(game, seat, "cultist")


# Rerolls and shields.


@RULES.on(checks.REROLLS)
def _second_chances(game: Game, seat: int, cards: list[str], skill: str) -> list[str]:
    return cards + [card.id for card, power in ready(game, seat, "reroll") if power.skill in ("", skill)]


@RULES.on(checks.REROLL_TAKEN)
def _second_chance_taken(game: Game, seat: int, _: None, card: str) -> None:
    if card in game.state.team[seat].kit:
        _spend(game, seat, card)


@RULES.on(SHIELDS)
def _guards(game: Game, seat: int, shields: list[Action], harm: Harm) -> list[Action]:
    return shields + [
        shield(card.id, loss) for loss in ("sanity", "stamina") for card, _ in ready(game, seat, loss)
    ]


@RULES.on(SHIELD_RAISED)
def _guard_raised(game: Game, seat: int, taken_over: bool, harm: Harm, action: Action) -> bool:
    if action.cards[0] not in game.state.team[seat].kit:
        return taken_over
    power = _spend(game, seat, str(action.cards[0]))
    if power.cast is None:
        game.next(harm.softened(game, action, power.stops))
    else:
        game.then(Check(seat, _if_cast(power, ())[0]), Warded(harm, str(action.cards[0])))
    return True


@frozen
class Warded(Step):
    """A spell has been cast against this loss."""

    tag = "warded"
    harm: Harm
    spell: str

    def run(self, game: Game) -> None:
        power = game.rules.deck(Gear)[self.spell].power
        assert power
        held = sheet_of(game, self.harm.seat).passed
        game.next(
            self.harm.softened(game, shield(self.spell, power.moment), power.stops) if held else self.harm
        )


# Fights.


@RULES.on(checks.ARMING)
def _take_up_arms(game: Game, seat: int, _: None, fight: Check) -> None:
    game.next(Arm(seat, fight))


@RULES.on(checks.CHECK_DICE)
def _wielded(game: Game, seat: int, dice: int, test: Check) -> int:
    gear = game.rules.deck(Gear)
    fighting = test.test.name == sheets.FIGHT
    return dice + sum(attack_of(game, gear[card], test) for card in sheet_of(game, seat).wielded if fighting)


def attack_of(game: Game, card: Gear, fight: Check) -> int:
    return game.adjust(checks.WEAPON_BONUS, fight.seat, card.attack, fight, card.is_magical)


def armaments(game: Game, seat: int, fight: Check) -> list[tuple[Gear, ...]]:
    """For each set of spells that the hands allow, the best weapons to go with it. The one with no spell is first."""
    hands = game.adjust(sheets.HANDS, seat, HANDS)
    weapons = [card for card in gear_of(game, seat) if card.attack and card.deck != "spell"]
    spells = [card for card, _power in ready(game, seat, "fight")]

    def fitting(cards: list[Gear], free: int) -> Iterator[tuple[Gear, ...]]:
        sets = chain.from_iterable(combinations(cards, count) for count in range(len(cards) + 1))
        return (some for some in sets if sum(card.hands for card in some) <= free)

    return [
        cast
        + max(
            fitting(weapons, hands - sum(s.hands for s in cast)),
            key=lambda some: sum(attack_of(game, card, fight) for card in some),
        )
        for cast in fitting(spells, hands)
    ]


def dice_of(game: Game, test: Check) -> int:
    """What it will roll, with the best weapons and no spell."""
    arming = test.test.name == sheets.FIGHT and Town.tag in game.state.parts and not test.armed
    weapons = armaments(game, test.seat, test)[0] if arming else ()
    return test.dice(game) + sum(attack_of(game, card, test) for card in weapons)


@frozen
class Arm(Question):
    tag = "arm"
    fight: Check

    def options(self, game: Game) -> list[Action]:
        return [
            Action("wield", cards=tuple(card.id for card in cards))
            for cards in armaments(game, self.seat, self.fight)
        ]

    def answer(self, game: Game, action: Action) -> None:
        for card in (game.rules.deck(Gear)[str(name)] for name in action.cards):
            if card.deck == "spell":
                power = _spend(game, self.seat, card.id)
                game.then(Check(self.seat, _if_cast(power, ())[0]), Conjured.of(self.seat, card.id))
            else:
                sheet_of(game, self.seat).wielded += (card.id,)


@frozen
class Conjured(Step):
    """A spell that failed still fills its hands, and gives nothing."""

    tag = "conjured"
    seat: int
    spell: str

    def run(self, game: Game) -> None:
        sheet = sheet_of(game, self.seat)
        sheet.wielded += (self.spell,) * sheet.passed


# Passing things on.


def _pairs(game: Game) -> Iterator[tuple[int, int]]:
    return (pair for pair in permutations(range(len(game.state.team)), 2) if together(game, *pair))


def hand_overs(game: Game, pairs: Iterable[tuple[int, int]]) -> list[Action]:
    return [
        action_of("hand_over", seat=giver, other=taker, name=card.id)
        for giver, taker in pairs
        for card in gear_of(game, giver)
        if card.deck in ITEMS and free_trade_mark(card.id) not in game.state.used
    ]


def _hand_over(game: Game, action: Action) -> None:
    card, giver, taker = action.name, action.seat, action.other
    game.state.used.append(free_trade_mark(card))
    sheet_of(game, taker).exhausted += (card,) * (card in sheet_of(game, giver).exhausted)
    release(game, giver, card)
    game.state.team[taker].kit += (card,)
    game.emit(event_of("handed_over", giver, cards=(card,), other=taker))
    settle(game, giver)
    settle(game, taker)


def _payment_mark(giver: int, taker: int) -> str:
    return f"paid {min(giver, taker)} {max(giver, taker)}"


def _payments(game: Game, seat: int) -> Offer:
    return [
        action_of("pay", seat=giver, other=taker, name=str(amount))
        for giver, taker in _pairs(game)
        if _payment_mark(giver, taker) not in game.state.used
        for amount in range(1, sheet_of(game, giver).money + 1)
    ] or "nobody_here"


def _pay(game: Game, action: Action) -> None:
    game.state.used.append(_payment_mark(action.seat, action.other))
    change(game, action.seat, "money", -int(action.name))
    change(game, action.other, "money", int(action.name))


HAND_OVER = RULES.verb(
    "hand_over", lambda game, seat: hand_overs(game, _pairs(game)) or "nobody_here", _hand_over, cost=0
)
PAY = RULES.verb("pay", _payments, _pay, cost=0)

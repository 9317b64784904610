"""What effects and gear are worth."""

from functools import cache

from game.engine.game import Game
from game.expansion.common.checks import Check, chance_to_pass
from game.expansion.common.effects import Effect, Effects
from game.expansion.common.sheets import Sheets, most_stamina, sheet_of
from game.expansion.town.gear import Gear
from game.rules.base import clues_in
from game.rules.threats import most_sanity

NEAR = 0.7  # What a goal keeps of its pull, for each action away.
USUAL_DICE = 3
USES = 2.5  # Of a power that only exhausts its card, in the rest of a game.
INSANITY = 0.3
BY_STAMINA = (-0.45, -0.22, -0.09, -0.03, 0.0)

# For each unit of an effect's amount.
UNITS = {
    "sanity": 0.1,
    "stamina": 0.04,
    "money": 0.04,
    "leads": 0.13,
    "trophies": 0.05,
    "actions": 0.14,
    "doom": -0.2,
    "terror": -0.14,
    "ordeal": -0.16,
    "cultists": -0.08,
    "banish": 0.11,
    "clues": 0.35,
    "relic": 0.3,
    "items": 0.12,
    "allies": 0.2,
    "condition": 0.25,
    "delay": -0.35,
    "lose_turn": -0.55,
    "devoured": -1.2,
    "open_gate": -1.0,
    "half_money": -0.05,
    "taken": -0.2,
    "go_to": -0.15,
    "gear": 0.18,
    "shop": 0.12,
    "join": 0.14,
    "step": 0.11,
    "ride": 0.35,
    "leap": 0.4,
    "slay": 0.55,
    "cleanse": 0.5,
    "close_gate": 2.0,
    "purge": 0.7,
    "blessing": 0.45,
    "home": 0.45,
    "lost": -1.2,
    "discard": 0.15,
    "defeat": 0.3,
    "evade": 0.14,
    "ambush": -0.02,
    "lurker": -0.15,
    "dispel": 0.2,
    "hush": 0.6,
    "converts": -0.12,
    "horror_token": -0.15,
    "respite": 0.06,
    "win_alone": 0.0,  # A teammate plays for the team.
}


def usual_worth(effects: Effects) -> float:
    """To nobody in particular."""
    worth = 0.0
    for effect in effects:
        if effect.kind == "check":
            chance = chance_to_pass(USUAL_DICE + effect.amount)
            worth += chance * usual_worth(effect.passed) + (1 - chance) * usual_worth(effect.failed)
        else:
            worth += UNITS[effect.kind] * effect.amount
    return worth


def stamina_worth(stamina: int) -> float:
    return BY_STAMINA[max(0, min(stamina, len(BY_STAMINA) - 1))]


def worth_to(game: Game, seat: int, effects: Effects) -> float:
    return sum(_worth_to(game, seat, effect) for effect in effects)


def _worth_to(game: Game, seat: int, effect: Effect) -> float:
    state, amount = game.state, effect.amount
    member, sheet = state.team[seat], sheet_of(game, seat)
    match effect.kind:
        case "check":
            chance = chance_to_pass(Check(seat, effect).dice(game))
            return chance * worth_to(game, seat, effect.passed) + (1 - chance) * worth_to(
                game, seat, effect.failed
            )
        case "sanity":
            after = max(0, min(most_sanity(game, seat), member.sanity + amount))
            # Going insane in an Other World is to be Lost as well.
            turning = (bool(after) - bool(member.sanity)) * (
                INSANITY - UNITS["lost"] * bool(member.away and not after)
            )
            return UNITS["sanity"] * (after - member.sanity) + turning
        case "stamina":
            after = min(most_stamina(game, seat), sheet.stamina + amount)
            return (
                stamina_worth(after)
                - stamina_worth(sheet.stamina)
                + UNITS["lost"] * bool(member.away and after <= 0)
            )
        case "ordeal":
            fatal = amount >= max(member.sanity, sheet.stamina)
            both = Effect("sanity", -amount), Effect("stamina", -amount)
            return UNITS["devoured"] if fatal else worth_to(game, seat, both)
        case "doom":
            amount = max(amount, -Sheets.of(state).doom)
        case "clues":
            amount *= any(not state.sealed[town] for town in clues_in(state.discards))
    return UNITS[effect.kind] * amount


@cache
def gear_worth(card: Gear) -> float:
    worth = 0.012 * card.attack + sum(
        amount * {"hand_limit": 0.12, "most_sanity": 0.08}.get(name, 0.025)
        for name, amount in card.bonus.items()
    )
    if power := card.power:
        use = usual_worth(power.effects) * (
            1 if power.cast is None else chance_to_pass(USUAL_DICE + power.cast)
        )
        use += usual_worth(power.price) - UNITS["actions"] * power.actions
        use += 0.02 * (power.moment == "reroll") + UNITS.get(power.moment, 0) * min(power.stops, 1.5)
        # A card that is spent is worth less than its use, or it would be kept for ever.
        worth += max(0.01, use) * (0.6 if power.discards else USES)
    if errand := card.errand:
        worth += errand_worth(card) / (1 + 2 * len(errand.stops))
    return worth


@cache
def errand_worth(card: Gear) -> float:
    assert card.errand
    return max(
        0.0, usual_worth(card.errand.reward) + usual_worth(card.errand.sacrifice) * len(card.errand.stops)
    )

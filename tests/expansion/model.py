"""What each kind of effect should do to what a player can see, written apart from the rules."""

from collections import Counter
from copy import deepcopy

from game.expansion.common.vocabulary import MONSTERS_TROPHY, check, gain
from game.expansion.mythos.fights import LEADS_FOR_A_KILL
from game.expansion.town.gear import Gear
from tests.table import ARKHAM, INNSMOUTH, Table, miskatonic, place

SKILL = 3  # The Detective has 3 in each.
CONDITIONS = {"darkes_blessing", "cooks_gratitude", "coded_messages", "rare_books"}
GATES = {"Park": "Arkham", "Hospital": "Innsmouth", "Graveyard": "Kingsport", "Old Mill": "Dunwich"}
ELSEWHERE = "elsewhere"


def roomy_table(at, kit="", modules="town", conditions=(), **details):
    """Every counter has room to rise and to fall."""
    details = {"sealed": [GATES[at]] if at in GATES else []} | details
    near = at if place(at) < len(miskatonic().board.locations) else "Swamp"  # The hills hold no cultists.
    table = Table(
        modules=modules,
        at=[at, "Boardwalk"],
        kits=[kit],
        sanity=[3],
        hands=[[ARKHAM] * 3 + ["mi_go_eye"]],
        discards=[INNSMOUTH] * 3,
        cultists={near: 2, "Cafe" if at != "Cafe" else "Diner": 2},
        **details,
    )
    table.tracks.doom, table.town.conditions = 1, list(conditions)
    return table.having(stamina=3, money=9, leads=3, trophies=3)


def visible(table):
    sheet, state, gear = table.sheet(), table.state, table.game.rules.deck(Gear)
    counters = ("stamina", "money", "leads", "trophies", "delayed", "loses_turn")
    return {name: getattr(sheet, name) for name in counters} | {
        "sanity": table.sanity[0],
        "doom": table.tracks.doom,
        "terror": table.tracks.terror,
        "cultists": sum(state.cultists),
        "shoggoths": len(state.shoggoths),
        "clues": sum(isinstance(card, int) for card in table.hand()),
        "relic": sum(isinstance(card, str) for card in table.hand()),
        "kit": Counter(gear[card].deck for card in table.kit()),
        "conditions": set(table.town.conditions),
        "blessings": set(table.town.blessings),
        "place": table.where(),
        "away": table.away(),
        "sealed": sum(state.sealed),
        "actions": state.actions,
        "monsters": len(table.monsters) if "mythos" in state.parts else 0,
        "horror_token": table.hills.tokens if "hills" in state.parts else 0,
    }


def outcomes(effects, real_monsters=False):
    """Each run of plain effects that these can come to, with its checks: skill, modifier, and whether passed.

    A real monster is the Zealot.
    """
    if not effects:
        yield (), ()
        return
    first, rest = effects[0], tuple(effects[1:])
    if real_monsters and MONSTERS_TROPHY in first.passed:
        [first] = check("fight", 0, first.passed + gain(leads=LEADS_FOR_A_KILL), gain(stamina=-1))
    if first.kind != "check":
        yield from (((first, *plain), checks) for plain, checks in outcomes(rest, real_monsters))
        return
    for passes, branch in (True, first.passed), (False, first.failed):
        for plain, checks in outcomes(branch + rest, real_monsters):
            yield plain, ((first.name, first.amount, passes), *checks)


def dice_for(checks, bonus=None):
    return [
        6 if passes else 1
        for skill, modifier, passes in checks
        for _die in range(SKILL + modifier + (bonus or {}).get(skill, 0))
    ]


def expected(before, effects, most_stamina=4):
    now = deepcopy(before)
    for effect in effects:
        kind, amount, name = effect.kind, effect.amount, effect.name
        match kind:
            case "sanity" | "stamina":
                now[kind] = min(4 if kind == "sanity" else most_stamina, now[kind] + amount)
            case "money" | "leads" | "trophies" | "doom" | "terror" | "clues" | "relic" | "actions":
                now[kind] = max(0, now[kind] + amount)
            case "horror_token":
                now[kind] += amount
            case "dispel":
                now["monsters"] -= 1
            case "items":
                now["kit"] -= Counter(common=1)
            case "ordeal":
                now["sanity"] -= amount
                now["stamina"] -= amount
            case "cultists":
                now[kind] += max(amount, -2)
            case "banish":
                now["cultists"] = max(0, now["cultists"] - amount)
            case "slay":
                now["shoggoths"] -= 1
            case "delay":
                now["delayed"] = True
            case "lose_turn":
                now["loses_turn"] = True
            case "gear":
                now["kit"][name] += 1
            case "join":
                now["kit"]["membership"] += 1
            case "condition":
                (now["conditions"].add if amount > 0 else now["conditions"].discard)(name)
            case "go_to":
                now["place"] = name
            case "step" | "ride" | "leap":
                now["place"] = ELSEWHERE
            case "open_gate":
                now |= {"sealed": now["sealed"] - 1, "doom": now["doom"] + 1, "delayed": True}
            case "home":
                now["away"] = ""
            case "lost":
                now |= {"away": "lost", "actions": 0}
            case _:
                raise AssertionError(f"the model does not know {kind!r}")
    return now


def answer_plainly(table):
    """Up to the next action or story: no leads, rerolls or shields, and otherwise the first option."""
    while table.asked not in ("", "take_action", "meet", "after_actions"):
        table._record(table.game.apply(table.game.legal_actions()[0]))
    return table


def reach_of(kind, origin):
    board, here = miskatonic().board, place(origin)
    if kind == "step":
        return {board.locations[sum(road) - here].name for road in board.roads if here in road}
    return {location.name for location in board.locations if kind == "leap" or location.bus} - {origin}

"""Features of the hands: who collects each town, how far each set is from a seal, and the relics."""

from collections import defaultdict
from functools import lru_cache
from math import comb
from typing import NamedTuple

from game.ai.advice import Credit
from game.ai.foresight import base_rules
from game.ai.outlook import Features, Outlook
from game.engine.game import Game
from game.rules.deeds import seal_prices
from game.rules.hands import hand_limit
from game.rules.relics import MI_GO_EYE, STATUE

FLAME = "alhazreds_flame"
# The share of the clues still in the deck that come early enough to count on.
IN_TIME = 0.75


class Terms(NamedTuple):
    """What the rules ask of a seat now, leaving out the Mi-Go Eye."""

    own: int  # Clues of the gate's town, for a seal.
    extra: int  # And of a connected town.
    limit: int


class Goal(NamedTuple):
    """An open town and the seat that is nearest to its seal."""

    town: int
    seat: int
    missing: int
    slack: int  # How many of its clues the team can afford to lose.
    stage: str  # "ready"; one clue short: "last"; the team holds "enough"; or "early".
    givers: list[tuple[int, int]]  # Each with how many useful clues it holds.
    fares: list[int]  # When ready, the clues that the seat can spare.


class Clues(NamedTuple):
    features: Features
    goals: list[Goal]
    shielded: bool  # A relic can head off this turn's summoning.


def terms_of(game: Game) -> list[Terms]:
    effects = game.state.effects
    game.state.effects = {name: value for name, value in effects.items() if name != MI_GO_EYE.id}
    # What a module takes off a price comes as credit from its adviser.
    terms, plain = [], Game(base_rules(game.rules), game.state)
    for seat in range(len(game.state.team)):
        price = seal_prices(plain, seat, 0)[0]
        terms.append(Terms(price.count(0), len(price) - price.count(0), hand_limit(game, seat)))
    game.state.effects = effects
    return terms


@lru_cache(None)
def _trades_expected(missing: int, in_deck: int, players: int) -> float:
    """How many clues the collector will still lack after its own share of the deck."""
    share = IN_TIME / players
    return sum(
        (missing - drawn) * comb(in_deck, drawn) * share**drawn * (1 - share) ** (in_deck - drawn)
        for drawn in range(min(missing, in_deck + 1))
    )


def clues_of(game: Game, outlook: Outlook, terms: list[Terms], credit: tuple[Credit, ...] = ()) -> Clues:
    state = game.state
    team, towns = state.team, [town for town, sealed in enumerate(state.sealed) if not sealed]
    found: Features = defaultdict(float)
    lasting = min(1.0, outlook.turns_left / 10)
    relics, shielded, eye = [0] * len(team), False, MI_GO_EYE.id in state.effects
    for seat, member in enumerate(team):
        for card in member.hand:
            if isinstance(card, str):
                relics[seat] += 1
                found[f"holds {card}"] += 1
                eye |= card == MI_GO_EYE.id
                if card in (FLAME, STATUE.id) and (
                    seat == state.active or "yog_sothoth" not in state.effects
                ):
                    shielded = True
    if "holds elder_sign" in found and len(towns) < len(state.sealed):
        found["elder sign in waiting"] = lasting
    if "holds seal_of_leng" in found and terms[0].extra:
        found["answer to yig"] = 1
    if "holds xaos_mirror" in found or "holds last_hourglass" in found:
        found["clue to be had"] = len(towns) / 4
    found["relics"] = sum(relics) / 2
    found["relics, long"] = sum(relics) * lasting / 2
    found[f"open {len(towns)}"] = 1

    held = {town: [member.hand.count(town) for member in team] for town in towns}
    backed = {town: counts.copy() for town, counts in held.items()} if credit else held
    for seat, town, clues in credit:
        if town in backed:
            backed[town][seat] += clues
    collectors = _collectors(backed, terms, outlook)
    favoured = next((town for town, _, missing in collectors if missing > 0), None) if eye else None
    goals, kept, wanted = [], relics[:], relics[:]
    work = latest = 0.0
    for town, seat, missing in collectors:
        counts, hand = held[town], team[seat].hand
        missing = max(0, missing - (town == favoured))
        others = sum(counts) - counts[seat]
        in_deck = max(0, outlook.clues[town] - state.discards.count(town) - sum(counts))
        short = max(0, missing - others)
        slack = backed[town][seat] + others + in_deck - terms[seat].own + eye
        trades = _trades_expected(missing, in_deck, len(team))
        unpaid = bool(terms[seat].extra) and not any(
            beside in hand for beside in game.routes.connected_towns[town]
        )
        found[f"missing {min(missing, 4)}"] += 1
        found[f"short {min(short, 3)}"] += 1
        if missing:
            found[f"slack {max(-1, min(slack, 4))}"] += 1
            found["second collector"] += (sorted(counts)[-2] / 3) ** 2
            found["tradable"] += min(missing, others) / 3
            found["trades"] += trades / 2
            # The share of the deck that must be drawn before the team holds enough.
            late = min(1.0, short / (in_deck + 1))
            latest = max(latest, late)
            found["late"] += late
            found["late trades"] += min(3.0, (trades + 1) / (1 + outlook.turns_left * (1 - late)))
        found["unpaid"] += unpaid / (1 + missing)
        if not outlook.turns[seat]:
            found["no turn to seal"] = 1
        if not team[seat].sanity and missing < 2:
            found["cure ahead"] = lasting
        work += 1 + trades
        kept[seat] += min(counts[seat], terms[seat].own)
        wanted[seat] += terms[seat].own + terms[seat].extra if wanted[seat] == relics[seat] else counts[seat]
        stage = "early" if short or (unpaid and not missing) else ("ready", "last", "enough")[min(missing, 2)]
        givers = [
            (s, min(count, missing)) for s, count in enumerate(counts) if count and missing and s != seat
        ]
        fares = [
            clue
            for clue in (range(len(state.sealed)) if stage == "ready" else ())
            if hand.count(clue) > (terms[seat].own - backed[town][seat] + counts[seat]) * (clue == town)
        ]
        goals.append(Goal(town, seat, missing, max(0, slack), stage, givers, fares))
    found["latest"] = latest
    found["work"] = min(3.0, work / (1 + outlook.turns_left))
    found["work, long"] = work * lasting / 6
    for seat, member in enumerate(team):
        size, limit = min(len(member.hand), terms[seat].limit), terms[seat].limit
        useful = min(limit, relics[seat] + sum(held[town][seat] for town in towns))
        drawing = 1.0 if seat == state.active and outlook.draw_ahead else 0.5
        found["open clues"] += (useful - relics[seat]) / 6
        found["spare clues"] += (size - useful) / 3
        found["overflow"] += max(0, useful + 2 - limit) * drawing / 2
        found["overflow of sets"] += max(0, min(kept[seat], limit) + 2 - limit) * drawing / 2
        found["cramped"] += max(0, wanted[seat] - limit) / 2
    return Clues(found, goals, shielded)


def _collectors(
    held: dict[int, list[int]], terms: list[Terms], outlook: Outlook
) -> list[tuple[int, int, int]]:
    """Each town, its collector and the clues missing, nearest first. A seat is slow to take on a second set."""
    burden = [0.01 * wait + 9 * (not turns) for wait, turns in zip(outlook.wait, outlook.turns, strict=True)]
    lacks = {
        town: [term.own - count for term, count in zip(terms, counts, strict=True)]
        for town, counts in held.items()
    }
    chosen = []
    for town in sorted(lacks, key=lambda town: min(lacks[town])):
        costs = [lack + load for lack, load in zip(lacks[town], burden, strict=True)]
        seat = costs.index(min(costs))
        burden[seat] += 0.6
        chosen.append((town, seat, lacks[town][seat]))
    return chosen

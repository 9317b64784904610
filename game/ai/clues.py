"""Features of the hands: who collects each town, how far each set is from a seal, and the relics."""

from typing import NamedTuple

from game.ai.advice import Credit
from game.ai.foresight import base_rules
from game.ai.network import TABLES
from game.ai.outlook import Outlook
from game.ai.tables import relic_cell
from game.engine.game import Game
from game.rules.deeds import seal_prices
from game.rules.hands import hand_limit
from game.rules.old_ones import YOG_SOTHOTH
from game.rules.relics import MI_GO_EYE, STATUE

FLAME = "alhazreds_flame"
HOURGLASS = "last_hourglass"
MIRROR = "xaos_mirror"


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
    rows: int
    goals: list[Goal]
    collectors: dict[int, int]  # By open town.
    tickets: list[bool]  # By seat, whether it holds a clue of a sealed town.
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


def clues_of(game: Game, outlook: Outlook, terms: list[Terms], credit: tuple[Credit, ...] = ()) -> Clues:
    state = game.state
    team, towns = state.team, [town for town, sealed in enumerate(state.sealed) if not sealed]
    gates, half_turns = len(towns) - 1, outlook.turns_left // 2
    rows, holders, kept, shielded = _relics(game, outlook, gates)
    held = {town: [member.hand.count(town) for member in team] for town in towns}
    backed = {town: counts.copy() for town, counts in held.items()} if credit else held
    for seat, town, clues in credit:
        if town in backed:
            backed[town][seat] += clues
    useful = [sum(counts) for counts in zip(kept, *held.values(), strict=True)]
    eye = unspent = MI_GO_EYE.id in holders or MI_GO_EYE.id in state.effects
    mirror = holders.get(MIRROR)
    goals, all_missing, all_short, tightest = [], 0, 0, 9
    for town, seat, missing in _collectors(backed, terms, outlook):
        counts, hand, price = held[town], team[seat].hand, terms[seat].own
        if credit:
            price = max(0, price + counts[seat] - backed[town][seat])
        if missing < 0:
            missing = 0
        elif missing and unspent:
            missing, unspent = missing - 1, False
        own, total, discarded = counts[seat], sum(counts), state.discards.count(town)
        others, in_deck = total - own, max(0, outlook.clues[town] - discarded - total)
        short, slack = max(0, missing - others), total + in_deck - price + eye
        unpaid = terms[seat].extra > 0 and not any(clue in hand for clue in game.routes.connected_towns[town])
        swappable = mirror is not None and others > 0 and (mirror == seat or counts[mirror] > 0)
        rival, givers = 0, []
        for other, count in enumerate(counts):
            if count and other != seat:
                if count > rival:
                    rival = count
                if missing:
                    givers.append((other, count if count < missing else missing))
        rows += (
            TABLES["set"][missing][others][in_deck]
            + TABLES["slack"][missing][max(0, slack + 2)][gates]
            + TABLES["set_turns"][missing][outlook.turns[seat]][short]
            + TABLES["rival"][missing][rival][max(0, len(team) - 2)]
            + TABLES["burden"][missing][useful[seat] - own][team[seat].sanity]
            + TABLES["aid"][missing][unpaid][discarded > 0 and HOURGLASS in holders][swappable]
        )
        all_missing, all_short, tightest = all_missing + missing, all_short + short, min(tightest, slack)
        kept[seat] += min(own, price)
        stage = "early" if short or (unpaid and not missing) else ("ready", "last", "enough")[min(missing, 2)]
        fares = []
        if stage == "ready":
            fares = [clue for clue in range(len(state.sealed)) if hand.count(clue) > price * (clue == town)]
        goals.append(Goal(town, seat, missing, max(0, slack), stage, givers, fares))
    rows += (
        TABLES["missing"][all_missing][half_turns]
        + TABLES["short"][all_short][half_turns]
        + TABLES["tightest"][max(0, tightest + 2)][half_turns]
    )
    tickets = []
    for seat, member in enumerate(team):
        size, limit = len(member.hand), terms[seat].limit
        draws_in = 0 if seat == state.active and outlook.draw_ahead else outlook.wait[seat] + 1
        room, beside_useful = max(0, limit - size), max(0, limit - useful[seat])
        tickets.append(size > useful[seat])
        rows += TABLES["room"][room][beside_useful - room][draws_in]
        rows += TABLES["kept"][max(0, limit - kept[seat])][beside_useful][draws_in]
    return Clues(rows, goals, {goal.town: goal.seat for goal in goals}, tickets, shielded)


def _relics(game: Game, outlook: Outlook, gates: int) -> tuple[int, dict[str, int], list[int], bool]:
    """The rows, each relic's holder, how many each seat holds, and whether one can answer a summoning."""
    state = game.state
    rows, holders, counts, shielded = 0, {}, [0] * len(state.team), False
    only_active = YOG_SOTHOTH.id in state.effects
    for seat, member in enumerate(state.team):
        for card in member.hand:
            if type(card) is str:
                holders[card] = seat
                counts[seat] += 1
                rows += TABLES["relic"][relic_cell(card)][outlook.age][gates]
                rows += TABLES["bearer"][member.sanity][only_active][outlook.wait[seat]]
                if card in (FLAME, STATUE.id) and (seat == state.active or not only_active):
                    shielded = True
    return rows, holders, counts, shielded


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

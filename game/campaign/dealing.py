"""Lays the table for a chapter: its own changes, and what the earlier ones left."""

from typing import Any

from game.campaign.book import Chapter
from game.campaign.course import Course
from game.campaign.layout import add_cultists, lay_out, place_named, plain, town_named
from game.campaign.proofs import MOST_CULTISTS
from game.engine.chance import SEEDS, Chance
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.state import Setup, State
from game.expansion.common.sheets import Sheets, most_stamina
from game.expansion.scars.rules import Scar, Scars
from game.expansion.town.gear import Town, pull
from game.modules import rules_for
from game.rules.base import CLUES_OF_A_TOWN, Relic
from game.rules.setup import DealCards, deal
from game.rules.threats import most_sanity
from game.twists import TWISTS
from game.twists.boons import LEGACY, Legacy
from game.twists.twist import Twist

ATTEMPTS = 1_000_000
LOST_TOWNS_CULTISTS = 3


def deal_chapter(course: Course) -> tuple[Rules, State]:
    """The steps of the setup are still waiting on the state's stack."""
    progress, chapter = course.progress, course.chapter
    modules = (
        *chapter.modules,
        LEGACY.name,
        *([chapter.twist.name] if chapter.twist else []),
    )
    seed = Chance(progress.seed, rolls=course.number * ATTEMPTS + progress.attempt).roll(SEEDS)
    rules = rules_for(course.book.map_of(course.number).board, modules)
    team = progress.team
    setup = Setup(seed, len(team), progress.difficulty, team, modules=modules, foe=course.ancient_one)
    state = deal(rules, setup)
    _shape_deck(rules, state, chapter)
    _bring_roster(rules, state, course)
    for layout in chapter.position, *(variation.position for variation in course.variations):
        lay_out(rules, state, layout)
    for seat, member in enumerate(state.team):
        member.sanity = min(member.sanity, most_sanity(Game(rules, state), seat))
    _mark_lost_towns(rules, state, course.lost_towns)
    state.effects |= dict.fromkeys(course.boons, 0)
    return rules, state


def _shape_deck(rules: Rules, state: State, chapter: Chapter) -> None:
    counts = {town_named(rules.board, name): count for name, count in chapter.deck.clues.items()}
    for town, count in counts.items():
        for clue in [town] * (CLUES_OF_A_TOWN - count):
            state.deck.remove(clue)
            state.boxed.append(clue)
    state.stack[state.stack.index(DealCards())] = DealCards(chapter.deck.evil_stirs)
    if chapter.twist:
        kind = TWISTS[chapter.twist.name].part
        assert kind and issubclass(kind, Twist)
        kind([place_named(rules.board, name) for name in chapter.twist.places]).enter(rules, state)


def _bring_roster(rules: Rules, state: State, course: Course) -> None:
    """What those who stay behind hold is out of the game."""
    seats = {member.role: member for member in state.team}
    for member in course.progress.roster:
        seated = seats.get(member.role)
        for card in *member.keepsakes, *member.scars:
            aside = _take_out(rules, state, card)
            if not seated:
                aside.append(card)
            elif card in rules.deck(Relic):
                seated.hand.append(card)
            else:
                seated.kit += (card,)
        if seated:
            seated.sanity = member.sanity
    if Sheets.tag in state.parts:
        sheets = Sheets.of(state)
        sheets.barred = [
            *course.progress.dead,
            *(m.role for m in course.progress.roster if m.role not in seats),
        ]
        for seat, sheet in enumerate(sheets.seats):
            sheet.stamina = most_stamina(Game(rules, state), seat)


def _take_out(rules: Rules, state: State, card: str) -> list[Any]:
    """Takes a card from its deck, and gives the pile for such cards when they are out of the game."""
    if card in rules.deck(Relic):
        state.relic_pile.remove(card)
        return state.boxed
    if card in rules.deck(Scar):
        Scars.of(state).deck(rules.deck(Scar)[card].counter).remove(card)
        return Scars.of(state).aside
    pull(state, card)
    return Town.of(state).boxed


def _mark_lost_towns(rules: Rules, state: State, names: list[str]) -> None:
    """The cult holds the places nearest to each one's gate, as far as the supply allows."""
    routes, lost = rules.routes, set(map(plain, names))
    towns = [town for town, name in enumerate(rules.board.towns) if plain(name) in lost]
    state.parts[Legacy.tag] = Legacy(towns)
    nearest = [sorted(routes.in_town[town], key=routes.gate_distance[town].__getitem__) for town in towns]
    for rank in range(LOST_TOWNS_CULTISTS):
        for places in nearest:
            if rank < len(places) and sum(state.cultists) < MOST_CULTISTS:
                add_cultists(state, places[rank], 1)

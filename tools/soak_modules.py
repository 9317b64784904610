"""Plays every mix of modules and checks the table after every decision: python -m tools.soak_modules."""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from game.ai.agents import AGENTS
from game.engine.game import Game
from game.engine.state import Setup
from game.expansion.common.doom import DOOM_FOR_A_RITUAL
from game.expansion.common.sheets import KEEPS_ALLIES, MOST_TERROR, Sheets, most_stamina
from game.expansion.hills.horror import HORROR, sentinel_hill
from game.expansion.hills.rules import TOKENS_FOR_THE_HORROR, Hills
from game.expansion.mythos.monsters import Mythos, cup
from game.expansion.scars.rules import Scars
from game.expansion.town.conditions import CONDITIONS, RAIL_PASS, SHELDON_GANG
from game.expansion.town.gear import Town, pull
from game.modules import SWITCHES, rules_for, with_needs
from game.rules import new_game
from game.rules.threats import most_sanity
from game.storage.autosave import Autosave
from game.storage.folders import DEFAULT_MAP
from game.storage.hills import map_for
from game.storage.history import History
from game.storage.maps import load_map
from game.storage.saves import Label, Save, pack, unpack
from game.storage.scenery import GameMap
from game.storage.session import Session
from tools.soak import VARIANTS, Findings, examine, late_position, report

MIXES = tuple(
    dict.fromkeys(
        with_needs(some) for count in range(1, len(SWITCHES) + 1) for some in combinations(SWITCHES, count)
    )
)


def positions(game_map: GameMap, seed: int, agent: str, saving: bool = False) -> Iterator[Game]:
    """One game, at each decision and at its end. With `saving` it is always played on from a loaded save."""
    players, difficulty, draft, late = VARIANTS[seed // len(MIXES) % len(VARIANTS)]
    modules, chance = MIXES[seed % len(MIXES)], Random(f"soak {seed}")
    setup = Setup(seed, players, difficulty, draft=draft, first=chance.randrange(players), modules=modules)
    game_map = map_for(game_map, modules)
    game = new_game(rules_for(game_map.board, modules), setup)
    # The agents' games are impatient and the window's are patient, and each asks other questions.
    patient = agent == "random" and chance.random() < 0.5
    session = (
        Session(Save(Label(), game_map, game.rules, game.state, History({})), Autosave()) if saving else None
    )
    while not game.outcome:
        if late and game.question and game.question.tag == "take_action":
            game, late = _outfitted(late_position(game, chance), chance), False
        game.patient = patient
        yield game
        if session:
            game = _reloaded(session, game)
        game.apply(AGENTS[agent](game, chance))
    yield game


def _reloaded(session: Session, game: Game) -> Game:
    session.game = game
    save = unpack(pack(session.draft()))
    loaded = Game(save.rules, save.state, patient=game.patient)
    if loaded.state != game.state or list(loaded.legal_actions()) != list(game.legal_actions()):
        raise AssertionError("saving and loading changed the game")
    return loaded


def _outfitted(game: Game, chance: Random) -> Game:
    """With the scars, gear and wounds of a long game, which random play does not live to see."""
    state = game.state
    if Sheets.tag not in state.parts:
        return game
    Sheets.of(state).doom = chance.randrange(DOOM_FOR_A_RITUAL)
    for seat, (member, sheet) in enumerate(zip(state.team, Sheets.of(state).seats, strict=True)):
        if Scars.tag in state.parts:
            for deck in Scars.of(state).madness, Scars.of(state).injuries:
                for scar in dict.fromkeys(chance.sample(deck, chance.randrange(4))):
                    deck.remove(scar)
                    member.kit += (scar,)
        if Town.tag in state.parts:
            _give_gear(game, seat, chance)
            sheet.money = chance.randrange(6)
        sheet.leads, sheet.trophies = chance.randrange(4), chance.randrange(3)
        sheet.stamina = chance.randint(1, most_stamina(game, seat))
        member.sanity = min(member.sanity, most_sanity(game, seat))
    if Mythos.tag in state.parts:
        _let_monsters_loose(game, chance)
    return game


def _let_monsters_loose(game: Game, chance: Random) -> None:
    state, monsters = game.state, Mythos.of(game.state).monsters
    Sheets.of(state).terror = chance.randrange(MOST_TERROR)
    if Hills.tag in state.parts:
        Hills.of(state).tokens = chance.randint(0, TOKENS_FOR_THE_HORROR)
        chance.choice(state.team).place = chance.choice([sentinel_hill(game), *game.routes.walkable[-3:]])
        if Hills.of(state).tokens == TOKENS_FOR_THE_HORROR:
            monsters[HORROR.id] = sentinel_hill(game)
    for name in chance.sample(cup(game), chance.randrange(5)):
        monsters[name] = chance.choice([chance.choice(state.team).place, chance.choice(game.routes.walkable)])


def _give_gear(game: Game, seat: int, chance: Random) -> None:
    town, member = Town.of(game.state), game.state.team[seat]
    town.conditions = chance.sample(CONDITIONS, chance.randrange(len(CONDITIONS)))
    member.kit += tuple(card.id for card in (RAIL_PASS, SHELDON_GANG) if chance.random() < 0.25)
    for deck in town.decks:
        if deck.name != "ally" or game.adjust(KEEPS_ALLIES, seat, True):
            for card in deck.cards[::-1][: chance.randrange(3)]:
                pull(game.state, card)
                member.kit += (card,)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak_modules", description=__doc__)
    parser.add_argument("--random", type=int, default=1000, help="games by the random agent")
    parser.add_argument("--greedy", type=int, default=0, help="games by the greedy agent")
    parser.add_argument("--saving", type=int, default=0, help="so many of them are saved at each decision")
    parser.add_argument("--seed", type=int, default=0, help="game i uses this plus i")
    options = parser.parse_args(arguments)

    game_map, agents = load_map(DEFAULT_MAP), ["random"] * options.random + ["greedy"] * options.greedy
    saved = set(Random(options.seed).sample(range(len(agents)), max(0, min(options.saving, len(agents)))))
    findings, began = Findings(), time.perf_counter()
    for index, agent in enumerate(agents):
        seed = options.seed + index
        examine(positions(game_map, seed, agent, index in saved), seed, findings)
    print(f"{len(MIXES)} mixes, {len(saved)} games saved and loaded at each decision")
    return report(findings, len(agents), time.perf_counter() - began)


if __name__ == "__main__":
    sys.exit(main())

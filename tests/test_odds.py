"""The odds against the frequencies of fresh deals. A long run: `python -m tests.test_odds 100000`."""

import math
import sys
from collections import Counter
from random import Random

import pytest

from game.ai.hidden import redealt
from game.ai.odds import evil_stirs_odds, odds_now
from game.engine.game import Game
from game.engine.hooks import Module, Source, assemble
from game.engine.state import Setup
from game.rules import new_game
from game.rules.base import BASE, EVIL_STIRS, PASS
from game.rules.threats import Awaken, PlaceShoggoth, Roll
from game.rules.turn import END
from game.storage.audit import first_fault
from tests.table import ARKHAM, Table, base_rules, miskatonic, name_of, place

EVERYWHERE = [name_of(index) for index in range(24)]
CROWDS = {"Cafe": 3, "Park": 3, "Woods": 3, "Docks": 2}


def rules_of_the_legend():
    """The real rules, but with no dice, no new Shoggoth, and Old Ones that only count."""
    assumptions = Source(Module("assumptions"))
    assumptions.instead_of(Roll)(lambda game, step: True)
    assumptions.instead_of(PlaceShoggoth)(lambda game, step: True)

    @assumptions.instead_of(Awaken)
    def only_counts(game, step):
        game.state.awake += 1
        return True

    return assemble(miskatonic().board, [BASE, assumptions.module])


def _layered(table, *layers):
    table.state.summoning_layers = list(layers)
    return table.game


def _two_piles_meet():
    table = Table(
        cultists=CROWDS,
        awake=2,
        shoggoths=["Wharf"],
        summons_discards=["Cafe", "Woods", "Docks"],
        deck=[EVIL_STIRS, ARKHAM, EVIL_STIRS, ARKHAM],
        deck_size=4,
    )
    table.state.piles = [3, 1, 5, 5]
    return _layered(table, 19, 2)


POSITIONS = {
    "a new game": lambda: new_game(base_rules(), Setup(3, 3)),
    "a regrouping may come": lambda: _layered(
        Table(
            cultists=CROWDS,
            awake=3,
            shoggoths=["Hospital", "Wharf"],
            deck_size=12,
            summons=["Park", "Swamp"],
            summons_discards=["Cafe", "Woods", "Docks", "Diner"],
        ),
        18,
        2,
    ),
    "two Evil Stirs may come": _two_piles_meet,
    "the summoning deck runs out": lambda: (
        Table(
            cultists=CROWDS,
            awake=4,
            shoggoths=["Old Mill"],
            summons_discards=[n for n in EVERYWHERE if n != "Docks"],
        ).game
    ),
    "between summoning cards": lambda: (
        Table(hands=[["silver_key"]], cultists=CROWDS, awake=4, shoggoths=["Park"])
        .do("end")
        .do("pass")
        .do("pass")
        .game
    ),
    "the Elder Sign": lambda: (
        Table(hands=[["elder_sign"]], sealed=[ARKHAM], cultists=CROWDS).play("elder_sign").game
    ),
}


def worst_error(name, deals):
    """The largest gap between a chance and its frequency, in standard errors."""
    game, rules, chance, counts = POSITIONS[name](), rules_of_the_legend(), Random(1), Counter()
    for _ in range(deals):
        trial, events = Game(rules, redealt(game, chance).state, patient=True), []
        counts["stirs"] += EVIL_STIRS in trial.state.deck[-2:]
        while trial.state.turn == game.state.turn:
            options = trial.legal_actions()
            events += trial.apply(END if END in options else PASS if PASS in options else options[0])
        counts.update({("ritual", e.place) for e in events if e.kind == "ritual"})
        counts.update(
            {("cultist", e.place) for e in events if e.kind == "cultist_placed" or e.name == "cultists"}
        )
    odds = odds_now(game)
    expected = {("ritual", p): c for p, c in enumerate(odds.ritual)} | {
        ("cultist", p): c for p, c in enumerate(odds.cultist)
    }
    expected["stirs"] = odds.evil_stirs
    return max(
        abs(counts[key] / deals - p) / max(1e-9, math.sqrt(max(0, p * (1 - p)) / deals))
        for key, p in expected.items()
    )


@pytest.mark.parametrize("name", POSITIONS)
def test_the_odds_match_the_frequencies_of_fresh_deals(name):
    assert worst_error(name, 2500) < 4


@pytest.mark.parametrize("name", POSITIONS)
def test_hidden_order_changes_neither_the_odds_nor_a_fresh_deal(name):
    game = POSITIONS[name]()
    for seed in range(5):
        other = redealt(game, Random(seed))
        assert other.state != game.state
        assert not first_fault(other.rules, other.state)
        assert odds_now(other) == odds_now(game)
        assert redealt(other, Random(9)).state == redealt(game, Random(9)).state


def test_odds_worked_by_hand():
    odds = odds_now(Table(cultists={"Cafe": 3}, shoggoths=["Park"], deck=[ARKHAM] * 3, deck_size=3).game)
    assert odds.cultist == pytest.approx([2 / 24] * 24)
    assert odds.ritual[place("Cafe")] == pytest.approx(2 / 24)
    # Eight cards have a star.
    assert odds.ritual[place("Park")] == pytest.approx(1 - 16 / 24 * 15 / 23)
    assert odds.ritual[place("Diner")] == odds.evil_stirs == 0


def test_cards_seen_in_the_book_of_shadow_are_known():
    table = Table(hands=[["book_of_shadow"]], deck=[ARKHAM, ARKHAM, ARKHAM, EVIL_STIRS]).play(
        "book_of_shadow"
    )
    table.do("arrange", cards=[EVIL_STIRS])
    assert evil_stirs_odds(table.state) == [0, 1, 0]
    assert redealt(table.game, Random(0)).state.deck[-4:] == table.state.deck[-4:]


if __name__ == "__main__":
    for position in POSITIONS:
        print(
            f"{position}: at most {worst_error(position, int(sys.argv[1])):.1f} standard errors over 49 figures"
        )

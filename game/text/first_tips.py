"""Advice that is given once, the first time that it applies in an ordinary game."""

from collections.abc import Callable, Container
from typing import NamedTuple

from game.engine.game import Game
from game.rules.base import CULTISTS_ON_A_PLACE, EVIL_STIRS, FINALE, clues_in
from game.rules.deeds import seal_prices
from game.rules.shoggoths import roads_to_open_gate
from game.text.language import N_

LOW_SUPPLY = 6
FEW_CARDS = 8


class FirstTip(NamedTuple):
    page: str  # In the rulebook. It names the tip too.
    applies: Callable[[Game], object]
    text: str


def _offers(kind: str) -> Callable[[Game], bool]:
    return lambda game: any(action.kind == kind for action in game.legal_actions())


def _holds_a_set(game: Game) -> bool:
    state = game.state
    hand = state.team[state.active].hand
    return any(
        not state.sealed[town] and hand.count(town) >= seal_prices(game, state.active, town)[0].count(town)
        for town in clues_in(hand)
    )


FIRST_TIPS = [
    FirstTip(
        "controls",
        lambda game: True,
        N_(
            "Click a glowing location to go there. Hover over anything to read it, and right-click it for its rule."
        ),
    ),
    FirstTip("seal", _holds_a_set, N_("You hold a full set of clues. Go to that town's gate, and seal it.")),
    FirstTip(
        "insanity",
        lambda game: any(not member.sanity for member in game.state.team),
        N_("An insane investigator is cured by sealing a gate. If everyone is insane at once, you lose."),
    ),
    FirstTip(
        "endings",
        lambda game: game.state.cultist_supply <= LOW_SUPPLY,
        N_("Few cultists are left in the supply, and you lose if it runs out. Defeat some to put them back."),
    ),
    FirstTip(
        "rituals",
        lambda game: CULTISTS_ON_A_PLACE in game.state.cultists,
        N_(
            "A red glow marks {most_cultists} cultists: one more there wakes an Old One. The die on the map shows the odds."
        ),
    ),
    FirstTip(
        "shoggoths",
        lambda game: any(roads_to_open_gate(game, place) <= 1 for place in game.state.shoggoths),
        N_("A Shoggoth is close to a gate. If it enters, an Old One wakes: defeat it, or seal that gate."),
    ),
    FirstTip(
        "evil_stirs",
        # A look at the summoning cards parts their deck into layers too.
        lambda game: (
            len(game.state.summoning_layers) > 1 and game.state.deck.count(EVIL_STIRS) < len(game.state.piles)
        ),
        N_("The places that were summoned before are on top of the deck again. Expect more cultists there."),
    ),
    FirstTip(
        "relics",
        _offers("relic"),
        N_("A relic costs no action, even out of turn, but its player rolls the die."),
    ),
    FirstTip("trade", _offers("trade"), N_("You can trade here: click a glowing card in anyone's hand.")),
    FirstTip(
        "bus",
        _offers("bus"),
        N_(
            "You are on a bus stop. A clue pays for a ride to its town, and a clue of this town for a ride anywhere."
        ),
    ),
    FirstTip(
        "gate", _offers("gate"), N_("You are on an open gate. One action and a roll take you to any other.")
    ),
    FirstTip(
        "turn",
        lambda game: len(game.state.deck) <= FEW_CARDS,
        N_("The player deck is nearly empty. You lose when a turn cannot draw {cards_drawn} cards."),
    ),
]


def first_tip(game: Game, seen: Container[str]) -> FirstTip | None:
    tips = (tip for tip in FIRST_TIPS if (tip.page == "battle") == (game.state.phase == FINALE))
    return next((tip for tip in tips if f"tip {tip.page}" not in seen and tip.applies(game)), None)

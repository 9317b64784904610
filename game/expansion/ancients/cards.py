"""The four Ancient Ones as data, and the choice of one at setup."""

from typing import Any

from attrs import Factory, define, frozen

from game.engine.game import Game
from game.engine.hooks import CardRule, Module, Rules, Source
from game.engine.records import event_of
from game.engine.state import Part, State
from game.engine.steps import Step
from game.expansion.common import checks
from game.expansion.mythos.monsters import MYTHOS, RESISTS
from game.expansion.town.gear import TOWN
from game.rules import base
from game.rules.base import OldOne

VANQUISHED, RUINED = "vanquished", "ruined"
RUBBLE = ("Diner", "Historic Inn", "Factory", "Market", "University", "Boardwalk", "Police Station")
FOES = ("abhoth", "glaaki", "shudde_mell", "tsathoggua")
ANYTHING, TROPHY, CARD = "anything", "trophy", "card"  # What a tribute may demand.


@define(eq=False, kw_only=True)
class Ancient(CardRule):
    """Its handlers are live all game."""

    foe: str  # Its name in a setup, and that of any Old One whom it displaces.
    doom: int
    fight: int
    physical: str = ""
    magical: str = ""
    tribute: tuple[str, ...] = ()  # What its attack takes from each fighter.


@define
class Ancients(Part):
    tag = "ancients"
    card: str
    rubble: list[int] = Factory(list)  # Places.
    servants: list[str] = Factory(list)  # Those that have entered.
    # In the final battle.
    round: int = 0
    doom: int = 0
    carried: int = 0  # Successes short of a token.
    discarded: int = 0  # Rubble tokens.

    def is_sound(self, rules: Rules, state: State) -> bool:
        return (
            self.card in rules.deck(Ancient)
            and self.card in state.effects
            and set(self.rubble) <= set(rules.routes.places)
            and len(self.rubble) + self.discarded <= len(RUBBLE)
            and (state.phase == base.FINALE or not self.round)
            and min(self.round, self.doom, self.carried, self.discarded) >= 0
        )


ANCIENTS = Module(
    "ancients", Ancients, needs=(MYTHOS.name, TOWN.name), endings=(VANQUISHED, RUINED), foes=FOES
)
RULES = Source(ANCIENTS)
base.WINS.add(VANQUISHED)


def _ancient(foe: str, doom: int, fight: int, **details: Any) -> Ancient:
    checks.GREAT_FOES.add(name := f"ancient_{foe}")
    return Ancient(ANCIENTS, name, foe=foe, doom=doom, fight=fight, **details)


ABHOTH = _ancient("abhoth", 12, -1, magical=RESISTS, tribute=(ANYTHING,) * 3)
GLAAKI = _ancient("glaaki", 13, -2, physical=RESISTS)
SHUDDE_MELL = _ancient("shudde_mell", 15, 0, physical=RESISTS, magical=RESISTS)
TSATHOGGUA = _ancient("tsathoggua", 11, -2, tribute=(TROPHY, CARD))


def foe_in(state: State) -> str:
    """The id of the Ancient One's card; empty in a game that has none."""
    return Ancients.of(state).card if Ancients.tag in state.parts else ""


def ancient_in(game: Game) -> Ancient:
    return game.rules.deck(Ancient)[Ancients.of(game.state).card]


@RULES.on(base.SET_UP)
def _one_is_chosen(game: Game, seat: int, _: None) -> None:
    """The row keeps Cthulhu's card to mark the last place."""
    state = game.state
    foe = state.setup.foe or state.chance.roll(FOES)
    card = next(card for card in game.rules.deck(Ancient).values() if card.foe == foe)
    state.parts[Ancients.tag], state.effects[card.id] = Ancients(card.id), 0
    if foe in state.old_ones:
        spare = [name for name in game.rules.deck(OldOne) if name not in state.old_ones]
        state.old_ones[state.old_ones.index(foe)] = state.chance.roll(spare)
    state.stack.append(Foretell.of())


@frozen
class Foretell(Step):
    tag = "foretell"

    def run(self, game: Game) -> None:
        game.emit(event_of("ancient_foretold", name=Ancients.of(game.state).card))


RULES.on(base.SLEEPERS)(lambda game, seat, names: [name for name in names if name != ancient_in(game).foe])

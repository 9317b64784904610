"""Costs. A cost is met in full or not at all, and nothing that softens a loss softens it."""

from collections.abc import Callable

from game.engine.game import Game
from game.expansion.common.effects import BadCard, Effects, steps_for
from game.expansion.common.sheets import change, sheet_of
from game.rules.threats import change_sanity

# How much of each kind the seat has to spend. Nobody may pay with their last sanity or stamina.
PAYABLE: dict[str, Callable[[Game, int], int]] = {
    "sanity": lambda game, seat: game.state.team[seat].sanity - 1,
    "stamina": lambda game, seat: sheet_of(game, seat).stamina - 1,
    "leads": lambda game, seat: sheet_of(game, seat).leads,
    "trophies": lambda game, seat: sheet_of(game, seat).trophies + sheet_of(game, seat).gate_trophies,
    "relic": lambda game, seat: sum(isinstance(card, str) for card in game.state.team[seat].hand),
    "discard": lambda game, seat: len(game.state.team[seat].hand),
}


def check_price(card: str, price: Effects) -> None:
    if any(part.kind not in PAYABLE for part in price):
        raise BadCard(f"the card {card!r} has a price that cannot be paid")


def can_afford(game: Game, seat: int, price: Effects) -> bool:
    return all(PAYABLE[part.kind](game, seat) >= abs(part.amount) for part in price)


def pay(game: Game, seat: int, price: Effects) -> None:
    """Whatever needs a choice is asked before the steps that are already waiting."""
    for part in price:
        if part.kind == "sanity":
            change_sanity(game, seat, part.amount)
        elif part.kind == "trophies":
            # A monster's trophy scores less than a gate's, so it goes first.
            rest = min(0, sheet_of(game, seat).trophies + part.amount)
            change(game, seat, "trophies", part.amount)
            change(game, seat, "gate_trophies", rest)
        elif part.kind in ("stamina", "leads", "money"):
            change(game, seat, part.kind, part.amount)
        else:
            game.then(*steps_for(game, seat, [part]))

"""Sheets, checks, encounters and successors."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.ai.advice import ADVISERS, Adviser, offered
from game.ai.modules.values import UNITS, stamina_worth, worth_to
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common import checks
from game.expansion.common.checks import Rolled, chance_to_pass
from game.expansion.common.encounters import Meet
from game.expansion.common.harm import Succession
from game.expansion.common.sheets import COMMON, GO_ON, Sheets, hospital, sheet_of
from game.expansion.common.turn import CLUES_TO_RESEAL, HEAL, LEADS_FOR_A_CLUE
from game.expansion.shields import Harm
from game.expansion.town.gear import Gear
from game.rules.base import CLUES_TO_SEAL, PASS

if TYPE_CHECKING:
    from game.ai.judge import Judge

SPARE_LEAD = 0.05  # Two are worth a clue besides.
SUCCESSORS = ("detective", "handyman", "doctor", "hunter", "soldier", "athlete", "driver")


def best_shield(game: Game, harm: Harm) -> Action:
    """One that only exhausts, if there is any. A card is discarded only for a loss that matters."""
    gear, sanity = game.rules.deck(Gear), game.state.team[harm.seat].sanity
    shields = sorted(game.legal_actions()[1:], key=lambda action: action.name != "sanity")
    for shield in shields:
        card = gear.get(str(shield.cards[0]))
        if not (card and card.power and card.power.discards):
            return shield
    return shields[0] if shields and harm.sanity >= min(2, sanity) else PASS


def _after_failing(game: Game, rolled: Rolled) -> Action:
    seat, test, options = rolled.seat, rolled.check.test, game.legal_actions()
    # A spell's check carries no effects of its own, but is always worth passing.
    stake = (
        worth_to(game, seat, test.passed) - worth_to(game, seat, test.failed)
        if test.passed or test.failed
        else 0.1
    )
    if stake <= 0 or len(options) == 1:
        return GO_ON
    short = rolled.wanted - rolled.successes
    if options[-1].kind == "reroll" and rolled.successes <= len(rolled.dice) * chance_to_pass(1):
        return options[-1]
    if options[1].kind != "buy_die":
        return GO_ON
    leads, price = sheet_of(game, seat).leads, game.adjust(checks.LEADS_FOR_A_DIE, seat, 1)
    cost = price * (2 * UNITS["leads"] if leads == LEADS_FOR_A_CLUE else UNITS["leads"] * 0.7)
    return (
        options[1]
        if stake * chance_to_pass(game.adjust(checks.DICE_FOR_A_LEAD, seat, 1, test.name)) / short > cost
        else GO_ON
    )


class _Common(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        sheets = Sheets.of(game.state)
        lasting = min(1.0, judge.outlook.turns_left / 8)
        worth = UNITS["doom"] * sheets.doom * lasting
        for sheet in sheets.seats:
            worth += lasting * (
                stamina_worth(sheet.stamina)
                + UNITS["money"] * sheet.money
                + UNITS["trophies"] * sheet.trophies
            )
            worth += (
                SPARE_LEAD * sheet.leads
                + UNITS["delay"] * sheet.delayed
                + UNITS["lose_turn"] * sheet.loses_turn
            )
        return worth

    def credit(self, game: Game) -> Iterable[tuple[int, int, int]]:
        state, sheets = game.state, Sheets.of(game.state)
        open_towns = [town for town, sealed in enumerate(state.sealed) if not sealed]
        for seat, (member, sheet) in enumerate(zip(state.team, sheets.seats, strict=True)):
            if sheet.leads >= LEADS_FOR_A_CLUE and open_towns:
                yield seat, max(open_towns, key=member.hand.count), 1
            for town in sheets.reopened:
                others = sum(isinstance(card, int) and card != town for card in member.hand)
                yield seat, town, CLUES_TO_SEAL - CLUES_TO_RESEAL + min(CLUES_TO_RESEAL, others)

    def deeds(self, game: Game) -> Iterable[Action]:
        seat = game.state.active
        return offered(game, HEAL) if game.state.team[seat].place == hospital(game) else ()

    def landmarks(self, game: Game) -> Iterable[int]:
        return [hospital(game)] * (sheet_of(game, game.state.active).stamina == 1)

    def answer(self, game: Game) -> Action | None:
        question = game.question
        if isinstance(question, Rolled):
            return _after_failing(game, question)
        if isinstance(question, Harm):
            return best_shield(game, question)
        if isinstance(question, Meet):
            ways = question.ways(game)
            return max(
                game.legal_actions(),
                key=lambda a: worth_to(game, question.seat, ways[a.other].price + ways[a.other].effects),
            )
        if isinstance(question, Succession):
            return min(game.legal_actions(), key=lambda action: (*SUCCESSORS, action.name).index(action.name))
        return None


ADVISERS[COMMON.name] = _Common()

"""The chances that the Mythos shows: of fights, of sneaking, and of the next card."""

from collections.abc import Iterable, Iterator
from math import prod

from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.checks import Check, chance_to_pass
from game.expansion.common.vocabulary import seal_can_break
from game.expansion.mythos import fights
from game.expansion.mythos.deck import CARDS, ends_the_round
from game.expansion.mythos.monsters import Mythos
from game.expansion.town.using import dice_of
from game.text.language import _, ngettext
from game.text.names import percent
from game.ui.board.dressings.common import odds_in_words


def check_odds(game: Game, check: Check) -> str:
    return odds_in_words(dice_of(game, check), check.wanted(game))


def chance_to_slip(game: Game, names: Iterable[str]) -> float:
    """For the active investigator, past every one of them."""
    checks = (fights.sneak_check(game, game.state.active, name) for name in names)
    return prod(chance_to_pass(dice_of(game, check), check.wanted(game)) for check in checks)


def monsters_passed(game: Game, actions: tuple[Action, ...]) -> Iterator[tuple[int, list[str]]]:
    """Each place at which these actions need sneaking, and past whom."""
    state = game.state
    place, names = state.team[state.active].place, fights.blockers(game, state.active)
    for action in actions:
        if names and fights.needs_sneaking(game, action) and action.kind in game.rules.verbs:
            yield place, names
        place, names = action.place, Mythos.of(state).at(action.place)


def chance_at_gate(game: Game, town: int) -> float:
    """That the next card makes it surge or, if it is sealed, burst. Which cards are left is no secret."""
    mythos, sealed = Mythos.of(game.state), game.state.sealed[town]
    if sealed and not seal_can_break(game, town):
        return 0
    left = [CARDS[name] for name in mythos.deck or mythos.discards]
    return sum(card.gate == town and (card.red or not sealed) for card in left) / len(left)


def gate_odds_in_words(game: Game, town: int) -> str:
    text = (
        _("{chance} that the next Mythos card bursts this seal.")
        if game.state.sealed[town]
        else _("{chance} that the next Mythos card makes this gate surge.")
    )
    return text.format(chance=percent(chance_at_gate(game, town)))


def turns_to_the_card(game: Game) -> int:
    """This turn counts as one."""
    players = len(game.state.team)
    return next(n + 1 for n in range(players) if ends_the_round(game, (game.state.active + n) % players))


def due_in_brief(game: Game) -> str:
    turns = turns_to_the_card(game)
    return (
        ngettext("In {count} turn", "In {count} turns", turns).format(count=turns)
        if turns > 1
        else _("This turn")
    )


def when_due(game: Game) -> str:
    if later := turns_to_the_card(game) - 1:
        return ngettext(
            "It is due after this turn and {count} more, or sooner if an Old One wakes.",
            "It is due after this turn and {count} more turns, or sooner if an Old One wakes.",
            later,
        ).format(count=later)
    return _("It is due when this turn ends.")

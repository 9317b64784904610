"""Taking a scar, curing it, and retiring."""

from collections.abc import Iterator

from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.checks import chance_to_pass
from game.expansion.common.sheets import has_money
from game.expansion.scars import rules
from game.expansion.scars.rules import (
    CURE,
    RETIRE,
    SCARS,
    Breaking,
    Scar,
    chance_to_be_devoured,
    place_of_cure,
)
from game.rules.base import PASS
from game.text.cards import ROLES
from game.text.language import _
from game.text.modules.common import STAMINA_RULE
from game.text.modules.effects import counted
from game.text.modules.otherworlds import LOST_RULE
from game.text.modules.scars import RETIREMENT_RULE
from game.text.names import Names, percent
from game.text.numbers import say
from game.ui import theme
from game.ui.board import tips
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.dressing import DRESSINGS, Dressing
from game.ui.board.dressings.common import picture
from game.ui.board.spreads import Entry, Spread, spreads
from game.ui.board.targets import Target
from game.ui.canvas import Tip


class _Scars(Dressing):
    def tip(self, game: Game, target: Target) -> Tip | None:
        if target.kind == "gear" and target.what == RETIRE.name:
            return Tip(_("Retire"), ((say(RETIREMENT_RULE), theme.BONE),), page="scars")
        return (
            tips.plain_card_tip(str(target.what))
            if target.kind == "gear" and target.what in game.rules.deck(Scar)
            else None
        )

    def verb_for(self, game: Game, target: Target) -> str:
        return (
            RETIRE.name if target.what == RETIRE.name else CURE.name * (target.what in game.rules.deck(Scar))
        )

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        for counter, text in (
            ("sanity", _("A Madness can be cured here.")),
            ("stamina", _("An Injury can be cured here.")),
        ):
            if place == place_of_cure(game, counter):
                yield text, theme.MUTED


DRESSINGS[SCARS.name] = _Scars()


def _ways_to_cure(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    terms = [counted("money", rules.CURES_PRICE)] * has_money(game) + [percent(chance_to_pass(1))]
    for target in Target("place", action.place), Target("gear", game.state.active, action.name):
        choice = way(_("Try a cure: {name}"), "cure", target, confirm=target.kind == "place")
        yield choice._replace(cost=" · ".join((choice.cost, *terms)))


def _ways_to_retire(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    yield way(
        _("Retire, and lose this turn"), "check", Target("gear", game.state.active, RETIRE.name), confirm=True
    )


WAYS.update({CURE.name: _ways_to_cure, RETIRE.name: _ways_to_retire})


@spreads(Breaking)
def _breaking(game: Game, question: Breaking) -> Spread:
    seat, counter = question.seat, question.counter
    member, names = game.state.team[seat], Names.of(game.rules.board, game.state)
    risk = _("Chance of being devoured: {chance}.").format(
        chance=percent(chance_to_be_devoured(game, seat, counter))
    )
    refill = _("You regain all your sanity.") if counter == "sanity" else _("You regain all your stamina.")
    if not member.away:
        move = _("You go to the {place}, and your actions end.")
        refill = f"{refill} {move.format(place=names.place(place_of_cure(game, counter)))}"
    if counter == "sanity":
        title, back, draw = _("The last of your sanity"), "back_madness", _("Draw a Madness")
        give_way = Entry(
            PASS, _("Go insane"), tips.role_words(ROLES[member.role].insane, game.state.setup.modules)
        )
    else:
        title, back, draw = _("The last of your stamina"), "back_injury_deck", _("Draw an Injury")
        give_way = Entry(PASS, _("Be knocked out"), say(STAMINA_RULE))
    entries = [Entry(game.legal_actions()[0], draw, f"{refill} {risk}"), give_way]
    return Spread(title, entries, say(LOST_RULE) * bool(member.away), picture(f"scars/{back}"))

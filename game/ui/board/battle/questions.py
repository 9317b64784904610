"""The battle's own questions as things to click."""

from collections.abc import Iterator

from game.engine.game import Game
from game.engine.records import Action
from game.expansion.ancients.attacks import attacks_survived
from game.expansion.ancients.battle import battle_check
from game.expansion.common import checks
from game.expansion.common.checks import Rolled
from game.expansion.common.sheets import GO_ON, sheet_of
from game.text.language import _, ngettext
from game.text.modules.ancients import count_successes
from game.text.modules.effects import counted
from game.text.names import Names, card_title, listing
from game.ui.board.choices import BATTLE_WAYS, Choice, Way
from game.ui.board.dressings.common import odds_in_words
from game.ui.board.spreads import BATTLE_SPREADS, Entry, Spread
from game.ui.board.targets import Target, button


def _ways(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    assert game.question
    payer, taker = game.question.seat, Target("seat", action.other)
    match action.kind:
        case "trade":
            choice = way(
                _("Give to the {other}"), "trade", Target("card", action.seat, action.cards[0]), taker
            )
        case "hand_over":
            choice = way(_("Give to the {other}"), "trade", Target("gear", action.seat, action.name), taker)
        case "tribute":
            label = _("Give up {things}").format(things=counted(action.name, 1))
            choice = way(label, "card", Target("gear", payer, action.name))
        case "give_up":
            choice = way(
                _("Give up {things}").format(things="{name}"), "kit", Target("gear", payer, action.name)
            )
        case _:
            choice = way(_("Attack"), "fight", button("pass"))
    yield choice._replace(cost="")


BATTLE_WAYS.update(dict.fromkeys(("trade", "hand_over", "tribute", "give_up", GO_ON.kind), _ways))


def _purchases(game: Game, question: Rolled, action: Action) -> Iterator[Entry]:
    """All that the leads will buy, or once they are gone all that the clues will; then a single purchase."""
    seat, names = question.seat, Names.of(game.rules.board, game.state)
    price, held = game.adjust(checks.LEADS_FOR_A_DIE, seat, 1), sheet_of(game, seat).leads
    clues = game.adjust(checks.CARDS_AS_LEADS, seat, checks.NO_CARDS) if action.cards else ()
    dice = game.adjust(checks.DICE_FOR_A_LEAD, seat, 1, question.check.test.name)
    for times in dict.fromkeys(((held + len(clues)) // price, 1)):
        leads = min(held, times * price)
        cards = clues[: times * price - leads]
        in_all = ngettext("{count} clue", "{count} clues", len(cards)).format(count=len(cards))
        spent = names.cards(cards) if times == 1 else in_all
        things = listing([*[counted("leads", leads)] * bool(leads), *[spent] * bool(cards)])
        label = _("Spend {things}") if times == 1 else _("Spend all: {things}")
        more = ngettext("{count} more die", "{count} more dice", dice * times).format(count=dice * times)
        detail = f"{odds_in_words(dice) if times == 1 else more}."
        if lost := attacks_survived(game, seat) - attacks_survived(game, seat, len(cards), leads):
            warning = ngettext(
                "You would survive {count} attack fewer.", "You would survive {count} attacks fewer.", lost
            )
            detail = f"{detail} {warning.format(count=lost)}"
        yield Entry(action, label.format(things=things), detail, repeats=times - 1)


def _blow(game: Game, question: Rolled) -> Spread | None:
    """No roll fails against an Ancient One: each success counts."""
    if question.check.cause != battle_check(game, question.seat).cause:
        return None
    entries: list[Entry] = []
    for action in game.legal_actions():
        if action.kind == "buy_die":
            entries += _purchases(game, question, action)
        elif action.kind == "reroll":
            label = _("Reroll: {name}").format(name=card_title(action.name))
            entries.append(Entry(action, label, _("Every die is rolled again.")))
    made = count_successes(question.successes)
    entries.append(Entry(GO_ON, _("Strike") if question.successes else _("Go on"), f"{made}."))
    who = Names.of(game.rules.board, game.state).who(question.seat)
    return Spread(f"{who} · {made}", entries, dice=question.dice)


BATTLE_SPREADS[Rolled] = _blow

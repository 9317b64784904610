"""Why something is not allowed."""

from game.engine.game import Game
from game.rules.deeds import seal_prices
from game.text.language import N_, _, ngettext
from game.text.names import Names

REASONS = {
    "game_over": N_("The game is over."),
    "not_an_answer": N_("Answer the open question first."),
    "not_offered": N_("That is not possible from here."),
    "too_few_actions": N_("Not enough actions are left."),
    "not_your_power": N_("That is another investigator's power."),
    "no_bus_stop": N_("There is no bus stop here."),
    "no_fare": N_("The bus costs a clue, and you hold none."),
    "barred_from_bus": N_("The insane Reporter cannot take the bus."),
    "no_open_gate": N_("You are not on an open gate."),
    "no_other_gate": N_("No other gate is open."),
    "nyarlathotep": N_("Nyarlathotep bars travel through the gates."),
    "ithaqua": N_("Ithaqua holds you: defeat a cultist here before you walk away."),
    "no_cultist": N_("There is no cultist here."),
    "no_shoggoth": N_("There is no Shoggoth here."),
    "nobody_here": N_("A trade needs two investigators on one location."),
    "nothing_to_trade": N_("Only relics and clues of this town can be traded here."),
    "not_your_trade": N_("The active player must be part of a trade."),
    "wrong_town": N_("A clue can be traded only in its own town."),
    "hoards_relics": N_("The insane Magician gives no relic away."),
    "must_play_relic": N_("The insane Magician must play a relic first."),
    "only_active_plays": N_("Yog-Sothoth lets only the active player play relics."),
    "relic_useless": N_("This relic could do nothing now."),
    "needs_sanity": N_("Only the sane side of the card can do this."),
    "needs_insanity": N_("Only the insane side of the card can do this."),
    "once_a_turn": N_("That can be done only once a turn."),
    "none_discarded": N_("No clue of this town is in the discards."),
    "none_to_move": N_("There is none that can be moved."),
}


def explain(reason: str, game: Game) -> str:
    if reason == "too_few_clues":
        state = game.state
        return seal_requirement(game, game.routes.town_of[state.team[state.active].place])
    return _(REASONS[reason])


def seal_requirement(game: Game, town: int) -> str:
    """What the active player would pay for this town's seal, against what they hold."""
    state = game.state
    names = Names.of(game.rules.board, state)
    prices = seal_prices(game, state.active, town)
    held = state.team[state.active].hand.count(town)
    own = min(price.count(town) for price in prices)
    others = sorted({clue for price in prices for clue in price if isinstance(clue, int)} - {town})
    if not others:
        needs = ngettext(
            "Sealing needs {count} {town} clue; you hold {held}.",
            "Sealing needs {count} {town} clues; you hold {held}.",
            own,
        )
        return needs.format(count=own, town=names.town(town), held=held)
    if any(len(price) == price.count(town) for price in prices):
        others.insert(0, town)
    return _("Sealing needs {count} {town} clues and one more of {others}; you hold {held}.").format(
        count=own, town=names.town(town), held=held, others=_(" or ").join(map(names.town, others))
    )

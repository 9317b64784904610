"""The rules' numbers, for texts to quote, so that each is written once."""

from game.rules import base, investigators, old_ones, relics, summoning, threats, turn
from game.text.language import _

NUMBERS = {
    "actions": base.ACTIONS,
    "insane_actions": base.ACTIONS - 1,
    "doctor_actions": base.ACTIONS + 1,
    "hand_limit": base.CARDS_IN_HAND,
    "magician_limit": base.CARDS_IN_HAND + 1,
    "seal_clues": base.CLUES_TO_SEAL,
    "detective_clues": base.CLUES_TO_SEAL - 1,
    "shoggoth_actions": base.SHOGGOTH_ACTIONS,
    "full_sanity": base.FULL_SANITY,
    "all_cultists": base.CULTISTS,
    "all_shoggoths": base.SHOGGOTHS,
    "most_cultists": base.CULTISTS_ON_A_PLACE,
    "town_clues": base.CLUES_OF_A_TOWN,
    "stirs_cards": base.EVIL_STIRS_CARDS,
    "cards_drawn": turn.CARDS_DRAWN,
    "few_summons": summoning.summoning_rate(0),
    "many_summons": summoning.summoning_rate(summoning.AWAKE_FOR_MORE),
    "awake_for_more": summoning.AWAKE_FOR_MORE,
    "delirious": threats.SANITY_LOST["delirious"],
    "psychotic": threats.SANITY_LOST["psychotic"],
    "paranoid": threats.PARANOID_CULTISTS,
    "suspicious_trade": investigators.SUSPICIOUS_TRADE,
    "shoggoth_lure": investigators.SHOGGOTH_LURE,
    "azathoth": old_ones.AZATHOTHS_CULTISTS,
    "ithaqua": old_ones.ITHAQUAS_CULTISTS,
    "shub_niggurath": old_ones.SHUB_NIGGURATHS_CARDS,
    "flame": relics.FLAME_CULTISTS,
    "carving": relics.CARVING_ACTIONS,
    "book": relics.BOOK_CARDS,
}


def say(message: str, **instead: int) -> str:
    """Translates a rule, and fills in its numbers."""
    return _(message).format_map(NUMBERS | instead)

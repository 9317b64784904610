"""Every card has its words and its pictures. A failure names what a new one still lacks."""

from game.expansion.common.encounters import Encounter
from game.expansion.mythos.monsters import Monster
from game.modules import MODULES
from game.rules.base import BASE, Role
from game.storage.folders import ASSETS
from game.text.cards import ROLES, card_picture, is_card
from game.ui.art import portrait_of

# An encounter carries its own words, and is shown with its location.
CARDS = [
    card for module in (BASE, *MODULES.values()) for card in module.cards if not isinstance(card, Encounter)
]


def pictures_of(card):
    if isinstance(card, Role):
        return portrait_of(card.id), portrait_of(card.id, sane=False)
    return card_picture(card.id), *([f"pieces/monster_{card.kind}"] if isinstance(card, Monster) else [])


def test_every_card_has_words():
    lacking = [card.id for card in CARDS if not (is_card(card.id) or card.id in ROLES)]
    assert not lacking, f"give these their words in game/text: {lacking}"


def test_every_card_has_its_pictures():
    files = {f"art/{name}.webp" for card in CARDS for name in pictures_of(card)}
    lacking = sorted(file for file in files if not (ASSETS / file).is_file())
    assert not lacking, f"draw these into assets: {lacking}"

"""Whether a state is one that the rules could have reached. Loading and the tests both ask."""

from collections import Counter
from collections.abc import Iterator

from game.engine.hooks import Rules
from game.engine.records import Card
from game.engine.state import State
from game.rules import base
from game.rules.base import OldOne, Relic, Role
from game.text.language import _

Census = tuple[
    Counter[Card], dict[Card, int | None]
]  # The cards found, and how many of each there should be.


def first_fault(rules: Rules, state: State, *, may_lack_cards: bool = False) -> str:
    """Empty when all is well. A game that was dealt before a card was added lacks it altogether."""
    return next(_faults(rules, state, may_lack_cards), "")


def _faults(rules: Rules, state: State, may_lack_cards: bool) -> Iterator[str]:
    places = list(rules.routes.places)
    if len(state.team) != state.setup.players or not 0 <= state.active < len(state.team):
        yield _("the team does not match the number of players")
    for member in state.team:
        if member.role not in rules.deck(Role) and (member.role or state.phase != "setup"):
            yield _("unknown investigator {name!r}").format(name=member.role)
        if not 0 <= member.sanity <= base.FULL_SANITY:
            yield _("an investigator has {sanity} sanity").format(sanity=member.sanity)
    for place in [member.place for member in state.team] + state.shoggoths:
        if place not in rules.routes.walkable:
            yield _("unknown location {place}").format(place=place)
    if len(state.cultists) != len(rules.board.locations) or len(state.sealed) != len(rules.board.towns):
        yield _("the pieces do not match the board")
    strays = any(state.cultists[len(places) :])
    if strays or not 0 <= min(state.cultists) <= max(state.cultists) <= base.CULTISTS_ON_A_PLACE:
        yield _("a location has an impossible number of cultists")
    cultists = sum(state.cultists) + state.cultist_supply + state.cultists_aside
    if cultists != base.CULTISTS or min(state.cultist_supply, state.cultists_aside) < 0:
        yield _("there are {cultists} cultists, not {expected}").format(
            cultists=cultists, expected=base.CULTISTS
        )
    shoggoths = len(state.shoggoths) + state.shoggoth_supply
    if shoggoths != base.SHOGGOTHS or state.shoggoth_supply < 0:
        yield _("there are {shoggoths} Shoggoths, not {expected}").format(
            shoggoths=shoggoths, expected=base.SHOGGOTHS
        )
    if sorted(state.summoning_deck + state.summoning_discards) != places:
        yield _("the summoning cards are not one for each location")
    if sum(state.summoning_layers) != len(state.summoning_deck):
        yield _("the summoning deck does not match its layers")
    for census in _player_cards(rules, state), _kit_cards(rules, state):
        yield from _count_faults(rules, census, may_lack_cards)
    for name in state.old_ones:
        if name not in rules.deck(OldOne):
            yield _("unknown Old One {name!r}").format(name=name)
    row = base.OLD_ONES_ASLEEP + 1
    if len(state.old_ones) != row or len(set(state.old_ones)) != row or not 0 <= state.awake <= row:
        yield _("the row of Old Ones is impossible")
    for name in state.effects:
        if not rules.has_card(name):
            yield _("unknown effect {name!r}").format(name=name)
    if state.phase not in base.PHASES:
        yield _("unknown phase {name!r}").format(name=state.phase)
    if state.ending and state.ending not in rules.endings:
        yield _("unknown ending {name!r}").format(name=state.ending)
    kinds = {module.part.tag: module.part for module in rules.modules if module.part}
    if kinds != {tag: type(part) for tag, part in state.parts.items()}:
        yield _("the pieces do not match the modules")
    for tag, part in state.parts.items():
        if not part.is_sound(rules, state):
            yield _("the pieces of {name!r} are impossible").format(name=tag)
    if bool(state.ending) == bool(state.stack):
        yield _("the game is neither over nor waiting for a decision")


def _player_cards(rules: Rules, state: State) -> Census:
    found = Counter(state.deck + state.discards + state.relic_pile + state.boxed)
    for member in state.team:
        found.update(member.hand)
    for part in state.parts.values():
        found.update(part.cards())
    expected: dict[Card, int | None] = dict.fromkeys(range(len(state.sealed)), base.CLUES_OF_A_TOWN)
    expected |= dict.fromkeys(rules.deck(Relic), 1)
    expected[base.EVIL_STIRS] = base.EVIL_STIRS_CARDS
    return found, expected


def _kit_cards(rules: Rules, state: State) -> Census:
    found = Counter[Card](card for member in state.team for card in member.kit)
    for part in state.parts.values():
        found.update(part.kit())
    cards = (card for module in rules.modules[1:] for card in module.cards)
    return found, {card.id: card.copies for card in cards if card.copies != 0}


def _count_faults(rules: Rules, census: Census, may_lack_cards: bool) -> Iterator[str]:
    found, expected = census
    for card in found:
        if card not in expected:
            yield _("unknown card {card!r}").format(card=card)
    for card, count in expected.items():
        if count and found[card] != count and (found[card] or not may_lack_cards):
            name = _("{town} clue").format(town=rules.board.towns[card]) if isinstance(card, int) else card
            yield _("there are {found} of the card {name!r}, not {count}").format(
                found=found[card], name=name, count=count
            )

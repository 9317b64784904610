"""A small builder: set out a position, act, assert.

    table = Table("detective", "doctor", at="Park", hands=[[ARKHAM] * 4])
    table.do("seal")
    assert table.state.sealed[ARKHAM]

What is not named is quiet: the board and the hands are empty, the next dice are blank, the next
player cards are clues, and the next summoning cards have no star and cause no ritual.
"""

from functools import cache
from itertools import pairwise

from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.state import Investigator, Setup, State
from game.rules import base, build_rules
from game.rules.audit import first_fault
from game.rules.base import EVIL_STIRS, PASS, OldOne, Relic
from game.rules.threats import DIE
from game.rules.turn import TakeAction, actions_in_turn
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map

ARKHAM, INNSMOUTH, KINGSPORT, DUNWICH = range(4)

SEED = 1
LOADED_ROLLS = 7
# Those that do least on waking come first.
OLD_ONES = (
    *("nyarlathotep", "yig", "ithaqua", "yog_sothoth", "azathoth"),
    *("tsathoggua", "shudde_mell", "shub_niggurath", "hastur", "dagon", "atlach_nacha"),
)


@cache
def miskatonic():
    return load_map(DEFAULT_MAP)


@cache
def base_rules():
    return build_rules(miskatonic().board)


def place(name):
    return [location.name for location in miskatonic().board.locations].index(name)


def name_of(index):
    return miskatonic().board.locations[index].name


_rolled_so_far = bytearray()


@cache
def _roll_counter(faces):
    """Where these faces come up in a row in the dice stream of SEED."""
    wanted = bytes(map(DIE.index, faces + ("blank",) * (LOADED_ROLLS - len(faces))))
    while wanted not in _rolled_so_far:
        chance = Chance(SEED, rolls=len(_rolled_so_far))
        _rolled_so_far.extend(DIE.index(chance.roll(DIE)) for _ in range(10_000))
    return _rolled_so_far.index(wanted)


class Table:
    """A game at the start of the active investigator's actions.

    `at`, `hands` and `sanity` go by seat, and may stop short; one name for `at` places everyone.
    `awake` is the names of Old Ones, or a number of them that have no effect any more.
    `deck`, `relic_pile` and `summons` name top cards, top first; `deck_bottom` and `summons_bottom`
    name bottom cards, bottom first. `deck_size` and `relics_left` box the unnamed cards beyond them.
    `supply` sets the spare cultists aside. `dice` are the next faces; blanks follow, up to seven rolls.
    """

    def __init__(
        self,
        *team,
        at=(),
        hands=(),
        sanity=(),
        active=0,
        actions=None,
        cultists=None,
        supply=None,
        shoggoths=(),
        sealed=(),
        awake=(),
        next_old_ones=(),
        deck=(),
        deck_bottom=(),
        deck_size=None,
        discards=(),
        relic_pile=(),
        relics_left=None,
        summons=(),
        summons_bottom=(),
        summons_discards=(),
        dice=(),
        patient=True,
    ):
        team = team or ("detective", "doctor")
        rules = base_rules()
        state = State(
            setup=Setup(SEED, len(team), "introductory", team, first=active),
            chance=Chance(SEED),
            team=[Investigator(role, rules.board.start, base.FULL_SANITY) for role in team],
            cultists=[0] * len(rules.routes.places),
            cultist_supply=base.CULTISTS,
            shoggoth_supply=base.SHOGGOTHS - len(shoggoths),
            shoggoths=list(map(place, shoggoths)),
            sealed=[town in sealed for town in range(4)],
            discards=list(discards),
            turn=1,
            active=active,
            phase="actions",
            stack=[TakeAction(active)],
        )
        self.game = Game(rules, state, patient=patient)
        self.events = []
        _seat_team(state, [at] * len(team) if isinstance(at, str) else at, hands, sanity)
        _line_up_old_ones(state, awake, list(next_old_ones))
        _place_cultists(state, cultists or {}, supply)
        _stack_player_cards(state, list(deck), list(deck_bottom), deck_size, list(relic_pile), relics_left)
        _stack_summons(state, summons, summons_bottom, summons_discards)
        state.actions = actions_in_turn(self.game, active) if actions is None else actions
        self.load_dice(*dice)
        self._record([])

    # Looking.

    @property
    def state(self):
        return self.game.state

    @property
    def asked(self):
        """The open question's tag; empty when the game is over."""
        return self.game.question.tag if self.game.question else ""

    @property
    def sanity(self):
        return [member.sanity for member in self.state.team]

    @property
    def cultists(self):
        return {name_of(index): count for index, count in enumerate(self.state.cultists) if count}

    @property
    def shoggoths(self):
        return sorted(map(name_of, self.state.shoggoths))

    @property
    def rolls(self):
        """The seat and the cause of every roll so far."""
        return [(event.seat, event.name) for event in self.seen("rolled")]

    def where(self, seat=0):
        return name_of(self.state.team[seat].place)

    def hand(self, seat=0):
        """Clues by town, then relics by name."""
        return sorted(self.state.team[seat].hand, key=str)

    def seen(self, *kinds):
        """The events of these kinds so far."""
        return [event for event in self.events if event.kind in kinds]

    def offers(self, kind, to=None, **fields):
        """The legal actions that match. `to` and `origin` are names of locations."""
        if to:
            fields["place"] = place(to)
        if "origin" in fields:
            fields["origin"] = place(fields["origin"])
        if "cards" in fields:
            fields["cards"] = tuple(fields["cards"])
        return [
            action
            for action in self.game.legal_actions()
            if action.kind == kind and all(getattr(action, key) == value for key, value in fields.items())
        ]

    def destinations(self, kind, **fields):
        return {name_of(action.place) for action in self.offers(kind, **fields)}

    def can_play(self, relic):
        return bool(self.offers("relic", cards=[relic]))

    # Acting. Each call gives the table back, so calls chain.

    def do(self, kind, to=None, **fields):
        """Take the one legal action that matches."""
        found = self.offers(kind, to, **fields)
        assert len(found) == 1, f"{len(found)} match {kind} {to} {fields} in {self.game.legal_actions()}"
        return self._record(self.game.apply(found[0]))

    def play(self, relic):
        return self.do("relic", cards=[relic])

    def end_turn(self):
        """End the actions and pass every relic window, up to the next turn or another question."""
        if self.asked == "take_action":
            self.do("end")
        while self.asked in ("after_actions", "relic_window"):
            self._record(self.game.apply(PASS))
        return self

    def resolve(self, *steps):
        """Run these steps ahead of the open question."""
        self.game.then(*steps)
        return self._record(self.game.advance())

    def load_dice(self, *faces):
        self.state.chance.rolls = _roll_counter(faces)
        return self

    def _record(self, events):
        self.events += events
        fault = first_fault(self.game.rules, self.state)
        assert not fault, fault
        return self


def _seat_team(state, places, hands, sanity):
    for seat, name in enumerate(places):
        state.team[seat].place = place(name)
    for seat, hand in enumerate(hands):
        state.team[seat].hand = list(hand)
    for seat, amount in enumerate(sanity):
        state.team[seat].sanity = amount


def _line_up_old_ones(state, awake, coming):
    if isinstance(awake, int):
        awake = [name for name in reversed(OLD_ONES) if name not in coming][:awake]
    else:
        state.effects = {name: 0 for name in awake if base_rules().deck(OldOne)[name].lasting}
    row = list(dict.fromkeys([*awake, *coming, *OLD_ONES]))
    state.old_ones = [*row[: base.OLD_ONES_ASLEEP], "cthulhu"]
    state.awake = len(awake)


def _place_cultists(state, cultists, supply):
    for name, count in cultists.items():
        state.cultists[place(name)] = count
    spare = base.CULTISTS - sum(state.cultists)
    state.cultist_supply = spare - 3 * ("azathoth" in state.effects) if supply is None else supply
    state.cultists_aside = spare - state.cultist_supply


def _stack_player_cards(state, top, bottom, deck_size, top_relics, relics_left):
    clues = list(range(4)) * base.CLUES_OF_A_TOWN
    relics = list(base_rules().deck(Relic))
    stirs = [EVIL_STIRS] * base.EVIL_STIRS_CARDS
    held = [card for member in state.team for card in member.hand]
    for card in held + state.discards + top + bottom + top_relics:
        (clues if isinstance(card, int) else stirs if card == EVIL_STIRS else relics).remove(card)

    relics = top_relics + relics
    kept = len(relics) if relics_left is None else relics_left
    state.relic_pile, state.boxed = relics[:kept][::-1], relics[kept:]

    # From the top down: each Evil Stirs that was not named lies under an even share of the clues.
    middle, share = [], -(-len(clues) // max(1, len(stirs)))
    for card in stirs:
        middle += [*clues[:share], card]
        del clues[:share]
    middle += clues
    kept = len(middle) if deck_size is None else deck_size - len(top + bottom)
    state.deck = bottom + (top + middle[:kept])[::-1]
    state.boxed += middle[kept:]

    # One pile for each Evil Stirs; those that are boxed count as drawn from the top.
    cuts = [index for index, card in enumerate(state.deck) if card == EVIL_STIRS]
    state.piles = [high - low for low, high in pairwise([0, *cuts[1:], len(state.deck) + (not cuts)])]
    state.piles += [1] * (base.EVIL_STIRS_CARDS - len(state.piles))


def _stack_summons(state, top, bottom, discards):
    top, bottom, state.summoning_discards = (list(map(place, names)) for names in (top, bottom, discards))
    locations = miskatonic().board.locations
    rest = sorted(
        set(range(len(locations))) - {*top, *bottom, *state.summoning_discards},
        key=lambda index: (locations[index].star, state.cultists[index], -index),
    )
    state.summoning_deck = bottom + (top + rest)[::-1]
    state.summoning_layers = [len(state.summoning_deck)] if state.summoning_deck else []

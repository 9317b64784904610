"""A small builder: set out a position, act, assert.

    table = Table("detective", "doctor", at="Park", hands=[[ARKHAM] * 4])
    table.do("seal")
    assert table.state.sealed[ARKHAM]

What is not named is quiet: the board and the hands are empty, the next dice are blank, the next
player cards are clues, and the next summoning cards have no star and cause no ritual.
"""

from functools import cache

from game.campaign.layout import place_named
from game.campaign.position import QUIET_OLD_ONES, Position, rolls_before, set_out
from game.engine.chance import Chance
from game.engine.game import Game
from game.expansion.ancients.cards import Ancients
from game.expansion.common.checks import Check
from game.expansion.common.doom import Reckoning
from game.expansion.common.effects import Effect, resolve_card
from game.expansion.common.sheets import Sheets
from game.expansion.common.vocabulary import gain
from game.expansion.hills.rules import Hills
from game.expansion.mythos.deck import DrawMythos, ReadMythos
from game.expansion.mythos.monsters import OUTSKIRTS, SKY, Mythos
from game.expansion.mythos.movement import StarMoves
from game.expansion.otherworlds.rules import Worlds
from game.expansion.town.gear import Gear, Town, pull
from game.modules import rules_for
from game.rules import build_rules
from game.rules.base import PASS
from game.rules.turn import BeginTurn
from game.storage.audit import first_fault
from game.storage.folders import DEFAULT_MAP
from game.storage.hills import map_for
from game.storage.maps import load_map
from game.twists.boons import LEGACY, Legacy

ARKHAM, INNSMOUTH, KINGSPORT, DUNWICH = range(4)

LOADED_ROLLS = 7
OFF_THE_MAP = {"Sky": SKY, "Outskirts": OUTSKIRTS}


@cache
def miskatonic():
    return load_map(DEFAULT_MAP)


@cache
def base_rules():
    return build_rules(miskatonic().board)


@cache
def valley():
    """The towns with the hills beside them."""
    return map_for(miskatonic(), ["hills"])


def place(name):
    return place_named(valley().board, name)


def name_of(index):
    return valley().board.locations[index].name


def _named(cards):
    return tuple(miskatonic().board.towns[card] if isinstance(card, int) else card for card in cards)


class LoadedDice(Chance):
    """Any run of faces, where a seed would take too long to find."""

    def roll(self, faces):
        self.rolls += 1
        for face in self.faces:
            if face in faces:
                self.faces.remove(face)
                return face
        return faces[0]


class Table:
    """A `Position`, with clues and towns as indexes, and with blanks after the dice, up to seven rolls.

    One name for `at` places everyone. `awake` may be a number of Old Ones that have no effect any more.
    `twist` is a twist's kind, then the names of its places. `modules` and each seat's entry in `kits`
    are names with spaces between them. `foe` is the Ancient One, as a setup names it.
    """

    def __init__(
        self,
        *team,
        at=(),
        hands=(),
        awake=(),
        dice=(),
        patient=True,
        twist=(),
        boons=(),
        modules="",
        kits=(),
        foe="",
        **details,
    ):
        team = team or ("detective", "doctor")
        spent = isinstance(awake, int)
        if spent:
            coming = details.get("next_old_ones", ())
            awake = [name for name in reversed(QUIET_OLD_ONES) if name not in coming][:awake]
        for key in details.keys() & {"sealed", "deck", "deck_bottom", "discards"}:
            details[key] = _named(details[key])
        position = Position(
            team,
            at=[at] * len(team) if isinstance(at, str) else at,
            hands=tuple(map(_named, hands)),
            awake=awake,
            **{key: value for key, value in details.items() if value is not None},
        )
        modules = (*modules.split(), *[LEGACY.name] * bool(boons), *(kind.tag for kind in twist[:1]))
        rules = rules_for(map_for(miskatonic(), modules).board, modules) if modules else base_rules()
        state = set_out(rules, position)
        if twist:
            twist[0]([*map(place, twist[1:])]).enter(rules, state)
        if spent:
            state.effects = {card: mark for card, mark in state.effects.items() if card not in awake}
            if position.supply is None:
                state.cultist_supply, state.cultists_aside = state.cultist_supply + state.cultists_aside, 0
        if boons:
            state.parts[Legacy.tag] = Legacy()
            state.effects |= dict.fromkeys(boons, 0)
        if foe:
            del state.effects[Ancients.of(state).card]
            Ancients.of(state).card = f"ancient_{foe}"
            state.effects[f"ancient_{foe}"] = 0
        self.game = Game(rules, state, patient=patient)
        self.events = []
        for seat, kit in enumerate(kits):
            self._equip(seat, kit.split())
        if Sheets.tag in state.parts:
            self.sheet(state.active).began_at = state.team[state.active].place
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

    def kit(self, seat=0):
        return sorted(self.state.team[seat].kit)

    def sheet(self, seat=0):
        return self.tracks.seats[seat]

    @property
    def tracks(self):
        return Sheets.of(self.state)

    @property
    def town(self):
        return Town.of(self.state)

    @property
    def worlds(self):
        return Worlds.of(self.state)

    @property
    def mythos(self):
        return Mythos.of(self.state)

    @property
    def hills(self):
        return Hills.of(self.state)

    @property
    def ancients(self):
        return Ancients.of(self.state)

    @property
    def monsters(self):
        """The name of where each is."""
        beyond = {index: name for name, index in OFF_THE_MAP.items()}
        return {name: beyond.get(at) or name_of(at) for name, at in self.mythos.monsters.items()}

    @property
    def checks(self):
        """The seat, the skill and the number of dice of every check so far."""
        return [(event.seat, event.name, len(event.cards)) for event in self.seen("checked")]

    def away(self, seat=0):
        return self.state.team[seat].away

    def dice_in(self, skill, seat=0):
        """How many a check of this skill rolls, tried on a copy."""
        trial = self.game.copy()
        trial.next(Check(seat, Effect("check", 0, skill)))
        return len(next(event for event in trial.advance() if event.kind == "checked").cards)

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

    def next_turn(self, seat=0):
        """Straight to the start of this seat's turn, with no cards drawn."""
        self.state.stack.clear()
        return self.resolve(BeginTurn(seat))

    def befall(self, effects=(), seat=0, **gains):
        """A card with these effects resolves."""
        resolve_card(self.game, seat, effects + gain(**gains))
        return self.resolve()

    def having(self, seat=0, **counters):
        for name, value in counters.items():
            setattr(self.sheet(seat), name, value)
        return self.resolve()

    def put(self, where, *monsters):
        """On a location, or in the Sky or the Outskirts."""
        self.mythos.monsters |= dict.fromkeys(monsters, OFF_THE_MAP.get(where) or place(where))
        return self.resolve()

    def terrify(self, level):
        self.tracks.terror = level
        return self

    def star(self, colour):
        return self.resolve(StarMoves(colour))

    def draw_mythos(self, card):
        return self.on_top(card).resolve(DrawMythos())

    def read_mythos(self, card):
        """Only its text: no gate, and nothing in the hills."""
        self.on_top(card).mythos.discards.append(self.mythos.deck.pop())
        return self.resolve(ReadMythos(card), Reckoning())

    def on_top(self, *cards):
        """These scars, encounters, Mythos cards or cards of gear come next from their decks, the first one first."""
        for card in reversed(cards):
            pile = self._pile_with(card)
            pile.remove(card)
            pile.append(card)
        return self

    def roll(self, *faces):
        """The next dice: numbers for a check, and names for the sanity die. Then come 1s and blanks."""
        self.state.chance = LoadedDice(self.state.chance.seed, shuffles=self.state.chance.shuffles)
        self.state.chance.faces = list(faces)
        return self

    def _pile_with(self, card):
        piles = [self.mythos.deck] if Mythos.tag in self.state.parts else []
        for part in self.state.parts.values():
            piles += [getattr(part, name, []) for name in ("madness", "injuries", "encounters", "boxed")]
            piles += [deck.cards for deck in getattr(part, "decks", ())]
        return next(pile for pile in piles if card in pile)

    def _equip(self, seat, cards):
        for card in cards:
            if card in self.game.rules.deck(Gear):
                pull(self.state, card)
            else:
                self._pile_with(card).remove(card)
            self.state.team[seat].kit += (card,)

    def load_dice(self, *faces):
        self.state.chance.rolls = rolls_before(faces + ("blank",) * (LOADED_ROLLS - len(faces)))
        return self

    def _record(self, events):
        self.events += events
        fault = first_fault(self.game.rules, self.state)
        assert not fault, fault
        return self

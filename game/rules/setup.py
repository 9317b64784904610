"""Setting up a game, the draft included."""

from attrs import frozen

from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import Action, Card, Event, action_of, event_of, interned
from game.engine.state import Investigator, Setup, State
from game.engine.steps import Question, Step
from game.rules import base
from game.rules.base import OldOne, Relic, Role, take_top
from game.rules.summoning import TOP, flip
from game.rules.threats import PlaceCultists, PlaceShoggoth
from game.rules.turn import BeginTurn

FIRST_CULTISTS = (3, 3, 2, 2, 1, 1)
RELICS_IN_DECK = {2: 4, 3: 5, 4: 6}
FIRST_HAND = {2: 4, 3: 3, 4: 2}


class BadSetup(ValueError):
    pass


def check_setup(rules: Rules, setup: Setup) -> None:
    roles = rules.deck(Role)
    for role in setup.investigators:
        if role not in roles:
            raise BadSetup(f"unknown investigator {role!r}; choose from {', '.join(roles)}")
        if setup.investigators.count(role) > 1:
            raise BadSetup(f"the {role} is in the team twice")
    if setup.players not in base.PLAYER_COUNTS:
        raise BadSetup(f"a team has 2 to 4 investigators, not {setup.players}")
    if setup.investigators and len(setup.investigators) != setup.players:
        raise BadSetup(f"{len(setup.investigators)} investigators are named for {setup.players} players")
    if setup.difficulty not in base.CLUES_REMOVED:
        raise BadSetup(
            f"unknown difficulty {setup.difficulty!r}; choose from {', '.join(base.CLUES_REMOVED)}"
        )
    if setup.foe and setup.foe not in (foes := [foe for module in rules.modules for foe in module.foes]):
        raise BadSetup(f"unknown Ancient One {setup.foe!r}; choose from {', '.join(foes) or 'none'}")
    if not 0 <= setup.first < setup.players:
        raise BadSetup(f"there is no player {setup.first + 1} to start")


@interned
def _clues(towns: int) -> tuple[Card, ...]:
    return tuple(town for town in range(towns) for _ in range(base.CLUES_OF_A_TOWN))


def deal(rules: Rules, setup: Setup) -> State:
    """The empty table, with the steps of the setup waiting on its stack."""
    check_setup(rules, setup)
    chance = Chance(setup.seed)
    old_ones = rules.deck(OldOne).values()
    sleepers = chance.shuffled([old_one.id for old_one in old_ones if not old_one.last])
    summoning_deck = chance.shuffled(rules.routes.places)
    roles = tuple(chance.shuffled(list(rules.deck(Role))))
    drafting = setup.draft and not setup.investigators
    team = ("",) * setup.players if drafting else setup.investigators or roles[: setup.players]
    steps: list[Step] = [*map(FirstThreat.of, (*FIRST_CULTISTS, 0))]
    if drafting:
        steps.append(Draft(setup.first, roles))
    steps += DealCards.of(), BeginTurn.of(setup.first)
    state = State(
        setup=setup,
        chance=chance,
        team=[Investigator(role, rules.board.start, base.FULL_SANITY) for role in team],
        cultists=[0] * len(rules.board.locations),
        cultist_supply=base.CULTISTS,
        shoggoth_supply=base.SHOGGOTHS,
        sealed=[False] * len(rules.board.towns),
        deck=list(_clues(len(rules.board.towns))),
        relic_pile=list(chance.shuffled(list(rules.deck(Relic)))),
        boxed=[base.EVIL_STIRS] * base.EVIL_STIRS_CARDS,
        summoning_deck=summoning_deck,
        summoning_layers=[len(summoning_deck)],
        old_ones=sleepers[: base.OLD_ONES_ASLEEP] + [old_one.id for old_one in old_ones if old_one.last],
        active=setup.first,
        stack=steps[::-1],
    )
    if setup.modules:
        Game(rules, state).adjust(base.SET_UP, setup.first, None)
    return state


def new_game(rules: Rules, setup: Setup) -> Game:
    game = Game(rules, deal(rules, setup))
    game.advance()
    return game


@frozen
class FirstThreat(Step):
    """A summoning card of the setup: so many cultists, or with none a Shoggoth."""

    tag = "first_threat"
    cultists: int

    def run(self, game: Game) -> None:
        place = flip(game, TOP, "setup")
        game.next(PlaceCultists.of(place, self.cultists) if self.cultists else PlaceShoggoth.of(place))


@frozen
class Draft(Question):
    """The first two of `roles` are face up."""

    tag = "draft"
    roles: tuple[str, ...]

    def options(self, game: Game) -> list[Action]:
        return [action_of("draft", name=role) for role in self.roles[:2]]

    def answer(self, game: Game, action: Action) -> None:
        team = game.state.team
        team[self.seat].role = action.name
        game.revealed = True
        game.emit(event_of("drafted", self.seat, name=action.name))
        following = (self.seat + 1) % len(team)
        if not team[following].role:
            game.next(Draft(following, tuple(role for role in self.roles if role != action.name)))


@frozen
class DealCards(Step):
    tag = "deal_cards"
    stirs: int = base.EVIL_STIRS_CARDS

    def run(self, game: Game) -> None:
        state = game.state
        players = len(state.team)
        for town in list(range(len(state.sealed))) * base.CLUES_REMOVED[state.setup.difficulty]:
            if town in state.deck:
                state.deck.remove(town)
                state.boxed.append(town)
        state.deck += take_top(state.relic_pile, RELICS_IN_DECK[players])
        state.deck = state.chance.shuffled(state.deck)
        game.revealed = True
        for seat in base.seats_from_active(state):
            cards = take_top(state.deck, FIRST_HAND[players])
            state.team[seat].hand += cards
            game.emit(Event("dealt", seat, cards=cards))
            game.adjust(base.DEALT, seat, None)
        _stack_piles(state, self.stirs)


def _stack_piles(state: State, piles: int) -> None:
    size, larger = divmod(len(state.deck), piles)
    stacked: list[Card] = []
    for count in [size] * (piles - larger) + [size + 1] * larger:
        state.boxed.remove(base.EVIL_STIRS)
        pile = take_top(state.deck, count)
        stacked += state.chance.shuffled([*pile, base.EVIL_STIRS])
        state.piles.append(count + 1)
    state.deck = stacked

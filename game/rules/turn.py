"""The order of a turn: actions, two player cards, summoning."""

from collections.abc import Sequence

from attrs import frozen

from game.engine.game import Game
from game.engine.hooks import Offer, Verb
from game.engine.menus import affordable, menu_for
from game.engine.records import Action, event_of, interned
from game.engine.steps import UNLISTED, Question, Step
from game.rules.base import (
    ACTED,
    ACTION_COUNT,
    ACTIONS,
    ACTIONS_ENDED,
    CORE,
    EVIL_STIRS,
    HINDERED,
    PASS,
    TURN_BEGAN,
    TURN_ENDED,
    seats_from_active,
    take_top,
)
from game.rules.hands import HandLimit, RelicWindow, bar_to_relic, play_relic, playable_relics
from game.rules.summoning import Regroup, ShoggothFromBottom, Summon
from game.rules.threats import Awaken, Roll

CARDS_DRAWN = 2
END = Action("end")


def actions_in_turn(game: Game, seat: int) -> int:
    return game.adjust(ACTION_COUNT, seat, ACTIONS) - (game.state.team[seat].sanity == 0)


@frozen
class BeginTurn(Step):
    tag = "begin_turn"
    seat: int

    def run(self, game: Game) -> None:
        state = game.state
        state.turn += 1
        state.active = self.seat
        state.phase = "actions"
        state.actions = actions_in_turn(game, self.seat)
        state.used.clear()
        game.emit(event_of("turn", self.seat, amount=state.turn))
        game.next(TakeAction.of(self.seat))
        game.adjust(TURN_BEGAN, self.seat, None)


def offer_of(game: Game, verb: Verb, seat: int) -> Offer:
    """What the verb allows, before counting actions."""
    member = game.state.team[seat]
    if verb.owner and verb.owner != member.role and verb.owner not in member.kit:
        return "not_your_power"
    return game.adjust(verb, seat, verb.offer(game, seat))


@frozen
class TakeAction(Question):
    tag = "take_action"
    worth_a_pause = True

    def run(self, game: Game) -> Sequence[Action] | None:
        # An agent that looks ahead seldom wants the list, which costs more than most actions do.
        left = game.state.actions
        if game.patient or (left > 0 and menu_for(game, self.seat, left).certain > 1):
            return UNLISTED
        return Question.run(self, game)

    def allows(self, game: Game, action: Action) -> bool:
        verb = game.rules.verbs.get(action.kind)
        offer = offer_of(game, verb, self.seat) if verb else ()
        return not isinstance(offer, str) and action in offer and action.cost <= max(0, game.state.actions)

    def options(self, game: Game) -> list[Action]:
        left = game.state.actions
        return affordable(game, self.seat, left if left > 0 else 0)

    def answer(self, game: Game, action: Action) -> None:
        game.state.actions -= action.cost
        if action != END:
            game.next(self)
        if game.state.parts:
            if game.adjust(HINDERED, self.seat, False, action):
                return
            game.adjust(ACTED, self.seat, None, action)
        game.rules.verbs[action.kind].perform(game, action)

    def why_not(self, game: Game, action: Action) -> str:
        if action.kind not in game.rules.verbs:
            return "not_an_answer"
        offer = offer_of(game, game.rules.verbs[action.kind], self.seat)
        if isinstance(offer, str):
            return offer
        left = max(0, game.state.actions)
        if action in offer or (offer and all(one.cost > left for one in offer)):
            return "too_few_actions"
        if action.kind == "relic" and 0 <= action.seat < len(game.state.team):
            for card in action.cards:
                if isinstance(card, str) and card in game.state.team[action.seat].hand:
                    return bar_to_relic(game, action.seat, card) or "not_offered"
        return "not_offered"


def _end_actions(game: Game, action: Action) -> None:
    game.state.phase = "after_actions"
    game.state.actions = 0
    game.next(AfterActions.of(game.state.active, "before_draw"))
    game.adjust(ACTIONS_ENDED, game.state.active, None)


END_ACTIONS = CORE.verb("end", lambda game, seat: (END,), _end_actions, cost=0, fixed=True)
CORE.verb("relic", playable_relics, play_relic, cost=0)


@frozen
class AfterActions(RelicWindow):
    """The window before the draw. A relic played here may reopen the action step."""

    tag = "after_actions"

    def options(self, game: Game) -> list[Action]:
        return [PASS] if game.state.phase == "actions" else RelicWindow.options(self, game)

    def answer(self, game: Game, action: Action) -> None:
        if action != PASS:
            super().answer(game, action)
        else:
            game.next(TakeAction.of(self.seat) if game.state.phase == "actions" else Draw.of())


@frozen
class Draw(Step):
    tag = "draw"

    def run(self, game: Game) -> None:
        state = game.state
        seat = state.active
        state.phase = "draw"
        if len(state.deck) < CARDS_DRAWN:
            game.end("deck")
        cards = take_top(state.deck, CARDS_DRAWN)
        if state.foreseen:
            state.foreseen = max(0, state.foreseen - CARDS_DRAWN)
        steps: list[Step] = []
        for card in cards:
            if card != EVIL_STIRS:
                state.team[seat].hand.append(card)
                continue
            state.boxed.append(card)
            steps += [RelicWindow.of(seat, "between_stirs"), EvilStirs.of()] if steps else [EvilStirs.of()]
        game.revealed = True
        game.emit(event_of("drew", seat, cards=cards))
        game.then(*steps, *_after_drawing(seats_from_active(state)))


@interned
def _after_drawing(seats: tuple[int, ...]) -> tuple[Step, ...]:
    return *map(HandLimit, seats), BeforeSummoning()


@frozen
class EvilStirs(Step):
    tag = "evil_stirs"

    def run(self, game: Game) -> None:
        seat = game.state.active
        game.emit(event_of("evil_stirs", seat))
        game.then(Roll.of(seat, "evil_stirs"), Awaken.of(), ShoggothFromBottom.of(), Regroup.of())


@frozen
class BeforeSummoning(Step):
    tag = "before_summoning"

    def run(self, game: Game) -> None:
        game.state.phase = "summon"
        game.then(RelicWindow.of(game.state.active, "before_summoning"), Summon.of(), EndTurn.of())


@frozen
class EndTurn(Step):
    tag = "end_turn"

    def run(self, game: Game) -> None:
        state = game.state
        game.next(BeginTurn.of((state.active + 1) % len(state.team)))
        game.adjust(TURN_ENDED, state.active, None)

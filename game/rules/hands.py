"""Cards in hand: gaining, discarding, the hand limit, and when relics may be played."""

from attrs import frozen

from game.engine.game import Game
from game.engine.records import NONE, Action, Card, event_of, interned
from game.engine.steps import Question
from game.rules.base import (
    CARDS_IN_HAND,
    EFFECT_ENDED,
    HAND_LIMIT,
    MAY_PLAY_RELICS,
    PASS,
    RELIC_PLAYED,
    ROLLS_FOR_RELIC,
    Relic,
)
from game.rules.threats import Roll


def hand_limit(game: Game, seat: int) -> int:
    return game.adjust(HAND_LIMIT, seat, CARDS_IN_HAND)


def discard(game: Game, seat: int, cards: tuple[Card, ...], kind: str = "discarded") -> None:
    for card in cards:
        game.state.team[seat].hand.remove(card)
    game.state.discards += cards
    game.emit(event_of(kind, seat, cards=cards))


@interned
def _card_action(kind: str, card: Card, seat: int) -> Action:
    return Action(kind, cards=(card,), seat=seat)


def discard_options(game: Game, seat: int) -> list[Action]:
    return [_card_action("discard", card, seat) for card in dict.fromkeys(game.state.team[seat].hand)]


def give(game: Game, seat: int, other: int, card: Card) -> None:
    game.state.team[seat].hand.remove(card)
    game.state.team[other].hand.append(card)
    game.emit(event_of("gave", seat, cards=(card,), other=other))


def recover(game: Game, seat: int, card: Card) -> None:
    game.state.discards.remove(card)
    game.state.team[seat].hand.append(card)
    game.emit(event_of("retrieved", seat, cards=(card,)))


def draw_relic(game: Game, seat: int) -> None:
    if game.state.relic_pile:
        card = game.state.relic_pile.pop()
        game.state.team[seat].hand.append(card)
        game.revealed = True
        game.emit(event_of("found_relic", seat, cards=(card,)))


def end_effect(game: Game, effect: str) -> None:
    game.adjust(EFFECT_ENDED, game.state.active, None, effect)
    del game.state.effects[effect]
    game.emit(event_of("effect_ended", name=effect))


def bar_to_relic(game: Game, seat: int, card: str) -> str:
    """Why this held relic cannot be played in a window now; empty if it can."""
    if not game.adjust(MAY_PLAY_RELICS, seat, True):
        return "only_active_plays"
    return "" if game.rules.deck(Relic)[card].useful(game, seat) else "relic_useless"


def playable_relics(game: Game, _asker: int = NONE) -> list[Action]:
    """Everyone's, whoever is being asked."""
    plays = []
    for seat, member in enumerate(game.state.team):
        for card in member.hand:
            if type(card) is str and not bar_to_relic(game, seat, card):
                plays.append(_card_action("relic", card, seat))
    return plays


def play_relic(game: Game, action: Action) -> None:
    seat = action.seat
    relic = game.rules.deck(Relic)[str(action.cards[0])]
    discard(game, seat, action.cards, "played")
    if relic.gives_card:
        # The limit is a relic window, so it must wait until this relic has resolved.
        game.next(HandLimit.of(game.state.active))
    if relic.rolls and game.adjust(ROLLS_FOR_RELIC, seat, True):
        game.next(Roll.of(seat, "relic"))
    game.adjust(RELIC_PLAYED, seat, None)
    relic.play(game, seat)


@frozen
class RelicWindow(Question):
    tag = "relic_window"
    moment: str

    def options(self, game: Game) -> list[Action]:
        return [PASS, *playable_relics(game)]

    def answer(self, game: Game, action: Action) -> None:
        if action != PASS:
            game.next(self)
            play_relic(game, action)


@frozen
class HandLimit(Question):
    tag = "hand_limit"

    def options(self, game: Game) -> list[Action]:
        if len(game.state.team[self.seat].hand) <= hand_limit(game, self.seat):
            return []
        return discard_options(game, self.seat) + playable_relics(game)

    def answer(self, game: Game, action: Action) -> None:
        game.next(self)
        if action.kind == "relic":
            play_relic(game, action)
        else:
            discard(game, self.seat, action.cards)

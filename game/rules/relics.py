"""The twelve relics."""

from collections.abc import Callable, Iterator
from itertools import compress

from attrs import frozen

from game.engine.game import Game
from game.engine.records import NONE, Action, Event, action_of, event_of
from game.engine.steps import Question
from game.rules import base
from game.rules.base import BASE, FULL_SANITY, PASS, Price, Relic, clues_in
from game.rules.hands import end_effect, give, recover
from game.rules.moves import move, trips
from game.rules.summoning import Summon
from game.rules.threats import (
    PlaceCultists,
    PlaceShoggoth,
    Roll,
    change_sanity,
    most_sanity,
    remove_cultists,
    remove_shoggoth,
)

FLAME_CULTISTS = 4
CARVING_ACTIONS = 3
BOOK_CARDS = 4


@frozen
class RelicQuestion(Question):
    """Gives its options one by one, since the first is enough to show that the relic is of use."""

    def choices(self, game: Game) -> Iterator[Action]:
        raise NotImplementedError

    def options(self, game: Game) -> list[Action]:
        return list(self.choices(game))


def _asking(name: str, question: Callable[[Game, int], RelicQuestion], **details: object) -> Relic:
    """A relic whose effect is a question. It can do nothing when that has no options."""
    return Relic(
        BASE,
        name,
        play=lambda game, seat: game.then(question(game, seat)),
        useful=lambda game, seat: any(question(game, seat).choices(game)),
        **details,  # type: ignore[arg-type]
    )


def _begin_effect(game: Game, effect: str, value: int = 0) -> None:
    game.state.effects[effect] = value
    game.emit(event_of("effect_began", name=effect, amount=value))


@frozen
class Burn(Question):
    tag = "burn"
    left: int = FLAME_CULTISTS

    def options(self, game: Game) -> list[Action]:
        state = game.state
        options = [action_of("burn_cultist", place) for place, count in enumerate(state.cultists) if count]
        if self.left < FLAME_CULTISTS:
            return [*options, PASS]
        return options + [action_of("burn_shoggoth", place) for place in dict.fromkeys(state.shoggoths)]

    def answer(self, game: Game, action: Action) -> None:
        if action.kind == "burn_shoggoth":
            remove_shoggoth(game, action.place)
        elif action != PASS:
            remove_cultists(game, action.place, 1)
            if self.left > 1:
                game.next(Burn.of(self.seat, self.left - 1))


Relic(
    BASE,
    "alhazreds_flame",
    play=lambda game, seat: game.then(Burn.of(seat)),
    useful=lambda game, seat: bool(game.state.shoggoths) or any(game.state.cultists),
    answers=("cultists", "shoggoths"),
)


def _more_actions(game: Game, seat: int) -> None:
    state = game.state
    state.actions = max(0, state.actions) + CARVING_ACTIONS
    state.phase = "actions"
    game.emit(event_of("actions_gained", state.active, amount=CARVING_ACTIONS))


Relic(
    BASE,
    "alien_carving",
    play=_more_actions,
    useful=lambda game, seat: (
        game.state.phase in ("actions", "after_actions")
        and game.adjust(base.MAY_ACT, game.state.active, True)
    ),
    answers=("deck",),
)


STATUE = Relic(
    BASE,
    "bizarre_statue",
    play=lambda game, seat: _begin_effect(game, "bizarre_statue"),
    answers=("summoning",),
)


@STATUE.instead_of(Summon)
def _skip_summoning(game: Game, step: Summon) -> bool:
    game.emit(event_of("summoning_skipped"))
    end_effect(game, STATUE.id)
    return True


@frozen
class Arrange(Question):
    """Asks which of the seen cards lies next, from the top down."""

    tag = "arrange"
    placed: int
    seen: int

    def options(self, game: Game) -> list[Action]:
        cards = game.state.deck[::-1][self.placed : self.seen]
        return [action_of("arrange", cards=(card,)) for card in dict.fromkeys(cards)]

    def answer(self, game: Game, action: Action) -> None:
        from_top = game.state.deck[::-1]
        from_top.insert(self.placed, from_top.pop(from_top.index(action.cards[0], self.placed)))
        game.state.deck[:] = from_top[::-1]
        if self.placed + 1 < self.seen:
            game.next(Arrange.of(self.seat, self.placed + 1, self.seen))
        else:
            game.emit(Event("arranged", self.seat, cards=tuple(from_top[: self.seen])))


def _read_the_book(game: Game, seat: int) -> None:
    state = game.state
    state.foreseen = min(BOOK_CARDS, len(state.deck))
    game.revealed = True
    game.next(Arrange.of(seat, 0, state.foreseen))


Relic(
    BASE,
    "book_of_shadow",
    play=_read_the_book,
    useful=lambda game, seat: bool(game.state.deck),
    answers=("stirs",),
)


@frozen
class ChooseWardedTown(RelicQuestion):
    tag = "choose_warded_town"

    def choices(self, game: Game) -> Iterator[Action]:
        for gate in compress(game.routes.gates, game.state.sealed):
            yield action_of("ward", gate)

    def answer(self, game: Game, action: Action) -> None:
        _begin_effect(game, ELDER_SIGN.id, game.routes.town_of[action.place])


ELDER_SIGN = _asking("elder_sign", lambda game, seat: ChooseWardedTown.of(seat), answers=("sealed_town",))


def is_warded(game: Game, place: int) -> bool:
    return game.state.effects.get(ELDER_SIGN.id) == game.routes.region_of[place]


def _keep_out(game: Game, step: PlaceCultists | PlaceShoggoth) -> bool:
    if is_warded(game, step.place):
        game.emit(event_of("kept_out", place=step.place))
    return is_warded(game, step.place)


ELDER_SIGN.instead_of(PlaceCultists)(_keep_out)
ELDER_SIGN.instead_of(PlaceShoggoth)(_keep_out)


@frozen
class RetrieveClue(RelicQuestion):
    tag = "retrieve_clue"

    def choices(self, game: Game) -> Iterator[Action]:
        for clue in clues_in(game.state.discards):
            yield action_of("retrieve", cards=(clue,))

    def answer(self, game: Game, action: Action) -> None:
        recover(game, self.seat, action.cards[0])


_asking("last_hourglass", lambda game, seat: RetrieveClue.of(game.state.active), gives_card=True)


MI_GO_EYE = Relic(BASE, "mi_go_eye", play=lambda game, seat: _begin_effect(game, "mi_go_eye"))


@MI_GO_EYE.on(base.SEAL_PRICES, late=True)
def _any_clue_fewer(game: Game, seat: int, prices: list[Price], town: int) -> list[Price]:
    return [price[:index] + price[index + 1 :] for price in prices for index in range(len(price))]


@MI_GO_EYE.on(base.SEALED)
def _eye_closes(game: Game, seat: int, _: None) -> None:
    end_effect(game, MI_GO_EYE.id)


@frozen
class CancelOldOne(RelicQuestion):
    tag = "cancel_old_one"

    def choices(self, game: Game) -> Iterator[Action]:
        state = game.state
        for name in state.old_ones[: state.awake]:
            if name in state.effects:
                yield action_of("cancel", name=name)

    def answer(self, game: Game, action: Action) -> None:
        end_effect(game, action.name)


_asking("seal_of_leng", lambda game, seat: CancelOldOne.of(seat), answers=("cultists_aside",))


@frozen
class UseKey(Question):
    tag = "use_key"

    def options(self, game: Game) -> list[Action]:
        member = game.state.team[self.seat]
        return list(trips("key", NONE if member.away else member.place, game.routes.walkable, cost=0))

    def answer(self, game: Game, action: Action) -> None:
        move(game, self.seat, action.place, "key")


Relic(
    BASE,
    "silver_key",
    play=lambda game, seat: game.then(UseKey.of(game.state.active)),
    useful=lambda game, seat: game.adjust(base.MAY_MOVE, game.state.active, True),
)


@frozen
class Sing(RelicQuestion):
    tag = "sing"

    def choices(self, game: Game) -> Iterator[Action]:
        missing = {}
        for seat, member in enumerate(game.state.team):
            if member.sanity < (most := most_sanity(game, seat)):
                missing[seat] = most - member.sanity
        # With one point missing in all, both ways are the same.
        if sum(missing.values()) > 1:
            yield action_of("soothe_all")
        for seat in missing:
            yield action_of("soothe", seat=seat)

    def answer(self, game: Game, action: Action) -> None:
        if action.kind == "soothe":
            change_sanity(game, action.seat, FULL_SANITY)
        else:
            for seat in base.seats_from_active(game.state):
                change_sanity(game, seat, 1)


_asking("song_of_kadath", lambda game, seat: Sing.of(seat), rolls=False, answers=("insanity",))


def _close_the_box(game: Game, seat: int) -> None:
    state = game.state
    players = len(state.team)
    _begin_effect(game, WARDED_BOX.id, state.turn + ((seat - state.active) % players or players))


WARDED_BOX = Relic(BASE, "warded_box", play=_close_the_box, rolls=False, answers=("insanity", "roll"))


@WARDED_BOX.instead_of(Roll)
def _no_roll(game: Game, step: Roll) -> bool:
    game.emit(event_of("roll_spared", step.seat))
    return True


@WARDED_BOX.on(base.TURN_ENDED)
def _box_opens(game: Game, seat: int, _: None) -> None:
    if game.state.turn == game.state.effects[WARDED_BOX.id]:
        end_effect(game, WARDED_BOX.id)


@frozen
class SwapClues(RelicQuestion):
    tag = "swap_clues"

    def choices(self, game: Game) -> Iterator[Action]:
        team = game.state.team
        for mine in clues_in(team[self.seat].hand):
            for other, member in enumerate(team):
                if other != self.seat:
                    for theirs in clues_in(member.hand):
                        if theirs != mine:
                            yield action_of("swap", cards=(mine, theirs), seat=self.seat, other=other)

    def answer(self, game: Game, action: Action) -> None:
        give(game, self.seat, action.other, action.cards[0])
        give(game, action.other, self.seat, action.cards[1])


_asking("xaos_mirror", lambda game, seat: SwapClues.of(seat))

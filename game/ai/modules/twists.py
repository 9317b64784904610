"""What the search should know of each chapter's twist."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.ai.advice import ADVISERS, Adviser, Credit, offered
from game.ai.atlas import gait_of
from game.ai.modules.otherworlds import clues_for_an_explorer
from game.ai.modules.values import NEAR
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.sheets import FIGHT, seats_at, skill_of
from game.expansion.hills.horror import HORROR
from game.expansion.mythos.deck import ends_the_round
from game.expansion.mythos.monsters import Mythos
from game.expansion.otherworlds.rules import Worlds, world_behind
from game.expansion.town.visits import Visit, can_visit
from game.rules.moves import on_open_gate
from game.twists.bearings import BEARINGS, Bearings
from game.twists.conjunction import CLUES_OF_ANY_TOWN, CONJUNCTION, Conjunction, next_gate
from game.twists.pages import PAGES, TAKE_PAGE, Pages
from game.twists.sightings import SIGHTINGS, Sightings
from game.twists.sleepwalker import SLEEPWALKER, Sleepwalker
from game.twists.tide import TIDE, Tide
from game.twists.witnesses import WITNESSES, Witnesses

if TYPE_CHECKING:
    from game.ai.judge import Judge

PAGE_IN_HAND, PAGE_NEAR, CULTIST_ON_A_PAGE = 0.9, 0.45, 0.12
WAVE_HELD = 0.16
RITUAL = 0.9
JOURNEY = 0.9
WITNESS_HEARD, WITNESS_NEAR = 0.9, 0.4
HORROR_ALIVE, STEP_TO_THE_HORROR, SIGHTING, SIGHTING_NEAR = 1.5, 0.16, 0.9, 0.6
FAR = 12  # Actions.


class _Pages(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        state, pages = game.state, Pages.of(game.state)
        worth = PAGE_IN_HAND * pages.tally
        for place, town in zip(pages.places, pages.clues, strict=True):
            if not state.sealed[int(town)]:
                # Whoever holds most of that town's clues should be the one to fetch it.
                worth += PAGE_NEAR * max(
                    NEAR ** judge.atlas.free(gait_of(member), member.place)[place]
                    * min(1, 0.4 + 0.2 * member.hand.count(town))
                    for member in state.team
                )
                worth -= CULTIST_ON_A_PAGE * state.cultists[place] ** 1.5
        return worth

    def deeds(self, game: Game) -> Iterable[Action]:
        return offered(game, TAKE_PAGE)

    def landmarks(self, game: Game) -> Iterable[int]:
        return Pages.of(game.state).places


class _Tide(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        """A pawn meets each wave that breaks where it stands before its next turn."""
        state, tide = game.state, Tide.of(game.state)
        return sum(
            WAVE_HELD * (1 + state.cultists[member.place] ** 2 / 3)
            for member, wait in zip(state.team, judge.outlook.wait, strict=True)
            for ahead in range(wait + 1)
            if tide.place(ahead) == member.place
        )

    def landmarks(self, game: Game) -> Iterable[int]:
        return (Tide.of(game.state).place(),)

    def purpose(self, game: Game) -> str:
        return "wave" * (game.state.team[game.state.active].place == Tide.of(game.state).place())


class _Sleepwalker(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        state, way = game.state, Sleepwalker.of(game.state).places
        if len(way) < 2 or not on_open_gate(game, way[-1]):
            return 0.0
        held = any(member.place == way[0] for member in state.team)
        return -RITUAL * min(1, judge.outlook.turns_left / (3 * (len(way) - 1 + 2 * held)))

    def landmarks(self, game: Game) -> Iterable[int]:
        return Sleepwalker.of(game.state).places[:2]


class _Witnesses(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        state, waiting = game.state, Witnesses.of(game.state).places
        member = state.team[state.active]
        hearing = state.phase == "actions" and member.place in waiting and can_visit(game, state.active)
        worth = WITNESS_HEARD * (hearing - len(waiting))
        for place in waiting:
            rows = (judge.atlas.rough(gait_of(other), other.place) for other in state.team)
            worth += WITNESS_NEAR * max(NEAR ** (row[place] / 2) for row in rows)
        return worth

    def landmarks(self, game: Game) -> Iterable[int]:
        return Witnesses.of(game.state).places

    def purpose(self, game: Game) -> str:
        return "witness" * (game.state.team[game.state.active].place in self.landmarks(game))

    def answer(self, game: Game) -> Action | None:
        hearings = (
            a for a in game.legal_actions() if a.kind == "encounter" and a.place in self.landmarks(game)
        )
        return next(hearings, None) if isinstance(game.question, Visit) else None


def _is_through(game: Game, seat: int, gate: int) -> bool:
    member = game.state.team[seat]
    explored = Worlds.of(game.state).explored[seat] and member.place == gate
    return explored or member.away == world_behind(game, gate)


class _Bearings(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        """Each of these gates has a journey still to be made, unless someone with the clues is making it."""
        state, journeys = game.state, 0
        for gate in Bearings.of(state).places:
            town = game.routes.town_of[gate]
            journeys += not state.sealed[town] and not any(
                _is_through(game, seat, gate) and member.hand.count(town) >= clues_for_an_explorer(member)
                for seat, member in enumerate(state.team)
            )
        return -JOURNEY * journeys

    def credit(self, game: Game) -> Iterable[Credit]:
        """Until they have been through, clues past those that an explorer needs bring the seal no nearer."""
        for seat, member in enumerate(game.state.team):
            for gate in Bearings.of(game.state).places:
                town = game.routes.town_of[gate]
                spare = member.hand.count(town) - clues_for_an_explorer(member)
                if spare > 0 and not _is_through(game, seat, gate):
                    yield seat, town, -spare


class _Conjunction(Adviser):
    def credit(self, game: Game) -> Iterable[Credit]:
        """Those who have had their turn in this round will find the star at its next gate."""
        state = game.state
        gate = Conjunction.of(state).place
        for offset in range(1, len(state.team) + 1):
            if ends_the_round(game, state.active + offset - 1):
                gate = next_gate(game)
            seat, town = (state.active + offset) % len(state.team), game.routes.town_of[gate]
            others = sum(isinstance(card, int) and card != town for card in state.team[seat].hand)
            yield seat, town, min(CLUES_OF_ANY_TOWN, others)

    def landmarks(self, game: Game) -> Iterable[int]:
        return Conjunction.of(game.state).place, next_gate(game)


class _Sightings(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        """The hunt falls to whoever is nearest, a good fighter counting as nearer."""
        state, sightings, mythos = game.state, Sightings.of(game.state), Mythos.of(game.state)
        if sightings.slain or (lair := mythos.monsters.get(HORROR.id)) is None:
            return 0.0
        rows = [judge.atlas.rough(gait_of(member), member.place) for member in state.team]
        steps = min(row[lair] - skill_of(game, seat, FIGHT) / 2 for seat, row in enumerate(rows))
        standing = 1 - 0.7 * mythos.wounds.get(HORROR.id, 0) / HORROR.traits.toughness
        worth = -HORROR_ALIVE * standing - STEP_TO_THE_HORROR * min(FAR, steps)
        for place in sightings.places:
            # A journey that the search skips has not yet taken the sighting at its end.
            if not seats_at(game, place):
                worth -= SIGHTING * (1 - SIGHTING_NEAR * NEAR ** min(row[place] for row in rows))
        return worth

    def landmarks(self, game: Game) -> Iterable[int]:
        sightings = Sightings.of(game.state)
        return () if sightings.slain else sightings.places


ADVISERS.update(
    {
        PAGES.name: _Pages(),
        TIDE.name: _Tide(),
        SLEEPWALKER.name: _Sleepwalker(),
        WITNESSES.name: _Witnesses(),
        BEARINGS.name: _Bearings(),
        CONJUNCTION.name: _Conjunction(),
        SIGHTINGS.name: _Sightings(),
    }
)

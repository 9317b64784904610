"""Scores a position as the log-odds of winning from it, were the actions to end there."""

from math import exp, log
from typing import NamedTuple

from game.ai.advice import advisers_for
from game.ai.atlas import gait_of
from game.ai.clues import Clues, Terms, clues_of, terms_of
from game.ai.foresight import prepared
from game.ai.network import log_odds_from
from game.ai.outlook import Outlook
from game.ai.perils import Perils, lasting_rows, madness_odds, perils_of
from game.ai.plans import Request
from game.ai.stations import Pawn, station_rows
from game.engine.game import Game
from game.rules.base import CLUES_TO_SEAL, CULTISTS_ON_A_PLACE, WINS
from game.rules.investigators import HUNTER
from game.rules.threats import DIE, PARANOID_CULTISTS, SANITY_LOST
from game.rules.turn import actions_in_turn

WON, LOST = 50.0, -50.0
LEAST_SURVIVAL = 0.002
SHIELDED = 0.2  # What is left of a summoning's danger, with a relic in hand to answer it.
LEAST_ROLL = 0.02
LOST_ACTION = 0.15
UNSEEN_OLD_ONE = 0.15  # What its effect costs, beyond its place in the row.
# What a request adds: for each clue collected, cultist cleared, and action nearer.
PER_CLUE, PER_CULTIST, PER_STEP = 0.7, 0.45, 0.5
ADVISERS_SHARE = 0.4
SAFE_SUPPLY = 12


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-max(LOST, min(WON, log_odds))))


def log_odds_of(chance: float) -> float:
    return log(max(chance, 1e-20) / max(1 - chance, 1e-12))


class View(NamedTuple):
    """All of a score that does not depend on where the pawns stand."""

    perils: Perils
    clues: Clues
    pawns: list[Pawn]
    rows: int  # The sum of their features.
    survival: float  # The chance to live through the rest of this turn.


class Judge:
    """For the positions that one decision can lead to. They share their decks, and most of their features."""

    def __init__(self, game: Game, requests: tuple[Request, ...] = ()) -> None:
        self.atlas = prepared(game.rules)[1]
        self.outlook = Outlook(game)
        self.requests = requests
        self._advisers = advisers_for(game.rules)
        # Requests give way as the supply runs low: obeying them must not lose the game.
        self._heed = min(1, game.state.cultist_supply / SAFE_SUPPLY) ** 3
        self.work = 0  # Positions scored.
        self.burden = 1 + ADVISERS_SHARE * len(self._advisers)  # What each costs, against the base game's.
        self._fixed = self.outlook.rows(game)
        self._perils: dict[object, Perils] = {}
        self._clues: dict[object, Clues] = {}
        self._minds: dict[object, tuple[list[Pawn], list[Terms], int, float]] = {}
        self._shocks: dict[tuple[int, int], dict[str, float]] = {}
        self._rolls: dict[object, float] = {}
        self._hazards: dict[object, float] = {}

    def view(self, game: Game) -> View:
        state = game.state
        lasting = (*state.effects.items(), *state.sealed)
        minds = lasting, *[member.sanity for member in state.team]
        if not (known := self._minds.get(minds)):
            sanity = self._fixed + lasting_rows(game, self.outlook), madness_odds(game, self.outlook)
            known = self._minds[minds] = (self._pawns(game), terms_of(game), *sanity)
        pawns, terms, rows, madness = known
        board = lasting, state.awake, bytes(state.cultists), *state.shoggoths
        if not (perils := self._perils.get(board)):
            perils = self._perils[board] = perils_of(game, self.outlook)
        credit = (
            tuple([one for adviser in self._advisers for one in adviser.credit(game)])
            if self._advisers
            else ()
        )
        hands = minds, credit, len(state.discards), *[tuple(member.hand) for member in state.team]
        if not (clues := self._clues.get(hands)):
            clues = self._clues[hands] = clues_of(game, self.outlook, terms, credit)
        summons_loss = perils.summons_loss * (SHIELDED if clues.shielded and self.outlook.draw_ahead else 1)
        survival = (
            0.0 if self.outlook.last_turn else (1 - perils.stirs_loss) * (1 - summons_loss) * (1 - madness)
        )
        return View(perils, clues, pawns, rows + perils.rows + clues.rows, max(LEAST_SURVIVAL, survival))

    def score(self, game: Game, view: View | None = None) -> float:
        """Pass the `view` of a position that differs only in where the pawns stand, to save making it."""
        self.work += 1
        if game.state.ending:
            return WON if game.state.ending in WINS else LOST
        perils, clues, pawns, rows, survival = view or self.view(game)
        score = log_odds_from(rows + station_rows(game, self.atlas, self.outlook, pawns, perils, clues))
        for adviser in self._advisers:
            score += adviser.worth(game, self)
        if survival < 1:
            score = log_odds_of(survival * chance_of(score))
        return score + self.obedience(game, pawns) if self.requests else score

    def features(self, game: Game) -> tuple[int, float]:
        """What the network's part of a score is made from: the sum of the rows, and the chance to survive."""
        perils, clues, pawns, rows, survival = self.view(game)
        return rows + station_rows(game, self.atlas, self.outlook, pawns, perils, clues), survival

    def hazard(self, game: Game, seat: int, place: int) -> float:
        state = game.state
        key = seat, place, len(state.used), *[part.key() for part in state.parts.values()]
        if key not in self._hazards:
            self._hazards[key] = sum(adviser.hazard(game, seat, place) for adviser in self._advisers)
        return self._hazards[key]

    def roll_cost(self, game: Game, seat: int, place: int) -> float:
        """What a roll of the sanity die at this place takes from the score, on average."""
        state = game.state
        member, count = state.team[seat], state.cultists[place]
        ritual = count + PARANOID_CULTISTS > CULTISTS_ON_A_PLACE
        key = seat, member.sanity, count, state.cultist_supply < 2 * PARANOID_CULTISTS
        if key not in self._rolls:
            before, sanity = self.score(game), member.sanity
            if (seat, sanity) not in self._shocks:
                self._shocks[seat, sanity] = self._shock(game, seat, before)
            comers = min(PARANOID_CULTISTS, CULTISTS_ON_A_PLACE - count)
            state.cultists[place] += comers
            state.cultist_supply -= comers
            state.awake += ritual
            fatal = state.cultist_supply < 0 or state.awake == len(state.old_ones)
            paranoid = LOST if fatal else min(0.0, self.score(game) - before) - UNSEEN_OLD_ONE * ritual
            state.cultists[place] -= comers
            state.cultist_supply += comers
            state.awake -= ritual
            faces = self._shocks[seat, sanity] | {"paranoid": paranoid}
            # Judged as at even odds, so that the cost holds for the better positions that follow.
            after = sum(chance_of(faces.get(face, 0.0)) for face in DIE) / len(DIE)
            self._rolls[key] = max(LEAST_ROLL, -log_odds_of(after))
        return self._rolls[key]

    def _shock(self, game: Game, seat: int, before: float) -> dict[str, float]:
        """The change in the score from each face that costs sanity."""
        state = game.state
        member, faces = state.team[seat], {}
        sanity = member.sanity
        for face, loss in SANITY_LOST.items() if sanity else ():
            member.sanity = max(0, sanity - loss)
            slowed = not member.sanity and seat == state.active and state.phase == "actions"
            sane = any(other.sanity for other in state.team)
            faces[face] = min(0.0, self.score(game) - LOST_ACTION * slowed - before) if sane else LOST
        member.sanity = sanity
        return faces

    def _pawns(self, game: Game) -> list[Pawn]:
        return [
            Pawn(
                gait_of(member),
                actions_in_turn(game, seat),
                self.outlook.turns[seat],
                self.outlook.wait[seat],
                member.sanity,
                member.role == HUNTER.id,
                member.role == HUNTER.id and member.sanity > 0,
            )
            for seat, member in enumerate(game.state.team)
        ]

    def obedience(self, game: Game, pawns: list[Pawn] | None = None) -> float:
        """What the standing requests add to the score."""
        state, bonus, pawns = game.state, 0.0, pawns or self._pawns(game)
        for seat, kind, target in self.requests:
            member = state.team[seat]
            away = self.atlas.free(pawns[seat].gait, member.place)
            if kind == "meet":
                bonus -= PER_STEP * away[state.team[target].place]
            elif kind == "guard":
                town = game.routes.in_town[target]
                threats = sum(state.cultists[place] + 3 * state.shoggoths.count(place) for place in town)
                bonus -= PER_CULTIST * threats + PER_STEP * min(away[place] for place in town)
            elif state.sealed[target]:
                bonus += PER_CLUE * (CLUES_TO_SEAL + 1)
            else:
                held = min(CLUES_TO_SEAL, member.hand.count(target))
                meetings = [
                    self.atlas.meeting(pawns[seat].gait, member.place, pawn.gait, other.place, target)[0]
                    for pawn, other in zip(pawns, state.team, strict=True)
                    if other is not member and target in other.hand and held < CLUES_TO_SEAL
                ]
                bonus += PER_CLUE * (held + 0.8 / (1 + min(meetings, default=9) / 4))
        return bonus * self._heed

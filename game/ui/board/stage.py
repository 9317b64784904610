"""What the board shows now, which may lag behind the rules, and where on the screen things are."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from attrs import evolve
from pygame import FRect, Vector2

from game.ai.odds import Odds, odds_now
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import NONE
from game.engine.state import State
from game.rules.base import CULTISTS_ON_A_PLACE
from game.rules.moves import on_open_gate
from game.storage.scenery import GameMap
from game.text.names import Names
from game.ui import theme
from game.ui.board import pieces, tips
from game.ui.board.camera import Camera
from game.ui.board.dressing import Badge, dressings_for, ruins_in
from game.ui.board.roads import Roads
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, Spot, Tip, around

T = TypeVar("T")


class Controls:
    """What the parts of the board ask of whoever handles their clicks. This one is an onlooker."""

    @property
    def version(self) -> Hashable:
        """Changes whenever what glows does."""
        return None

    def glows(self, target: Target) -> bool:
        return False

    def awaits(self, target: Target) -> bool:
        """Whether it answers a prompt, so that the keyboard should come to it first."""
        return False

    def costs_a_card(self, target: Target) -> bool:
        """Whether a fare is the only way to the target, when there are free ways to others."""
        return False

    def marked_places(self) -> list[int]:
        """Where a prompt's few answers are."""
        return []

    def answer_places(self) -> list[int]:
        """Where all of them are, however many."""
        return []

    def badges(self) -> list[Badge]:
        return []

    def is_computer(self, seat: int) -> bool:
        return False

    def request_of(self, seat: int) -> str:
        """What the humans have asked of this teammate, in words."""
        return ""

    def selected(self, target: Target) -> bool:
        return False

    def click(self, target: Target, box: FRect) -> None:
        pass

    def plays(self, target: Target) -> bool:
        """Whether a click offers to play this relic."""
        return False

    def advice(self, target: Target) -> tips.Lines:
        return ()

    def suggested_routes(self) -> list[tuple[str, list[int]]]:
        return []

    def route_to(self, target: Target) -> tuple[str, list[int]]:
        """The means and the places of the move that a click would make."""
        return "", []


class Stage:
    def __init__(self, game_map: GameMap, rules: Rules, state: State, controls: Controls) -> None:
        self.game_map = game_map
        self.controls = controls
        self.camera = Camera.over(game_map, state.team[state.active].place)
        self.roads = Roads(game_map.board, game_map.scenery, self.camera.site_in_map)
        self.anchors: dict[Hashable, FRect] = {}  # Where decks and hands were last drawn.
        self.hidden: tuple[str, int] | None = None  # The piece that an animation is drawing itself.
        self.pointed_at = NONE  # The place that the chronicle points to.
        self.dossier: int | None = None  # The seat whose sheet is open.
        self.footprints: dict[str, tuple[int, pieces.Offset]] = {}  # Where each monster last stood.
        self.playing = False  # An animation is under way.
        self.read_mythos: Callable[[str], None] = lambda card: None
        self.calm = False  # Reduced motion.
        self.game = Game(rules, state)
        self._shows = 0
        self._odds: Odds | None = None
        self._worked_out: dict[Hashable, tuple[Hashable, Any]] = {}

    def show(self, state: State) -> None:
        self.game = Game(self.game.rules, state)
        self._shows += 1
        self._odds = None

    def once(self, name: Hashable, work_out: Callable[[], T]) -> T:
        """Keeps what follows from the state and the view, until either changes."""
        key = self._shows, self.camera.key, id(self.camera.names_near)
        if name not in self._worked_out or self._worked_out[name][0] != key:
            self._worked_out[name] = key, work_out()
        return cast(T, self._worked_out[name][1])

    @property
    def odds(self) -> Odds:
        self._odds = self._odds or odds_now(self.game)
        return self._odds

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def ruins(self) -> frozenset[int]:
        return self.once("ruins", lambda: ruins_in(self.game))

    @property
    def names(self) -> Names:
        return Names.of(self.game_map.board, self.state)

    @property
    def version(self) -> Hashable:
        return self._shows, self.controls.version

    def on_the_brink(self, place: int) -> bool:
        """One card from a ritual."""
        crowded = self.state.cultists[place] == CULTISTS_ON_A_PLACE
        return crowded or (place in self.state.shoggoths and on_open_gate(self.game, place))

    def course(self, origin: int, place: int) -> list[Vector2]:
        """The road between two locations, on the screen."""
        return [self.camera.to_screen(point) for point in self.roads.course(origin, place)]

    def pawn_at(self, seat: int) -> Vector2:
        return pieces.pawn_centre(self.camera, self.state, seat)

    def anchor(self, name: Hashable) -> Vector2:
        return Vector2(self.anchors.get(name, self.camera.view).center)

    def offer(
        self, canvas: Canvas, target: Target, box: FRect, copy: Hashable = 0, mouse_only: bool = False
    ) -> bool:
        """Makes the box a way to click the target. `copy` tells several such boxes apart."""
        controls = self.controls
        return canvas.spot(
            Spot(
                (target, copy),
                box,
                lambda: controls.click(target, box),
                lambda: self._tip(target, box),
                controls.glows(target),
                first=controls.awaits(target),
                mouse_only=mouse_only,
            )
        )

    def _in_use(self, target: Target) -> tuple[FRect, ...]:
        """What a player who weighs a move needs to see: its route, and the hands."""
        site, route = self.camera.site, self.controls.route_to(target)[1]
        places = (around(self.camera.at(place), site, site) for place in route if place != target.where)
        hands = (self.anchors.get(("hand", seat)) for seat in range(len(self.state.team)))
        return *places, *filter(None, hands)

    def _tip(self, target: Target, box: FRect) -> Tip | None:
        tip = self._subject_tip(target)
        if tip and target.kind in ("place", "cultist", "shoggoth"):
            lines = tip.lines + tips.odds_at(self.odds, target.where)
            tip = evolve(tip, lines=lines, clearance=self.camera.site * 0.6, avoids=self._in_use(target))
            if keys := self.anchors.get("fares"):
                ends = keys.left + tip.clearance, keys.right - tip.clearance
                tip = evolve(tip, shows=ends, avoids=(*tip.avoids, keys))
        elif tip and target.kind == "card":
            row = self.anchors.get(("hand", target.where))
            tip = evolve(tip, shows=(row.left, row.right)) if row and row.colliderect(box) else tip
        elif tip and target.kind == "monster" and target.where >= 0:
            shown = [p for one in dressings_for(self.game.rules) for p in one.places_shown(self.game, target)]
            across = [
                self.camera.at(place).x for place in (target.where, *shown) if self.camera.sees(place, 1)
            ]
            tip = evolve(tip, clearance=self.camera.site * 0.8, shows=tuple(across))
        is_relic = target.kind == "card" and isinstance(target.what, str)  # What it does comes first.
        advice = self.controls.advice(target)
        if tip and is_relic and self.controls.plays(target):
            tip = tips.without_notes(tip, str(target.what))
        return tip and tips.with_lines(tip, advice, int(is_relic))

    def _subject_tip(self, target: Target) -> Tip | None:
        game, state = self.game, self.state
        match target.kind:
            case "place":
                return tips.place_tip(game, self.game_map, target.where)
            case "cultist":
                return tips.cultist_tip(game, target.where)
            case "shoggoth":
                return tips.shoggoth_tip(game, target.where)
            case "card":
                return tips.card_tip(game, target.what)
            case "old_one":
                name = str(target.what)
                return tips.old_one_tip(game, name, name not in state.effects)
            case "seat" | "pawn" if role := state.team[target.where].role:
                lines = [
                    line for one in dressings_for(game.rules) for line in one.seat_lines(game, target.where)
                ]
                lines += [(self.controls.request_of(target.where), theme.LAMP)]
                tip = tips.role_tip(
                    role, state.team[target.where].sanity > 0, state.setup.modules, with_skills=False
                )
                return evolve(tip, lines=(*(line for line in lines if line[0]), *tip.lines))
        return next(
            filter(None, (dressing.tip(game, target) for dressing in dressings_for(game.rules))), None
        )

"""The map with its locations and pieces."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.engine.board import UNSTABLE
from game.engine.records import NONE
from game.rules.base import CULTISTS_ON_A_PLACE
from game.rules.moves import on_open_gate
from game.rules.relics import is_warded
from game.rules.shoggoths import next_steps
from game.text.language import _
from game.ui import art, shapes, theme, widgets
from game.ui.board import pieces
from game.ui.board.arrows import draw_arrows
from game.ui.board.dressing import dressings_for
from game.ui.board.monsters import draw_monsters
from game.ui.board.ribbons import Lettering, draw_ribbon, letter
from game.ui.board.roads import PLATE_DROP, along
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.board.terrain import Terrain
from game.ui.canvas import Canvas, Spot, around

SETTLES = 0.15


class MapView:
    def __init__(self, stage: Stage, pointer_position: Callable[[], Vector2]) -> None:
        self.stage, self.camera = stage, stage.camera
        self._terrains = [Terrain(stage.game_map, stage.camera, stage.roads) for _land in self.camera.lands]
        self._pointer_position = pointer_position
        self._moving_for = 0.0
        self._prepared_for = 0
        self._lettering: dict[str, Lettering] = {}
        self._layer = ""
        self._token = object()  # Another view's picture of the ground would come without its lettering.
        self.bodies: list[FRect] = []  # What the pieces covered in the last frame.
        self._to_prepare: list[tuple[str, int]] = []

    @property
    def terrain(self) -> Terrain:
        """Each land keeps its painting, so that a glide needs no new one."""
        return self._terrains[self.camera.facing]

    def update(self, seconds: float) -> bool:
        moving = self._moving_for > 0
        self._moving_for -= seconds
        if self._to_prepare and not moving and not art.is_reading_strip(*self._to_prepare[-1]):
            # Scaling a strip would make its animation start with a jolt.
            art.prepare_strip(*self._to_prepare.pop())
        return moving

    def pan(self, offset: Vector2) -> None:
        self.camera.pan(offset)
        self._moving_for = SETTLES

    def zoom(self, steps: float, fixed: Vector2 | None = None) -> None:
        self.camera.zoom_by(steps, self.camera.view.center if fixed is None else fixed)
        self._moving_for = SETTLES

    def _wheel(self, turns: float) -> None:
        self.zoom(turns, self._pointer_position())

    def lay_backdrop(self, canvas: Canvas, view: FRect, click: Callable[[], object]) -> None:
        self.camera.frame(view)
        canvas.spot(Spot(None, view, click, wheel=self._wheel, drag=self.pan))

    def draw(self, canvas: Canvas, view: FRect) -> None:
        stage, camera, state = self.stage, self.camera, self.stage.state
        seen = [place for place in stage.game.routes.walkable if camera.shows(place)]
        glowing = frozenset(place for place in seen if stage.controls.glows(Target("place", place)))
        # A fare often reaches the whole map, and a glow everywhere would hide the walks.
        bright = frozenset(
            place for place in glowing if not stage.controls.costs_a_card(Target("place", place))
        )
        means, route = "", list[int]()
        if isinstance(canvas.hovered, tuple) and isinstance(canvas.hovered[0], Target):
            means, route = stage.controls.route_to(canvas.hovered[0])
        moving = self._moving_for > 0
        full = tuple(place for place in seen if state.cultists[place] == CULTISTS_ON_A_PLACE)
        wards = tuple(place for place in seen if is_warded(stage.game, place))
        key = camera.key, moving, state.awake, tuple(state.sealed), wards, stage.ruins
        if not moving and self._prepared_for != (size := canvas.px(camera.site)):
            self._prepared_for, self._to_prepare = size, pieces.strips(canvas, camera.site)
            for strip in reversed(self._to_prepare):
                art.read_strip_ahead(*strip)

        first_text = len(canvas.written)
        layer = self._layer = "lit ground" if glowing else "ground"

        def ground() -> None:
            self.terrain.draw(canvas, moving, state.awake)
            draw_arrows(canvas, stage)
            self._lettering[layer] = letter(canvas, stage, seen, self.terrain.draw_town_names(canvas))
            for place in seen:
                self._draw_plate(canvas, place, place in bright, place in full)
            for place in seen:
                if not on_open_gate(stage.game, place):
                    self._draw_site(canvas, place, place in glowing)

        # Nothing glows during an animation, so each of the two keeps its picture while the other shows.
        canvas.layer(layer, view, (self._token, key, full, glowing, bright), ground)
        lettering = self._lettering[layer]
        camera.names_near = lettering.near
        first_spot = len(canvas.spots)
        self.bodies = []
        with canvas.clipped_to(view):
            self._draw_shoggoth_steps(canvas)
            for dressing in dressings_for(stage.game.rules):
                self.bodies += dressing.draw_on_ground(canvas, stage)
            routes = [*stage.controls.suggested_routes(), (means, route)]
            for way in routes:
                self._draw_route(canvas, *way, [*lettering.ribbons.values(), *lettering.towns])
            for place in seen:
                if on_open_gate(stage.game, place):
                    pieces.draw_gate(canvas, camera.at(place), camera.site, place)
                    self.bodies.append(pieces.body_at(camera.at(place), pieces.GATE_BODY, camera.site))
                    self._draw_site(canvas, place, place in glowing)
                elif any(place in places for _means, places in routes):
                    self._draw_site(canvas, place, True)
                box = around(
                    camera.at(place) + Vector2(0, 0.12 * camera.site), camera.site, camera.site * 1.1
                )
                ribbon = lettering.ribbons.get(place)
                # A focus ring round the landmark would cut through its name.
                named = bool(ribbon and view.collidepoint(ribbon.center))
                stage.offer(canvas, Target("place", place), box, mouse_only=named)
                if ribbon:
                    stage.offer(canvas, Target("place", place), ribbon, "ribbon")
            if stage.pointed_at != NONE:
                canvas.disc(camera.at(stage.pointed_at), camera.site * 1.5, theme.WHITE, 3)
            self._draw_pieces(canvas, seen)
            self._uncover(canvas, lettering, glowing)
            for place in stage.controls.marked_places():
                # It keeps below any pawns, whose faces it would hide.
                drop = 0.2 if any(member.place == place for member in state.team) else -0.3
                pieces.draw_marker(canvas, camera.at(place) + Vector2(0, camera.site * drop), camera.site)
        for spot in canvas.spots[first_spot:]:
            spot.box = spot.box.clip(view)
        canvas.spots[first_spot:] = [spot for spot in canvas.spots[first_spot:] if spot.box.w and spot.box.h]
        canvas.written[first_text:] = [
            text for text in canvas.written[first_text:] if view.contains(text.box)
        ]

    def _uncover(self, canvas: Canvas, lettering: Lettering, glowing: frozenset[int]) -> None:
        """Where a map leaves a piece no room to step aside, the name goes in front."""
        for box in lettering.towns:
            if box.collidelist(self.bodies) >= 0:
                with canvas.clipped_to(box):
                    self.terrain.draw_town_names(canvas)
        for place, box in lettering.ribbons.items():
            if box.collidelist(self.bodies) >= 0:
                draw_ribbon(canvas, self.stage, place, box, place in glowing)

    def draw_frame(self, canvas: Canvas, view: FRect) -> None:
        canvas.fill(FRect(view.x, view.y, view.w, 1), theme.GOLD)
        canvas.fill(FRect(view.x, view.bottom - 1, view.w, 1), theme.GOLD)
        for x in view.left, view.right - 1:
            if 0 < x < canvas.box.w - 2:
                canvas.fill(FRect(x, view.y, 1, view.h), theme.GOLD)
        for index, (sign, steps, title) in enumerate(
            (("−", -1, _("Zoom out (−)")), ("+", 1, _("Zoom in (+)")))
        ):
            box = FRect(view.right - 32, view.bottom - 32 - 29 * index, 26, 26)
            tip = widgets.says(title, _("The wheel zooms too, and a drag pans."))
            zoom = partial(self.zoom, steps)
            widgets.button(canvas, ("zoom", steps), box, sign, zoom, tip=tip, style=theme.Style("bold", 18))
            canvas.spots[-1].mouse_only = True

    def _draw_plate(self, canvas: Canvas, place: int, glowing: bool, full: bool) -> None:
        site, town = self.camera.site, self.stage.game.routes.region_of[place]
        centre = self.camera.at(place) + Vector2(0, PLATE_DROP * site)
        if self.stage.game_map.board.locations[place].ground == UNSTABLE:
            canvas.glow(centre, (site * 1.75, site * 0.9), "#a52fd0", 0.9, 0.4)
        if glowing:
            canvas.glow(centre - Vector2(0, site * 0.16), (site * 1.55, site * 1.25), "#fff0b0d8", 1, 0.5)
        else:
            canvas.glow(centre + Vector2(0, site * 0.05), (site * 1.3, site * 0.62), "#140c0499", 1, 0.5)
        if full:  # Over the lamplight, which would wash it out.
            canvas.glow(
                centre + Vector2(site * 0.3, -site * 0.1), (site * 2.1, site * 1.5), "#f01408", 1, 0.35
            )
        rim = theme.LAMP if glowing else theme.TOWN_LIGHTS[town]
        for colour, width, height, drop in (
            (theme.INK, 1.06, 0.46, 0.02),
            (rim, 1.02, 0.39, 0),
            (theme.TOWN_COLOURS[town], 0.96, 0.345, 0),
        ):
            plate = shapes.ellipse((canvas.px(site * width), canvas.px(site * height)), colour)
            canvas.put(plate, centre + Vector2(0, site * drop))

    def _draw_site(self, canvas: Canvas, place: int, glowing: bool) -> None:
        stage, site, centre = self.stage, self.camera.site, self.camera.at(place)
        location = stage.game_map.board.locations[place]
        side = canvas.px(site)
        paint = art.wrecked if place in stage.ruins else art.landmark
        canvas.put(paint(stage.game_map.scenery.landmarks[place], (side, side)), centre)
        if location.gate and stage.state.sealed[location.town]:
            pieces.draw_seal(canvas, centre, site)
        if ribbon := self._lettering[self._layer].ribbons.get(place):
            draw_ribbon(canvas, self.stage, place, ribbon, glowing)

    def _draw_route(self, canvas: Canvas, means: str, route: list[int], names: list[FRect]) -> None:
        site = self.camera.site
        courses = [self.stage.course(origin, place) for origin, place in pairwise(route)]
        if means == "walk":
            for colour, width in (theme.INK, 0.15), ("#ffc933", 0.095):
                for course in courses:
                    canvas.stroke(course, colour, site * width)
            return
        for course in courses:
            dots = max(2, round(course[0].distance_to(course[-1]) / (site * 0.2)))
            for dot in range(dots):
                centre = along(course, dot / dots)
                if around(centre, site * 0.13, site * 0.13).collidelist(names) >= 0:
                    continue
                canvas.disc(centre, site * 0.13, theme.INK)
                canvas.disc(centre, site * 0.09, theme.ELDRITCH if means == "gate" else "#ffc933")

    def _draw_shoggoth_steps(self, canvas: Canvas) -> None:
        size = self.camera.site * canvas.scale * 0.085
        for origin in dict.fromkeys(self.stage.state.shoggoths):
            for place in next_steps(self.stage.game, origin):
                course = self.stage.course(origin, place)
                for share in 0.38, 0.48, 0.58:
                    tip = along(course, share) * canvas.scale
                    heading = along(course, share + 0.05) * canvas.scale - tip
                    for colour, reach in ("#06281a", 1.5), (theme.ELDRITCH, 0.9):
                        shapes.arrowhead(canvas.surface, colour, tip, heading, size * reach)
                    self.bodies.append(around(tip / canvas.scale, *[self.camera.site * 0.2] * 2))

    def _draw_pieces(self, canvas: Canvas, seen: list[int]) -> None:
        stage, camera, state, site = self.stage, self.camera, self.stage.state, self.camera.site
        shoggoths = Counter(state.shoggoths)
        bodies = self.bodies
        for place in seen:
            count = state.cultists[place] - (stage.hidden == ("cultist", place))
            if count:
                target = Target("cultist", place)
                self._light(
                    canvas, target, pieces.cultist_feet(camera, place, count // 2), 0.5 + 0.22 * count
                )
                if place == state.team[state.active].place and state.team[state.active].fought_here:
                    self._keep_the_gaps(canvas, target, count)
                for index in (0, 2, 1):  # The middle one stands in front.
                    if index < count:
                        sway = canvas.time / 1.6 + place * 0.37 + index * 0.29
                        feet = pieces.cultist_feet(camera, place, index)
                        box = pieces.draw_cultist(canvas, feet, site, "idle", sway)
                        bodies.append(pieces.body_at(feet, pieces.CULTIST_BODY, site))
                        stage.offer(canvas, target, box, index)
            count = shoggoths[place] - (stage.hidden == ("shoggoth", place))
            for index in (1, 0, 2) if count else ():
                if index < count:
                    target, feet = Target("shoggoth", place), pieces.shoggoth_feet(camera, place, index)
                    if on_open_gate(stage.game, place):
                        canvas.glow(
                            feet - Vector2(0, site * 0.25), (site * 1.2, site * 1.1), "#f01408", 1, 0.5
                        )
                    self._light(canvas, target, feet, 0.95)
                    bodies.append(pieces.body_at(feet, pieces.SHOGGOTH_BODY, site))
                    box = pieces.draw_shoggoth(
                        canvas, feet, site, "idle", canvas.time / 2.2 + place * 0.3 + index * 0.4
                    )
                    stage.offer(canvas, target, box, index)
        bodies += draw_monsters(canvas, stage)
        # The active pawn goes behind, since its halo would hide a neighbour's face.
        for seat, member in sorted(enumerate(state.team), key=lambda pawn: pawn[0] != state.active):
            if member.role and stage.hidden != ("seat", seat):
                centre = pieces.pawn_centre(camera, state, seat)
                bodies.append(pieces.body_at(centre, pieces.PAWN_BODY, site))
                if seat == state.active:
                    centre.y -= site * 0.025 * (1 + math.sin(canvas.time * 3))
                box = pieces.draw_pawn(canvas, state, seat, centre, site)
                if stage.controls.glows(Target("seat", seat)):
                    canvas.disc(centre, box.w * 1.3, theme.LAMP, 3)
                stage.offer(canvas, Target("pawn", seat), box)
        for place in seen:
            if stage.on_the_brink(place):
                centre = pieces.warning_centre(camera, state, place)
                pieces.draw_warning(canvas, centre, site)
                bodies.append(pieces.body_at(centre, pieces.WARNING_BODY, site))

    def _keep_the_gaps(self, canvas: Canvas, target: Target, count: int) -> None:
        """Where a cultist has just fallen, another click hits the next."""
        for index in range(count, CULTISTS_ON_A_PLACE):
            feet = pieces.cultist_feet(self.camera, target.where, index)
            gap = pieces.body_at(feet, pieces.CULTIST_BODY, self.camera.site).inflate(8, 8)
            canvas.spot(Spot(None, gap, partial(self.stage.controls.click, target, gap)))

    def _light(self, canvas: Canvas, target: Target, feet: Vector2, width: float) -> None:
        controls, site = self.stage.controls, self.camera.site
        if controls.glows(target) or controls.selected(target):
            colour = theme.WHITE if controls.selected(target) else "#ffe06a"
            canvas.glow(feet - Vector2(0, site * 0.22), (site * width, site * 0.9), colour, 1, 0.45)

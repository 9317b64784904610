"""The mouse and the keyboard's focus, over the controls of the last frame."""

from collections.abc import Hashable, Iterator

from pygame import FRect, Vector2

from game.ui.canvas import Spot

DRAG_DISTANCE = 8
CENTRES_SHARE = 0.15


def _subject(key: Hashable) -> Hashable:
    """Several controls may stand for one target, as a location and its name do."""
    return key[0] if isinstance(key, tuple) and isinstance(key[0], tuple) else key


def _gap(one: FRect, other: FRect) -> Vector2:
    return Vector2(
        max(0, one.left - other.right, other.left - one.right),
        max(0, one.top - other.bottom, other.top - one.bottom),
    )


class Pointer:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.position = Vector2(-1, -1)
        self.by_keyboard = False
        self.inspecting: Hashable = None  # What was last right-clicked.
        self._focus: Hashable = None
        self._asked = False
        self._pressed_at: Vector2 | None = None
        self._dragged: Spot | None = None
        self._clicked_at: Vector2 | None = None

    def under(self, position: Vector2) -> list[Spot]:
        """Topmost first."""
        return [spot for spot in reversed(self.spots) if spot.box.collidepoint(position)]

    @property
    def current(self) -> Spot | None:
        if self.by_keyboard:
            return next((spot for spot in self.spots if spot.key == self._focus), None)
        return None if self._dragged else next(iter(self.under(self.position)), None)

    @property
    def focused(self) -> Spot | None:
        return self.current if self.by_keyboard else None

    @property
    def lingers(self) -> bool:
        """Whether it only rests where it clicked or was put, which is no request for a tip."""
        return self._clicked_at is not None

    def linger(self) -> None:
        self._clicked_at = self.position

    def stop_lingering(self) -> None:
        self._clicked_at = None

    def move(self, position: Vector2) -> None:
        self.by_keyboard = False
        if self._clicked_at is not None and position.distance_to(self._clicked_at) > DRAG_DISTANCE:
            self.stop_lingering()
        pressed = self._pressed_at
        if pressed is not None and not self._dragged and position.distance_to(pressed) > DRAG_DISTANCE:
            self._dragged = next((spot for spot in self.under(pressed) if spot.drag), None)
        moved, self.position = position - self.position, position
        if self._dragged and self._dragged.drag:
            self._dragged.drag(moved)

    def press(self, position: Vector2) -> None:
        self.cancel()
        self.move(position)
        self._pressed_at = position

    def release(self, position: Vector2) -> Spot | None:
        """The control that was clicked: pressed and released on the same one, with no drag."""
        self.move(position)
        pressed, spot = self._pressed_at, self.current
        self.cancel()
        return spot if spot and pressed is not None and spot.box.collidepoint(pressed) else None

    def cancel(self) -> None:
        self._pressed_at = self._dragged = None

    def wheel(self, turns: float) -> None:
        for spot in self.under(self.position):
            if spot.wheel:
                spot.wheel(turns)
                return

    def _focusable(self) -> list[Spot]:
        # A backdrop that only dismisses or drags has no key.
        return [
            spot
            for spot in self.spots
            if spot.key is not None and (spot.click or spot.tip) and not spot.mouse_only
        ]

    def _focus_on(self, spot: Spot) -> None:
        self.by_keyboard, self._focus, self.position = True, spot.key, Vector2(spot.box.center)
        self._asked = False
        self.stop_lingering()

    def cycle(self, step: int) -> None:
        """Tab visits what can be done now, each thing once."""
        stops: dict[Hashable, Spot] = {}
        for spot in sorted(self._focusable(), key=lambda spot: not spot.first):
            if spot.click and spot.lit:
                stops.setdefault(_subject(spot.key), spot)
        if subjects := list(stops):
            known = self.by_keyboard and _subject(self._focus) in stops
            index = subjects.index(_subject(self._focus)) + step if known else min(0, step)
            self._focus_on(stops[subjects[index % len(subjects)]])

    def land(self) -> None:
        """A focus whose control has gone moves to the one that comes first, if any does."""
        current = self.current
        self._asked &= self.by_keyboard and not (current and current.first and current.lit)
        if self.by_keyboard and (not current or self._asked):
            self._rest_on(spot for spot in self._focusable() if spot.first and spot.lit)

    def expect_answers(self) -> None:
        """Something new is asked. The focus goes to an answer once one is drawn, unless it is moved first."""
        self._asked = True

    def _rest_on(self, spots: Iterator[Spot]) -> None:
        if spot := next(spots, None):
            self._focus_on(spot)
            self.linger()

    def come_back_to(self, key: Hashable) -> None:
        # None is also the key of every backdrop.
        self._focus = object() if key is None else key

    def start_from(self, subject: Hashable) -> None:
        self._rest_on(spot for spot in self._focusable() if _subject(spot.key) == subject)

    def steer(self, direction: Vector2, hurried: bool = False) -> None:
        """The arrows visit everything, so that its tip can be read. In a hurry they stop only at what glows."""
        if not self.by_keyboard or not self.current:
            self.cycle(1)
            return
        box, origin = self.current.box, Vector2(self.current.box.center)

        def effort(spot: Spot) -> float:
            # Edges count for more than centres, or a wide neighbour would lose to a control in another row.
            way = _gap(box, spot.box) + abs((spot.box.center - origin).elementwise()) * CENTRES_SHARE
            return abs(way.dot(direction)) + 2.5 * abs(way.cross(direction))

        def is_ahead(spot: Spot) -> bool:
            """In line with this one, or else past its edge, so that the focus stops at a row's end."""
            edge = abs(direction.dot(box.size)) / 2 if _gap(box, spot.box).cross(direction) else 1
            return (spot.box.center - origin).dot(direction) > edge

        others = (spot for spot in self._focusable() if _subject(spot.key) != _subject(self._focus))
        ahead = [spot for spot in others if is_ahead(spot)]
        ahead = [spot for spot in ahead if not hurried or (spot.lit and spot.click)]
        if ahead:
            self._focus_on(min(ahead, key=effort))

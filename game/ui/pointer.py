"""The mouse and the keyboard's focus, over the controls of the last frame."""

from collections.abc import Hashable

from pygame import Vector2

from game.ui.canvas import Spot

DRAG_DISTANCE = 8


class Pointer:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.position = Vector2(-1, -1)
        self.by_keyboard = False
        self.inspecting: Hashable = None  # What was last right-clicked.
        self._focus: Hashable = None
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
        """Whether the mouse only rests where it clicked, which is no request for a tip."""
        return self._clicked_at is not None and not self.by_keyboard

    def linger(self) -> None:
        self._clicked_at = None if self.by_keyboard else self.position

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
        return [spot for spot in self.spots if spot.key is not None and (spot.click or spot.tip)]

    def _focus_on(self, spot: Spot) -> None:
        self.by_keyboard, self._focus, self.position = True, spot.key, Vector2(spot.box.center)

    def cycle(self, step: int) -> None:
        """Tab visits what can be done now."""
        spots = [spot for spot in self._focusable() if spot.click and spot.lit]
        spots.sort(key=lambda spot: not spot.first)
        if spots:
            keys = [spot.key for spot in spots]
            known = self.by_keyboard and self._focus in keys
            self._focus_on(spots[(keys.index(self._focus) + step if known else min(0, step)) % len(spots)])

    def steer(self, direction: Vector2) -> None:
        """The arrows visit everything, so that its tip can be read."""
        if not self.by_keyboard or not self.current:
            self.cycle(1)
            return
        origin = Vector2(self.current.box.center)

        def effort(spot: Spot) -> float:
            offset = spot.box.center - origin
            return offset.dot(direction) + 2.5 * abs(offset.cross(direction))

        ahead = [spot for spot in self._focusable() if (spot.box.center - origin).dot(direction) > 1]
        if ahead:
            self._focus_on(min(ahead, key=effort))

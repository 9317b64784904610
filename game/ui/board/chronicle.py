"""The story of the game so far. Hovering over a line points at its place, and a click opens its rule."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.engine.records import NONE, Event
from game.expansion.common.sheets import FIGHT
from game.text.chronicle import Line, describe, describe_run
from game.text.language import _, current_language
from game.text.modules.common import has_passed
from game.text.names import Names
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot


class Chronicle:
    def __init__(self) -> None:
        self.back = 0  # How many lines it is scrolled up.
        self.version = 0
        self._events: list[Event] = []
        self._in_battle = False
        self._exits: set[tuple[int, int]] = set()  # Seats that would be pushed, and out of which place.
        self._names: Names | None = None
        self._lines: list[Line] = []
        self._run: list[Line] = []  # The like events that the last line stands for.
        self._walker = NONE  # Whose walk the last line tells. Only its end is named.
        self._worded = 0, ""  # How many events the lines cover, and in which language.

    @property
    def lines(self) -> list[Line]:
        if self._worded[1] != current_language():
            self._lines, self._run, self._walker, self._worded = [], [], NONE, (0, "")
        fresh = self._events[self._worded[0] :]
        for event, names in zip(fresh, self._names_at_each(fresh), strict=True):
            line = describe(event, names)
            walker = event.seat if (event.kind, event.name) == ("moved", "walk") else NONE
            if walker == self._walker != NONE:
                self._lines[-1], self._run = line, [line]
            elif line in self._run:
                self._run.append(line)
                self._lines[-1] = describe_run(event, names, len(self._run))
            elif line.text:
                self._run = [line]
                self._lines.append(line)
            self._walker = walker
        self._worded = len(self._events), current_language()
        return self._lines

    def _names_at_each(self, latest: list[Event]) -> list[Names]:
        """A seat's earlier lines belong to the investigator who had it then."""
        found, names = [], self._names
        for event in reversed(latest):
            assert names
            found.append(names)
            if event.kind == "succeeded":
                roles = (
                    str(event.cards[0]) if seat == event.seat else role
                    for seat, role in enumerate(names.roles)
                )
                names = Names(names.board, tuple(roles))
        return found[::-1]

    def _is_told(self, event: Event) -> bool:
        """In the final battle a blow has its own line, and the track's doom means nothing."""
        if event.kind == "checked" and event.amount and not has_passed(event):
            return False  # A bought die that changes nothing would part the count of the leads.
        self._in_battle |= event.kind == "battle_began"
        return not (
            self._in_battle and (event.kind == "doom" or (event.kind, event.name) == ("checked", FIGHT))
        )

    def _retold(self, event: Event, names: Names) -> Event:
        """The rules call it a walk when a place closes or falls, and pushes out whoever is there."""
        if event.kind in ("shop_closed", "rubble"):
            self._exits |= {(seat, event.place) for seat in range(len(names.roles))}
        elif event.kind == "turn":
            self._exits.clear()
        elif event.kind == "moved":
            pushed = event.name == "walk" and (event.seat, event.origin) in self._exits
            self._exits.discard((event.seat, event.place))  # Who comes later may leave at will.
            return event._replace(name="pushed") if pushed else event
        return event

    def rewrite(self, events: Iterable[Event], names: Names) -> None:
        self._in_battle, self._exits = False, set()
        self._events = [self._retold(event, names) for event in events if self._is_told(event)]
        self._names, self._worded, self.back = names, (0, ""), 0
        self.version += 1

    def add(self, event: Event, names: Names) -> None:
        self._events += [self._retold(event, names)] * self._is_told(event)
        self._names, self.back = names, 0
        self.version += 1

    def scroll(self, lines: float) -> None:
        self.back = max(0, min(len(self.lines) - 1, self.back + round(lines)))
        self.version += 1

    def draw(self, canvas: Canvas, box: FRect, open_rule: Callable[[str], object]) -> None:
        canvas.spot(Spot(None, box, wheel=self.scroll))
        text_box = FRect(box.x, box.y, box.w - 26, box.h)
        shown: list[tuple[int, str, float]] = []
        room = text_box.h
        for index in range(len(self.lines) - 1 - self.back, -1, -1):
            text = self.lines[index].text
            height = canvas.paragraph_height(text, text_box.w) + 2
            if height > room + 2:
                break
            room -= height
            shown.append((index, text, height))
        y = text_box.y
        for index, text, height in reversed(shown):
            line, row = self.lines[index], FRect(text_box.x, y, text_box.w, height)
            spot = Spot(
                ("line", line.place, index), row, partial(open_rule, line.page), lit=False, page=line.page
            )
            if canvas.spot(spot):
                canvas.fill(row.inflate(6, 0), theme.RAISED)
            canvas.paragraph(text, row, colour=theme.TONES[line.tone])
            y += height
        earlier = bool(shown) and shown[-1][0] > 0
        page = max(1, len(shown) - 1)
        for sign, step, top, lit, title in (
            ("up", page, box.y, earlier, _("Earlier (Page Up)")),
            ("down", -page, box.bottom - 22, self.back > 0, _("Later (Page Down)")),
        ):
            key = FRect(box.right - 22, top, 22, 22)
            scroll = partial(self.scroll, step * lit)
            widgets.button(
                canvas, ("chronicle", sign), key, "", scroll, icon=sign, lit=lit, tip=widgets.says(title)
            )

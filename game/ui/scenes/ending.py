"""Why the game ended, and how the threat grew."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ai.planner import prospects
from game.engine.game import Game
from game.expansion.ancients.battle import FALLEN, successes_to_win
from game.expansion.ancients.cards import foe_in
from game.expansion.town.gear import ALONE
from game.rules.base import CULTISTS, FINALE, FULL_SANITY, WINS, team_score
from game.storage.history import History
from game.storage.session import Session
from game.text.cards import ENDINGS, card_picture
from game.text.chronicle import describe
from game.text.language import N_, _
from game.text.modules.ancients import EPITAPHS, battles_end, count_successes
from game.text.names import Names, role_name
from game.text.numbers import say
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Spot, around, columns
from game.ui.scene import Scene
from game.ui.scenes.asking import draw_code
from game.ui.scenes.painting import ending_picture, paint

BATTLE = 0  # Stands for the final battle among the turns.
OVERRUNS = {
    "empty_cup": N_("A monster had to come from an empty cup, and Cthulhu woke at once."),
    "crowd": N_("Terror was at its height with twice the limit of monsters, and Cthulhu woke at once."),
}


class Reading(NamedTuple):
    cultists: int
    awake: int
    sanity: int
    seals: int
    in_battle: bool


class Outlook(NamedTuple):
    turn: int
    start: int  # In the history.
    chance: float  # To win.


def threat_by_turn(history: History) -> list[Reading]:
    """The board as the first turn began, and as each turn ended."""
    moments = history.moments(0, history.played)
    turns = [state for _index, event, state in moments if event.kind == "turn"] or [history.start]
    return [
        Reading(
            sum(state["cultists"]) + state.get("cultists_aside", 0),
            len(state["old_ones"]) if state["phase"] == FINALE else state["awake"],
            sum(member["sanity"] for member in state["team"] if member.get("away") != FALLEN),
            sum(state["sealed"]),
            state["phase"] == FINALE,
        )
        for state in (*turns, history.encoded(history.played))
    ]


def outlooks(session: Session) -> Iterator[Outlook]:
    """Each takes a small search."""
    history = session.history
    battle = history.starts_of("battle_began")
    for start in sorted({*history.turn_starts(), *battle}):
        game = Game(session.game.rules, history.state_after(start))
        yield Outlook(BATTLE if start in battle else game.state.turn, start, prospects(game))


def turning_points(turns: list[Outlook], won: bool, count: int = 3) -> list[tuple[int, int, float]]:
    """The turns in which the team's prospects moved most: each turn, where it began, and by how much."""
    chances = [*(outlook.chance for outlook in turns), float(won)]
    swings = [
        (outlook.turn, outlook.start, after - outlook.chance)
        for outlook, after in zip(turns, chances[1:], strict=True)
    ]
    return sorted(sorted(swings, key=lambda swing: -abs(swing[2]))[:count], key=lambda swing: swing[1])


class EndingScene(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.state = session.game.state
        self._lost_the_battle = self.state.phase == FINALE and self.state.ending not in WINS
        self.turning_points: list[tuple[int, int, float]] = []
        self._to_weigh, self._weighed = outlooks(session), list[Outlook]()
        self.readings = threat_by_turn(session.history)

    def update(self, seconds: float) -> bool:
        """It weighs one turn a frame, so that the screen opens at once."""
        if outlook := next(self._to_weigh, None):
            self._weighed.append(outlook)
        elif self._weighed and not self.turning_points:
            self.turning_points = turning_points(self._weighed, self.state.ending in WINS)
            return True
        return False

    def danger(self) -> float:
        return 0

    def reason(self) -> str:
        if self.state.ending == ALONE:
            who = role_name(self.state.team[self.state.active].role)
            return _("The {who} joined the winning team.").format(who=who)
        if self.state.phase == FINALE:
            return battles_end(self.state)
        events = [*self.session.history.events()]
        if cause := next((event.name for event in events if event.kind == "overrun"), ""):
            return _(OVERRUNS[cause])
        rule = say(ENDINGS[self.state.ending].rule)
        if [event.kind for event in events[-3:]] == ["ritual", "awakened", "ended"]:
            return f"{describe(events[-3], Names.of(self.session.game_map.board, self.state)).text} {rule}"
        return rule

    def remark(self) -> str:
        if self._lost_the_battle:
            return _(EPITAPHS[foe_in(self.state)])
        return _(ENDINGS[self.state.ending].flavour)

    def draw(self, canvas: Canvas) -> None:
        screen, state, text = canvas.box, self.state, ENDINGS[self.state.ending]
        paint(
            canvas,
            card_picture(foe_in(state)) if self._lost_the_battle else ending_picture(state.ending),
            320,
        )
        draw_code(canvas, self.app, self.session, FRect(screen.right - 312, 12, 300, 32))
        box = FRect(0, screen.bottom - 358, min(1000, screen.w - 40), 346)
        box.centerx = screen.centerx
        won = state.ending in WINS
        canvas.text(
            _(text.name),
            FRect(box.topleft, (box.w, 54)),
            theme.Style("title", 44),
            theme.LAMP if won else theme.BONE,
            0.5,
        )
        words = FRect(box.x, box.y + 66, 320, 176)
        why = _("Turn {turn}: {reason}").format(turn=state.turn, reason=self.reason())
        words.y += (
            canvas.paragraph(
                why,
                FRect(words.topleft, (words.w, 66)),
                theme.Style("bold", 17),
                theme.GOOD if won else theme.DANGER,
            )
            + 8
        )
        words.y += (
            canvas.paragraph(self.remark(), FRect(words.topleft, (words.w, 66)), theme.FLAVOUR, theme.MUTED)
            + 8
        )
        if won:
            tally = _("Team score: {score}").format(score=team_score(self.session.game))
        elif self._lost_the_battle:
            tally = _("{successes} short").format(
                successes=count_successes(successes_to_win(self.session.game))
            )
        else:
            tally = _("{count} of 4 gates sealed").format(count=sum(state.sealed))
        if self.session.label.rewound:
            tally = f"{tally} · {_('Rewound')}"
        canvas.text(tally, FRect(words.topleft, (words.w, 28)), theme.HEADING, theme.LAMP)
        self._draw_plot(canvas, FRect(box.x + 344, box.y + 62, box.w - 344, 184))
        self._draw_turning_points(canvas, FRect(box.x, box.y + 254, box.w, 34))
        entries = self.entries()
        keys = columns(
            around((box.centerx, box.bottom - 22), min(box.w, 250 * len(entries)), 44), len(entries), 12
        )
        for index, ((key, label, act), cell) in enumerate(zip(entries, keys, strict=True)):
            widgets.button(canvas, key, cell, label, act, primary=index == len(entries) - 1)

    def _draw_turning_points(self, canvas: Canvas, box: FRect) -> None:
        if self.turning_points:
            canvas.text(
                _("The turns that mattered most"), FRect(box.topleft, (334, box.h)), theme.LABEL, theme.GOLD
            )
        cells = columns(FRect(box.x + 344, box.y, box.w - 344, box.h), 3, 8)
        for (turn, start, swing), cell in zip(self.turning_points, cells, strict=False):
            label = (_("Turn {turn}: a gain") if swing > 0 else _("Turn {turn}: a setback")).format(turn=turn)
            label = _("The final battle") if turn == BATTLE else label
            watch, tip = (
                partial(self.app.screens.replay, self.session, start),
                widgets.says(_("Watch the replay")),
            )
            widgets.button(canvas, ("mattered", turn), cell, label, watch, tip=tip, style=theme.BODY)

    def entries(self) -> list[tuple[str, str, Callable[[], object]]]:
        screens = self.app.screens
        return [
            ("board", _("See the board"), self.back),
            ("replay", _("Replay"), lambda: screens.replay(self.session)),
            ("title", _("Title screen"), screens.title),
            ("new_game", _("New game"), partial(screens.new_game, self.state.setup)),
        ]

    def _draw_plot(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.NIGHT)
        readings, last = self.readings, len(self.readings) - 1
        series = (
            ("cultists", "cultist", _("Cultists"), CULTISTS, theme.DANGER),
            ("awake", "gate", _("Old Ones"), len(self.state.old_ones), theme.ELDRITCH),
            ("sanity", "sanity", _("Sanity"), FULL_SANITY * len(self.state.team), theme.SANITY),
        )
        plot = FRect(box.x + 22, box.y + 34, box.w - 200, box.h - 64)

        def point(turn: int, share: float) -> Vector2:
            return Vector2(plot.x + plot.w * turn / last, plot.bottom - plot.h * share)

        for share in 0, 0.5, 1:
            canvas.fill(FRect(point(0, share), (plot.w, 1)), "#2b3538")
        for turn, reading in enumerate(readings):
            if turn % (1 + last // 14) == 0:
                canvas.text(
                    str(turn), around(point(turn, 0) + Vector2(0, 16), 28, 18), colour=theme.MUTED, align=0.5
                )
            if turn and reading.seals > readings[turn - 1].seals:
                head = point(turn, 1) - Vector2(0, 18)  # Above the line of full sanity.
                canvas.fill(FRect(head, (1, plot.bottom - head.y)), theme.GOLD)
                canvas.picture("pieces/seal", around(head, 22, 22))
            if reading.in_battle:
                canvas.fill(FRect(point(turn, 1), (1, plot.h)), theme.BLOOD)
            facts = " · ".join(
                f"{label} {getattr(reading, field)}" for field, _icon, label, _most, _colour in series
            )
            tip = widgets.says(_("After turn {turn}").format(turn=turn) if turn else _("At the start"), facts)
            canvas.spot(
                Spot(("turn", turn), around(point(turn, 0.5), plot.w / last, plot.h).clip(plot), tip=tip)
            )
        for index, (field, icon, label, most, colour) in enumerate(series):
            points = [point(turn, getattr(reading, field) / most) for turn, reading in enumerate(readings)]
            for pair in pairwise(points):
                canvas.stroke(pair, colour, 1.5)
            for centre in points:
                canvas.disc(centre, 13, theme.NIGHT)
                canvas.icon(icon, centre, 12, colour)
            legend = FRect(plot.right + 44, plot.y + 6 + index * 32, box.right - plot.right - 50, 24)
            canvas.icon(icon, (legend.x - 14, legend.centery), 18, colour)
            canvas.text(f"{label} {getattr(readings[-1], field)}/{most}", legend, colour=colour)
        canvas.text(_("Turn"), FRect(plot.right + 24, plot.bottom + 7, 90, 18), colour=theme.MUTED)

"""How the finished games went, as plots."""

from collections import Counter
from datetime import date
from functools import partial
from itertools import cycle, pairwise
from statistics import fmean

from pygame import FRect, Vector2

from game.modules import EXPANSION
from game.rules.base import WINS
from game.storage.codes import code_of, daily_game
from game.storage.files import BadFile
from game.storage.records import Record, load_records, records_path
from game.text.cards import DIFFICULTIES, ENDINGS, MODULE_TEXTS, ROLES
from game.text.language import _, ngettext
from game.text.modules.ancients import ANCIENT_CARDS
from game.text.names import card_title, percent, role_name
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Spot, around, columns
from game.ui.scene import Scene

# They differ in lightness too, and keep the legend's order in every bar.
COLOURS = (
    *(theme.LAMP, "#d64f43", "#a8683a", "#4b3b8f", "#93c2dc", "#5b4a3c", "#d78fc0", "#6f7f84"),
    *("#f08a2c", "#1f6f6b", "#c5e06a", "#8a1f4d"),
)
# For chapters whose goal went against their ending.
WON, LOST = "#fff6dc", "#2c363b"
ROWS, SCORES_SHOWN, BEST_SCORE = 8, 40, 21


class RecordsScene(Scene):
    opaque = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.kind, self.grouping, self.first_row = "own", "difficulty", 0
        try:
            self.records, damaged = load_records()
            problem = _("{count} of its lines cannot be read, and are left as they are").format(
                count=damaged
            ) * bool(damaged)
        except BadFile as error:
            self.records, problem = [], str(error)
        if problem:
            app.notify(f"{records_path().name}: {problem}", 10)
        game_map, setup = daily_game(date.today())
        code = code_of(game_map.board, setup)
        self.daily = next((r for r in self.records if r.code == code and r.kind == "own"), None)

    def _show(self, name: str, value: str) -> None:
        setattr(self, name, value)
        self.first_row = 0

    def _scroll(self, rows: float) -> None:
        self.first_row = max(0, self.first_row - round(rows))

    def _groups(self, records: list[Record]) -> dict[str, list[Record]]:
        if self.grouping == "difficulty":
            return {
                _(text.name): [r for r in records if r.difficulty == name]
                for name, text in DIFFICULTIES.items()
            }
        if self.grouping == "investigator":
            groups = {role_name(role): [r for r in records if role in r.team] for role in ROLES}
            return {name: group for name, group in groups.items() if group}
        groups = {_(MODULE_TEXTS[name].name): [r for r in records if name in r.modules] for name in EXPANSION}
        foes = {card_title(foe): [r for r in records if r.foe == foe] for foe in ANCIENT_CARDS}
        faced = {name: group for name, group in foes.items() if group}
        return {_("Base game"): [r for r in records if not r.modules]} | groups | faced

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 1120, 696, _("Records"))
        kinds = {"own": _("Your games"), "rewound": _("Rewound"), "computer": _("Computer")}
        groupings = {
            "difficulty": _("Difficulty"),
            "investigator": _("Investigators"),
            "module": _("Modules"),
        }
        left, right = columns(FRect(box.x, box.y - 4, box.w, 34), 2, 32)
        canvas.fill(FRect(box.centerx, left.y + 2, 1, left.h - 4), theme.GOLD)
        widgets.selector(canvas, "kind", left, kinds, self.kind, partial(self._show, "kind"))
        widgets.selector(canvas, "grouping", right, groupings, self.grouping, partial(self._show, "grouping"))
        records = [record for record in self.records if record.kind == self.kind]
        if records:
            self._draw_bars(canvas, FRect(box.x, box.y + 40, box.w, 272), self._groups(records))
            self._draw_legend(canvas, FRect(box.x, box.y + 316, box.w, 72), records)
            self._draw_scores(canvas, FRect(box.x, box.y + 390, box.w, 150), records[-SCORES_SHOWN:])
        else:
            canvas.text(_("No such game has been finished yet."), box, theme.FLAVOUR, theme.MUTED, 0.5)
        widgets.done_button(canvas, box, self.back)
        if self.daily:
            result = _(ENDINGS[self.daily.ending].name) if self.daily.ending in ENDINGS else ""
            foot = FRect(box.x, box.bottom - 44, box.w / 2 - 120, 44)
            canvas.paragraph(_("Today's game: {result}").format(result=result), foot, colour=theme.MUTED)

    def _draw_bars(self, canvas: Canvas, box: FRect, groups: dict[str, list[Record]]) -> None:
        self.first_row = min(self.first_row, max(0, len(groups) - ROWS))
        shown = [*groups.items()][self.first_row : self.first_row + ROWS]
        height = min(56, box.h / len(shown))
        canvas.spot(Spot(None, box, wheel=self._scroll))
        for index, (name, records) in enumerate(shown):
            row = FRect(box.x, box.y + index * height, box.w - 34, height)
            canvas.text(name, FRect(row.topleft, (170, row.h)), theme.BODY)
            bar = around((row.x + 180 + (row.w - 520) / 2, row.centery), row.w - 520, min(30, height - 8))
            canvas.fill(bar, theme.NIGHT)
            counts, x = Counter(map(_result, records)), bar.x
            for ending, colour in _colours().items():
                if counts[ending]:
                    part = FRect(x, bar.y, bar.w * counts[ending] / len(records), bar.h)
                    canvas.fill(FRect(part.topleft, (max(1, part.w - 1), part.h)), colour)
                    share = f"{counts[ending]} / {len(records)} · {percent(counts[ending] / len(records))}"
                    canvas.spot(Spot((name, ending), part, tip=widgets.says(ending, share)))
                    x = part.right
            canvas.text(
                _summary(records),
                FRect(bar.right + 12, row.y, row.right - bar.right - 12, row.h),
                colour=theme.MUTED,
            )
        widgets.scroll_keys(canvas, "rows", box, self.first_row, len(shown), len(groups), self._scroll)

    def _draw_legend(self, canvas: Canvas, box: FRect, records: list[Record]) -> None:
        counts = Counter(map(_result, records))
        seen = [(ending, colour) for ending, colour in _colours().items() if counts[ending]]
        down = max(3, -(-len(seen) // 3))
        for index, (ending, colour) in enumerate(seen):
            cell = FRect(
                box.x + index % 3 * box.w / 3, box.y + index // 3 * box.h / down, box.w / 3, box.h / down
            )
            canvas.fill(around((cell.x + 7, cell.centery), 14, 14), colour)
            canvas.text(f"{ending} · {counts[ending]}", FRect(cell.x + 22, cell.y, cell.w - 26, cell.h))

    def _draw_scores(self, canvas: Canvas, box: FRect, records: list[Record]) -> None:
        canvas.panel(box, theme.NIGHT)
        canvas.text(
            _("Scores of the latest games"),
            FRect(box.x + 12, box.y + 4, box.w - 24, 24),
            theme.CAPTION,
            theme.GOLD,
        )
        plot = FRect(box.x + 56, box.y + 40, box.w - 80, box.h - 56)
        top = max(BEST_SCORE, *(record.score for record in records))
        for score in 0, 10, 20:
            y = plot.bottom - plot.h * score / top
            canvas.fill(FRect(plot.x, y, plot.w, 1), "#2b3538")
            canvas.text(str(score), FRect(box.x + 10, y - 11, 32, 22), colour=theme.MUTED, align=1)
        step = plot.w / len(records)
        points = [
            Vector2(plot.x + step * (index + 0.5), plot.bottom - plot.h * max(0, record.score) / top)
            for index, record in enumerate(records)
        ]
        for pair in pairwise(point for point, record in zip(points, records, strict=True) if record.won):
            canvas.stroke(pair, theme.GOLD, 1.5)
        for index, (point, record) in enumerate(zip(points, records, strict=True)):
            if record.won:
                widgets.diamond(canvas, point, 13, theme.LAMP)
            else:
                canvas.icon("close", point, 12, theme.DANGER)
            result = _("Team score: {score}").format(score=record.score) if record.won else _result(record)
            tip = widgets.says(record.day, "\n".join(filter(None, (result, record.code))))
            canvas.spot(Spot(("game", index), around((point.x, plot.centery), step, plot.h), tip=tip))


def _result(record: Record) -> str:
    if record.won != (record.ending in WINS):
        return _("Won") if record.won else _("Lost")
    return _(ENDINGS[record.ending].name) if record.ending in ENDINGS else ""


def _colours() -> dict[str, str]:
    """Each result by its name, in the legend's order."""
    names = (_(text.name) for text in ENDINGS.values())
    return {_("Won"): WON, **dict(zip(names, cycle(COLOURS))), _("Lost"): LOST}


def _summary(records: list[Record]) -> str:
    scores = [record.score for record in records if record.won]
    games = ngettext("Won {wins} of {count} game", "Won {wins} of {count} games", len(records))
    text = games.format(wins=len(scores), count=len(records))
    if scores:
        text += " · " + _("score {mean}, best {best}").format(mean=round(fmean(scores)), best=max(scores))
    return text if records else "—"

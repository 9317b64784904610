"""Who plays each seat, and what the humans ask of the computer's."""

from functools import partial

from pygame import FRect

from game.text.cards import ROLES
from game.text.counsel import REQUESTS
from game.text.language import _
from game.text.names import Names
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.board.team_play import TeamPlay
from game.ui.board.tips import role_words
from game.ui.canvas import Canvas
from game.ui.scene import Scene

ROW = 122


class TeamScene(Scene):
    opaque = False

    def __init__(self, app: App, play: TeamPlay) -> None:
        super().__init__(app)
        self.play = play

    def _seat(self, seat: int, computer: bool) -> None:
        others = set(self.play.session.label.computers) - {seat}
        self._request(seat, "", 0)
        self.play.reseat(computers=tuple(sorted(others | {seat} if computer else others)))

    def _request(self, seat: int, kind: str, target: int) -> None:
        others = [request for request in self.play.session.label.requests if request[0] != seat]
        self.play.reseat(requests=(*others, *[(seat, kind, target)] * bool(kind)))

    def _request_kind(self, seat: int, kind: str) -> None:
        self._request(seat, kind, next(iter(self._targets(seat, kind)), 0))

    def _targets(self, seat: int, kind: str) -> dict[int, str]:
        game = self.play.game
        names = Names.of(game.rules.board, game.state)
        if kind == "meet":
            others = sorted(set(range(len(names.roles))) - {seat}, key=self.play.is_computer)
            return {other: names.who(other) for other in others}
        open_towns = [town for town, sealed in enumerate(game.state.sealed) if kind == "guard" or not sealed]
        return {town: names.town(town) for town in open_towns} if kind else {}

    def draw(self, canvas: Canvas) -> None:
        team = self.play.game.state.team
        box = widgets.dialog(canvas, 940, 160 + ROW * len(team), _("The team"))
        for seat in range(len(team)):
            self._draw_seat(canvas, seat, FRect(box.x, box.y + seat * ROW, box.w, ROW - 10))
        widgets.done_button(canvas, box, self.back)

    def _draw_seat(self, canvas: Canvas, seat: int, box: FRect) -> None:
        play = self.play
        member, computer = play.game.state.team[seat], play.is_computer(seat)
        canvas.panel(box, theme.NIGHT)
        widgets.portrait(canvas, member.role, member.sanity > 0, (box.x + 52, box.centery), 80)
        left = FRect(box.x + 104, box.y + 12, 256, 38)
        canvas.text(
            Names.of(play.game.rules.board, play.game.state).who(seat), left, theme.HEADING, theme.LAMP
        )
        players = {False: _("Human"), True: _("Computer")}
        widgets.selector(
            canvas, f"seat {seat}", left.move(0, 48), players, computer, partial(self._seat, seat)
        )
        right = FRect(left.right + 24, left.y, box.right - left.right - 36, left.h)
        if not computer:
            if member.role:
                text = ROLES[member.role]
                rule = role_words(text.sane if member.sanity else text.insane, play.game.state.setup.modules)
                words = FRect(right.topleft, (right.w, box.h - 20))
                canvas.paragraph(rule, words, theme.BODY, theme.MUTED if member.sanity else theme.ELDRITCH)
            return
        kind, target = next(
            (request[1:] for request in play.session.label.requests if request[0] == seat), ("", 0)
        )
        kinds = {"": _("Free hand")} | {kind: _(label) for kind, label in REQUESTS.items()}
        widgets.selector(canvas, f"request {seat}", right, kinds, kind, partial(self._request_kind, seat))
        if targets := self._targets(seat, kind):
            widgets.selector(
                canvas,
                f"target {seat}",
                right.move(0, 48),
                targets,
                target,
                partial(self._request, seat, kind),
            )
        else:
            note = _("Give a standing request, or let it choose.")
            canvas.text(note, right.move(0, 48), colour=theme.MUTED, align=0.5)

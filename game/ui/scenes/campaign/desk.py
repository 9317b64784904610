"""The campaign screen: the route so far, the roster, and the chapter to come."""

from functools import partial

from attrs import evolve
from pygame import FRect

from game.campaign.journey import Journey
from game.campaign.roster import Member
from game.rules.base import FULL_SANITY
from game.text.cards import DIFFICULTIES, MODULE_TEXTS
from game.text.language import _
from game.text.names import listing, role_name
from game.ui import art, cards, theme, widgets
from game.ui.app import App
from game.ui.board.chapter_play import goal_lines
from game.ui.board.tips import plain_card_tip, role_tip
from game.ui.canvas import Canvas, Spot, around, columns
from game.ui.scene import Scene
from game.ui.scenes.campaign.journal import JournalScene, chapter_heading
from game.ui.scenes.painting import PLAIN, is_own_file, paint
from game.ui.scenes.reading import Reader

STOPS_SHOWN = 8


class DeskScene(Scene):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app)
        self.journey = journey
        self.lifted = ""  # The investigator who is to change places with the next one clicked.
        self.first_stop = max(
            0, min(journey.course.number + 2, len(journey.course.book.chapters)) - STOPS_SHOWN
        )
        self.reader = Reader("briefing")

    def danger(self) -> float:
        return 0

    def back(self) -> None:
        if self.lifted:
            self.lifted = ""
        elif self.journey.course.stage == "playing":
            self._go_on()
        else:
            self._leave()

    def _leave(self) -> None:
        self.app.screens.leaving(self.app.screens.title)

    def _go_on(self) -> None:
        screens, journey = self.app.screens, self.journey
        if journey.course.stage == "briefing":
            screens.answer(journey)
        else:
            screens.journey(journey)

    def draw(self, canvas: Canvas) -> None:
        course, screen = self.journey.course, canvas.box
        ahead = course.stage in ("briefing", "playing")
        paint(canvas, (course.chapter if ahead else course.last_chapter).opening.picture, veil=0.73)
        box = around(screen.center, min(1180, screen.w - 32), 696)
        canvas.text(self.journey.name, FRect(box.topleft, (box.w, 42)), theme.TITLE, theme.LAMP, 0.5)
        facts = _(course.book.cover.title), _(DIFFICULTIES[course.progress.difficulty].name)
        about = " · ".join(fact for fact in facts if fact != self.journey.name)
        canvas.text(about, FRect(box.x, box.y + 42, box.w, 22), theme.BODY, theme.MUTED, 0.5)
        self._draw_route(canvas, FRect(box.x, box.y + 72, box.w, 128))
        body = FRect(box.x, box.y + 210, box.w, 424)
        side = FRect(body.right - body.w * 0.42, body.y, body.w * 0.42, body.h)
        self._draw_roster(canvas, FRect(body.topleft, (side.x - body.x - 12, body.h)))
        self._draw_next(canvas, side)
        self._draw_keys(canvas, FRect(box.x, box.bottom - 50, box.w, 50))

    def _draw_keys(self, canvas: Canvas, box: FRect) -> None:
        course, session = self.journey.course, self.journey.session
        journal = partial(self.app.push, JournalScene(self.app, course))
        widgets.button(canvas, "title", FRect(box.topleft, (200, box.h)), _("Title screen"), self._leave)
        widgets.button(canvas, "journal", FRect(box.x + 212, box.y, 160, box.h), _("Journal"), journal)
        if trouble := session.autosave.trouble:
            words = FRect(box.x + 384, box.y, box.w - 660, box.h)
            canvas.paragraph(
                _("Not saved: {cause}.").format(cause=trouble), words, colour=theme.DANGER, align=0.5
            )
        if course.stage != "over":
            label = {"briefing": _("Set out"), "playing": _("Back to the game")}.get(course.stage, _("Go on"))
            key = FRect(box.right - 260, box.y, 260, box.h)
            widgets.button(canvas, "go_on", key, label, self._go_on, primary=True, style=theme.HEADING)

    # The route.

    def _shift_route(self, by: int) -> None:
        self.first_stop = max(
            0, min(len(self.journey.course.book.chapters) - STOPS_SHOWN, self.first_stop + by)
        )

    def _draw_route(self, canvas: Canvas, box: FRect) -> None:
        course = self.journey.course
        numbers = range(len(course.book.chapters))[self.first_stop : self.first_stop + STOPS_SHOWN]
        if len(numbers) < len(course.book.chapters):
            box = box.inflate(-80, 0)
            for icon, x, by in ("left", box.x - 40, -STOPS_SHOWN), ("right", box.right + 6, STOPS_SHOWN):
                widgets.button(
                    canvas, icon, FRect(x, box.y + 24, 34, 34), "", partial(self._shift_route, by), icon=icon
                )
        cells = columns(around(box.center, min(box.w, 220 * len(numbers)), box.h), len(numbers), 4)
        for number, cell in zip(numbers[1:], cells[1:], strict=True):
            colour = theme.GOLD if number <= course.number else theme.EDGE
            canvas.fill(FRect(cell.centerx - cell.w, cell.y + 40, cell.w, 2), colour)
        for number, cell in zip(numbers, cells, strict=True):
            self._draw_stop(canvas, number, cell)

    def _draw_stop(self, canvas: Canvas, number: int, cell: FRect) -> None:
        course, disc = self.journey.course, around((cell.centerx, cell.y + 41), 74, 74)
        chapter, results = course.book.chapters[number], course.progress.results
        result = results[number] if number < len(results) else None
        known = bool(result) or (number == course.number and course.stage in ("briefing", "playing"))
        rim = theme.EDGE if not known else theme.DANGER if result and not result.won else theme.LAMP
        tip, click = widgets.says(chapter_heading(number)), None
        if result:
            verdict = (
                _("Won, with the second goal") if result.excelled else _("Won") if result.won else _("Lost")
            )
            tip = widgets.says(f"{chapter_heading(number)} · {verdict}", _("Watch the replay"))
            click = partial(self.app.screens.chapter_replay, self.journey, number)
        if canvas.spot(Spot(("chapter", number), disc, click, tip, bool(result))) or (known and not result):
            canvas.glow(disc.center, (120, 120), rim, 0.6, 0.5)
        canvas.disc(disc.center, 82, rim)
        canvas.disc(disc.center, 77, theme.NIGHT)
        picture = chapter.opening.picture
        if known:
            shown = PLAIN if not picture or is_own_file(picture) else picture
            canvas.put(art.cameo(shown, canvas.size(disc), (0.25, 0, 0.5, 0.75)), disc.center)
        else:
            canvas.icon("lock", disc.center, 28, theme.DIM)
        if result:
            corner = disc.right - 4, disc.bottom - 8
            canvas.disc(corner, 30, rim)
            canvas.icon(
                "star" if result.excelled else "check" if result.won else "ruin", corner, 19, theme.INK
            )
        words = FRect(cell.x, cell.y + 88, cell.w, 40)
        title = _(chapter.title) if known else chapter_heading(number)
        canvas.paragraph(title, words, theme.BODY, theme.BONE if known else theme.MUTED, 0.5)

    # The roster.

    def _lift(self, role: str) -> None:
        team, lifted, self.lifted = self.journey.course.progress.team, self.lifted, ""
        if lifted in team and role != lifted:
            self.journey.seat(team.index(lifted), role)
        elif lifted and role in team and role != lifted:
            self.journey.seat(team.index(role), lifted)
        elif role != lifted:
            self.lifted = role

    def _hand_over(self, seat: int) -> None:
        session = self.journey.session
        requests = tuple(request for request in session.label.requests if request[0] != seat)
        session.relabel(computers=tuple(sorted(set(session.label.computers) ^ {seat})), requests=requests)

    def _draw_roster(self, canvas: Canvas, box: FRect) -> None:
        course = self.journey.course
        team = course.progress.team
        canvas.panel(box)
        head = FRect(box.x + 16, box.y + 8, box.w - 32, 26)
        taken = canvas.text(_("The team"), head, theme.LABEL, theme.GOLD)
        if course.stage == "briefing":
            hint = (
                _("Now click whom to change places with.")
                if self.lifted
                else _("Click two to change their places.")
            )
            room = FRect(taken.right + 12, head.y, head.right - taken.right - 12, head.h)
            canvas.text(hint, room, colour=theme.LAMP if self.lifted else theme.MUTED, align=1)
        cells = columns(FRect(head.x, head.bottom + 4, min(head.w, 190 * len(team)), 190), len(team), 8)
        for seat, (role, cell) in enumerate(zip(team, cells, strict=True)):
            if role in course.progress.dead:
                continue  # The seat is filled before the next chapter.
            self._draw_member(canvas, course.member(role), cell)
            computer = seat in self.journey.session.label.computers
            tip = widgets.says(
                role_name(role), _("Click to hand this seat to the computer, or to take it back.")
            )
            key, label = FRect(cell.x, cell.bottom + 4, cell.w, 30), _("Computer") if computer else _("Human")
            switch = partial(self._hand_over, seat)
            widgets.button(
                canvas, ("seat", seat), key, label, switch, glowing=computer, tip=tip, style=theme.BODY
            )
        reserves = [member for member in course.progress.roster if member.role not in team]
        head = head.move(0, 264)
        canvas.text(_("Resting"), head, theme.LABEL, theme.GOLD)
        for index, role in enumerate(course.progress.dead):
            grave = around((head.right - 13 - index * 28, head.centery), 26, 26)
            canvas.put(
                art.cameo(art.portrait_of(role, False), canvas.size(grave), art.FACE), grave.center, 0.6
            )
            canvas.icon("close", grave.center, 22, theme.BLOOD)
            canvas.spot(Spot(("gone", role), grave, tip=widgets.says(role_name(role), _("Gone for good."))))
        for member, cell in zip(
            reserves, columns(FRect(head.x, head.bottom + 2, head.w, 116), 5, 8), strict=False
        ):
            self._draw_member(canvas, member, cell)

    def _draw_member(self, canvas: Canvas, member: Member, box: FRect) -> None:
        role, briefing = member.role, self.journey.course.stage == "briefing"
        lift = partial(self._lift, role) if briefing else None
        modules = self.journey.course.chapter.modules if briefing else ()
        hovered = canvas.spot(
            Spot(("role", role), box, lift, lambda: evolve(role_tip(role, True, modules), shy=True), briefing)
        )
        if role == self.lifted or (hovered and briefing):
            canvas.halo(box, alpha=1 if role == self.lifted else 0.5)
        canvas.panel(box, theme.NIGHT, theme.LAMP if role == self.lifted else theme.EDGE)
        picture = FRect(box.x + 4, box.y + 4, box.w - 8, box.h - 50)
        canvas.picture(art.portrait_of(role), picture, (0, 0.08, 1, 0.8))
        canvas.text(
            role_name(role), FRect(box.x + 3, picture.bottom + 2, box.w - 6, 22), theme.LABEL, align=0.5
        )
        for point in range(FULL_SANITY):
            centre, full = (box.centerx + (point - 1.5) * 17, box.bottom - 13), point < member.sanity
            canvas.disc(centre, 13, theme.SANITY if full else "#5b7482", 0 if full else 1.3)
        for name in member.keepsakes[:1]:
            _draw_cameo(canvas, name, around((picture.right - 20, picture.y + 20), 32, 32), role)
        for index, name in enumerate(member.scars):
            step = min(26, (picture.w - 28) / max(1, len(member.scars) - 1))
            scar = around((picture.x + 14 + index * step, picture.bottom - 14), 22, 22)
            _draw_cameo(canvas, name, scar, role, theme.DANGER)

    # What comes next.

    def _draw_next(self, canvas: Canvas, box: FRect) -> None:
        course = self.journey.course
        canvas.panel(box, edge=theme.GOLD)
        inside = box.inflate(-32, -20)
        if course.stage in ("briefing", "playing"):
            title = _(course.chapter.title)
            paragraphs = [text for text, _colour in goal_lines(course.chapter)]
            paragraphs += [_(variation.say) for variation in course.variations]
            in_play = [_(MODULE_TEXTS[name].name) for name in course.chapter.modules]
            paragraphs += [_("In play: {modules}.").format(modules=listing(in_play))] if in_play else []
        elif course.stage == "over":
            title = _("The campaign is won") if course.is_won else _("The campaign is lost")
            paragraphs = _(course.finale.text).split("\n") if course.last_chapter.endings else []
        else:
            title, paragraphs = _("Between chapters"), [_("There is more to decide before the next chapter.")]
        if course.lost_towns:
            paragraphs.append(
                _("Lost to the cult: {towns}.").format(towns=listing([*dict.fromkeys(course.lost_towns)]))
            )
        canvas.text(title, FRect(inside.topleft, (inside.w, 30)), theme.HEADING, theme.LAMP)
        words = FRect(inside.x, inside.y + 36, inside.w + 8, inside.h - 36 - 52 * bool(course.boons))
        self.reader.draw(canvas, paragraphs, words, theme.Style("text", 17))
        if course.boons:
            row = FRect(inside.x, inside.bottom - 42, inside.w, 42)
            left = canvas.text(_("Boons"), row, theme.LABEL, theme.GOLD).right + 30
            step = min(46, (row.right - left - 18) / max(1, len(course.boons) - 1))
            for index, boon in enumerate(course.boons):
                _draw_cameo(canvas, boon, around((left + step * index, row.centery), 36, 36))


def _draw_cameo(canvas: Canvas, name: str, box: FRect, holder: str = "", rim: str = theme.GOLD) -> None:
    canvas.disc(box.center, box.w + 4, rim)
    canvas.put(art.cameo(cards.picture_of(name), canvas.size(box)), box.center)
    canvas.spot(Spot(("card", name, holder), box, tip=partial(plain_card_tip, name)))

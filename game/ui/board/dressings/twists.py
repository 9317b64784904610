"""The chapters' twists, and the towns that earlier chapters lost."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

from pygame import Vector2

from game.engine.game import Game
from game.engine.records import Action
from game.rules.moves import on_open_gate
from game.text.language import _
from game.text.modules.twists import TWISTS
from game.text.names import Names
from game.text.numbers import say
from game.text.reasons import REASONS
from game.twists.bearings import BEARINGS, Bearings
from game.twists.boons import BOONS, LEGACY, Legacy
from game.twists.pages import PAGES, TAKE_PAGE, Pages
from game.twists.sleepwalker import SLEEPWALKER, Sleepwalker
from game.twists.tide import TIDE, Tide
from game.twists.witnesses import WITNESSES, Witnesses, is_silent
from game.ui import cards, theme
from game.ui.board import tips
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease
from game.ui.board.dressing import DRESSINGS, Badge, Dressing, Token
from game.ui.board.flourishes import caption, ripple, sparks
from game.ui.board.roads import along
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.board.tokens import draw_token, token_feet
from game.ui.canvas import Canvas, Tip

SEA = "#58c7b8"


def twist_tip(name: str, first: str) -> Tip:
    return Tip(
        _(TWISTS[name].name),
        (*[(first, theme.LAMP)] * bool(first), (say(TWISTS[name].rule), theme.BONE)),
        page="twists",
    )


class _Pages(Dressing):
    def tokens(self, game: Game) -> Iterable[Token]:
        return (Token(place, "page", verb=TAKE_PAGE.name) for place in Pages.of(game.state).places)

    def tip(self, game: Game, target: Target) -> Tip | None:
        clue = Names.of(game.rules.board, game.state).cards([game.routes.town_of[target.where]])
        return twist_tip(PAGES.name, clue) if target.what == "page" else None


class _Tide(Dressing):
    def tokens(self, game: Game) -> Iterable[Token]:
        tide = Tide.of(game.state)
        return (Token(place, "tide", faint=place != tide.place()) for place in tide.places)

    def tip(self, game: Game, target: Target) -> Tip | None:
        if target.what != "tide":
            return None
        return twist_tip(TIDE.name, next(iter(self.place_lines(game, target.where)))[0])

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        tide = Tide.of(game.state)
        for ahead in range(len(tide.places)):
            if tide.place(ahead) == place:
                later = _("A wave breaks here after turn {turn}.").format(
                    turn=max(1, game.state.turn) + ahead
                )
                yield later if ahead else _("A wave breaks here after this turn."), SEA


class _Sleepwalker(Dressing):
    def tokens(self, game: Game) -> Iterable[Token]:
        return (Token(place, "surveyor") for place in Sleepwalker.of(game.state).places[:1])

    def draw_on_map(self, canvas: Canvas, stage: Stage) -> None:
        """Her footprints, ahead of her."""
        site = stage.camera.site
        for road in pairwise(Sleepwalker.of(stage.state).places):
            course = stage.course(*road)
            for share in 0.42, 0.5, 0.58:
                canvas.disc(along(course, share), site * 0.13, theme.INK)
                canvas.disc(along(course, share), site * 0.09, theme.WHITE)

    def tip(self, game: Game, target: Target) -> Tip | None:
        if target.what != "surveyor":
            return None
        way = [*map(Names.of(game.rules.board, game.state).place, Sleepwalker.of(game.state).places[1:])]
        ahead = (
            _("Her way: {places}.").format(places=", ".join(way))
            if way
            else _("She is safe, and stays here.")
        )
        return twist_tip(SLEEPWALKER.name, ahead)


class _Witnesses(Dressing):
    def tokens(self, game: Game) -> Iterable[Token]:
        return (Token(place, "witness") for place in Witnesses.of(game.state).places)

    def tip(self, game: Game, target: Target) -> Tip | None:
        return twist_tip(WITNESSES.name, "") if target.what == "witness" else None

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        if place in Witnesses.of(game.state).places:
            yield _("A witness waits here."), theme.LAMP
        elif on_open_gate(game, place) and is_silent(game, game.routes.town_of[place]):
            yield _(REASONS["witness_unheard"]), theme.DANGER


class _Bearings(Dressing):
    def tokens(self, game: Game) -> Iterable[Token]:
        return (Token(gate, "bearing") for gate in Bearings.of(game.state).places if on_open_gate(game, gate))

    def tip(self, game: Game, target: Target) -> Tip | None:
        return twist_tip(BEARINGS.name, "") if target.what == "bearing" else None


class _Legacy(Dressing):
    def badges(self, game: Game) -> Iterator[Badge]:
        for name in filter(game.state.effects.__contains__, BOONS):
            yield Badge("", "", partial(tips.plain_card_tip, name), picture=cards.picture_of(name))

    def tokens(self, game: Game) -> Iterable[Token]:
        return (Token(game.routes.gates[town], "ruin") for town in Legacy.of(game.state).lost_towns)

    def tip(self, game: Game, target: Target) -> Tip | None:
        if target.what != "ruin":
            return None
        title = _("{town} was lost").format(town=Names.of(game.rules.board, game.state).town_at(target.where))
        return Tip(
            title,
            ((_("Every chapter starts with cultists around its gate."), theme.DANGER),),
            page="campaign",
        )


DRESSINGS.update(
    {
        PAGES.name: _Pages(),
        TIDE.name: _Tide(),
        SLEEPWALKER.name: _Sleepwalker(),
        WITNESSES.name: _Witnesses(),
        BEARINGS.name: _Bearings(),
        LEGACY.name: _Legacy(),
    }
)


def _ways_to_a_page(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    yield way(_("Pick up the page"), "page", Target("token", action.place, "page"))


WAYS[TAKE_PAGE.name] = _ways_to_a_page


@animates("page_taken")
def _page_flies_to_the_hand(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event

    def draw(canvas: Canvas, progress: float) -> None:
        start, end = token_feet(stage, event.place), stage.anchor(("hand", event.seat))
        centre = start.lerp(end, ease(progress)) - Vector2(0, 60 * arc(progress))
        if progress < 0.4:
            draw_token(canvas, "page", centre, stage.camera.site)
        else:
            canvas.put(cards.face(event.cards[0], (canvas.px(50), canvas.px(70))), centre)

    return Clip(0.7, draw, "page", shows_at=1, hides=("page", event.place), on_map=False)


@animates("page_burned", "surveyor_lost")
def _token_is_lost(cue: Cue) -> Clip:
    stage, place, burned = cue.stage, cue.event.place, cue.event.kind == "page_burned"
    colour, words = (
        ("#ffab3d", _("The page burns")) if burned else (theme.ELDRITCH, _("The Surveyor is lost"))
    )

    def draw(canvas: Canvas, progress: float) -> None:
        feet, site = token_feet(stage, place), stage.camera.site
        if not burned:
            feet = feet.lerp(stage.camera.at(place), ease(progress))
        canvas.glow(feet - Vector2(0, site * 0.3), (site * 1.2, site * 1.2), colour, arc(progress), 0.3)
        draw_token(canvas, "page" if burned else "surveyor", feet, site, 1 - progress)
        sparks(canvas, feet - Vector2(0, site * 0.3), site * 0.7, colour, progress)
        caption(canvas, words, feet - Vector2(0, site), theme.DANGER, appear(progress, 0.1))

    return Clip(1.1 if burned else 1.8, draw, "cultist_burn" if burned else "shoggoth_leave")


@animates("wave_held", "wave_broke")
def _wave_breaks(cue: Cue) -> Clip:
    stage, place, held = cue.stage, cue.event.place, cue.event.kind == "wave_held"

    def draw(canvas: Canvas, progress: float) -> None:
        centre, site = stage.camera.at(place), stage.camera.site
        reach = arc(progress) * 0.4 if held else ease(progress)
        feet = token_feet(stage, place).lerp(centre + Vector2(0.3, 0.35) * site, reach)
        draw_token(canvas, "tide", feet, site * 1.4, 1 - progress**3)
        ripple(canvas, centre + Vector2(0, site * 0.3), site * 2.2, theme.LAMP if held else SEA, progress)
        sparks(canvas, feet, site * 0.8, theme.WHITE, progress)
        if held:
            caption(canvas, _("Held back"), centre - Vector2(0, site), theme.GOOD, appear(progress, 0.1))

    return Clip(0.6, draw, "tide")


@animates("surveyor_walked")
def _surveyor_walks(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event

    def draw(canvas: Canvas, progress: float) -> None:
        feet = token_feet(stage, event.origin).lerp(token_feet(stage, event.place), ease(progress))
        draw_token(canvas, "surveyor", feet, stage.camera.site)

    return Clip(0.55, draw, "step", hides=("surveyor", event.place))

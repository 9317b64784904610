"""The twists of the campaign's last act: the star, the survey stations and the bell."""

from collections.abc import Iterable, Iterator

from pygame import Vector2

from game.engine.game import Game
from game.engine.records import Action
from game.expansion.ancients.battle import starting_doom
from game.expansion.hills.horror import sentinel_hill
from game.rules.moves import on_open_gate
from game.text.language import _
from game.text.reasons import REASONS
from game.twists.conjunction import CONJUNCTION, Conjunction, next_gate
from game.twists.sightings import SIGHTINGS, Sightings, is_held_open
from game.twists.summons import RING, SUMMONS, Summons
from game.ui import theme
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.clips import Clip, Cue, animates, appear, arc, ease
from game.ui.board.dressing import DRESSINGS, Dressing, Token
from game.ui.board.dressings.twists import twist_tip
from game.ui.board.flourishes import caption, ripple, sparks
from game.ui.board.stage import Stage
from game.ui.board.targets import Target
from game.ui.board.tokens import draw_token, token_feet
from game.ui.canvas import Canvas, Tip

STARLIGHT = "#b9d4ff"
MOTES = 11
DOTS_IN_A_SIGHT_LINE = 28


def _crown(canvas: Canvas, stage: Stage, place: int, colour: str) -> None:
    """An arch of lights over a location, where a token alone would be lost among the others."""
    site, centre = stage.camera.site, stage.camera.at(place)
    canvas.glow(centre - Vector2(0, site * 0.3), (site * 2, site * 1.8), colour, 0.25, 0.2)
    for mote in range(MOTES):
        spot = centre + Vector2(0, -site * 0.72).rotate(mote * 200 / (MOTES - 1) - 100)
        canvas.disc(spot, site * 0.15, theme.INK)
        canvas.disc(spot, site * 0.11, colour)


class _Conjunction(Dressing):
    def tokens(self, game: Game) -> Iterable[Token]:
        here = Conjunction.of(game.state).place
        return (Token(gate, "star", faint=gate != here) for gate in dict.fromkeys((here, next_gate(game))))

    def draw_on_map(self, canvas: Canvas, stage: Stage) -> None:
        _crown(canvas, stage, Conjunction.of(stage.state).place, STARLIGHT)

    def tip(self, game: Game, target: Target) -> Tip | None:
        if target.what != "star":
            return None
        return twist_tip(CONJUNCTION.name, " ".join(text for text, _ in self.place_lines(game, target.where)))

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        if place == Conjunction.of(game.state).place:
            yield _("The star stands here."), STARLIGHT
        if place == next_gate(game) and on_open_gate(game, place):
            yield _("After this round the star drops a monster here."), STARLIGHT


class _Sightings(Dressing):
    def tokens(self, game: Game) -> Iterable[Token]:
        return (Token(place, "station") for place in Sightings.of(game.state).places)

    def draw_on_map(self, canvas: Canvas, stage: Stage) -> None:
        for place in Sightings.of(stage.state).places:
            _crown(canvas, stage, place, theme.LAMP)

    def tip(self, game: Game, target: Target) -> Tip | None:
        return twist_tip(SIGHTINGS.name, "") if target.what == "station" else None

    def place_lines(self, game: Game, place: int) -> Iterator[tuple[str, str]]:
        if place in Sightings.of(game.state).places:
            yield _("End a move here to take a sighting."), theme.LAMP
        if on_open_gate(game, place) and is_held_open(game):
            yield _(REASONS["horror_lives"]), theme.DANGER


class _Summons(Dressing):
    def tokens(self, game: Game) -> Iterable[Token]:
        return (Token(place, "bell", verb=RING.name) for place in Summons.of(game.state).places)

    def tip(self, game: Game, target: Target) -> Tip | None:
        if target.what != "bell":
            return None
        return twist_tip(
            SUMMONS.name,
            _("Rung now, it brings the Ancient One with {doom} doom.").format(doom=starting_doom(game)),
        )


DRESSINGS.update({CONJUNCTION.name: _Conjunction(), SIGHTINGS.name: _Sightings(), SUMMONS.name: _Summons()})


def _ways_to_the_bell(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    label = _("Ring the bell: begin the final battle")
    yield way(label, "goal", Target("token", action.place, "bell"), confirm=True)


WAYS[RING.name] = _ways_to_the_bell


@animates("star_wandered")
def _star_crosses_the_sky(cue: Cue) -> Clip:
    stage, event = cue.stage, cue.event

    def draw(canvas: Canvas, progress: float) -> None:
        site = stage.camera.site
        feet = token_feet(stage, event.origin).lerp(token_feet(stage, event.place), ease(progress))
        feet -= Vector2(0, site * 1.2 * arc(progress))
        canvas.glow(feet - Vector2(0, site * 0.4), (site * 1.6, site * 1.6), STARLIGHT, arc(progress), 0.3)
        draw_token(canvas, "star", feet, site)

    return Clip(0.6, draw, "relic", hides=("star", event.place))


@animates("sighting_taken")
def _a_line_runs_to_the_hill(cue: Cue) -> Clip:
    stage, place = cue.stage, cue.event.place

    def draw(canvas: Canvas, progress: float) -> None:
        site, feet = stage.camera.site, token_feet(stage, place)
        eye, hill = feet - Vector2(0, site * 0.5), stage.camera.at(sentinel_hill(stage.game))
        for dot in range(round(DOTS_IN_A_SIGHT_LINE * min(1, 2 * progress)) + 1):
            centre = eye.lerp(hill, dot / DOTS_IN_A_SIGHT_LINE)
            canvas.disc(centre, site * 0.13, theme.INK)
            canvas.disc(centre, site * 0.09, theme.LAMP)
        if progress > 0.5:
            sparks(canvas, hill, site * 0.8, theme.LAMP, 2 * progress - 1)
        draw_token(canvas, "station", feet, site, 1 - progress**3)
        caption(canvas, _("Sighting taken"), feet - Vector2(0, site), theme.GOOD, appear(progress, 0.1))

    return Clip(1.0, draw, "page")


@animates("bell_rung")
def _bell_tolls(cue: Cue) -> Clip:
    stage, place = cue.stage, cue.event.place

    def draw(canvas: Canvas, progress: float) -> None:
        site = stage.camera.site
        for late in 0, 0.2, 0.4:
            if 0 < (share := (progress - late) / 0.6) < 1:
                ripple(canvas, token_feet(stage, place), site * 7, theme.LAMP, share)

    return Clip(1.4, draw, "doom")

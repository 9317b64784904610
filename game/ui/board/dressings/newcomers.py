"""The newcomers' own actions and questions."""

from collections.abc import Iterator

from game.engine.game import Game
from game.engine.records import Action
from game.expansion.newcomers import ESCORT, FORESEE, NEWCOMERS, SINGER, Newcomers, Song, Vision
from game.rules.base import PASS
from game.text.cards import ROLES
from game.text.language import N_, _
from game.text.names import Names
from game.text.numbers import say
from game.ui import theme
from game.ui.board.choices import WAYS, Choice, Way
from game.ui.board.dressing import DRESSINGS, Dressing
from game.ui.board.dressings.common import portrait_face, summoning_face
from game.ui.board.picker import HEADINGS
from game.ui.board.spreads import Entry, Spread, spreads
from game.ui.board.targets import Target, button


class _Newcomers(Dressing):
    def seat_lines(self, game: Game, seat: int) -> Iterator[tuple[str, str]]:
        if game.state.team[seat].role == SINGER.id and Newcomers.of(game.state).sung:
            yield _("She has sung her song."), theme.LAMP


DRESSINGS[NEWCOMERS.name] = _Newcomers()


def _ways_to_foresee(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    yield way(_("See the next summoning cards"), "power", button("power"))


def _ways_to_escort(action: Action, game: Game, way: Way) -> Iterator[Choice]:
    path = button("power"), Target("seat", action.other), Target("place", action.place)
    yield way(_("Take the {other} to the {place}"), "ally", *path)


WAYS.update({FORESEE.name: _ways_to_foresee, ESCORT.name: _ways_to_escort})
HEADINGS["ally"] = N_("Take someone along")


@spreads(Vision)
def _vision(game: Game, question: Vision) -> Spread:
    names, buries = Names.of(game.rules.board, game.state), {a.place: a for a in game.legal_actions()}
    entries = [
        Entry(buries.get(place), names.place(place), "", summoning_face(place))
        for place in question.places(game)
    ]
    if PASS in game.legal_actions():
        return Spread(
            _("The next summoning cards"), [*entries, Entry(PASS, _("Go on"))], as_cards=True, shows_only=True
        )
    return Spread(_("Put one at the bottom"), entries, as_cards=True)


@spreads(Song)
def _song(game: Game, question: Song) -> Spread:
    role, sane = ROLES[SINGER.id], game.state.team[question.seat].sanity
    sing, _pass = game.legal_actions()
    entries = [
        Entry(sing, _("Sing"), say(role.sane if sane else role.insane)),
        Entry(PASS, _("Keep the song for later")),
    ]
    place = Names.of(game.rules.board, game.state).place(question.place)
    text = _("A ritual is about to be completed at the {place}.").format(place=place)
    return Spread(_("One song"), entries, text, portrait_face(game, question.seat))

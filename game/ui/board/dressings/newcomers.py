"""The newcomers' own actions and questions."""

from collections.abc import Iterator

from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.vocabulary import gain
from game.expansion.newcomers import ESCORT, FORESEE, NEWCOMERS, SINGER, SONGS_PRICE, Newcomers, Song, Vision
from game.rules.base import PASS
from game.text.language import N_, _
from game.text.modules.effects import price_in_words
from game.text.names import Names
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
        Entry(buries.get(place), names.place(place), "", summoning_face(game, place))
        for place in question.places(game)
    ]
    if PASS in game.legal_actions():
        return Spread(
            _("The next summoning cards"), [*entries, Entry(PASS, _("Go on"))], as_cards=True, shows_only=True
        )
    return Spread(_("Put one at the bottom"), entries, as_cards=True)


@spreads(Song)
def _song(game: Game, question: Song) -> Spread:
    price = () if game.state.team[question.seat].sanity else gain(discard=-SONGS_PRICE)
    terms = [_("Pay {price}.").format(price=price_in_words(price))] * bool(price) + [
        _("The ritual is cancelled.")
    ]
    sing, _pass = game.legal_actions()
    entries = [
        Entry(sing, _("Sing"), " ".join(terms)),
        Entry(PASS, _("Keep the song for later")),
    ]
    place = Names.of(game.rules.board, game.state).place(question.place)
    text = _("A ritual is about to be completed at the {place}.").format(place=place)
    return Spread(_("One song"), entries, text, portrait_face(game, question.seat))

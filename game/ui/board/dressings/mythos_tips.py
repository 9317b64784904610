"""The large cards that hovering shows: a monster's, and a Mythos card's."""

from collections.abc import Iterator
from functools import partial

from game.engine.board import BLACK, COLOURS, WHITE
from game.engine.game import Game
from game.engine.records import NONE
from game.expansion.common.checks import chance_to_pass
from game.expansion.common.sheets import FIGHT
from game.expansion.mythos import fights
from game.expansion.mythos.deck import CARDS
from game.expansion.mythos.monsters import OUTSKIRTS, SKY, STILL, Mythos, monster_called, traits_of
from game.expansion.mythos.movement import MONSTERS_MOVE, courses
from game.expansion.town.using import dice_of
from game.rules.base import FINALE
from game.text.cards import card_picture, card_rule
from game.text.language import _, ngettext, noun
from game.text.modules import mythos_cards as words
from game.text.names import Names, card_title, percent
from game.ui import art, theme
from game.ui.board.dressings.common import dice_for_leads
from game.ui.board.dressings.mythos_odds import check_odds
from game.ui.canvas import Tip

Line = tuple[str, str]


def courses_on_a_star(game: Game, name: str) -> list[list[tuple[int, ...]]]:
    """For each colour."""
    moves = game.adjust(MONSTERS_MOVE, game.state.active, True) and game.state.phase != FINALE
    return [courses(game, name, colour) if moves else [] for colour in COLOURS]


def _next_move(game: Game, name: str) -> str:
    names, ways = Names.of(game.rules.board, game.state), courses_on_a_star(game, name)
    goals = [
        _(" or ").join(_("the Sky") if way[-1] == SKY else names.place(way[-1]) for way in tied)
        for tied in ways
    ]
    if goals[BLACK] != goals[WHITE]:
        return _("Black star: {black}. White star: {white}.").format(black=goals[BLACK], white=goals[WHITE])
    if goals[BLACK]:
        return _("On any star: {place}.").format(place=goals[BLACK])
    still = traits_of(game, game.state.active, name).gait == STILL
    return "" if still else _("As things stand, a star will not move it.")


def _odds(game: Game, name: str) -> Iterator[Line]:
    seat = game.state.active
    member, fight = game.state.team[seat], fights.fight_check(game, seat, name)
    if not member.role:
        return
    # A fight that is on offer has its odds at the head of the tip, with its cost.
    if not any(
        (action.kind, action.name) == (fights.FIGHT_MONSTER.name, name) for action in game.legal_actions()
    ):
        yield _("To defeat it in one round: {odds}.").format(odds=check_odds(game, fight)), theme.GOOD
    if bought := dice_for_leads(game, seat, FIGHT):
        best = chance_to_pass(dice_of(game, fight) + bought, fight.wanted(game))
        yield _("Spending every lead on the fight: {chance}.").format(chance=percent(best)), theme.GOOD
    here = not member.away and Mythos.of(game.state).monsters.get(name) == member.place
    if here and name not in fights.blockers(game, seat):
        yield _("You have evaded it."), theme.GOOD
    else:
        sneak = fights.sneak_check(game, seat, name)
        yield _("To sneak past: {odds}.").format(odds=check_odds(game, sneak)), theme.GOOD


def monster_tip(game: Game, name: str) -> Tip:
    mythos, monster = Mythos.of(game.state), monster_called(game, name)
    traits, lines = traits_of(game, game.state.active, name), list[Line]()
    lines.append((words.statistics(traits), theme.GOLD))
    if wounds := mythos.wounds.get(name):
        lines.append((ngettext("{count} wound", "{count} wounds", wounds).format(count=wounds), theme.DANGER))
    lines += [(text, theme.BONE) for text in (*words.powers(traits), *words.nature(monster))]
    if mythos.monsters.get(name, OUTSKIRTS) != OUTSKIRTS:
        lines += [*_odds(game, name), (_next_move(game, name), theme.ELDRITCH)]
    colour = theme.ELDRITCH
    if monster.emblem != NONE:
        town, colour = game.rules.board.towns[monster.emblem], theme.TOWN_LIGHTS[monster.emblem]
        lines.append((_("Sealing {town} returns it to the cup.").format(town=town), colour))
    picture = partial(art.cover, card_picture(name))
    return Tip(card_title(name), tuple(line for line in lines if line[0]), picture, colour, page=monster.kind)


def omens(game: Game, name: str) -> Iterator[Line]:
    """The gate that the card names, and its place in the hills."""
    card, board = CARDS[name], game.rules.board
    yield words.gate_in_words(card, board.towns), theme.DANGER if card.red else theme.MUTED
    if board.railway:
        yield _("In the hills it names: {place}.").format(place=noun(card.hill)), theme.MUTED


def mythos_tip(game: Game, name: str) -> Tip:
    card, mythos = CARDS[name], Mythos.of(game.state)
    kind = _(words.CARD_KINDS[type(card)])
    if name == mythos.rumor:
        kind = f"{kind} · {Names.of(game.rules.board, game.state).place(mythos.rumor_at)}"
    lines = (kind, theme.GOLD), (card_rule(name), theme.BONE), *omens(game, name), (_(card.story), theme.DIM)
    colour = theme.BLOOD if card.red else theme.GOLD
    return Tip(card_title(name), lines, partial(art.cover, card_picture(name)), colour, page=name)

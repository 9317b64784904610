"""Small campaigns to test with, and short cuts through a chapter."""

import tomli_w

from game.campaign.course import Course
from game.campaign.dealing import deal_chapter
from game.campaign.journey import Journey
from game.campaign.reading import DEFAULT_CAMPAIGN, book_in, load_book
from game.engine.game import Game
from game.engine.state import Setup
from game.expansion.ancients.battle import FALLEN
from game.expansion.ancients.cards import Ancients
from game.expansion.common.sheets import ACTED, Sheets
from game.expansion.mythos.monsters import Mythos
from game.rules.base import CLUES_TO_SEAL, WIN
from game.rules.turn import END, TakeAction
from game.storage.session import Session
from game.twists.bearings import Bearings
from game.twists.sightings import Sightings
from game.twists.twist import twist_in
from game.twists.witnesses import Witnesses

TEAM = Setup(1, 2, investigators=("doctor", "hunter"))
CHOICE = {
    "question": "Which way?",
    "options": [{"mark": way, "label": f"Go {way}", "say": f"You went {way}."} for way in ("north", "south")],
}


def shipped():
    return book_in(DEFAULT_CAMPAIGN)


def chapter(**changes):
    passages = {name: {"text": f"The {name} passage."} for name in ("opening", "won", "lost")}
    return {"title": "A Chapter", "town": "Arkham", "goal": {"say": "Seal them."}} | passages | changes


def write_campaign(folder, *chapters, **cover):
    folder.mkdir(parents=True, exist_ok=True)
    names = [f"{number}.toml" for number in range(1, len(chapters) + 1)]
    cover = {"title": "My Own", "blurb": "A short one.", "chapters": names} | cover
    for name, table in zip(["campaign.toml", *names], [cover, *chapters], strict=True):
        (folder / name).write_text(tomli_w.dumps(table), encoding="utf-8")
    return folder


def course_of(folder, *chapters, setup=TEAM):
    return Course.begin(load_book(write_campaign(folder, *chapters)), setup)


def dealt(course):
    game = Game(*deal_chapter(course))
    game.advance()
    return game


def last_state(course, result):
    """A table on which the chapter is "lost", "won" or "excelled" in."""
    state, goal, second = dealt(course).state, course.chapter.goal, course.chapter.second_goal
    won = goal.ending or WIN
    state.ending = won if result != "lost" else "cthulhu" if won != "cthulhu" else "deck"
    if twist := twist_in(state):
        twist.tally = 99 if result == "excelled" else goal.tally or 0
    if result == "won" and second and second.holds(state):
        state.turn = goal.by_turn or 100
        if second.most_terror is not None:
            Sheets.of(state).terror = second.most_terror + 1
        if second.most_gone == 0:
            state.team[0].away = FALLEN
    return state


def through(course, *results):
    """Plays so many chapters, with the first answer to everything, up to the next briefing or the end."""
    for result in results:
        course = onward(course.answered().concluded(last_state(course, result)))
    return course


def onward(course):
    while course.stage not in ("briefing", "over"):
        course = course.answered(course.options()[0])
    return course


def one_seal_from_a_win(session):
    """Rigs the table of a chapter in play, and gives the action that wins it."""
    game = session.game
    state, town = game.state, game.state.sealed.index(False)
    member = state.team[state.active]
    state.sealed[:] = [other != town for other in range(len(state.sealed))]
    state.used.append(ACTED)  # Or Mania would ask for a move first.
    state.discards += member.hand
    member.place, member.hand = game.routes.gates[town], [town] * CLUES_TO_SEAL
    for clue in member.hand:
        piles = state.deck, state.discards, *(other.hand for other in state.team if other is not member)
        next(pile for pile in (*piles, state.boxed) if clue in pile).remove(clue)
    state.stack[:] = [TakeAction(state.active)]
    session.game = Game(game.rules, state, patient=True)
    return next(action for action in session.game.legal_actions() if action.kind == "seal")


def win(journey):
    """Whatever the twist puts in the way of the last seal is cleared first."""
    session = journey.session
    twist = twist_in(session.game.state)
    if isinstance(twist, Witnesses | Bearings):
        twist.places.clear()
    elif isinstance(twist, Sightings):
        twist.slain = True
    if Mythos.tag in session.game.state.parts:
        Mythos.of(session.game.state).monsters.clear()
    session.decide(one_seal_from_a_win(session))
    while not session.game.outcome:
        Ancients.of(session.game.state).doom = 0
        session.decide(session.game.legal_actions()[0])
    assert journey.is_victory


def lose(journey):
    session = journey.session
    while not session.game.outcome:
        actions = session.game.legal_actions()
        session.decide(END if END in actions else actions[0])
    assert not journey.is_victory


def step(journey, chance):
    """One decision of any kind, at random."""
    if journey.is_decided:
        journey.retry() if chance.random() < 0.3 else journey.conclude()
    elif journey.course.stage == "playing":
        journey.session.decide(chance.choice(journey.session.game.legal_actions()))
    else:
        journey.answer(chance.choice(journey.course.options()))


def reopened(journey):
    journey.session.autosave.wait()
    return Journey(Session.resume(journey.session.autosave.path))

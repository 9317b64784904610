"""Plays whole campaigns without a window, going on after each loss."""

from random import Random

from attrs import evolve

from game.ai.agents import AGENTS
from game.ai.simulate import Tally
from game.campaign.book import Book
from game.campaign.course import Course
from game.campaign.dealing import deal_chapter
from game.engine.game import Game
from game.engine.state import Setup


def with_the_sanest(course: Course) -> Course:
    """Anyone in the team gives up their seat to a reserve of sounder mind."""
    for seat, role in enumerate(course.progress.team):
        reserves = [member for member in course.progress.roster if member.role not in course.progress.team]
        best = max(reserves, key=lambda member: member.sanity + len(member.keepsakes), default=None)
        sitting = course.member(role)
        if best and best.sanity + len(best.keepsakes) > sitting.sanity + len(sitting.keepsakes):
            course = course.seated(seat, best.role)
    return course


def play_campaign(course: Course, agent: str, chance: Random, tally: Tally) -> Course:
    """Keepsakes, boons and the story's choices are taken at random."""
    while course.stage != "over":
        if course.stage == "briefing":
            course = with_the_sanest(course)
        if course.stage == "playing":
            game = Game(*deal_chapter(course))
            game.advance()
            tally.play_out(game, AGENTS[agent], chance)
            course = course.concluded(game.state)
        else:
            course = course.answered(chance.choice(course.options()))
    return course


def play_campaigns(book: Book, setup: Setup, agent: str, seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        course = Course.begin(book, evolve(setup, seed=seed))
        results = play_campaign(course, agent, Random(f"agent {seed}"), tally).progress.results
        tally.chapters.update((number, result.won) for number, result in enumerate(results))
        tally.endings[results[-1].ending] += 1
        tally.wins += results[-1].won
    return tally

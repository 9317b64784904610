"""The rules that only a campaign's chapters use: each chapter's twist, and what earlier ones left behind."""

from game.twists.bearings import BEARINGS
from game.twists.conjunction import CONJUNCTION
from game.twists.pages import PAGES
from game.twists.sightings import SIGHTINGS
from game.twists.sleepwalker import SLEEPWALKER
from game.twists.summons import SUMMONS
from game.twists.tide import TIDE
from game.twists.witnesses import WITNESSES

TWISTS = {
    module.name: module
    for module in (PAGES, TIDE, SLEEPWALKER, WITNESSES, BEARINGS, CONJUNCTION, SIGHTINGS, SUMMONS)
}

"""The rules that only a campaign's chapters use: each chapter's twist, and what earlier ones left behind."""

from game.twists.pages import PAGES
from game.twists.sleepwalker import SLEEPWALKER
from game.twists.tide import TIDE

TWISTS = {module.name: module for module in (PAGES, TIDE, SLEEPWALKER)}

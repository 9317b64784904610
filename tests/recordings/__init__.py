"""Whole games as their setup and decisions, as the window plays them."""

import json
from pathlib import Path

from game.engine.records import Action
from game.engine.state import Setup
from game.modules import rules_for
from game.rules.setup import deal
from game.storage.codec import decode
from game.storage.saves import Label
from game.storage.session import Session
from tests.table import miskatonic


def recording(name):
    """A session and its decisions. It has the relics that it was recorded with, so a new one spoils none."""
    document = json.loads((Path(__file__).parent / f"{name}.json").read_text(encoding="utf-8"))
    actions = [Action(**fields | {"cards": tuple(fields.get("cards", ()))}) for fields in document["actions"]]
    rules = rules_for(miskatonic().board)
    state = deal(rules, decode(document["setup"], Setup, "setup"))
    state.relic_pile = document["relic_pile"]
    return Session.at(miskatonic(), rules, state, Label()), actions

"""Whole games as their setup and decisions, as the window plays them."""

import json
from pathlib import Path

from game.engine.records import Action
from game.engine.state import Setup
from game.storage.codec import decode


def recording(name):
    document = json.loads((Path(__file__).parent / f"{name}.json").read_text(encoding="utf-8"))
    actions = [Action(**fields | {"cards": tuple(fields.get("cards", ()))}) for fields in document["actions"]]
    return decode(document["setup"], Setup, "setup"), actions

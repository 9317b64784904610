"""Writes `docs/rules.md` from the rulebook in the game: `python -m tools.rules_page`."""

from itertools import groupby
from pathlib import Path

from game.text.rulebook import pages

TARGET = Path(__file__).parent.parent / "docs" / "rules.md"


def markdown() -> str:
    parts = [
        "# Rules",
        "This is the game's own rulebook. `python -m tools.rules_page` writes it from `game/text/`.",
    ]
    for chapter, members in groupby(pages(), lambda page: page.chapter):
        parts.append(f"## {chapter}")
        for page in members:
            parts += f"### {page.title}", *page.paragraphs
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    TARGET.write_text(markdown(), encoding="utf-8")

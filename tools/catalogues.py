"""Brings the translation catalogues up to date with the source, and compiles them.

Run it as `python -m tools.catalogues`. It lists whatever is still to be translated.
"""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.campaign.lessons import lessons
from game.campaign.reading import SHIPPED, book_in
from game.expansion.mythos.deck import CARDS
from game.expansion.mythos.environments import Environment
from game.storage.folders import HILLS_MAP, SHIPPED_MAPS
from game.storage.hills import load_hills
from game.storage.maps import load_map
from game.text import cards, names
from game.text.language import CATALOGUES, DOMAIN, LANGUAGES
from game.text.modules.common import ENCOUNTERS
from game.text.modules.hills import STANCES
from game.text.modules.town import GEAR

ROOT = Path(__file__).parent.parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]
NOUN = "noun"
KEYWORDS: dict[str, Any] = {"_": None, "N_": None, "ngettext": (1, 2)}


def path_of(code: str, suffix: str) -> Path:
    return CATALOGUES / code / "LC_MESSAGES" / f"{DOMAIN}.{suffix}"


def _calls(file: Any, *_arguments: Any, **_options: Any) -> Iterator[Any]:
    """An extractor for Babel. Its own misses the calls inside f-strings, on some versions of Python."""
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in KEYWORDS:
            texts = tuple(part.value if isinstance(part, ast.Constant) else None for part in call.args)
            yield call.lineno, call.func.id, texts, []


def _nouns() -> Iterator[tuple[str, str]]:
    yield from ((role.name, "game/text/cards.py") for role in cards.ROLES.values())
    for deck in cards.DECKS:
        yield from ((text.name, "game/text/cards.py") for text in deck.cards.values())
    yield cards.EVIL_STIRS_TEXT.name, "game/text/cards.py"
    yield names.CLUE, "game/text/names.py"
    for path in sorted(SHIPPED_MAPS.glob("*.tmx")):
        game_map = load_hills(path) if path == HILLS_MAP else load_map(path)
        yield from ((location.name, f"maps/{path.name}") for location in game_map.board.locations)


def template() -> Catalog:
    """Every message of the game, with the files that it is in."""
    found = Catalog()
    for file in sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "game").rglob("*.py")):
        for _line, text, *_rest in extract_from_file(_calls, ROOT / file, KEYWORDS):
            found.add(text, locations=[(file, 0)])
    for name, lesson in lessons().items():
        goal = [lesson.goal.say] if lesson.goal else []
        for text in lesson.title, *(step.say for step in lesson.steps), *goal, lesson.closing:
            found.add(text, locations=[(f"assets/lessons/{name}.toml", 0)])
    for folder in sorted(SHIPPED.iterdir()):
        book = book_in(folder)
        for text in (
            book.cover.title,
            book.cover.blurb,
            *(text for part in book.chapters for text in part.words()),
        ):
            found.add(text, locations=[(f"assets/campaigns/{folder.name}", 0)])
    for card in ENCOUNTERS.values():
        for text in filter(None, (card.title, card.story, *(way.label for way in card.ways))):
            found.add(text, locations=[("game/expansion", 0)])
    for gear in GEAR.values():
        found.add(gear.flavour, locations=[("game/expansion", 0)])
    for stance in STANCES.values():
        found.add(stance.story, locations=[("game/expansion", 0)])
    for news in CARDS.values():
        for text in news.story, *([news.rule] if isinstance(news, Environment) else []):
            found.add(text, locations=[("game/expansion", 0)])
    for name, file in _nouns():
        found.add(name, locations=[(file, 0)], context=NOUN)
    return found


def read(code: str) -> Catalog:
    path = path_of(code, "po")
    if not path.exists():
        return Catalog(locale=code, project="Reign of Cthulhu", header_comment="", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one text, or its singular and plural."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def updated(catalogue: Catalog, source: Catalog) -> Catalog:
    """The source's messages with this catalogue's translations. A reworded message starts empty."""
    result = Catalog(locale=catalogue.locale, header_comment=catalogue.header_comment, fuzzy=False)
    result.mime_headers = catalogue.mime_headers
    for wanted in filter(lambda message: message.id, source):
        message = wanted.clone()
        message.flags.clear()  # Babel takes "{who:el/la}" for a mismatch; the tests check placeholders.
        message.string = ("",) * catalogue.num_plurals if message.pluralizable else ""
        old = catalogue.get(wanted.id, wanted.context)
        if old and forms(old.id) == forms(wanted.id):
            message.string, message.user_comments = old.string, old.user_comments
            message.flags |= old.flags & {"fuzzy"}
        result[message.id] = message
    return result


def unfinished(catalogue: Catalog) -> list[Message]:
    return [entry for entry in catalogue if entry.id and (entry.fuzzy or not all(forms(entry.string)))]


def po_of(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_po(buffer, catalogue, width=110, include_lineno=False)
    return buffer.getvalue().strip() + b"\n"


def mo_of(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def store(code: str, catalogue: Catalog) -> None:
    path_of(code, "po").parent.mkdir(parents=True, exist_ok=True)
    path_of(code, "po").write_bytes(po_of(catalogue))
    path_of(code, "mo").write_bytes(mo_of(read(code)))


def main() -> None:
    source = template()
    for code in TRANSLATED:
        catalogue = updated(read(code), source)
        store(code, catalogue)
        waiting = unfinished(catalogue)
        print(f"{code}: {len(catalogue) - len(waiting)} of {len(catalogue)} translated")
        for message in waiting:
            print(f"  {forms(message.id)[0]}")


if __name__ == "__main__":
    main()

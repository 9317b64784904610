"""The rulebook's pages. The game shows them, and `docs/rules.md` is made from them."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.records import Event
from game.text import cards, rule_pages
from game.text.language import _, current_language, noun
from game.text.numbers import say


class Page(NamedTuple):
    id: str
    chapter: str
    title: str
    pictures: tuple[str, ...]
    paragraphs: tuple[str, ...]


def pages() -> list[Page]:
    return _pages_in(current_language())


@lru_cache(1)
def _pages_in(language: str) -> list[Page]:
    written = [
        Page(page.id, _(chapter), _(page.title), page.pictures, (*map(say, page.paragraphs), *page.more()))
        for chapter, members in rule_pages.CHAPTERS
        for page in members
    ]
    return [*written, *_card_pages()]


def _card_pages() -> Iterator[Page]:
    for role, text in cards.ROLES.items():
        sides = (
            _("Sane: {rule}").format(rule=say(text.sane)),
            _("Insane: {rule}").format(rule=say(text.insane)),
        )
        pictures = f"investigators/{role}", f"investigators/{role}_insane"
        yield Page(role, _("Investigators"), noun(text.name), pictures, sides)
    for chapter, _folder, deck, _describe, notes in cards.DECKS:
        for name, card in deck.items():
            paragraphs = (
                cards.card_rule(name),
                *map(_, cards.card_notes(name)),
                *(notes(name) if notes else ()),
            )
            yield Page(name, _(chapter), noun(card.name), (cards.card_picture(name),), paragraphs)


def _folded(text: str) -> str:
    """Without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))


def search(book: list[Page], query: str) -> list[Page]:
    """The pages that hold every word, those with them in the title first."""
    words = _folded(query).split()
    found = [
        page for page in book if all(w in _folded(" ".join((page.title, *page.paragraphs))) for w in words)
    ]
    return sorted(found, key=lambda page: not all(word in _folded(page.title) for word in words))


EVENT_PAGES = {
    **dict.fromkeys(("turn", "drew", "discarded", "actions_gained"), "turn"),
    **dict.fromkeys(("drafted", "dealt"), "setup"),
    **dict.fromkeys(("gave", "retrieved"), "trade"),
    **dict.fromkeys(("rolled", "sanity"), "die"),
    **dict.fromkeys(("insane", "recovered"), "insanity"),
    **dict.fromkeys(("flipped", "cultist_placed"), "summoning"),
    **dict.fromkeys(("evil_stirs", "regrouped"), "evil_stirs"),
    **dict.fromkeys(("cultists_removed", "shoggoth_removed"), "fight"),
    **dict.fromkeys(("shoggoth_placed", "shoggoth_moved", "shoggoth_left"), "shoggoths"),
    "key": "silver_key",
    "cure": "insanity",
    "sealed": "seal",
    "ritual": "rituals",
    "ended": "endings",
    "cultist_moved": "occultist",
    "arranged": "book_of_shadow",
    "kept_out": "elder_sign",
    "roll_spared": "warded_box",
    "summoning_skipped": "bizarre_statue",
    "supply_changed": "azathoth",
}


def page_about(event: Event) -> str:
    if event.kind == "moved":
        return EVENT_PAGES.get(event.name, event.name)
    if event.kind in ("played", "found_relic"):
        return str(event.cards[0])
    return EVENT_PAGES.get(event.kind, event.name)

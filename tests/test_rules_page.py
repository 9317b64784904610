from game.rules.base import BASE
from game.text.rulebook import pages
from tools.rules_page import TARGET, markdown


def test_the_rules_page_is_the_rulebook():
    assert TARGET.read_text(encoding="utf-8") == markdown(), "run python -m tools.rules_page"


def test_every_card_has_a_page():
    assert {card.id for card in BASE.cards} <= {page.id for page in pages()}

"""The current language, and nouns that can take an article."""

import gettext
import re
from collections.abc import Iterable
from pathlib import Path

LANGUAGES = {"en": "English", "es": "Español", "pt_BR": "Português"}
DOMAIN = "game"
CATALOGUES = Path(__file__).parent / "locale"

_catalogue = gettext.NullTranslations()
_current = "en"


def use_language(code: str) -> None:
    global _catalogue, _current
    _catalogue = (
        gettext.NullTranslations() if code == "en" else gettext.translation(DOMAIN, CATALOGUES, [code])
    )
    _current = code


def current_language() -> str:
    return _current


def nearest_language(codes: Iterable[str]) -> str:
    """The first of these that we have in any regional form, such as "es" for "es-MX"; empty if none."""
    ours = {code.partition("_")[0]: code for code in LANGUAGES}
    families = (code.strip().lower().replace("-", "_").partition("_")[0] for code in codes)
    return next((ours[family] for family in families if family in ours), "")


def language_code(typed: str) -> str:
    """Our code for what someone typed; anything unknown is left for the caller to refuse."""
    return nearest_language([typed]) or typed


# Names that English gives no article, such as "Sentinel Hill".
BARE_NAMES: set[str] = set()
_ARTICLE = re.compile(r"\b[Tt]he (\{place\})")


class _English(str):
    """A sentence that drops the article before a place whose name takes none."""

    def format(self, *values: object, **names: object) -> str:
        bare = names.get("place") in BARE_NAMES
        return str.format(_ARTICLE.sub(r"\1", self) if bare else self, *values, **names)


def _(message: str) -> str:
    text = _catalogue.gettext(message) if message else ""
    return _English(text) if "he {place}" in text else text


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message that is translated where it is used."""
    return message


def grouped(number: int) -> str:
    """With this language's separator between the thousands."""
    return f"{number:,}".replace(",", _("1,000")[1:-3])


class Noun(str):
    """A name that knows its gender, so that each translated sentence can choose its own articles.

    `{place:al/a la}` writes the masculine or feminine word and then the name. `{who:=loco/loca}` writes
    the word alone.
    """

    feminine = False

    def __format__(self, spec: str) -> str:
        if not spec:
            return str(self)
        word = spec.removeprefix("=").split("/")[self.feminine]
        return word if spec.startswith("=") else f"{word} {self!s}"


def noun(name: str) -> Noun:
    """The catalogue gives each as "m:Parque" or "f:Iglesia". A player's own names stay as they are."""
    translated = _catalogue.pgettext("noun", name)
    result = Noun(name if translated == name else translated[2:])
    result.feminine = translated != name and translated.startswith("f:")
    return result

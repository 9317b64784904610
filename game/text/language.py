"""The current language."""

import gettext

LANGUAGES = ("en",)

_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message that is translated where it is used."""
    return message

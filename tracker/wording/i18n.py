"""The language of the moment, and gettext in it."""

import gettext
from functools import cache
from typing import Literal, TypeAlias

from tracker.resources_folder import RESOURCES

Language: TypeAlias = Literal["en", "ru"]
_language: Language = "en"
_catalogue = gettext.NullTranslations()


def set_language(chosen: Language) -> None:
    global _language, _catalogue
    _language = chosen
    _catalogue = _catalogue_of(chosen)


@cache
def _catalogue_of(chosen: Language) -> gettext.NullTranslations:
    """Cached, because reading a roster changes the language for each word that it spells."""
    return gettext.translation("takt", RESOURCES / "translations", [chosen], fallback=True)


def language() -> Language:
    return _language


def catalogue() -> gettext.NullTranslations:
    return _catalogue


def tr(english: str) -> str:
    return _catalogue.gettext(english)


def trn(one: str, many: str, count: int) -> str:
    """The right plural, with `{n}` filled in."""
    return _catalogue.ngettext(one, many, count).replace("{n}", str(count))

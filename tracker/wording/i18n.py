"""The language of the moment, and gettext in it."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Literal, TypeAlias

from tracker.resources_folder import RESOURCES

Language: TypeAlias = Literal["en", "ru"]
_language: Language = "en"
_spoken: ContextVar[Language | None] = ContextVar("spoken", default=None)


def set_language(chosen: Language) -> None:
    global _language
    _language = chosen


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    """Words things in one language, for a reader or a writer of files, whatever the window's is."""
    before = _spoken.set(chosen)
    try:
        yield
    finally:
        _spoken.reset(before)


@cache
def _catalogue_of(chosen: Language) -> gettext.NullTranslations:
    return gettext.translation("takt", RESOURCES / "translations", [chosen], fallback=True)


def language() -> Language:
    return _spoken.get() or _language


def catalogue() -> gettext.NullTranslations:
    return _catalogue_of(language())


def tr(english: str) -> str:
    return catalogue().gettext(english)


def trn(one: str, many: str, count: int) -> str:
    """The right plural, with `{n}` filled in."""
    return catalogue().ngettext(one, many, count).replace("{n}", str(count))

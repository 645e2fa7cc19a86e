"""Keeping the results of several functions until something that they all depend on changes."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


class Keeper:
    """As a decorator it keeps so many of a function's results, or all of them."""

    def __init__(self) -> None:
        self._clearing: list[Callable[[], None]] = []

    def __call__(self, most: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
        def keeping(function: Callable[P, T]) -> Callable[P, T]:
            kept = lru_cache(most)(function)
            self._clearing.append(kept.cache_clear)
            return cast(Callable[P, T], kept)

        return keeping

    def forget(self) -> None:
        for clear in self._clearing:
            clear()

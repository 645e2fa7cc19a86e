"""What a game declares about itself, so that nothing outside its folders has to know it."""

from typing import Any, Literal

from tracker.rules.record import Record


class Fields(Record, frozen=True, kw_only=True):
    """What the types of the rule data do not say about its fields, for the house-rule editor and its checks.

    A field is named `Class.field`, after the class that declares it.
    """

    unshown: tuple[str, ...] = ()
    """Bookkeeping: neither shown nor changed by the GM."""
    asked_if_empty: tuple[str, ...] = ()
    """Figures that the GM is asked for in play where the table has none. One is neither emptied nor filled in."""
    references: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {}
    """Fields whose values, or keys, name other rules: the words that they take besides, and the tables.

    "./" is the field's own section. Of traits only the numbers are offered, or those of the kind after a colon.
    """
    new_entries: dict[str, dict[str, Any]] = {}
    """The tables that take new entries, and what one starts as. The rest have code behind each of their keys."""
    lists: tuple[str, ...] = ()
    """The tables that a shipped entry may be taken out of, since nothing refers to one."""
    ascending: tuple[tuple[str, str, int], ...] = ()
    """The paths of two figures, and the least by which the second exceeds the first."""
    read_when: dict[str, tuple[str, tuple[str, ...]]] = {}
    """Fields that are read only while another field of their record has one of these values."""
    read_with: dict[str, str] = {}
    """Fields that are read only while another field of their record is filled in."""
    read_under: dict[str, str] = {}
    """Fields that are read only while this field of the rule that holds their table is filled in."""
    offered_under: dict[str, tuple[str, tuple[str, ...]]] = {}
    """Values of a field that are offered only where the rule that holds its table has this field."""
    value_words: dict[str, str] = {}
    """Fields whose values are worded by phrases with another prefix than their own."""


class Rest(Record, frozen=True, kw_only=True):
    """What a rest may do to a counter. A `usual` one is what any night's sleep brings, and is offered ticked."""

    does: Literal["clear", "refill"] = "clear"
    usual: bool = False
    only_with: tuple[str, ...] = ()
    """Traits of which the character needs one."""
    resets: tuple[str, ...] = ()
    """Traits that return to their defaults with it."""


class GameProfile(Record, frozen=True, kw_only=True):
    key_traits: tuple[str, ...] = ()
    """The few traits that decide a fight, the most telling first."""
    key_traits_combined: tuple[str, ...] = ()
    """The same, where it is combined with another game."""
    item_fields: tuple[str, ...] = ()
    """What it reads of an item besides use, hands and rounds: fields of a weapon, tags, and "armour"."""
    rests: dict[str, Rest] = {}
    """By counter. One that is not listed is cleared, if the GM ticks it."""
    markers: tuple[str, ...] = ()
    """The common markers that mean something in it."""
    interrupting_markers: tuple[str, ...] = ()
    """Those that let a character act out of turn."""
    passing_markers: tuple[str, ...] = ()
    """Those that do not outlast a fight."""
    has_wound_tags: bool = True
    has_powers: bool = False
    shots_have_difficulty: bool = False
    """Whether what hinders a shot adds to its difficulty, and so is positive."""
    fields: Fields = Fields()

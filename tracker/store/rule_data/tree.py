"""The rule data as a tree that knows its own types, for the checks, the editor and the reference to walk."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any, Literal, TypeAlias, get_args, get_type_hints

import msgspec
from msgspec import inspect

from tracker.rules.party.shelf import HouseRules
from tracker.rules.presets import sections
from tracker.rules.rulebook import Rulebook, Section
from tracker.rules.words import Label, Text, say
from tracker.store.rule_data import rule_fields
from tracker.store.rule_data.loading import effective

Kind: TypeAlias = Literal["record", "table", "text", "number", "flag", "choice", "choices", "row"]
_WIDEST = 9999
_RECORD_WORDS = {"Weapon": "gear", "Armour": "gear.armour"}
_shape_of, _hints = cache(inspect.type_info), cache(get_type_hints)


class Node:
    """A value in the rule data. It is plain data, and until it has been checked it may not fit its shape."""

    def __init__(
        self, tree: RuleTree, parent: Node | None, key: str, field: str, shape: inspect.Type, value: Any
    ) -> None:
        self.tree, self.parent, self.key, self.field, self.value = tree, parent, key, field, value
        self.path: str = f"{parent.path}/{key}" if parent else key
        self.optional = isinstance(shape, inspect.UnionType) and shape.includes_none
        self.shape: Any = shape.types[0] if isinstance(shape, inspect.UnionType) else shape
        self.default: Any = None
        self.is_read = True

    @cached_property
    def kind(self) -> Kind:
        match self.shape:
            case inspect.StructType(cls=cls):
                return "text" if cls is Text else "record"
            case inspect.DictType():
                return "table"
            case inspect.BoolType():
                return "flag"
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.VarTupleType(item_type=item):
                return "choices" if isinstance(item, inspect.LiteralType | inspect.StrType) else "row"
        return "choice"

    @cached_property
    def children(self) -> dict[str, Node]:
        """A table's entries or a record's fields. A field that the rules do not read here has its default."""
        if not isinstance(self.value, dict) or self.kind not in ("table", "record"):
            return {}
        if self.kind == "table":
            return {key: Node(self.tree, self, key, "", self.shape.value_type, one) for key, one in self.value.items()}
        fields = _fields(self.shape.cls)
        record = {name: self.value.get(name, default) for name, (_, _, default) in fields.items()}
        children = {}
        for name, (field, shape, default) in fields.items():
            is_read = rule_fields.is_read(field, self.path.partition("/")[0], record, self.holder)
            record[name] = record[rule_fields.COPIES.get(field, name)] if is_read else default
            children[name] = child = Node(self.tree, self, name, field, shape, record[name])
            child.default, child.is_read = default, is_read
        return children

    def __getitem__(self, key: str) -> Node:
        return self.children[key]

    def get(self, key: str) -> Any:
        return self.children[key].value if key in self.children else None

    @property
    def holder(self) -> dict[str, Any]:
        """The record whose table holds this entry."""
        return self.parent.parent.value if self.parent and self.parent.parent else {}

    @property
    def shown(self) -> list[Node]:
        return [child for child in self.children.values() if child.is_read and child.field not in rule_fields.UNSHOWN]

    @property
    def editable(self) -> bool:
        return self.field not in rule_fields.UNSHOWN and self.field not in rule_fields.FIXED

    @property
    def lineage(self) -> list[Node]:
        return [*self.parent.lineage, self] if self.parent else [self]

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.shown:
            yield from child.walk()

    @property
    def typed(self) -> Any:
        return msgspec.convert(self.value, self.shape.cls)

    @cached_property
    def plain(self) -> Any:
        """The value in its one spelling: with no defaults, and no origins, which follow from what was changed."""
        if self.kind == "text" and self.value:
            return {language: self.value[language].strip() for language in ("en", "ru")}
        if self.kind == "choices":
            return [option for option in self.options if option in self.value]
        if self.kind not in ("table", "record") or self.value is None:
            return self.value
        kept = (child for child in self.children.values() if not child.is_origin)
        return {child.key: child.plain for child in kept if not child.field or child.value != child.default}

    @property
    def is_origin(self) -> bool:
        return self.field.endswith(".origin")

    @property
    def phrase(self) -> str:
        """The id of the phrase that names a field; the ids for its values go on from it."""
        record, _, name = self.field.partition(".")
        return f"{_RECORD_WORDS.get(record, f'rule.{record}')}.{name}"

    @property
    def label(self) -> Label:
        """What the GM knows this by; nothing, for an entry that is too wrong to have a name."""
        if self.field:
            return say(self.phrase)
        if self.parent and self.parent.field in rule_fields.REFERENCES:
            return self.parent.options.get(self.key, "")
        try:
            if self.get("name"):
                return msgspec.convert(self.get("name"), Text)
            # A purchase is named after its effect, whatever is wrong with its other figures.
            bare = {"price": 1, "effect": self.get("effect"), "amount": self.get("amount")}
            bare = bare if "effect" in self.children else self.value
            named: Label = msgspec.convert(bare, self.shape.cls).label
        except msgspec.ValidationError:
            return ""
        return named

    @property
    def bounds(self) -> tuple[float, float]:
        if self.parent and self.field in rule_fields.RANGED_BY_RULE:
            return self.parent.get("low"), self.parent.get("high")
        shape = getattr(self.shape, "item_type", self.shape)
        return -_WIDEST if shape.ge is None else shape.ge, _WIDEST if shape.le is None else shape.le

    @cached_property
    def options(self) -> dict[str, Label]:
        """What a choice may be, or a table's keys if they name other rules."""
        prefix = rule_fields.VALUE_WORDS.get(self.field, self.phrase)
        if self.field in rule_fields.REFERENCES:
            extras, tables = rule_fields.REFERENCES[self.field]
            named = {entry.key: entry.label for table in tables for entry in self._entries_of(table)}
            return {extra: say(f"house.choice.{extra or 'none'}") for extra in extras} | named
        record = self.lineage[-2]
        values = _literals(_hints(record.shape.cls)[self.key])
        needs, special = rule_fields.OFFERED_UNDER.get(self.field, ("", ()))
        values = [value for value in values if value not in special or needs in record.holder]
        return {value: say(f"{prefix}.{value}") for value in values}

    def _entries_of(self, reference: str) -> list[Node]:
        path, _, kind = reference.replace(".", self.lineage[0].key).partition(":")
        entries = self.tree[path].children.values()
        return [entry for entry in entries if entry.get("kind") in (None, kind or "number")]


def _literals(hint: object) -> list[str]:
    """In the order in which they are declared, which msgspec does not keep."""
    return [hint] if isinstance(hint, str) else [value for part in get_args(hint) for value in _literals(part)]


@cache
def _fields(cls: type[msgspec.Struct]) -> dict[str, tuple[str, inspect.Type, Any]]:
    """The id, shape and default of each field. A required field's default is None."""
    fields = {}
    for field, typed in zip(_shape_of(cls).fields, msgspec.structs.fields(cls), strict=True):  # type: ignore[attr-defined]
        owner = next(base for base in reversed(cls.__mro__) if field.name in getattr(base, "__annotations__", ()))
        default = typed.default_factory() if callable(typed.default_factory) else typed.default
        fields[field.name] = f"{owner.__name__}.{field.name}", field.type, None if field.required else _plain(default)
    return fields


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


class RuleTree:
    """Every section of the rule data: `tree["common/parts/arm"]`."""

    def __init__(self, read: Callable[[type[Section]], object]) -> None:
        self.sections = {one.folder: Node(self, None, one.folder, "", _shape_of(one), read(one)) for one in sections()}

    @classmethod
    def of(cls, rules: Rulebook) -> RuleTree:
        return cls(lambda section: _plain(rules[section]))

    @classmethod
    def unchecked(cls, house_rules: HouseRules) -> RuleTree:
        return cls(lambda section: effective(section.folder, house_rules))

    def find(self, path: str) -> Node | None:
        folder, *keys = path.split("/")
        node = self.sections.get(folder)
        for key in keys:
            node = node.children.get(key) if node else None
        return node

    def __getitem__(self, path: str) -> Node:
        if (node := self.find(path)) is None:
            raise KeyError(path)
        return node

    def walk(self) -> Iterator[Node]:
        for section in self.sections.values():
            yield from section.walk()

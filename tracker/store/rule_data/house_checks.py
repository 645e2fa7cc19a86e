"""Refuses rule data that is malformed, or that would break the rules at play, and says where and why."""

from collections import Counter
from typing import NoReturn

import msgspec
from msgspec import inspect

from tracker.rules import limits
from tracker.rules.naming import name_refusal
from tracker.rules.presets import PRESETS, preset, sections
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Label, Text, say
from tracker.store.errors import TaktError
from tracker.store.rule_data import rule_fields
from tracker.store.rule_data.tree import Node, RuleTree


def refuse(node: Node, reason: Label) -> NoReturn:
    labels = (above.label for above in node.lineage if above.field not in rule_fields.UNSHOWN)
    names = [name for name in labels if name not in ("", Text("", ""))]
    where, *rest = names[-4:] or [node.key]
    for name in rest:
        where = say("house.within", outer=where, inner=name)
    raise TaktError(say("named", name=where, value=reason))


def check_shape(node: Node, sound: RuleTree) -> None:
    """Checks a value and all that is in it against its type, but for the records that it shares with a sound tree."""
    twin = sound.find(node.path) if isinstance(node.value, dict) else None
    if (twin and twin.value is node.value) or (node.value is None and node.optional):
        return
    if reason := _fault(node):
        refuse(node, reason)
    for child in node.children.values():
        check_shape(child, sound)


def _fault(node: Node) -> Label:
    value, wrong = node.value, say("house.wrong_value")
    match node.kind:
        case "record" | "table":
            return _keys_fault(node) if isinstance(value, dict) else wrong
        case "text":
            return _text_fault(node)
        case "number":
            return _number_fault(node, value)
        case "flag":
            return "" if isinstance(value, bool) else wrong
        case "choice":
            return _choice_fault(node, value)
        case "choices" if isinstance(value, list):
            return next(filter(None, (_choice_fault(node, one) for one in value)), "")
    return "" if isinstance(value, list) else wrong


def _keys_fault(node: Node) -> Label:
    if node.field in rule_fields.REFERENCES:
        return next(filter(None, (_choice_fault(node, key) for key in node.value)), "")
    unknown = [key for key in node.value if key not in node.children]
    return say("house.unknown_field", key=unknown[0][:40]) if unknown else ""


def _text_fault(node: Node) -> Label:
    try:
        text = msgspec.convert(node.value or {"en": "", "ru": ""}, Text)
    except msgspec.ValidationError:
        return say("house.wrong_value")
    if node.key != "about":
        lines = max(len(text.en.splitlines()), len(text.ru.splitlines()))
        return name_refusal(text.en) or name_refusal(text.ru) or (say("house.one_line") if lines > 1 else "")
    too_long = max(len(text.en), len(text.ru)) > limits.NOTE_LETTERS
    return say("name_too_long", most=limits.NOTE_LETTERS) if too_long else "" if node.value else say("name_empty")


def _number_fault(node: Node, value: object) -> Label:
    whole, (low, high) = isinstance(node.shape, inspect.IntType), node.bounds
    if not isinstance(low, int | float) or not isinstance(high, int | float):
        return say("house.wrong_value")
    fits = isinstance(value, int if whole else int | float) and not isinstance(value, bool) and low <= value <= high
    return "" if fits else say("house.needs_whole" if whole else "house.needs_number", low=low, high=high)


def _choice_fault(node: Node, value: object) -> Label:
    if isinstance(value, str) and value in node.options:
        return ""
    return say("house.unknown_rule" if node.field in rule_fields.REFERENCES else "house.not_offered")


def check_name_is_free(entry: Node, among: list[Node]) -> None:
    """Rules are typed and imported by name. Purchases are not, and may share one."""

    def names(node: Node) -> set[str]:
        return {name.casefold().lstrip("#") for name in node["name"].plain.values()}

    if "about" in entry.children and "price" not in entry.children:
        others = (other for other in among if other is not entry)
        if any(names(entry) & names(other) for other in others):
            refuse(entry, say("house.name_taken"))


def check_sense(tree: RuleTree, rules: Rulebook) -> None:
    """Checks what no single value shows. The tree has passed `check_shape`, and `rules` are the same rules."""
    for first, second, gap in rule_fields.ASCENDING:
        if tree[first].value + gap > tree[second].value:
            other = tree[second].lineage[-2].label
            refuse(tree[first], say("house.at_most", most=tree[second].value - gap, other=other))
    if not any(part.get("faces") for part in tree["common/parts"].shown):
        refuse(tree["common/parts"], say("house.no_faces"))
    for section in sections():
        try:
            rules[section]
        except msgspec.ValidationError:
            refuse(tree[section.folder], say("house.does_not_fit"))
        for path, reason in rules[section].contradictions():
            refuse(tree[f"{section.folder}/{path}"], reason)
    for name in PRESETS:
        actions = list(preset(name).actions(rules))
        uses = Counter(action.id for action in actions)
        if twin := next((action for action in actions if uses[action.id] > 1), None):
            raise TaktError(say("named", name=twin.rule.name, value=say("house.same_id")))

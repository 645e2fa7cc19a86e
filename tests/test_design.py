"""What the import contracts and mypy cannot see: circles of files, a game named outside its folders, a misspelt key."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from tests import ROOT
from tracker.rules.presets import GAMES, game, sections
from tracker.store.rule_data.loading import load_rules

SOURCE = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "tracker").rglob("*.py"))
}


@pytest.fixture(scope="module")
def nodes():
    return {name: list(ast.walk(ast.parse(path.read_text(encoding="utf-8")))) for name, path in SOURCE.items()}


def imported(node):
    if isinstance(node, ast.ImportFrom):
        return [full if (full := f"{node.module}.{name.name}") in SOURCE else node.module for name in node.names]
    return [name.name for name in node.names] if isinstance(node, ast.Import) else []


def strings(nodes):
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant) and id(node) not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


def test_no_files_import_each_other_in_a_circle(nodes):
    graph = {
        name: {other for node in found for other in imported(node)} & SOURCE.keys() for name, found in nodes.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCE)


def test_nothing_is_reached_by_a_module_and_function_in_a_string(nodes):
    assert not [
        text for found in nodes.values() for text in strings(found) if re.fullmatch(r"[a-z_.]+:[a-z]+_\w+", text)
    ]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_named_only_in_its_own_folders_and_the_presets(nodes, name):
    own = rf"tracker\.(rules\.presets|(rules|ui\.games|play\.proposals|wording\.phrases)\.{name})"
    own += r"|tracker\.store\.(rosters|upgrades)"
    own += r"|tracker\.(store|ui)\.rule_text" * (name == "west")
    naming = {
        module
        for module, found in nodes.items()
        if any(name in other.split(".") for node in found for other in imported(node))
        or any(text == name or text.startswith((f"{name}/", f"{name}.")) for text in strings(found))
    }
    # "pool" is also the plain word for a handful of dice, in any game.
    strangers = {module for module in naming if not re.match(own, module)}
    assert {module for module in strangers if name != "pool" or not re.search(r"\.(vampire|outlook)", module)} == set()


READERS = {"amount": "amounts", "on": "switches", "trait": "traits", "trait_term": "traits", "trait_terms": "traits"}


def keys_asked(node):
    """The table and the keys that an expression reads from the rule data or from a sheet."""
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Attribute):
        return node.value.attr, constants(node.slice)
    if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Attribute):
        return "", []
    if table := READERS.get(node.func.attr):
        return table, [key for argument in node.args for key in constants(argument)]
    return "traits", [word.arg for word in node.keywords if word.arg and node.func.attr == "with_traits"]


def constants(node):
    if isinstance(node, ast.IfExp):
        return constants(node.body) + constants(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def test_every_key_that_the_source_asks_for_is_in_the_rule_data(nodes):
    rules, asked = load_rules(), 0
    for module, found in nodes.items():
        others = {game(name) for name in GAMES if name not in module.split(".")}
        readable = [rules[one] for one in sections() if one not in others or len(others) == len(GAMES)]
        for table, keys in map(keys_asked, found):
            tables = [getattr(one, table) for one in readable if isinstance(getattr(one, table, None), dict)]
            # `figures` and `actions` are also the names of what a resolution gathers.
            for key in keys if tables and table != "figures" else ():
                asked += 1
                assert any(key in one for one in tables), f"{module}: no {key!r} in {table}"
    assert asked > 100


def test_a_misspelt_switch_would_be_noticed():
    assert keys_asked(ast.parse('game.on("armour_soaks_al")').body[0].value) == ("switches", ["armour_soaks_al"])


def test_no_folder_has_more_than_twenty_files():
    paths = *SOURCE.values(), *(ROOT / "tests").rglob("*.py"), *(ROOT / "resources").rglob("*.po")
    assert [folder for folder, files in Counter(path.parent for path in paths).items() if files > 20] == []

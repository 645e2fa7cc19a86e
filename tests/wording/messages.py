"""Finds every translatable message in the source."""

import ast
from functools import cache

from tests import ROOT


@cache
def _plain_calls():
    """Of the whole source, which is parsed once."""
    return [
        (path, node)
        for path in sorted((ROOT / "tracker").rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]


def calls(*names):
    return [(path, call) for path, call in _plain_calls() if call.func.id in names]


def source_messages():
    """The file of each message, by (context, English); the English of a plural is a pair."""
    from tracker.wording import PHRASES

    found = dict.fromkeys(PHRASES.items(), ROOT / "tracker/wording")
    for path, call in calls("tr", "trn"):
        texts = [ast.literal_eval(argument) for argument in call.args[: 1 if call.func.id == "tr" else 2]]
        found[None, texts[0] if call.func.id == "tr" else tuple(texts)] = path
    return found

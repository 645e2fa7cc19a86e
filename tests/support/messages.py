"""Finds every translatable message in the source."""

import ast

from tests import ROOT


def calls(*names):
    for path in sorted((ROOT / "tracker").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield path, node


def source_messages():
    """The file of each message, by (context, English); the English of a plural is a pair."""
    from tracker.wording import PHRASES

    found = dict.fromkeys(PHRASES.items(), ROOT / "tracker/wording")
    for path, call in calls("tr", "trn"):
        texts = [ast.literal_eval(argument) for argument in call.args[: 1 if call.func.id == "tr" else 2]]
        found[None, texts[0] if call.func.id == "tr" else tuple(texts)] = path
    return found

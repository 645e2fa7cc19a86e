"""The Wild West turn state of format 1, as JSON.

Format 1 applied a whole action with its roll. So a move's metres are all covered, and nothing is left pending.
"""

from typing import Any

Json = dict[str, Any]


def turn_from_format_1(turn: Json) -> Json:
    turn = dict(turn)
    old_deeds, memory = turn.pop("old_deeds", []), dict(turn.pop("old_memory", {}))
    stopped = any(old.get("figures", {}).get("ends_move") for old in old_deeds)
    deeds = [_deed(old, stopped) for old in old_deeds]
    slows = -memory.pop("next_speed", 0)
    if slows and (draws := [deed for deed in deeds if deed["action"] == "quick_draw"]):
        draws[-1]["slows"] = slows
    at_fence = [{"type": "west.at_fence", "stuck": True}] if memory.pop("at_fence", 0) else []
    return turn | {"deeds": [*turn.get("deeds", []), *deeds], "memory": [*at_fence, *turn.get("memory", [])]}


def _deed(old: Json, stopped: bool) -> Json:
    figures, detail = old.get("figures", {}), old.get("detail", "")
    deed: Json = {
        key: old[key] for key in ("action", "name", "takts", "start", "time", "speed", "target") if key in old
    }
    match old["kind"]:
        case "move":
            return deed | _move(old, stopped) | {"parallel": detail, "bought": _bought(figures)}
        case "main":
            nice = int(figures.get("nice", 0))
            return deed | {"type": "west.main", "does": detail, "bought": _bought(figures), "nice": nice}
        case "simple":
            return deed | _simple(figures) | {"variant": detail}
    return deed | {"type": "west.shot"}


def _move(old: Json, stopped: bool) -> Json:
    metres, fell = old["figures"].get("metres", 0), bool(old["figures"].get("fell"))
    shares = [metres / len(old["takts"]) if takt in old["takts"] else 0 for takt in (1, 2)]
    return {"type": "west.move", "shares": shares, "covered": metres, "stopped": stopped or fell, "fell": fell}


def _simple(figures: Json) -> Json:
    flags = {key: bool(figures.get(key)) for key in ("free", "ducks", "peeks")}
    counts = {"breath": int(figures.get("shouted", 0)), "loaded": int(figures.get("item", 0))}
    return {"type": "west.simple", "metres": figures.get("metres", 0), **flags, **counts}


def _bought(figures: Json) -> Json:
    amounts = {key: int(figures.get(key, 0)) for key in ("speed", "own_accuracy", "accuracy_against")}
    return amounts | {"exposed": bool(figures.get("exposed"))}

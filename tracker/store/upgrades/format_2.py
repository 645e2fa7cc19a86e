"""Turns the records of format 2 into those of format 3."""

from typing import Any

from tracker.store.upgrades.format_2_rules import rules_from_format_2


def from_format_2(kind: str, value: Any, preset_name: str) -> Any:
    """Besides these changes, format 3 adds fields whose defaults say what format 2 meant."""
    if kind == "Answers":
        return _with_takts_of_steps(_without_the_willpower_success(value))
    if kind == "NewMap":
        return value | {"with_its_own_fog": True}
    if kind == "Entry":
        return value | {"events": list(map(_with_its_cause, value.get("events", ())))}
    return _everywhere(value)


def _with_its_cause(event: dict[str, Any]) -> dict[str, Any]:
    """A line is put down to whomever it names first, which makes it a deed of its turn and its phase."""
    text = event["text"]
    if not isinstance(text, dict) or text.get("id") == "rolls_initiative":
        return event
    named = (one["id"] for one in text.get("values", {}).values() if isinstance(one, dict) and one.get("type") == "Who")
    return event | {"cause": next(named, 0)}


def _everywhere(value: Any) -> Any:
    """Characters and items lie inside fights and commands too."""
    if isinstance(value, list):
        return [_everywhere(part) for part in value]
    if not isinstance(value, dict):
        return value
    value = {key: _everywhere(part) for key, part in value.items()}
    if isinstance(sheets := value.get("sheets"), dict) and "fighting" in sheets.get("west", ()):
        sheets["west"] = {"firearms": sheets["west"]["fighting"]} | sheets["west"]
    if isinstance(value.get("modifiers"), list):
        value["modifiers"] = _with_firearms(value["modifiers"])
    if isinstance(value.get("answers"), dict):
        value["answers"] = _with_takts_of_steps(value["answers"])
    if isinstance(value.get("house_rules"), dict):
        value["house_rules"] = rules_from_format_2(value["house_rules"])
    if value.get("type") == "pool.last_move":
        value.pop("owed", None)
    if isinstance(value.get("memory"), list):
        value["memory"] = _with_common_aim(value["memory"])
    return value


def _with_firearms(modifiers: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """What changed Fighting changed shooting too. The game is named, as Vampire has a Firearms of its own."""
    of_fighting = (one for one in modifiers if one.get("figure") == "fighting")
    return [*modifiers, *(one | {"figure": "firearms", "game": "west"} for one in of_fighting)]


def _with_takts_of_steps(answers: dict[str, Any]) -> dict[str, Any]:
    """A step inside a main action came in the first takt unless told otherwise, and after that takt's share of a move.

    Now a step has a takt's start or its end. The end is named where the place matters more than the time: for a shot
    from a path on the map, and for the door that a move leads to.
    """
    told = {}
    for entry in answers.get("steps", ()):
        action, takt = entry.partition("#")[0], answers.get(f"{entry}.takt", "1")
        told[f"{entry}.takt"] = takt
        on_a_path = answers.get("path", "untold") != "untold"
        at_a_door = action in ("door", "break_in") and takt == "2" and (on_a_path or "metres" in answers)
        if at_a_door or (action == "snap_shot" and on_a_path):
            told[f"{entry}.when"] = f"end{takt}"
    return answers | told


def _with_common_aim(memory: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Two games each had a record of aiming, and Vampire's was at the last target."""
    last = next((one.get("target", 0) for one in memory if one["type"] == "engine.target"), 0)
    common: dict[str, dict[str, Any]]
    common = {"pool.aim": {"type": "engine.aim"}, "vampire.aim": {"type": "engine.aim", "target": last}}
    return [one | common.get(one["type"], {}) for one in memory]


def _without_the_willpower_success(answers: dict[str, Any]) -> dict[str, Any]:
    """A typed count of successes included the one from a Willpower point, which is now added to it."""
    spent = [
        key.removesuffix("willpower") for key, given in answers.items() if given is True and key.endswith("willpower")
    ]
    rolls = {prefix + roll for prefix in spent if prefix[-1:] in ("", ".") for roll in ("hit", "roll")}
    typed = {
        key: one["total"] for key, one in answers.items() if key in rolls and isinstance(one, dict) and "total" in one
    }
    return answers | {key: {"total": max(total - 1, 0)} for key, total in typed.items()}

"""Upgrades turns and items as format 1 stored them. It works on JSON values, as it must outlive the types."""

from typing import Any

_PLAIN_DEEDS = {
    "wait": "waited",
    "held": "kept_celerity",
    "willpower": "spent_willpower",
    "potence": "fed_potence",
    "aim": "aimed",
    "declared_defence": "defended",
}
_COUNTED_DEEDS = {
    "quickened": ("quickened", "actions"),
    "blood": ("spent_blood", "points"),
    "metres": ("moved", "metres"),
}
_COVERS = {"none": "none", "prone": "none", "wall": "partial", "head_only": "head_only"}
_UNARMED = {-1: "punch", -2: "kick", -3: "bite"}


def part_from_format_1(part: dict[str, Any]) -> dict[str, Any]:
    """This game's stock crossbow, which is the one with damage, can now stake."""
    is_stock = part.get("weapon") and isinstance(part["name"], dict)
    if is_stock and part["name"]["en"] == "Crossbow" and part["weapon"].get("damage"):
        return part | {"tags": list(dict.fromkeys([*part.get("tags", ()), "stake"]))}
    return part


def turn_from_format_1(turn: dict[str, Any]) -> dict[str, Any]:
    turn = dict(turn)
    turn["deeds"] = [*turn["deeds"], *map(_deed, turn.pop("old_deeds"))]
    turn["memory"] = [*turn["memory"], *_memories(turn.pop("old_memory"))]
    turn["plans"] = [plan | {"answers": _answers(plan["answers"])} for plan in turn.get("plans", ())]
    return turn


def _answers(old: dict[str, Any]) -> dict[str, Any]:
    """Range was a band, and is now metres. The weapon's range is not at hand, so a long shot keeps its difficulty."""
    answers = dict(old)
    if (band := answers.pop("range", "")) == "close":
        answers["range"] = 2
    elif band == "long":
        answers["harder"] = min(answers.get("harder", 0) + 2, 8)
    if (cover := answers.pop("cover", None)) in _COVERS:
        answers["cover"] = _COVERS[cover]
    elif cover:
        answers["other_cover"] = cover
    if answers.get("side") in ("none", "flank", "rear"):
        answers["flank"] = answers.pop("side").replace("none", "front")
    return answers


def _record(tag: str, **fields: object) -> dict[str, Any]:
    return {"type": f"vampire.{tag}", **fields}


def _deed(old: dict[str, Any]) -> dict[str, Any]:
    kind, figures = old["kind"], {name: int(value) for name, value in old.get("figures", {}).items()}
    if kind in _PLAIN_DEEDS:
        return _record(_PLAIN_DEEDS[kind])
    if kind in _COUNTED_DEEDS:
        tag, field = _COUNTED_DEEDS[kind]
        return _record(tag, **{field: figures["amount"]})
    if kind == "share":
        return _record("took_share", **figures)
    if kind == "simultaneous":
        return _record("hurt_meanwhile", actions_taken=old.get("start", 0), **figures)
    if kind.startswith("shot."):
        return _record("fired", item=int(kind.removeprefix("shot.")))
    return _record("acted", kind=kind)


def _memories(old: dict[str, int]) -> list[dict[str, Any]]:
    memories = []
    if turns := old.get("aim"):
        memories.append(_record("aim", turns=turns))
    if old.get("dazed_0") or old.get("dazed_1"):
        memories.append(_record("dazed", even_turn=bool(old.get("dazed_0")), odd_turn=bool(old.get("dazed_1"))))
    if weapon := old.get("weapon"):
        memories.append(_record("weapon", key=_UNARMED.get(weapon, str(weapon))))
    return memories

"""Proposing a wound tag, for the games that use them."""

from itertools import accumulate
from typing import Literal, cast

from tracker.rules.character import SEVERITIES, Severity, Wound
from tracker.rules.engine.labels import wound_label
from tracker.rules.engine.resolution import Resolution
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.words import Label, Sum, Term, say


def chance_of_vital_part(common: CommonRules) -> float:
    parts = common.parts.values()
    return sum(part.faces for part in parts if part.vital) / sum(part.faces for part in parts)


def propose_wound(act: Resolution, victim: int, severity: Severity, aimed_at: str | None = None) -> None:
    """Asks where the hit lands (a die, or the GM's choice), then offers a wound to confirm or change."""
    common = act.rules[CommonRules]
    with act.section(say("wound_heading"), "wound"):
        tops = dict(zip(common.parts, accumulate(part.faces for part in common.parts.values()), strict=True))
        chosen = bool(aimed_at) or act.answer("part") is not None
        sides = max(tops.values())
        throw = act.roll("location", say("location"), 1, sides, "sum", spare=chosen)
        face = (throw.total or throw.faces[0]) if throw else 0
        rolled = next(key for key, top in tops.items() if face <= top) if throw else aimed_at
        if part := act.choose("part", say("part"), part_options(common), rolled):
            wound = describe_wound(act, Wound(part, severity, "left" if face % 2 else "right"))
            die = Sum((Term(say("die", sides=sides), face),))
            inflict(act, victim, wound, say("named", name=say("location"), value=die) if throw else "")


def part_options(common: CommonRules) -> list[Option]:
    return [Option(key, part.name) for key, part in common.parts.items()]


def describe_wound(act: Resolution, offered: Wound, *, keyed: bool = False) -> Wound:
    """Asks for the side, severity and tag of a wound whose part is known."""
    common, side = act.rules[CommonRules], ""
    if common.parts[offered.part].sided:
        sides = (Option(key, say(f"hand.{key}")) for key in ("right", "left"))
        side = act.choose("side", say("which_side"), sides, offered.side, keyed=keyed) or ""
    levels = (Option(level, say(f"severity.{level}")) for level in SEVERITIES)
    severity = cast(Severity, act.choose("severity", say("severity"), levels, offered.severity, keyed=keyed))
    wound = Wound(offered.part, severity, cast(Literal["", "left", "right"], side))
    fitting = {key: tag for key, tag in common.wound_tags.items() if tag.part == offered.part}
    if tags := [
        Option(key, tag.name, say("origin.house") if tag.origin == "house" else "") for key, tag in fitting.items()
    ]:
        tag = act.choose("tag", say("tag"), [Option("none", say("no_tag")), *tags], offered.tag, keyed=keyed)
        if tag in common.wound_tags:
            return replace(wound, tag=tag, name=common.wound_tags[tag].name)
    return wound


def inflict(act: Resolution, victim: int, wound: Wound, *details: Label) -> None:
    """Adds a wound, and proposes leaving the fight if it is a heavy one to a vital part."""
    part = act.rules[CommonRules].parts.get(wound.part)
    drops = act.flag("out", say("out_of_the_fight"), bool(part and part.vital and wound.severity == "heavy"))
    act.put(replace(act[victim], wounds=(*act[victim].wounds, wound)))
    act.show("tag", say("wound_heading"), wound_label(act.rules, wound))
    act.log(say("is_wounded", who=act[victim].who, wound=wound_label(act.rules, wound)), *details, tone="harm")
    if drops and not act[victim].out:
        act.take_out(victim)

"""An attack that the GM decides: a miss, or a hit with a part and a severity. Takt rolls and proposes nothing."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from tracker.rules.character import SEVERITIES, Limb, Wound
from tracker.rules.harm.wounding import inflict, severity_options, with_tag
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import CommonRules
from tracker.rules.words import Label, say

Result: TypeAlias = Literal["miss", "hit", "fright"]
_SELDOM_HIT = "mouth", "throat", "lungs"
_SIDES: tuple[Limb, ...] = "left", "right"


def ask_result(act: Resolution, modifiers: Label, *, too_early: bool = False) -> Result | None:
    """`modifiers` are shown above the buttons. A shot that comes `too_early` can frighten, but not hit."""
    options = [Option("miss", say("gm.miss"), settles=True)]
    options += [Option("fright", say("gm.fright"), settles=True)] if too_early else []
    options.append(Option("hit", say("gm.hit"), refusal=say("too_early") if too_early else ""))
    results: dict[str | None, Result] = {"miss": "miss", "hit": "hit", "fright": "fright"}
    with act.section(say("attack_heading")):
        return results.get(act.choose("result", say("gm.result"), options, None, keyed=True, note=modifiers))


def give_wound(act: Resolution, victim: int, brings: Callable[[], Sequence[Label]] = tuple) -> None:
    """Asks for the part and the severity. `brings` applies what else a wound does, and returns its lines."""
    act.deed = say("gm.wound")
    sites = _sites(act.rules[CommonRules])
    with act.section(say("attack_heading"), "wound"):
        site = act.choose("site", say("part"), (option for option, _ in sites.values()), None, keyed=True)
        chosen = act.choose("severity", say("severity"), severity_options(), None, keyed=True)
        if site is None:
            return
        wound = with_tag(act, sites[site][1], keyed=True)
        with act.folded():
            wound = replace(wound, name=act.words("name", say("own_tag")) or wound.name)
        if severity := next((level for level in SEVERITIES if level == chosen), None):
            inflict(act, victim, replace(wound, severity=severity), *brings())


def _sites(common: CommonRules) -> dict[str, tuple[Option, Wound]]:
    """Each part, and each side of a limb, so that one click says where."""
    sites = {}
    for part, rule in common.parts.items():
        for side in _SIDES if rule.sided else ():
            key = f"{part}.{side}"
            sites[key] = Option(key, say(f"limb.{side}", part=rule.name)), Wound(part, side=side)
        if not rule.sided:
            sites[part] = Option(part, rule.name, folded=part in _SELDOM_HIT), Wound(part)
    return sites

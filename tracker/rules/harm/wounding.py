"""From a hit to a wound tag and to going out, for the games that use wound tags."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import cast, get_args

from tracker.rules.character import SEVERITIES, Character, Limb, Wound
from tracker.rules.fight import Fight
from tracker.rules.harm.wound_sum import harm, harm_of
from tracker.rules.labels import wound_label
from tracker.rules.memories import Fate
from tracker.rules.questions import Option
from tracker.rules.record import Record, replace
from tracker.rules.resolving.resolution import Preset, Resolution
from tracker.rules.rulebook import CommonRules, Height, Rulebook
from tracker.rules.turn import simultaneous
from tracker.rules.value_types import Severity, Shelter
from tracker.rules.words import Label, Sum, Term, say, series


class Exposure(Record, frozen=True):
    """Where a hit can land: down to the `lowest` parts, on one `side` if only that shows, or where it is `aimed`."""

    lowest: Height = "lower"
    side: Limb = ""
    aimed: str = ""

    def shows(self, common: CommonRules, part: str) -> bool:
        heights = get_args(Height)
        return heights.index(common.parts[part].height) <= heights.index(self.lowest)

    def faces(self, common: CommonRules) -> dict[str, int]:
        """The faces of the location die. Where the table gives none to what shows, each such part has one."""
        shown = {key: part.faces for key, part in common.parts.items() if self.shows(common, key)}
        return shown if any(shown.values()) else dict.fromkeys(shown or common.parts, 1)


def over_cover(cover: Shelter) -> Exposure:
    """Full cover hides no part more than another: a hit through it is the GM's ruling."""
    return Exposure("head" if cover == "head_only" else "upper" if cover == "partial" else "lower")


def chances_of_going_out(act: Resolution, victim: int, exposure: Exposure) -> dict[Severity, float]:
    """For a wound of each severity, the chance that it lands where it proposes going out."""
    faces = {exposure.aimed: 1} if exposure.aimed else exposure.faces(act.rules[CommonRules])

    def chance(severity: Severity) -> float:
        fatal = (count for part, count in faces.items() if takes_out(act, victim, Wound(part, severity)))
        return sum(fatal) / sum(faces.values())

    return {severity: chance(severity) for severity in SEVERITIES}


def takes_out(act: Resolution, victim: int, wound: Wound) -> bool:
    return bool(cause_of_going_out(act, victim, wound))


def cause_of_going_out(act: Resolution, victim: int, wound: Wound) -> Label:
    """Why a new wound proposes going out: it is a heavy one to a vital part, or more than the victim can bear."""
    if wound.part not in act.rules[CommonRules].parts:
        return ""
    if _is_grave(act.rules, wound) and not act.fight.gm_decides:
        return say("harm.vital")
    bearable = act.preset.bearable_harm(act.rules, act.fight, act[victim])
    too_much = bearable is not None and harm(act.rules, act[victim]) + harm_of(act.rules, wound.severity) > bearable
    return say("harm.too_much") if too_much else ""


def _is_grave(rules: Rulebook, wound: Wound) -> bool:
    part = rules[CommonRules].parts.get(wound.part)
    return part is not None and part.vital and wound.severity == "heavy"


def why_unfit(rules: Rulebook, preset: Preset, fight: Fight, character: Character) -> list[Label]:
    """Being out does not outlast a fight, but the wounds that caused it do."""
    if not character.wounds or fight.gm_decides or not all(game.declared.has_wound_tags for game in preset.games):
        return []
    total, bearable = harm(rules, character), preset.bearable_harm(rules, fight, character)
    causes = [wound_label(rules, wound) for wound in character.wounds if _is_grave(rules, wound)]
    if bearable is not None and total > bearable:
        causes.insert(0, say("harm.total", harm=say("harm.of_bearable", change=total, most=int(bearable))))
    return causes


def warn_if_unfit(act: Resolution, newcomer: Character) -> None:
    if not newcomer.out and (causes := why_unfit(act.rules, act.preset, act.fight, newcomer)):
        act.log(say("harm.unfit", who=newcomer.who, why=series(causes)), tone="harm", private=True)


def propose_wound(
    act: Resolution, victim: int, severity: Severity, exposure: Exposure, brings: Callable[[], Sequence[Label]] = tuple
) -> None:
    """Asks where the hit lands, then offers a wound to confirm or change.

    `brings` applies what else a wound does, and returns its lines for the log.
    """
    common = act.rules[CommonRules]
    with act.section(say("wound_heading"), "wound"):
        faces = exposure.faces(common)
        sides = sum(faces.values())
        chosen = bool(exposure.aimed) or act.answer("part") is not None
        covered = faces != Exposure().faces(common)
        note = say("harm.roll_again", sides=sides) if covered else ""
        throw = act.roll("location", say("location"), 1, sides, "sum", spare=chosen, note=note)
        face = (throw.total or throw.faces[0]) if throw else 0
        tops = zip(faces, accumulate(faces.values()), strict=True)
        landed = next(key for key, top in tops if face <= top) if throw else exposure.aimed or None
        if throw and severity == "light" and landed == "lungs" and "chest" in faces:
            landed = "chest"  # A light wound does not reach so deep.
        part = act.choose("part", say("part"), shown_parts(common, exposure), landed)
        if part:
            wound = describe_wound(act, Wound(part, severity, exposure.side or ("left" if face % 2 else "right")))
            if exposure.side and wound.side not in ("", exposure.side):
                act.object(say("harm.does_not_show"))
            name: Label = say("die", sides=sides)
            if covered:
                name = series((say("harm.one_to", sides=sides), say("harm.only_what_shows")))
            die = Sum((Term(name, face),))
            inflict(act, victim, wound, say("named", name=say("location"), value=die) if throw else "", *brings())


def shown_parts(common: CommonRules, exposure: Exposure) -> list[Option]:
    return [
        option if exposure.shows(common, option.id) else replace(option, refusal=say("harm.does_not_show"))
        for option in part_options(common)
    ]


def part_options(common: CommonRules) -> list[Option]:
    return [Option(key, part.name) for key, part in common.parts.items()]


def severity_options() -> list[Option]:
    return [Option(level, say(f"severity.{level}")) for level in SEVERITIES]


def describe_wound(act: Resolution, offered: Wound, *, keyed: bool = False) -> Wound:
    """Asks for the side, severity and tag of a wound whose part is known."""
    common, side = act.rules[CommonRules], ""
    if common.parts[offered.part].sided:
        sides = (Option(key, say(f"hand.{key}")) for key in ("right", "left"))
        side = act.choose("side", say("which_side"), sides, offered.side, keyed=keyed) or ""
    severity = cast(
        Severity, act.choose("severity", say("severity"), severity_options(), offered.severity, keyed=keyed)
    )
    return with_tag(act, Wound(offered.part, severity, cast(Limb, side)), offered.tag, keyed=keyed)


def with_tag(act: Resolution, wound: Wound, offered: str = "", *, keyed: bool = False) -> Wound:
    """Offers the tags of the wound's part, if it has any."""
    common = act.rules[CommonRules]
    fitting = {key: tag for key, tag in common.wound_tags.items() if tag.part == wound.part}
    if tags := [
        Option(key, tag.name, say("origin.house") if tag.origin == "house" else "") for key, tag in fitting.items()
    ]:
        tag = act.choose("tag", say("tag"), [Option("none", say("no_tag")), *tags], offered, keyed=keyed)
        if tag in common.wound_tags:
            return replace(wound, tag=tag, name=common.wound_tags[tag].name)
    return wound


def inflict(act: Resolution, victim: int, wound: Wound, *details: Label) -> None:
    """Adds a wound with all that follows from it. Going out is only proposed: the GM decides."""
    before = act[victim]
    cause = cause_of_going_out(act, victim, wound)
    goes_out = not before.out and act.flag("out", say("out_of_the_fight"), bool(cause), note=cause)
    fate = ask_fate(act, "down") if goes_out else ""
    act.put(replace(before, wounds=(*before.wounds, wound)))
    act.show("tag", say("wound_heading"), wound_label(act.rules, wound))
    _show_harm(act, victim, harm(act.rules, before))
    act.log(say("is_wounded", who=before.who, wound=wound_label(act.rules, wound)), *details, tone="harm")
    simultaneous.after_wound(act, before)
    if goes_out:
        act.take_out(victim, fate)


def ask_fate(act: Resolution, offered: Fate, *, keyed: bool = False) -> Fate:
    names: dict[Fate, Label] = {fate: say(f"fate.{fate}") for fate in get_args(Fate) if fate}
    return act.one_of("fate", say("harm.how"), names, offered, keyed=keyed)


def _show_harm(act: Resolution, victim: int, before: int) -> None:
    change = say("becomes", old=before, new=harm(act.rules, act[victim]))
    bearable = act.preset.bearable_harm(act.rules, act.fight, act[victim])
    if bearable is None and act.fight.gm_decides:
        return
    shown = change if bearable is None else say("harm.of_bearable", change=change, most=int(bearable))
    act.show("harm", say("harm.harm"), shown)

"""Commands that put a chip on a card by asking the GM: a wound, a marker or a timed effect."""

from tracker.rules.character import Marker, Wound
from tracker.rules.commands.edits import Edit, SetEffect
from tracker.rules.commands.play import OnCharacter
from tracker.rules.fight import Edge, TimedEffect
from tracker.rules.harm.wounding import describe_wound, inflict, part_options
from tracker.rules.naming import name_refusal
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import several
from tracker.rules.resolving.carried_modifiers import ask_modifiers
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import CommonRules
from tracker.rules.words import Label, Name, Text, say

NOTE = "note"


class TagWound(OnCharacter, frozen=True):
    """Adds a wound, or changes the one at `index`."""

    stored_as = "commands.TagWound"
    index: int | None = None

    def apply(self, act: Resolution) -> None:
        character, common = act[self.character], act.rules[CommonRules]
        old = Wound("arm") if self.index is None else character.wounds[self.index]
        parts = [*part_options(common), Option("none", say("no_part"))]
        part = act.choose("part", say("part"), parts, old.part or "none", keyed=True) or ""
        wound = describe_wound(act, replace(old, part=part), keyed=True) if part in common.parts else Wound()
        typed = act.words("name", say("own_tag"), old.name if isinstance(old.name, str) else "")
        wound = replace(wound, name=typed or wound.name)
        for key, tag in common.wound_tags.items():
            if tag.is_called(typed):
                wound = replace(wound, part=tag.part, tag=key, name=tag.name)
        if not wound.part:
            act.rule_out(name_refusal(typed))
        wound = replace(wound, modifiers=ask_modifiers(act, old.modifiers))
        if self.index is None:
            act.name = say("step.wound", who=character.who)
            for victim in several.each(act, character.id):
                inflict(act, victim, wound, say("by_the_gm"))
        else:
            wounds = (*character.wounds[: self.index], wound, *character.wounds[self.index + 1 :])
            Edit(replace(character, wounds=wounds)).apply(act)


class TagMarker(OnCharacter, frozen=True):
    """Adds a marker, or changes the one at `index`."""

    stored_as = "commands.TagMarker"
    index: int | None = None

    def apply(self, act: Resolution) -> None:
        character, named = act[self.character], act.rules[CommonRules].markers
        at = len(character.markers) if self.index is None else self.index
        old = Marker(NOTE, "") if self.index is None else character.markers[at]
        had = old.name if old.kind == NOTE else old.about
        typed: Name = act.words("name", say("what"), had if isinstance(had, str) else "")
        typed = typed or (had if isinstance(had, Text) else "")
        kinds = dict.fromkeys([NOTE, *(kind for game in act.preset.games for kind in game.declared.markers), old.kind])
        names = {kind: named[kind].name if kind in named else old.name for kind in kinds}
        kind = act.one_of("kind", say("marker"), names, old.kind) if len(names) > 1 else NOTE
        marker = Marker(kind, typed) if kind == NOTE and typed else Marker(kind, names[kind], typed)
        marker = replace(marker, modifiers=ask_modifiers(act, old.modifiers))
        if self.index is None:
            for key in several.each(act, character.id):
                Edit(act[key].with_marker(marker)).apply(act)
        else:
            Edit(replace(character, markers=(*character.markers[:at], marker, *character.markers[at + 1 :]))).apply(act)


class TagEffect(OnCharacter, frozen=True):
    """Adds a timed effect, or changes the one with the id `effect`."""

    stored_as = "commands.TagEffect"
    effect: int = 0

    def apply(self, act: Resolution) -> None:
        fresh = TimedEffect("", 1, "end", self.character, self.character)
        old = next((effect for effect in act.fight.effects if effect.id == self.effect), fresh)
        name = act.words("name", say("name"), old.name if isinstance(old.name, str) else "") or old.name
        count = act.whole("count", say("turns"), old.count, 1, 999)
        edges: dict[Edge, Label] = {"start": say("edge.start"), "end": say("edge.end")}
        edge = act.one_of("edge", say("counts_down"), edges, old.edge)
        everyone = (Option(str(key), character.who) for key, character in act.fight.characters.items())
        anchor = int(act.choose("anchor", say("whose_turn"), everyone, str(old.anchor)) or 0)
        modifiers = ask_modifiers(act, old.modifiers)
        effect = replace(old, name=name, count=count, edge=edge, modifiers=modifiers)
        for key in [old.bearer] if old.id else several.each(act, old.bearer):
            SetEffect(replace(effect, bearer=key, anchor=key if anchor == old.bearer else anchor)).apply(act)

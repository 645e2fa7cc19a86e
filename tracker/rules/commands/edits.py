"""The GM's direct changes to a fight. The log marks each one."""

from collections.abc import Iterator

from tracker.rules import limits
from tracker.rules.character import Character
from tracker.rules.commands.play import Command, OnCharacter
from tracker.rules.fight import Departure, TimedEffect
from tracker.rules.harm import limbs
from tracker.rules.harm.wounding import warn_if_unfit
from tracker.rules.items import Fixture, Item
from tracker.rules.labels import carried_label, fixture_label, item_label, marker_label, side_label, wound_label
from tracker.rules.memories import lasting_turn_state
from tracker.rules.naming import Names, fitted, name_refusal
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.perception import unseen
from tracker.rules.sheets import sheet_refusal, trait_label, with_sheets
from tracker.rules.turn.advancing import log_effect
from tracker.rules.turn.order import DECLARE, INITIATIVE
from tracker.rules.words import Label, say, series


class Add(Command, frozen=True):
    """Brings characters in, each with how many copies of them."""

    stored_as = "commands.Add"
    arrivals: tuple[tuple[Character, int], ...]

    def apply(self, act: Resolution) -> None:
        total = sum(count for _, count in self.arrivals)
        if not total or len(act.fight.characters) + total > limits.COMBATANTS:
            act.rule_out(say("too_many_combatants", most=limits.COMBATANTS))
            return
        added: dict[int, Character] = {}
        names = Names(character.name for character in act.fight.characters.values())
        departed, entered = dict(act.fight.departed), {}
        for template, count in self.arrivals:
            # A party member who was removed comes back as they left, since the party has not heard of it yet.
            if departure := departed.pop(template.party_id, None):
                template = replace(departure.left, hidden=template.hidden, side=template.side)
            act.rule_out(sheet_refusal(act.rules, act.preset.games, template))
            for name in names.give(template.name.strip(), count):
                newcomer = admit(act, replace(template, name=name, id=act.new_id()))
                added[newcomer.id] = newcomer
                entered[newcomer.id] = admit(act, replace(departure.entered, id=newcomer.id)) if departure else newcomer
        fight = act.fight
        act.change(characters=fight.characters | added, by_hand=fight.by_hand and (*fight.by_hand, *added))
        act.change(departed=departed)
        if fight.map:
            from tracker.rules.map.editing.placing import place

            # Where they stand decides whether the players read of their coming.
            place(act, added)
        for newcomer in map(act.__getitem__, added):
            act.log(say("joins", who=newcomer.who), _belongings(newcomer))
        for newcomer in map(act.__getitem__, added):
            warn_if_unfit(act, newcomer)
        act.name = say("step.add", who=series(template.name for template, _ in self.arrivals[:3]))
        if fight.status != "prepared":
            act.change(opening=fight.opening | entered)
            if fight.phase != INITIATIVE:
                act.preset.order.roll_initiative(act, list(added))


def admit(act: Resolution, character: Character) -> Character:
    """A character ready for this fight: whole sheets, items with new ids, and nothing done yet."""
    items = tuple(replace(item, id=act.new_id()) for item in character.items)
    fresh = replace(character, items=items, turn=lasting_turn_state(character), rounds_spent=0)
    return act.preset.review(act.rules, with_sheets(act.rules, act.preset.games, fresh))


def _belongings(character: Character) -> Label:
    return series(map(item_label, character.items)) if character.items else ""


class Remove(OnCharacter, frozen=True):
    stored_as = "commands.Remove"

    def apply(self, act: Resolution) -> None:
        gone, fight = act[self.character], act.fight
        act.name = say("step.remove", who=gone.who)
        act.log(say("leaves", who=gone.who), _belongings(gone), tone="ruling")
        in_secret = fight.status == "running" and gone.id in unseen(fight, [gone.id])
        act.change(
            characters={key: other for key, other in fight.characters.items() if key != gone.id},
            opening={key: other for key, other in fight.opening.items() if key != gone.id},
            by_hand=tuple(key for key in fight.by_hand if key != gone.id),
            effects=tuple(effect for effect in fight.effects if effect.bearer != gone.id),
            fixtures=_unhorsed(fight.fixtures, gone.id, rides_off=in_secret),
            opening_fixtures=_unhorsed(fight.opening_fixtures, gone.id, rides_off=in_secret),
            left_unseen=(*fight.left_unseen, gone.id) if gone.hidden else fight.left_unseen,
        )
        if gone.party_id:
            act.change(departed=fight.departed | {gone.party_id: Departure(gone, fight.opening.get(gone.id, gone))})


def _unhorsed(fixtures: tuple[Fixture, ...], rider: int, *, rides_off: bool) -> tuple[Fixture, ...]:
    """Someone unseen `rides_off`, as a horse that appeared from nowhere would tell of him."""
    left = (one for one in fixtures if not (rides_off and one.rider == rider))
    return tuple(replace(one, rider=0) if one.rider == rider else one for one in left)


class Edit(Command, frozen=True):
    """Replaces a character with the GM's version of them. New items have the id 0."""

    stored_as = "commands.Edit"
    character: Character

    @property
    def subject(self) -> int:
        return self.character.id

    def apply(self, act: Resolution) -> None:
        old = act[self.character.id]
        new = replace(
            self.character, name=fitted(old.name) if self.character.name == old.name else self.character.name.strip()
        )
        act.rule_out(sheet_refusal(act.rules, act.preset.games, new))
        if any(other.name == new.name and other.id != new.id for other in act.fight.characters.values()):
            act.rule_out(say("name_taken", name=new.name))
        if act.objections:
            return
        new = replace(new, items=tuple(item if item.id else replace(item, id=act.new_id()) for item in new.items))
        new = act.preset.review(act.rules, new)
        if old.out and new.out and not self.character.out:
            act.rule_out(say("stays_out", who=new.who))
        act.put(new)
        changes = series(_differences(act, old, new))
        act.name = say("step.edit", who=new.who, what=series(changes.items[:2]))
        if changes.items:
            act.log(say("edited", who=new.who, what=changes), tone="ruling", private=True)
        elif old.portrait != new.portrait:
            act.name = say("step.edit", who=new.who, what=say("portrait_changed"))
        limbs.let_go(act, old)
        if new.out and not old.out:
            act.stand_down(new.id)


def _differences(act: Resolution, old: Character, new: Character) -> Iterator[Label]:
    if old.name != new.name:
        yield say("becomes", old=old.name, new=new.name)
    if old.side != new.side:
        yield side_label(new.side)
    if old.posture != new.posture:
        yield say(f"posture.{new.posture}")
    if old.cover != new.cover:
        yield say(f"cover.{new.cover}")
    if old.tactic != new.tactic:
        yield say("named", name=say("tactic"), value=say(f"tactic.{new.tactic}"))
    if old.out != new.out:
        yield say("out_short" if new.out else "back_in")
    if old.hidden != new.hidden:
        yield say("hidden" if new.hidden else "shown")
    if (old.notes, old.powers, old.clan, old.specialties) != (new.notes, new.powers, new.clan, new.specialties):
        yield say("notes_changed")
    if old.turn != new.turn:
        yield say("turn_changed")
    for game in act.preset.games:
        for key, trait in act.rules[game].traits.items():
            before, after = act.rules[game].value(old, key), act.rules[game].value(new, key)
            if before != after:
                change = say("becomes", old=trait_label(trait, before), new=trait_label(trait, after))
                yield say("named", name=trait.name, value=change)
    had, has = (_chips(act, character) for character in (old, new))
    yield from _gained_and_lost(had, has)


def _chips(act: Resolution, character: Character) -> list[Label]:
    wounds = [wound_label(act.rules, wound) for wound in character.wounds]
    return [*wounds, *map(marker_label, character.markers), *map(carried_label, character.items)]


def _gained_and_lost(had: list[Label], has: list[Label]) -> Iterator[Label]:
    gained = list(has)
    for label in had:
        if label in gained:
            gained.remove(label)
        else:
            yield say("lost", what=label)
    yield from (say("gained", what=label) for label in gained)


class MoveItem(Command, frozen=True):
    """Hands an item, wherever it is, to a character, or with 0 puts it on the ground. It takes no time."""

    stored_as = "commands.MoveItem"
    item: int
    to: int = 0

    def apply(self, act: Resolution) -> None:
        for owner in act.fight.characters.values():
            for item in owner.items:
                if item.id == self.item:
                    act.drop(owner.id, item)
                    act.log(say("puts_down", who=owner.who, item=item.name), tone="ruling")
        item = next(item for item in act.fight.ground if item.id == self.item)
        act.name = say("step.item", item=item.name)
        if self.to:
            act.change(ground=tuple(other for other in act.fight.ground if other is not item))
            full = item.in_hand and any(other.in_hand for other in act[self.to].items)
            act.put(act[self.to].with_item(replace(item, place="belt") if full else item))
            act.log(say("is_given", who=act[self.to].who, item=item.name), tone="ruling", private=True)


class EditScene(Command, frozen=True):
    """Replaces what lies on the ground and stands on the scene. New things have the id 0."""

    stored_as = "commands.EditScene"
    ground: tuple[Item, ...]
    fixtures: tuple[Fixture, ...]

    def apply(self, act: Resolution) -> None:
        had = [*map(item_label, act.fight.ground), *map(fixture_label, act.fight.fixtures)]
        ground = tuple(item if item.id else replace(item, id=act.new_id()) for item in self.ground)
        fixtures = tuple(thing if thing.id else replace(thing, id=act.new_id()) for thing in self.fixtures)
        act.change(ground=ground, fixtures=fixtures)
        changes = series(_gained_and_lost(had, [*map(item_label, ground), *map(fixture_label, fixtures)]))
        act.name = say("scene_edited", what=changes) if changes.items else say("step.scene")
        act.log_for_gm(act.name)


class SetEffect(Command, frozen=True):
    """Adds a timed effect (id 0), changes one, or with a count of 0 ends it."""

    stored_as = "commands.SetEffect"
    effect: TimedEffect

    def apply(self, act: Resolution) -> None:
        if isinstance(self.effect.name, str):
            act.rule_out(name_refusal(self.effect.name))
        act.name = say("step.effect", name=self.effect.name)
        set_effect(act, self.effect)


def set_effect(act: Resolution, effect: TimedEffect) -> None:
    effect = effect if effect.id else replace(effect, id=act.new_id())
    if act.fight.status == "prepared" and (effect.anchor, effect.edge) == (act.fight.active, "start"):
        # The first character's turn has begun for the GM, though it is counted only with the fight's first action.
        effect = replace(effect, counted_in_turn=act.fight.turn if act.fight.phase != DECLARE else 0)
    effects = {other.id: other for other in act.fight.effects} | {effect.id: effect}
    act.change(effects=tuple(other for other in effects.values() if other.count > 0))
    bearer, anchor = act[effect.bearer], act.fight.characters.get(effect.anchor)
    if effect.count <= 0:
        log_effect(act, effect, say("effect_expires", who=bearer.who, name=effect.name), tone="ruling")
    else:
        lasts = say(f"lasts.{effect.edge}", count=effect.count, who=anchor.who) if anchor else ""
        log_effect(act, effect, say("effect_begins", who=bearer.who, name=effect.name), lasts)

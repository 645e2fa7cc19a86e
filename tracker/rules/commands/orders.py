"""One order for several: each who is given it keeps it as a declaration until their slot comes."""

from collections.abc import Iterable
from functools import cache

from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands.play import Act, Command, OnCharacter
from tracker.rules.fight import Fight
from tracker.rules.items import Item
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Action, Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn import rehearsal
from tracker.rules.turn.advancing import live_slot
from tracker.rules.turn.order import DECLARE, has_taken
from tracker.rules.turn.repeating import remember_action
from tracker.rules.words import say


class Order(OnCharacter, frozen=True):
    """Declares an action although this is no declaration phase."""

    stored_as = "commands.Order"
    action: str

    def apply(self, act: Resolution) -> None:
        action = act.preset.action(act.rules, self.action)
        if action is None:
            act.rule_out(say("no_such_action"))
            return
        act.name = say("step.action", who=act[self.character].who, what=action.rule.name)
        rehearsal.declare(act, self.character, action)
        remember_action(act, self.character, action)


def order_for(fight: Fight, character: int, action: str) -> Command:
    return Act(character, action) if fight.phase == DECLARE else Order(character, action)


def able_to_follow(
    rules: Rulebook, preset: Preset, fight: Fight, leader: Character, others: Iterable[Character], action: Action
) -> list[Character]:
    """Those who have the arms for it. Trying takes time, so the leader tries each worse set of arms, and only once."""

    @cache
    def serve(arms: tuple[Item, ...]) -> bool:
        items = tuple(replace(item, id=fight.serial + number) for number, item in enumerate(arms, 1))
        trial = Resolution(rules, preset, fight.with_character(replace(leader, items=items)), {})
        trial.glancing = trial.declaring = True
        trial.fight = rehearsal.rehearse(trial, leader.id)
        action.perform(trial, leader.id)
        return not any(objection.bars for objection in trial.objections)

    def is_armed(one: Character) -> bool:
        if action.group != "attack" or _uses(leader) <= _uses(one):
            return True
        arms = tuple(Item("", place=item.place, weapon=item.weapon) for item in one.items if item.weapon)
        # A crowd holds much the same weapons, whatever else each carries.
        return serve(tuple(item for item in arms if item.in_hand)) or serve(arms)

    return [one for one in others if action.belongs_to(one) and is_armed(one)]


def _uses(character: Character) -> set[tuple[str, bool]]:
    return {(item.weapon.use, item.in_hand) for item in character.items if item.weapon}


def awaiting_orders(rules: Rulebook, preset: Preset, fight: Fight, leader: Character) -> list[Character]:
    """The others of a side that the GM plays who have yet to choose what they do in this phase."""
    if leader.side == PLAYERS:
        return []
    return [
        one
        for one in fight.characters.values()
        if one.side == leader.side
        and one.id != leader.id
        and not (one.out or one.turn.plans or has_taken(one, fight.phase))
        and live_slot(rules, preset.order, fight, one, fight.phase)
        and not preset.order.has_paid_to_act(fight, one)
        and not preset.order.under_way(rules, fight, one)
    ]

"""Those who act at the same moment do not hinder each other: a wound tells only once its victim has acted too."""

from tracker.rules.character import Character, Slot
from tracker.rules.harm import limbs
from tracker.rules.record import Memory, Record, replace
from tracker.rules.resolving.resolution import Resolution


class Unfelt(Record, Memory, frozen=True, tag="engine.unfelt"):
    """The character was wounded as their own `slot` came. Before that they had so many `wounds` and slots `taken`."""

    slot: Slot | None = None
    wounds: int = 0
    taken: int = 0


def after_wound(act: Resolution, before: Character) -> None:
    """A hand that has become useless lets go at once, unless its owner is acting at this very moment."""
    if before.memory(Unfelt).slot:
        return
    if slot := act.tied_slot(before.id):
        act.put(act[before.id].remembering(Unfelt(slot, len(before.wounds), len(before.turn.taken))))
    else:
        limbs.let_go(act, before)


def as_they_act(act: Resolution, actor: int) -> Character:
    """The actor without the wounds of this very moment. For reading only."""
    unfelt = act[actor].memory(Unfelt)
    return replace(act[actor], wounds=act[actor].wounds[: unfelt.wounds]) if unfelt.slot else act[actor]


def feel_wounds(act: Resolution) -> None:
    """Lets the wounds tell on everyone whose moment is over."""
    for character in act.fight.characters.values():
        unfelt = character.memory(Unfelt)
        if unfelt.slot and _is_over(act, character, unfelt):
            before = as_they_act(act, character.id)
            act.put(character.remembering(Unfelt()))
            limbs.let_go(act, before)


def _is_over(act: Resolution, character: Character, unfelt: Unfelt) -> bool:
    coming = act.preset.order.slot(act.rules, act.fight, character, act.fight.phase)
    coming = character.turn.final_slot if character.out else coming
    return coming != unfelt.slot or len(character.turn.taken) != unfelt.taken

"""Those who act at the same moment do not hinder each other: a wound tells only once its victim has acted too."""

from collections.abc import Iterator
from contextlib import contextmanager

from tracker.rules.character import Character, Cover, Slot
from tracker.rules.harm import limbs
from tracker.rules.record import Memory, Record, replace
from tracker.rules.resolving.resolution import Resolution


class Unfelt(Record, Memory, frozen=True, tag="engine.unfelt"):
    """The character was wounded as their own `slot` came, or at a later `moment`. The rest is how they were before.

    That is how many `wounds` they had and slots they had `taken`, their `sheets` and their `cover`.
    """

    slot: Slot | None = None
    wounds: int = 0
    taken: int = 0
    sheets: dict[str, dict[str, int]] = {}
    moment: Slot | None = None
    cover: Cover = "none"


def after_wound(act: Resolution, before: Character) -> None:
    """A hand that has become useless lets go at once, unless its owner is acting at this very moment."""
    if before.memory(Unfelt).slot:
        return
    if slot := act.tied_slot(before.id):
        unfelt = Unfelt(slot, len(before.wounds), len(before.turn.taken), moment=act.slot, cover=before.cover)
        act.put(act[before.id].remembering(unfelt))
    else:
        limbs.let_go(act, before)


def after_attack(act: Resolution, before: Character) -> None:
    """What an attack has done to its victim's counters, such as stress, goes unfelt for as long as the wound."""
    unfelt = act[before.id].memory(Unfelt)
    if unfelt.slot and not before.memory(Unfelt).slot:
        act.put(act[before.id].remembering(replace(unfelt, sheets=before.sheets)))


def as_they_act(act: Resolution, actor: int) -> Character:
    """The actor without the wounds of this very moment. For reading only."""
    unfelt = act[actor].memory(Unfelt)
    return replace(act[actor], wounds=act[actor].wounds[: unfelt.wounds]) if unfelt.slot else act[actor]


@contextmanager
def before_the_wound(act: Resolution, actor: int) -> Iterator[None]:
    """Inside, the actor is without the wounds of this very moment, and without what they did to the counters."""
    wounded, unfelt = act[actor], act[actor].memory(Unfelt)
    # Going out ends a peek, but not before the shot that was made with it.
    cover = unfelt.cover if wounded.out else wounded.cover
    if unfelt.slot:
        act.put(replace(as_they_act(act, actor), sheets=wounded.sheets | unfelt.sheets, cover=cover))
    yield
    if unfelt.slot:
        me = replace(act[actor], wounds=(*act[actor].wounds, *wounded.wounds[unfelt.wounds :]))
        for game, sheet in unfelt.sheets.items():
            since = {key: me.trait(game, key) + wounded.trait(game, key) - was for key, was in sheet.items()}
            me = me.with_traits(game, **since)
        act.put(me.no_longer_peeking() if me.out else me)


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

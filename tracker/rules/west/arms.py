"""Which arm does a job, and what its wounds do to the time that the job takes."""

from collections.abc import Iterable

from tracker.rules.character import SEVERITIES, Character, Wound
from tracker.rules.harm.limbs import BOTH_HANDS, Hand, useless_hands
from tracker.rules.items import Item
from tracker.rules.labels import wound_label
from tracker.rules.rulebook import Rulebook
from tracker.rules.west.condition import wounds_of
from tracker.rules.west.simple.step import Step
from tracker.rules.words import Term

_SOUND, _USELESS = -1, len(SEVERITIES)


def hands_holding(item: Item) -> list[Hand]:
    return [hand for hand in BOTH_HANDS if item.place in (hand, "both")]


def better_hand(rules: Rulebook, character: Character, hands: Iterable[Hand]) -> Hand | None:
    """The least hurt of these hands, and of two alike the right."""
    useless = useless_hands(rules, character)

    def hurt(hand: Hand) -> int:
        wounds = (wound for wound in wounds_of(character, "arm") if wound.side == hand)
        return _USELESS if hand in useless else max((SEVERITIES.index(one.severity) for one in wounds), default=_SOUND)

    return min(hands, key=hurt, default=None)


def both_arms_have(wounds: list[Wound]) -> bool:
    """Whether these wounds are in both arms. Each that has no side is in one limb."""
    sided = {wound.side for wound in wounds if wound.side}
    return len(sided) + sum(not wound.side for wound in wounds) >= len(BOTH_HANDS)


def spend_slowed(step: Step, hands: Iterable[Hand], time: Term | None = None, *, legs: bool = False) -> None:
    """The worst wound of the limbs at work multiplies the time, by default the variant's, or forbids the step.

    A wound with no side is in the limb at work.
    """
    time, sides = time or step.variant.term(step.variant.time), {"", *hands}
    for hand, wound in useless_hands(step.act.rules, step.me).items():
        if hand in sides or not wound.side:
            step.act.forbid(step.because_of(wound))
    wounds = [wound for wound in wounds_of(step.me, "arm") if wound.side in sides]
    wounds += wounds_of(step.me, "leg") if legs else []
    worst = max(wounds, key=lambda wound: SEVERITIES.index(wound.severity), default=None)
    if worst is None:
        step.spend(time)
        return
    if worst.severity == "heavy":
        step.act.forbid(step.because_of(worst))
    factor = step.west.amounts["handling_light" if worst.severity == "light" else "handling_medium"]
    step.spend(time, Term(wound_label(step.act.rules, worst), time.amount * (factor.value - 1), factor.origin))

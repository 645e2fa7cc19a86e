"""Spending blood and Willpower, and what blood buys without an action."""

from tracker.rules.character import Character
from tracker.rules.commands import OnCharacter
from tracker.rules.engine.memories import InitiativeRoll
from tracker.rules.engine.order import INITIATIVE
from tracker.rules.engine.resolution import Resolution
from tracker.rules.vampire import health
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.state import Quickened, SpentBlood, SpentWillpower
from tracker.rules.vampire.turn import celerity_bought
from tracker.rules.words import Label, say


def blood_refusal(game: VampireRules, character: Character, points: int, *, limited: bool = True) -> Label:
    left, most = character.trait(VAMPIRE, "blood"), health.generation(game, character).per_turn
    if points > left:
        return say("vampire.no_blood", left=left)
    spent = sum(deed.points for deed in character.deeds(SpentBlood))
    return say("vampire.blood_limit", most=most) if points and limited and spent + points > most else ""


def spend_blood(act: Resolution, who: int, points: int, *, limited: bool = True) -> Label:
    """Returns the words for the log."""
    if not points:
        return ""
    act.object(blood_refusal(act.rules[VampireRules], act[who], points, limited=limited))
    before = act[who].trait(VAMPIRE, "blood")
    after = max(before - points, 0)
    act.put(act[who].with_deed(SpentBlood(points * limited)).with_traits(VAMPIRE, blood=after))
    change = say("becomes", old=before, new=after)
    act.show("blood", say("vampire.blood"), change)
    return say("named", name=say("vampire.blood"), value=change)


def willpower_refusal(game: VampireRules, character: Character) -> Label:
    if not character.trait(VAMPIRE, "willpower_points"):
        return say("vampire.no_willpower")
    return (
        say("vampire.willpower_limit")
        if len(character.deeds(SpentWillpower)) >= game.amount("willpower_per_turn")
        else ""
    )


def spend_willpower(act: Resolution, who: int) -> None:
    left = max(act[who].trait(VAMPIRE, "willpower_points") - 1, 0)
    act.put(act[who].with_deed(SpentWillpower()).with_traits(VAMPIRE, willpower_points=left))
    act.log(say("vampire.spends_willpower", who=act[who].who), private=True)


def celerity_dots(character: Character) -> int:
    """The dots that have not become actions this turn."""
    return max(character.trait(VAMPIRE, "celerity") - celerity_bought(character), 0)


def celerity(act: Resolution, actor: int) -> None:
    game, dots = act.rules[VampireRules], celerity_dots(act[actor])
    if not dots:
        act.rule_out(say("vampire.no_celerity" if act[actor].trait(VAMPIRE, "celerity") else "vampire.lacks_it"))
        return
    extra = act.whole("actions", say("phase.extra"), 1, 1, dots, note=say("vampire.up_to", most=dots))
    cost = spend_blood(act, actor, extra * game.amount("celerity_blood"), limited=False)
    act.put(act[actor].with_deed(Quickened(extra)))
    act.log(say("vampire.quickens", who=act[actor].who), say("vampire.celerity_actions", n=extra), cost)


def heal_refusal(character: Character) -> Label:
    if health.nature(character) == "mortal":
        return say("vampire.not_a_vampire")
    return say(f"vampire.state.{state}") if (state := health.state(character)) in ("torpor", "dead") else ""


def can_heal(character: Character) -> bool:
    return not heal_refusal(character) and any(character.trait(VAMPIRE, kind) for kind in ("lethal", "bashing"))


def heal(act: Resolution, actor: int) -> None:
    """Lethal boxes go first, since either kind costs the same."""
    game, hurt = act.rules[VampireRules], act[actor]
    lethal, bashing = hurt.trait(VAMPIRE, "lethal"), hurt.trait(VAMPIRE, "bashing")
    act.forbid(heal_refusal(hurt))
    if not lethal + bashing:
        act.rule_out(say("vampire.nothing_to_heal"))
        return
    boxes = act.whole("boxes", say("vampire.boxes"), 1, 1, lethal + bashing)
    cost = spend_blood(act, actor, boxes * game.amount("heal_blood"))
    healed = act[actor].with_traits(VAMPIRE, lethal=max(lethal - boxes, 0), bashing=bashing - max(boxes - lethal, 0))
    act.put(health.review(act.rules, healed))
    change = say("becomes", old=health.track_label(hurt), new=health.track_label(healed))
    act.show("track", say("vampire.health"), change)
    act.log(say("vampire.heals", who=hurt.who), change, cost)
    if hurt.out and not act[actor].out and act.fight.phase != INITIATIVE and not hurt.memory(InitiativeRoll).die:
        act.preset.order.roll_initiative(act, [actor])


class Heal(OnCharacter, frozen=True):
    """Healing from the card, which is open at any moment, and to the incapacitated too."""

    def apply(self, act: Resolution) -> None:
        act.name = say("step.action", who=act[self.character].who, what=act.rules[VampireRules].actions["heal"].name)
        heal(act, self.character)

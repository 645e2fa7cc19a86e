"""Putting an action's pool together: traits, armour and wounds, and the split between several actions."""

from collections.abc import Sequence

from tracker.rules import limits
from tracker.rules.character import Character, Plan
from tracker.rules.commands import due_plan
from tracker.rules.items import Armour, DamageKind
from tracker.rules.record import replace
from tracker.rules.resolving.modifiers import NO_OCCASION, Occasion
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire import blood, health
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.dice import Pool, bounded
from tracker.rules.vampire.powers import areas, sheet
from tracker.rules.vampire.state import Beast, HurtMeanwhile, TookShare, Unbalanced
from tracker.rules.vampire.traits import modifiers
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import Sum, Term, add_up, say

_OF_THE_WILL = frozenset(("willpower", "conscience", "self_control", "courage", "humanity"))


def is_of_the_will(traits: Sequence[str]) -> bool:
    """Wounds come off any roll but one of Willpower or a Virtue alone."""
    return bool(traits) and _OF_THE_WILL.issuperset(traits)


def worn(character: Character) -> list[Armour]:
    return [item.armour for item in character.items if item.armour and item.place == "body"]


def armour_against(character: Character, kind: DamageKind) -> int:
    return sum(getattr(piece, kind) for piece in worn(character))


def wound_penalty(game: VampireRules, character: Character) -> int:
    """A frenzy feels no wounds. One from someone tied with the character spares the action simultaneous with it."""
    if character.memory(Beast).frenzy.rules:
        return 0
    meanwhile = (deed for deed in character.deeds(HurtMeanwhile) if deed.actions_taken == actions_taken(character))
    return next((deed.penalty for deed in meanwhile), health.penalty(game, character))


def actions_taken(character: Character) -> int:
    return sum(taken.closed for taken in character.turn.taken)


class PoolBuilder:
    """The roll of some traits while it is put together: the terms of its `dice`, and of how much `harder` it is."""

    def __init__(
        self, act: Resolution, actor: int, traits: Sequence[str], *, on: Occasion = NO_OCCASION, wounds: bool = True
    ) -> None:
        self.act, self.actor, self.on = act, actor, on
        self.automatic, self.quick = 0, False
        game, me, modified = act.rules[VampireRules], act[actor], modifiers(act)
        self.dice = [term for key in traits for term in modified.trait_terms(me, key, on)]
        self.harder: list[Term] = []
        self.specialty = sheet.specialty_in(game, me, traits, on.item) if me.specialties else None
        clan = sheet.clan_of(game, me) if me.clan else None
        if clan and clan.bright_dice and (me.has_marker("bright") or areas.over(act, me, "sunlight")):
            self.dice.append(clan.term(clan.bright_dice))
        if "dexterity" in traits:
            dots, hindrance = blood.celerity_dots(modified, me), sum(piece.dexterity_penalty for piece in worn(me))
            self.dice += [game.notes["celerity"].term(dots), Term(say("vampire.armour"), -hindrance, "published")]
            self.quick = dots > 0
        if "strength" in traits:
            dots, self.automatic = blood.potence(act, me)
            self.dice.append(game.notes["potence"].term(dots))
        if wounds:
            self.dice.append(Term(say("vampire.wounds"), -wound_penalty(game, me), "published"))
        if me.memory(Unbalanced).turn == act.fight.turn:
            self.harder.append(game.amounts["unbalanced_difficulty"].as_term)
        self.modify("pool", "difficulty")

    def modify(self, dice_figure: str, difficulty_figure: str) -> None:
        me, modified = self.act[self.actor], modifiers(self.act)
        self.dice += modified.terms(me, dice_figure, on=self.on)
        self.harder += modified.terms(me, difficulty_figure, on=self.on)

    @property
    def whole(self) -> Sum:
        return add_up(*self.dice)

    def split(self, instead_of: Plan | None) -> None:
        """Takes this action's part of the smallest pool, if it is one of several. The GM may move dice between them."""
        act, me, whole = self.act, self.act[self.actor], self.whole.whole
        first = instead_of is not None and instead_of.phase == actions_left.ACT
        others = [
            one for one in me.turn.plans if one is not instead_of and not (first and one.phase == actions_left.ACT)
        ]
        later, earlier = planned_pools(act, self.actor, others), me.deeds(TookShare)
        if not later and not earlier:
            return
        smallest = min(whole, *later, *(deed.smallest for deed in earlier))
        left = max(smallest - sum(deed.dice for deed in earlier), 0)
        even = -(-left // (len(later) + 1))
        dice = act.whole("share", say("vampire.share"), even, 0, left, note=say("vampire.share_left", left=left))
        act.put(me.with_deed(TookShare(dice, smallest)))
        self.dice.append(act.rules[VampireRules].notes["split"].term(dice - whole))

    def split_own_action(self) -> None:
        """For the action that the character takes now. One of Celerity keeps a whole pool."""
        fight, me = self.act.fight, self.act[self.actor]
        if self.act.declaring:
            # Only a rehearsal keeps this, for `planned_pools`.
            self.act.put(me.with_deed(TookShare(self.whole.whole, self.whole.whole)))
        elif actions_left.kind_of_action(fight, me) != actions_left.CELERITY:
            self.split(due_plan(fight, me))

    def difficulty(self, base: Term | None = None) -> Sum:
        return add_up(base or self.act.rules[VampireRules].amounts["difficulty"].as_term, *self.harder)

    def pool(self, base: Term | None = None) -> Pool:
        """Asks about a specialty and a Willpower point. `base` is the difficulty, where it is not the usual one."""
        act, dice = self.act, self.whole
        with act.folded(self.specialty is None):
            name = self.specialty.name if self.specialty else ""
            specialty = act.flag("specialty", say("vampire.specialty"), self.specialty is not None, note=name)
        with act.folded(bool(act.prefix)):
            willpower = blood.asks_willpower(act, self.actor, "willpower", say("vampire.willpower_point"))
        if dice.whole > limits.POOL_DICE:
            act.object(say("too_many_dice", dice=dice.whole, most=limits.POOL_DICE), final=True)
        return replace(self.plain_pool(base), specialty=specialty, willpower=willpower)

    def plain_pool(self, base: Term | None = None) -> Pool:
        difficulty = bounded(self.difficulty(base).whole)
        return Pool(self.whole, difficulty, self.specialty is not None, automatic=self.automatic, quick=self.quick)

    def shown_pool(self, base: Term | None = None) -> Pool:
        pool = self.pool(base)
        self.act.show("pool", say("vampire.pool"), pool.dice, pool.terms)
        self.act.show("difficulty", say("vampire.difficulty"), pool.difficulty, self.difficulty(base))
        return pool


def rehearsed(act: Resolution, actor: int, plan: Plan) -> Resolution:
    """A declared action tried out from the present state, with its dice left unrolled."""
    trial = act.scratch(plan.answers)
    trial.declaring = True
    if action := act.preset.action(act.rules, plan.action):
        action.perform(trial, actor)
    else:
        trial.rule_out(say("no_such_action"))
    return trial


def planned_pools(act: Resolution, actor: int, plans: list[Plan]) -> list[int]:
    """The whole pool of each declared action that has one."""
    earlier = len(act[actor].deeds(TookShare))
    return [share.dice for plan in plans for share in rehearsed(act, actor, plan)[actor].deeds(TookShare)[earlier:]]

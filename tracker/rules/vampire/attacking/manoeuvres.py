"""The manoeuvres of the rule data, such as the clinch, the tackle and the stake, and crushing a clinched foe."""

from functools import partial

from tracker.rules.items import Item, Weapon
from tracker.rules.record import replace
from tracker.rules.resolving.outcome import Odds
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire import health, odds
from tracker.rules.vampire.attacking import damage, holds
from tracker.rules.vampire.attacking.arsenal import Means, choose_weapon, wielded
from tracker.rules.vampire.attacking.attack import Attack, pick_victim, weapon_refusal
from tracker.rules.vampire.attacking.damage import Blow
from tracker.rules.vampire.data import VAMPIRE, Circumstance, Manoeuvre, VampireRules
from tracker.rules.vampire.dice import Pool, roll
from tracker.rules.vampire.odds import Exchange
from tracker.rules.vampire.pools import PoolBuilder
from tracker.rules.vampire.state import Befalls, Tackled, Unbalanced
from tracker.rules.vampire.traits import trait
from tracker.rules.vampire.turn import meanwhile
from tracker.rules.words import Label, Text, say


def _bare_hands(name: Text, weapon: Weapon) -> Means:
    return Means(Item(name, weapon=weapon), weapon)


def _suits(rule: Manoeuvre, means: Means) -> bool:
    if rule.effect == "stake":
        return "stake" in means.item.tags
    return not means.weapon.ranged and not means.is_bite


def manoeuvre(key: str, act: Resolution, actor: int) -> None:
    rule = act.rules[VampireRules].manoeuvres[key]
    if (target := pick_victim(act, actor)) is None:
        return
    means: Means | None = _bare_hands(rule.name, Weapon("brawl", damage_kind=rule.damage_kind))
    if rule.armed:
        means = choose_weapon(act, actor, partial(_suits, rule), partial(weapon_refusal, act, actor, target.id))
    if means:
        _KINDS.get(rule.effect, Manoeuvring)(act, actor, target.id, means, rule).perform()


class Manoeuvring(Attack):
    """An attack by the figures of a manoeuvre, with no effect but its damage."""

    def __init__(self, act: Resolution, actor: int, target: int, means: Means, rule: Manoeuvre) -> None:
        super().__init__(act, actor, target, means)
        self.rule, self.harms = rule, rule.harms
        self.traits = rule.attribute, rule.ability or self.traits[1]
        self.name = rule.name

    def summary(self) -> Label:
        return say("leads_to", what=self.rule.name, result=self.target.who)

    def aim(self) -> list[Circumstance]:
        rule = self.rule
        own = Circumstance(
            name=rule.name, origin=rule.origin, dice=rule.dice, difficulty=rule.difficulty, damage=rule.damage
        )
        return [own, *self.fire()]

    def land(self, blow: Blow, net: int) -> int:
        if self.harms:
            return super().land(blow, net)
        self.report("hit")
        return 0

    def chances(self, exchange: Exchange, blow: Blow) -> list[tuple[Label, float]]:
        """The chances of the manoeuvre's own effect, for the odds."""
        return []

    def odds(self, exchange: Exchange, blow: Blow) -> Odds:
        usual = super().odds(exchange, blow)
        return replace(usual, chances=(*usual.chances, *self.chances(exchange, blow)))


class Seizing(Manoeuvring):
    def land(self, blow: Blow, net: int) -> int:
        levels = super().land(blow, net)
        if not self.act[self.target.id].out:
            holds.seize(self.act, self.me.id, self.target.id, "clinch" if self.rule.effect == "clinch" else "hold")
        return levels


class KnockingDown(Manoeuvring):
    """The target rolls to stay up, before the blow's wound can hinder them. In a tackle, so does the attacker."""

    def _balance(self, who: int) -> Pool:
        builder = PoolBuilder(self.before, who, ("dexterity", "athletics"))
        return builder.plain_pool(self.rule.term(self.rule.balance))

    def strike(self, pool: Pool) -> None:
        self.before = self.act.scratch()
        super().strike(pool)

    def _falls(self, who: int, key: str) -> bool | None:
        act, character = self.act, self.act[who]
        if character.posture == "prone" or health.is_helpless(self.before[who]):
            return True
        label = say("named", name=say("vampire.balance"), value=character.who)
        if (rolled := roll(act, key, label, self._balance(who), by=who)) is None:
            return None
        if not rolled.successes:
            meanwhile.befall(act, who, Befalls(falls=True))
        act.log(say("vampire.stays_up" if rolled.successes else "vampire.falls", who=character.who), rolled.words)
        return not rolled.successes

    def land(self, blow: Blow, net: int) -> int:
        act, me, target = self.act, self.me.id, self.target.id
        levels = super().land(blow, net)
        with act.section(say("vampire.balance")):
            fell = self._falls(target, "balance")
            if self.rule.effect == "tackle":
                self._falls(me, "own_balance")
                act.put(act[me].remembering(Tackled(target, act.fight.turn)))
                if fell is False:
                    act.put(act[target].remembering(Unbalanced(act.fight.turn + 1)))
        return levels

    def chances(self, exchange: Exchange, blow: Blow) -> list[tuple[Label, float]]:
        if self.target.posture == "prone" or health.is_helpless(self.target):
            return []
        return [
            (say("vampire.odds.falls"), exchange.chance_to_land() * (1 - odds.chance(self._balance(self.target.id))))
        ]


class Disarming(Manoeuvring):
    """Successes of damage above the target's Strength take the weapon, and do no harm."""

    def perform(self) -> None:
        self.harms, self.needed = False, trait(self.act, self.target, "strength") + 1
        if wielded(self.target) is None:
            self.act.object(say("vampire.unarmed", who=self.target.who))
        super().perform()
        self.act.show("needed", say("vampire.damage_to_disarm"), self.needed)

    def adds_strength(self) -> bool:
        return self.weapon.adds_strength

    def land(self, blow: Blow, net: int) -> int:
        act, weapon = self.act, wielded(self.act[self.target.id])
        with act.section(say("vampire.damage")):
            rolled = roll(act, "damage", say("vampire.damage"), blow.damage_after(net), by=self.me.id)
        if rolled and weapon and rolled.successes >= self.needed:
            self.report("hit", rolled.words)
            meanwhile.befall(act, self.target.id, Befalls(drops=weapon.id))
            self.result = say("vampire.disarmed", who=self.target.who, item=weapon.name)
            act.log(self.result, tone="harm")
        elif rolled:
            self.report("vampire.keeps_weapon", rolled.words)
        return 0

    def chances(self, exchange: Exchange, blow: Blow) -> list[tuple[Label, float]]:
        return [(say("vampire.odds.disarms"), exchange.chance_of_damage(blow, self.needed))]


class Staking(Manoeuvring):
    """Enough levels after soak paralyse a vampire."""

    def land(self, blow: Blow, net: int) -> int:
        levels = super().land(blow, net)
        victim = self.act[self.target.id]
        if levels >= self.game.amount("stake_levels") and health.is_vampire(victim) and health.state(victim) != "dead":
            self.act.log(say("vampire.is_staked", who=victim.who), tone="harm")
            damage.suffer(self.act, victim.with_traits(VAMPIRE, staked=1))
            self.act.show("state", victim.who, say("vampire.paralysed"))
        return levels

    def chances(self, exchange: Exchange, blow: Blow) -> list[tuple[Label, float]]:
        if not health.is_vampire(self.target):
            return []
        return [(say("vampire.odds.paralyses"), exchange.harm(blow, self.game.amount("stake_levels"))[-1])]


_KINDS: dict[str, type[Manoeuvring]] = {
    "clinch": Seizing,
    "hold": Seizing,
    "tackle": KnockingDown,
    "knock_down": KnockingDown,
    "disarm": Disarming,
    "stake": Staking,
}


class Squeezing(Attack):
    def summary(self) -> Label:
        return say("leads_to", what=self.name, result=self.target.who)

    def aim(self) -> list[Circumstance]:
        return []

    def needs_no_roll(self) -> bool:
        return True


def squeeze(act: Resolution, actor: int) -> None:
    """Either fighter in a clinch deals Strength damage, with no attack roll."""
    clinches = [hold for hold in holds.holds_of(act.fight, actor) if hold.kind == "clinch"]
    if hold := holds.partner(act, actor, clinches, say("vampire.not_in_clinch")):
        means = _bare_hands(act.rules[VampireRules].actions["squeeze"].name, Weapon("brawl", damage_kind="bashing"))
        Squeezing(act, actor, hold.other(actor).id, means).perform()

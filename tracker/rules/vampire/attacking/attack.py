"""An attack of any of the five kinds: hit, defence, damage and soak."""

from functools import partial

from tracker.rules.character import Character
from tracker.rules.commands import due_plan
from tracker.rules.items import DamageKind, Weapon
from tracker.rules.memories import LastTarget
from tracker.rules.record import replace
from tracker.rules.resolving import on_map
from tracker.rules.resolving.modifiers import Occasion
from tracker.rules.resolving.outcome import Figure, Odds
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import Situation, closed_in
from tracker.rules.vampire import blood, health, odds
from tracker.rules.vampire.attacking import circumstances, holds, shooting
from tracker.rules.vampire.attacking.arsenal import Means, choose_weapon, draw
from tracker.rules.vampire.attacking.damage import Blow, blow_to, kind_label, land
from tracker.rules.vampire.attacking.defence import Defence, Threat, meet
from tracker.rules.vampire.attacking.outnumbering import outnumbered_term
from tracker.rules.vampire.data import Circumstance, VampireRules
from tracker.rules.vampire.dice import NO_ROLL, Pool, Rolled, roll
from tracker.rules.vampire.movement import move_while_attacking
from tracker.rules.vampire.odds import Exchange
from tracker.rules.vampire.pools import Attempt
from tracker.rules.vampire.state import Attacked
from tracker.rules.vampire.traits import modifiers
from tracker.rules.words import Label, Sum, Term, add_up, say, series


def pick_victim(act: Resolution, actor: int) -> Character | None:
    """One who was declared, and has fallen since, is questioned."""
    target, plan = act.pick_target(actor), due_plan(act.fight, act[actor])
    if target and plan and plan.answers.get("target") == str(target.id) and target.out and not target.turn.final_slot:
        act.object(say("is_out", who=target.who))
    return target


def weapon_refusal(act: Resolution, actor: int, target: int, means: Means) -> Label:
    if means.is_bite:
        return holds.bite_refusal(act.fight, actor, target)
    return holds.strike_refusal(act.fight, actor) or shooting.refusal(act[actor], means.item)


def attack(act: Resolution, actor: int) -> None:
    if target := pick_victim(act, actor):
        refusal = partial(weapon_refusal, act, actor, target.id)
        if means := choose_weapon(act, actor, lambda _: True, refusal):
            Attack(act, actor, target.id, means).perform()


class Attack:
    """The steps of an attack. A manoeuvre, a feeding and a strafing each replace some of them."""

    harms = True

    def __init__(self, act: Resolution, actor: int, target: int, means: Means) -> None:
        self.act, self.game, self.me, self.target = act, act.rules[VampireRules], act[actor], act[target]
        self.means, self.item, self.weapon = means, means.item, means.weapon
        self.name: Label = means.item.name
        self.traits = "strength" if self.weapon.by_strength else "dexterity", self.game.attacks[self.weapon.use].ability
        self.on = Occasion(target=self.target, item=self.item, attack="ranged" if self.weapon.ranged else "close")
        self.rows: list[Circumstance] = []
        self.rolls: list[Label] = []
        self.details: list[Label] = []

    def perform(self) -> None:
        act, me, target = self.act, self.me, self.target
        act.summary = self.summary()
        self.item = draw(act, me.id, self.item)
        self.details.append(move_while_attacking(act, me.id, target.id if self._too_far() else 0))
        act.object(self._too_far())
        on_map.turn_to(act, me.id, target.id)
        if not self.weapon.ranged:
            closed_in(act, me.id, target.id)
        if "strength" in self.traits or self.adds_strength():
            blood.offer_potence(act, me.id)
        pool = self.hit_pool()
        act.put(act[me.id].remembering(LastTarget(target.id)).with_deed(Attacked(target.id, not self.weapon.ranged)))
        self.strike(pool)

    def _too_far(self) -> Label:
        if self.weapon.ranged or holds.holds_of(self.act.fight, self.me.id):
            return ""
        return on_map.beyond_reach(self.act, self.me.id, self.target.id)

    def summary(self) -> Label:
        return say("vampire.attack_on", whom=self.target.who, item=self.name)

    def adds_strength(self) -> bool:
        return self.harms and self.weapon.adds_strength

    def needs_no_roll(self) -> bool:
        return not self.weapon.ranged and health.is_helpless(self.target)

    def aim(self) -> list[Circumstance]:
        """How the attacker chooses to attack."""
        fire = shooting.way_of_firing(self.act, self.item, self.weapon)
        called = [] if fire == "automatic" else circumstances.called_shot(self.act)
        if "stake" in self.item.tags and self.game.called_shots["heart"] in called and health.is_vampire(self.target):
            self.act.show("warning", say("vampire.warning"), say("vampire.use_the_stake"))
        if fire != "single":
            how = series((self.name, shooting.fire_label(fire)))
            self.act.summary = say("vampire.attack_on", whom=self.target.who, item=how)
        return self.fire(fire) + called

    def fire(self, fire: shooting.Fire = "single") -> list[Circumstance]:
        """Spends what a ranged weapon spends."""
        if self.weapon.ranged:
            self.details.append(shooting.let_fly(self.act, self.me.id, self.item, self.weapon, fire))
        return [] if fire == "single" else [shooting.row_of(self.game, fire)]

    def hit_pool(self) -> Pool:
        act = self.act
        self.rows = self.aim()
        if self.needs_no_roll():
            act.show("no_roll", say("vampire.to_hit"), say("vampire.without_a_roll"))
            return NO_ROLL
        situation = Situation(act, self.me.id, self.target.id)
        attempt = self._shot(situation) if self.weapon.ranged else self._close_attack()
        self.rows += circumstances.side(situation)
        attempt.dice += (row.term(row.dice) for row in self.rows)
        attempt.harder += (row.term(row.difficulty) for row in self.rows)
        attempt.harder.append(Term(self.item.name, self.weapon.difficulty - Weapon().difficulty))
        attempt.modify("attack_dice", "attack_difficulty")
        with act.folded():
            attempt.dice.append(situation.modifier(note=say("vampire.dice")))
            attempt.harder.append(
                Term(say("gm_modifier"), act.whole("harder", say("vampire.more_difficulty"), 0, -8, 8))
            )
        attempt.split_own_action()
        pool = attempt.shown_pool()
        if not pool.dice and not pool.sure_successes:
            act.object(say("vampire.no_dice"))
        return pool

    def _shot(self, situation: Situation) -> Attempt:
        metres, by_range = circumstances.distance(situation, self.weapon)
        shelter, rows = circumstances.cover(situation)
        self.on, self.rows = replace(self.on, metres=metres, cover=shelter), self.rows + rows
        attempt = Attempt(self.act, self.me.id, self.traits, on=self.on)
        attempt.harder += by_range
        attempt.dice.append(shooting.aim_term(self.act, self.me, self.target))
        return attempt

    def _close_attack(self) -> Attempt:
        attempt = Attempt(self.act, self.me.id, self.traits, on=self.on)
        if self.means.is_bite:
            attempt.dice.append(self.game.amounts["bite_dice"].as_term)
        if holds.is_held(self.act.fight, self.target.id):
            attempt.dice.append(self.game.amounts["held_dice"].as_term)
        attempt.harder.append(outnumbered_term(self.act, self.me.id))
        return attempt

    def damage_kind(self) -> DamageKind:
        bullet = self.weapon.use == "firearm" and self.weapon.damage_kind == "lethal"
        if bullet and health.is_vampire(self.target) and not any(row.head for row in self.rows):
            return "bashing"
        return self.weapon.damage_kind

    def blow(self) -> Blow:
        act, me, modified = self.act, self.act[self.me.id], modifiers(self.act)
        terms, automatic = [Term(self.item.name, self.weapon.damage), *(row.term(row.damage) for row in self.rows)], 0
        if self.weapon.adds_strength:
            dots, automatic = blood.potence(act, me)
            terms = [*modified.trait_terms(me, "strength", self.on), self.game.notes["potence"].term(dots), *terms]
        dice = add_up(*terms, *modified.terms(me, "damage", on=self.on))
        suffered = replace(self.on, target=None)
        blow = blow_to(act, self.target, self.damage_kind(), dice, fire="fire" in self.item.tags, on=suffered)
        return replace(blow, damage=replace(blow.damage, automatic=automatic))

    def show_blow(self, blow: Blow, dice: Sum) -> None:
        label = say("aside", text=say("vampire.damage"), aside=kind_label(blow.kind))
        self.act.show("damage", label, max(dice.whole, 0), dice)
        self.act.show("soak", say("vampire.soak"), blow.soak.dice, blow.soak.terms)

    def odds(self, exchange: Exchange, blow: Blow) -> Odds:
        return exchange.odds(blow if self.harms else None, health.boxes_left(self.game, self.target))

    def defence(self, act: Resolution, pool: Pool, blow: Blow) -> Defence:
        return Defence() if pool is NO_ROLL else meet(act, self.target.id, Threat(self.weapon.ranged, blow.kind))

    def strike(self, pool: Pool) -> None:
        act, blow = self.act, self.blow()
        if self.harms:
            self.show_blow(blow, blow.damage.terms)
        with act.section(say("vampire.to_hit")):
            hit = roll(act, "hit", say("vampire.to_hit"), pool, by=self.me.id)
        if act.declaring:
            # Its odds are against whatever defence the target has declared so far.
            odds.offer(act, partial(self._foreseen_odds, act.scratch(), pool, blow), pool, blow.damage, blow.soak)
            return
        with act.section(say("named", name=say("vampire.defence"), value=self.target.who), "defence"):
            defence = self.defence(act, pool, blow)
            exchange = Exchange(pool, defence.pool, defence.abort)
            odds.offer(act, partial(self.odds, exchange, blow), pool, defence.pool, blow.damage, blow.soak)
            net = self.get_past(hit, defence) if hit else None
        if net:
            self.land(blow, net)

    def _foreseen_odds(self, trial: Resolution, pool: Pool, blow: Blow) -> Odds:
        return self.odds(Exchange(pool, self.defence(trial, pool, blow).pool), blow)

    def get_past(self, hit: Rolled, defence: Defence) -> int | None:
        """The successes that the defence leaves, or None until it is rolled. An attack with none is logged here."""
        if defence.abort:
            return None
        self.rolls = [hit.words]
        if not hit.successes:
            self.report("vampire.botch" if hit.botch else "miss")
            if defence.pool:
                self.act.log(say("vampire.defends_a_miss", who=self.target.who, what=defence.name))
            return 0
        if defence.pool is None:
            return hit.successes
        if (stopped := roll(self.act, "roll", defence.name, defence.pool, by=self.target.id)) is None:
            return None
        self.rolls.append(stopped.words)
        if hit.successes <= stopped.successes:
            self.report("vampire.fended_off")
        return max(hit.successes - stopped.successes, 0)

    def roll_damage(self, blow: Blow, net: int) -> Rolled | None:
        dice = blow.damage_after(net)
        self.show_blow(blow, dice.terms)
        return roll(self.act, "damage", say("vampire.damage"), dice, by=self.me.id)

    def damage_heading(self) -> Label:
        return say("vampire.damage_and_soak")

    def land(self, blow: Blow, net: int) -> int:
        """Returns the levels that the target has taken."""
        with self.act.section(self.damage_heading()):
            if (damage := self.roll_damage(blow, net)) is None:
                return 0
            self.report("hit", damage.words)
            return land(self.act, self.target.id, blow, damage.successes)

    def report(self, result: str, *more: Label) -> None:
        if result != "hit":
            self.act.figures["result"] = Figure(say("vampire.result"), say(result))
        text = say("vampire.attacks", who=self.me.who, whom=self.target.who, item=self.name, result=say(result))
        self.act.log(text, *self.rolls, *more, *self.details)

"""An attack of any of the five kinds: hit, defence, damage and soak."""

from functools import partial

from tracker.rules.character import Character
from tracker.rules.commands import due_plan
from tracker.rules.engine import limits
from tracker.rules.engine.labels import item_label
from tracker.rules.engine.memories import LastTarget
from tracker.rules.engine.outcome import Odds
from tracker.rules.engine.resolution import Resolution
from tracker.rules.items import Item, Weapon
from tracker.rules.questions import Option
from tracker.rules.vampire import blood, health, pools, shooting
from tracker.rules.vampire.actions import move_while_attacking
from tracker.rules.vampire.damage import Blow, blow_to, kind_label, land
from tracker.rules.vampire.data import VAMPIRE, Circumstance, VampireRules
from tracker.rules.vampire.defence import Defence, meet
from tracker.rules.vampire.dice import EASIEST, HARDEST, Pool, roll
from tracker.rules.vampire.odds import attack_odds
from tracker.rules.vampire.state import FedPotence, LastWeapon
from tracker.rules.words import Label, Sum, Term, add_up, say


def arsenal(game: VampireRules, character: Character) -> dict[str, tuple[Item, Weapon]]:
    """Weapons in hand, then those carried, then the body's own, unless the sheet has its own version of one."""
    carried = {str(item.id): item for item in sorted(character.items, key=lambda item: not item.in_hand)}
    listed = {item.name.casefold() for item in character.items if item.weapon and isinstance(item.name, str)}
    own = {
        key: Item(rule.name, weapon=rule.weapon)
        for key, rule in game.unarmed.items()
        if listed.isdisjoint((rule.name.en.casefold(), rule.name.ru.casefold()))
    }
    if not health.is_vampire(character):
        own.pop("bite", None)
    return {key: (item, item.weapon) for key, item in (carried | own).items() if item.weapon}


def attack(act: Resolution, actor: int) -> None:
    if target := act.pick_target(actor):
        plan = due_plan(act.fight, act[actor])
        if plan and plan.answers.get("target") == str(target.id) and target.out and not target.turn.last_gasp:
            act.object(say("is_out", who=target.who))
        Attack(act, act[actor], target).perform()


class Attack:
    def __init__(self, act: Resolution, me: Character, target: Character) -> None:
        self.act, self.game, self.me, self.target = act, act.rules[VampireRules], me, target
        self.details: list[Label] = []
        weapons = arsenal(self.game, me)
        options = (
            Option(key, item_label(item), refusal=shooting.refusal(me, item)) for key, (item, _) in weapons.items()
        )
        last = me.memory(LastWeapon).key
        self.chosen = act.choose("item", say("weapon"), options, last, keyed=True) or ""
        self.item, self.weapon = weapons[self.chosen]
        self.rows = self._circumstances()

    def _circumstances(self) -> list[Circumstance]:
        rows = shooting.circumstance(self.act, "called", say("vampire.called_shot"), self.game.called_shots)
        rows += shooting.circumstance(self.act, "side", say("vampire.side"), self.game.sides)
        return rows + (shooting.cover(self.act, self.target) if self.weapon.ranged else [])

    def perform(self) -> None:
        act, me, target = self.act, self.me, self.target
        act.summary = say("vampire.attack_on", whom=target.who, item=self.item.name)
        pool, blow = self._hit_pool(), self._blow()
        self.details.append(move_while_attacking(act, me.id))
        act.put(act[me.id].remembering(LastTarget(target.id)).remembering(LastWeapon(self.chosen)))
        if pool.dice > limits.POOL_DICE:
            act.object(say("too_many_dice", dice=pool.dice, most=limits.POOL_DICE), final=True)
        elif act.declaring:
            act.odds.append(partial(self._foreseen_odds, act.scratch(), pool, blow))
        else:
            self._strike(pool, blow)

    def _hit_pool(self) -> Pool:
        act, game, weapon, kind = self.act, self.game, self.weapon, self.game.attacks[self.weapon.use]
        dice = [row.term(row.dice) for row in self.rows]
        own = Term(self.item.name, weapon.difficulty - Weapon().difficulty)
        harder = [game.amounts["difficulty"].as_term, own, *(row.term(row.difficulty) for row in self.rows)]
        if weapon.ranged:
            harder += shooting.range_terms(act, weapon)
            dice.append(shooting.aim_term(game, self.me, self.target))
            if burst := shooting.asks_burst(act, self.item, weapon):
                dice.append(game.amounts["burst_dice"].as_term)
                harder.append(game.amounts["burst_difficulty"].as_term)
            self.details.append(shooting.let_fly(act, self.me.id, self.item, weapon, burst=burst))
        dice.append(Term(say("gm_modifier"), act.whole("modifier", say("vampire.more_dice"), 0, -99, 99)))
        harder.append(Term(say("gm_modifier"), act.whole("harder", say("vampire.more_difficulty"), 0, -8, 8)))
        terms = pools.own_share(act, self.me.id, pools.dexterity_pool(game, self.me, kind.ability, *dice))
        difficulty = add_up(*harder)
        pool = pools.action_pool(act, self.me.id, terms, min(max(difficulty.whole, EASIEST), HARDEST))
        if not pool.dice and not pool.willpower:
            act.object(say("vampire.no_dice"))
        act.show("pool", say("aside", text=say("vampire.pool"), aside=kind.name), pool.dice, terms)
        act.show("difficulty", say("vampire.difficulty"), pool.difficulty, difficulty)
        return pool

    def _blow(self) -> Blow:
        act, game, weapon, kind = self.act, self.game, self.weapon, self.weapon.damage_kind
        bullet = weapon.use == "firearm" and kind == "lethal"
        if bullet and health.is_vampire(self.target) and not any(row.head for row in self.rows):
            kind = "bashing"
        terms, automatic = [Term(self.item.name, weapon.damage), *(row.term(row.damage) for row in self.rows)], 0
        if weapon.adds_strength:
            dots = self.me.trait(VAMPIRE, "potence")
            automatic = dots if dots and self._potence_is_fed() else 0
            terms = [game.trait_term(self.me, "strength"), game.notes["potence"].term(dots - automatic), *terms]
        blow = blow_to(game, self.target, kind, add_up(*terms), automatic, fire="fire" in self.item.tags)
        self._show_damage(blow, blow.damage.terms)
        act.show("soak", say("vampire.soak"), blow.soak.dice, blow.soak.terms)
        return blow

    def _show_damage(self, blow: Blow, dice: Sum) -> None:
        label = say("aside", text=say("vampire.damage"), aside=kind_label(blow.kind))
        self.act.show("damage", label, max(dice.whole, 0), dice)

    def _potence_is_fed(self) -> bool:
        act, me, cost = self.act, self.me.id, self.game.amount("potence_blood")
        if not act[me].deeds(FedPotence):
            if not act.flag(
                "potence", say("vampire.feed_potence"), refusal=blood.blood_refusal(self.game, act[me], cost)
            ):
                return False
            self.details.append(blood.spend_blood(act, me, cost))
            act.put(act[me].with_deed(FedPotence()))
        return True

    def _odds(self, pool: Pool, defence: Defence, blow: Blow) -> Odds:
        return attack_odds(
            pool,
            defence.pool,
            defence.abort,
            blow,
            health.boxes(self.game, self.target) - len(health.marks(self.target)),
        )

    def _foreseen_odds(self, trial: Resolution, pool: Pool, blow: Blow) -> Odds:
        """Against whatever defence the target has declared so far."""
        return self._odds(pool, meet(trial, self.target.id, self.weapon, blow.kind), blow)

    def _strike(self, pool: Pool, blow: Blow) -> None:
        act = self.act
        with act.section(say("vampire.to_hit")):
            hit = roll(act, "hit", say("vampire.to_hit"), pool, by=self.me.id)
        with act.section(say("named", name=say("vampire.defence"), value=self.target.who), "defence"):
            defence = meet(act, self.target.id, self.weapon, blow.kind)
            if max(blow.damage.dice, blow.soak.dice) <= limits.POOL_DICE:
                act.odds.append(partial(self._odds, pool, defence, blow))
            if hit is None or defence.abort:
                return
            net, rolls = hit.successes, [hit.words]
            if net and defence.pool:
                if (stopped := roll(act, "roll", defence.name, defence.pool, by=self.target.id)) is None:
                    return
                net, rolls = net - stopped.successes, [*rolls, stopped.words]
        if net <= 0:
            self._report("vampire.fended_off" if hit.successes else "vampire.botch" if hit.botch else "miss", rolls)
            return
        with act.section(say("vampire.damage_and_soak")):
            dice = blow.damage_after(net)
            self._show_damage(blow, dice.terms)
            if damage := roll(act, "damage", say("vampire.damage"), dice, by=self.me.id):
                automatic = say("vampire.automatic", n=blow.automatic) if blow.automatic else ""
                self._report("hit", [*rolls, damage.words, automatic])
                land(act, self.target.id, blow, damage.successes + blow.automatic)

    def _report(self, result: str, rolls: list[Label]) -> None:
        if result != "hit":
            self.act.show("result", say("vampire.result"), say(result))
        text = say("vampire.attacks", who=self.me.who, whom=self.target.who, item=self.item.name, result=say(result))
        self.act.log(text, *rolls, *self.details)

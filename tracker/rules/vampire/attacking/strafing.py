"""Automatic fire across a strip, whose successes are shared among those in it."""

from functools import partial

from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import on_map
from tracker.rules.resolving.outcome import Odds
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire import health, odds
from tracker.rules.vampire.attacking import shooting
from tracker.rules.vampire.attacking.arsenal import Means, choose_weapon
from tracker.rules.vampire.attacking.attack import Attack, pick_victim, weapon_refusal
from tracker.rules.vampire.attacking.damage import Blow
from tracker.rules.vampire.attacking.defence import Defence, Threat, meet
from tracker.rules.vampire.data import Circumstance, VampireRules
from tracker.rules.vampire.dice import Pool, Rolled, roll
from tracker.rules.vampire.odds import Exchange
from tracker.rules.words import Label, Sum, say, series

_NOBODY = "none"


def strip_targets(act: Resolution, actor: int, first: int) -> list[int]:
    """Those in the strip that is laid on the first target, the nearest first. Asks for one more until none."""
    chosen, mapped = [first], on_map.on_the_line(act, actor, first, act.rules[VampireRules].amount("strip_metres"))
    while others := [one for one in act.fight.characters.values() if one.id not in (actor, *chosen) and not one.out]:
        options = [Option(_NOBODY, say("vampire.nobody_else")), *(Option(str(one.id), one.who) for one in others)]
        key = f"strip{len(chosen)}"
        offered = next((str(one.id) for one in others if one.id in (mapped or ())), _NOBODY)
        answer = act.choose(key, say("vampire.also_in_strip"), options, offered)
        on_map.mark(act, key, mapped)
        if answer is None or answer == _NOBODY:
            break
        chosen.append(int(answer))
    if mapped is not None and all(map(act.fight.located, chosen)):
        chosen.sort(key=lambda key: on_map.gap(act.fight, actor, key))
    return chosen


def share_of(place: int, targets: int, successes: int) -> int:
    """An even share, with the remainder to the nearest. A lone target gets half."""
    if targets == 1:
        return successes // 2
    return successes // targets + (place < successes % targets)


def strafe(act: Resolution, actor: int) -> None:
    if (first := pick_victim(act, actor)) is None:
        return

    def refusal(means: Means) -> Label:
        return weapon_refusal(act, actor, first.id, means) or shooting.half_magazine_refusal(means.weapon)

    if means := choose_weapon(act, actor, lambda means: "burst" in means.item.tags, refusal):
        Strafing(act, actor, strip_targets(act, actor, first.id), means).perform()


class Strafing(Attack):
    """The roll to hit is made as at the first target. Each then dodges, is damaged and soaks apart."""

    def __init__(self, act: Resolution, actor: int, targets: list[int], means: Means) -> None:
        super().__init__(act, actor, targets[0], means)
        self.targets = targets

    def summary(self) -> Label:
        victims = series(self.act[key].who for key in self.targets)
        return say("leads_to", what=self.game.actions["strafe"].name, result=victims)

    def aim(self) -> list[Circumstance]:
        return self.fire("automatic")

    def strike(self, pool: Pool) -> None:
        act = self.act
        with act.section(say("vampire.to_hit")):
            hit = roll(act, "hit", say("vampire.to_hit"), pool, by=self.me.id)
        if hit:
            act.log(say("does", who=self.me.who, what=self.summary()), hit.words, *self.details, target=self.target.id)
        exchanges: list[tuple[Attack, Exchange, Blow]] = []
        for place, key in enumerate(self.targets):
            shots, share = _Shots(act, self.me.id, key, self.means), partial(share_of, place, len(self.targets))
            shots.on, shots.rows = replace(self.on, target=act[key]), self.rows
            with act.section(act[key].who, f"at{key}"):
                blow = shots.blow()
                defence = shots.defence(act.scratch() if act.declaring else act, pool, blow)
                exchanges.append((shots, Exchange(pool, defence.pool, defence.abort, share), blow))
                if hit and (net := shots.get_past(_part(hit, share(hit.successes)), defence)):
                    shots.land(blow, net)
        pools = (one for _, exchange, blow in exchanges for one in (exchange.defence, blow.damage, blow.soak))
        odds.offer(act, partial(self._odds, pool, exchanges), pool, *pools)

    def _odds(self, pool: Pool, exchanges: list[tuple[Attack, Exchange, Blow]]) -> Odds:
        chances = list(odds.roll_odds(pool).chances)
        for shots, exchange, blow in exchanges:
            victim = shots.target
            harm = exchange.harm(blow, max(health.boxes_left(self.game, victim), 1))
            chances.append((say("named", name=victim.who, value=say("vampire.odds.harmed")), 1 - harm[0]))
            chances.append((say("named", name=victim.who, value=say("odds.out")), harm[-1]))
        return Odds(tuple(chances))


def _part(hit: Rolled, successes: int) -> Rolled:
    return Rolled(successes, hit.botch, say("vampire.successes", n=successes))


class _Shots(Attack):
    """What one of those in the strip gets."""

    def defence(self, act: Resolution, pool: Pool, blow: Blow) -> Defence:
        harder = self.game.amounts["strafe_dodge_difficulty"].as_term
        return meet(act, self.target.id, Threat(self.me.id, True, blow.kind, (harder,)))

    def damage_heading(self) -> Label:
        return self.target.who

    def show_blow(self, blow: Blow, dice: Sum) -> None:
        """The figures of several targets would crowd the preview, and each roll shows its own."""

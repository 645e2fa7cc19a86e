"""What the successes of a power do."""

from tracker.rules import limits
from tracker.rules.character import Character, Marker
from tracker.rules.commands.edits import admit
from tracker.rules.items import Item
from tracker.rules.labels import marker_label
from tracker.rules.map.records import Position
from tracker.rules.memories import InitiativeRoll
from tracker.rules.naming import Names
from tracker.rules.record import replace
from tracker.rules.resolving import several
from tracker.rules.resolving.carried_modifiers import with_modifiers
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import CommonRules
from tracker.rules.value_types import Cause
from tracker.rules.vampire import blood, health
from tracker.rules.vampire.attacking import damage
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.powers import areas, fire, hiding, lasting, sheet
from tracker.rules.vampire.powers.parts import HIDDEN, Summons
from tracker.rules.vampire.state import Acted, Befalls, LastWeapon
from tracker.rules.vampire.turn import actions_left, meanwhile
from tracker.rules.words import Sum, say

POWER = "power"
"""The kind of a marker that is none of the states."""
_TOLD = ("blind", "fleeing", "frozen")
_ARMS_LENGTH = 120


class Working:
    """A power that has worked, with so many `successes`. `word` is the order that it gives, if it gives one."""

    def __init__(self, act: Resolution, user: int, key: str, successes: int, word: str = "") -> None:
        self.act, self.user, self.successes, self.word = act, user, successes, word
        self.game = act.rules[VampireRules]
        self.power = self.game.powers[key]
        self.cause = Cause(key, user, since=act.fight.turn if act.fight.status == "running" else 0)

    def on_area(self, centre: int) -> None:
        act, power, width = self.act, self.power, self.power.width_at(self.successes)
        act.show("width", say("vampire.across"), say("metres", metres=width))
        drawn = act.fight.located(centre) and (power.fire or power.state == "dark")
        if power.fire or power.state == "dark":
            self.cause = replace(self.cause, width=width, until=act.fight.turn + 1 if power.lasts == "turn" else 0)
        victims = several.around(act.fight, centre, width / 2)
        if not act.fight.located(centre):
            with act.section(say("vampire.who_is_in_it")):
                others = (one for one in act.fight.characters.values() if one.id != self.user)
                victims = several.ask(act, "who", others, victims)
        if drawn and power.state == "dark":
            darkness = areas.circle("dark", act.fight.positions[centre].at, self.cause)
            meanwhile.befall(act, self.user, Befalls(area=darkness))
        for key in victims:
            if key != self.user:
                with act.section(act[key].who, f"at{key}"):
                    self._affect(key, marks=not (drawn and power.state == "dark"))
        if blaze := self._blaze():
            if drawn:
                fire.light_area(act, blaze, act.fight.positions[centre].at)
            else:
                fire.set_alight(act, blaze, victims)

    def on_one(self, bearer: int) -> None:
        self._affect(bearer)
        if blaze := self._blaze():
            fire.set_alight(self.act, blaze, [bearer])
        if self.power.summons:
            self._summon(self.power.summons, bearer)

    def _blaze(self) -> fire.Blaze | None:
        if (flames := self.power.fire) is None:
            return None
        cause = replace(self.cause, levels=flames.levels, difficulty=flames.difficulty)
        return fire.Blaze("fire", self.power.name, cause, flames.fear)

    def _affect(self, victim: int, *, marks: bool = True) -> None:
        if self.power.drains != "none":
            self._drain(victim)
        self._harm(victim)
        if marks:
            self._mark(victim)

    def _drain(self, victim: int) -> None:
        """Blood that is spent comes from the pool, which a ghoul has too. Any other comes from the veins."""
        act, before = self.act, self.act[victim]
        spent = self.power.drains == "spent"
        had = before.trait(VAMPIRE, "blood") if spent else health.blood_in(self.game, before)
        if not (points := min(self.successes, had)):
            return
        change = say("becomes", old=had, new=had - points)
        from_pool = spent or health.is_vampire(before)
        left = say("named", name=say("vampire.blood" if from_pool else "vampire.in_the_veins"), value=change)
        act.show("drained", say("vampire.blood_of" if from_pool else "vampire.veins_of", whom=before.who), change)
        act.log(say("vampire.loses_blood", who=before.who), left, tone="harm", private=spent)
        after = before.with_traits(VAMPIRE, blood=had - points) if spent else health.drained(self.game, before, points)
        damage.suffer(act, after)
        if self.power.drains == "taken":
            gained = blood.change_blood(act, self.user, points)
            act.log(say("vampire.gains_blood", who=act[self.user].who), gained, private=True)

    def _harm(self, victim: int) -> None:
        act, power, hurt = self.act, self.power, self.act[victim]
        if power.kills_mortals and health.nature(hurt) == "mortal":
            damage.suffer(act, health.with_state(hurt, "dead"))
        elif power.damage and health.state(hurt) != "dead":
            with act.section(say("named", name=say("vampire.soak"), value=hurt.who)):
                blow = damage.blow_to(act, hurt, power.damage_kind, Sum(), armoured=False)
                damage.land(act, victim, damage.adjusted(act, blow), power.damage * self.successes)

    def _mark(self, key: int) -> None:
        act, power, bearer = self.act, self.power, self.act[key]
        state = power.state if self.successes >= power.needed else "none"
        modifiers = power.modifiers_on(self.game, bearer, self.successes)
        arms = power.weapon is not None and power.summons is None
        if bearer.out or (state == "none" and not (modifiers or arms or power.daunts)):
            return
        cause = self.cause
        if power.lasts == "turn":
            still_acts = actions_left.has_first_action(bearer) and not act.tied_slot(key)
            cause = replace(cause, until=act.fight.turn + (key == self.user or not still_acts))
        about = self.word or (act.rules[CommonRules].markers[state].name if state in _TOLD else "")
        marker = Marker(POWER if state == "none" else state, power.name, about, modifiers, cause=cause)
        marker = replace(marker, hides=state in HIDDEN)
        if power.lasts != "hit":
            kept = (one for one in bearer.markers if not (one.cause and one.cause.power == cause.power))
            act.put(replace(bearer, markers=tuple(kept)))
        if arms:
            act.put(act[key].remembering(LastWeapon(cause.power)))
        meanwhile.befall(act, key, Befalls(marker=marker))
        if key != self.user or power.needed > 1:
            what = with_modifiers([self.game], marker_label(marker), modifiers)
            lasting.log_marker(act, key, marker, say("effect_begins", who=bearer.who, name=what))
        if state in ("fleeing", "frozen"):
            act.log(say(f"vampire.now_{state}", who=bearer.who))
        if marker.hides:
            hiding.face_auspex(act, key)

    def _summon(self, summons: Summons, beside: int) -> None:
        """They take the user's initiative, and act from the next turn."""
        act, game, me = self.act, self.game, self.act[self.user]
        if len(act.fight.characters) + self.successes > limits.COMBATANTS:
            act.rule_out(say("too_many_combatants", most=limits.COMBATANTS))
            return
        dots = min(sheet.disciplines(game, me).get(self.power.discipline, self.power.level), 10)
        traits = {key: game.value(me, key) for key in ("stamina", "fortitude", "wits", "brawl")}
        traits |= {"strength": dots, "dexterity": dots, "vampire": 0, "ghoul": 1, "blood": 0, "willpower_points": 0}
        traits["extra_health"] = summons.boxes - len(game.health) - 1
        called = summons.called or self.power.name
        items = (Item(called, place="body", weapon=self.power.weapon),) if self.power.weapon else ()
        stem = act.words("called", say("vampire.called"), offered=called) or called.en
        names = Names(one.name for one in act.fight.characters.values()).give(stem, self.successes)
        for place, name in enumerate(names):
            one = admit(act, Character(name, me.side, {VAMPIRE: traits}, items=items, id=act.new_id(), summoner=me.id))
            one = one.remembering(me.memory(InitiativeRoll))
            act.put(one.with_deed(Acted(actions_left.FIRST)) if self.cause.since else one)
            act.change(by_hand=act.fight.by_hand and (*act.fight.by_hand, one.id))
            if act.fight.located(beside):
                self._stand(one.id, act.fight.positions[beside], 360 * place / self.successes)
            act.log(say("joins", who=one.who))

    def _stand(self, key: int, beside: Position, degrees: float) -> None:
        from tracker.rules.map import plane

        at = plane.towards(beside.at, beside.facing + degrees, _ARMS_LENGTH)
        self.act.fight = self.act.fight.with_position(key, Position(at, beside.facing, beside.elevation))

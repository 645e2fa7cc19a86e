"""A snowball hits on d6 + Aim of 6 or more, and one who is soaked through goes home."""

from typing import ClassVar

from tracker.rules.character import Slot
from tracker.rules.game_profile import GameProfile, Rest
from tracker.rules.record import Memory, Record
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Action, Preset, TurnOrder
from tracker.rules.rulebook import GameRules
from tracker.rules.words import add_up, say


class SnowRules(GameRules, frozen=True, kw_only=True):
    folder: ClassVar[str] = "snowballs"
    declared: ClassVar[GameProfile] = GameProfile(
        key_traits=("snow_aim",), rests={"soaked": Rest(usual=True)}, has_wound_tags=False
    )


class Thrown(Record, Memory, frozen=True, tag="snowballs.thrown"):
    times: int = 0


class SnowOrder(TurnOrder):
    def phases(self, rules, fight):
        return ("act",)

    def standing(self, rules, fight, character, phase):
        aim = character.trait("snowballs", "snow_aim")
        return Slot(phase, aim, (-aim,))


def throw(act, actor):
    game, target = act.rules[SnowRules], act.pick_target(actor)
    aim = add_up(*Modifiers(act.rules, game, act.fight).trait_terms(act[actor], "snow_aim"))
    if target and (die := act.roll("hit", game.notes["throw"].name, 1, 6, "sum", by=actor, terms=aim)):
        hits = (die.total or sum(die.faces)) + aim.whole >= game.amounts["to_hit"].value
        soaked = target.trait("snowballs", "soaked") + hits
        act.put(act[actor].remembering(Thrown(act[actor].memory(Thrown).times + 1)))
        act.put(target.with_traits("snowballs", soaked=soaked))
        act.log(say("snowballs.throws", who=act[actor].who, whom=target.who))
        if soaked == game.traits["soaked"].high:
            act.take_out(target.id)


def actions(rules):
    return [Action("throw", "attack", rules[SnowRules].notes["throw"], throw)]


PRESET = Preset((SnowRules,), SnowOrder(), actions)

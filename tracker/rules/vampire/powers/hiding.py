"""Hiding, finding someone hidden, Auspex against Obfuscate, and the ambush."""

from tracker.rules.character import NEUTRAL, Character, Marker
from tracker.rules.memories import LastTarget
from tracker.rules.record import replace
from tracker.rules.resolving import on_map
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.lines import own
from tracker.rules.turn import advancing
from tracker.rules.value_types import Cause
from tracker.rules.vampire.attacking.arsenal import choose_weapon
from tracker.rules.vampire.attacking.attack import Attack, weapon_refusal
from tracker.rules.vampire.attacking.damage import Blow
from tracker.rules.vampire.attacking.defence import Defence
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.dice import Pool, Rolled, roll
from tracker.rules.vampire.pools import PoolBuilder
from tracker.rules.vampire.powers import darkness, lasting, sheet
from tracker.rules.vampire.state import Acted, Attacked
from tracker.rules.vampire.traits import traits_label
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import Label, Term, say

_STEALTH, _WATCH = ("dexterity", "stealth"), ("perception", "alertness")
_AUSPEX, _OBFUSCATE = ("perception", "awareness"), ("manipulation", "subterfuge")


def _has_a_line(act: Resolution, looker: int, other: int) -> bool:
    view = on_map.sighting(act, looker, other)
    return view is None or view.cover != "full"


def _foes(act: Resolution, me: Character) -> list[Character]:
    """The foes who are still in the fight and have a line of sight."""
    foes = (one for one in act.fight.characters.values() if one.side not in (me.side, NEUTRAL) and not one.out)
    return [foe for foe in foes if _has_a_line(act, foe.id, me.id)]


def onlookers(act: Resolution, me: Character) -> list[Character]:
    return [foe for foe in _foes(act, me) if darkness.sight(act, foe.id, me.id) != "blind"]


def watched_refusal(act: Resolution, me: Character) -> Label:
    """Someone who has shown themselves by fighting must first get out of sight."""
    watcher = next(iter(onlookers(act, me)), None) if me.memory(LastTarget).target else None
    return say("vampire.watched", whom=watcher.who) if watcher else ""


def hide(act: Resolution, actor: int) -> None:
    me, name = act[actor], act.rules[VampireRules].actions["hide"].name
    act.forbid(say("vampire.hides_already") if any(marker.hides for marker in me.markers) else watched_refusal(act, me))
    act.log(say("vampire.hides", who=me.who), private=True)
    act.put(me.with_marker(Marker(lasting.LURKING, name, cause=Cause(user=actor), hides=True)))


def _roll(act: Resolution, key: str, who: int, traits: tuple[str, ...], base: Term | None = None) -> Rolled | None:
    with act.section(act[who].who):
        return roll(act, key, traits_label(act, traits), PoolBuilder(act, who, traits).plain_pool(base), by=who)


def _look_for(act: Resolution, looker: int, hider: int) -> None:
    """Eyes find one who lurks. Only Auspex finds one under a power, and never with fewer dots than its discipline."""
    game, them = act.rules[VampireRules], act[hider]
    veils = (power for marker, _, power in lasting.at_work(game, them) if marker.hides)
    traits, theirs, base = _WATCH, _STEALTH, None
    gap = 0
    if power := next(veils, None):
        dots = sheet.disciplines(game, them).get(power.discipline, power.level)
        gap = sheet.disciplines(game, act[looker]).get("auspex", 0) - dots
        usual = game.amounts["auspex_difficulty"]
        traits, theirs, base = _AUSPEX, _OBFUSCATE, usual.term(usual.value - gap)
    if gap < 0:
        return
    with act.section(say("leads_to", what=act[looker].who, result=them.who), f"look.{looker}.{hider}"):
        looked = _roll(act, "roll", looker, traits, base)
        eluded = Rolled(0, False, "") if gap else _roll(act, "resist", hider, theirs, base)
    if not looked or not eluded:
        return
    if looked.successes <= eluded.successes:
        act.log_for_gm(say("vampire.overlooks", who=act[looker].who, whom=them.who), looked.words, eluded.words)
        return
    found = (replace(one, seen_by=(*one.seen_by, looker)) if one.hides else one for one in them.markers)
    act.put(replace(act[hider], markers=tuple(found)))
    act.log(say("vampire.notices", who=act[looker].who, whom=them.who), looked.words, private=True)


def face_auspex(act: Resolution, hider: int) -> None:
    for foe in _foes(act, act[hider]):
        _look_for(act, foe.id, hider)


def search(act: Resolution, actor: int) -> None:
    me = act[actor]
    act.log(say("vampire.searches", who=me.who))
    for other in act.fight.characters.values():
        if other.hides_from(me) and not other.out and _has_a_line(act, actor, other.id):
            _look_for(act, actor, other.id)


class _Ambush(Attack):
    is_action = False
    margin = 0

    def defence(self, act: Resolution, pool: Pool, blow: Blow) -> Defence:
        return Defence() if self.margin else super().defence(act, pool, blow)


def ambush(act: Resolution, actor: int) -> None:
    """Open to anyone before the fight's first blow, and later to someone hidden."""
    if (target := act.pick_target(actor)) is None:
        return
    advancing.start(act)
    me, name = act[actor], act.rules[VampireRules].actions["ambush"].name
    begun = act.fight.turn > 1 or any(one.deeds(Acted) for one in act.fight.characters.values())
    if me.out:
        act.forbid(say("is_out", who=me.who))
    if me.deeds(Attacked) or (begun and not me.hidden and not any(marker.hides for marker in me.markers)):
        act.forbid(say("vampire.not_hidden"))
    elif begun and not me.hidden and not me.hides_from(target):
        act.object(say("vampire.watched", whom=target.who))
    act.forbid(actions_left.idle_refusal(me, act.fight.turn))
    means = choose_weapon(act, actor, lambda _: True, lambda one: weapon_refusal(act, actor, target.id, one))
    with act.section(name, "ambush"):
        crept, watched = _roll(act, "roll", actor, _STEALTH), _roll(act, "resist", target.id, _WATCH)
    if not means or not crept or not watched:
        return
    margin = crept.successes - watched.successes
    act.put(replace(act[actor], hidden=False))
    lasting.reveal(act, actor)
    result = "vampire.ambush.won" if margin > 0 else "vampire.ambush.lost" if margin else "vampire.ambush.tied"
    act.log(say(result, who=me.who, whom=target.who), crept.words, own(target.who, watched.words))
    if margin < 0:
        return
    attack = _Ambush(act, actor, target.id, means)
    attack.margin, attack.bonus = margin, [Term(name, margin, "published")]
    attack.perform()
    if not margin:
        act.put(actions_left.spent(act[actor], actions_left.FIRST))

"""What powers leave on a character: what it lets them do, and when it ends."""

from collections.abc import Callable, Iterator

from tracker.rules.character import Character, Marker
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.perception import is_foreign
from tracker.rules.value_types import Cause, Metres
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers.parts import HIDDEN, PowerRule
from tracker.rules.words import Label, say

LURKING = "lurking"
_FLIGHT = ("move", "escape", "pass")


def at_work(game: VampireRules, character: Character) -> Iterator[tuple[Marker, Cause, PowerRule]]:
    for marker in character.markers:
        if marker.cause and marker.cause.power in game.powers:
            yield marker, marker.cause, game.powers[marker.cause.power]


def log_marker(act: Resolution, bearer: int, marker: Marker, text: Label) -> None:
    """The players never read the name of another side's power, even one that is used on them."""
    if marker.hides and not act[bearer].has_marker(marker.kind):
        act.log(text, shows=say("vampire.appears", who=act[bearer].who))
    elif marker.cause and is_foreign(act.fight, marker.cause.user):
        act.log_for_gm(text, tone="plain")
    else:
        act.log(text, private=True)


def end(act: Resolution, bearer: int, ends: Callable[[Marker], object]) -> None:
    character = act[bearer]
    if ended := [marker for marker in character.markers if ends(marker)]:
        act.put(replace(character, markers=tuple(marker for marker in character.markers if not ends(marker))))
        for marker in ended:
            log_marker(act, bearer, marker, say("effect_expires", who=character.who, name=marker.name))


def reveal(act: Resolution, attacker: int) -> None:
    """An attack ends any hiding, and what a power left short of hiding."""
    faded = [one for one, _, power in at_work(act.rules[VampireRules], act[attacker]) if power.state in HIDDEN]
    end(act, attacker, lambda marker: marker.hides or marker in faded)


def after_moving(act: Resolution, mover: int, metres: Metres) -> None:
    """Ends hiding that needs stillness. With no map, half an area's width leads out of it."""
    end(act, mover, lambda one: one.kind in ("cloaked", LURKING) or (one.cause and 0 < one.cause.width <= 2 * metres))


def use_up_a_hit(act: Resolution, attacker: int) -> None:
    me = act[attacker]
    coats = (one for one, _, power in at_work(act.rules[VampireRules], me) if power.lasts == "hit")
    if used := next(coats, None):
        at = me.markers.index(used)
        act.put(replace(me, markers=me.markers[:at] + me.markers[at + 1 :]))


def look_away(act: Resolution, gazer: int) -> None:
    game = act.rules[VampireRules]
    for other in act.fight.characters.values():
        gazes = [one for one, cause, power in at_work(game, other) if cause.user == gazer and power.lasts == "gaze"]
        end(act, other.id, gazes.__contains__)


def end_with_the_turn(act: Resolution) -> None:
    for key in act.fight.characters:
        end(act, key, lambda marker: marker.cause and 0 < marker.cause.until <= act.fight.turn)
    _lift_areas(act, lambda cause: 0 < cause.until <= act.fight.turn)
    end_with_their_makers(act)


def end_with_their_makers(act: Resolution) -> None:
    """Darkness, a gaze and summoned fighters need their maker in the fight. A fire burns on."""
    game, everyone = act.rules[VampireRules], act.fight.characters

    def is_gone(key: int) -> bool:
        return key not in everyone or (everyone[key].out and not everyone[key].turn.final_slot)

    def lapses(cause: Cause) -> bool:
        power = game.powers.get(cause.power)
        return power is not None and (power.lasts == "gaze" or power.state == "dark") and is_gone(cause.user)

    for one in everyone.values():
        end(act, one.id, lambda marker: marker.cause and lapses(marker.cause))
        if one.summoner and not one.out and is_gone(one.summoner):
            act.take_out(one.id)
    _lift_areas(act, lapses)


def _lift_areas(act: Resolution, ends: Callable[[Cause], bool]) -> None:
    drawn, powers = act.fight.obstacles, act.rules[VampireRules].powers
    if ended := {key: one.cause for key, one in drawn.items() if one.cause and ends(one.cause)}:
        act.change(obstacles={key: one for key, one in drawn.items() if key not in ended})
        for cause in ended.values():
            if power := powers.get(cause.power):
                text, maker = say("vampire.area_lifts", what=power.name), act.fight.characters.get(cause.user)
                if maker and power.state == "dark":
                    act.log(say("does", who=maker.who, what=text), shows=say("vampire.darkness_lifts"))
                else:
                    act.log_for_gm(text, tone="plain")


def restrain(act: Resolution, actor: int, action: str) -> None:
    """Objects to what terror or an order rules out."""
    for marker in act[actor].markers:
        if marker.kind == "fleeing" and action not in _FLIGHT:
            act.forbid(say("vampire.flees", what=marker.name))
        elif marker.kind == "obeying" and action not in (*_FLIGHT, "other"):
            act.forbid(say("vampire.must_obey", what=marker.about or marker.name))

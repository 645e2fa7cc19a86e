"""Moving: by itself, or in the same action as an attack."""

import math
from collections.abc import Sequence
from functools import partial

from tracker.rules.character import Character
from tracker.rules.map.path_answer import PATH, path_answer
from tracker.rules.map.records import Point
from tracker.rules.record import replace
from tracker.rules.resolving import situation
from tracker.rules.resolving.moves_on_map import Way
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.value_types import Metres
from tracker.rules.vampire.attacking import holds
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers import fire, lasting
from tracker.rules.vampire.state import Attacked, Beast, Moved
from tracker.rules.vampire.traits import modifiers, trait
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import Label, say, series


def paces(act: Resolution, character: Character) -> dict[str, int]:
    """How far each pace goes in a turn."""
    dexterity, more = trait(act, character, "dexterity"), modifiers(act).total(character, "metres")
    table = act.rules[VampireRules].paces
    return {key: max(pace.metres + pace.per_dexterity * dexterity + more, 0) for key, pace in table.items()}


def covered(character: Character) -> Metres:
    """The metres are the turn's, however many moves share them."""
    return sum(deed.metres for deed in character.deeds(Moved))


def move(act: Resolution, actor: int) -> None:
    game, me = act.rules[VampireRules], act[actor]
    reach = paces(act, me)
    left = max(max(reach.values()) - covered(me), 0)
    note = series(say("vampire.pace", pace=game.paces[key].name, metres=metres) for key, metres in reach.items())
    flees = me.has_marker("fleeing") or me.memory(Beast).rotschreck.rules
    if flees and act.fight.located(actor) and (path := _way_of_flight(act, me, left)):
        act.answers = {PATH: path} | act.answers
    way = Way(act, actor, left)
    metres = way.ask_metres(say("distance"), left if flees else min(*reach.values(), left), note=note) or 0
    act.stays = act.flag(actions_left.FREE, say("vampire.and_attack"))
    if me.posture == "prone" and not act.stays:
        act.put(replace(me, posture="standing"))
        act.log(say("vampire.gets_up", who=me.who))
    warning = cover_metres(way, metres, attacking=act.stays or bool(me.deeds(Attacked)))
    fastest = max(reach, key=reach.__getitem__)
    pace = next((key for key, most in reach.items() if covered(act[actor]) <= most), fastest)
    act.summary = say("vampire.pace", pace=game.paces[pace].name, metres=metres)
    act.note = say("vampire.up_to", most=say("metres", metres=left))
    act.show("pace", game.actions["move"].name, act.summary)
    act.log(say("does", who=me.who, what=act.summary), warning)


def _way_of_flight(act: Resolution, me: Character, metres: Metres) -> str:
    """Away from whoever has routed them, or else from the nearest fire."""
    from tracker.rules.map import travel

    fight = act.fight
    for cause in (marker.cause for marker in me.markers if marker.kind == "fleeing"):
        if cause and cause.user in fight.characters and fight.located(cause.user):
            return f"from:{cause.user}"
    flames = (_middle(one.points) for one in fight.obstacles.values() if one.kind == "fire")
    nearest = min(flames, key=partial(math.dist, fight.positions[me.id].at), default=None)
    return "" if nearest is None else path_answer(travel.away_from(act, me.id, nearest, metres))


def _middle(corners: Sequence[Point]) -> Point:
    xs, ys = zip(*corners, strict=True)
    return (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2


def move_while_attacking(act: Resolution, actor: int, towards: int) -> Label:
    """Offers to go up to a target whom the map shows out of reach. Returns the words for the log."""
    left = max(max(paces(act, act[actor]).values()) - covered(act[actor]), 0)
    with act.folded():
        way = Way(act, actor, left, towards=towards)
        metres = way.ask_metres(say("vampire.moves_metres"), 0) or 0
    warning = cover_metres(way, metres, attacking=True)
    if not metres:
        return warning
    moved = say("vampire.moved", metres=metres)
    act.summary = say("aside", text=act.summary, aside=moved)
    return say("aside", text=moved, aside=warning) if warning else moved


def cover_metres(way: Way, metres: Metres, *, attacking: bool) -> Label:
    """The one place where a character changes place. Returns a warning if the turn's way is long for an attacker."""
    act, actor = way.act, way.actor
    run = max(paces(act, act[actor]).values())
    usual = run * act.rules[VampireRules].amount("attack_move_percent") / 100
    if metres:
        act.put(act[actor].with_deed(Moved(metres)))
        way.go(metres)
        situation.moved(act, actor)
        lasting.after_moving(act, actor, covered(act[actor]))
        act.object(holds.refusal(act.fight, actor, "move"))
        if act[actor].posture == "prone":
            act.object(say("vampire.get_up_first"))
        if covered(act[actor]) > run:
            act.object(say("vampire.too_far", metres=run))
        fire.burn_on_the_way(act, actor)
    if not attacking or covered(act[actor]) <= usual:
        return ""
    warning = say("vampire.far_for_attack", metres=usual)
    act.show("warning", say("vampire.warning"), warning)
    return warning

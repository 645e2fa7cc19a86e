"""What a character does in the pool preset besides attacking. All of it is house rules."""

from typing import get_args

from tracker.rules import weapons
from tracker.rules.character import Character, Cover
from tracker.rules.harm import limbs
from tracker.rules.items import Item
from tracker.rules.labels import carried_label, item_label
from tracker.rules.memories import Aim
from tracker.rules.pool.attacks import forbid_if_turn_is_used
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.deeds import Attacked, Busy, Moved, move_of, pace_of
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import on_map, situation
from tracker.rules.resolving.moves_on_map import Way
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.value_types import Metres, Posture
from tracker.rules.words import Label, say, series

_GAITS: dict[str, limbs.Gait] = {"slow_walk": "walk", "walk": "walk", "run": "run", "fast_run": "run", "crawl": "crawl"}


def move(act: Resolution, actor: int) -> None:
    me, pool = act[actor], act.rules[PoolRules]
    rows, in_contact = pool.rows, _in_contact(act, actor)
    if move_of(me):
        act.forbid(say("pool.has_moved"))
    way = Way(act, actor, pool.amount("metres_run"))
    metres = way.ask_metres(say("distance"), None) or 0
    options = [
        Option(key, rows[key].name, _dice_note(rows[key].shooting), _pace_refusal(act, me, key, metres))
        for key in _GAITS
    ]
    said = pace_of(me) if pace_of(me) in _GAITS else ""
    usual = said or ("crawl" if me.posture == "prone" and metres <= pool.amount("metres_crawl") else "")
    enough = next((key for key in _GAITS if metres <= pool.amount(f"metres_{key}")), "fast_run")
    pace = act.choose("pace", say("pool.pace"), options, usual or enough, keyed=True) or ""
    stays_low = pace == "slow_walk" and me.posture == "kneeling"
    posture: Posture = "prone" if pace == "crawl" else "kneeling" if stays_low else "standing"
    cover = _pick_cover(act, "none")
    show_pace(act, pace)
    act.show("posture", say("pool.posture"), say(f"pool.posture.{posture}"))
    act.summary = say("move_summary", move=rows[pace].name, metres=metres)
    act.put(replace(me.remembering(Aim()), posture=posture, cover=cover))
    way.go(metres)
    situation.moved(act, actor)
    left = tuple(key for key in in_contact if key not in _in_contact(act, actor)) if metres else ()
    act.put(act[actor].with_deed(Moved(pace, act.summary, metres, left)))
    act.log(say("does", who=me.who, what=act.summary), say(f"cover.{cover}") if cover != "none" else "")
    act.stays = not me.deeds(Attacked)


def _pace_refusal(act: Resolution, me: Character, pace: str, metres: Metres) -> Label:
    """Wounds, too many metres, or a pace that would have cost this turn's attack more than it paid."""
    pool = act.rules[PoolRules]
    most, paid = pool.amount(f"metres_{pace}"), pool.rows[pace_of(me)]
    if hurt := limbs.gait_refusal(act.rules, me, _GAITS[pace]):
        return hurt
    if metres > most:
        return say("pool.covers_at_most", pace=pool.rows[pace].name, metres=most)
    is_faster = me.deeds(Attacked) and (pool.rows[pace].shooting or 0) < (paid.shooting or 0)
    return say("pool.faster_than_said", pace=paid.name) if is_faster else ""


def _in_contact(act: Resolution, actor: int) -> list[int]:
    """The foes who are known to be within reach."""
    me = act[actor]
    foes = (one for one in act.fight.characters.values() if one.side != me.side and not one.out)

    def metres(foe: Character) -> Metres | None:
        given, ground = situation.remembered(me, foe).metres, on_map.survey(act, actor, foe.id)
        return ground.metres(actor, foe.id) if ground and given is None else given

    return [foe.id for foe in foes if (gap := metres(foe)) is not None and gap <= situation.ARMS_LENGTH]


def show_pace(act: Resolution, row: str) -> None:
    act.show("own_dice", say("pool.own_dice"), act.rules[PoolRules].rows[row].shooting or 0, signed=True)


def change_posture(act: Resolution, actor: int) -> None:
    me = act[actor]
    names = {key: say(f"pool.posture.{key}") for key in get_args(Posture)}
    posture = act.one_of("posture", say("pool.posture"), names, me.posture, keyed=True)
    cover = _pick_cover(act, me.cover)
    act.put(replace(me, posture=posture, cover=cover))
    act.summary = say("aside", text=say(f"pool.posture.{posture}"), aside=say(f"cover.{cover}"))
    act.log(say("does", who=me.who, what=act.summary))
    act.stays = True


def _pick_to_take(act: Resolution, me: Character) -> Item | None:
    """Something stowed, weapons first, or lying on the ground. A two-handed weapon in one hand can be taken in both."""
    stowed = [item for item in me.items if not item.in_hand or (item.place != "both" and item.two_handed)]
    stowed.sort(key=lambda item: (not item.weapon, not weapons.is_loaded(item)))
    options = [Option(str(item.id), carried_label(item)) for item in stowed]
    ground = on_map.on_the_ground(act, me.id)
    for item in ground:
        label = say("pool.on_the_ground", item=item_label(item))
        options.append(Option(str(item.id), label, refusal=on_map.beyond_reach(act, me.id, item.id)))
    if not options:
        act.rule_out(say("pool.nothing_to_take"))
        return None
    chosen = act.choose("item", say("item"), options, keyed=True)
    return next(item for item in (*stowed, *ground) if str(item.id) == chosen)


def draw(act: Resolution, actor: int) -> None:
    me = act[actor]
    if (item := _pick_to_take(act, me)) is None:
        return
    act.object(limbs.weapon_refusal(act.rules, me, replace(item, place="belt")))
    act.put(me.remembering(Aim()))
    weapons.draw(act, actor, item)
    act.show("held", say("pool.in_hands"), series(item_label(one) for one in act[actor].items if one.in_hand))
    act.summary = say("pool.takes", item=item.name)
    act.log(say("does", who=me.who, what=act.summary))
    act.stays = True


def reload(act: Resolution, actor: int) -> None:
    me = act[actor]
    if (gun := weapons.pick_gun(act, actor)) is None:
        return
    forbid_if_turn_is_used(act, me)
    act.forbid(limbs.weapon_refusal(act.rules, me, None))
    act.put(me.remembering(Aim()).with_deed(Busy()))
    filled = weapons.reload(act, actor, gun)
    act.log(say("does", who=me.who, what=act.rules[PoolRules].actions["reload"].name), filled)


def _pick_cover(act: Resolution, offered: Cover) -> Cover:
    names: dict[Cover, Label] = {key: say(f"cover.{key}") for key in get_args(Cover)}
    return act.one_of("cover", act.rules[PoolRules].rows["cover"].name, names, offered, keyed=True)


def _dice_note(dice: int | None) -> Label:
    return say("signed", amount=dice) if dice else ""

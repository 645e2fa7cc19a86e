"""What a character does in the pool preset besides attacking. All of it is house rules."""

from typing import get_args

from tracker.rules.character import Cover, OldDeed, Posture
from tracker.rules.engine.labels import carried_label, item_label
from tracker.rules.engine.resolution import Resolution
from tracker.rules.items import Item
from tracker.rules.pool import distances
from tracker.rules.pool.attacks import forbid_after_main_deed, without_aim
from tracker.rules.pool.data import PACES, PoolRules
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.words import Label, say, series


def move(act: Resolution, actor: int) -> None:
    me, rows = act[actor], act.rules[PoolRules].rows
    if me.old_deeds("move"):
        act.forbid(say("pool.has_moved"))
    metres = act.number("metres", say("distance"), None, 0, 9999) or 0
    options = (Option(key, rows[key].name, _dice_note(rows[key].shooting)) for key in PACES if key != "still")
    pace = act.choose("pace", say("pool.pace"), options, "crawl" if me.posture == "prone" else "walk", keyed=True) or ""
    stays_low = pace == "slow_walk" and me.posture == "kneeling"
    posture: Posture = "prone" if pace == "crawl" else "kneeling" if stays_low else "standing"
    cover = _pick_cover(act, "none")
    show_pace(act, pace)
    act.show("posture", say("pool.posture"), say(f"pool.posture.{posture}"))
    act.summary = say("move_summary", move=rows[pace].name, metres=metres)
    deed = OldDeed("move", pace, act.summary, figures={"metres": metres})
    act.put(replace(without_aim(me), posture=posture, cover=cover).with_old_deed(deed))
    distances.forget(act, actor)
    act.log(say("does", who=me.who, what=act.summary), say(f"cover.{cover}") if cover != "none" else "")
    act.stays = not me.old_deeds("attack")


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


def draw(act: Resolution, actor: int) -> None:
    me = act[actor]
    stowed = [item for item in me.items if not item.in_hand or (item.place != "both" and _two_handed(item))]
    options = [Option(str(item.id), carried_label(item)) for item in sorted(stowed, key=lambda item: not item.weapon)]
    options += (Option(str(item.id), say("pool.on_the_ground", item=item_label(item))) for item in act.fight.ground)
    if not options:
        act.rule_out(say("pool.nothing_to_take"))
        return
    chosen = act.choose("item", say("item"), options, keyed=True)
    item = next(item for item in (*stowed, *act.fight.ground) if str(item.id) == chosen)
    for held in me.items:
        if held.in_hand and (_two_handed(item) or held.place != "left"):
            me = me.with_item(replace(held, place="back" if _two_handed(held) else "belt"))
    act.put(without_aim(me).with_item(replace(item, place="both" if _two_handed(item) else "right")))
    act.change(ground=tuple(other for other in act.fight.ground if other.id != item.id))
    act.show("held", say("pool.in_hands"), series(item_label(one) for one in act[actor].items if one.in_hand))
    act.summary = say("pool.takes", item=item.name)
    act.log(say("does", who=me.who, what=act.summary))
    act.stays = True


def reload(act: Resolution, actor: int) -> None:
    me = act[actor]
    guns = {str(item.id): (item, item.weapon) for item in me.items if item.weapon and item.weapon.capacity}
    if not guns:
        act.rule_out(say("pool.nothing_to_load"))
        return
    forbid_after_main_deed(act, me, "attack", "aim", "reload")
    options = (
        Option(
            key, item_label(item), refusal=say("already_full") if gun.rounds >= gun.capacity and not gun.open else ""
        )
        for key, (item, gun) in sorted(guns.items(), key=lambda entry: not entry[1][0].in_hand)
    )
    item, gun = guns[act.choose("item", say("weapon"), options) or ""]
    item = replace(item, weapon=replace(gun, rounds=gun.capacity, spent_cases=0, open=False))
    act.show("rounds", say("rounds"), say("becomes", old=gun.rounds, new=gun.capacity))
    act.put(without_aim(me).with_item(item).with_old_deed(OldDeed("reload", "reload")))
    act.log(say("does", who=me.who, what=act.rules[PoolRules].actions["reload"].name), item_label(item))


def _pick_cover(act: Resolution, offered: Cover) -> Cover:
    names: dict[Cover, Label] = {key: say(f"cover.{key}") for key in get_args(Cover)}
    return act.one_of("cover", act.rules[PoolRules].rows["cover"].name, names, offered, keyed=True)


def _dice_note(dice: int | None) -> Label:
    return say("signed", amount=dice) if dice else ""


def _two_handed(item: Item) -> bool:
    return item.weapon is not None and item.weapon.hands == 2

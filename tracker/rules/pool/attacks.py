"""The pool preset's own attacks and aiming: the weapon, the target, and what the turn so far says of the rows."""

from tracker.rules.character import Character, OldDeed
from tracker.rules.engine.labels import item_label, unready
from tracker.rules.engine.memories import LastTarget
from tracker.rules.engine.resolution import Resolution
from tracker.rules.items import Item
from tracker.rules.pool import distances
from tracker.rules.pool.attempt import Attempt, Known, is_throw, proper_weapon, way_in
from tracker.rules.pool.data import PACES, PoolRules
from tracker.rules.pool.strike import follow_line, strike
from tracker.rules.pool.tally import heading
from tracker.rules.questions import Option
from tracker.rules.words import Label, say


def attack(kind: str, act: Resolution, actor: int) -> None:
    rules, me = act.rules[PoolRules], act[actor]
    rule = rules.attacks[kind]
    act.note = say("pool.dice", n=sum(me.trait(rules.folder, trait) for trait in (rule.ability, rule.attribute)))
    if kind == "shooting" and not any(proper_weapon(item, kind) for item in me.items):
        act.rule_out(say("no_weapon"))
        return
    if (target := act.pick_target(actor)) is None:
        return
    forbid_after_main_deed(act, me, "aim", "reload")
    item = None if kind == "wrestling" else _pick_weapon(act, me, kind)
    details = _use_up(act, me, item, kind)
    _note_deeds(act, actor, OldDeed("attack", kind, target=target.id))
    unseen = target.cover == "hidden" and rule.column == "shooting"
    attempt = Attempt(actor=actor, kind=kind, item=item, target=target, unseen=unseen, details=details)
    act.summary = rule.name
    if found := follow_line(act, attempt):
        act.summary = say("leads_to", what=rule.name, result=found.target.who)
        strike(act, found, _known(me, target, found, distances.between(act[actor], found.target.id)))
    _offer_to_go_on(act, me)


def aim(act: Resolution, actor: int) -> None:
    me, name = act[actor], act.rules[PoolRules].actions["aim"].name
    if (target := act.pick_target(actor)) is None:
        return
    forbid_after_main_deed(act, me, "attack", "aim", "reload")
    turns = aimed_turns(me, target.id) + 1
    act.put(
        me.remembering(LastTarget(target.id))
        .old_remembering(aimed_at=target.id, aimed_turns=turns)
        .with_old_deed(OldDeed("aim", "aim"))
    )
    act.show("aimed_turns", say("pool.aimed_turns"), turns)
    act.summary = say("leads_to", what=name, result=target.who)
    act.log(say("pool.aims", who=me.who, whom=target.who), say("named", name=say("pool.aimed_turns"), value=turns))


def aimed_turns(character: Character, target: int) -> int:
    memory = character.turn.old_memory
    return memory.get("aimed_turns", 0) if memory.get("aimed_at") == target else 0


def without_aim(character: Character) -> Character:
    return character.old_remembering(aimed_at=0, aimed_turns=0)


def forbid_after_main_deed(act: Resolution, me: Character, *kinds: str) -> None:
    if me.old_deeds(*kinds):
        act.forbid(say("pool.turn_is_used"))


def _pick_weapon(act: Resolution, me: Character, kind: str) -> Item | None:
    """Offers the weapons made for this attack, then bare hands or any small thing, then whatever else is held."""

    def refusal(item: Item) -> Label:
        return "" if is_throw(kind) else unready(item)

    proper = [item for item in me.items if proper_weapon(item, kind)]
    options = [Option(str(item.id), item_label(item), refusal=refusal(item)) for item in proper]
    if kind != "shooting":
        options.append(Option("nothing", say("pool.anything_small" if is_throw(kind) else "bare_hands")))
        options += (Option(str(item.id), item.name) for item in me.items if item.in_hand and item not in proper)
    chosen = act.choose("item", say("weapon"), options)
    return next((item for item in me.items if str(item.id) == chosen), None)


def _use_up(act: Resolution, me: Character, item: Item | None, kind: str) -> tuple[Label, ...]:
    if item and is_throw(kind):
        act.drop(me.id, item)
        return (item.name,)
    return (act.spend_rounds(me.id, item),) if item and kind == "shooting" else ()


def _note_deeds(act: Resolution, actor: int, attack: OldDeed) -> None:
    """A pace that is only picked in the attack's dialog is this turn's move all the same, of unknown length."""
    pace = act.answer("pace")
    if isinstance(pace, str) and pace in PACES and pace != "still" and not act[actor].old_deeds("move"):
        act.put(act[actor].with_old_deed(OldDeed("move", pace, act.rules[PoolRules].rows[pace].name)))
        distances.forget(act, actor)
    act.put(without_aim(act[actor]).remembering(LastTarget(attack.target)).with_old_deed(attack))


def _known(me: Character, named: Character, attempt: Attempt, metres: float | None) -> Known:
    """`named` is whom the attacker meant; a blind attempt may have found someone else."""
    target, moves = attempt.target, attempt.target.old_deeds("move")
    move = next(iter(me.old_deeds("move")), None)
    return Known(
        pace=move.action if move else "still",
        aimed_turns=aimed_turns(me, named.id),
        targets=len({named.id, *(deed.target for deed in me.old_deeds("attack"))}),
        range=metres,
        way=way_in(deed for deed in me.turn.old_deeds if deed.target == target.id),
        target_moved=moves[0].figures.get("metres") if moves else 0,
        target_covered=target.cover != "none" and attempt.ranged and not attempt.unseen,
    )


def _offer_to_go_on(act: Resolution, me: Character) -> None:
    """An attack ends the turn, unless it is the first of several or the GM keeps the turn for a move."""
    first_of_several = act.answer("several_targets") is True and not me.old_deeds("attack")
    with heading(act, "pool.attacker_heading"):
        act.stays = act.flag("goes_on", say("pool.goes_on"), first_of_several)

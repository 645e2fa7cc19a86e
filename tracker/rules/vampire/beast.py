"""Frenzy and Rötschreck: holding them off, and what they leave a character free to do."""

from functools import partial
from typing import Literal, TypeAlias

from tracker.rules.character import Character
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire import blood, health, odds
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.dice import EASIEST, HARDEST, Pool, roll
from tracker.rules.vampire.pools import PoolBuilder
from tracker.rules.vampire.powers import sheet
from tracker.rules.vampire.state import Beast, Befalls, MasteredFear, Urge
from tracker.rules.vampire.traits import modifiers
from tracker.rules.vampire.turn import meanwhile
from tracker.rules.words import Label, Term, say

Kind: TypeAlias = Literal["frenzy", "rotschreck"]
KINDS: tuple[Kind, ...] = ("frenzy", "rotschreck")
_VIRTUES: dict[Kind, str] = {"frenzy": "self_control", "rotschreck": "courage"}
_DELIBERATE = ("aim", "reload", "wait", "defend", "full_defence", "discipline", "other", "hide", "search")
_FLIGHT = ("move", "escape", "pass")


def urge_of(character: Character, kind: Kind) -> Urge:
    beast = character.memory(Beast)
    return beast.frenzy if kind == "frenzy" else beast.rotschreck


def with_urge(character: Character, kind: Kind, urge: Urge) -> Character:
    """The start of a frenzy ends any Rötschreck."""
    if kind == "rotschreck":
        return character.remembering(replace(character.memory(Beast), rotschreck=urge))
    return character.remembering(Beast(urge) if urge.rules else replace(character.memory(Beast), frenzy=urge))


def urge_label(game: VampireRules, kind: Kind, urge: Urge) -> Label:
    name = game.actions[kind].name
    if urge.rules:
        return name
    return say("vampire.held_off", what=name, successes=urge.successes, needed=game.amount("urge_successes"))


def provoke(kind: Kind, act: Resolution, actor: int) -> None:
    """The GM gives the provocation or its difficulty, and the character rolls or gives in."""
    game, me, urge = act.rules[VampireRules], act[actor], urge_of(act[actor], kind)
    if not health.is_vampire(me):
        act.forbid(say("vampire.not_a_vampire"))
    if urge.rules or me.memory(Beast).frenzy.rules:
        act.forbid(say("vampire.already_in", what=game.actions[kind if urge.rules else "frenzy"].name))
    if act.flag("gives_in", say("vampire.gives_in")):
        _succumb(act, actor, kind)
        return
    low, high = game.amount("urge_easiest"), game.amount(f"{kind}_hardest")
    usual = say("vampire.from_to", low=low, high=high)
    label = say("vampire.difficulty")
    listed = {key: one for key, one in game.provocations.items() if one.urge == kind}
    options = [
        *(Option(key, one.name, one.difficulty) for key, one in listed.items()),
        Option("other", say("vampire.other")),
    ]
    chosen = act.choose("provocation", say("vampire.provocation"), options, "other", keyed=True)
    offered = listed[chosen].difficulty if chosen in listed else urge.difficulty or None
    given = act.number("difficulty", label, offered, EASIEST, HARDEST, note=usual, fractional=False)
    if given is not None:
        _resist(act, actor, kind, replace(urge, difficulty=int(given)))


def face_due_urges(act: Resolution, actor: int) -> None:
    """Rolls again for what the last successes no longer hold off."""
    for kind in () if act.declaring else KINDS:
        urge = urge_of(act[actor], kind)
        if urge.successes and urge.due <= act.fight.turn and not act[actor].out:
            check(act, actor, kind, urge.difficulty)


def can_fear(character: Character) -> bool:
    beast = character.memory(Beast)
    return health.is_vampire(character) and not (character.out or beast.frenzy.rules or beast.rotschreck.rules)


def check(act: Resolution, actor: int, kind: Kind, difficulty: int) -> None:
    """A roll that comes in the middle of something else."""
    name = act.rules[VampireRules].actions[kind].name
    with act.section(say("named", name=name, value=act[actor].who), f"{kind}.{actor}"):
        _resist(act, actor, kind, replace(urge_of(act[actor], kind), difficulty=difficulty))


def _virtue_pool(act: Resolution, actor: int, kind: Kind, difficulty: int) -> Pool:
    builder = PoolBuilder(act, actor, (_VIRTUES[kind],), wounds=False)
    if kind == "frenzy":
        lacking = max(builder.whole.whole - act[actor].trait(VAMPIRE, "blood"), 0)
        builder.dice.append(act.rules[VampireRules].notes["hunger"].term(-lacking))
        builder.harder += modifiers(act).terms(act[actor], "frenzy_difficulty")
        if clan := sheet.clan_of(act.rules[VampireRules], act[actor]):
            builder.harder.append(clan.term(clan.frenzy))
    return builder.shown_pool(Term(say("vampire.difficulty"), difficulty))


def _resist(act: Resolution, actor: int, kind: Kind, urge: Urge) -> None:
    game, pool = act.rules[VampireRules], _virtue_pool(act, actor, kind, urge.difficulty)
    needed, name = game.amount("urge_successes"), game.actions[kind].name
    if not act.prefix:
        odds.offer(act, partial(odds.urge_odds, pool, needed - urge.successes), pool)
    rolled = roll(act, "roll", game.traits[_VIRTUES[kind]].name, pool, by=actor)
    if rolled is None:
        return
    if not rolled.successes:
        _succumb(act, actor, kind, rolled.words)
    elif urge.successes + rolled.successes >= needed:
        act.put(with_urge(act[actor], kind, Urge()))
        _show(act, say("vampire.overcome"))
        act.log(say("vampire.overcomes", who=act[actor].who, what=name), rolled.words, private=True)
    else:
        due = max(urge.due, act.fight.turn) + rolled.successes
        urge = replace(urge, successes=urge.successes + rolled.successes, due=due)
        act.put(with_urge(act[actor], kind, urge))
        progress, again = urge_label(game, kind, urge), say("vampire.rolls_again", turn=due)
        _show(act, progress)
        act.log(say("vampire.holds_off", who=act[actor].who, what=name), rolled.words, progress, again, private=True)


def _show(act: Resolution, result: Label) -> None:
    """Previews the result, unless this roll is only a step of another action."""
    if not act.prefix:
        act.show("result", say("vampire.result"), result)


def _succumb(act: Resolution, actor: int, kind: Kind, *details: Label) -> None:
    name = act.rules[VampireRules].actions[kind].name
    meanwhile.befall(act, actor, Befalls(beast=with_urge(act[actor], kind, Urge(rules=True)).memory(Beast)))
    _show(act, name)
    act.log(say("vampire.succumbs", who=act[actor].who, what=name), *details, tone="harm")


def restrain(act: Resolution, actor: int, action: str) -> None:
    """A Willpower point buys one deliberate action in a frenzy, and a whole turn in Rötschreck."""
    me, beast = act[actor], act[actor].memory(Beast)
    if beast.frenzy.rules:
        controlled = blood.asks_willpower(act, actor, "control", say("vampire.controls_action"))
        power = act.rules[VampireRules].powers.get(action)
        if (action in _DELIBERATE or (power and power.roll)) and not controlled:
            act.object(say("vampire.not_in_frenzy"))
    elif beast.rotschreck.rules and not me.deeds(MasteredFear):
        if blood.asks_willpower(act, actor, "control", say("vampire.controls_turn")):
            act.put(act[actor].with_deed(MasteredFear()))
        elif action not in _FLIGHT:
            act.object(say("vampire.can_only_flee"))

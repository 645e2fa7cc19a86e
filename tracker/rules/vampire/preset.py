"""The Vampire preset."""

from collections.abc import Callable, Iterator
from functools import partial

from tracker.rules.character import Character
from tracker.rules.commands import OnCharacter
from tracker.rules.fight import Fight
from tracker.rules.map.path_answer import PATH
from tracker.rules.memories import Aim, LastTarget
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Action, Group, Preset, Resolution
from tracker.rules.rulebook import Rule, Rulebook
from tracker.rules.vampire import beast, blood, rolls
from tracker.rules.vampire.attacking import holds, shooting
from tracker.rules.vampire.attacking.attack import attack
from tracker.rules.vampire.attacking.circumstances import exposure
from tracker.rules.vampire.attacking.defence import DEFENDING, defend
from tracker.rules.vampire.attacking.feeding import feed
from tracker.rules.vampire.attacking.manoeuvres import manoeuvre, squeeze
from tracker.rules.vampire.attacking.strafing import strafe
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.healing import can_heal, heal
from tracker.rules.vampire.health import condition, review
from tracker.rules.vampire.movement import covered, move
from tracker.rules.vampire.powers import fire, hiding, lasting
from tracker.rules.vampire.powers.parts import PowerRule
from tracker.rules.vampire.powers.sheet import knows
from tracker.rules.vampire.powers.using import use_power
from tracker.rules.vampire.resting import pay_for_rest
from tracker.rules.vampire.state import ActionKind
from tracker.rules.vampire.turn import actions_left, declarations, meanwhile
from tracker.rules.vampire.turn.order import VampireOrder
from tracker.rules.vampire.turn.waiting import pass_up, wait
from tracker.rules.words import say

Perform = Callable[[Resolution, int], None]

_ACTIONS: dict[str, tuple[Group, Perform]] = {
    "attack": ("attack", attack),
    "aim": ("attack", shooting.aim),
    "reload": ("attack", shooting.reload),
    "strafe": ("attack", strafe),
    "move": ("move", move),
    "defend": ("defence", partial(defend, "defend")),
    "full_defence": ("defence", partial(defend, "full_defence")),
    "celerity": ("body", blood.celerity),
    "raise": ("body", blood.raise_attribute),
    "heal": ("body", heal),
    "discipline": ("body", rolls.discipline),
    "frenzy": ("body", partial(beast.provoke, "frenzy")),
    "rotschreck": ("body", partial(beast.provoke, "rotschreck")),
    "wait": ("other", wait),
    "hide": ("other", hiding.hide),
    "search": ("other", hiding.search),
    "roll": ("other", rolls.roll_traits),
    "other": ("other", rolls.other),
    "pass": ("other", pass_up),
}
_MANOEUVRES: dict[str, Perform] = {
    "squeeze": squeeze,
    "feed": feed,
    "escape": holds.escape,
    "release": holds.release,
    "ambush": hiding.ambush,
}
_AT_ANY_MOMENT = ("celerity", "raise", "heal", "frenzy", "rotschreck", "roll", "release", "ambush")
"""These take no action and need no declaration."""
_AT_HAND: dict[str, Callable[[Fight, Character], object]] = {
    "celerity": lambda _, me: me.trait(VAMPIRE, "celerity"),
    "heal": lambda _, me: can_heal(me),
    "ambush": lambda _, me: any(marker.hides for marker in me.markers),
    **dict.fromkeys(("squeeze", "feed", "escape"), lambda fight, me: any(holds.holds_of(fight, me.id))),
}


def _take_action(key: str, group: Group, perform: Perform, act: Resolution, actor: int) -> None:
    """Does an action within what binds the character, and counts it against their turn unless it was free."""
    if act.fight.status == "prepared" and not act.declaring:
        perform(act, actor)
        return
    meanwhile.catch_up(act, acting=True)
    beast.face_due_urges(act, actor)
    before, kind = act[actor], actions_left.kind_of_action(act.fight, act[actor])
    power = act.rules[VampireRules].powers.get(key)
    if not (power and power.reach == "hold"):
        act.forbid(holds.refusal(act.fight, actor, key))
    if declared := declarations.binding_plan(act, actor):
        declarations.offer_as_declared(act, declared, key)
    beast.restrain(act, actor, key)
    lasting.restrain(act, actor, key)
    if group in ("attack", "manoeuvre") and key not in ("aim", "reload"):
        declarations.ask_further_actions(act, actor, key)
    if key not in ("wait", "pass"):
        lasting.look_away(act, actor)
    act.stays = False
    perform(act, actor)
    if declared and key not in DEFENDING:
        act.object(declarations.change_refusal(act, before, declared, key))
    if kind == actions_left.FIRST and actions_left.actions_spent(before, kind) and actions_left.free_plans(before):
        _follow_up(act, before, key)
    elif not act.stays and key != "wait" and not (key == "pass" and kind == actions_left.CELERITY):
        _spend(act, before, key, kind)
    if not act.declaring:
        meanwhile.catch_up(act, acting=act.stays)
    _let_it_tell(act)


def _spend(act: Resolution, before: Character, key: str, kind: ActionKind) -> None:
    """A move that was declared with the action follows it, unless the attack has just made that very move."""
    me = act[before.id]
    done = actions_left.spent(me, kind)
    if kind == actions_left.FIRST and key not in ("move", "pass", *DEFENDING) and not act.declaring:
        made = {f"to:{me.memory(LastTarget).target}"} if covered(me) > covered(before) else set()
        following = [plan for plan in actions_left.free_plans(me) if plan.answers.get(PATH) not in made]
        done, act.stays = done.with_turn(plans=(*following, *done.turn.plans)), bool(following)
    act.put(done if key == "aim" else done.remembering(Aim()))


def _follow_up(act: Resolution, before: Character, key: str) -> None:
    """Once the action is spent, only the free actions that were declared with it may follow."""
    following = actions_left.free_plans(before)
    if key not in ("pass", following[0].action):
        act.forbid(say("vampire.was_declared", what=following[0].summary))
    act.stays = key != "pass" and len(following) > 1


def _at_any_moment(perform: Perform, act: Resolution, actor: int) -> None:
    act.stays = True
    perform(act, actor)
    _let_it_tell(act)


def _let_it_tell(act: Resolution) -> None:
    if not act.glancing and not act.declaring:
        fire.burn_those_due(act)
        lasting.end_with_their_makers(act)


def _action(key: str, group: Group, rule: Rule, perform: Perform, *, free: bool) -> Action:
    wrapped = partial(_at_any_moment, perform) if free else partial(_take_action, key, group, perform)
    action = Action(key, group, rule, wrapped, in_passing=free, when_out=key == "heal")
    return replace(action, at_hand=_AT_HAND[key]) if key in _AT_HAND else action


def actions(rules: Rulebook) -> Iterator[Action]:
    game = rules[VampireRules]
    entries = [(key, group, game.actions[key], perform) for key, (group, perform) in _ACTIONS.items()]
    entries += ((key, "manoeuvre", rule, partial(manoeuvre, key)) for key, rule in game.manoeuvres.items())
    entries += ((key, "manoeuvre", game.actions[key], perform) for key, perform in _MANOEUVRES.items())
    for key, group, rule, perform in entries:
        yield _action(key, group, rule, perform, free=key in _AT_ANY_MOMENT)
    for key, power in game.powers.items():
        action = _action(key, "power", power, partial(use_power, key), free=power.takes == "nothing")
        yield replace(action, belongs_to=partial(knows, game, power))


def is_reflex(fight: Fight, action: Action) -> bool:
    """Whether it is open outside the order. Before the fight, so are hiding and powers used on oneself."""
    if fight.status == "ended" and action.group in ("power", "manoeuvre"):
        return False
    readies = action.id == "hide" or (isinstance(action.rule, PowerRule) and action.rule.aim == "self")
    return action.in_passing or (readies and fight.status == "prepared")


class Reflex(OnCharacter, frozen=True):
    """One of the actions that are open at any moment, taken from the card: before initiative too, and when down."""

    stored_as = "vampire.Reflex"
    action: str

    def apply(self, act: Resolution) -> None:
        action = act.preset.action(act.rules, self.action)
        if action is None or not is_reflex(act.fight, action):
            act.rule_out(say("no_such_action"))
            return
        act.actor, act.name = self.character, say("step.action", who=act[self.character].who, what=action.rule.name)
        action.perform(act, self.character)


PRESET = Preset(
    (VampireRules,),
    VampireOrder(),
    actions,
    review,
    condition,
    exposure=exposure,
    pay_for_rest=pay_for_rest,
)

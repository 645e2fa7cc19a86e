"""The Vampire preset."""

from collections.abc import Callable, Iterator
from functools import partial

from tracker.rules.commands import OnCharacter
from tracker.rules.memories import Aim
from tracker.rules.resolving.resolution import Action, Group, Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.vampire import beast, blood, rolls
from tracker.rules.vampire.attacking import holds, shooting
from tracker.rules.vampire.attacking.attack import attack
from tracker.rules.vampire.attacking.circumstances import exposure
from tracker.rules.vampire.attacking.defence import DEFENDING, defend
from tracker.rules.vampire.attacking.feeding import feed
from tracker.rules.vampire.attacking.manoeuvres import manoeuvre, squeeze
from tracker.rules.vampire.attacking.strafing import strafe
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.healing import heal
from tracker.rules.vampire.health import condition, review
from tracker.rules.vampire.movement import move
from tracker.rules.vampire.turn import actions_left, declarations
from tracker.rules.vampire.turn.order import AT_ANY_MOMENT, VampireOrder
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
    "roll": ("other", rolls.roll_traits),
    "other": ("other", rolls.other),
    "pass": ("other", pass_up),
}
_IN_A_HOLD: dict[str, Perform] = {"squeeze": squeeze, "feed": feed, "escape": holds.escape, "release": holds.release}


def _take_action(key: str, perform: Perform, act: Resolution, actor: int) -> None:
    """Does an action within what binds the character, and counts it against their turn unless it was free."""
    beast.face_due_urges(act, actor)
    before, kind = act[actor], actions_left.kind_of_action(act.fight, act[actor])
    act.forbid(holds.refusal(act.fight, actor, key))
    if declared := declarations.binding_plan(act, actor):
        declarations.offer_as_declared(act, declared, key)
    beast.restrain(act, actor, key)
    act.stays = False
    perform(act, actor)
    if declared and key not in DEFENDING:
        act.object(declarations.change_refusal(act, before, declared, key))
    keeps_it = key == "wait" or (key == "pass" and kind == actions_left.CELERITY)
    if not act.stays and not keeps_it:
        done = actions_left.spent(act[actor], kind)
        act.put(done if key == "aim" else done.remembering(Aim()))


def _at_any_moment(perform: Perform, act: Resolution, actor: int) -> None:
    act.stays = True
    perform(act, actor)


def actions(rules: Rulebook) -> Iterator[Action]:
    game = rules[VampireRules]
    entries = [(key, group, game.actions[key], perform) for key, (group, perform) in _ACTIONS.items()]
    entries += ((key, "manoeuvre", rule, partial(manoeuvre, key)) for key, rule in game.manoeuvres.items())
    entries += ((key, "manoeuvre", game.actions[key], perform) for key, perform in _IN_A_HOLD.items())
    for key, group, rule, perform in entries:
        wrapped = partial(_at_any_moment, perform) if key in AT_ANY_MOMENT else partial(_take_action, key, perform)
        yield Action(key, group, rule, wrapped, in_passing=key in AT_ANY_MOMENT, when_out=key == "heal")


class Reflex(OnCharacter, frozen=True):
    """One of the actions that are open at any moment, taken from the card: before initiative too, and when down."""

    stored_as = "vampire.Reflex"
    action: str

    def apply(self, act: Resolution) -> None:
        action = act.preset.action(act.rules, self.action)
        if action is None or self.action not in AT_ANY_MOMENT:
            act.rule_out(say("no_such_action"))
            return
        act.name = say("step.action", who=act[self.character].who, what=action.rule.name)
        action.perform(act, self.character)


PRESET = Preset(
    (VampireRules,),
    VampireOrder(),
    actions,
    review,
    condition,
    exposure=exposure,
)

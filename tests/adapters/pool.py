"""Cases of the kind `pool`: one attack, set up with the commands and answers that the window sends."""

from tests.support.fight_driver import Refused, Table, question
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Act
from tracker.rules.items import Item, Weapon
from tracker.rules.pool.data import PoolRules
from tracker.rules.questions import Throw
from tracker.wording import words

USES = {"shooting": "firearm", "tossing": "thrown", "hurling": "thrown", "melee": "melee", "wrestling": None}
POSTURES = {
    "standing": "standing", "squatting": "kneeling", "sitting": "kneeling", "kneeling": "kneeling", "prone": "prone"
}  # fmt: skip
ANY_DISTANCE = 10


def _attacker(
    posture="standing",
    movement="still",
    penalty_tokens=0,
    aimed_turns=0,
    awkward=False,
    several_targets=False,
    improvised=False,
):
    character = Character("Attacker", PLAYERS, {"pool": {"penalty_tokens": penalty_tokens}}, POSTURES[posture])
    ticks = {"awkward": awkward, "several_targets": several_targets, "improvised": improvised}
    return character, {"pace": movement, "aimed_turns": aimed_turns, **ticks}


def _target(posture="standing", moved=0, across=False, unseen=False, withdrew=False, helpless=False):
    ticks = {"target_unseen": unseen, "withdrew": withdrew, "helpless": helpless}
    answers = {"target_moved": moved, "way": "across" if across else "along", **ticks}
    return Character("Target", posture=POSTURES[posture]), answers


def pool(attack, ability=0, attribute=0, metres=None, optimal_metres=None, hands=1, attacker=None, target=None):
    (me, my_answers), (foe, their_answers) = _attacker(**attacker or {}), _target(**target or {})
    optimal_metres = optimal_metres or metres or ANY_DISTANCE
    table = Table("pool")
    kind = table.rules[PoolRules].attacks[attack]
    me = me.with_traits("pool", **{kind.ability: ability, kind.attribute: attribute})
    if use := USES[attack]:
        weapon = Weapon(use, hands, range=optimal_metres)
        me = me.with_item(Item("Weapon", "small", {1: "right", 2: "both"}[hands], weapon))
    table = Table("pool", me, foe)
    table.next({f"initiative.{key}": Throw((1,)) for key in table.fight.characters})
    while table.active != me.name:
        table.next()
    where = {"range": optimal_metres if metres is None else metres, "on_the_line": str(table[foe.name].id)}
    outcome = table.preview(Act(table[me.name].id, attack), my_answers | their_answers | where)
    # A pool of no dice is still a pool: only rolling it needs a ruling.
    if reasons := [words(one.reason) for one in outcome.refusals if one.reason.id != "pool.no_dice"]:
        raise Refused("; ".join(reasons))
    assert outcome.question.id == "hit", f"unanswered: {outcome.question.id}"
    return {"dice": outcome.figures["pool"].value, "can_defend": question(outcome, "defence_dice") is not None}

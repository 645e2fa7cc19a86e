"""Cases of the kind `pool`: one attack, set up with the commands and answers that the window sends."""

from tests.support.fight_driver import SHIPPED, Refused, Table, question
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
ANY_MOVE = 5
FIRST_TO_ACT = Character("Target", sheets={"pool": {"wits": 99}})
LAST_TO_ACT = Character("Second target", sheets={"pool": {"wits": 0, "reaction": 0}})


def _attacker(
    table,
    posture="standing",
    movement="still",
    penalty_tokens=0,
    aimed_turns=0,
    awkward=False,
    several_targets=False,
    improvised=False,
):
    """Plays the attacker's turn up to the attack, and returns what the GM says in its dialog."""
    table.edit("Attacker", sheets=table["Attacker"].with_traits("pool", penalty_tokens=penalty_tokens).sheets)
    if movement != "still":
        table.act("Attacker", "move", metres=ANY_MOVE, pace=movement)
    table.act("Attacker", "posture", posture=POSTURES[posture])
    return {
        "aimed_turns": aimed_turns,
        "awkward": awkward,
        "several_targets": several_targets,
        "improvised": improvised,
    }


def _target(table, posture="standing", moved=0, across=False, unseen=False, withdrew=False, helpless=False):
    """Plays the target's turn, and returns what the GM says of them."""
    if moved:
        table.act("Target", "move", metres=moved)
    table.act("Target", "posture", posture=POSTURES[posture])
    table.next()
    return {
        "angle": "across" if across else "along",
        "target_unseen": unseen,
        "withdrew": withdrew,
        "helpless": helpless,
    }


def pool(attack, ability=0, attribute=0, metres=None, optimal_metres=None, hands=1, attacker=None, target=None):
    optimal_metres = optimal_metres or metres or ANY_DISTANCE
    kind = SHIPPED[PoolRules].attacks[attack]
    me = Character("Attacker", PLAYERS, {"pool": {kind.ability: ability, kind.attribute: attribute}})
    if use := USES[attack]:
        weapon = Weapon(use, hands, range=optimal_metres)
        me = me.with_item(Item("Weapon", "small", {1: "right", 2: "both"}[hands], weapon))
    table = Table("pool", me, FIRST_TO_ACT, LAST_TO_ACT)
    table.next({f"initiative.{key}": Throw((1,)) for key in table.fight.characters})
    assert table.active == "Target"
    answers = _target(table, **target or {}) | _attacker(table, **attacker or {})
    where = {"range": optimal_metres if metres is None else metres, "on_the_line": str(table["Target"].id)}
    outcome = table.preview(Act(table["Attacker"].id, attack), answers | where)
    # A pool of no dice is still a pool: only rolling it needs a ruling.
    if reasons := [words(one.reason) for one in outcome.refusals if one.reason.id != "pool.no_dice"]:
        raise Refused("; ".join(reasons))
    assert outcome.question.id == "hit", f"unanswered: {outcome.question.id}"
    return {"dice": outcome.figures["pool"].value, "can_defend": question(outcome, "defence_dice") is not None}

"""The combined preset, a house rule: Wild West actions, d10 initiative, and attacks by the dice-pool table."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tracker.rules.character import Character, Slot
from tracker.rules.commands import due_plan
from tracker.rules.engine import situation
from tracker.rules.engine.initiative import Initiative
from tracker.rules.engine.resolution import Action, Preset, Resolution
from tracker.rules.fight import Fight
from tracker.rules.pool.attempt import Attempt, Known
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.format_1 import with_table_memory
from tracker.rules.pool.manoeuvres import show_pace
from tracker.rules.pool.preset import bearable_harm
from tracker.rules.pool.sighting import take_sight
from tracker.rules.pool.strike import strike
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.west import takts
from tracker.rules.west.accuracy import bought_terms, frighten
from tracker.rules.west.attack import Attack
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import Moved, SimpleDeed, Timed
from tracker.rules.west.format_1 import turn_from_format_1
from tracker.rules.west.order import WestOrder
from tracker.rules.west.preset import actions
from tracker.rules.words import Sum, add_up, say

_PACES = {
    "sneak": "slow_walk", "crouch": "slow_walk", "walk": "walk", "run": "run", "sprint": "fast_run",
    "zigzag": "fast_run", "crawl": "crawl", "climb": "still",
}  # fmt: skip
_REPLACED_FIGURES = ("own_accuracy", "shots_at")


def _rating(rules: Rulebook, character: Character) -> Sum:
    return add_up(rules[WestRules].trait_term(character, "agility"), rules[PoolRules].trait_term(character, "wits"))


_INITIATIVE = Initiative(_rating)


class CombinedOrder(WestOrder):
    """The takts of the Wild West, with the initiative total in Speed's place."""

    def base(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot:
        return _INITIATIVE.standing(rules, character, phase)

    def seat(self, character: Character) -> tuple[int, ...]:
        return ()

    def phases(self, rules: Rulebook, fight: Fight) -> tuple[str, ...]:
        return (*_INITIATIVE.phases(rules, fight), *super().phases(rules, fight))

    def roll_initiative(self, act: Resolution, characters: list[int]) -> None:
        _INITIATIVE.roll(act, characters)

    def start_turn(self, act: Resolution) -> None:
        _INITIATIVE.start_turn(act)
        super().start_turn(act)

    def end_turn(self, act: Resolution) -> None:
        super().end_turn(act)
        for character in act.fight.characters.values():
            if _is_on_the_move(act.fight, character):
                situation.moved(act, character.id)


def _by_the_table(attack: Attack) -> None:
    act, actor, target = attack.effort.act, attack.effort.actor, attack.target
    blind = any(objection.reason == say("target_is_hidden", who=target.who) for objection in act.objections)
    attempt = Attempt(actor=actor, kind=_kind(attack), item=attack.item, target=target, details=attack.details)
    if found := take_sight(
        act,
        replace(attempt, harmless=attack.too_early),
        "full" if blind else "partial" if target.cover == "hidden" else None,
    ):
        succeeded = strike(act, found, _known(replace(attack, target=found.target)))
        if succeeded and found.harmless:
            frighten(attack)


def _kind(attack: Attack) -> str:
    act, weapon = attack.effort.act, attack.item and attack.item.weapon
    kinds: tuple[str, ...]
    if attack.melee:
        kinds = ("melee",) if weapon else ("melee", "wrestling")
    else:
        kinds = ("hurling", "tossing") if weapon and weapon.use == "thrown" else ("shooting",)
    options = (Option(kind, act.rules[PoolRules].attacks[kind].name) for kind in kinds)
    return act.choose("kind", say("pool.kind"), options) or kinds[0]


def _known(attack: Attack) -> Known:
    me = attack.effort.me
    move = takts.move_deed(me)
    moving = move.action if move and move.takts[0] <= attack.takt else ""
    return Known(
        pace=_PACES.get(moving) if moving else "still",
        awkward=moving == "climb",
        aimed_turns=int(not attack.snap and takts.main_deeds(me)[-1].action == "aim"),
        targets=len(_targets(attack)),
        target_moved=_metres_moved(attack),
        target_may_move=attack.undeclared,
        terms=() if attack.melee else tuple(bought_terms(attack)),
    )


def _is_on_the_move(fight: Fight, character: Character) -> bool:
    horse = fight.horse_of(character.id)
    return bool(horse and horse.moving) or any(deed.metres for deed in _journeys(character))


def _metres_moved(attack: Attack) -> float | None:
    """The target's moves and leaps that have begun by this attack. How far a horse has gone, only the GM knows."""
    horse = attack.effort.act.fight.horse_of(attack.target.id)
    if horse and horse.moving:
        return None
    begun = (deed for deed in _journeys(attack.target) if _has_begun(deed, attack))
    return sum(deed.metres for deed in begun)


def _journeys(character: Character) -> list[Moved | SimpleDeed]:
    return [*character.deeds(Moved), *character.deeds(SimpleDeed)]


def _has_begun(deed: Timed, attack: Attack) -> bool:
    return (deed.takts[0], deed.start if isinstance(deed, SimpleDeed) else 0) <= (attack.takt, attack.start)


def _targets(attack: Attack) -> set[int]:
    """Everyone attacked this turn, and everyone at whom a later shot is declared."""
    act, me = attack.effort.act, attack.effort.me
    due = due_plan(act.fight, me)
    later = [plan for plan in me.turn.plans if plan is not due and plan.action in ("snap_shot", "shoot")]
    declared = {int(target) for plan in later if isinstance(target := plan.answers.get("target"), str)}
    return declared | {deed.target for deed in takts.timed_deeds(me) if deed.target}


def _move(move: Action, act: Resolution, actor: int) -> None:
    """Previews a move's row of the table in place of its Accuracy figures."""
    move.perform(act, actor)
    act.figures = {key: figure for key, figure in act.figures.items() if not key.startswith(_REPLACED_FIGURES)}
    if move.id in _PACES:
        show_pace(act, "awkward" if move.id == "climb" else _PACES[move.id])


def _actions(rules: Rulebook) -> Iterator[Action]:
    for action in actions(rules, _by_the_table):
        yield replace(action, perform=partial(_move, action)) if action.group == "move" else action


def _turn_from_format_1(turn: dict[str, Any]) -> dict[str, Any]:
    return turn_from_format_1(with_table_memory(turn))


PRESET = Preset(
    (WestRules, PoolRules),
    CombinedOrder(),
    _actions,
    bearable_harm=bearable_harm,
    turn_from_format_1=_turn_from_format_1,
)

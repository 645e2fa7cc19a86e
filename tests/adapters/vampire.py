"""Vampire's worked examples, played through the commands that the window sends."""

from itertools import groupby

from tests.rules.vampire.vampires import fight, kindred, started
from tests.support.fight_driver import Refused, Table
from tracker.rules.commands import Act
from tracker.rules.items import Armour, Item, Weapon
from tracker.rules.presets import preset
from tracker.rules.questions import Throw
from tracker.rules.turn.initiative_rows import lineup
from tracker.rules.vampire import health
from tracker.rules.vampire.attacking.damage import Hurt
from tracker.rules.vampire.data import VampireRules
from tracker.rules.words import say
from tracker.wording import words


def _fighter(name, dexterity, wits, die, boxes=0):
    return kindred(name, dexterity=dexterity, wits=wits), die, boxes


def _groups(table):
    lines = [line for line in lineup(table.rules, preset("vampire"), table.fight) if line.state != "out"]
    return [sorted(line.character.name for line in tie) for _, tie in groupby(lines, lambda line: line.slot.rank)]


def initiative(fighters):
    entries = [_fighter(**fighter) for fighter in fighters]
    table = Table("vampire", *(character for character, _, _ in entries))
    for character, _, boxes in entries:
        table.do(Hurt(table[character.name].id), {"kind": "bashing", "levels": boxes})
    if all(character.out for character in table.fight.characters.values()):
        return {"declares": _groups(table), "acts": _groups(table)}
    table.next({f"initiative.{table[character.name].id}": Throw((die,)) for character, die, _ in entries})
    return {"declares": _groups(table), "acts": _groups(started(table))}


def roll(dice, difficulty=6, specialty=False, willpower=False):
    answers = {"dice": len(dice), "difficulty": difficulty, "specialty": specialty, "willpower": willpower}
    figures = fight(kindred("A")).act("A", "other", answers, rolls=True, roll=Throw(tuple(dice))).figures
    return {"successes": figures["successes"].value, "botch": figures["result"].value == say("vampire.botch")}


def odds(dice, difficulty=6, needed=1, specialty=False):
    table = fight(kindred("A"))
    answers = {"rolls": True, "dice": dice, "difficulty": difficulty, "needed": needed, "specialty": specialty}
    outcome = table.preview(Act(table["A"].id, "other"), answers)
    if outcome.refusals:
        raise Refused(words(outcome.refusals[0].reason))
    return {words(label): chance for label, chance in outcome.odds[0]().chances}


def _weapon(damage=0, kind="lethal", firearm=False):
    use = "firearm" if firearm else "melee"
    return Item("Weapon", weapon=Weapon(use, damage=damage, damage_kind=kind, adds_strength=not firearm))


def _target(vampire=False, stamina=2, fortitude=0, armour=0):
    vest = Item("Vest", place="body", armour=Armour(armour, armour, armour))
    return kindred("B", vest, vampire=int(vampire), stamina=stamina, fortitude=fortitude)


def hit(weapon, target, strength=2, net_successes=1, damage_successes=0, soak_successes=0):
    """The GM's modifier gives the attacker dice enough for any number of successes."""
    table = fight(kindred("A", _weapon(**weapon), strength=strength), _target(**target))
    typed = {"hit": net_successes, "damage": damage_successes, "soak": soak_successes}
    figures = table.act("A", "attack", {key: Throw(total=total) for key, total in typed.items()}, modifier=30).figures
    return {
        "damage_dice": figures["damage"].value,
        "soak_dice": figures["soak"].value,
        "kind": words(figures["damage"].label.values["aside"]),
        "levels": figures["levels"].value if "levels" in figures else 0,
    }


def track(damage, vampire=False):
    table = Table("vampire", kindred("A", vampire=int(vampire)))
    for entry in damage:
        kind, levels = entry.split(":")
        table.do(Hurt(table["A"].id), {"kind": kind, "levels": int(levels)})
    hurt = table["A"]
    return {
        "marks": health.marks(hurt),
        "penalty": health.penalty(table.rules[VampireRules], hurt),
        "state": health.state(hurt),
    }

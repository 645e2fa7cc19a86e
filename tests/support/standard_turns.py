"""The standard turns, played through the window. Each returns its count of keys.

Every key from the main window is counted, a chord as one, except the digits of metres and dice. No target or purchase
is the one on offer. Takt rolls the opponents' dice, which are loaded here so that the turn goes as described.
"""

from itertools import chain, cycle, repeat
from random import Random

from PySide6.QtWidgets import QApplication

from tests.rules.vampire.vampires import kindred
from tests.rules.west.scenes import person, thing
from tests.support.map_hand import Hand, mapped
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.play.referee import Referee
from tracker.play.table import Table
from tracker.rules.commands import Act, DeclareFirst, Next
from tracker.rules.commands.edits import Add
from tracker.rules.questions import Roll, Throw
from tracker.rules.record import replace
from tracker.ui.keys import PLAY_ON

SIDES = {
    "Ann": "players",
    "Sam": "opponents",
    "Bill": "players",
    "Dog": "opponents",
    "Doc": "players",
    "Kid": "opponents",
}
"""In the order of joining, so that Ann and Sam are the targets on offer."""
WEST_TARGETS = {"Ann": "Dog", "Doc": "Kid", "Dog": "Bill", "Kid": "Doc"}
VAMPIRE_TARGETS = {"Ann": "Dog", "Bill": "Kid", "Doc": "Dog", "Sam": "Bill", "Dog": "Doc", "Kid": "Doc"}
_MOST_STEPS = 60


def wanted(gm):
    return [question.id for question in gm.dialog.pointer.wanted(gm.dialog.draft)]


def asked(gm, key):
    return next(question for question in gm.dialog.outcome.questions if question.id == key)


def west_campaign():
    """Three against three, revolvers in hand. Bill will run and Sam zigzag."""
    speeds = {"Bill": 15, "Sam": 14, "Ann": 13, "Dog": 12, "Doc": 11, "Kid": 10}
    return gunfight(
        *(
            person(name, thing("colt", "right"), side=side, speed=speeds[name], accuracy=16, endurance=20)
            for name, side in SIDES.items()
        )
    )


def west_campaign_on_map():
    """The same on open ground, each 25 m from the one whom they will shoot at."""
    places = {"Ann": (0, 0), "Dog": (25, 0), "Doc": (0, 6), "Kid": (25, 6), "Bill": (0, 9), "Sam": (25, 9)}
    return mapped(campaign=west_campaign(), **places)


def _barely_hits(roll):
    return min(max(20 - roll.terms.whole, 2), 20)


def _load_west_dice(gm):
    """The bandits' 2d10 bring Damnit!, their third and fourth shots hit, and every hit lands in a leg."""
    hits = chain([False, False, True, True], repeat(False))

    def throw(roll):
        if roll.id == "hit":
            return Throw((_barely_hits(roll) if next(hits) else 1,))
        return Throw((3, 3)) if roll.id == "roll" else Throw((roll.sides,) * roll.count)

    gm.window.controller.table.throw = throw


def _shoot(gm, name, hand):
    if gm.dialog is None:
        gm.act("shoot")
        (hand.click if hand else gm.aim_at)(WEST_TARGETS[name])
    while still := wanted(gm):
        if still[0] == "range":
            gm.give("range", 25)
        elif still[0] == "angle":
            gm.choose("angle", "across")
        elif still[0] == "roll":
            gm.give("roll", 18 - asked(gm, "roll").terms.whole)
            gm.choose("buy_nice", "more_accurate")
        else:
            hits = gm.named(name).rounds_spent % 2 == 0
            gm.give("hit", _barely_hits(asked(gm, "hit")) if hits else 1)
    if not gm.dialog.draft.ready:
        gm.press("Return")
    gm.press("Return")


def west_turn(gm):
    """In a fight with a map, the key that shows it counts too; the moves are dragged and the targets clicked."""
    _load_west_dice(gm)
    before = gm.keys
    hand = Hand(gm) if gm.fight.map else None
    for _ in range(_MOST_STEPS):
        name = gm.active.name
        if gm.fight.turn > 1:
            return gm.keys - before
        if name in WEST_TARGETS:
            _shoot(gm, name, hand)
        elif gm.dialog or gm.fight.phase != "takt1":
            gm.press("Space")
        elif name == "Bill":
            if hand:
                hand.drag("Bill", (10.8, 23.4))
            else:
                gm.act("run")
                gm.give("metres", 18)
            gm.give("roll", 20 - asked(gm, "roll").terms.whole)
            gm.choose("buy_nice", "harder_to_hit")
            gm.choose("buy_nice", "even_breath")
            gm.press("Return")
        else:
            if hand:
                hand.drag("Sam", (25, 20))
            gm.act("zigzag")
            gm.press("Return", "Return")
    raise AssertionError("the turn does not end")


def vampire_campaign():
    """Three against three with swords, at the initiative of the second turn. Ann has Celerity."""
    campaign = Campaign.in_memory("Alley", "vampire")
    cast = (
        replace(kindred(name, "sword", dexterity=4, melee=3, stamina=4, celerity=2 * (name == "Ann")), side=side)
        for name, side in SIDES.items()
    )
    campaign.apply(Add(tuple((character, 1) for character in cast)))
    while campaign.fight.turn < 2:
        rolls = (one for one in campaign.preview(Next()).questions if isinstance(one, Roll))
        campaign.apply(Next(), {roll.id: Throw((5,)) for roll in rolls})
    return campaign


def _load_vampire_dice(gm):
    """An opponent's attack and damage have two successes, and their soak has one."""
    initiative = cycle((2, 4, 6))

    def throw(roll):
        if roll.id.startswith("initiative"):
            return Throw((next(initiative),))
        successes = 1 if roll.id == "soak" else 2
        return Throw((8,) * successes + (3,) * (roll.count - successes))

    gm.window.controller.table.throw = throw


def _declare(gm):
    name = gm.active.name
    if name == "Ann":
        gm.act("celerity")
        gm.press("2", "Return")
    gm.aim_at(VAMPIRE_TARGETS[name])
    gm.press("Return")


def vampire_turn(gm):
    _load_vampire_dice(gm)
    before = gm.keys
    gm.press("Return")
    for question, die in zip(wanted(gm), (9, 7, 5), strict=True):
        gm.give(question, die)
    gm.press("Return")
    for _ in range(_MOST_STEPS):
        if gm.fight.turn > 2:
            return gm.keys - before
        if gm.fight.phase == "declare":
            _declare(gm)
            continue
        if gm.dialog is None:
            gm.aim_at(VAMPIRE_TARGETS[gm.active.name])
        while still := wanted(gm):
            gm.give(still[0], 1 if still[0] == "soak" else 2)
        gm.press("Return")
    raise AssertionError("the turn does not end")


def declared_campaign():
    """Three against four on a map, with Takt rolling for all. Five have declared Shooting, and two a run."""
    cast = {**SIDES, "Lee": "opponents"}
    people = (
        person(name, thing("colt", "right"), side=side, speed=9 + rank, accuracy=12, endurance=20)
        for rank, (name, side) in enumerate(cast.items())
    )
    places = {"Ann": (0, 0), "Dog": (25, 0), "Doc": (0, 6), "Kid": (25, 6), "Bill": (0, 9), "Sam": (25, 9)}
    campaign = mapped(campaign=gunfight(*people), Lee=(22, 14), **places)
    campaign.edit_shelf(replace(campaign.shelf, typed_dice=()), "Takt rolls")
    campaign.apply(DeclareFirst(True))
    referee, keys = (
        Referee(Table(campaign, Random(1))),
        {one.name: key for key, one in campaign.fight.characters.items()},
    )
    for name, path in (("Bill", "1000,2200"), ("Sam", "2000,2400")):
        assert referee.do(Act(keys[name], "run"), {"path": path, "roll": Throw((8, 7))})
    for name, target in (WEST_TARGETS | {"Lee": "Ann"}).items():
        assert referee.do(Act(keys[name], "shoot"), {"target": str(keys[target])})
    return campaign


def declared_turn(gm):
    """From the last declaration until the report and then its picture have been copied. Three shots hit, barely."""
    hits = chain([False, True, False, False, True, False, False, False, True], repeat(False))
    gm.window.controller.table.throw = lambda roll: Throw(
        ((_barely_hits(roll) if next(hits) else 1) if roll.id == "hit" else roll.sides,) * roll.count
    )
    before, clipboard = gm.keys, QApplication.clipboard()
    gm.press(PLAY_ON)
    while gm.fight.turn == 1:
        assert gm.keys - before < _MOST_STEPS, "the turn does not end"
        gm.press("Return" if gm.dialog else "Space")
    clipboard.clear()
    gm.press("Ctrl+Shift+C")
    assert all(name in clipboard.text() for name in SIDES)
    gm.press("Ctrl+Shift+M")
    assert not clipboard.image().isNull()
    return gm.keys - before

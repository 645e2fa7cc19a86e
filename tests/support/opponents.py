"""A turn that five opponents play by their proposals, and the inputs that it takes."""

from itertools import chain, repeat

from tests.rules.west.scenes import person, thing
from tests.support.map_hand import line, mapped
from tests.support.scenes import gunfight
from tracker.rules.questions import Throw
from tracker.ui.keys import PLAY_ON


def bandits_campaign():
    """The players act before, between and after the bandits, of whom one must draw, one reload, and one has cover."""
    guns = [thing("colt", "right")] * 3 + [thing("colt", "holster"), thing("colt", "right", rounds=0)]
    speeds = {"Sam": 15, "Dog": 14, "Kid": 11, "Lee": 10, "Joe": 9}
    bandits = [
        person(name, gun, side="opponents", speed=speed, accuracy=12)
        for (name, speed), gun in zip(speeds.items(), guns, strict=True)
    ]
    players = [
        person(name, thing("colt", "right"), speed=speed, endurance=20)
        for name, speed in {"Ann": 16, "Bill": 12, "Doc": 8}.items()
    ]
    places = {one.name: (0, 6 * row) for row, one in enumerate(players)}
    places |= {one.name: (18, 7 * row - 6) for row, one in enumerate(bandits)}
    return mapped(line("low", (15, -8), (15, -6.5), height=100), campaign=gunfight(*players, *bandits), **places)


def opponents_turn(gm):
    """Their second and fifth shots hit a leg, barely. The players pass, which is not counted."""
    hits = chain([False, True, False, False, True], repeat(False))

    def throw(roll):
        if roll.id == "hit":
            return Throw((min(max(21 - roll.terms.whole, 2), 20) if next(hits) else 1,))
        return Throw((4, 4) if roll.id == "roll" else (roll.sides,) * roll.count)

    gm.window.controller.table.throw, inputs = throw, 0
    while gm.fight.turn == 1:
        is_a_pass = gm.active.side == "players"
        gm.press("Space" if is_a_pass else PLAY_ON)
        inputs += not is_a_pass
        assert inputs < 40, "the turn does not end"
    return inputs

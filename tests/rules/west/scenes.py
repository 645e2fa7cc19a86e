"""Short ways to set a Wild West scene."""

import pytest

from tests.adapters.west_who import gear, wound
from tests.support.fight_driver import Refused, Table
from tracker.rules.character import Character
from tracker.rules.commands import Act, due_plan
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.west.data import WestRules

PASS, FAIL = Throw(passed=True), Throw(passed=False)


class Street(Table):
    """Unless the answers say otherwise, everyone is 10 m away and a main action's roll gives no tokens."""

    def preview(self, command, answers=None, waive=False):
        usual = {"range": 10}
        if getattr(command, "action", "") in self.rules[WestRules].mains and "roll" not in (answers or {}):
            usual["nice"] = 0
        return super().preview(command, usual | (answers or {}), waive)


def die(*faces):
    return Throw(faces)


def thing(key, place=None, **weapon):
    item = gear(key)
    return replace(item, place=place or item.place, weapon=item.weapon and replace(item.weapon, **weapon))


def person(name, *items, side="players", posture="standing", cover="none", wounds=(), **traits):
    hurt = tuple(wound(text) if isinstance(text, str) else text for text in wounds)
    return Character(name, side, {"west": traits}, posture, cover, hurt, items=items)


def scene(*items, house_rules=None, **hero):
    """A, who is described here and acts first, against B."""
    other = person("B", thing("colt", "right"), side="opponents", speed=5)
    return Street("west", person("A", *items, **hero), other, house_rules=house_rules)


def try_out(table, name, action, answers=None, **more):
    return table.preview(Act(table[name].id, action), (answers or {}) | more)


def refused(reason):
    return pytest.raises(Refused, match=reason)


def until(table, name, phase=None):
    """Everyone passes until it is this character's slot."""
    while table.active != name or phase not in (None, table.fight.phase):
        table.next()


def play_out(table, name="A", answers=None):
    """Everyone passes until this character has nothing pending. A step that needs dice gets these answers."""
    while table[name].turn.pending or table[name].turn.plans:
        if table.active == name and (plan := due_plan(table.fight, table[name])):
            table.act(name, plan.action, plan.answers | (answers or {}))
        else:
            table.next()

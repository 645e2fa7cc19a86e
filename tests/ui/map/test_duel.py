"""A duel round a corner, played in the window: one leans round it to cover a door, and the other has a plan to duck."""

from tests.rules.west.scenes import person, thing
from tests.support.fight_driver import SHIPPED
from tests.support.map_hand import Hand, line, mapped, room
from tests.support.scenes import gunfight
from tracker.rules.map import sight
from tracker.rules.map.editing.edits import Place
from tracker.rules.turn.pending import due_offer


def offered(gm):
    plan = due_offer(gm.fight, gm.fight.active)
    return plan and (gm.active.name, gm.dialog.action)


def cover(gm, looker, target):
    return sight.between(SHIPPED, gm.fight, gm.named(looker).id, gm.named(target).id).cover


def on_the_card(gm, name):
    gm.press("F7")
    text = gm.card(name).text()
    gm.press("F7")
    return text


def test_one_covers_the_door_and_the_other_ducks_as_planned(open_window):
    ann = person("Ann", thing("colt", "right"), speed=15, cover="hidden")
    bob = person("Bob", thing("colt", "right"), side="opponents", speed=12, posture="kneeling")
    house = room((15, 6), (22, 14)), line("door", (15, 9), (15, 11)), line("low", (15.6, 9), (15.6, 11), height=70)
    barn = room((5.5, 9.9), (9, 14))
    campaign = mapped(*house, barn, campaign=gunfight(ann, bob), Ann=(5, 10.2), Bob=(16.2, 10))
    gm = open_window(campaign)
    campaign.apply(Place(gm.named("Bob").id, facing=180))
    hand = Hand(gm)

    gm.act("prepare")
    inputs = gm.keys
    hand.click((15, 10.5))
    assert gm.keys - inputs == 1
    gm.give("nice", 1)
    gm.window.controller.give({"steps": ("cover#1",)})
    gm.press("Return")
    assert gm.named("Ann").cover == "peeking"

    gm.act("crouch")
    gm.give("metres", 0)
    gm.give("nice", 3)
    gm.window.controller.give({"steps": ("door#1", "cover#2")})
    gm.choose("cover#2.when", "trigger")
    hand.click("Bob")
    gm.press("Return")
    assert "Door opens → a shot" in on_the_card(gm, "Ann")
    assert "attacked → Duck" in on_the_card(gm, "Bob")

    assert (offered(gm), gm.fight.fixtures[0].open) == (("Ann", "quick_shot"), True)
    assert (cover(gm, "Ann", "Bob"), cover(gm, "Bob", "Ann")) == ("partial", "partial")
    gm.give("hit", 2)
    gm.press("Return")
    assert (offered(gm), gm.named("Bob").cover) == (("Bob", "cover"), "none")
    gm.press("Return")
    assert (gm.named("Bob").cover, gm.named("Ann").items[0].weapon.rounds) == ("hidden", 5)
    assert cover(gm, "Ann", "Bob") == "full"
    assert not gm.named("Ann").markers and not gm.named("Bob").markers

"""Which attack a click on a foe opens, whom an order is aimed at, and what the rows show in the cards' place."""

from tests.rules.west.scenes import person, thing
from tests.support.map_hand import Hand, line, mapped
from tests.support.scenes import gunfight
from tracker.rules.character import Marker
from tracker.rules.record import replace


def ambush(open_window, *obstacles):
    """Two bandits, who never hit, act before the players A and D."""
    bandits = [
        person(name, thing("colt", "right"), side="opponents", speed=speed, accuracy=1)
        for name, speed in (("B", 20), ("C", 18))
    ]
    gm = open_window(mapped(*obstacles, campaign=gunfight(person("A"), person("D"), *bandits), D=(5, 16)))
    Hand(gm).click("A")
    gm.press("Shift+O")
    gm.give("roll", 11)
    gm.give("hit", 1)
    gm.press("Return")
    return gm


def aimed_at(gm):
    return gm.fight.characters[int(gm.dialog.form.fields["target"].question.value)].name


def test_a_click_on_a_foe_opens_shooting_and_a_snap_shot_once_the_main_action_is_used(on_map):
    gm, hand = on_map()
    hand.click("B")
    assert gm.dialog.action == "shoot"
    hand.drag("A", (5, 12))
    gm.press("M", "Return", "Space", "Space")
    hand.click("B")
    assert (gm.active.name, gm.dialog.action) == ("A", "snap_shot")


def test_an_order_keeps_its_target_for_one_who_sees_them(open_window):
    gm = ambush(open_window)
    assert (gm.active.name, aimed_at(gm)) == ("C", "A")


def test_an_order_sends_nobody_to_shoot_at_a_wall(open_window):
    gm = ambush(open_window, line("wall", (0, 13), (30, 13)))
    assert (gm.active.name, aimed_at(gm)) == ("C", "D")


def test_a_declared_shot_passes_over_one_who_has_fallen_since(open_window):
    gm = ambush(open_window)
    gm.press("Esc")
    gm.window.controller.edit(replace(gm.named("A"), out=True))
    gm.press("A")
    assert (gm.active.name, aimed_at(gm)) == ("C", "D")


def test_the_rows_beside_the_map_show_markers(on_map):
    gm, _ = on_map()
    gm.window.controller.edit(gm.named("A").with_marker(Marker("fright", "frightened")))
    assert "frightened" in dict(gm.window.order.lines.row(0).states)


def test_in_the_second_takt_it_is_too_late_to_start_shooting(on_map):
    gm, hand = on_map()
    gm.press("Space", "Space", "Space")
    hand.click("B")
    assert (gm.fight.phase, gm.dialog.action) == ("takt2", "snap_shot")

"""The dialog moves on by itself, repeats, passes an order on, plays the opponents, and follows the fight."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.rules.vampire.vampires import kindred
from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.play.draft import Request
from tracker.rules.commands import Act
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.questions import Throw
from tracker.rules.record import replace


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def gang(open_window, accuracy=1, tactic="usual"):
    """Three bandits, who all act before the one player."""
    bandits = [
        person(f"B{n}", thing("colt", "right"), side="opponents", speed=20 - n, accuracy=accuracy) for n in (1, 2, 3)
    ]
    return open_window(gunfight(person("A", speed=1, endurance=30), *(replace(one, tactic=tactic) for one in bandits)))


def emptied(character):
    [gun] = character.items
    return character.with_item(replace(gun, weapon=replace(gun.weapon, rounds=0)))


def miss(gm):
    gm.give("hit", 1)
    gm.press("Return")


def test_the_next_shot_opens_by_itself_with_the_distance_remembered_and_the_cursor_on_the_die(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right"), speed=15), person("B", side="opponents")))
    gm.act("shoot")
    gm.give("range", 25)
    gm.give("roll", 11)
    miss(gm)
    assert gm.dialog is None and gm.panel.title.text() == "B"
    gm.press("Space")
    distance = gm.dialog.form.fields["range"]
    assert (gm.dialog.action, distance.edit.text(), gm.dialog.form.focused.question.id) == ("shoot", "25", "hit")
    assert "remembered" in distance.frame.toolTip()


def test_undo_takes_the_dialog_back_with_the_fight(gm):
    gm.press("M", "Return", "M", "Ctrl+Z")
    assert (gm.fight.status, gm.dialog, gm.panel.title.text()) == ("prepared", None, "A")


def test_an_edit_on_a_card_keeps_what_was_typed_and_changes_the_preview(gm):
    gm.press("M")
    gm.type("18")
    gm.click(gm.card("A").spot("Fatigue: one more"))
    assert gm.dialog.answers == {"metres": 18} and "Fatigue: 1 → 2" in gm.dialog.result.text()


def test_an_action_comes_back_as_it_was_after_a_tag(gm):
    gm.press("M")
    gm.type("18")
    gm.click(gm.card("B").more)
    gm.pick("Marker")
    gm.type("on the roof")
    gm.press("Return")
    assert gm.named("B").markers and (gm.dialog.action, gm.dialog.answers) == ("run", {"metres": 18})


def test_space_never_throws_away_what_was_answered(gm):
    gm.press("M", "N", "1", "Q", "Space")
    assert (gm.active.name, gm.dialog.answers["nice"]) == ("A", 1)


@pytest.mark.parametrize(("shooter", "victim"), [("A", "Z"), ("Z", "A")])
def test_space_drops_a_declared_attack_on_someone_who_has_fallen_since(open_window, shooter, victim):
    campaign = Campaign.in_memory("Alley", "vampire")
    cast = kindred(shooter, "axe", wits=10, dexterity=10), kindred(victim), replace(kindred(victim), name="Friend")
    campaign.apply(Add(tuple((one, 1) for one in cast)))
    gm = open_window(campaign)
    gm.press("R", "Space", "Space", "A")
    gm.choose("target", gm.named(victim).id)
    gm.press("Return", "Esc")
    gm.window.controller.run(Edit(gm.named(victim).with_traits("vampire", lethal=7)))
    gm.press("Space")
    assert gm.dialog.objection.text() == f"{victim} is out of the fight"
    gm.press("Space")
    assert not gm.named(shooter).turn.plans and "attacks" not in gm.log


def test_a_click_on_a_card_or_a_row_picks_the_target_and_the_die_is_typed_next(gm):
    gm.act("snap_shot")
    gm.click(gm.card("C").name)
    assert gm.dialog.answers == {"target": str(gm.named("C").id)}
    rows = gm.window.order
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=rows.visualRect(rows.lines.index(1)).center())
    gm.type("12")
    assert gm.dialog.answers == {"target": str(gm.named("B").id), "range": 12}
    assert gm.window.controller.selected == gm.named("A").id and not gm.fight.by_hand


def test_a_characters_key_opens_an_attack_on_them(gm):
    gm.press("Ctrl+3")
    assert (gm.dialog.choice.by_id[gm.dialog.action].group, gm.dialog.answers) == (
        "attack",
        {"target": str(gm.named("C").id)},
    )


def test_one_key_repeats_a_move_but_not_its_dice(open_window):
    gm = open_window(gunfight(person("A", speed=15), person("B", side="opponents")))
    gm.press("Shift+W")
    gm.type("7")
    gm.press("Return", "Space", "Space", "I")
    assert gm.log.count("A walks 7 m") == 2
    gm.press("Space", "Space", "Shift+W")
    gm.give("roll", 11)
    gm.press("Return", "Space", "Space", "I")
    assert (gm.dialog.action, gm.dialog.form.focused.question.id) == ("walk", "roll")
    assert "roll" not in gm.dialog.answers


def test_one_key_repeats_a_declaration_and_one_order_declares_for_several(open_window):
    campaign = Campaign.in_memory("Alley", "vampire")
    campaign.apply(Add(((kindred("Z"), 1), (kindred("A", wits=10, dexterity=5), 1), (kindred("Thug", "axe"), 2))))
    gm = open_window(campaign)
    gm.press("R", "A", "Shift+O")
    gm.choose("target", gm.named("A").id)
    gm.press("Return", "A")
    gm.choose("target", gm.named("Thug 2").id)
    gm.choose("item", "kick")
    gm.press("Return")
    declared = {one.name: one.turn.plans[0].answers for one in gm.fight.characters.values()}
    assert {declared[name]["target"] for name in ("Z", "Thug 1", "Thug 2")} == {str(gm.named("A").id)}
    while gm.fight.phase != "initiative":
        gm.press("Shift+Space")
    gm.press("R", "Return", "I", "I", "I", "I")
    assert (gm.fight.turn, gm.fight.phase) == (2, "act")
    again = gm.named("A").turn.plans[0].answers
    assert (again["target"], again["item"]) == (str(gm.named("Thug 2").id), "kick")


def test_one_order_and_one_key_play_a_gang_and_take_each_distance_offered(open_window):
    gm = gang(open_window)
    gm.press("A", "Shift+O")
    gm.give("range", 200)
    gm.press("O")
    assert (gm.active.name, gm.dialog.form.fields["range"].question.offered) == ("B2", 200)
    gm.press("O", "O")
    assert [gm.named(f"B{n}").rounds_spent for n in (1, 2, 3)] == [1, 1, 1]
    assert (gm.active.name, gm.dialog) == ("A", None)
    gm.press("O")
    assert gm.active.name == "A"


def test_an_order_goes_only_to_those_who_are_ticked_and_waits_for_their_slot(open_window):
    gm = gang(open_window)
    gm.press("M", "Shift+I")
    gm.click("B3")
    gm.press("Return")
    assert [len(gm.named(name).turn.plans) for name in ("B2", "B3")] == [0, 1] and "B3 runs" not in gm.log


def test_an_order_that_cannot_be_followed_says_why_and_can_be_passed_over(open_window):
    gm = gang(open_window)
    gm.window.controller.edit(emptied(gm.named("B2")))
    gm.press("B", "Shift+O")
    gm.give("range", 200)
    gm.finish()
    assert gm.dialog.title.text() == "Order: B2" and "Empty" in gm.dialog.objection.text()
    gm.press("Esc")
    assert [len(gm.named(name).turn.plans) for name in ("B2", "B3")] == [0, 1]


def test_playing_on_stops_at_each_wound_for_the_gm_to_see(open_window):
    gm = gang(open_window, accuracy=30)
    gm.press("B", "Shift+O")
    gm.give("range", 5)
    gm.press("O")
    assert "wound.part" in gm.dialog.form.fields and not gm.named("A").wounds
    gm.dialog.answer("wound.out", False)
    gm.press("O")
    assert len(gm.named("A").wounds) == 1 and gm.dialog.character.name == "B2"


def test_the_pending_outcome_is_told_until_the_dialog_closes(gm):
    told = []
    gm.window.controller.pending_changed.connect(told.append)
    gm.press("M", "N", "1", "Q", "Esc")
    assert told[-1] is None and (told[-2].actor, told[-2].answers["buy_nice"]) == (gm.named("A").id, ("farther",))


def test_given_answers_outlast_a_change_of_action(gm):
    gm.window.controller.open_action(gm.named("A").id, "move", {"metres": 6})
    gm.press("M")
    assert (gm.dialog.action, gm.dialog.answers) == ("run", {"metres": 6})


def test_a_past_command_is_filled_in_against_its_own_fight_and_handed_over_unapplied(gm):
    then, handed, told = gm.fight, [], []
    gm.press("M", "Return")
    now, answers = gm.fight, {"metres": 18, "roll": Throw((6, 5))}
    gm.window.controller.pending_changed.connect(told.append)
    request = Request(Act(gm.named("A").id, "run"), "Correct", answers, stage=(gm.campaign.rules, then))
    gm.window.controller.request(replace(request, then=lambda *result: handed.append(result) or True))
    gm.settle()
    assert gm.dialog.form.fields["roll"].faces.text() == "6, 5" and not gm.dialog.outcome.refusals
    gm.give("metres", 12)
    gm.press("I", "O", "Shift+Space", "Return")
    assert handed == [(request.command, answers | {"metres": 12}, False)]
    assert (gm.fight, gm.dialog, told) == (now, None, [])


def test_whoever_waits_for_a_command_hears_that_it_is_cancelled(gm):
    heard = []
    request = Request(Act(gm.named("A").id, "run"), then=lambda *_: True, cancelled=lambda: heard.append(True))
    for leave in (lambda: gm.press("Esc"), lambda: gm.window.controller.edit(replace(gm.named("B"), out=True))):
        gm.window.controller.request(request)
        gm.settle()
        leave()
    assert (heard, gm.dialog) == ([True, True], None)


def test_playing_on_names_the_refused_action_that_stops_it_and_why(open_window):
    gm = gang(open_window)
    gm.press("B", "Shift+O")
    gm.give("range", 200)
    gm.finish()
    gm.window.controller.edit(replace(gm.named("B3"), items=()))
    for _ in range(2):
        gm.press("O")
        assert gm.dialog.objection.text() == "Stopped at B3, Snap shot: no weapon"
        assert gm.dialog.drop_button.isVisible()


def test_playing_on_tells_of_a_begun_action_that_the_rules_dropped(open_window):
    gm = gang(open_window, tactic="gm")
    gm.press("A")
    gm.give("range", 200)
    gm.finish()
    gm.press("M", "Return")
    gm.window.controller.edit(replace(gm.named("B2"), posture="prone"))
    gm.press("Space", "Space", "O")
    told = gm.panel.notice.text()
    assert told.startswith("B2") and "Run" in told and "prone" in told


def test_playing_on_says_who_has_no_order(open_window):
    gm = gang(open_window, tactic="gm")
    gm.press("O")
    assert gm.panel.notice.text() == "Stopped: B1 has no order"


def test_a_shot_is_not_offered_as_an_order_to_someone_with_no_gun_but_a_run_is(open_window):
    gm = gang(open_window)
    gm.window.controller.edit(replace(gm.named("B2"), items=()))
    gm.press("M", "Shift+O")
    assert gm.dialog.shown.followers == {gm.named("B2").id, gm.named("B3").id}
    gm.press("B")
    assert [one.name for one in gm.dialog.shown.candidates.values()] == ["B3"]
    assert gm.dialog.shown.followers == {gm.named("B3").id}


def test_the_result_of_a_takts_last_action_leaves_out_the_next_takts_heading(open_window):
    gm = open_window(gunfight(person("A", speed=15), person("B", side="opponents", speed=5)))
    gm.press("Space", "M")
    gm.type("18")
    assert gm.dialog.outcome.fight.phase == "takt2"
    assert "Fatigue" in gm.dialog.result.text() and "Turn 1" not in gm.dialog.result.text()

"""A campaign that release 2.0 (commit e3080c4) wrote, with every preset in mid-turn. The figures are what it showed.

The house rules give three shots a takt, Nice! from 16 and Damnit! from 10 in steps of 3, and add a purchase, a trait
with its main action, a weapon, a manoeuvre, and −1 to Fighting past 2 stress. Bill's coin gives +2 to Fighting.

1. Bank job, ended and written back to the party.
2. Saloon, on a map under fog. Anna is shooting in smoke, Sam aims, the Bandit has run half his path and bought a
   reaction and kneeling for takt 2, Bill has prepared an action, and Lame Dog is hidden.
3. Street, turn 2. Anna rides and Bill reloads. The Bandit's shot was corrected, and there is a pass to redo.
4. Declared, with all four declarations waiting. The Bandit's kneeling was left in the takt that was offered, the first.
5. Freight yard (pool), on a map. Vera and Marek aim, and Swift has walked.
6. Docks (Vampire), on a map. Vera has Celerity and has used her own power, Marcus has a clinch, and Cole aims.
7. Water tower (combined). Kate is shooting, and Red Jack aims.
8. Stand-off. Anna has slowed her first shot for the Bandit's peek.
"""

from contextlib import closing
from random import Random
from shutil import copyfile

import pytest

from tests.store.format_sample import FOLDER
from tests.store.upgrades.test_format_1_in_play import named, rounds
from tracker.campaign import Campaign
from tracker.campaign.correcting import Correction
from tracker.play.referee import Referee
from tracker.play.table import Table
from tracker.rules.commands import Act, Next, due_plan
from tracker.rules.party.fighters import changed_meanwhile
from tracker.rules.questions import Roll, Throw
from tracker.rules.secrecy.players_window import public_view
from tracker.rules.turn.order import DECLARE, INITIATIVE
from tracker.rules.west.deeds import Moved
from tracker.wording import words
from tracker.wording.i18n import set_language

BANK, SALOON, STREET, DECLARED, YARD, DOCKS, TOWER, STAND_OFF = FIGHTS = range(1, 9)


@pytest.fixture
def campaign(tmp_path):
    with closing(Campaign.open(copyfile(FOLDER / "2-in-play.takt", tmp_path / "old.takt"))) as campaign:
        yield campaign


def carry_out(campaign, command, answers=None):
    """With dice that miss, from 10 m if the distance is not known."""
    answers = dict(answers or {})
    while asked := campaign.preview(command, answers).question:
        answers[asked.id] = Throw((2,) * asked.count) if isinstance(asked, Roll) else 10
    return [words(event.text) for event in campaign.apply(command, answers).events]


def finish_the_turn(campaign, until=""):
    """What was declared or begun is carried out, and all else is passed. Returns the lines of the log."""
    turn, lines = campaign.fight.turn, []
    while campaign.fight.turn == turn and campaign.fight.phase != until:
        active = campaign.fight.characters[campaign.fight.active]
        plan = due_plan(campaign.fight, active)
        lines += carry_out(campaign, Act(active.id, plan.action), plan.answers) if plan else carry_out(campaign, Next())
    return lines


def pass_to_the_next_turns_actions(campaign):
    """Who had a slot until this turn ended."""
    turn, slots = campaign.fight.turn, []
    while campaign.fight.turn == turn:
        slots.append(campaign.fight.characters[campaign.fight.active].name)
        campaign.apply(Next())
    while campaign.fight.phase in (INITIATIVE, DECLARE):
        carry_out(campaign, Next())
    return slots


def preview(campaign, name, action, **answers):
    return campaign.preview(Act(named(campaign, name).id, action), answers, waive=True)


def figure(outcome, key):
    return outcome.figures[key].terms.whole


def offered(outcome, *keys):
    return [question.value for key in keys for question in outcome.questions if question.id == key]


def test_it_opens_whole(campaign):
    campaign.file.check()
    assert [(head.name, head.status, head.turn, head.phase) for head in campaign.fights().values()] == [
        ("Bank job", "ended", 1, "takt1"),
        ("Saloon", "running", 1, "takt1"),
        ("Street", "running", 2, "takt1"),
        ("Declared", "running", 1, "declare"),
        ("Freight yard", "running", 1, "act"),
        ("Docks", "running", 1, "act"),
        ("Water tower", "running", 1, "takt1"),
        ("Stand-off", "running", 1, "takt1"),
    ]
    anna, bill, _ = campaign.shelf.party.values()
    assert (rounds(anna), anna.trait("west", "firearms"), anna.trait("west", "house_002")) == ([5], 6, 5)
    assert [(wound.part, wound.side, wound.severity) for wound in bill.wounds] == [("arm", "left", "light")]
    assert [one.name for one in campaign.shelf.library.values()] == ["Bandit"]
    assert campaign.fight == campaign.stored_fight and not changed_meanwhile(campaign.shelf, campaign.fight)


@pytest.mark.parametrize("number", FIGHTS[1:])
def test_every_history_reads_is_undone_and_redone_and_plays_on(campaign, number):
    campaign.switch_to(number)
    fight, log = campaign.fight, campaign.log()
    for language in ("ru", "en"):
        set_language(language)
        assert all(words(line) for event in log for line in (event.text, *event.details))
    steps = 0
    while campaign.step_name():
        campaign.undo()
        steps += 1
    assert not campaign.fight.characters
    for _ in range(steps):
        campaign.redo()
    assert (campaign.fight, campaign.log()) == (fight, log)
    referee = Referee(Table(campaign, Random(1)))
    while campaign.fight.turn < fight.turn + 2:
        assert referee.step() or referee.skip()


@pytest.mark.parametrize(("number", "hidden"), [(SALOON, "Lame Dog"), (DOCKS, "Magpie")])
def test_the_hidden_stay_out_of_the_players_log(campaign, number, hidden):
    campaign.switch_to(number)
    log = campaign.log()
    public = public_view(campaign.rules, campaign.preset, campaign.fight, log).log
    assert public and hidden in str(log)
    assert not [line for event in public for line in (event.text, *event.details) if hidden in words(line)]


def test_the_players_read_old_and_new_deeds_under_one_heading_of_their_takt(campaign):
    finish_the_turn(campaign, until="takt2")
    lines = [
        words(line.text) for line in public_view(campaign.rules, campaign.preset, campaign.fight, campaign.log()).log
    ]
    assert lines[:3] == ["Turn 1", "takt 1", "Anna Reed: Shooting → Skinny Sam"] and lines.count("takt 1") == 1


def test_shooting_goes_on_with_its_purchase_and_its_three_shots(campaign):
    shot = preview(campaign, "Anna Reed", "shoot")
    assert (words(shot.note), figure(shot, "accuracy"), offered(shot, "range")) == ("2 of 3", 6, [8.7])
    assert figure(preview(campaign, "Bill Harper", "snap_shot"), "accuracy") == 4
    campaign.switch_to(STAND_OFF)
    shot = preview(campaign, "Anna Reed", "shoot", target=str(named(campaign, "Doc Morton").id), range=5)
    assert (words(shot.note), figure(shot, "accuracy")) == ("2 of 3", 13)


@pytest.mark.parametrize(("faces", "tokens"), [((10, 7), [2, 0]), ((3, 2), [0, 2]), ((6, 7), [0, 0])])
def test_an_added_action_rolls_its_added_trait_by_the_house_figures(campaign, faces, tokens):
    assert offered(preview(campaign, "Doc Morton", "house_003", roll=Throw(faces)), "nice", "damnit") == tokens


def test_what_changed_fighting_still_changes_both_shots_and_blows(campaign):
    finish_the_turn(campaign)
    for action in ("aim", "melee"):
        assert figure(preview(campaign, "Lame Dog", action), "roll_modifier") == 3
        assert figure(preview(campaign, "Bill Harper", action), "roll_modifier") == 6


def test_a_half_run_move_its_step_and_an_aimed_shot_each_happen_once(campaign):
    lines = finish_the_turn(campaign)
    assert [line for line in lines if "does nothing" not in line and not line.startswith("Turn")] == [
        "Skinny Sam shoots → Anna Reed: miss",
        "Bandit: Run, 9 m more",
        "Bandit: Kneel",
    ]
    bandit = named(campaign, "Bandit")
    assert (campaign.fight.positions[bandit.id].at, bandit.has_marker("reaction")) == ((2750, 1250), True)
    assert named(campaign, "Bill Harper").has_marker("prepared")
    assert [(effect.name, effect.count) for effect in campaign.fight.effects] == [("Smoke", 1)]


def test_the_rider_rides_on_and_the_reload_ends_with_the_turn(campaign):
    campaign.switch_to(STREET)
    assert "corrected" in [entry.mark for _, entry in campaign.standing()]
    campaign.redo()
    assert words(campaign.log()[-1].text) == "Doc Morton does nothing"
    assert rounds(named(campaign, "Bill Harper")) == [3]
    assert finish_the_turn(campaign).count("Anna Reed: rides at a trot, 20 m") == 1
    assert rounds(named(campaign, "Bill Harper")) == [12]


def test_declared_steps_come_in_the_takts_that_they_had(campaign):
    campaign.switch_to(DECLARED)
    finish_the_turn(campaign, until="takt2")
    bandit = named(campaign, "Bandit")
    assert (bandit.posture, bandit.deeds(Moved)[0].takts, bandit.turn.pending) == ("kneeling", (1,), ())
    assert rounds(named(campaign, "Skinny Sam")) == [2]
    finish_the_turn(campaign)
    assert rounds(named(campaign, "Skinny Sam")) == [1]


def test_an_old_step_is_corrected_by_the_house_rules_of_its_time(campaign):
    number = next(number for number, entry in campaign.standing() if "Shooting" in words(entry.name))
    correction = Correction(campaign, number)
    assert correction.stage[0] is campaign.rules
    order = correction.stuck.order
    correction.answer(order.command, order.answers | {"hit": Throw((3,))})
    assert correction.stuck is None
    correction.confirm()
    assert "Bandit: Run, 9 m more" in finish_the_turn(campaign)


def test_the_pool_keeps_its_order_and_both_aims(campaign):
    campaign.switch_to(YARD)
    assert pass_to_the_next_turns_actions(campaign) == ["Swift", "Smuggler", "Lookout", "Crowbar"]
    shots = [preview(campaign, name, "shooting") for name in ("Vera Stone", "Old Marek")]
    assert [(figure(shot, "pool"), *offered(shot, "range", "aimed_turns")) for shot in shots] == [
        (8, 20.1, 1),
        (9, 23.4, 1),
    ]


def test_vampire_keeps_celerity_the_clinch_the_aim_and_the_added_manoeuvre(campaign):
    campaign.switch_to(DOCKS)
    assert pass_to_the_next_turns_actions(campaign) == ["The Ferryman", "Magpie", "Vera Lanskaya"]
    assert [(effect.name, effect.count) for effect in campaign.fight.effects] == [("Cowed", 1)]
    assert figure(preview(campaign, "Detective Cole", "attack"), "pool") == 6
    assert figure(preview(campaign, "Marcus", "squeeze"), "damage") == 6
    # Release 2 offered Magpie as the target, though she is hidden.
    assert figure(preview(campaign, "Vera Lanskaya", "house_005", target="12"), "pool") == 3


def test_the_combined_preset_makes_its_aimed_shot_in_takt_2(campaign):
    campaign.switch_to(TOWER)
    lines = finish_the_turn(campaign)
    assert lines[lines.index("Turn 1 · takt 2") :].count("Red Jack → Kate Malone · Shooting: miss") == 1
    assert rounds(named(campaign, "Red Jack")) == [5]

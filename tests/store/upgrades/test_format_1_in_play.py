"""A campaign that release 1.0 (commit 4bdc848) wrote, with every preset in mid-turn. The figures are what it showed.

1. Bank job, ended and written back to the party. Bill's rifle was edited.
2. Saloon, takt 1. Anna walks and has bought a snap shot for takt 2, Sam is shooting, and the Bandit has run and bought
   lying down for takt 2. Release 1.0 carried out such steps at once.
3. Declared, takt 1, with three declarations waiting.
4. Freight yard (pool). The Smuggler has shot at Swift from 25.5 m, Marek aims, and Vera has run.
5. Docks (Vampire), turn 2. Vera has two Celerity actions, Cole aimed last turn, and the Watchman is dazed.
6. Water tower (combined), takt 1. Kate is shooting at the Robber, 18 m away and behind cover.
"""

import shutil
from contextlib import closing

import pytest

from tests.store.format_sample import FOLDER
from tracker.campaign import Campaign
from tracker.rules.commands import Act, Next
from tracker.rules.party.fighters import changed_meanwhile
from tracker.rules.questions import Throw
from tracker.store.upgrades.records import UPGRADES
from tracker.wording import words
from tracker.wording.i18n import set_language

BANK, SALOON, DECLARED, YARD, DOCKS, TOWER = FIGHTS = range(1, 7)


@pytest.fixture
def campaign(tmp_path):
    with closing(Campaign.open(shutil.copyfile(FOLDER / "1-in-play.takt", tmp_path / "old.takt"))) as campaign:
        yield campaign


def named(campaign, name):
    return next(one for one in campaign.fight.characters.values() if one.name == name)


def rounds(character):
    return [item.weapon.rounds for item in character.items if item.weapon and item.weapon.capacity]


def pass_the_turn(campaign):
    """Who had a slot, in order, until the turn ended."""
    turn, slots = campaign.fight.turn, []
    while campaign.fight.turn == turn:
        slots.append(campaign.fight.characters[campaign.fight.active].name)
        campaign.apply(Next())
    return slots


def offered(campaign, actor, action, target, question):
    outcome = campaign.preview(Act(named(campaign, actor).id, action), {"target": str(named(campaign, target).id)})
    return next(asked.value for asked in outcome.questions if asked.id == question)


def test_it_opens_whole(campaign):
    campaign.file.check()
    assert [(head.name, head.status, head.turn, head.phase) for head in campaign.fights().values()] == [
        ("Bank job", "ended", 1, "takt1"),
        ("Saloon", "running", 1, "takt1"),
        ("Declared", "running", 1, "takt1"),
        ("Freight yard", "running", 1, "act"),
        ("Docks", "running", 2, "act"),
        ("Water tower", "running", 1, "takt1"),
    ]
    anna, bill, doc = campaign.shelf.party.values()
    assert (anna.name, rounds(anna), doc.name, rounds(doc)) == ("Anna Reed", [5], "Doc Morton", [6, 2])
    assert [(wound.part, wound.side, wound.severity) for wound in bill.wounds] == [("arm", "left", "heavy")]
    rifle = bill.items[0]
    assert (rifle.name, rifle.weapon.capacity, rifle.weapon.range) == ("Old Betsy", 9, 77)
    assert len(campaign.shelf.house_rules) == 5
    assert campaign.shelf.house_rules["pool/rows/run/shooting"] == -3


@pytest.mark.parametrize("number", FIGHTS)
def test_every_history_reads_and_is_undone_and_redone(campaign, number):
    campaign.switch_to(number)
    for language in ("ru", "en"):
        set_language(language)
        assert all(words(line) for event in campaign.log() for line in (event.text, *event.details))
    fight, log = campaign.fight, campaign.log()
    # The first fight's end cannot be undone, since the second has started from it.
    steps = 0 if number == BANK else campaign.file.cursor(number)
    for _ in range(steps):
        campaign.undo()
    assert bool(campaign.fight.characters) == (number == BANK)
    for _ in range(steps):
        campaign.redo()
    assert (campaign.fight, campaign.log()) == (fight, log)


def test_the_written_back_end_is_undone_and_redone_once_nothing_rests_on_it(campaign):
    while campaign.step_name():
        campaign.undo()
    campaign.switch_to(BANK)
    party = campaign.shelf.party
    campaign.undo()
    assert [(rounds(one)[0], len(one.wounds)) for one in campaign.shelf.party.values()] == [(6, 0), (9, 0), (6, 0)]
    assert not changed_meanwhile(campaign.shelf, campaign.fight)
    campaign.redo()
    assert campaign.shelf.party == party


def test_no_member_counts_as_changed_meanwhile_and_the_end_reaches_the_party(campaign):
    assert [one.party_id for one in campaign.fight.characters.values()] == [1, 2, 3, 0, 0, 0]
    assert not changed_meanwhile(campaign.shelf, campaign.fight)
    campaign.end_fight()
    assert rounds(campaign.shelf.party[1]) == [4]


def test_steps_bought_for_takt_2_are_neither_repeated_nor_lost(campaign):
    assert named(campaign, "Bill Harper").id == campaign.fight.active
    assert not any(one.turn.pending for one in campaign.fight.characters.values())
    slots = pass_the_turn(campaign)
    assert slots[:3] == ["Bill Harper", "Doc Morton", "Lame Dog"]
    assert "Skinny Sam" in slots and "Anna Reed" not in slots
    assert rounds(named(campaign, "Anna Reed")) == [4]
    assert rounds(named(campaign, "Skinny Sam")) == [1]
    assert named(campaign, "Bandit").posture == "prone"
    assert not campaign.fight.effects


def test_declarations_wait_for_their_slots(campaign):
    campaign.switch_to(DECLARED)
    plans = [plan for one in campaign.fight.characters.values() for plan in one.turn.plans]
    assert [plan.action for plan in plans] == ["shoot", "snap_shot", "run"]
    assert [plan.answers.get("target") for plan in plans] == ["5", "1", None]
    assert plans[2].answers["metres"] == 14
    for one, plan in zip(campaign.fight.characters.values(), plans, strict=True):
        assert not campaign.preview(Act(one.id, plan.action), plan.answers).stale
    assert pass_the_turn(campaign)[:3] == ["Anna Reed", "Bandit", "Lame Dog"]


def test_the_pool_keeps_its_order_distances_and_aim(campaign):
    campaign.switch_to(YARD)
    assert offered(campaign, "Smuggler", "shooting", "Swift", "range") == 25.5
    assert pass_the_turn(campaign) == ["Vera Stone", "Swift"]
    assert [(effect.name, effect.count) for effect in campaign.fight.effects] == [("Flare", 1)]
    dice = {asked.id: Throw((5,)) for asked in campaign.preview(Next()).questions}
    campaign.apply(Next(), dice)
    assert offered(campaign, "Old Marek", "shooting", "Smuggler", "aimed_turns") == 1
    assert rounds(named(campaign, "Smuggler")) == [29]


def test_vampire_keeps_celerity_and_the_dazed_lose_their_turn(campaign):
    campaign.switch_to(DOCKS)
    assert pass_the_turn(campaign) == ["Detective Cole", "Vera Lanskaya"]
    assert named(campaign, "Vera Lanskaya").trait("vampire", "blood") == 9
    assert [(effect.name, effect.count) for effect in campaign.fight.effects] == [("Awe", 2)]


def test_the_combined_preset_keeps_its_order_distances_and_shooting(campaign):
    campaign.switch_to(TOWER)
    assert offered(campaign, "Kate Malone", "shoot", "Robber", "range") == 18
    assert pass_the_turn(campaign)[:5] == ["Robber", "Stoker Eli", "One-Eye", "Marshal Boone", "Kate Malone"]
    assert rounds(named(campaign, "Kate Malone")) == [5]


def test_sheets_gain_fighting_and_unedited_stock_weapons_their_damage(campaign):
    campaign.switch_to(TOWER)
    shelf, fight = campaign.shelf, campaign.fight
    everyone = [*shelf.party.values(), *shelf.library.values(), *fight.characters.values(), *fight.opening.values()]
    assert {one.trait("west", "fighting") for one in everyone if "west" in one.sheets} == {4}
    weapons = {words(item.name): item.weapon for one in everyone for item in one.items if item.weapon}
    expected = {"Colt": 0, "Derringer": -2, "Winchester": 2, "Sawn-off": 4, "Axe": 2, "Old Betsy": 0}
    assert {name: weapons[name].wounding for name in expected} == expected
    assert {weapons[name].damage for name in expected} == {0}


@pytest.mark.parametrize(("figures", "tags"), [({"damage": 5, "range": 20}, ["stake"]), ({"range": 25}, [])])
def test_vampires_crossbow_gains_its_stake_and_the_pool_games_does_not(figures, tags):
    crossbow = {"name": {"en": "Crossbow", "ru": "Арбалет"}, "weapon": {"use": "bow", "capacity": 1, **figures}}
    upgraded = UPGRADES[1]("Character", {"name": "Hunter", "items": [crossbow]}, "")
    assert upgraded["items"][0].get("tags", []) == tags

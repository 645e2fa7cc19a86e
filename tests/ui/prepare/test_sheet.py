import pytest
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton

from tests.support.forms import choose, control, fill, listed, tick
from tracker.campaign import Campaign
from tracker.rules.character import Power
from tracker.rules.items import Armour
from tracker.rules.memories import InitiativeRoll
from tracker.rules.presets import PRESETS
from tracker.ui.prepare.scene import edit_carried
from tracker.wording import words


@pytest.fixture
def gm(open_window):
    gm = open_window(Campaign.in_memory("Test"))
    for name in ("Ann", "Bill"):
        gm.press("Ins")
        gm.type(name)
        gm.press("Return")
    assert gm.active.name == "Ann"
    return gm


def add_item(gm, typed):
    gm.click("+ Item")
    gm.type(typed)
    gm.press("Return")


@pytest.mark.parametrize("preset", PRESETS)
def test_saving_an_untouched_sheet_or_item_changes_nothing(open_window, preset):
    gm = open_window(Campaign.sample(preset, "en"))
    before = gm.fight, gm.campaign.step_name()
    gm.press("E")
    assert gm.dialog.minimumSizeHint().width() <= 1280
    gm.click("All its figures")
    gm.press("Return", "Return", "G")
    gm.click("Save")
    assert ((gm.fight, gm.campaign.step_name()), gm.dialog) == (before, None)


def test_a_whole_sheet_is_edited_as_one_undo_step(gm):
    before = gm.fight
    gm.press("E")
    gm.type("Annie")
    fill(gm, "Agility", "14")
    choose(gm, "Riding", "Master")
    choose(gm, "Posture", "Prone")
    tick(gm, "Spurs")
    gm.click("+ Wound")
    gm.pick("Left leg")
    choose(gm, "Severity", "Heavy")
    fill(gm, "Tag", "#limp")
    gm.click("+ Marker")
    gm.pick("Reaction")
    fill(gm, "Rounds loaded", "2")
    add_item(gm, "derr")
    add_item(gm, "Harmonica")
    gm.dialog.notes.setFocus()
    gm.type("Left-handed")
    gm.click("Save ·")
    annie = gm.named("Annie")
    assert [annie.trait("west", key) for key in ("agility", "riding", "spurs")] == [14, 3, 1]
    assert [(one.part, one.side, one.severity, one.tag) for one in annie.wounds] == [("leg", "left", "heavy", "limp")]
    assert (annie.posture, annie.markers[0].kind, annie.notes) == ("prone", "reaction", "Left-handed")
    assert [words(item.name) for item in annie.items] == ["Colt", "Derringer", "Harmonica"]
    assert (annie.items[0].weapon.rounds, len({item.id for item in annie.items})) == (2, 3)
    gm.press("Ctrl+Z")
    assert gm.fight == before


@pytest.mark.parametrize(
    ("field", "typed", "mended", "reason"),
    [
        ("Name", "Bill", "Ann", "already called"),
        ("Name", "", "Ann", "Type a name"),
        ("Speed", "31", "30", "from 1 to 30"),
        ("Rounds loaded", "7", "6", "from 0 to 6"),
        ("Title", "", "Gun", "An item: type a name"),
    ],
)
def test_a_refused_sheet_loses_nothing_typed(gm, field, typed, mended, reason):
    gm.press("E")
    fill(gm, "Agility", "14")
    fill(gm, field, typed)
    gm.press("Return")
    assert reason in gm.dialog.note.text()
    fill(gm, field, mended)
    gm.press("Return")
    assert gm.named("Ann").trait("west", "agility") == 14


def test_a_fighter_saved_to_the_party_is_linked_and_saved_once(gm):
    for agility in ("12", "13"):
        gm.press("E")
        fill(gm, "Agility", agility)
        gm.click("Save, and to the party")
    [member] = gm.campaign.shelf.party.values()
    assert (member.trait("west", "agility"), gm.named("Ann").party_id) == (13, member.id)
    gm.press("F", "Ctrl+End")
    gm.click("End the fight")
    assert gm.campaign.shelf.party[member.id].trait("west", "fatigue") == 1


def test_a_fighter_and_an_item_saved_to_the_library_are_offered_next_time(gm):
    gm.press("E")
    gm.click("All its figures")
    gm.type("Peacemaker")
    gm.click("Copy to the library")
    gm.press("Esc")
    gm.click("Save, and to the library")
    gm.press("Ins")
    assert listed(gm.dialog.library)[0] == "Ann"
    choose(gm, "Weapon", "Peacemaker")
    gm.click("Add:")
    assert gm.named("Opponent").items[0].name == "Peacemaker"


def test_a_vampires_sheet_has_powers_armour_and_the_initiative_die(open_window):
    gm = open_window(Campaign.sample("vampire", "en"))
    key = gm.window.order.selected
    gm.press("E")
    assert not [one for one in gm.dialog.findChildren(QLineEdit) if one.accessibleName() == "Agility"]
    fill(gm, "Initiative die", "10")
    gm.click("+ Discipline")
    gm.pick("Own power…")
    gm.type("Dread Gaze")
    fill(gm, "Dots", "2", -1)
    add_item(gm, "Plate")
    gm.click(control(gm, QPushButton, "All its figures", -1))
    tick(gm, "Armour")
    fill(gm, "Against lethal", "4")
    gm.press("Return")
    gm.click("Save ·")
    one = gm.fight.characters[key]
    assert (one.memory(InitiativeRoll).die, one.powers[-1], one.items[-1].armour) == (
        10,
        Power("Dread Gaze", 2),
        Armour(lethal=4),
    )


def test_a_comma_works_in_a_weapons_range(open_window):
    gm = open_window(Campaign.sample("pool", "en"))
    owner, item = next((one, item) for one in gm.fight.characters.values() for item in one.items if item.weapon)
    edit_carried(gm.window.controller, owner.id, item.id)
    gm.settle()
    fill(gm, "Range, m", "3,5")
    gm.press("Return")
    assert next(one for one in gm.named(owner.name).items if one.id == item.id).weapon.range == 3.5


def test_a_carried_item_is_changed_and_handed_over(gm):
    ann = gm.named("Ann")
    edit_carried(gm.window.controller, ann.id, ann.items[0].id)
    gm.settle()
    fill(gm, "Holds rounds", "5")
    gm.press("Return")
    assert "more rounds" in gm.dialog.note.text()
    fill(gm, "Rounds loaded", "1")
    tick(gm, "The action is open")
    gm.click("Give or drop")
    gm.pick("Give to: Bill")
    weapon = gm.named("Bill").items[-1].weapon
    assert (gm.named("Ann").items, weapon.capacity, weapon.rounds, weapon.open) == ((), 5, 1, True)


def test_the_scene_gets_a_locked_door_a_ridden_horse_and_things_on_the_ground(gm):
    gm.press("G")
    add_item(gm, "lantern")
    add_item(gm, "Key")
    choose(gm, "Give to", "→ Bill", 1)
    gm.click("+ Door")
    gm.type("Vault")
    tick(gm, "Locked")
    for _ in range(2):
        gm.click("+ Horse")
        choose(gm, "Rider", "Ann", -1)
    gm.press("Return")
    assert "two horses" in gm.dialog.note.text()
    gm.click(control(gm, QPushButton, "Remove", -1))
    gm.click("Save")
    door, horse = gm.fight.fixtures
    assert (door.name, door.locked, horse.rider) == ("Vault", True, gm.named("Ann").id)
    assert ([words(item.name) for item in gm.fight.ground], gm.named("Bill").items[-1].name) == (["Lantern"], "Key")


def test_the_whole_sheet_is_folded_until_wanted_and_a_ghoul_is_no_vampire(open_window):
    gm = open_window(Campaign.sample("vampire", "en"))
    gm.press("Down", "E")
    assert "Occult" not in {edit.accessibleName() for edit in gm.dialog.findChildren(QLineEdit)}
    fill(gm, "Strength", "5")
    tick(gm, "The whole sheet")
    fill(gm, "Occult", "3")
    tick(gm, "Ghoul")
    assert not control(gm, QCheckBox, "Vampire").isChecked()
    gm.click("Save ·")
    sheet = gm.named("Marcus").sheets["vampire"]
    assert [sheet[key] for key in ("strength", "occult", "ghoul", "vampire", "blood")] == [5, 3, 1, 0, 2]

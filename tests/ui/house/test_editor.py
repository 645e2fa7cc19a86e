import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from tests.rules.west.scenes import person
from tests.store.rule_data.test_house_file import SAMPLE
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.record import replace
from tracker.rules.vampire.data import VampireRules
from tracker.store.rule_data.house_file import read_house_rules
from tracker.store.rule_data.house_rules import shipped_tree
from tracker.wording.i18n import set_language

PRICE = "west/moves/run/nice/farther/price"


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def open_editor(gm, search="", entry="House rules"):
    next(action for action in gm.window.menus.campaign.actions() if action.text().startswith(entry)).trigger()
    gm.settle()
    gm.type(search)
    return gm.dialog


def control(gm, name):
    return next(one for one in gm.dialog.findChildren(QWidget) if one.isVisible() and one.accessibleName() == name)


def fill(gm, name, text):
    """Types into a field, or picks from it, and moves on with Tab."""
    widget = control(gm, name)
    widget.setFocus()
    if isinstance(widget, QComboBox):
        row = widget.findText(text, Qt.MatchFlag.MatchStartsWith)
        widget.showPopup()
        widget.view().setCurrentIndex(widget.model().index(row, 0))
        QTest.keyClick(widget.view(), Qt.Key.Key_Return)
        gm.settle()
    else:
        gm.press("Ctrl+A", "Del")
        gm.type(text)
        gm.press("Tab")


def add(gm, what, fields):
    gm.click(f"+ Add {what}")
    for name, text in fields.items():
        fill(gm, name, text)
    gm.click("Add · Enter")


def choose_file(gm, path):
    gm.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    gm.dialog.accept()
    gm.settle()


def rules(gm):
    return gm.campaign.shelf.house_rules


def test_shooting_gets_a_purchase_list_that_is_used_in_a_fight(gm):
    open_editor(gm, "shooting")
    add(gm, "a purchase for Nice!", {"Name": "Steady hand", "Amount": "2", "Price": "2", "Cap": "1"})
    add(gm, "a purchase for Damnit!", {"Effect": "Changes stress", "Amount": "3"})
    gm.press("Esc", "A", "N", "2", "D", "1")
    gm.click("Steady hand")
    gm.click("Stress +3")
    gm.give("range", 10)
    gm.finish()
    assert gm.named("A").trait("west", "stress") == 3
    assert "Steady hand" in gm.log and gm.log.count("house rule") == 1
    assert "+ 2 (own tokens)" in gm.log.replace("\xa0", " ")


def test_a_new_action_with_its_own_purchase_is_played(gm):
    open_editor(gm)
    add(gm, "a main action", {"Name": "Taunt", "Besides the roll and purchases": "Changes fatigue", "Modifier": "2"})
    add(gm, "a purchase for Nice!", {"Name": "Cocky", "Effect": "Puts a marker"})
    gm.press("Esc", "F6")
    gm.click(gm.dialog.action_button)
    gm.pick("Taunt")
    assert "house rule" in gm.dialog.action_button.toolTip() and "·" not in gm.dialog.action_button.toolTip()
    gm.press("N", "1")
    gm.click("Cocky")
    gm.press("Return")
    assert gm.named("A").trait("west", "fatigue") == 0
    while gm.fight.turn == 1:
        gm.press("Space")
    assert ([marker.name.en for marker in gm.named("A").markers], gm.named("A").trait("west", "fatigue")) == (
        ["Cocky"],
        2,
    )


def test_a_new_wound_tag_is_given_and_restricts_its_bearer(gm):
    open_editor(gm)
    gm.click("+ Add a wound tag")
    gm.type("#numb")
    gm.click("Prevents reloading")
    gm.press("Return", "Esc", "W")
    gm.press(gm.key_of("tag", "house_001"), "Return", "F5")
    assert "#numb" in gm.dialog.choice.entry(gm.dialog.choice.by_id["reload"]).refusal


def test_a_new_weapon_is_handed_out_and_fired(open_window):
    gm = open_window(gunfight(person("A", speed=15), person("B", side="opponents")))
    open_editor(gm)
    add(gm, "a weapon", {"Name": "Volcanic", "Holds rounds": "8", "Carried in": "Right hand"})
    gm.press("Esc", "E")
    gm.click(next(one for one in gm.dialog.findChildren(QAbstractButton) if one.text().endswith("Item")))
    gm.type("volc")
    assert [mark.text for mark in gm.dialog.entries[-1].marks] == ["house rule"]
    gm.press("Return")
    gm.click("Save")
    gm.act("snap_shot")
    gm.give("range", 10)
    gm.finish()
    assert [(item.name.en, item.weapon.rounds) for item in gm.named("A").items] == [("Volcanic", 7)]


def test_a_new_vampire_weapon_adds_no_strength_and_has_that_games_figures(open_window):
    gm = open_window(Campaign.sample("vampire", "en"))
    open_editor(gm)
    add(gm, "a weapon", {"Name": "Flare gun", "Damage": "3", "Kind of damage": "Aggravated"})
    weapon = gm.campaign.rules[VampireRules].gear["house_001"].weapon
    assert (weapon.damage, weapon.damage_kind, weapon.adds_strength, weapon.rounds) == (3, "aggravated", False, 6)


def test_a_purchase_shows_only_the_fields_that_its_effect_reads(gm):
    open_editor(gm, "run")
    gm.click("+ Add a purchase for Damnit!")

    def fields():
        always = {"name", "about", "effect", "price", "cap"}
        return {path.rpartition("/")[2] for path in gm.dialog.sheet.controls} - always

    assert fields() == {"amount"}
    fill(gm, "Effect", "Gives a reaction")
    assert fields() == set()
    fill(gm, "Effect", "A failed Agility test")
    assert fields() == {"amount", "falls", "noise"}
    gm.press("Esc")
    assert rules(gm) == {}


@pytest.mark.parametrize("typed", ["0", "1,5", "nan", "two", ""])
def test_a_bad_price_is_refused_with_the_reason_and_nothing_is_stored(gm, typed):
    editor = open_editor(gm, "run")
    fill(gm, "2 m farther: price", typed)
    assert editor.note.text().endswith("2 m farther › price: type a whole number from 1 to 20")
    assert (rules(gm), editor.sheet.controls[PRICE].edit.text()) == ({}, "1")


def test_a_nameless_action_is_refused_and_what_was_typed_is_kept(gm):
    open_editor(gm)
    add(gm, "a main action", {"Description": "Jeers"})
    assert gm.dialog.note.text().endswith("name: type a name")
    assert (rules(gm), control(gm, "Description").toPlainText()) == ({}, "Jeers")


def test_changes_are_marked_and_reset_one_by_one(gm):
    editor = open_editor(gm, "run")
    fill(gm, "2 m farther: price", "2")
    fill(gm, "Metres for each point of Agility", "2,5")
    assert editor.contents.list.currentItem().text(0) == "● Run"
    assert editor.origin.text().endswith("house rule")
    gm.click("● Reset: Metres for each point")
    assert rules(gm) == {PRICE: 2}
    gm.click("● Reset: 2 m farther")
    assert (rules(gm), editor.contents.list.currentItem().text(0)) == ({}, "Run")


def test_a_removed_purchase_can_be_brought_back(gm):
    open_editor(gm, "run")
    gm.click("Remove: Reaction")
    assert rules(gm) == {"west/moves/run/nice/reaction": None}
    gm.click("● Reset: Reaction")
    assert rules(gm) == {}


def test_undo_takes_back_a_house_rule_but_not_the_partys_step_before_it(gm):
    gm.campaign.edit_shelf(replace(gm.campaign.shelf, name="Ours"), "naming")
    open_editor(gm)
    add(gm, "a main action", {"Name": "Taunt"})
    gm.click("Undo")
    gm.click("Undo")
    assert (rules(gm), gm.campaign.shelf.name) == ({}, "Ours")
    gm.click("Redo")
    assert list(rules(gm)) == ["west/mains/house_001"]


def test_a_figure_that_is_still_being_typed_is_saved_on_closing(open_window, tmp_path):
    gm = open_window(gunfight(path=tmp_path / "ours.takt"))
    open_editor(gm, "run")
    control(gm, "2 m farther: price").setFocus()
    gm.press("End", "2", "Esc")
    assert (gm.dialog, gm.campaign.file.shelf().house_rules) == (None, {PRICE: 12})


def test_the_keyboard_goes_from_the_search_to_the_rule(gm):
    open_editor(gm, "time in a takt")
    gm.press("Tab", "Tab", "Tab", "Tab", "Tab", "Up")
    assert rules(gm) == {"west/amounts/takt_time/value": 7}


def test_a_ban_and_a_parallel_action_are_picked_from_menus(gm):
    open_editor(gm, "turn round")
    control(gm, "Not with a wound to").menu().popup(gm.dialog.pos())
    gm.pick("leg")
    gm.press("Ctrl+F")
    gm.type("sprint")
    gm.click("+ Allow another action")
    gm.pick("Watch")
    gm.click("Add · Enter")
    assert rules(gm) == {"west/simple/turn/not_wounded": ["leg"], "west/moves/sprint/parallel/watch": {}}


def test_renaming_a_shipped_rule_keeps_its_other_language(gm):
    open_editor(gm, "run")
    fill(gm, "Name", "Jog")
    assert rules(gm) == {"west/moves/run/name": {"en": "Jog", "ru": "Лёгкий бег"}}


def test_rules_are_exported_and_imported_as_one_step(gm, tmp_path):
    open_editor(gm, "run")
    fill(gm, "2 m farther: price", "5")
    gm.click("Export")
    choose_file(gm, tmp_path / "ours")
    assert read_house_rules(tmp_path / "ours.json") == {PRICE: 5}
    gm.click("Import")
    choose_file(gm, SAMPLE)
    gm.click("Replace")
    assert rules(gm) == read_house_rules(SAMPLE)
    gm.click("Undo")
    assert rules(gm) == {PRICE: 5}


def test_a_foreign_file_gets_a_message_and_changes_nothing(gm, tmp_path):
    (tmp_path / "actor.json").write_text('{"name": "Ann"}', encoding="utf-8")
    open_editor(gm)
    gm.click("Import")
    choose_file(gm, tmp_path / "actor.json")
    assert (gm.dialog.text().startswith("“actor.json” is not a file of Takt house rules"), rules(gm)) == (True, {})
    gm.press("Esc")


def test_the_readings_dialog_has_every_starred_setting_and_changes_one(gm):
    dialog = open_editor(gm, entry="Readings")
    assert set(dialog.sheet.controls) == {f"{node.path}/value" for node in shipped_tree().walk() if node.get("star")}
    gm.click("★ Bought Accuracy changes")
    fill(gm, "★ Two things at once: value", "−3")
    assert rules(gm) == {"west/switches/bought_accuracy_lasts/value": False, "west/amounts/parallel/value": -3}


def test_a_long_page_is_completed_by_itself_and_a_page_that_was_left_adds_nothing_to_the_next(gm):
    editor = open_editor(gm)
    editor.contents.go_to("west/moves/walk")
    assert not editor.is_whole
    editor.contents.go_to("west/moves/run")
    gm.settle()
    assert PRICE in editor.sheet.controls
    assert all(path.startswith("west/moves/run/") for path in editor.sheet.controls)


def test_every_kind_of_page_fits_and_shows_no_identifier(open_window):
    set_language("ru")
    gm = open_window(Campaign.sample("west", "ru"))
    editor = open_editor(gm, entry="Правила стола")
    kinds = {node.shape.cls: node for node in map(editor.tree.find, editor.contents.items) if node.kind == "record"}
    for node in (*kinds.values(), editor.tree["west/reload_classes"]):
        editor.contents.go_to(node.path)
        gm.settle()
        assert editor.sheet.widget().width() <= editor.sheet.viewport().width(), node.path
        assert not [one.text() for one in editor.sheet.findChildren(QLabel) if "_" in one.text()], node.path
    assert editor.minimumSizeHint().width() <= 1280 and editor.height() <= 720

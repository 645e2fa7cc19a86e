import runpy

import pytest

from tests import ROOT
from tests.support.scenes import gunfight
from tracker.rules.commands import Act, DeclareFirst, Next
from tracker.rules.presets import PRESETS, preset
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.store.rule_data import rule_fields
from tracker.store.rule_data.house_rules import checked, shipped_tree
from tracker.ui.house.contents import Contents
from tracker.ui.house.page import page
from tracker.wording import words
from tracker.wording.i18n import set_language


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def lines(gm):
    return [line.strip() for line in gm.dialog.page.toPlainText().splitlines() if line.strip()]


def test_f1_opens_above_the_action_dialog_at_the_action_in_hand(gm):
    gm.press("M")
    action_dialog = gm.dialog
    gm.press("F1")
    assert lines(gm)[:2] == ["Run", "Wild West · Moves · from the rule text"]
    gm.type("zigzag")
    assert lines(gm)[0] == "Zigzag"
    gm.press("Esc")
    assert gm.dialog is action_dialog
    gm.press("Esc")


def test_f1_in_the_window_opens_at_the_declared_action(gm):
    gm.campaign.apply(DeclareFirst(True))
    while gm.fight.phase == "declare":
        gm.campaign.apply(Act(gm.fight.active, "crawl") if not gm.active.turn.plans else Next())
    gm.press("F1")
    assert lines(gm)[0] == "Crawl"


def test_with_no_action_in_hand_it_opens_at_the_game_and_links_lead_on(gm):
    gm.press("F1")
    assert lines(gm)[0] == "Wild West"
    gm.dialog.page.setFocus()
    gm.press("Tab", "Return")
    assert lines(gm)[0] == "Moves"


def test_every_action_of_every_preset_has_its_page(gm):
    gm.press("F1")
    for name in PRESETS:
        for action in preset(name).actions(gm.campaign.rules):
            assert gm.dialog.tree[gm.dialog.path_of(action.rule)].label == action.rule.name


def test_a_page_has_distances_prices_caps_and_bans(gm):
    gm.press("F1")
    gm.type("run")
    text = " | ".join(lines(gm))
    assert "Distance | 2 m + 2 m × Agility" in text
    assert "2 m farther | 1 | 3" in text
    gm.press("Ctrl+F")
    gm.type("boot")
    assert "Not during | Run, Sprint, Zigzag" in " | ".join(lines(gm))


def test_the_search_looks_inside_pages_and_says_when_nothing_is_found(open_window):
    set_language("ru")
    gm = open_window(gunfight())
    gm.press("F1")
    gm.type("ЛЕГКИЙ ровное дыхание")
    assert lines(gm)[0] == "Лёгкий бег"
    gm.type("щщщ")
    assert gm.dialog.contents.nothing.isVisible()


def test_house_rules_show_as_such_and_typed_names_stay_text(gm):
    name = '<b>Fan</b> & "fire" {0}'
    purchase = {"name": {"en": name, "ru": name}, "price": 7, "effect": "reaction"}
    rules = checked({"west/moves/run/nice/house_001": purchase})
    gm.campaign.edit_shelf(replace(gm.campaign.shelf, house_rules=rules), "house rules")
    gm.press("F1")
    gm.click("● Only")
    assert lines(gm)[0] == "Run"
    assert f"{name} | gives a reaction, to act out of turn | 7 | — | house rule" in " | ".join(lines(gm))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_field_and_value_has_words_and_every_rule_a_page(gm, language):
    set_language(language)
    for node in shipped_tree().walk():
        labels = [node.label, *(node.options.values() if node.kind in ("choice", "choices") else ())]
        labels += [say(f"{node.phrase}.add")] * (node.field in rule_fields.NEW_ENTRIES)
        assert all(words(label) and "_" not in words(label) for label in labels), node.path
        assert node.kind != "row" or not node.editable, f"{node.path} has no control"
        if len(node.lineage) <= 3:
            assert page(node)


def test_the_table_of_origins_is_up_to_date():
    generator = runpy.run_path(str(ROOT / "docs" / "generate_rules.py"))
    fresh = generator["PAGE"].read_text(encoding="utf-8") == generator["markdown"]()
    assert fresh, "run: python docs/generate_rules.py"


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("фишки", "west/token_rows"),
        ("фишек", "west/moves/run"),
        ("патроны", "west/gear/colt"),
        ("здоровье", "west/amounts/bearable_harm_percent"),
    ],
)
def test_the_search_finds_the_words_that_a_gm_would_use(qtbot, typed, path):
    set_language("ru")
    qtbot.addWidget(contents := Contents(["west"], editing=True))
    contents.show_tree(shipped_tree())
    contents.search.setText(typed)
    assert not contents.items[path].isHidden()
    assert contents.items["west/amounts/leap_cm"].isHidden()

import pytest
from PySide6.QtGui import QGuiApplication

from tests.store.rule_text.texts import CHAPTER, SHOOTING
from tests.support.fight_driver import question
from tests.support.scenes import gunfight
from tests.ui.house.test_editor import fill, open_editor
from tracker.rules.commands import Act
from tracker.rules.west.data import WestRules
from tracker.wording import words


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def west(gm):
    return gm.campaign.rules[WestRules]


def test_a_shooting_section_is_in_force_in_two_inputs_and_fires_with_its_purchases(gm):
    QGuiApplication.clipboard().setText(SHOOTING)
    gm.press("Ctrl+V", "Enter")
    offers = question(gm.campaign.preview(Act(gm.fight.active, "shoot")), "buy_nice").offers
    assert {words(one.short): one.price for one in offers} == {"Accuracy +2": 1, "shots +1": 2, "сбить шляпу": 3}
    shooter = gm.fight.active
    gm.act("shoot")
    gm.click("Accuracy +2")
    gm.click("Сбить шляпу")
    gm.give("range", "10")
    gm.give("hit", "1")
    gm.finish()
    told = " ".join(words(line) for event in gm.campaign.log() for line in (event.text, *event.details))
    assert "+ 2 (" in told and "противник замирает от изумления" in told
    assert gm.fight.characters[shooter].rounds_spent == 1


def test_the_gm_corrects_the_match_a_name_and_an_effect_and_it_is_one_undo_step(gm):
    QGuiApplication.clipboard().setText(CHAPTER)
    open_editor(gm)
    gm.click("Paste from the rulebook…")
    fill(gm, "In the game it is", "Aimed shot")
    fill(gm, "Effect", "Speed")
    fill(gm, "Short name", "Проворство")
    gm.click("Put in force")
    first = next(one for one in west(gm).mains["aim"].nice.values() if one.price == 1)
    assert (first.effect, first.amount, first.name.ru) == ("speed", 2, "Проворство")
    assert "reaction" in west(gm).mains["shoot"].nice
    gm.click("Undo")
    assert gm.campaign.shelf.house_rules == {}


def test_with_no_rule_text_copied_it_says_what_to_copy_and_changes_nothing(gm):
    QGuiApplication.clipboard().setText("Жили-были")
    open_editor(gm)
    gm.click("Paste from the rulebook…")
    gm.click("Paste")
    assert "No action with purchases" in gm.dialog.note.text()
    assert not gm.dialog.confirm_button.isEnabled()

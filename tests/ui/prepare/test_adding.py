import pytest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from tests.support.forms import choose, click_row, fill, listed, names, tick
from tracker.campaign import Campaign, between_fights
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Act, Next
from tracker.rules.commands.edits import Remove
from tracker.rules.memories import InitiativeRoll
from tracker.rules.presets import PRESETS
from tracker.wording import words


@pytest.fixture
def gm(open_window):
    return open_window(Campaign.in_memory("Test"))


def add(gm, typed):
    gm.press("Ins")
    gm.type(typed)
    gm.press("Return")


def test_ins_a_name_and_enter_give_an_opponent_who_can_shoot(gm):
    add(gm, "Джо")
    add(gm, "")
    assert (names(gm.fight.characters), gm.keys, gm.dialog) == (["Джо", "Opponent"], 4, None)
    assert not gm.campaign.preview(Act(gm.named("Джо").id, "snap_shot")).refusals


def test_numbered_names_stay_unique_and_keep_their_numbers_once_met(gm):
    add(gm, "Бандит ×3")
    gm.campaign.apply(Next())
    gm.campaign.apply(Remove(gm.named("Бандит 2").id))
    add(gm, "Бандит")
    add(gm, "*2")
    assert names(gm.fight.characters) == ["Бандит 1", "Бандит 3", "Бандит 4", "Opponent 1", "Opponent 2"]


def test_several_come_in_a_row_and_the_last_enter_adds_nobody(gm):
    gm.press("Ins")
    for name in ("Ann", "Bill"):
        gm.type(name)
        gm.press("Shift+Return")
    gm.press("Return")
    assert (names(gm.fight.characters), gm.dialog) == (["Ann", "Bill"], None)


def test_side_traits_weapon_and_hiding_are_set_on_the_way_in(gm):
    gm.press("Ins")
    choose(gm, "Side", "Players")
    choose(gm, "Weapon", "Winchester")
    tick(gm, "Hidden")
    fill(gm, "Speed", "15")
    gm.press("Up", "Return")
    ally = gm.named("Ally")
    assert (ally.side, ally.hidden, ally.trait("west", "speed")) == (PLAYERS, True, 16)
    assert [(words(item.name), item.place) for item in ally.items] == [("Winchester", "both")]


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [("Name", "Bandit ×1001", "1 to 1000"), ("Name", "Bandit ×0", "1 to 1000"), ("Speed", "99", "from 1 to 30")],
)
def test_a_refusal_is_explained_and_adds_nobody(gm, field, typed, reason):
    gm.press("Ins")
    fill(gm, field, typed)
    gm.press("Return")
    assert reason in gm.dialog.note.text()
    assert gm.dialog.focusWidget().text() == typed
    assert not gm.fight.characters


def test_nobody_from_the_party_comes_twice(gm):
    for name in ("Ann", "Bill", "Cid"):
        between_fights.store(gm.campaign, "party", Character(name, PLAYERS))
    gm.press("Ins")
    gm.click("Party")
    click_row(gm, gm.dialog.party, "Bill")
    gm.press("Shift+Return")
    click_row(gm, gm.dialog.party, "Bill")
    gm.press("Shift+Return")
    click_row(gm, gm.dialog.party, "The whole party")
    tick(gm, "Then add more")
    gm.click("Add: The whole party")
    assert [(one.name, one.party_id) for one in gm.fight.characters.values()] == [("Bill", 2), ("Ann", 1), ("Cid", 3)]
    assert listed(gm.dialog.party) == ["Ann", "Bill", "Cid"] and gm.dialog.confirm_button.text() == "Done"


def test_the_library_is_searched_and_counted_from_one_line(gm):
    between_fights.store(gm.campaign, "library", Character("Ёжик"))
    gm.press("Ins", "Ctrl+F")
    gm.type("ЕЖ")
    assert listed(gm.dialog.library) == ["Ёжик"]
    gm.press("Ctrl+A")
    gm.type("deputy x4")
    gm.press("Return")
    assert names(gm.fight.characters) == ["Deputy 1", "Deputy 2", "Deputy 3", "Deputy 4"]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_takes_a_newcomer_in_mid_fight_and_has_ready_opponents(open_window, preset):
    gm = open_window(Campaign.sample(preset, "en"))
    gm.press("Ins")
    assert gm.dialog.library.count() >= 8
    gm.type("Late")
    gm.press("Return")
    late = gm.named("Late")
    assert late.items[0].in_hand
    assert bool(late.memory(InitiativeRoll).die) == (preset != "west")


def test_a_name_with_markup_stays_plain_text_in_every_dialog(gm):
    name = 'Ёжик <b>&"O\'Neil"'
    gm.press("Ins")
    choose(gm, "Side", "Players")
    fill(gm, "Name", name)
    assert gm.dialog.confirm_button.text().replace("&&", "&").startswith("Add: Ёжик <b>&")
    gm.press("Return", "E")
    assert (gm.dialog.name.text(), gm.dialog.title.text()) == (name, name)
    gm.press("Esc", "Ctrl+End")
    assert name in gm.dialog.summary.toPlainText()
    assert "<b>&&" in gm.dialog.joining[gm.named(name).id].text()
    gm.press("Return", "Ctrl+L", "F3")
    listing = gm.dialog.page.listing
    assert listed(listing) == [name]
    assert "&lt;b&gt;&amp;" in listing.item(0).toolTip()


def test_figures_carry_over_within_a_side_but_a_bandit_does_not_take_a_heros(gm):
    gm.press("Ins")
    choose(gm, "Side", "Players")
    fill(gm, "Speed", "15")
    gm.press("Shift+Return")
    gm.type("Bill")
    gm.press("Shift+Return")
    assert gm.dialog.added.text() == "Added: Bill"
    gm.type("Bandit")
    choose(gm, "Side", "Opponents")
    gm.press("Return")
    assert [one.trait("west", "speed") for one in gm.fight.characters.values()] == [15, 15, 10]


def test_someone_from_the_library_can_join_the_players(gm):
    gm.press("Ins", "Ctrl+F")
    gm.type("Deputy")
    tick(gm, "On the players' side")
    gm.press("Return")
    assert [one.side for one in gm.fight.characters.values()] == [PLAYERS]


def test_a_gun_can_start_in_its_holster(gm):
    gm.press("Ins")
    tick(gm, "Holster")
    gm.press("Return")
    assert [(words(item.name), item.place) for item in gm.named("Opponent").items] == [("Colt", "holster")]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_form_has_one_add_button_and_shows_every_figure_that_it_gives(open_window, preset):
    gm = open_window(Campaign.in_memory("Test", preset))
    gm.press("Ins")
    assert sum(one.text().startswith("Add") for one in gm.dialog.findChildren(QPushButton)) == 1
    shown = {one.accessibleName().casefold() for one in gm.dialog.findChildren(QWidget) if one.isVisible()}
    gm.press("Return")
    for game in (gm.campaign.rules[one] for one in gm.campaign.preset.games):
        given = (trait for key, trait in game.traits.items() if gm.named("Opponent").trait(game.folder, key))
        assert {words(trait.name).casefold() for trait in given if trait.kind != "counter"} <= shown


def test_a_new_fight_asks_who_decides_attacks_and_the_menu_changes_it(gm):
    gm.press("Ctrl+N")
    gm.click("The GM")
    gm.press("Return", "Esc")
    assert gm.fight.gm_decides and gm.window.menus.gm_decides.isChecked()
    gm.press("Ctrl+N", "Return", "Esc")
    assert gm.fight.gm_decides
    gm.window.menus.gm_decides.trigger()
    assert not gm.fight.gm_decides


def test_vampire_has_no_such_question(gm):
    gm.press("Ctrl+N")
    gm.click("The GM")
    gm.dialog.presets.choose("vampire")
    assert not gm.dialog.decider.isVisible()
    gm.press("Return", "Esc")
    assert (gm.fight.preset, gm.fight.gm_decides, gm.window.menus.gm_decides.isVisible()) == ("vampire", False, False)


def test_a_vampire_fight_in_between_does_not_make_the_campaign_forget_who_decides(gm):
    gm.window.menus.gm_decides.trigger()
    add(gm, "Joe")
    gm.campaign.new_fight("Alley", "vampire")
    add(gm, "Vera")
    gm.press("Ctrl+N")
    gm.dialog.presets.choose("west")
    gm.press("Return", "Esc")
    assert (gm.fight.preset, gm.fight.gm_decides) == ("west", True)


@pytest.mark.parametrize("page", ["F2", "F3", "F4"])
def test_a_stat_block_pasted_into_the_dialog_is_imported_and_is_not_a_name(gm, page):
    QApplication.clipboard().setText("Slim Jim\nAgility 12, Speed 14, Accuracy 11")
    gm.press("Ins", page, "Ctrl+V", "Return")
    assert (gm.named("Slim Jim").trait("west", "speed"), gm.dialog) == (14, None)


def test_a_pasted_line_is_a_name(gm):
    QApplication.clipboard().setText("Slim Jim\n")
    gm.press("Ins", "Ctrl+V", "Return")
    assert names(gm.fight.characters) == ["Slim Jim"]

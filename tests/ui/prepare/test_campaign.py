import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QListWidget

from tests.support.forms import choose, click_row, fill, listed, names, tick
from tracker.campaign import Campaign, between_fights
from tracker.rules.character import PLAYERS, Character, Wound
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.record import replace
from tracker.ui.prepare.resting import offer_rest
from tracker.ui.widgets.theme import apply_theme
from tracker.wording.i18n import set_language

LIGHT, HEAVY = Wound("arm", "light", "left"), Wound("leg", "heavy", "right")


@pytest.fixture
def gm(open_window):
    """Ann of the party faces a bandit in a prepared fight."""
    campaign = Campaign.in_memory("Saloon")
    between_fights.store(campaign, "party", Character("Ann", PLAYERS, {"west": {"fatigue": 4}}, wounds=(LIGHT, HEAVY)))
    campaign.apply(between_fights.party_arrives(campaign))
    campaign.apply(Add(((Character("Bandit"), 1),)))
    return open_window(campaign)


def rows(gm):
    return listed(gm.dialog.page.listing)


def test_a_new_fight_brings_the_party_and_goes_on_to_opponents(gm):
    gm.press("Ctrl+N")
    gm.type("Docks")
    gm.press("Down", "Down", "Return")
    gm.type("Thug")
    gm.press("Return")
    assert (gm.fight.name, gm.fight.preset, names(gm.fight.characters)) == ("Docks", "vampire", ["Ann", "Thug"])


def test_a_new_fight_needs_a_name_and_may_leave_the_party_out(gm):
    gm.press("Ctrl+N", "Backspace", "Return")
    assert gm.dialog.note.text() == "Type a name"
    gm.type("Duel")
    tick(gm, "Bring in the party")
    gm.press("Return", "Esc")
    assert (gm.fight.name, gm.fight.characters, gm.dialog) == ("Duel", {}, None)


def test_fights_are_made_renamed_deleted_brought_back_and_opened(gm):
    gm.press("Ctrl+L", "Ins", "Return", "Esc", "Ctrl+L")
    assert rows(gm) == ["Saloon", "Fight 2"]
    click_row(gm, gm.dialog.page.listing, "Saloon")
    gm.click("Rename")
    gm.type("Bank")
    gm.press("Return", "Del")
    assert (rows(gm), gm.dialog.undo.text()) == (["Fight 2"], "Undo: deleting: Bank")
    gm.press("Ctrl+Z")
    click_row(gm, gm.dialog.page.listing, "Bank")
    gm.press("Return")
    assert (gm.fight.name, names(gm.fight.characters), gm.dialog) == ("Bank", ["Ann", "Bandit"], None)


def test_the_campaign_is_named(gm):
    gm.press("Ctrl+L")
    gm.click("Name the campaign")
    gm.type("Dust")
    gm.press("Return")
    assert "Dust" in gm.window.windowTitle()


def test_a_member_is_added_changed_and_removed_and_the_prepared_fight_follows(gm):
    gm.press("Ctrl+L", "F3", "Ins")
    gm.type("Ann")
    gm.press("Return")
    assert "already called" in gm.dialog.note.text()
    fill(gm, "Name", "Bill")
    gm.press("Return", "Del")
    assert rows(gm) == ["Ann"]
    gm.press("Ctrl+Z", "Return")
    fill(gm, "Speed", "17")
    gm.press("Return")
    assert (rows(gm), gm.named("Ann").trait("west", "speed")) == (["Ann", "Bill"], 17)


def test_a_library_entry_can_be_made_for_another_game(gm):
    gm.press("Ctrl+L", "F4", "Ins")
    gm.type("Ghoul")
    choose(gm, "Sheet for", "Vampire")
    fill(gm, "Potence", "1")
    gm.press("Return")
    [ghoul] = gm.campaign.shelf.library.values()
    assert (ghoul.name, list(ghoul.sheets), ghoul.trait("vampire", "potence")) == ("Ghoul", ["vampire"], 1)


def test_editing_what_ships_saves_a_copy_and_it_cannot_be_deleted(gm):
    gm.press("Ctrl+L", "F4", "Ctrl+F")
    gm.type("cardsharp")
    assert not gm.dialog.page.delete.isEnabled()
    gm.press("Return", "Return")
    assert rows(gm).count("Cardsharp") == 2
    gm.click("Into the fight")
    gm.press("F5", "Return")
    gm.type("Peacemaker")
    gm.press("Return")
    assert (rows(gm)[:2], names(gm.fight.characters)[-1]) == (["Peacemaker", "Colt"], "Cardsharp")


def test_a_rest_clears_what_is_ticked_for_those_who_are_ticked(gm):
    bill = between_fights.store(gm.campaign, "party", Character("Bill", PLAYERS, wounds=(LIGHT,)))
    gm.press("Ctrl+L", "F3")
    gm.click("The party rests")
    tick(gm, "Heal light")
    tick(gm, "Bill")
    gm.press("Return")
    assert (gm.named("Ann").wounds, gm.named("Ann").trait("west", "fatigue")) == ((HEAVY,), 0)
    assert gm.campaign.shelf.party[bill].wounds == (LIGHT,)


def test_the_end_is_offered_when_one_side_is_left_and_can_be_declined(gm):
    gm.campaign.apply(Next())
    gm.window.controller.edit(replace(gm.named("Bandit"), out=True))
    gm.settle()
    assert "Left standing: players" in gm.dialog.remark.whole
    assert "heavy wound to the right leg" in gm.dialog.summary.toPlainText()
    gm.press("Esc")
    assert gm.fight.status == "running"


@pytest.mark.parametrize(
    ("kept", "wounds"), [("Keep the result of this fight", (HEAVY,)), ("Keep the party's version", ())]
)
def test_the_end_asks_about_a_member_who_changed_meanwhile(gm, kept, wounds):
    gm.campaign.apply(Next())
    gm.window.controller.edit(replace(gm.named("Ann"), wounds=(HEAVY,)))
    between_fights.store(gm.campaign, "party", replace(gm.campaign.shelf.party[1], wounds=()))
    gm.press("Ctrl+End")
    choose(gm, "Ann", kept)
    gm.press("Return")
    assert (gm.fight.status, gm.campaign.shelf.party[1].wounds) == ("ended", wounds)


def test_the_end_offers_the_party_to_allies_and_leads_on_to_the_next_fight(gm):
    gm.campaign.new_fight("Bank", "west")
    gm.campaign.switch_to(1)
    gm.campaign.apply(Add(((Character("Bill", PLAYERS), 1), (Character("Guide", PLAYERS), 1))))
    gm.campaign.apply(Next())
    gm.window.controller.edit(replace(gm.named("Bill"), wounds=(LIGHT,)))
    gm.press("Ctrl+End")
    tick(gm, "Guide")
    gm.click("End, and on")
    gm.pick("Bank")
    assert [(one.name, one.wounds) for one in gm.campaign.shelf.party.values()][1:] == [("Bill", (LIGHT,))]
    assert (gm.fight.name, gm.campaign.fights()[1].status) == ("Bank", "ended")


@pytest.mark.parametrize("preset", ["vampire", "combined"])
def test_every_dialog_fits_a_small_screen_in_large_russian_text_and_names_its_controls(open_window, qapp, preset):
    set_language("ru")
    apply_theme(qapp, "light", 150)
    gm = open_window(Campaign.sample(preset, "ru"))
    for keys in (["Ins"], ["E"], ["G"], ["Ctrl+N"], ["Ctrl+End"], ["Ctrl+L", "F4"], ["Ctrl+L", "F5", "Return"]):
        gm.press(*keys)
        least = gm.dialog.minimumSizeHint()
        assert least.width() <= 1280, keys
        assert least.height() <= 680, keys
        for kind in (QLineEdit, QComboBox, QListWidget):
            assert all(one.accessibleName() for one in gm.dialog.findChildren(kind)), keys
        assert all(
            one.text() or one.accessibleName() for one in gm.dialog.findChildren(QAbstractButton) if one.isVisible()
        )
        while gm.dialog:
            gm.press("Esc")


def test_deleted_fights_are_listed_until_they_are_purged(gm):
    for name in ("Bank", "Docks"):
        gm.campaign.new_fight(name, "west")
        gm.campaign.apply(Add(((Character("Bandit"), 1),)))
        between_fights.delete_fight(gm.campaign, gm.campaign.fight_number)
    gm.press("Ctrl+L")
    gm.click("Deleted fights")
    assert listed(gm.dialog.listing) == ["Docks", "Bank"]
    gm.press("Return")
    assert rows(gm) == ["Saloon", "Docks"]
    gm.click("Deleted fights")
    gm.click("Purge them")
    gm.click("Purge for good")
    assert (rows(gm), gm.campaign.file.ledger.fights) == (["Saloon", "Docks"], [1, 3])
    assert gm.dialog.page.deleted.isHidden()


def test_the_party_list_says_how_each_member_stands(gm):
    gm.press("Ctrl+L", "F3")
    assert "heavy wound to the right leg" in gm.dialog.page.listing.item(0).toolTip()


def test_a_member_whose_wounds_would_put_them_out_is_marked_in_the_party(gm):
    between_fights.store(
        gm.campaign, "party", Character("Bill", PLAYERS, {"west": {}}, wounds=(Wound("chest", "heavy"),))
    )
    gm.press("Ctrl+L", "F3")
    tips = [gm.dialog.page.listing.item(row).toolTip() for row in range(2)]
    assert ["too hurt to fight" in tip for tip in tips] == [False, True]


@pytest.mark.parametrize(("answer", "fatigue"), [("End that fight", 7), ("Leave it", 4)])
def test_a_new_fight_names_the_unfinished_one_and_offers_to_end_it(gm, answer, fatigue):
    gm.campaign.apply(Next())
    gm.campaign.apply(Edit(gm.named("Ann").with_traits("west", fatigue=7)))
    gm.press("Ctrl+N", "Return")
    assert "“Saloon” has not been ended" in gm.dialog.text() and "Ann" in gm.dialog.text()
    gm.click(answer)
    assert (gm.fight.name, gm.named("Ann").trait("west", "fatigue")) == ("Fight 2", fatigue)


def test_a_rest_says_what_it_changed(gm):
    gm.campaign.end_fight()
    offer_rest(gm.window.controller)
    gm.settle()
    gm.press("Return")
    assert any("Ann: Fatigue 4 → 0" in one.text() for one in gm.window.findChildren(QLabel) if one.isVisible())

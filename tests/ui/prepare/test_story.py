"""A week of a campaign, through the window alone."""

from tests.support.forms import choose, click_row, fill, listed, names
from tests.support.starting import launch_fixture  # noqa: F401
from tests.ui.games.test_west_fight import finish
from tracker.rules.west.data import WestRules

ROSTER = "Имя;Ловкость;Скорость;Меткость\nАнна Рид;12;16;18\nДок Мортон;9;15;18\n"


def import_the_party(gm, path):
    path.write_text(ROSTER, encoding="utf-8")
    gm.press("Ctrl+L", "F3")
    gm.click("Import")
    gm.pick("From a file")
    gm.choose_file(path)
    gm.click("Import · Enter")
    assert listed(gm.dialog.page.listing) == ["Анна Рид", "Док Мортон"]


def arm_the_party(gm):
    for name in listed(gm.dialog.page.listing):
        click_row(gm, gm.dialog.page.listing, name)
        gm.press("Return")
        gm.click("+ Item")
        gm.type("winchester")
        gm.press("Return")
        choose(gm, "Carried", "Both hands")
        gm.click("Save")
    gm.press("Esc")


def prepare(gm, name, opponents):
    gm.press("Ctrl+N")
    gm.type(name)
    gm.press("Return", "Ctrl+F")
    gm.type(opponents)
    gm.press("Return")


def open_fight(gm, name):
    gm.press("Ctrl+L")
    click_row(gm, gm.dialog.page.listing, name)
    gm.press("Return")


def test_a_campaign_is_prepared_played_and_carried_on_after_a_restart(launch, tmp_path):
    gm = launch()
    gm.press(*["Tab"] * 4, "Return", "Return", "Esc")
    import_the_party(gm, tmp_path / "отряд.csv")
    arm_the_party(gm)
    prepare(gm, "Saloon", "bandit")
    prepare(gm, "Bank", "deputy ×2")

    gm.menu("Campaign", "House rules")
    gm.type("run")
    fill(gm, "2 m farther: price", "2")
    gm.press("Tab", "Esc")

    open_fight(gm, "Saloon")
    gm.window.controller.table.dice.seed(1)
    gm.press("W", "Return", "F", "F")
    while not gm.fight.decided:
        assert gm.fight.turn < 10
        gm.press("B" if gm.active.side == "players" else "Space")
        finish(gm)
    gm.settle()
    gm.click("End the fight")
    anna = gm.named("Анна Рид")
    assert (len(anna.wounds), anna.trait("west", "fatigue")) == (1, 2)
    assert anna.rounds_spent

    gm = launch()
    assert [(head.name, head.status) for head in gm.campaign.fights().values()] == [
        ("Saloon", "ended"),
        ("Bank", "prepared"),
    ]
    open_fight(gm, "Bank")
    gm.press("Space")
    again = gm.named("Анна Рид")
    assert (gm.fight.status, names(gm.fight.characters)) == (
        "running",
        ["Анна Рид", "Док Мортон", "Deputy 1", "Deputy 2"],
    )
    assert (again.wounds, again.trait("west", "fatigue")) == (anna.wounds, 2)
    assert again.items[0].weapon.rounds == 12 - anna.rounds_spent
    assert gm.campaign.rules[WestRules].moves["run"].nice["farther"].price == 2

"""A GM's own range bands, written in the window."""

from tests.support.scenes import gunfight
from tests.ui.house.test_editor import fill, open_editor


def shot_at(gm, metres):
    """The sum and the chance to hit of Shooting at this distance."""
    gm.act("shoot")
    gm.click(gm.dialog.form.fields["range"].stops()[0])
    gm.type(str(metres))
    outcome = gm.dialog.outcome
    gm.press("Esc")
    return outcome.figures["accuracy"].value, outcome.odds[-1]().chances[0][1]


def test_the_gm_replaces_the_distance_penalty_and_the_sum_and_odds_follow(open_window):
    gm = open_window(gunfight())
    assert [shot_at(gm, metres) for metres in (25, 45)] == [(7, 0.4), (4, 0.25)]
    open_editor(gm, "distance")
    gm.click("In force")
    gm.press("Esc")
    open_editor(gm)
    gm.click("+ Add a modifier")
    fill(gm, "Name", "Long shot")
    fill(gm, "Changes", "Shots")
    fill(gm, "By", "-5")
    gm.click("Depends on the distance")
    fill(gm, "Over, m", "30")
    gm.click("Add · Enter")
    gm.press("Esc")
    assert [shot_at(gm, metres) for metres in (25, 45)] == [(10, 0.55), (5, 0.3)]

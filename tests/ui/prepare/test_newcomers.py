"""Newcomers to a fight, and a party new to its rules."""

import pytest
from PySide6.QtWidgets import QLabel

from tests.support.scenes import gunfight


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def test_a_typed_newcomer_is_not_lost_when_others_are_added_first(gm):
    gm.press("N")
    gm.type("Nadia")
    gm.press("Ctrl+F")
    gm.type("cardsharp")
    gm.press("Return")
    assert gm.dialog.confirm_button.text().startswith("Add: Nadia")
    gm.press("Return")
    assert gm.dialog is None and len(gm.fight.characters) == 5 and gm.named("Nadia")


def test_a_new_fight_warns_of_a_party_that_has_no_sheets_for_it(gm):
    gm.press("Ctrl+End", "Return", "Ctrl+N")

    def warnings():
        return [one.text() for one in gm.dialog.findChildren(QLabel) if one.isVisible() and "average" in one.text()]

    assert warnings() == []
    gm.press("Down")
    assert warnings() == ["They have no sheet for these rules, so they get an average one. Check their weapons too: A"]

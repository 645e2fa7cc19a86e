"""Usual things done by mouse alone. Each returns its count of clicks."""

from PySide6.QtWidgets import QApplication

from tests.support.standard_turns import west_campaign
from tests.support.window_gm import spot
from tracker.rules.commands.who_decides import WhoDecides


def decided_by_the_gm():
    campaign = west_campaign()
    campaign.apply(WhoDecides(gm=True))
    return campaign


def _clicks(gm, *controls):
    """Each control is found only when its turn has come."""
    for control in controls:
        gm.click(control() if callable(control) else control)
    return len(controls)


def _purchase(gm, basket, purchase):
    return lambda: gm.dialog.form.fields[basket].buttons[purchase]


def run_by_mouse(gm):
    """A run of full length, with 2 Nice! and 1 Damnit! spent on three purchases."""
    purchases = ("buy_nice", "harder_to_hit"), ("buy_nice", "even_breath"), ("buy_damnit", "worry")
    bought = (_purchase(gm, *one) for one in purchases)
    return _clicks(gm, gm.panel.move_button, *bought, lambda: gm.dialog.confirm_button)


def gm_miss(gm):
    """A first shot at someone who is not the target on offer."""
    return _clicks(gm, gm.panel.attack_button, gm.card("Kid").name, "Miss")


def gm_hit(gm):
    wound = "Left leg", "Medium", lambda: gm.dialog.confirm_button
    return _clicks(gm, gm.panel.attack_button, gm.card("Kid").name, "Hit", *wound)


def wound_by_hand(gm, name, *choices):
    """Puts a wound tag on a card. Returns the number of clicks."""
    gm.click(gm.card(name).spot("+ wound"))
    for words in choices:
        gm.click(spot(QApplication.activePopupWidget(), words))
    return 1 + len(choices)

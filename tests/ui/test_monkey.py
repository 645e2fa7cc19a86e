"""Any exception or Qt warning fails this test. For a long run, set TAKT_SOAK to a seed other than 0."""

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from tests import SOAK
from tests.support.monkey import Monkey, routes
from tracker.campaign import Campaign
from tracker.rules.presets import PRESETS
from tracker.ui.app.start import start

ROSTER = "Имя\tСторона\tСкорость\nЁжик <b>\tигроки\t12\nБандит\tпротивники\t9\n"


def let_loose(folder, preset, seed):
    folder.mkdir()
    (folder / "отряд.csv").write_text(ROSTER.replace("\t", ";"), encoding="utf-8")
    QApplication.clipboard().setText(ROSTER)
    language, path = ("ru", "en")[seed % 2], folder / "кампания.takt"
    campaign = Campaign.sample(preset, language)
    campaign.move_to(path)
    campaign.close()
    return Monkey(lambda: start(path, language=language), folder, seed)


def romp(monkey, tour, depth):
    """Visits menu entries in a random order, and plays the fight between them."""
    own = monkey.campaign.path
    for route in monkey.chance.sample(tour, len(tour)):
        monkey.follow(route)
        monkey.play(depth)
        monkey.step()
        monkey.play(depth)
        if monkey.chance.random() < 0.2:
            monkey.press("Return")
            monkey.play(2 * depth)
        if monkey.campaign.path != own:
            monkey.restart()
        if monkey.fight.status == "ended" or not monkey.fight.characters:
            monkey.press("Ctrl+Z")
            monkey.play(0)
    monkey.campaign.look_at(None)  # Open ground that is only looked at is not stored.
    last = monkey.fight, monkey.campaign.shelf
    monkey.restart()
    assert (monkey.fight, monkey.campaign.shelf) == last


@pytest.mark.parametrize("preset", PRESETS)
def test_a_monkey_at_the_window_breaks_nothing(qapp, tmp_path, monkeypatch, preset):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    # With no timer to race, a seed always takes the same path.
    monkeypatch.setattr("tracker.ui.app.background_tasks.FIRST_MS", 10**9)
    monkey = let_loose(tmp_path / "игры", preset, SOAK * len(PRESETS) + PRESETS.index(preset))
    tour = list(routes(monkey.window.menuBar()))
    share = [route for route in tour if PRESETS[sum(route) % len(PRESETS)] == preset]
    try:
        romp(monkey, *((tour * 3, 30) if SOAK else (share, 6)))
    finally:
        print(*monkey.journal, sep="\n")
        monkey.session.close()

"""The monkey on the map. Any exception or Qt warning fails this test."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests import SOAK
from tests.support.map_files import picture, universal_vtt
from tests.support.map_hand import LEFT, PLAIN, RIGHT, SHIFT, Hand
from tests.support.monkey import routes
from tests.ui.test_monkey import let_loose
from tracker.rules.presets import PRESETS

KEYS = "Del", "Esc", "Space", "Return", "Left", "Down", "+", "Ctrl+Z", "Ctrl+Y", "Alt+Left", "Alt+Up", "F8", "Shift+F9"


def somewhere(monkey, hand):
    """Mostly on a token or on something drawn, where things happen."""
    fight, chance = monkey.fight, monkey.chance
    active = [place.at for key, place in fight.positions.items() if key == fight.active]
    tokens = [place.at for place in fight.positions.values()]
    drawn = [point for one in fight.obstacles.values() for point in one.points]
    if points := chance.choice([active, tokens, drawn, [], []]):
        return hand.view.to_screen(chance.choice(points))
    return QPointF(chance.randrange(hand.view.width()), chance.randrange(hand.view.height()))


def gesture(monkey, hand, tour):
    chance, luck = monkey.chance, monkey.chance.random()
    places = [somewhere(monkey, hand) for _ in range(3)]
    monkey.note("map", type(hand.view.tool).__name__, luck, *places)
    if luck < 0.2:
        buttons = hand.panel.findChildren(QAbstractButton)
        chance.choice([*buttons, *buttons[:1] * 4]).click()
    elif luck < 0.5:
        hand.drag(*places[: chance.choice([2, 2, 3])], modifiers=chance.choice([PLAIN, PLAIN, SHIFT]))
    elif luck < 0.75:
        hand.move(places[0])
        hand.click(places[0], chance.choice([LEFT, LEFT, RIGHT]))
    elif luck < 0.82:
        hand.down(places[0])
        hand.move(places[1])
        monkey.press(chance.choice(KEYS))
        hand.up(places[2])
    elif luck < 0.94:
        monkey.press(chance.choice(KEYS))
    else:
        monkey.follow(chance.choice(tour))
    monkey.settle()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_monkey_on_the_map_breaks_nothing(qapp, tmp_path, monkeypatch, preset):
    monkeypatch.setattr("tracker.ui.map.view.STUDY_MS", 0)
    monkeypatch.setattr("tracker.ui.app.background_tasks.FIRST_MS", 10**9)
    folder = tmp_path / "игры"
    monkey = let_loose(folder, preset, SOAK * len(PRESETS) + PRESETS.index(preset))
    (folder / "двор.webp").write_bytes(picture(kind="webp"))
    (folder / "дом.dd2vtt").write_bytes(universal_vtt(walls=[[(1, 1), (4, 1)]], doors=[((4, 1), (5, 1), True)]))
    bar = monkey.window.menuBar()
    tour = [route for route in routes(bar) if bar.actions()[route[0]] is monkey.window.maps.menu.menuAction()]
    try:
        monkey.press("Ctrl+P")
        for _ in range(1500 if SOAK else 70):
            if QApplication.activeModalWidget() or QApplication.activePopupWidget():
                monkey.play(4)
            elif not monkey.window.middle.map:
                monkey.press("F7")
            elif monkey.dialog and monkey.chance.random() < 0.4:
                monkey.play(6)
            else:
                gesture(monkey, Hand(monkey), tour)
        monkey.play(0)
        monkey.campaign.look_at(None)  # Open ground that is only looked at is not stored.
        last = monkey.fight, monkey.campaign.shelf
        monkey.restart()
        assert (monkey.fight, monkey.campaign.shelf) == last
    finally:
        print(*monkey.journal, sep="\n")
        monkey.session.close()

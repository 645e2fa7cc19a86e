"""Everything that a GM does, each input timed under a name. Each errand is taken back, so any order works."""

import math
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from tests.benchmark.campaigns import STEPS_BACK, path_towards
from tests.benchmark.inputs import roster
from tests.store.rule_text.texts import CHAPTER
from tests.support.dialogs import WAYS
from tests.support.fight_driver import question
from tests.support.map_hand import RIGHT, Hand
from tracker.campaign.past import steps_from
from tracker.rules.commands import Act
from tracker.rules.presets import GAMES, preset
from tracker.ui import keys
from tracker.ui.correction.differences import DifferencesDialog
from tracker.ui.correction.steps import correct
from tracker.ui.rosters.importing import preview_file
from tracker.ui.window import dialogs

_FILL_THE_SIDE = {"wound": "W", "marker": "K", "timed effect": "T"}
_ONE_KEY = {
    "next": "Space",
    "out of the fight": "X",
    "hide": "Ctrl+H",
    "remove": "Del",
    "take declarations": "Ctrl+D",
    "repeat": keys.REPEAT,
    "copy the report": "Ctrl+Shift+C",
    "copy the map": "Ctrl+Shift+M",
    "recap": "Ctrl+Shift+P",
    "choose a correction": "Ctrl+R",
}


def dialog(name, gm):
    for number, step in enumerate(WAYS[name], 1):
        label = name if number == len(WAYS[name]) else f"{name}, step {number}"
        gm.timed(label, partial(step, gm) if callable(step) else step)
    gm.timed(f"{name}: close", gm.close_dialogs)


def one_key(name, key, gm):
    gm.timed(name, key)


def down_the_order(gm):
    gm.window.controller.select(gm.window.order.lines.lines[0].character.id)
    gm.timed("select the next", "Down")
    gm.timed("later in the order", "Ctrl+Down")
    assert gm.fight.by_hand


def fullest_sheet(gm):
    fullest = max(gm.fight.characters.values(), key=lambda one: len(one.items))
    gm.timed("fullest sheet", partial(dialogs.edit_fighter, gm.window.controller, fullest.id))
    gm.type("Renamed")
    gm.timed("fullest sheet: save", "Return")
    assert gm.named("Renamed")


def add_from_the_library(gm):
    before = len(gm.fight.characters)
    gm.timed("add from the library: open", "Ins")
    gm.timed("add from the library: list", "F4")
    gm.timed("add from the library: search", partial(gm.type, "1"))
    gm.timed("add from the library", "Return")
    assert len(gm.fight.characters) > before
    gm.timed("undo", "Ctrl+Z")
    gm.timed("redo", "Ctrl+Y")


def _import(name, begin, gm):
    before = len(gm.fight.characters)
    gm.timed(f"{name}: preview", begin)
    gm.timed(name, "Return")
    assert len(gm.fight.characters) > before


def paste_a_roster(gm):
    QApplication.clipboard().setText(roster(gm.size.characters))
    _import("paste a roster", "Ctrl+V", gm)


def import_a_workbook(gm):
    begin = partial(preview_file, gm.window.controller, gm.window, gm.folder / "roster.xlsx", "fight", lambda: None)
    _import("import a workbook", begin, gm)


def paste_rules(gm):
    QApplication.clipboard().setText(CHAPTER)
    gm.timed("paste rules: preview", "Ctrl+V")
    gm.timed("paste rules", "Return")
    assert gm.campaign.shelf.house_rules


def own_line(gm):
    gm.press("Ctrl+J")
    gm.type("Smoke")
    gm.timed("own line", "Return")
    assert "Smoke" in gm.log


def side_pages(gm):
    for page in ("takts", "scene", "log"):
        gm.timed(f"side page: {page}", partial(gm.click, gm.window.side.switch.buttons[page]))


def other_actions(gm):
    gm.timed("menu of actions", partial(gm.click, gm.panel.other_button))


def _finish(name, gm):
    """An action that the rules refuse just now is only opened."""
    if gm.docked and not gm.docked.draft.ready:
        gm.timed(f"{name}: roll", keys.ROLL)
    if gm.docked and gm.docked.draft.ready:
        gm.timed(name, "Return")


def _open_fight(name, label, gm):
    number = next(number for number, head in gm.campaign.fights().items() if head.name == name)
    gm.timed(label, partial(gm.campaign.switch_to, number))


def past_fight(gm):
    past = next(head.name for head in gm.campaign.fights().values() if head.name not in (*GAMES, "First"))
    _open_fight(past, "open a past fight", gm)
    _open_fight("west", "open the long fight", gm)


def actions_of(game, chosen, gm):
    """With the map on show. Where actions are declared first, that is what is timed."""
    if game != "west":
        _open_fight(game, f"open a fight: {game}", gm)
    gm.timed(f"show the map: {game}", "F7")
    for name in chosen:
        start = gm.campaign.file.cursor(gm.campaign.fight_number)
        gm.timed(f"{game} {name}: open", partial(gm.window.playing.act, name))
        _finish(f"{game} {name}", gm)
        gm.go_back_to(start)


def opponents_turn(gm):
    """Up to an opponent, whose proposal is shown and then taken."""
    gm.timed("pass", "Shift+Space")
    while not gm.window.controller.referee.proposal:
        assert not gm.fight.decided
        gm.timed("pass", "Shift+Space")
    gm.timed("proposal: take it", partial(gm.click, gm.panel.proposal.button))


def attack_on_the_map(gm):
    gm.timed("show the map", "F7")
    hand, me = Hand(gm), gm.fight.positions[gm.fight.active].at
    gm.timed("attack: open", keys.USUAL_ATTACK)
    # A click on the target that is offered, or on one that is refused, would change nothing.
    asked = question(gm.docked.outcome, "target")
    others = (int(one.id) for one in asked.options if not one.refusal and one.id != asked.value)
    other = min(others, key=lambda key: math.dist(me, gm.fight.positions[key].at))
    drawn_at = next(QPointF(one.centre) for one in hand.view.placed() if one.token.id == other)
    gm.timed("attack: click the target", partial(hand.click, drawn_at))
    assert question(gm.docked.outcome, "target").value == str(other)
    _finish("attack", gm)


def _metres(point):
    return point[0] / 100, point[1] / 100


def _middle(gm):
    return (gm.fight.map.picture.width // 2,) * 2


def move_on_the_map(gm):
    gm.timed("show the map", "F7")
    hand = Hand(gm)
    goal = _metres([int(part) for part in path_towards(gm.fight, _middle(gm), 800).split(",")])
    gm.timed("drag a token: take it", partial(hand.down, gm.active.name))
    gm.timed("drag a token: a frame", partial(hand.move, goal))
    gm.timed("drag a token: let go", partial(hand.up, goal))
    _finish("move by a path", gm)


def handle_the_map(gm):
    gm.timed("show the map", "F7")
    hand = Hand(gm)
    gm.timed("zoom", partial(hand.view.zoom_by, 1.25, QPointF(hand.view.rect().center())))
    gm.timed("the whole map", "Shift+F7")
    gm.timed("a token's menu", partial(hand.click, gm.active.name, RIGHT))


def draw_a_wall(gm):
    """From beyond the square into its middle, where it changes what everyone sees."""
    gm.timed("show the map", "F7")
    hand, (x, y), before = Hand(gm), _metres(_middle(gm)), len(gm.fight.obstacles)
    gm.timed("take a tool", partial(hand.take, "Wall"))
    gm.timed("draw a wall", partial(hand.drag, (x + gm.size.square / 50, y), (x, y)))
    assert len(gm.fight.obstacles) == before + 1
    gm.timed("undo a wall", "Ctrl+Z")
    hand.take("Play")


def correction(gm):
    """A walk becomes a run, and the later steps are resolved again."""
    campaign = gm.campaign
    number = campaign.standing(STEPS_BACK + 1)[0][0]
    command = steps_from(campaign, number)[0].order.command
    assert command == Act(command.actor, "walk")
    gm.timed("correction: open", partial(correct, gm.window.controller, number))
    gm.act("run")
    gm.give("nice", 0)
    gm.timed("correction: resolve again", "Return")
    while not isinstance(gm.dialog, DifferencesDialog):
        gm.timed("correction: keep a result", partial(gm.click, "Keep its result"))
    gm.timed("correction: store", "Return")
    gm.timed("correction: undo", "Ctrl+Z")


def long_correction(gm):
    gm.timed("undo a correction of 300 steps", "Ctrl+Z")
    assert any(one.notes == "mistaken" for one in gm.fight.characters.values())
    gm.timed("redo a correction of 300 steps", "Ctrl+Y")


def end_the_fight(gm):
    gm.timed("end the fight: open", "Ctrl+End")
    gm.timed("end the fight", "Return")
    assert gm.fight.status == "ended"


def _some_actions(gm, game, chance):
    """One of each group, so that another seed times others."""
    groups = {}
    for one in preset(game).actions(gm.campaign.rules):
        groups.setdefault(one.group, []).append(one.id)
    return [chance.choice(members) for members in groups.values()]


def errands(gm, chance):
    """In an order of chance, since the first to need a module pays for loading it."""
    found = [
        *(partial(dialog, name) for name in WAYS),
        *(partial(one_key, name, key) for name, key in (_ONE_KEY | _FILL_THE_SIDE).items()),
        *(partial(actions_of, game, _some_actions(gm, game, chance)) for game in GAMES),
        fullest_sheet, add_from_the_library, paste_a_roster, import_a_workbook, paste_rules, own_line, side_pages,
        other_actions, past_fight, opponents_turn, attack_on_the_map, move_on_the_map, handle_the_map, draw_a_wall,
        correction, long_correction, end_the_fight, down_the_order,
    ]  # fmt: skip
    chance.shuffle(found)
    return found

from tracker.rules.snowballs.preset import SnowRules

from tracker.ui.cards.game_panel import Panel, counter_row

PANEL = Panel(lambda controller, one: [counter_row(controller, one, controller.rules[SnowRules], "soaked", "calm", 2)])

from tracker.rules.snowballs.preset import SnowRules

from tracker.ui.cards.game_panel import Panel
from tracker.ui.cards.gauges import trait_gauge

PANEL = Panel(lambda rules, one: [trait_gauge(rules[SnowRules], one, "soaked", "calm", 2)])

"""Who decides a fight's attacks: Takt by its dice and house rules, or the GM."""

from tracker.rules.commands.play import Command
from tracker.rules.resolving.resolution import Preset, Resolution
from tracker.rules.words import say


def gm_may_decide(preset: Preset) -> bool:
    return all(game.declared.has_wound_tags for game in preset.games)


class WhoDecides(Command, frozen=True):
    stored_as = "commands.WhoDecides"
    gm: bool

    def apply(self, act: Resolution) -> None:
        act.name = say("gm.decides" if self.gm else "gm.dice_decide")
        if self.gm and not gm_may_decide(act.preset):
            act.rule_out(say("gm.needs_wound_tags"))
        elif self.gm != act.fight.gm_decides:
            act.change(gm_decides=self.gm)
            act.log_for_gm(act.name)

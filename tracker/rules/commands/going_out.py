"""Saying how a character leaves the fight."""

from tracker.rules.commands.play import OnCharacter
from tracker.rules.harm.wounding import ask_fate
from tracker.rules.labels import out_label
from tracker.rules.memories import WentOut
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.words import say


class GoOut(OnCharacter, frozen=True):
    """Takes a character out in the way that the GM picks, or changes how they went."""

    stored_as = "commands.GoOut"

    def apply(self, act: Resolution) -> None:
        fate = ask_fate(act, act[self.character].memory(WentOut).fate or "down", keyed=True)
        act.put(replace(act[self.character], out=True))
        act.stand_down(self.character, fate)
        gone = act[self.character]
        act.name = say("step.edit", who=gone.who, what=out_label(gone))
        act.log(say("harm.goes_out", who=gone.who, how=out_label(gone)), tone="ruling")

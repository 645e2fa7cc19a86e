"""The fright of a good shot that comes too early to hit someone who peeks."""

from tracker.rules.character import Character, Marker
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import CommonRules
from tracker.rules.words import say


def frighten(act: Resolution, target: Character) -> None:
    """The GM says whether it frightens."""
    if not act[target.id].out and act.flag("frightens", say("frightens"), True):
        # A new fright takes the place of an old one, so that it lasts from now.
        calm = replace(act[target.id], markers=tuple(one for one in act[target.id].markers if one.kind != "fright"))
        act.put(calm.with_marker(Marker("fright", act.rules[CommonRules].markers["fright"].name)))
        act.log(say("is_frightened", who=target.who))

"""Phrases about correcting the past."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "step.correction": "correction of: {what}",
    "correction.corrected": "corrected afterwards",
    "correction.struck_out": "struck out: {what}",
    "correction.no_command": "The first release stored this step without its answers, so it can only be undone.",
    "correction.needs_the_end": "The end of a fight has written to the party. To take it back, undo it.",
    "correction.gone": "This step is no longer part of the fight.",
    "correction.overtaken": "The fight changed while you were correcting it, so nothing was corrected. Begin again.",
    "correction.other_dice": "{what}: the roll is now {dice}d{sides}, so the old dice no longer fit",
    "correction.another_acts": "now {who} acts here ({moment})",
    "correction.another_moment": "the fight is now at another moment ({moment})",
}

"""Phrases about harm, limbs and going out."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "harm.harm": "harm",
    "harm.of_bearable": "{change} (bears {most})",
    "harm.how": "how",
    "harm.goes_out": "{who} is out of the fight: {how}",
    "harm.lets_go": "{who} cannot hold on, and drops: {item}",
    "harm.does_not_show": "that part does not show",
    "fate.down": "down",
    "fate.dead": "dead",
    "fate.surrendered": "surrendered",
    "fate.fled": "fled",
    "rule.WoundTag.disables_hand": "makes the hand useless",
    "rule.Part.height": "shows",
    "rule.Part.height.head": "over any cover",
    "rule.Part.height.upper": "over partial cover",
    "rule.Part.height.lower": "only in the open",
    "harm.say_how": "down, dead, surrendered or fled",
    "harm.out_of": "out of the fight: {who}",
    "gear.wounding": "damage, added to the margin",
}

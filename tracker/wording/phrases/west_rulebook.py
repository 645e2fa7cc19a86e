"""The Wild West's purchases by their short names, and the words for a GM's own rulebook."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "short.harder_to_hit": "harder to hit {amount:+}",
    "short.easier_to_hit": "easier to hit {amount:+}",
    "short.own_accuracy": "Accuracy {amount:+}",
    "short.winded": "winded",
    "short.worry": "worry",
    "short.exposed": "head shows",
    "short.early": "done in takt 1",
    "gm.decides": "the GM decides attacks",
    "gm.dice_decide": "the dice decide attacks",
    "gm.needs_wound_tags": "this game's attacks are always rolled",
    "gm.result": "result",
    "gm.miss": "miss",
    "gm.hit": "hit",
    "gm.fright": "frightens",
    "gm.wound": "wound",
    "gm.modifiers": "by the rules: {total:+}, from {terms:+}",
    "gm.no_modifiers": "by the rules: no bonus or penalty",
    "gear.shots": "shots a takt (0: the usual)",
}

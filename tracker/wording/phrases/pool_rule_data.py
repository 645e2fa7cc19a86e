"""The name of the dice-pool game, and the words for its rule data."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "rule.PoolRules.attacks": "kinds of attack",
    "rule.AttackKind.ability": "ability",
    "rule.AttackKind.attribute": "attribute",
    "rule.AttackKind.column": "column of the table",
    "rule.AttackKind.column.melee": "melee",
    "rule.AttackKind.column.shooting": "shooting",
    "rule.PoolRules.actions": "other actions",
    "rule.PoolRules.rows": "the table of modifiers",
    "rule.Row.melee": "dice in melee",
    "rule.Row.shooting": "dice in shooting",
    "rule.PoolRules.footnotes": "footnotes to the table",
    "preset.pool": "Dice pool",
    "fights.about.pool": "Attacks by a pool of d10s and a table of modifiers",
    "rule.PoolRules.weapon_types": "types of weapon",
    "rule.WeaponType.rate": "targets in a turn",
    "rule.PoolRules.rows.add": "add a row",
}

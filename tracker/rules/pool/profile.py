"""What the dice-pool game declares about its sheet, its items and its rule data."""

from tracker.rules.game_profile import Fields, GameProfile, Rest

DECLARED = GameProfile(
    key_traits=("reaction", "wits", "shooting", "body", "melee", "athletics", "defence"),
    key_traits_combined=("shooting", "reaction", "body", "wits", "melee", "defence"),
    item_fields=("range", "quality", "not_prone", "improvised", "burst", "shotgun"),
    rests={"penalty_tokens": Rest(usual=True)},
    fields=Fields(
        asked_if_empty=("Row.melee", "Row.shooting"),
        references={"AttackKind.ability": ((), ("pool/traits",)), "AttackKind.attribute": ((), ("pool/traits",))},
        new_entries={"PoolRules.rows": {"melee": -1, "shooting": -1}},
        ascending=(
            ("pool/amounts/medium_from/value", "pool/amounts/heavy_from/value", 0),
            ("pool/amounts/success_from/value", "pool/amounts/die/value", 0),
        ),
    ),
)

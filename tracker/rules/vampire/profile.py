"""What Vampire declares about its sheet, its items and its rule data."""

from tracker.rules.game_profile import Fields, GameProfile, Rest

DECLARED = GameProfile(
    key_traits=("strength", "dexterity", "stamina", "wits", "firearms", "melee", "brawl", "vampire"),
    item_fields=(
        "range",
        "damage",
        "damage_kind",
        "adds_strength",
        "by_strength",
        "difficulty",
        "rate",
        "armour",
        "burst",
        "fire",
        "stake",
    ),
    rests={
        "bashing": Rest(usual=True, paid_from="blood", paid_by="vampire"),
        "lethal": Rest(paid_from="blood", paid_by="vampire"),
        "blood": Rest(does="refill", only_with=("vampire", "ghoul")),
        "willpower_points": Rest(does="refill"),
    },
    markers=("blind",),
    passing_markers=("raised",),
    has_wound_tags=False,
    has_powers=True,
    fields=Fields(
        references={
            "Skilled.ability": ((), ("vampire/traits",)),
            "Manoeuvre.attribute": ((), ("vampire/traits",)),
            "Manoeuvre.ability": (("",), ("vampire/traits",)),
        },
        new_entries={
            "VampireRules.called_shots": {},
            "VampireRules.covers": {},
            "VampireRules.sides": {},
            "VampireRules.manoeuvres": {"ability": "brawl"},
        },
        read_when={"Manoeuvre.balance": ("effect", ("tackle", "knock_down"))},
        value_words={"Manoeuvre.damage_kind": "gear.damage_kind"},
    ),
)

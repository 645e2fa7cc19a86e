"""What the Wild West declares about its sheet, its items and its rule data."""

from tracker.rules.game_profile import Fields, GameProfile, Rest
from tracker.rules.west.purchases.effect_table import effects_that

WEST = "west"
_NEW_MAIN_ACTION = {
    "nice": {
        "reaction": {"price": 2, "effect": "reaction"},
        "calm_down": {"price": 2, "effect": "calm_down", "amount": -1},
    },
    "damnit": {
        "slower": {"price": 1, "effect": "speed", "amount": -3, "cap": 2},
        "easier_to_hit": {"price": 1, "effect": "accuracy_against", "amount": 1},
        "worry": {"price": 1, "effect": "stress", "amount": 1},
    },
}

DECLARED = GameProfile(
    key_traits=("agility", "speed", "accuracy", "endurance", "strength", "character", "athletics", "quick_draw"),
    key_traits_combined=("agility", "endurance"),
    item_fields=(
        "spent_cases", "open", "reload_class", "range", "quality", "wounding", "shots",
        "shotgun", "big_bore", "axe", "double_barrel", "backpack",
    ),
    rests={"fatigue": Rest(usual=True, resets=("tired",)), "stress": Rest(usual=True)},
    markers=("reaction", "prepared", "fright", "fouled"),
    interrupting_markers=("reaction", "prepared", "plan"),
    passing_markers=("bought", "reaction", "prepared", "plan", "fright"),
    fields=Fields(
        unshown=("Purchase.origin", "TokenRow.origin"),
        references={
            "Rolled.area": (("",), ("west/traits",)),
            "Move.parallel": ((), ("west/mains",)),
            "Restricted.not_wounded": ((), ("common/parts",)),
            "Restricted.not_during": (("move",), ("west/moves", "west/mains")),
            "Weapon.reload_class": (("",), ("west/reload_classes",)),
        },
        new_entries={
            "Rolled.nice": {"price": 1, "effect": "own_accuracy", "amount": 1},
            "Rolled.damnit": {"price": 1, "effect": "stress", "amount": 1},
            "Move.parallel": {},
            "WestRules.token_rows": {"low": 13, "high": 17},
            "WestRules.mains": _NEW_MAIN_ACTION,
            "WestRules.moves": {"distance": {"metres": 10}},
            "WestRules.reload_classes": {"load": 3},
            "WestRules.sturdiness": {"kick": 0, "axe_blows": 1},
        },
        lists=("Rolled.nice", "Rolled.damnit", "Move.parallel", "WestRules.token_rows"),
        ascending=(
            ("west/amounts/medium_from/value", "west/amounts/heavy_from/value", 0),
        ),
        read_when={
            "Purchase.amount": ("effect", effects_that("has_amount")),
            "Purchase.hard_amount": ("effect", ("metres",)),
            "Purchase.modifier": ("effect", ("modifier",)),
            "Purchase.falls": ("effect", ("stumble",)),
            "Purchase.noise": ("effect", effects_that("can_be_heard")),
            "MainAction.amount": ("does", ("shoot", "aim", "melee", "recover", "notice", "listen")),
        },
        read_with={"Move.down_fatigue": "down", "Move.hard_down": "down", "Move.far_fatigue": "far_agility"},
        read_under={"Purchase.slope": "hard", "Purchase.hard_amount": "hard"},
        offered_under={"Purchase.effect": ("distance", effects_that("moves_only"))},
        value_words={"Move.posture": "posture", "SimpleAction.group": "group"},
    ),
)  # fmt: skip

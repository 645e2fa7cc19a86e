"""What Vampire declares about its sheet, its items and its rule data."""

from tracker.rules.game_profile import Fields, GameProfile, Rest

_AT_ANOTHER = "reach", "metres", "metres_each_success", "not_on_elders", "kills_mortals", "drains"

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
        "bashing": Rest(usual=True),
        "blood": Rest(does="refill", only_with=("vampire", "ghoul")),
        "willpower_points": Rest(does="refill"),
    },
    markers=("blind", "dark", "fleeing", "frozen", "bright"),
    passing_markers=("raised", "dark", "fleeing", "frozen", "bright"),
    has_wound_tags=False,
    has_powers=True,
    shots_have_difficulty=True,
    fields=Fields(
        references={
            "Skilled.ability": ((), ("vampire/traits",)),
            "Manoeuvre.attribute": ((), ("vampire/traits",)),
            "Manoeuvre.ability": (("",), ("vampire/traits",)),
            "Discipline.path_of": (("",), ("vampire/disciplines",)),
            "PowerRule.discipline": ((), ("vampire/disciplines",)),
            "PowerRoll.first": ((), ("vampire/traits",)),
            "PowerRoll.second": (("",), ("vampire/traits",)),
            "PowerRoll.versus_first": (("",), ("vampire/traits", "vampire/traits:counter")),
            "PowerRoll.versus_second": (("",), ("vampire/traits",)),
        },
        new_entries={
            "VampireRules.called_shots": {},
            "VampireRules.covers": {},
            "VampireRules.sides": {},
            "VampireRules.manoeuvres": {"ability": "brawl"},
            "VampireRules.powers": {},
            "PowerRule.modifiers": {"amount": -1},
            "VampireRules.disciplines": {},
            "VampireRules.clans": {},
            "VampireRules.provocations": {},
            "VampireRules.fires": {},
            "VampireRules.sunlights": {},
        },
        lists=("PowerRule.modifiers",),
        read_when={
            "Manoeuvre.balance": ("effect", ("tackle", "knock_down")),
            **{f"PowerRule.{field}": ("aim", ("target", "area")) for field in _AT_ANOTHER},
            "PowerRule.width": ("aim", ("area",)),
            "PowerRule.doubles": ("aim", ("area",)),
            "PowerRoll.spares_mortals": ("by", ("target",)),
            "PowerRoll.botch_costs_willpower": ("by", ("user",)),
        },
        read_with={"PowerRule.needed": "roll", "PowerRoll.versus_second": "versus_first"},
        value_words={"Manoeuvre.damage_kind": "gear.damage_kind", "PowerRule.damage_kind": "gear.damage_kind"},
    ),
)

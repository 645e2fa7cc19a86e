import re

import pytest

from tracker.store.errors import TaktError
from tracker.store.rule_data import rule_fields
from tracker.store.rule_data.house_checks import check_shape
from tracker.store.rule_data.house_rules import checked, is_changed, new_entry, patched, reset, shipped_tree
from tracker.store.rule_data.loading import load_rules
from tracker.store.rule_data.tree import RuleTree
from tracker.wording import words
from tracker.wording.i18n import set_language

FARTHER = "west/moves/run/nice/farther"


def named(name, **fields):
    return {"name": {"en": name, "ru": name}, **fields}


def refusal(house_rules):
    with pytest.raises(TaktError) as refused:
        checked(house_rules, before={})
    return words(refused.value.reason)


def test_the_shipped_rules_pass_their_own_checks():
    for section in shipped_tree().sections.values():
        check_shape(section, RuleTree(lambda _: {}))
    assert checked({}) == {}


def test_every_field_that_is_singled_out_exists():
    fields = {child.field for node in shipped_tree().walk() for child in node.children.values()}
    listed = (value for name, value in vars(rule_fields).items() if name.isupper() and isinstance(value, set | dict))
    assert {field for some in listed for field in some} <= fields


def test_an_optional_field_is_empty_by_default_because_emptying_it_restores_the_default():
    assert [node.path for node in shipped_tree().walk() if node.optional and node.default is not None] == []


def test_only_differences_are_kept():
    assert checked({f"{FARTHER}/price": 1, f"{FARTHER}/cap": 4, f"{FARTHER}/origin": "published"}) == {
        f"{FARTHER}/cap": 4
    }


def test_a_change_inside_an_added_rule_stays_in_it():
    rules = checked({"west/mains/house_001": named("Taunt")})
    rules = checked(patched(rules, "west/mains/house_001/area", "athletics"))
    assert rules == {"west/mains/house_001": named("Taunt", area="athletics")}


def test_a_figure_that_the_new_effect_does_not_read_is_dropped():
    assert checked({f"{FARTHER}/effect": "reaction"}) == {f"{FARTHER}/effect": "reaction", f"{FARTHER}/amount": 0}


def test_a_weapon_comes_loaded_whatever_its_capacity_becomes():
    assert checked({"west/gear/colt/weapon/capacity": 5})["west/gear/colt/weapon/rounds"] == 5


def test_each_change_is_marked_and_is_reset_by_itself():
    rules = checked({f"{FARTHER}/price": 2, f"{FARTHER}/cap": 1, "west/gear/colt/weapon/capacity": 5})
    tree = RuleTree.of(load_rules(rules))
    assert [move.key for move in tree["west/moves"].shown if is_changed(move)] == ["run"]
    rules = checked(reset(rules, "west/gear/colt/weapon/capacity"))
    assert checked(reset(rules, f"{FARTHER}/price")) == {f"{FARTHER}/cap": 1}
    assert checked(reset(rules, "west")) == {}


def test_resetting_an_added_purchase_removes_it_from_an_added_action():
    rules = {"west/mains/house_001": named("Taunt", nice={"house_002": {"price": 1, "effect": "reaction"}})}
    assert checked(reset(rules, "west/mains/house_001/nice/house_002")) == {"west/mains/house_001": named("Taunt")}


def test_a_new_id_is_free_in_every_table():
    tree = RuleTree.unchecked({"west/moves/house_9000000000000": named("Hop", distance={})})
    assert new_entry(tree["west/mains"])[0] == "west/mains/house_9000000000001"


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        *(
            (f"{FARTHER}/price", bad, "price: type a whole number from 1 to 20")
            for bad in (0, 21, 1.5, "2", True, None)
        ),
        *((f"{FARTHER}/amount", bad, "from −99 to 99") for bad in (float("nan"), float("inf"), [1], {"a": 1})),
        (f"{FARTHER}/effect", "teleport", "no such choice"),
        (f"{FARTHER}/colour", "red", "nothing called “colour”"),
        (f"{FARTHER}/price/more", 1, "whole number"),
        ("chess/moves", {}, "nothing called “chess/moves”"),
        ("west", {}, "nothing called"),
        ("west/moves", 3, "not the kind of value"),
        ("west/moves/run", None, "not removed"),
        ("west/moves/run/name", {"en": " ", "ru": "бег"}, "type a name"),
        ("west/moves/run/name", {"en": "a\nb", "ru": "бег"}, "one line"),
        ("west/moves/run/name", {"en": "x" * 201, "ru": "бег"}, "too long"),
        ("west/moves/run/name", "Jog", "not the kind of value"),
        ("west/moves/run/area", "poker", "does not exist"),
        ("west/moves/run/parallel/dance", {}, "does not exist"),
        ("west/moves/walk/least_metres", 11, "at most 10"),
        ("west/simple/turn/not_during", ["dance"], "does not exist"),
        ("west/simple/turn/not_wounded", ["tail"], "does not exist"),
        ("west/gear/colt/weapon/reload_class", "laser", "does not exist"),
        ("west/token_rows/bad/step", 0, "from 1 to 99"),
        ("west/amounts/test_die/low", 0, "cannot be changed"),
        ("west/token_rows/middling/low", 18, "at most 17"),
        ("west/amounts/heavy_from/value", 3, "at most 3"),
        ("west/traits/agility/default", 31, "from 1 to 30"),
        ("west/traits/riding/choices", [5], "cannot be changed"),
        ("west/simple/house_001", named("Spit", group="body", variants={}), "cannot play a new entry"),
        ("west/simple/turn/variants/house_001", named("Spin"), "cannot play a new entry"),
        ("west/amounts/house_001", named("Luck", value=1), "cannot play a new entry"),
        ("west/mains/run", named("Dash"), "looks like house_001"),
        ("west/mains/house_001", {}, "type a name"),
        ("west/mains/house_001", named("shooting"), "already has a rule of that name"),
        ("west/mains/shoot/nice/house_001", {"price": 1, "effect": "metres"}, "no such choice"),
        ("common/wound_tags/house_001", named("limp", part="leg"), "already has a rule of that name"),
        ("common/wound_tags/house_001", named("#sore", part="tail"), "does not exist"),
        ("pool/rows/run/melee", None, "cannot be empty"),
        ("pool/amounts/success_from/value", 11, "at most 10"),
        ("vampire/attacks/bow/ability", "poker", "does not exist"),
    ],
)
def test_a_bad_value_is_refused_with_the_reason(path, value, reason):
    assert re.search(reason, refusal({path: value}))


def test_two_actions_cannot_share_an_id():
    rules = {"west/mains/house_001": named("Taunt"), "west/moves/house_001": named("Hop", distance={})}
    assert "same id" in refusal(rules)


def test_a_hit_must_be_able_to_land_somewhere():
    assert "needs a face" in refusal({f"{part.path}/faces": 0 for part in shipped_tree()["common/parts"].shown})


def test_a_rule_that_another_refers_to_is_not_removed():
    rules = checked({"west/mains/house_001": named("Taunt"), "west/moves/run/parallel/house_001": {}})
    assert refusal(reset(rules, "west/mains/house_001")).startswith("Wild West › moves › Run › can be done meanwhile")


def test_a_refusal_is_in_the_gms_language():
    set_language("ru")
    assert refusal({f"{FARTHER}/price": 0}).endswith("дальше на 2 м › цена: нужно целое число от 1 до 20")


def test_every_table_that_takes_entries_takes_one_as_it_starts():
    tables = {node.field + node.lineage[0].key: node for node in shipped_tree().walk()}.values()
    for table in (one for one in tables if one.field in rule_fields.NEW_ENTRIES.keys() - rule_fields.REFERENCES.keys()):
        path, entry = new_entry(table)
        assert path in checked({path: entry if table.key == "token_rows" else named("Ours") | entry})

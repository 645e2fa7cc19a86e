import pytest

from tracker.store.upgrades.format_1_vampire import turn_from_format_1


def upgraded(**old):
    return turn_from_format_1({"deeds": [], "memory": [], "old_deeds": [], "old_memory": {}} | old)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"range": "close", "cover": "wall", "side": "rear"}, {"range": 2, "cover": "partial", "flank": "rear"}),
        ({"range": "long", "harder": -1, "side": "none"}, {"harder": 1, "flank": "front"}),
        ({"range": "usual", "cover": "house_1", "side": "house_2"}, {"other_cover": "house_1", "side": "house_2"}),
    ],
)
def test_a_declared_shot_keeps_its_circumstances(old, new):
    (plan,) = upgraded(plans=[{"action": "attack", "phase": "act", "answers": old}])["plans"]
    assert plan["answers"] == new


def test_an_unarmed_attack_is_remembered_by_its_key_and_a_shot_by_its_weapon():
    turn = upgraded(old_memory={"weapon": -2}, old_deeds=[{"kind": "shot.7", "action": "", "figures": {"amount": 1}}])
    assert turn["memory"] == [{"type": "vampire.weapon", "key": "kick"}]
    assert turn["deeds"] == [{"type": "vampire.fired", "item": 7}]

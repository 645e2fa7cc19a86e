import msgspec

from tracker.rules.questions import Answers, Throw
from tracker.store.campaign.records import decode


def test_a_count_typed_with_willpower_keeps_its_result():
    stored = {"willpower": True, "hit": Throw(total=3), "damage": Throw(total=2), "burst": True}
    stored |= {"defence.roll": Throw(total=2), "resist.willpower": True, "resist.roll": Throw((7, 8))}
    assert decode(msgspec.json.encode(stored), 2, Answers, role="Answers") == stored | {"hit": Throw(total=2)}

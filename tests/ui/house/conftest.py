import pytest

from tracker.store.rule_data import house_rules


@pytest.fixture(autouse=True)
def ids_count_from_one(monkeypatch):
    """With the clock stopped, the rules that a test adds are house_001, house_002 and so on."""
    monkeypatch.setattr(house_rules, "_milliseconds", lambda: 0)

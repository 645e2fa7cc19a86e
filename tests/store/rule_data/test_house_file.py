import json
import re
from pathlib import Path

import pytest

from tracker.rules.west.data import WestRules
from tracker.store.errors import TaktError
from tracker.store.rule_data.house_file import encode_house_rules, read_house_rules
from tracker.store.rule_data.loading import load_rules
from tracker.wording import words

SAMPLE = Path(__file__).with_name("house_rules_1.json")


@pytest.fixture
def read(tmp_path):
    def read(body):
        path = tmp_path / "наши правила.json"
        path.write_bytes(body)
        return read_house_rules(path)

    return read


def file_of(rules, version=1):
    return json.dumps({"format": "takt-house-rules", "version": version, "rules": rules}).encode()


def test_a_file_of_the_first_version_is_read():
    rules = read_house_rules(SAMPLE)
    assert rules == json.loads(SAMPLE.read_bytes())["rules"]
    assert load_rules(rules)[WestRules].mains["house_002"].name.ru == "Дразнить"


def test_an_export_reads_back_the_same(read):
    rules = read_house_rules(SAMPLE)
    assert read(encode_house_rules(rules)) == rules


@pytest.mark.parametrize("version", ["1", 1.0])
def test_the_version_may_be_spelled_another_way(read, version):
    rules = {"west/moves/run/nice/farther/price": 2}
    assert read(file_of(rules, version=version)) == rules


def test_a_bom_and_crlf_are_harmless(read):
    text = SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n")
    assert read(text.encode("utf-8-sig")) == read_house_rules(SAMPLE)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        pytest.param(b"", "not a file of Takt house rules", id="empty"),
        pytest.param(b"\xff\xfe\x00SQLite", "not a file of Takt house rules", id="binary"),
        pytest.param(b'{"name": "Actor", "version": 1}', "not a file of Takt house rules", id="foreign"),
        pytest.param(b'{"format": "other", "version": 9}', "not a file of Takt house rules", id="other format"),
        pytest.param(SAMPLE.read_bytes()[:200], "damaged", id="cut short"),
        pytest.param(b'{\n"format": "takt-house-rules",\n"version": 1,\n}', "near line 4", id="stray comma"),
        pytest.param(file_of([]), "damaged", id="no table"),
        pytest.param(file_of({"west/moves/run/bonus": float("nan")}), "damaged", id="nan"),
        pytest.param(file_of({"west/moves": "X"}).replace(b'"X"', b"[" * 99999 + b"]" * 99999), "damaged", id="deep"),
        pytest.param(file_of({}) + b" " * 2**20, "too large", id="large"),
        pytest.param(file_of("another shape", version=3), "newer Takt", id="newer"),
        pytest.param(file_of({"west/moves/run/nice/farther/price": 0}), "2 m farther › price: .* 1 to 20", id="price"),
    ],
)
def test_a_bad_file_is_refused_by_name_with_the_reason(read, body, reason):
    with pytest.raises(TaktError) as refusal:
        read(body)
    assert re.search(f"(?s)наши правила.json.*{reason}", words(refusal.value.reason))


def test_a_missing_file_is_reported(tmp_path):
    with pytest.raises(TaktError) as refusal:
        read_house_rules(tmp_path / "gone.json")
    assert "cannot be opened" in words(refusal.value.reason)

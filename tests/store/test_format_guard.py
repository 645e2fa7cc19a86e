"""A change to anything that campaigns store fails here until the format has a new version."""

from hashlib import sha256

import pytest

from tests.store.format_guard import FOLDER, RELEASED, command_names, phrase_lines, schema_lines
from tracker.store.campaign.records import VERSION

ADVICE = "raise VERSION if this format is released, and run `python -m tests.store.format_sample`"


@pytest.mark.parametrize("name", RELEASED)
def test_the_files_of_a_released_format_are_never_written_again(name):
    body = (FOLDER / name).read_bytes()
    body = body if name.endswith(".takt") else body.replace(b"\r\n", b"\n")
    assert sha256(body).hexdigest().startswith(RELEASED[name])


@pytest.mark.parametrize("listed", sorted(FOLDER.glob("*.phrases.txt")), ids=lambda path: path.name)
def test_every_phrase_of_every_format_stays_with_the_same_placeholders(listed):
    assert set(listed.read_text(encoding="utf-8").splitlines()) - set(phrase_lines()) == set()


@pytest.mark.parametrize("listed", sorted(FOLDER.glob("*.commands.txt")), ids=lambda path: path.name)
def test_every_command_of_every_format_keeps_its_stored_name(listed):
    assert set(listed.read_text(encoding="utf-8").split()) - set(command_names()) == set()


def test_the_format_lists_every_command():
    assert (FOLDER / f"{VERSION}.commands.txt").read_text(encoding="utf-8").split() == command_names(), ADVICE


def test_every_stored_type_is_as_the_schema_of_the_format_has_it():
    kept = (FOLDER / f"{VERSION}.schema.txt").read_text(encoding="utf-8").splitlines()
    assert set(kept) ^ set(schema_lines()) == set(), ADVICE

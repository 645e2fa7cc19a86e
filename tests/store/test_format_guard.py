"""A change to anything that campaigns store fails here until the format has a new version."""

from hashlib import sha256

import pytest

from tests import ROOT
from tests.store.format_guard import phrase_lines

FOLDER = ROOT / "tests" / "store" / "formats"
RELEASED = {
    "1.takt": "7f66ae465b3c5fe4",
    "1-in-play.takt": "d41fb2717b230d71",
    "1.schema.json": "44c5a9ecd4f329bb",
    "1.phrases.txt": "1b87b9ca7ab7cb71",
}
"""The start of the SHA-256 of each file of a released format."""


@pytest.mark.parametrize("name", RELEASED)
def test_the_files_of_a_released_format_are_never_written_again(name):
    body = (FOLDER / name).read_bytes()
    body = body if name.endswith(".takt") else body.replace(b"\r\n", b"\n")
    assert sha256(body).hexdigest().startswith(RELEASED[name])


@pytest.mark.parametrize("listed", sorted(FOLDER.glob("*.phrases.txt")), ids=lambda path: path.name)
def test_every_phrase_of_every_format_stays_with_the_same_placeholders(listed):
    assert set(listed.read_text(encoding="utf-8").splitlines()) - set(phrase_lines()) == set()

import re
from importlib import import_module

from tests import ROOT


def test_every_name_on_the_interface_page_is_importable():
    rows = re.findall(r"^\| `(tracker[\w.]+)` \| (.*) \|$", (ROOT / "docs/interface.md").read_text("utf-8"), re.M)
    names = [(module, name) for module, cell in rows for name in re.findall(r"`(\w+)`", cell)]
    assert len(names) >= 56
    assert [(module, name) for module, name in names if not hasattr(import_module(module), name)] == []

"""Where the shipped resources are: inside the package when installed or frozen, beside it in a checkout."""

from pathlib import Path
from typing import Any

import rtoml

_PACKAGE = Path(__file__).resolve().parent
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def read_toml(path: Path) -> dict[str, Any]:
    """rtoml reads the rule data several times faster than tomllib, which shows in the start-up time."""
    return rtoml.load(path)

"""Puts the resources, with their compiled translations, inside the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ResourcesHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "packaging", "catalogue.py")), run_name="__main__")
        if version != "editable":
            build_data["force_include"]["resources"] = "tracker/resources"

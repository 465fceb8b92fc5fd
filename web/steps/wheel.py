"""The build hook that puts the site into a wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path[:0] = [self.root, str(Path(self.root, "py_core"))]
        from web.steps import site, tools

        site.build()
        build_data["force_include"][str(tools.DIST)] = "bayes_floor/site"

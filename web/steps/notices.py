"""The licence notices of the other projects' code that the site carries."""

import json
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from typing import Any

from .runtime import UNPACKED
from .tools import MODULES, WEB


def notices() -> str:
    """`notices.txt` has those that do not come with the packages that carry the code."""
    packages = ("plotly.js", "fflate")
    titled = [(name, (MODULES / name / "LICENSE").read_text("utf-8")) for name in packages]
    for wheel in sorted(distributions(path=[str(UNPACKED)]), key=lambda wheel: wheel.name):
        titled += _of_wheel(wheel)
    parts = [f"{'=' * 78}\n{title}\n\n{text}" for title, text in titled]
    return "\n".join([(WEB / "notices.txt").read_text("utf-8"), *parts])


def _of_wheel(wheel: Distribution) -> Iterator[tuple[str, str]]:
    """Each file that a wheel declares, and the list of any crates that are compiled into it."""
    for name in wheel.metadata.get_all("License-File", []):
        text = wheel.read_text(f"licenses/{name}") or wheel.read_text(name)
        assert text, f"{wheel.name} lacks {name}"
        yield f"{wheel.name} {wheel.version}: {name}", text
    for file in wheel.files or []:
        if file.match("sboms/*.cyclonedx.json"):
            listed = json.loads(file.read_text("utf-8"))["components"]
            lines = [_crate(crate) for crate in listed if crate.get("scope") != "excluded"]
            yield f"The crates in {wheel.name} {wheel.version}", "".join(lines)


def _crate(crate: dict[str, Any]) -> str:
    terms = " AND ".join(each["expression"] for each in crate["licenses"])
    sources = [each["url"] for each in crate["externalReferences"] if each["type"] == "vcs"]
    return " ".join([crate["name"], f"{crate['version']}:", terms, *sources]) + "\n"

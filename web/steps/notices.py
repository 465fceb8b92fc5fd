"""The licence notices of the other projects' code that the site carries."""

from .runtime import UNPACKED
from .tools import MODULES, WEB


def notices() -> str:
    wheels = sorted(path for path in UNPACKED.glob("*.dist-info/**/LICEN*") if path.is_file())
    packages = [MODULES / name / "LICENSE" for name in ("plotly.js-basic-dist-min", "fflate")]
    titled = [(path.relative_to(UNPACKED).as_posix(), path) for path in wheels]
    titled += [(path.parent.name, path) for path in packages]
    parts = [f"{'=' * 78}\n{title}\n\n{path.read_text('utf-8')}" for title, path in titled]
    return "\n".join([(WEB / "notices.txt").read_text("utf-8"), *parts])
